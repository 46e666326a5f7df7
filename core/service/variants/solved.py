"""A variant of nine cells. Its solver knows every position, and answers at once."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from core.analysis.classic import SolvedReport
from core.analysis.grades import GradedMove, grade_moves
from core.analysis.insight import examine
from core.analysis.puzzles import Puzzle, solved_puzzles
from core.analysis.solved_coach import SolvedCoach
from core.arena.positions import every_position
from core.engines.exact import best_cells, solver_for
from core.engines.pool import Pool
from core.opponents import casual, perfect
from core.opponents.by_model import Offer
from core.opponents.instant import BySolver
from core.opponents.interface import MoveContext, Opponent
from core.opponents.learner import Learner
from core.reading.games import GameReader
from core.rules.history import History
from core.rules.nine_cells import NineCells
from core.service.variants.interface import OpponentParts, Variant
from core.service.workers import Workers

T = TypeVar("T")

_OPPONENTS = {"easy": casual.easy, "medium": casual.medium, "hard": perfect.choose}


class SolvedVariant(Variant):
    strongest = "perfect"
    keeps_move_stats = True

    def __init__(self, rules: NineCells, reader: GameReader) -> None:
        self.solver = solver_for(rules)
        super().__init__(rules, SolvedCoach(self.solver), reader)

    def opponent(self, name: str, parts: OpponentParts) -> Opponent:
        return BySolver(self.solver, _OPPONENTS[name])

    def learner(self, parts: OpponentParts) -> Opponent:
        return Learner(parts.recall)

    def coached_moves(self, parts: OpponentParts, level: int | None) -> Offer:
        async def best_moves(history: History, context: MoveContext) -> Sequence[int]:
            return best_cells(self.solver.move_scores(history), history.turn)

        return best_moves

    async def prepare(self, workers: Workers) -> None:
        """A table that takes long to fill is filled by a worker."""
        if not self.solver.ready:
            self.solver.adopt(await workers.once(f"table of {self.name}", self.solver.whole_table))

    def warm_up(self, workers: Workers) -> None:
        """`prepare` has left nothing to do."""

    async def consult(
        self, workers: Workers, work: Callable[[], T], owner: str, seconds: float | None = None
    ) -> T:
        await self.prepare(workers)
        return work()

    def analysis_pool(self, workers: Workers) -> Pool:
        return workers.picture_pool

    def analyze(self, history: History, seconds: float) -> SolvedReport:
        return SolvedReport(examine(self.solver, history))

    def exact_grades(self, history: History) -> list[GradedMove]:
        return grade_moves(self.solver, history)

    def list_puzzles(self) -> list[Puzzle]:
        return solved_puzzles(self.solver)

    def provable_positions(self, rng: Random) -> Iterator[History]:
        return every_position(self.rules, rng)
