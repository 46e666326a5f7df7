"""The one game loop: it lets bot seats move until a person has to answer or the game is over.

What always holds:

- The database is the only home of a game. A process keeps copies of the games that it wrote last, to spare a
  read, but believes one only if the database takes a write that builds on it.
- A call reads the game, takes a pure step and writes it back only if nobody else has. So a response
  that arrives twice, or at two processes, makes one move.
- An instant opponent's reply is part of the same write.
- No transaction is open while a slow opponent thinks. The game holds a lease until the move's deadline;
  whoever finds the lease run out has the move made anew, by the engine if it was a model's.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import NamedTuple

from cachetools import LRUCache

from core.engines.interface import Limit, Proof
from core.game import transitions
from core.game.parts import CALLER, Exhibition, PuzzleAttempt, Stamp
from core.game.phases import Thinking, Waiting
from core.game.refusal import Refusal
from core.game.state import Game, Response
from core.messages import wording
from core.opponents.briefing import Briefing
from core.opponents.by_model import ByModel, StandIn
from core.opponents.choice import Fallback
from core.opponents.instant import Forced
from core.opponents.interface import MoveContext, Opponent
from core.rules.board import Mark
from core.service import bill
from core.service.events import Events
from core.service.game_jobs import GRACE_SECONDS, PACE_SECONDS
from core.service.ledger import Ledger, ModelDenied
from core.service.roster import Roster
from core.service.variants import VARIANTS
from core.service.workers import Workers
from core.store import games
from core.store.database import Store, run_with_retries
from core.store.errors import Conflict, StoreUnavailable

Step = Callable[[Game, float], Game]
Show = Callable[[Game], Awaitable[None]]
"""Is given the game as it stands while a slow opponent thinks."""

_ATTEMPTS = 12
_LONGEST_LEASE = 660
"""Seconds. A lease that seems longer was taken before the clock was set back, and counts as run out."""
_UNNOTICED_SECONDS = 0.25
"""If a search is done by then, people are not shown that the bot is thinking."""
_PUZZLE_SECONDS = 0.3
"""The bot's reply judges the person's move in a puzzle, and this is enough to prove any puzzle's win."""


class Change(NamedTuple):
    before: Game
    """The game as the step found it."""
    game: Game

    @property
    def changed_phase(self) -> bool:
        """Whether it was this step, and not an earlier one, that accepted, nudged or asked for a rematch."""
        return self.game.phase != self.before.phase


class _Written(NamedTuple):
    before: Game | None
    game: Game
    thinker: Opponent | None = None
    """The slow opponent for which this write took the lease."""


