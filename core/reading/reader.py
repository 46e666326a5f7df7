"""From posted text to a position."""

from dataclasses import dataclass

from core.reading.errors import BoardError
from core.reading.legality import turns_on
from core.rules.board import Mark
from core.rules.position import Position
from core.rules.variants import CLASSIC

LIMIT = 40_000


@dataclass(frozen=True, slots=True)
class Reading:
    position: Position
    boards: int
    turn_assumed: bool


def read(text: str, turn: Mark | None = None) -> Reading:
    if len(text) > LIMIT:
        raise BoardError("too-long", limit=LIMIT)
    board = "".join(text.upper().translate(str.maketrans(".-", "__", "/|,")).split())
    if not board or board.strip("XO_"):
        raise BoardError("no-board")
    if len(board) != 9:
        raise BoardError("cell-count", count=len(board))
    turns = turns_on(board)
    if turn and turn not in turns:
        raise BoardError("wrong-turn", mark=turn)
    return Reading(CLASSIC.position(board, turn or turns[0]), 1, not turn and len(turns) > 1)


def read_board(text: str, turn: Mark | None = None) -> Position:
    return read(text, turn).position
