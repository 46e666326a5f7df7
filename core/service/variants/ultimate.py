"""`ultimate`. Its engine searches, so whatever asks it runs in a worker."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeVar

from core.analysis.grades import GradedMove
from core.analysis.puzzles import Puzzle
from core.analysis.ultimate import UltimateReport, ultimate_puzzles
from core.analysis.ultimate_coach import UltimateCoach
from core.arena.positions import endgames
from core.engines.pool import Pool, Urgency
from core.engines.ultimate.engine import UltimateEngine, warm_up
from core.game.refusal import Refusal
from core.messages import Code
from core.opponents.by_model import Judge, Offer
from core.opponents.by_search import BySearch
from core.opponents.interface import Opponent
from core.opponents.levels import BY_NAME, level_name
from core.reading.ultimate.reader import UltimateReader
from core.rules.history import History
from core.rules.ultimate import ULTIMATE
from core.service.variants.interface import OpponentParts, Variant
from core.service.workers import Workers

T = TypeVar("T")


class UltimateVariant(Variant):
    strongest = "hard"
    keeps_move_stats = False
    is_long = True
    patience = 120  # with room for compiling the search on a slow host
    levels = BY_NAME
    coach: UltimateCoach
    engine: UltimateEngine

    def __init__(self) -> None:
        super().__init__(ULTIMATE, UltimateCoach(UltimateEngine()), UltimateReader())

    def opponent(self, name: str, parts: OpponentParts) -> BySearch:
        return BySearch(parts.search_pool, self.engine, parts.engine_seconds, self.levels[name])

    def learner(self, parts: OpponentParts) -> Opponent:
        raise Refusal("no-learner", f"play {self.name}", variant=Code(self.name))

    def coached_moves(self, parts: OpponentParts, level: int | None) -> Offer:
        if level:
            return self.opponent(level_name(level), parts).likely_moves
        return self.opponent("hard", parts).good_moves

    def judge(self, parts: OpponentParts) -> Judge:
        return self.opponent("hard", parts).loss_of

    async def prepare(self, workers: Workers) -> None:
        """Playing and showing a game need only the rules."""

    def warm_up(self, workers: Workers) -> None:
        workers.warm_up_search(warm_up)

    async def consult(
        self, workers: Workers, work: Callable[[], T], owner: str, seconds: float | None = None
    ) -> T:
        return await workers.search_pool.run(work, Urgency.QUESTION, owner, seconds or self.patience)

    def analysis_pool(self, workers: Workers) -> Pool:
        return workers.search_pool

    def analyze(self, history: History, seconds: float) -> UltimateReport:
        return self.coach.analyze(history, seconds)

    def exact_grades(self, history: History) -> list[GradedMove]:
        return []

    def list_puzzles(self) -> list[Puzzle]:
        return ultimate_puzzles()

    def provable_positions(self, rng: Random) -> Iterator[History]:
        return endgames(self.rules, rng)
