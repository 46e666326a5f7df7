"""Decides what each of nine symbols stands for."""

from functools import lru_cache

from core.reading.errors import BoardError
from core.reading.legality import possible_turns
from core.reading.outline import MINUS_ONE, NULL
from core.reading.runs import GAP
from core.reading.symbols import DISCS, SQUARE, TILES

BLANKS = frozenset(("_", ".", "-", GAP, NULL, SQUARE))
NUMBERINGS = ("123456789", "012345678", "789456123")

_SIGNED = {"1": "X", MINUS_ONE: "O", "0": "_"}
_DIGITS = frozenset("0123456789" + MINUS_ONE)


@lru_cache(maxsize=1024)
def board_of(cells: str) -> str:
    """The board that nine symbols show, if they can show only one."""
    others = set(cells) - BLANKS - {"x", "o"}
    if not others:
        return _spell(cells)
    if others <= _DIGITS:
        return _numbered(cells, others)
    if len(others) == 1:
        return _with_stranger(cells, others.pop())
    raise BoardError("unknown-symbols")


def _spell(cells: str, o: str = "o") -> str:
    return "".join(["X" if cell == "x" else "O" if cell in ("o", o) else "_" for cell in cells])


def _numbered(cells: str, digits: set[str]) -> str:
    if set(cells) <= _SIGNED.keys():
        return "".join([_SIGNED[cell] for cell in cells])
    written_blanks = not BLANKS.isdisjoint(cells)
    if digits == {"0"}:
        return _spell(cells, "0") if written_blanks else _zeros(cells)
    for numbering in () if written_blanks else NUMBERINGS:
        zero = "o" if "0" in numbering else "0"
        if all(cell in ("x", "o", zero, number) for cell, number in zip(cells, numbering, strict=True)):
            return _spell(cells, zero)
    raise BoardError("unknown-symbols")


def _zeros(cells: str) -> str:
    """A zero is either an O or an empty cell, whichever a game can reach."""
    readings = [_spell(cells), _spell(cells, "0")]
    reachable = [board for board in readings if possible_turns(board)]
    if len(reachable) > 1:
        raise BoardError("ambiguous")
    return reachable[0] if reachable else readings["o" not in cells and cells.count("0") < 7]


def _with_stranger(cells: str, stranger: str) -> str:
    """One unknown symbol plays the part that the known ones leave open."""
    if BLANKS.isdisjoint(cells):
        if ("x" in cells and "o" in cells) or cells.count(stranger) == 8:
            return _spell(cells)
        if stranger in TILES and cells == stranger * 9:
            return _spell(cells)
    elif stranger in DISCS and "x" in cells and "o" not in cells:
        return _spell(cells, stranger)
    raise BoardError("unknown-symbols")
