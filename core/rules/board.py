"""The geometry of the board: cells, lines and symmetries."""

from functools import cache
from typing import Literal

Mark = Literal["X", "O"]
Winner = Literal["X", "O", "draw"]
Line = tuple[int, int, int]
Symmetry = tuple[int, ...]

MARKS: tuple[Mark, Mark] = ("X", "O")
EMPTY = "_"
EMPTY_BOARD = EMPTY * 9

CELLS = range(9)
CENTER = 4
CORNERS = (0, 2, 6, 8)
EDGES = (1, 3, 5, 7)
CELL_NAMES = (
    *("top-left corner", "top-center", "top-right corner"),
    *("middle-left", "center", "middle-right"),
    *("bottom-left corner", "bottom-center", "bottom-right corner"),
)

LINES: tuple[Line, ...] = (
    *((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    *((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    *((0, 4, 8), (2, 4, 6)),
)

# Each says where every cell goes: four rotations, then their mirror images.
SYMMETRIES: tuple[Symmetry, ...] = (
    (0, 1, 2, 3, 4, 5, 6, 7, 8),
    (2, 5, 8, 1, 4, 7, 0, 3, 6),
    (8, 7, 6, 5, 4, 3, 2, 1, 0),
    (6, 3, 0, 7, 4, 1, 8, 5, 2),
    (2, 1, 0, 5, 4, 3, 8, 7, 6),
    (0, 3, 6, 1, 4, 7, 2, 5, 8),
    (6, 7, 8, 3, 4, 5, 0, 1, 2),
    (8, 5, 2, 7, 4, 1, 6, 3, 0),
)


def other(mark: Mark) -> Mark:
    return "O" if mark == "X" else "X"


def put(board: str, cell: int, symbol: str) -> str:
    return board[:cell] + symbol + board[cell + 1 :]


@cache
def empty_cells(board: str) -> tuple[int, ...]:
    return tuple([cell for cell in CELLS if board[cell] == EMPTY])


@cache
def full_lines(board: str) -> tuple[Line, ...]:
    """The lines that hold three of one mark."""
    return tuple([(a, b, c) for a, b, c in LINES if board[a] == board[b] == board[c] != EMPTY])


@cache
def completing_cells(board: str, mark: Mark) -> tuple[int, ...]:
    """The empty cells where `mark` would have three in a row."""
    gaps = {mark + mark + EMPTY: 2, mark + EMPTY + mark: 1, EMPTY + mark + mark: 0}
    cells = {(a, b, c)[gaps[row]] for a, b, c in LINES if (row := board[a] + board[b] + board[c]) in gaps}
    return tuple(sorted(cells))


@cache
def forking_cells(board: str, mark: Mark) -> tuple[int, ...]:
    """Where `mark` does not win now, but leaves itself two ways to win and the other side none."""
    if len(empty_cells(board)) < 3 or board.count(mark) < 2:
        return ()
    after = {cell: put(board, cell, mark) for cell in empty_cells(board)}
    return tuple(
        cell
        for cell, then in after.items()
        if cell not in completing_cells(board, mark)
        and len(completing_cells(then, mark)) > 1
        and not completing_cells(then, other(mark))
    )
