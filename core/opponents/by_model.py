"""A language model as an opponent, and the engine in its place when it fails."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from core.opponents.briefing import FactsOf
from core.opponents.choice import Choice, Fallback
from core.opponents.interface import MoveContext, Opponent
from core.opponents.model import Model, ModelFailure
from core.rules.history import History

Offer = Callable[[History, MoveContext], Awaitable[Sequence[int]]]
"""Gives the moves that a model may choose from, or none if the engine is out of reach."""
Judge = Callable[[int, History, MoveContext], Awaitable[float | None]]
"""Estimates what a move loses."""


async def every_move(history: History, context: MoveContext) -> Sequence[int]:
    return history.legal_moves


@dataclass(frozen=True)
class StandIn:
    """Moves in a model's place, and says why."""

    opponent: Opponent
    fallback: Fallback
    failure: str = ""

    @property
    def slow(self) -> bool:
        return self.opponent.slow

    async def choose(self, history: History, context: MoveContext) -> Choice:
        choice = await self.opponent.choose(history, context)
        return replace(choice, fallback=self.fallback, failure=self.failure)


@dataclass(frozen=True)
class ByModel:
    model: Model
    offer: Offer
    fallback_opponent: Opponent
    facts_of: FactsOf
    judge: Judge | None = None
    slow = True

    async def choose(self, history: History, context: MoveContext) -> Choice:
        began = time.monotonic()

        def in_what_is_left() -> MoveContext:
            return replace(context, seconds=context.seconds - (time.monotonic() - began))

        moves = await self.offer(history, replace(context, seconds=context.seconds / 2))
        left = in_what_is_left().seconds
        if not moves or left < context.seconds / 2:  # that must not count against the model
            return await StandIn(self.fallback_opponent, "coach-busy").choose(history, in_what_is_left())
        briefing = context.briefing._replace(facts_of=self.facts_of)
        try:
            choice = await self.model.choose(
                history, moves, seconds=left, usage=context.usage, briefing=briefing
            )
        except ModelFailure as failure:
            stand_in = StandIn(self.fallback_opponent, failure.fallback, str(failure))
            return await stand_in.choose(history, in_what_is_left())
        if self.judge and choice.by == "model":
            return replace(choice, loss=await self.judge(choice.cell, history, context))
        return choice
