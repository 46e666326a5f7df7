"""Leaves a board to its game's job, which outlives the process."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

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
    if game.shown is None:  # a needless step would let a watched game move on although nobody can see it
        await service.games.change(game.id, partial(live_copy.restore, address=at))
    job = redraw_job(game, service.clock() + pause)
    await service.jobs.schedule(job, runner)
    return job


@asynccontextmanager
async def backed_by_job(service: Service, game: Game, at: Address) -> AsyncIterator[None]:
    """If the redraw inside drags on and then the process ends, the job draws the board instead.

    A picture, a search or the retries during a platform's outage can take half a minute.
    """
    drawn = asyncio.Event()
    holding: asyncio.Task[None] | None = None

    def hold() -> None:
        nonlocal holding
        holding = asyncio.create_task(_hold_job(service, game, at, until=drawn))

    timer = asyncio.get_running_loop().call_later(SLOW_SECONDS, hold)
    try:
        yield
        drawn.set()
        if holding:
            await holding
    finally:
        timer.cancel()
        if holding:
            holding.cancel()  # after a failure, which leaves the lease to run out


async def _hold_job(service: Service, game: Game, at: Address, until: asyncio.Event) -> None:
    """The lease is taken again and again, since a move that is stored meanwhile may drop the job."""
    runner = secrets.token_hex(8)
    job = None
    while not until.is_set():
        with suppress(StoreUnavailable, Refusal):
            job = await leave_to_job(service, game, at, _LEASE_SECONDS, runner)
        with suppress(TimeoutError):
            await asyncio.wait_for(until.wait(), SLOW_SECONDS)
    if job:  # it has nothing to draw now, and works out anew when it is needed
        await service.jobs.settle(job._replace(payload=None), runner, service.clock())
