"""Where transactions run.

A short one on SQLite runs at once, on the event loop: it takes less time than handing it to a thread and
back. What may have to wait, for a lock, a network or the disk, goes to the store's own threads.
"""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection

from core.rules.board import Mark
from core.store import move_stats, schema, stats_format
from core.store.engine import connect
from core.store.errors import StoreUnavailable
from core.store.session import Locked, Session

P = ParamSpec("P")
T = TypeVar("T")

WAIT_SECONDS = 2.0
"""How long a caller waits for a transaction. The platforms allow three for the whole answer."""

# Copying the write-ahead log into the file waits for the disk, so a thread does that, and seldom: the
# next write waits for the disk too. The event loop does it only if writes never pause for long enough.
_CHECKPOINT_EVERY = 2500
_NEVER_WAIT = ("PRAGMA busy_timeout = 0", "PRAGMA wal_autocheckpoint = 20000")
# Else a few clicks on one locked game would take up every thread.
_WAIT_BRIEFLY = "SET lock_timeout = 1500"

_Job = tuple["asyncio.Future[Any] | None", Callable[[Connection], Any]]


class Store:
    """A database whose tables are up to date."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        self.engine = connect(url, create=create)
        schema.migrate(self.engine)
        self.sqlite_file = Path(self.engine.url.database or "") if self.engine.name == "sqlite" else None
        self._at_once = Session(self.engine, *_NEVER_WAIT) if self.sqlite_file else None
        self._transactions = 0
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        # SQLite has one writer at a time, so more threads would only wait for each other.
        count = 1 if self.sqlite_file else 8
        self._threads = [
            threading.Thread(target=self._serve, name="store", daemon=True) for _ in range(count)
        ]
        for thread in self._threads:
            thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for _thread in self._threads:
            self._jobs.put(None)
        for thread in self._threads:
            thread.join(WAIT_SECONDS)
        if self._at_once:
            self._at_once.close()
        self.engine.dispose()

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `work` as one transaction, or raises `StoreUnavailable` within `WAIT_SECONDS`."""
        if self._at_once:
            self._transactions += 1
            if self._transactions % _CHECKPOINT_EVERY == 0:
                self._jobs.put((None, _checkpoint))
            with suppress(Locked):
                return self._at_once.transact(lambda db: work(db, *args, **kwargs))
        deadline = time.monotonic() + WAIT_SECONDS

        def in_time(db: Connection) -> T:
            result = work(db, *args, **kwargs)
            if time.monotonic() > deadline:
                raise StoreUnavailable("rolled back, since its caller has been told to try again")
            return result

        return await self.run_long(in_time)

    async def insist(self, seconds: float, work: Callable[[Connection], T]) -> T:
        """Tries for that long, for work that nobody could ask for again. It must bear being done twice."""
        deadline = time.monotonic() + seconds
        while time.monotonic() + WAIT_SECONDS < deadline:
            with suppress(StoreUnavailable):
                return await self.run(work)
            await asyncio.sleep(0.5)
        return await self.run(work)

    async def run_long(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `run`, for work on many rows: never on the event loop, and finished even if late."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = loop.create_future()
        self._jobs.put((future, lambda db: work(db, *args, **kwargs)))
        timer = loop.call_later(WAIT_SECONDS, _give_up, future)
        try:
            return await future
        finally:
            timer.cancel()

    def run_now(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The same on the caller's thread and with no time limit, for the command line."""
        with Session(self.engine) as session:
            return session.transact(lambda db: work(db, *args, **kwargs))

    def get_stats_for_board_move(
        self, board_id: int, move: int, whose_turn: Mark, source: move_stats.Source = "games"
    ) -> dict[str, Any]:
        """One classic move's seven numbers."""
        return self.run_now(stats_format.one_move, source, board_id, move, whose_turn)

    def _serve(self) -> None:
        with Session(self.engine, *([] if self.sqlite_file else [_WAIT_BRIEFLY])) as session:
            while job := self._jobs.get():
                future, work = job
                if future and future.done():
                    continue  # its caller has been told to try again
                result, error = None, None
                try:
                    result = session.transact(work)
                except Exception as raised:
                    error = raised
                if future and not future.get_loop().is_closed():
                    future.get_loop().call_soon_threadsafe(_settle, future, result, error)


def _checkpoint(db: Connection) -> None:
    db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").all()


def _give_up(future: "asyncio.Future[Any]") -> None:
    _settle(future, None, StoreUnavailable(f"no answer in {WAIT_SECONDS:g} s"))


def _settle(future: "asyncio.Future[Any]", result: object, error: Exception | None) -> None:
    if future.done():
        return
    if error is None:
        future.set_result(result)
    else:
        future.set_exception(error)
