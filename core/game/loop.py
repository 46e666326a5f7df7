"""The one game loop: it lets bot seats move until a person has to answer or the game is over.

What always holds:

- The database is the only home of a game. Nothing waits here between two calls.
- A call reads the game, takes a pure step and writes it back only if nobody else has. So a response
  that arrives twice, or at two processes, makes one move.
- A copy of the last write may stand in for the read, since the write checks it. Nothing is refused or
  shown on a copy's word.
- The move that ends a game, its statistics, records and ratings are one transaction.
- No transaction is open while a model thinks. The game holds a lease until the move's deadline; whoever
  finds the lease run out lets the solver move.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from core.game import moves
from core.game.events import Events
from core.game.refusal import Refusal
from core.game.state import CALLER, Game, Response
from core.opponents import learner
from core.opponents.choice import Choice, Fallback
from core.opponents.model import Model, ModelFailure, Usage
from core.opponents.roster import OFFERS, SOLVERS, stand_in
from core.recent import Recent
from core.rules.solver import solution
from core.rules.variants import Rules
from core.store import budget, games, move_stats, places, quotas, results
from core.store.budget import Budget
from core.store.database import Store
from core.store.errors import Conflict

Step = Callable[[Game, float], Game]
Show = Callable[[Game], Awaitable[None]]
"""Is given the game as it stands while the model thinks."""


class AlreadyStarted(Exception):
    """A game with that id exists."""

    def __init__(self, game: Game) -> None:
        self.game = game


class _Unsolved(Exception):
    def __init__(self, rules: Rules) -> None:
        self.rules = rules


class _Written(NamedTuple):
    before: Game | None
    game: Game


_Work = Callable[[Connection], _Written]


async def solved(rules: Rules) -> None:
    """Returns once the solver can answer for this variant without holding up the event loop."""
    if not solution(rules).ready:
        await asyncio.to_thread(solution(rules).prepare)


class GameLoop:
    def __init__(
        self,
        store: Store,
        model: Model | None = None,
        budget: Budget | None = None,
        *,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
        events: Events | None = None,
    ) -> None:
        self.store, self.model, self.budget = store, model, budget or Budget()
        self.clock, self.rng, self.events = clock, rng or Random(), events or Events()
        self._copies: Recent[str, Game] = Recent(256)

    async def start(self, game: Game, show: Show | None = None, *, by: str = "", cooldown: float = 0) -> Game:
        """Stores a new game and runs it. The person `by` may start one game in `cooldown` seconds."""
        return await self._run(partial(self._create, game=game, by=by, cooldown=cooldown), show)

    async def respond(
        self, game_id: str, person: str, ply: int, response: Response, show: Show | None = None
    ) -> Game:
        """Answers the `pickMove` that was asked after `ply` moves."""
        return await self.change(
            game_id, partial(moves.respond, person=person, ply=ply, response=response), show
        )

    async def change(self, game_id: str, step: Step, show: Show | None = None) -> Game:
        """Takes a step and runs on. The game comes back with a lease only if another call holds it."""
        return await self._run(self._change(game_id, step), show)

    async def resume(self, game_id: str, show: Show | None = None) -> Game:
        return await self.change(game_id, lambda game, now: game, show)

    def saw_last(self, game: Game) -> bool:
        """Whether this process is sure to have seen no later state of the game."""
        return self._copies.get(game.id) == game

    async def think(self, game: Game) -> Game:
        """Makes the move for which this caller holds the lease."""
        assert self.model and game.opponent and game.lease_until
        usage, detail = Usage(), ""
        choice: Choice | Fallback
        try:
            cells, seconds = OFFERS[game.opponent](game.history), game.lease_until - self.clock()
            choice = await self.model.choose(game.history, cells, seconds=seconds, usage=usage)
        except ModelFailure as failure:
            choice, detail = failure.fallback, str(failure)
        finally:
            self.events.asked_model(usage)

        def step(current: Game, now: float) -> Game:
            if current.ply != game.ply or not current.live:
                return current
            made = choice if isinstance(choice, Choice) else stand_in(current.history, self.rng, choice)
            return moves.play_choice(current, made, now)

        # The move is paid for, and while the lease lasts no click can take its place.
        patience = game.lease_until - self.clock()
        return (await self._write(self._change(game.id, step), detail, patience)).game

    async def _run(self, work: _Work, show: Show | None) -> Game:
        before, game = await self._write(work)
        if game.lease_until is None or (before and before.lease_until == game.lease_until):
            return game
        if show is None:
            return await self.think(game)
        # A slow platform must not use up the model's time.
        thinking = asyncio.create_task(self.think(game))
        try:
            await show(game)
        finally:
            game = await thinking
        return game

    async def _write(self, work: _Work, detail: str = "", patience: float = 0) -> _Written:
        try:
            before, game = written = await self.store.insist(patience, work)
        except _Unsolved as unsolved:
            await solved(unsolved.rules)
            before, game = written = await self.store.run(work)
        if (copy := self._copies.get(game.id)) is None or copy.revision <= game.revision:
            self._copies.put(game.id, game)
        if before is None:
            self.events.started(game)
        for choice in game.choices[len(before.choices) if before else 0 :]:
            if choice.fallback:
                self.events.fell_back(game, choice.fallback, detail)
        if game.ending and not (before and before.ending):
            self.events.ended(game)
        return written

    def _change(self, game_id: str, step: Step) -> _Work:
        copies = [self._copies.get(game_id)]  # for the first attempt only

        def work(db: Connection) -> _Written:
            if copies and (copy := copies.pop()):
                with suppress(Refusal):
                    if (written := self._update(db, copy, step)).game is not copy:
                        return written
            if stored := games.load(db, game_id):
                return self._update(db, stored, step)
            raise Refusal("unknown-game")

        return work

    # The rest runs inside a transaction, perhaps on another thread, and may run again after a conflict.

    def _create(self, db: Connection, *, game: Game, by: str, cooldown: float) -> _Written:
        _require_solved(game)
        if existing := games.load(db, game.id):
            raise AlreadyStarted(existing)
        now = self.clock()
        if cooldown:
            quota = quotas.add(db, ("cooldown", game.place, by), 1, now, now + cooldown)
            if quota.used > 1:
                if games.load(db, game.id):  # this very game, from a request that was delivered twice
                    raise Conflict
                raise Refusal("cooldown", seconds=int(quota.expires_at - now) + 1)
        game = self._let_bot_move(db, game._replace(created_at=now, moved_at=now), now)
        games.insert(db, game)
        return _Written(None, game)

    def _update(self, db: Connection, before: Game, step: Step) -> _Written:
        _require_solved(before)
        now = self.clock()
        game = self._let_bot_move(db, step(before, now), now)
        if game is before:
            return _Written(before, game)
        if game.ending and not before.ending:
            game = results.count(db, game, now)
        return _Written(before, games.update(db, before, game))

    def _let_bot_move(self, db: Connection, game: Game, now: float) -> Game:
        history, opponent = game.history, game.seat(game.history.turn).opponent
        if opponent is None or opponent == CALLER or not game.live or (game.lease_until or 0) > now:
            return game
        if opponent in SOLVERS:
            choice = Choice(SOLVERS[opponent](history, self.rng), "solver")
        elif opponent not in OFFERS:
            tallies = move_stats.around(db, history.rules, [history.rules.start, history.position])
            choice = learner.choose(history, tallies, self.rng)
        elif fallback := self._why_not_ask(db, game, now):
            choice = stand_in(history, self.rng, fallback)
        else:
            return game._replace(lease_until=now + self.budget.seconds)
        return moves.play_choice(game, choice, now)

    def _why_not_ask(self, db: Connection, game: Game, now: float) -> Fallback | None:
        if game.lease_until is not None:
            return "interrupted"
        if self.model is None:
            return "no-model"
        if not places.load(db, game.place).model:
            return "not-allowed"
        return "resting" if self.model.resting else budget.spend(db, self.budget, game, now)


def _require_solved(game: Game) -> None:
    if not solution(game.history.rules).ready:
        raise _Unsolved(game.history.rules)
