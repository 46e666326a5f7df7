"""An opponent in the arena, with its scorecard."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from core.arena.scorecard import Scorecard
from core.opponents import learner
from core.opponents.choice import Choice
from core.opponents.model import Model, ModelFailure, Usage
from core.opponents.roster import OFFERS, OPPONENTS, SOLVERS, stand_in
from core.opponents.tally import Tallies
from core.rules.history import History

PLAYERS = (*OPPONENTS, "random")


@dataclass
class Player:
    name: str
    rng: Random
    model: Model | None = None
    """For the opponents that ask one."""
    move_seconds: float = 20
    tallies: Tallies = field(default_factory=dict)
    """For the learner."""
    clock: Callable[[], float] = time.perf_counter
    card: Scorecard = field(default_factory=Scorecard)

    @property
    def asks_model(self) -> bool:
        return self.name in OFFERS

    async def move(self, history: History) -> Choice:
        usage, began = Usage(), self.clock()
        choice = await self._ask_model(history, usage) if self.asks_model else self._choose(history)
        self.card.add_move(history, choice, usage, self.clock() - began)
        return choice

    def _choose(self, history: History) -> Choice:
        if self.name == "random":
            return Choice(self.rng.choice(history.legal_moves), "random")
        if self.name == "learner":
            return learner.choose(history, self.tallies, self.rng)
        return Choice(SOLVERS[self.name](history, self.rng), "solver")

    async def _ask_model(self, history: History, usage: Usage) -> Choice:
        assert self.model
        # A resting model is asked too, or three failures would hand the rest of the run to the solver.
        try:
            cells = OFFERS[self.name](history)
            return await self.model.choose(history, cells, seconds=self.move_seconds, usage=usage)
        except ModelFailure as failure:
            self.card.last_failure = str(failure)
            return stand_in(history, self.rng, failure.fallback)
