"""Leaves a board to its game's job, which outlives the process."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Self

from bot.chat.delivery import live_copy
from core.game.address import Address
from core.game.ids import sequel_id
from core.game.refusal import Refusal
from core.game.state import Game
from core.service.game_jobs import redraw_job
from core.service.service import Service
from core.store.errors import StoreUnavailable
from core.store.jobs import Job

SLOW_SECONDS = 1.5
"""A redraw that takes longer takes its job's lease, and renews that as often."""

_LEASE_SECONDS = 10
_LATEST_EDIT_SECONDS = 60
"""No edit lands later than this."""


async def last_game_at(service: Service, game: Game, at: Address) -> Game:
    """Play again and Next puzzle put a new game into the message of a finished one, again and again."""
    while game.ending and game.opponent and (sequel := await service.games.find(sequel_id(game.id))):
        if sequel.shown:
            took_its_place = sequel.shown.same_message(at)
        else:  # a finished game has no address, but only one that has just ended can have been overtaken
            took_its_place = sequel.stamp.moved_at > service.clock() - _LATEST_EDIT_SECONDS
        if not took_its_place:
            break
        game = sequel
    return game


async def leave_to_job(
    service: Service, game: Game, at: Address, pause: float, runner: str | None = None
) -> Job:
    game = await last_game_at(service, await service.games.load(game.id), at)
    # A `runner` is still drawing, and may just have found that an open game's board cannot be edited.
    # A needless step would let a watched game move on although nobody can see it.
    if game.shown is None and (game.ending or not runner):
        await service.games.change(game.id, partial(live_copy.restore, address=at))
    job = redraw_job(game, service.clock() + pause)
    await service.jobs.schedule(job, runner)
    return job


async def mend_if_revived(service: Service, game: Game, retired: Address) -> None:
    """A click on that message may have overtaken its retirement, and then the job draws the board again.

    A game that has ended meanwhile does not tell where, so its end may come to stand in both messages.
    """
    latest = None if game.ending else await service.games.newer(game)
    if latest and (latest.ending or (latest.shown and latest.shown.same_message(retired))):
        await leave_to_job(service, latest, retired, 0)


@dataclass
class JobBacking:
    """Holds the lease of the game's job during a redraw that drags on, as in an outage of the platform.

    Unless it is handed back, the lease runs out and the job draws the board, even if this process has ended.
    """

    service: Service
    game: Game
    at: Address
    at_once: bool = False
    _holding: asyncio.Task[None] | None = None
    _drawn: asyncio.Event = field(default_factory=asyncio.Event)

    def __enter__(self) -> Self:
        self._timer = asyncio.get_running_loop().call_later(0 if self.at_once else SLOW_SECONDS, self._begin)
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        if self._holding:
            self._holding.cancel()

    @property
    def has_begun(self) -> bool:
        return self._holding is not None

    async def hand_back(self) -> None:
        """For when the board is current."""
        self._drawn.set()
        if self._holding:
            await self._holding

    def _begin(self) -> None:
        self._holding = asyncio.create_task(self._hold())

    async def _hold(self) -> None:
        """The lease is taken again and again, since a move that is stored meanwhile may drop the job."""
        service = self.service
        runner = secrets.token_hex(8)
        job = None
        while not self._drawn.is_set():
            with suppress(StoreUnavailable, Refusal):
                job = await leave_to_job(service, self.game, self.at, _LEASE_SECONDS, runner)
            with suppress(TimeoutError):
                await asyncio.wait_for(self._drawn.wait(), SLOW_SECONDS)
        if job:  # it has nothing to draw now, and works out anew when it is needed
            await service.jobs.settle(job._replace(payload=None), runner, service.clock())
