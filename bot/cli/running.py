"""What the subcommands share: starting up, and giving up."""

import sys
from collections.abc import Coroutine
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from core.rules.variants import VARIANTS, Rules, variant_named

if TYPE_CHECKING:
    from core.store.database import Store

T = TypeVar("T")


class Turn(StrEnum):
    X = "X"
    O = "O"  # noqa: E741


def _rules(name: str) -> Rules:
    if rules := variant_named(name):
        return rules
    raise typer.BadParameter(f"choose from {', '.join(VARIANTS)}")


VariantOption = Annotated[
    Rules, typer.Option("--variant", parser=_rules, metavar="|".join(VARIANTS), help="Which rules.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def fail(sentence: str, status: int = 2) -> NoReturn:
    """Status 2 is for bad input, and 1 for a set-up that does not work."""
    print(sentence, file=sys.stderr)
    sys.exit(status)


def run_async(work: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    return run(work)


def open_store() -> "Store":
    from bot.settings import load_settings
    from core.store.database import Store

    return Store(load_settings().database_url)


def write_file(file: Path, data: bytes) -> None:
    try:
        file.write_bytes(data)
    except OSError as error:
        fail(f"{file} cannot be written ({error.strerror}): name a file in a folder that you can write to.")
