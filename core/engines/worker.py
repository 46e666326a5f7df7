"""One worker process, with a thread for each job that it runs at once. They share one loaded engine.

It starts with its first job. If it dies or a job overruns, it is replaced.
"""

import asyncio
import atexit
import logging
import multiprocessing
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from core.engines.worker_process import serve

log = logging.getLogger("ttt.pool")

T = TypeVar("T")

_START_SECONDS = 60


class WorkFailed(Exception):
    """The worker died, or the job ran out of time or memory. The message says which."""


class Worker:
    """The caller sees to it that no more than `size` jobs run at once."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._process: _Process | None = None
        self._second_try = asyncio.Lock()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        try:
            try:
                return await self._attempt(job, seconds)
            except _Died:  # perhaps while it was idle, or of another job, so this one gets a new process
                log.warning("a worker has ended, perhaps for lack of memory; its job is tried once more")
                async with self._second_try:  # alone, or the job that killed it would do so again
                    return await self._attempt(job, seconds)
        except (_Died, TimeoutError, MemoryError) as error:
            causes = {TimeoutError: f"it took more than {seconds:g} s", MemoryError: "it ran out of memory"}
            raise WorkFailed(causes.get(type(error), "the worker died")) from None

    def stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None

    async def _attempt(self, job: Callable[[], T], seconds: float) -> T:
        process = self._process = self._process or _Process(self._size)
        try:
            return await process.run(job, seconds)
        except (_Died, TimeoutError, MemoryError):
            if process is self._process:
                self.stop()
            raise


class _Died(Exception):
    pass


class _Process:
    """Each of its threads has a pipe, on which it takes a job and gives back a result or an error."""

    def __init__(self, size: int) -> None:
        # A fork would copy the event loop's sockets, and the locks of its threads.
        context = multiprocessing.get_context("spawn")
        ours, theirs = zip(*(context.Pipe() for _ in range(size)), strict=True)
        self._process = context.Process(target=serve, args=(theirs,))
        self._process.start()
        for pipe in theirs:
            pipe.close()
        atexit.register(self._process.kill)  # or a program that has not stopped it would wait for it
        self._free_pipes = list(ours)
        self._threads = ThreadPoolExecutor(size, "worker")
        self._has_started = False

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        if not self._has_started:  # starting does not count against the job's time
            await self._call(int, _START_SECONDS)
            self._has_started = True
        result: T = await self._call(job, seconds)
        return result

    def kill(self) -> None:
        atexit.unregister(self._process.kill)
        self._process.kill()
        self._threads.submit(self._process.join)
        self._threads.shutdown(wait=False)

    async def _call(self, job: Callable[[], object], seconds: float) -> Any:
        pickled = pickle.dumps(job)
        try:
            answer = asyncio.wrap_future(self._threads.submit(self._exchange, pickled))
        except RuntimeError:  # it has just been killed for another job
            raise _Died from None
        result, error = pickle.loads(await asyncio.wait_for(answer, seconds))
        if error:
            raise error
        return result

    def _exchange(self, job: bytes) -> bytes:
        pipe = self._free_pipes.pop()
        try:
            pipe.send_bytes(job)
            answer: bytes = pipe.recv_bytes()
            return answer
        except (EOFError, OSError):
            raise _Died from None
        finally:
            self._free_pipes.append(pipe)
