"""Where transactions run. Each is short: work on many rows is done in batches."""

import asyncio
import logging
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from sqlalchemy import Connection

from core.rules.board import Mark
from core.store import move_stats, schema, sqlite_files, stats_format
from core.store.engine import CONNECTIONS, connect, sqlite_file
from core.store.errors import StoreUnavailable
from core.store.inline import Inline
from core.store.prepared import finish_writes
from core.store.transactions import Locked, transact

log = logging.getLogger("ttt.store")

P = ParamSpec("P")
T = TypeVar("T")

WAIT_SECONDS = 2.0
"""How long a caller waits for a transaction. The platforms allow three for the whole answer."""


class _InTime(Generic[T]):
    """Work that is rolled back if its caller has been told to try again."""

    def __init__(self, work: Callable[[Connection], T]) -> None:
        self._work = work
        self._deadline = time.monotonic() + WAIT_SECONDS
        self._connection: Any = None

    def __call__(self, db: Connection) -> T:
        self._connection = db.connection.driver_connection
        self._check_time()
        result = self._work(db)
        finish_writes(db)
        self._check_time()
        return result

    def hang_up_unless_it_ends(self, running: Future[T]) -> None:
        """A proxy that has stalled looks alive, and would keep the thread and the locks for ever."""
        timer = threading.Timer(WAIT_SECONDS, lambda: self._connection and self._connection.hang_up())
        timer.daemon = True
        timer.start()
        running.add_done_callback(lambda _: timer.cancel())

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise StoreUnavailable("rolled back, since its caller has been told to try again")


class Store:
    """A database whose tables are up to date."""

    def __init__(self, url: str, *, is_scratch_copy: bool = False) -> None:
        """A scratch copy has just been made from a file that was checked. It needs no check and no backup."""
        self.engine = connect(url)
        self.sqlite_file = sqlite_file(url)
        self._known_intact = is_scratch_copy
        schema.migrate(self.engine, before_upgrade=(lambda: None) if is_scratch_copy else self._back_up)
        # SQLite has one writer at a time, so more threads would only wait for each other.
        self._threads = ThreadPoolExecutor(1 if self.sqlite_file else CONNECTIONS, "store")
        self._inline = Inline(self.engine, self._threads) if self.sqlite_file else None
        self._batch_turn = asyncio.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)
        if self._inline:
            self._inline.close()
        self.engine.dispose()

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `work` as one transaction, or raises `StoreUnavailable` within `WAIT_SECONDS`."""
        if self._inline:
            with suppress(Locked):
                return self._inline.run(lambda db: work(db, *args, **kwargs))
        attempt = _InTime(lambda db: work(db, *args, **kwargs))
        running = self._threads.submit(self.run_now, attempt)
        try:
            async with asyncio.timeout(WAIT_SECONDS):
                return await asyncio.wrap_future(running)
        except TimeoutError:
            raise StoreUnavailable(f"no answer in {WAIT_SECONDS:g} s") from None
        finally:
            if running.running() and not self.sqlite_file:
                attempt.hang_up_unless_it_ends(running)

    def run_now(self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The same on the caller's thread and with no time limit, for the command line."""
        return transact(self.engine, self.engine.begin, lambda db: work(db, *args, **kwargs))

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[None]:
        """One step of some long work. All such steps together take a quarter of the time at most."""
        async with self._batch_turn:
            began = time.perf_counter()
            yield
            await asyncio.sleep(min(3 * (time.perf_counter() - began), 0.1))

    async def in_batches(self, work: Callable[[Connection], bool]) -> None:
        """Runs `work` as a batch for as long as it says that there may be more."""
        more = True
        while more:
            async with self.batch():
                more = await self.run(work)

    def check_intact(self) -> None:
        """Reads a whole SQLite file, unless opening it has done that already."""
        if self.sqlite_file and not self._known_intact:
            sqlite_files.check_intact(self.sqlite_file)

    def purge_soon(self) -> None:
        """Sees that what has been erased leaves SQLite's write-ahead log too."""
        if self._inline:
            self._inline.empty_log_soon()

    def get_stats_for_board_move(
        self, board_id: int, move: int, whose_turn: Mark, source: move_stats.Source = "games"
    ) -> dict[str, Any]:
        """One classic move's seven numbers."""
        return self.run_now(stats_format.one_move, source, board_id, move, whose_turn)

    def _back_up(self) -> None:
        if self.sqlite_file:
            sqlite_files.backup(self.sqlite_file, sqlite_files.dated(self.sqlite_file, "before-upgrade"))
            self._known_intact = True  # a backup checks its source


async def run_with_retries(attempt: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Outlasts an outage, for work that nobody could ask for again. It must bear being done twice."""
    deadline = time.monotonic() + seconds
    while time.monotonic() + WAIT_SECONDS < deadline:
        try:
            return await attempt()
        except StoreUnavailable as error:
            log.debug("the database is unavailable (%s); trying again", error)
        await asyncio.sleep(0.5)
    return await attempt()
