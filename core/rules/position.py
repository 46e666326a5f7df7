"""A position: everything that the rules need to know to go on."""

from dataclasses import dataclass

from core.rules.board import Mark, Winner


@dataclass(frozen=True, slots=True)
class Position:
    """A board, the side to move, and the winner if the game is over."""

    board: str
    turn: Mark
    winner: Winner | None = None


@dataclass(frozen=True, slots=True)
class AgedPosition(Position):
    """A position that remembers the order of its marks: their cells as digits, oldest first."""

    order: str = ""


def layout(position: Position) -> str:
    """The marks of a position as text, such as `X___O____` or, with their order, `X___O____-04`.

    Games, move statistics and button ids store this form.
    """
    if isinstance(position, AgedPosition) and position.order:
        return f"{position.board}-{position.order}"
    return position.board
