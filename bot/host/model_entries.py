"""The form of the models file. An error never quotes a value, which may be a key in the wrong place."""

import json
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError

from bot.host.errors import SetupError
from bot.host.settings import WebAddress
from bot.host.text_files import decode
from core.llm.wire import OWN_FIELDS
from core.rules.variants import RULES

MAX_MODELS = 20
NAME_LENGTH = 32

# On Slack and in the local chat a model's name stands among these as a plain word.
RESERVED_NAMES = frozenset(
    {"llm", "coached", "perfect", "hard", "easy", "medium", "learner", "random", "caller"}
    | set(RULES)
    | {"people", "puzzles", "default", "all", "on", "off", "x", "o", "private", "unrated"}
    | {"model", "models", "variant", "opponent", "opponents", "mark", "person", "board", "picture", "table"}
)

_NAME = re.compile(rf"[A-Za-z0-9._-]{{1,{NAME_LENGTH}}}")  # llama3.2-1b
_KEY_FIELD = re.compile(r"(key|token|secret|password)$", re.IGNORECASE)  # api_key
# SAGE_KEY. Only short words in capitals match, so that an error never prints a key that was put here.
_VARIABLE = r"^[A-Z][A-Z0-9]{0,19}(_[A-Z0-9]{1,20})*$"


def _without_credentials(address: str | None) -> str | None:
    parts = urlsplit(address or "")
    if "@" in parts.netloc or parts.query:
        raise ValueError("an address may hold no key")
    return address


def _fit_to_send(options: dict[str, JsonValue]) -> dict[str, JsonValue]:
    if options.keys() & {*OWN_FIELDS}:
        raise ValueError("the bot sets these itself")
    json.dumps(options)  # refuses a number that is too long to be sent
    return options


Price = Annotated[
    float | None, Field(ge=0, le=10**9, description="a number without quotes, such as 0.15, or 0")
]


class ModelEntry(BaseModel):
    """One table of the file. A description finishes the sentence "set it to …"."""

    model_config = ConfigDict(
        frozen=True, strict=True, extra="forbid", allow_inf_nan=False, hide_input_in_errors=True
    )

    model: str | None = Field(None, description="the provider's name for the model, in quotes")
    base_url: Annotated[WebAddress, AfterValidator(_without_credentials)] = Field(
        None, description="an address that starts with http:// or https:// and holds no key or password"
    )
    api_key_env: str | None = Field(
        None, pattern=_VARIABLE, description="the name in capitals of the variable that holds the key"
    )
    persona: str = Field("", max_length=500, description="a text in quotes, of 500 characters at most")
    briefing: bool = Field(True, description="true or false, without quotes")
    input_price: Price = None
    output_price: Price = None
    options: Annotated[dict[str, JsonValue], AfterValidator(_fit_to_send)] = Field(
        {},
        description=f"a table such as {{ temperature = 0.7 }}, with no date "
        f"and none of {', '.join(OWN_FIELDS)}. "
        "The bot sets those itself, and TTT_MODEL_MAX_TOKENS limits a reply",
    )


def read_entries(file: Path) -> dict[str, ModelEntry]:
    """The file's entries in order, by their names in lower case. Raises `SetupError`."""
    document = _document(file)
    tables = document.get("models")
    if [*document] != ["models"] or not isinstance(tables, dict) or not tables:
        raise SetupError(
            f"{file} must hold models and nothing else: begin each with a line such as [models.sage]."
        )
    if len(tables) > MAX_MODELS:
        raise SetupError(f"{file} holds {len(tables)} models: keep {MAX_MODELS} at most.")
    entries: dict[str, ModelEntry] = {}
    for name, table in tables.items():
        if not _NAME.fullmatch(name):
            raise SetupError(
                f"Model number {len(entries) + 1} in {file} has a name that cannot be typed: "
                f"use up to {NAME_LENGTH} letters from a to z, digits, dots, dashes and underscores."
            )
        if name.lower() in RESERVED_NAMES:
            raise entry_error(file, name, "is a word that commands use: choose another name")
        if name.lower() in entries:
            raise entry_error(file, name, "differs from another name only in letter case: rename one")
        entries[name.lower()] = _entry(file, name, table)
    return entries


def entry_error(file: Path, name: str, problem: str) -> SetupError:
    return SetupError(f"[models.{name}] in {file} {problem}.")


def _document(file: Path) -> dict[str, Any]:
    try:
        # `Path.expanduser` would raise for ~models.toml, which is no user's home.
        lines = decode(Path(os.path.expanduser(file)).read_bytes()).splitlines()  # noqa: PTH111
    except OSError as error:
        raise SetupError(
            f"{file} cannot be read ({error.strerror}): set TTT_MODELS_FILE to a readable file."
        ) from None
    except UnicodeDecodeError:
        raise SetupError(f"{file} is in an unknown encoding: save it as UTF-8.") from None
    try:
        return tomllib.loads("\n".join([*lines, ""]))
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))  # Invalid value (at line 2, column 9)
        fix = 'write it as [models.name] or as field = "text", with straight quotes and plain spaces'
        if re.search("twice|overwrite", str(error)):  # Cannot overwrite a value
            fix = "give each model, and each of its fields, only once"
        raise SetupError(f"Line {line[1] if line else len(lines)} of {file} cannot be read: {fix}.") from None
    except (ValueError, RecursionError):
        raise SetupError(
            f"{file} holds a number that is too long, or too many brackets: take it out."
        ) from None


def _entry(file: Path, name: str, table: object) -> ModelEntry:
    if not isinstance(table, dict):
        raise entry_error(file, name, "is not a table: begin each model with a line such as [models.sage]")
    for key, value in table.items():
        if key not in ModelEntry.model_fields:
            raise entry_error(file, name, _unknown_field(name, key, value))
    tidied = {key: value.strip() if isinstance(value, str) else value for key, value in table.items()}
    try:
        # As in the settings, an empty value counts as unset.
        return ModelEntry.model_validate({key: value for key, value in tidied.items() if value != ""})
    except ValidationError as error:
        key = str(error.errors()[0]["loc"][0])
        fix = f"set it to {ModelEntry.model_fields[key].description}"
        raise entry_error(file, name, f"has a faulty {key}: {fix}") from None


def _unknown_field(name: str, key: str, value: object) -> str:
    if _KEY_FIELD.search(key):
        return "holds a key: move it to a variable in .env, and name that variable in api_key_env"
    if not _NAME.fullmatch(key):
        return f"has an unknown field: use only {', '.join(ModelEntry.model_fields)}"
    if isinstance(value, dict):
        return f'goes on after a dot: put such a name in quotes, as in [models."{name}.{key}"]'
    return (
        f"has the unknown field {key}: use only {', '.join(ModelEntry.model_fields)}. "
        "A field for the provider goes in options, as in options = { temperature = 0.7 }"
    )