@dataclass
class GameLoop:
    store: Store
    roster: Roster
    workers: Workers
    ledger: Ledger
    clock: Callable[[], float]
    rng: Random
    events: Events
    _last_written: LRUCache[str, Game] = field(default_factory=lambda: LRUCache(128))

    async def start(
        self,
        game: Game,
        show: Show | None = None,
        *,
        asked_at: float,
        by: str = "",
        cooldown: float = 0,
        language: str = "en",
    ) -> Game:
        """Stores a new game and runs it, or raises `AlreadyStarted`.

        The request arrived at `asked_at`. The person `by` may start one game in `cooldown` seconds.
        A model that opens the game speaks `language`.
        """
        variant = VARIANTS[game.variant]
        for seat in (game.seats.x, game.seats.o):
            if seat.opponent not in (None, CALLER):
                self.roster.opponent(seat, variant)  # refuses one that cannot play
        await variant.prepare(self.workers)
        if game.opponent:
            variant.warm_up(self.workers)

        async def attempt() -> _Written:
            now = self.clock()
            create = partial(self.ledger.create, by=by, cooldown=cooldown, asked_at=asked_at)
            return await self._write(None, replace(game, stamp=Stamp(now, now)), now, create)

        return await self._finish(await _retry_on_conflict(attempt), show, language)

    async def respond(
        self, game_id: str, person: str, tick: int, response: Response, show: Show | None = None
    ) -> Game:
        """Answers the `pickMove` that was asked at `tick`."""
        step = partial(transitions.respond, person=person, tick=tick, response=response)
        return await self.change(game_id, step, show)

    async def change(self, game_id: str, step: Step, show: Show | None = None) -> Game:
        """Takes a step, and lets the bot move. It comes back thinking only if another call has the lease."""
        return await self._finish(await self._change(game_id, step), show)

    async def act(self, game_id: str, step: Step, show: Show | None = None, *, asked_at: float) -> Change:
        """Like `change`, for a step that a person has asked for. Only such a step may seat them."""
        written = await self._change(game_id, step, asked_at)
        assert written.before
        return Change(written.before, await self._finish(written, show))

    async def resume(self, game_id: str, show: Show | None = None) -> Game:
        return await self.change(game_id, lambda game, now: game, show)

    async def after_thinking(self, game: Game) -> Game:
        """Waits for the move that another call is making, and makes it if that call has been cut off."""
        while isinstance(game.phase, Thinking):
            await asyncio.sleep(_UNNOTICED_SECONDS)
            look = self.load if self.clock() < game.phase.until + GRACE_SECONDS else self.resume
            game = await run_with_retries(partial(look, game.id), self.ledger.budget.seconds)
        return game

    async def find(self, game_id: str) -> Game | None:
        game = await self.store.run(games.load, game_id)
        if game is None:
            return None
        variant = VARIANTS[game.variant]
        await variant.prepare(self.workers)
        if isinstance(game.kind, PuzzleAttempt) and game.kind.goal is None:  # release 1.0 did not store it
            evaluate = partial(variant.engine.evaluate, game.history.until(0), Limit())
            goal = (await variant.consult(self.workers, evaluate, game.owner)).score
            assert isinstance(goal, Proof)
            return replace(game, kind=replace(game.kind, goal=goal))
        return game

    async def load(self, game_id: str) -> Game:
        if game := await self.find(game_id):
            return game
        raise Refusal("unknown-game")

    async def newer(self, game: Game) -> Game | None:
        """The game as it is now, if it has changed."""
        unchanged = await self.store.run(games.revision, game.id) == game.stamp.revision
        return None if unchanged else await self.find(game.id)

    async def _change(self, game_id: str, step: Step, asked_at: float | None = None) -> _Written:
        if copy := self._last_written.pop(game_id, None):
            with suppress(Conflict, Refusal):
                written = await self._step(copy, step, asked_at)
                # Only a write proves that the copy was current. Any other outcome is checked by a read.
                if written.game is not copy:
                    return written

        async def attempt() -> _Written:
            return await self._step(await self.load(game_id), step, asked_at)

        return await _retry_on_conflict(attempt)

    async def _step(self, before: Game, step: Step, asked_at: float | None) -> _Written:
        now = self.clock()
        update = partial(self.ledger.update, before=before, asked_at=asked_at)
        return await self._write(before, step(before, now), now, update)

    async def _write(
        self, before: Game | None, game: Game, now: float, save: Callable[..., Game]
    ) -> _Written:
        """Stores the game with the reply of an instant opponent, or with the lease of a slow one."""
        opponent = self._due(game, now)
        if game is before and opponent is None:
            return _Written(before, game)
        while True:
            model = opponent.model if isinstance(opponent, ByModel) else None
            try:
                stored = await self.store.run(save, await self._begin(game, opponent, now), model, now)
            except ModelDenied as denied:
                assert isinstance(opponent, ByModel)
                opponent = _in_place_of(opponent, game, denied.fallback)
            else:
                self.events.stored(before, stored)
                if not stored.ending:
                    self._last_written[stored.id] = stored
                return _Written(before, stored, opponent if opponent and opponent.slow else None)

    def _due(self, game: Game, now: float) -> Opponent | None:
        """The opponent that should move now, if any."""
        if not game.live or game.to_move.opponent in (None, CALLER):
            return None
        if isinstance(game.phase, Thinking) and 0 < game.phase.until - now <= _LONGEST_LEASE:
            return None
        hurried = isinstance(game.phase, Waiting) and game.phase.nudged_at is not None
        if isinstance(game.kind, Exhibition) and not hurried and now < game.stamp.moved_at + PACE_SECONDS:
            return None
        opponent = self.roster.opponent(game.to_move, VARIANTS[game.variant])
        if isinstance(opponent, ByModel) and game.thinking:
            return _in_place_of(opponent, game, "interrupted")
        return opponent

    async def _begin(self, game: Game, opponent: Opponent | None, now: float) -> Game:
        if opponent is None:
            return game
        if opponent.slow:
            until = now + self.ledger.budget.seconds
            return transitions.begin_thinking(game, until, by_model=isinstance(opponent, ByModel))
        choice = await opponent.choose(game.history, MoveContext(self.rng))
        return transitions.play_choice(game, now, tick=game.tick, choice=choice)

    async def _finish(self, written: _Written, show: Show | None, language: str = "en") -> Game:
        _, game, thinker = written
        if thinker is None:
            return game
        if show is None:
            return await self._think(game, thinker, language)
        # A slow platform must not use up the opponent's time.
        thinking = asyncio.create_task(self._think(game, thinker, language))
        try:
            if not isinstance(thinker, ByModel):
                await asyncio.wait([thinking], timeout=_UNNOTICED_SECONDS)
            if not thinking.done():
                await show(game)
        finally:
            game = await thinking
        return game

    async def _think(self, game: Game, opponent: Opponent, language: str) -> Game:
        """Makes the move for which this caller holds the lease."""
        assert isinstance(game.phase, Thinking)
        until = game.phase.until
        context = MoveContext(self.rng, max(0, until - self.clock()), game.owner)
        if isinstance(opponent, ByModel):
            context = replace(context, briefing=briefing_for(game, game.history.turn, language))
        if isinstance(game.kind, PuzzleAttempt):
            context = replace(context, least_seconds=_PUZZLE_SECONDS, judges=True)
        try:
            choice = await opponent.choose(game.history, context)
        finally:
            self.events.asked_model(context.usage)
        # The write outlasts an outage, since the move is paid for and nobody else may make it meanwhile.
        step = partial(transitions.play_choice, tick=game.tick, choice=choice)
        written = await run_with_retries(partial(self._change, game.id, step), until - self.clock())
        if isinstance(opponent, ByModel):
            await bill.charge_requests(
                self.store, game.place, opponent.model.name, context.usage, self.clock()
            )
        return await self._finish(written, None)


def briefing_for(game: Game, mark: Mark, language: str = "en") -> Briefing:
    """The model speaks the language of the board's live copy or, before there is one, `language`."""
    words = wording((game.shown and game.shown.language) or language)
    facts_of = VARIANTS[game.variant].coach.facts
    return Briefing(facts_of, words.plain("language-for-models"), game.remarks_of(mark))


def _in_place_of(opponent: ByModel, game: Game, fallback: Fallback) -> Opponent:
    """With only one move there, the model's part was only to speak, and nobody stands in for that."""
    return Forced() if len(game.history.legal_moves) == 1 else StandIn(opponent.fallback_opponent, fallback)


async def _retry_on_conflict(attempt: Callable[[], Awaitable[_Written]]) -> _Written:
    for _ in range(_ATTEMPTS):
        with suppress(Conflict):
            return await attempt()
    raise StoreUnavailable("too many transactions got in each other's way")
