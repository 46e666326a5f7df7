"""A position, its rotations and its mirror images play alike."""

from functools import cache
from operator import itemgetter

from core.rules.board import CELLS, SYMMETRIES
from core.rules.position import AgedPosition, Position

_BOARD_IMAGES = [itemgetter(*(symmetry.index(cell) for cell in CELLS)) for symmetry in SYMMETRIES]
_ORDER_IMAGES = [str.maketrans("012345678", "".join(map(str, symmetry))) for symmetry in SYMMETRIES]


def layouts(position: Position) -> list[str]:
    """The position's layout under each of `SYMMETRIES`."""
    boards = _boards(position.board)
    if isinstance(position, AgedPosition) and position.order:
        return [f"{b}-{position.order.translate(t)}" for b, t in zip(boards, _ORDER_IMAGES, strict=True)]
    return boards


def symmetric_key(position: Position) -> str:
    """The same text for all eight images of a position. It ends with the side to move."""
    if isinstance(position, AgedPosition):
        return min([position.order.translate(table) for table in _ORDER_IMAGES]) + position.turn
    return _least_board(position.board) + position.turn


def twins(position: Position, cells: tuple[int, ...]) -> dict[int, frozenset[tuple[str, int]]]:
    """For each cell, every layout and cell that make the same move, itself included."""
    images = list(zip(layouts(position), SYMMETRIES, strict=True))
    return {cell: frozenset((image, symmetry[cell]) for image, symmetry in images) for cell in cells}


def _boards(board: str) -> list[str]:
    return ["".join(image(board)) for image in _BOARD_IMAGES]


@cache
def _least_board(board: str) -> str:
    return min(_boards(board))
