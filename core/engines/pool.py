"""Heavy work, in a worker process, behind a queue that is bounded and fair.

- The most urgent job goes first. Among equals, whoever has the fewest jobs in the pool goes first.
- A person has a share of the queue. A job beyond it, or beyond the whole queue, is refused at once.
- Reviews leave one thread free if there are several, so that a move never waits for them.
- The worker ends when it has long had no job, which frees its memory.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, TypeVar

from core.engines.worker import Worker, WorkFailed

log = logging.getLogger("ttt.pool")

T = TypeVar("T")

IDLE_SECONDS = 300


class Urgency(IntEnum):
    MOVE = 0
    """Someone is in the middle of a game."""
    QUESTION = 1
    REVIEW = 2


# Each urgency has a queue and shares of its own, so that reviews cannot crowd a move out.
QUEUE = {Urgency.MOVE: 256, Urgency.QUESTION: 32, Urgency.REVIEW: 8}
SHARE = {Urgency.MOVE: 8, Urgency.QUESTION: 2, Urgency.REVIEW: 1}


class Busy(Exception):
    """The queue is full, or this person's share of it is."""


class Stopping(Busy):
    """The program is about to end."""


@dataclass(eq=False)
class _QueuedWork:
    work: Callable[[], Any]
    urgency: Urgency
    owner: str
    seconds: float
    rank: int
    """How many jobs its owner had in the pool when it came."""
    answer: "asyncio.Future[Any]" = field(default_factory=asyncio.Future)


class Pool:
    def __init__(self, size: int) -> None:
        self.size = size
        self._worker = Worker(size)
        self._waiting: list[_QueuedWork] = []
        self._running: dict[_QueuedWork, asyncio.Task[None]] = {}
        self._stopping = self._closed = False
        self._idle_timer: asyncio.TimerHandle | None = None

    def count(self, urgency: Urgency) -> int:
        """The jobs of one urgency that wait or run."""
        return sum(job.urgency == urgency for job in (*self._waiting, *self._running))

    async def run(self, work: Callable[[], T], urgency: Urgency, owner: str, seconds: float = 30) -> T:
        """`work` and its result must pickle. Raises `Busy`, `WorkFailed`, or whatever `work` does."""
        if self._closed or (self._stopping and urgency != Urgency.MOVE):
            raise Stopping
        alike = [job for job in (*self._waiting, *self._running) if job.urgency == urgency]
        own = sum(job.owner == owner for job in alike)
        if len(alike) >= QUEUE[urgency] or own >= SHARE[urgency]:
            raise Busy
        self._waiting.append(job := _QueuedWork(work, urgency, owner, seconds, own))
        self._dispatch()
        result: T = await job.answer
        return result

    def stop_accepting(self) -> None:
        """Moves go on. All other work that has not begun is refused now, so that its callers can say so."""
        self._stopping = True
        for job in [job for job in self._waiting if job.urgency != Urgency.MOVE]:
            self._waiting.remove(job)
            if not job.answer.done():
                job.answer.set_exception(Stopping())

    def close(self) -> None:
        self._closed = True
        for job in self._waiting:
            job.answer.cancel()
        self._waiting.clear()
        for task in self._running.values():
            task.cancel()
        self._worker.stop()

    def _dispatch(self) -> None:
        while len(self._running) < self.size:
            reviews = sum(job.urgency == Urgency.REVIEW for job in self._running)
            may_review = reviews < max(1, self.size - 1)
            ready = [job for job in self._waiting if may_review or job.urgency != Urgency.REVIEW]
            if not ready:
                return
            self._waiting.remove(job := min(ready, key=lambda job: (job.urgency, job.rank)))
            if not job.answer.done():
                self._running[job] = asyncio.create_task(self._serve(job))

    async def _serve(self, job: _QueuedWork) -> None:
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            result = await self._worker.run(job.work, job.seconds)
            if not job.answer.done():
                job.answer.set_result(result)
        except Exception as error:
            if isinstance(error, WorkFailed):
                log.warning("a job failed (%s); its worker is replaced", error)
            if not job.answer.done():
                job.answer.set_exception(error)
        finally:
            job.answer.cancel()  # which does nothing if it has its answer
            del self._running[job]
            self._dispatch()
            if not self._running:
                self._idle_timer = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._worker.stop)
