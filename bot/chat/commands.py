"""The commands and their options. Discord registers this table; the others parse words against it."""

import re
from typing import Any, Literal, NamedTuple

from core.game.refusal import Refusal
from core.messages import LANGUAGES, Code, Verbatim
from core.opponents.roster import OPPONENTS
from core.rules.variants import VARIANTS

Options = dict[str, Any]


class Option(NamedTuple):
    """Every option may be left out. Its description is the message `option-<name>`."""

    name: str
    kind: Literal["choice", "flag", "number", "person", "channel", "text"]
    choices: tuple[str, ...] = ()
    least: int = 0
    most: int = 0

    @property
    def usage(self) -> str:
        number = f"{self.name} {self.least}-{self.most}"
        forms = {"number": number, "person": "@person", "channel": f"{self.name} #channel"}
        choices = f"{self.name} on|off" if "on" in self.choices else "|".join(self.choices)
        return forms.get(self.kind) or choices or self.name


_VARIANT, _PERSON = Option("variant", "choice", tuple(VARIANTS)), Option("person", "person")

# A command's description is the message `command-<name>`.
COMMANDS: dict[str, tuple[Option, ...]] = {
    "play": (
        Option("opponent", "choice", OPPONENTS),
        Option("mark", "choice", ("x", "o")),
        _VARIANT,
        Option("private", "flag"),
    ),
    "challenge": (_PERSON, _VARIANT),
    "resume": (),
    "analyze": (Option("board", "text"),),
    "puzzle": (_VARIANT,),
    "stats": (_PERSON,),
    "top": (_VARIANT,),
    "settings": (
        Option("allow", "channel"),
        Option("disallow", "channel"),
        Option("everywhere", "flag"),
        Option("opponent", "choice", (*OPPONENTS, "default")),
        Option("model", "choice", ("on", "off")),
        Option("time_limit", "number", least=1, most=10_080),
        Option("cooldown", "number", least=0, most=86_400),
        Option("language", "choice", (*LANGUAGES, "auto")),
    ),
    "forget": (),
    "help": (),
}

_SPELLINGS = {"analyse": "analyze", "misère": "misere", "time-limit": "time_limit", "❌": "x", "⭕": "o"}


def usage(name: str) -> str:
    return " ".join([f"/ttt {name}", *(f"[{option.usage}]" for option in COMMANDS[name])])


def parse_words(text: str) -> tuple[str, Options]:
    """What follows `/ttt`: words in any order and letter case. A person is `@id` and a channel `#id`."""
    # Only the first gap is dropped: a pasted board may begin with an empty cell.
    first, rest = [*re.split(r"\s", text.lstrip(), maxsplit=1), ""][:2]
    name = _plain(first) or "help"
    if name not in COMMANDS:
        raise Refusal("unknown-command", word=Verbatim.of(first, 40))
    if name == "analyze":
        return name, {"board": rest} if rest.strip() else {}

    options: Options = {}
    named = {option.name: option for option in COMMANDS[name]}
    words = iter(re.findall(r"[^\s,:=]+", rest))
    for word in words:
        candidates = list(named.values())
        if (option := named.get(_plain(word))) and option.kind != "flag":
            candidates, word = [option], next(words, word)
        matches = [(each.name, value) for each in candidates if (value := _value(each, word)) is not None]
        if len(matches) != 1:
            form = option.usage if option else usage(name)
            raise Refusal("unknown-word", word=Verbatim.of(word, 40), usage=Code(form))
        [(key, value)] = matches
        if options.setdefault(key, value) != value:
            raise Refusal("given-twice", option=Code(key), usage=Code(usage(name)))
    return name, options


def _plain(word: str) -> str:
    return _SPELLINGS.get(word.lower(), word.lower())


def _value(option: Option, word: str) -> str | int | None:
    match option.kind:
        case "choice":
            return next((choice for choice in option.choices if choice.lower() == _plain(word)), None)
        case "flag":
            return True if _plain(word) == option.name else None
        case "number":
            fits = re.fullmatch("[0-9]{1,6}", word) and option.least <= int(word) <= option.most
            return int(word) if fits else None
        case _:
            sign = "@" if option.kind == "person" else "#"
            return word[1:] if re.fullmatch(sign + r"[\w.-]{1,40}", word) else None
