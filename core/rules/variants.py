"""The rules of each variant. A variant overrides a few rules and inherits the rest."""

from typing import ClassVar

from core.rules.board import (
    EMPTY,
    EMPTY_BOARD,
    Mark,
    Winner,
    completing_cells,
    empty_cells,
    forking_cells,
    full_lines,
    other,
    put,
)
from core.rules.position import AgedPosition, Position


class Rules:
    """The classic game, and the interface of every variant."""

    name: ClassVar[str] = "classic"
    briefing: ClassVar[str] = "Three of your marks in a row, column or diagonal win."
    """The rules as a language model is told them."""

    ages_marks: ClassVar[bool] = False
    """Whether a position includes the order of its marks."""

    # A variant whose positions can recur is drawn on reaching either of these.
    ply_limit: ClassVar[int | None] = None
    repetition_limit: ClassVar[int | None] = None

    def __init__(self) -> None:
        self._positions: dict[Mark, dict[str, Position]] = {"X": {}, "O": {}}
        self.start = self.position(EMPTY_BOARD, "X")

    def position(self, layout: str, turn: Mark) -> Position:
        known = self._positions[turn]
        return known.get(layout) or known.setdefault(layout, Position(layout, turn, self._winner(layout)))

    def legal_moves(self, position: Position) -> tuple[int, ...]:
        return () if position.winner else empty_cells(position.board)

    def play(self, position: Position, cell: int) -> Position:
        return self.position(put(position.board, cell, position.turn), other(position.turn))

    def winning_cells(self, position: Position, mark: Mark) -> tuple[int, ...]:
        """Where `mark` would win at once, if it were to move."""
        return () if position.winner else completing_cells(position.board, mark)

    def fork_cells(self, position: Position, mark: Mark) -> tuple[int, ...]:
        """Where `mark` would make two threats at once, if it were to move."""
        return () if position.winner else forking_cells(position.board, mark)

    def next_to_vanish(self, position: Position, mark: Mark) -> int | None:
        """The cell that `mark` gives up with its next move."""
        return None

    def _winner(self, board: str) -> Winner | None:
        if lines := full_lines(board):
            return self._winner_by_line("X" if board[lines[0][0]] == "X" else "O")
        return None if EMPTY in board else "draw"

    def _winner_by_line(self, owner: Mark) -> Mark:
        return owner


class Misere(Rules):
    name = "misere"
    briefing = "Whoever gets three of their own marks in a row, column or diagonal LOSES."

    def winning_cells(self, position: Position, mark: Mark) -> tuple[int, ...]:
        return ()

    fork_cells = winning_cells

    def _winner_by_line(self, owner: Mark) -> Mark:
        return other(owner)


class Vanishing(Rules):
    name = "vanishing"
    briefing = (
        "Each side keeps at most three marks. A fourth goes on an empty cell, then that side's oldest mark "
        "disappears, and only then do three in a row, column or diagonal win. "
        "The same position three times, or 60 moves in all, is a draw."
    )
    ages_marks = True
    ply_limit = 60
    repetition_limit = 3

    def position(self, layout: str, turn: Mark) -> Position:
        board, _, order = layout.partition("-")
        return AgedPosition(board, turn, self._winner(board), order)

    def play(self, position: Position, cell: int) -> Position:
        assert isinstance(position, AgedPosition)
        board, order = put(position.board, cell, position.turn), position.order + str(cell)
        if len(order) > 6:
            board, order = put(board, int(order[0]), EMPTY), order[1:]
        return AgedPosition(board, other(position.turn), self._winner(board), order)

    def winning_cells(self, position: Position, mark: Mark) -> tuple[int, ...]:
        oldest = self.next_to_vanish(position, mark)
        if oldest is None:
            return super().winning_cells(position, mark)
        return completing_cells(put(position.board, oldest, other(mark)), mark)

    def fork_cells(self, position: Position, mark: Mark) -> tuple[int, ...]:
        return ()  # only two marks outlast a side's next move, and they share one line at most

    def next_to_vanish(self, position: Position, mark: Mark) -> int | None:
        assert isinstance(position, AgedPosition)
        own = [int(cell) for cell in position.order if position.board[int(cell)] == mark]
        return own[0] if len(own) == 3 and not position.winner else None


CLASSIC = Rules()
VARIANTS: dict[str, Rules] = {rules.name: rules for rules in (CLASSIC, Misere(), Vanishing())}


def variant_named(word: str) -> Rules | None:
    """In any letter case, and with or without misère's accent."""
    return VARIANTS.get(word.casefold().replace("è", "e"))
