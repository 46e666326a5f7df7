"""Runs the stored jobs.

A job is claimed with a lease, so two processes do not both run it, and one that dies loses nothing: the job
falls due again. So a handler must be safe to run twice, and must notice if its job has become needless.
"""

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count

from core.service.events import Events
from core.store import jobs
from core.store.database import Store
from core.store.errors import StoreUnavailable
from core.store.jobs import Job, JobKind

log = logging.getLogger("ttt.jobs")

JobHandler = Callable[[Job], Awaitable[float | None]]
"""Gives the time at which to run the job again, if ever. A handler that returns has used the payload up."""

POLL_SECONDS = 0.25
SLOTS: Mapping[JobKind, int] = {"tournament": 16, "game": 32, "daily": 5, "season": 3, "sweep": 1}
"""How many jobs of each kind may run at once. What people are waiting for is listed, and begun, first.

Each poll fills the free slots, so the announcements of all places stay below the 40 posts a second that a
process sends to Discord, and leave room for boards.
"""
_POLLS_FOR_A_REPORT = 20
_STAGGER_SECONDS = 0.005
"""Clicks get their turn between two jobs."""
_AFTER_A_FAULT = 600


class PutOff(Exception):
    """A handler cannot do its work now. The job stays as it is, and falls due again after `seconds`."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds


@dataclass
class JobRunner:
    store: Store
    clock: Callable[[], float]
    lease_seconds: float
    events: Events = field(default_factory=Events)
    up_since: float = 0
    """When this process started, or last found the database unavailable."""
    _running: dict[asyncio.Task[None], JobKind] = field(default_factory=dict)

    async def schedule(self, job: Job, runner: str | None = None) -> None:
        """With a `runner`, the caller does the job's work itself, and holds its lease until it is due."""
        await self.store.run(jobs.schedule, job, runner)

    async def settle(self, job: Job, runner: str, again_at: float | None) -> None:
        with suppress(StoreUnavailable):  # its lease runs out instead
            await self.store.run(jobs.settle, job, runner, again_at)

    async def run(
        self, handlers: Mapping[JobKind, JobHandler], platforms: Callable[[], Collection[str]]
    ) -> None:
        """Until it is cancelled. `platforms` gives those that this process has connected to."""
        self.up_since = self.clock()
        try:
            for poll in count(1):
                served = ("", *platforms())
                try:
                    await self._claim(handlers, served)
                    if poll % _POLLS_FOR_A_REPORT == 0:
                        self.events.backlog(await self.store.run(jobs.backlog, served, self.clock()))
                except StoreUnavailable:
                    self.up_since = self.clock()
                await asyncio.sleep(POLL_SECONDS)
        finally:
            for task in self._running:
                task.cancel()

    async def _claim(self, handlers: Mapping[JobKind, JobHandler], platforms: Collection[str]) -> None:
        now = self.clock()
        runner = secrets.token_hex(8)
        in_use = Counter(self._running.values())
        room = {kind: slots - in_use[kind] for kind, slots in SLOTS.items()}
        claimed = await self.store.run(jobs.claim, platforms, now, now + self.lease_seconds, runner, room)
        for turn, job in enumerate(claimed):
            task = asyncio.create_task(self._run_one(handlers[job.kind], job, runner, turn))
            self._running[task] = job.kind
            task.add_done_callback(self._running.pop)

    async def _run_one(self, handler: JobHandler, job: Job, runner: str, turn: int) -> None:
        # If this task is cancelled because the process stops, the job is due at once for the next process.
        again_at: float | None = self.clock()
        try:
            await asyncio.sleep(turn * _STAGGER_SECONDS)
            again_at = await handler(job)
            job = job._replace(payload=None)
        except PutOff as pause:
            again_at = self.clock() + pause.seconds
        except StoreUnavailable as error:
            log.warning("a job (%s) has to wait for the database (%s)", job.kind, error)
            again_at = self.clock() + 2
        except Exception:
            log.exception("a job (%s) failed", job.kind)
            again_at = self.clock() + _AFTER_A_FAULT
        finally:
            await self.settle(job, runner, again_at)
