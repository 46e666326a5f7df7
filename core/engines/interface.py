"""What an engine is asked, and what it answers. A proof and an estimate are different types."""

from collections.abc import Mapping
from math import inf
from typing import Literal, NamedTuple, Protocol, TypeVar

from core.rules.board import Mark, Winner
from core.rules.history import History

Outcome = Literal["win", "draw", "loss"]


class Proof(NamedTuple):
    """Who wins with best play, and within how many moves of both sides. A draw has no distance."""

    winner: Winner
    plies: int = 0

    @property
    def moves(self) -> int:
        """The N of "wins in N": how many more moves the side that ends the game makes."""
        return (self.plies + 1) // 2

    def outcome(self, mark: Mark) -> Outcome:
        return "draw" if self.winner == "draw" else "win" if self.winner == mark else "loss"

    def merit(self, mark: Mark) -> int:
        """Higher is better for `mark`: quick wins, slow wins, draws, slow losses, quick losses."""
        return 0 if self.winner == "draw" else 1000 - self.plies if self.winner == mark else self.plies - 1000

    def expected(self, mark: Mark) -> float:
        return 0.5 if self.winner == "draw" else float(self.winner == mark)


class Estimate(NamedTuple):
    """The points that X may expect, from 0 to 1, where a draw is a half."""

    for_x: float

    def expected(self, mark: Mark) -> float:
        return self.for_x if mark == "X" else 1 - self.for_x

    def percent(self, mark: Mark) -> int:
        """Never 0 or 100, which only a proof may claim."""
        return min(max(round(100 * self.expected(mark)), 1), 99)


Score = Proof | Estimate
_AnyScore = TypeVar("_AnyScore", Proof, Score)


def one_ply_earlier(score: _AnyScore) -> _AnyScore:
    """A position's score as that of the move which led to it."""
    if isinstance(score, Proof) and score.winner != "draw":
        return Proof(score.winner, score.plies + 1)
    return score


JUDGING_SECONDS = 0.05
"""For the search that estimates what a model's move loses, in the arena and in the table of models."""


class Limit(NamedTuple):
    """What a search may use. An engine that looks its answers up has no need of it."""

    seconds: float = 1
    """Of processor time."""
    seed: int = 0
    every_move: bool = True
    """Whether each move needs a sound score, or only the best one."""
    until: float = inf
    """By `time.monotonic`. On a busy machine a second of processor time can take a minute."""


class Evaluation(NamedTuple):
    best: int
    scores: Mapping[int, Score]
    """Of every legal move, counted from before it is made."""

    @property
    def score(self) -> Score:
        """Of the position. A move that is proved to draw proves no more, while another one may still win."""
        best = self.scores[self.best]
        is_open = any(isinstance(score, Estimate) for score in self.scores.values())
        return Estimate(0.5) if is_open and best == Proof("draw") else best

    def losses(self, mark: Mark) -> dict[int, float]:
        """How much less of the game's one point each move promises than the best."""
        expected = {move: score.expected(mark) for move, score in self.scores.items()}
        return {move: max(expected.values()) - each for move, each in expected.items()}


class Engine(Protocol):
    def evaluate(self, history: History, limit: Limit) -> Evaluation:
        """For a game that is not over."""
