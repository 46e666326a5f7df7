"""Connections and transactions."""

import asyncio
import threading
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection, exc

from core.rules.board import Mark
from core.store import move_stats, schema, stats_format
from core.store.engine import connect, describe
from core.store.errors import Conflict, StoreUnavailable

P = ParamSpec("P")
T = TypeVar("T")

WAIT_SECONDS = 2.0
"""How long a caller waits for a transaction. The platforms allow three for the whole answer."""

_ATTEMPTS = 8
_DEADLOCK = "40P01"

_Job = tuple["asyncio.Future[Any]", Callable[[Connection], Any]]


class Store:
    """A database whose tables are up to date. Transactions run on threads of its own."""

    def __init__(self, url: str, *, create: bool = True) -> None:
        self.engine = connect(url, create=create)
        schema.migrate(self.engine)
        self.sqlite_file = Path(self.engine.url.database or "") if self.engine.name == "sqlite" else None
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
        self.engine.dispose()

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `work` as one transaction, or raises `StoreUnavailable` within `WAIT_SECONDS`."""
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
        with _Session(self) as session:
            return session.transact(lambda db: work(db, *args, **kwargs))

    def get_stats_for_board_move(
        self, board_id: int, move: int, whose_turn: Mark, source: move_stats.Source = "games"
    ) -> dict[str, Any]:
        """One classic move's seven numbers."""
        return self.run_now(stats_format.one_move, source, board_id, move, whose_turn)

    def _serve(self) -> None:
        with _Session(self) as session:
            while job := self._jobs.get():
                future, work = job
                if future.done():
                    continue  # its caller has been told to try again
                result, error = None, None
                try:
                    result = session.transact(work)
                except Exception as raised:
                    error = raised
                if not future.get_loop().is_closed():
                    future.get_loop().call_soon_threadsafe(_settle, future, result, error)


class _Session:
    """One thread's connection, which is made anew after any failure of the database."""

    def __init__(self, store: Store) -> None:
        self._engine = store.engine
        self._db: Connection | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._db:
            self._db.close()

    def transact(self, work: Callable[[Connection], T]) -> T:
        for _ in range(_ATTEMPTS):
            committing = False
            try:
                self._db = self._db or self._engine.connect()
                with self._db.begin():
                    result = work(self._db)
                    committing = True
                return result
            except Conflict:
                continue
            except (exc.OperationalError, exc.InterfaceError, exc.InternalError) as error:
                if self._db:
                    self._db.invalidate()
                    self._db = None
                # A connection that died while idle is no outage. But a commit that broke may have
                # gone through, so that is never done again.
                stale = error.connection_invalidated and not committing
                if not stale and getattr(error.orig, "sqlstate", None) != _DEADLOCK:
                    raise StoreUnavailable(describe(error)) from None
        raise StoreUnavailable("too many transactions got in each other's way")


def _give_up(future: "asyncio.Future[Any]") -> None:
    _settle(future, None, StoreUnavailable(f"no answer in {WAIT_SECONDS:g} s"))


def _settle(future: "asyncio.Future[Any]", result: object, error: Exception | None) -> None:
    if future.done():
        return
    if error is None:
        future.set_result(result)
    else:
        future.set_exception(error)
