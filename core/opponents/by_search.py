"""The opponents that search, in the worker pool."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import TypeVar

from core.engines.interface import JUDGING_SECONDS, Evaluation, Limit, Proof
from core.engines.pool import Busy, Pool, Urgency
from core.engines.ultimate.engine import UltimateEngine
from core.engines.worker import WorkFailed
from core.opponents.choice import Choice
from core.opponents.interface import MoveContext
from core.opponents.levels import TOP_LEVEL
from core.rules.history import History

log = logging.getLogger("ttt.pool")

T = TypeVar("T")

COACHING_SECONDS = 0.3
COACHING_MARGIN = 0.03
"""How much less than the best move a move may promise, for a coached model to be offered it."""
TOP_LEVEL_MARGIN = 0.003
"""The same at the top level, which has to stay above the ninth."""

_PATIENCE = 300  # seconds until the worker is replaced, with room for the first compilation on a slow machine
_LEAST_WAIT = 4  # seconds, which is all that is left for standing in for a model that has used up its time
_SEARCHING_SHARE = 0.75  # of the wait; the rest is for the answer to come back
_WHY_SLOW = "the machine is too busy, or the engine was being compiled"
_WAIT_FOR_A_JUDGEMENT = 1  # second, since it only feeds a table and the move waits for it


@dataclass(frozen=True)
class BySearch:
    pool: Pool
    engine: UltimateEngine
    seconds: float
    """How long the top level thinks."""
    level: int = TOP_LEVEL
    slow = True

    async def choose(self, history: History, context: MoveContext) -> Choice:
        try:
            if self.level < TOP_LEVEL:
                work = partial(self.engine.casual_move, self.level, history, context.rng.getrandbits(32))
                return Choice(await self._in_time(work, context), "engine")
            usual = min(self.seconds, _wait(context) / 2)
            seconds = self._share_of(usual, context)
            # A puzzle is judged by this search, so it must not be cut short.
            until = inf if context.judges else time.monotonic() + _SEARCHING_SHARE * _wait(context)
            evaluation = await self._evaluate(history, context, seconds, every_move=False, until=until)
        except (Busy, WorkFailed):
            if context.judges:  # the move is made anew when its lease runs out
                raise
            moves = history.rules.winning_moves(history.position) or history.legal_moves
            return Choice(context.rng.choice(moves), "random")
        if was_cut_short := time.monotonic() >= until:
            log.warning("a search was cut short to keep to TTT_MOVE_SECONDS: %s", _WHY_SLOW)
        hurried = (was_cut_short or seconds < usual) and not isinstance(evaluation.score, Proof)
        return Choice(evaluation.best, "engine", hurried=hurried, outlook=evaluation.score)

    async def likely_moves(self, history: History, context: MoveContext) -> Sequence[int]:
        """Those that this level might play, so that whoever picks among them is about as strong."""
        if self.level == TOP_LEVEL:
            return await self.good_moves(history, context, self.seconds, TOP_LEVEL_MARGIN)
        work = partial(self.engine.casual_moves, self.level, history, context.rng.getrandbits(32))
        try:
            return await self._in_time(work, context)
        except (Busy, WorkFailed):
            return ()

    async def good_moves(
        self,
        history: History,
        context: MoveContext,
        seconds: float = COACHING_SECONDS,
        margin: float = COACHING_MARGIN,
    ) -> Sequence[int]:
        """Those that the engine cannot tell from its best one."""
        try:
            evaluation = await self._evaluate(
                history, context, self._share_of(seconds, context), every_move=True
            )
        except (Busy, WorkFailed):
            return ()
        best = evaluation.score
        mark = history.turn
        if isinstance(best, Proof) and best.winner != "draw":
            return sorted(move for move, score in evaluation.scores.items() if score == best)
        enough = best.expected(mark) - margin
        good = {move: score.expected(mark) for move, score in evaluation.scores.items()}
        return sorted(move for move, expected in good.items() if expected >= enough and expected > 0)

    async def loss_of(self, move: int, history: History, context: MoveContext) -> float | None:
        try:
            async with asyncio.timeout(_WAIT_FOR_A_JUDGEMENT):
                evaluation = await self._evaluate(history, context, JUDGING_SECONDS, every_move=True)
        except (Busy, WorkFailed, TimeoutError):
            return None
        return round(evaluation.losses(history.turn)[move], 3)

    def _share_of(self, seconds: float, context: MoveContext) -> float:
        """In a crowded pool each move thinks less, so that the last in the queue waits no longer."""
        share = min(1, self.pool.size / (self.pool.count(Urgency.MOVE) + 1))
        return max(seconds * share, context.least_seconds)

    async def _evaluate(
        self, history: History, context: MoveContext, seconds: float, *, every_move: bool, until: float = inf
    ) -> Evaluation:
        limit = Limit(seconds, context.rng.getrandbits(32), every_move, until)
        return await self._in_time(partial(self.engine.evaluate, history, limit), context)

    async def _in_time(self, work: Callable[[], T], context: MoveContext) -> T:
        """The worker goes on after the wait is over, so that the next move finds the engine loaded."""
        try:
            async with asyncio.timeout(_wait(context)):
                return await self.pool.run(work, Urgency.MOVE, context.owner, _PATIENCE + self.seconds)
        except TimeoutError:
            log.warning("the engine gave no move in %.0f s: %s", _wait(context), _WHY_SLOW)
            raise Busy from None


def _wait(context: MoveContext) -> float:
    return max(context.seconds, _LEAST_WAIT)
