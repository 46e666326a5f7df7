"""The two databases: how many processes share each, and how it goes out of service."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

from tests.disk import Disk
from tests.postgres import Postgres


class SqliteFile:
    replicas = 1

    def __init__(self, disk):
        self.disk, self._file = disk, disk.folder / "ttt.db"
        self.url = f"sqlite:///{self._file}"

    @asynccontextmanager
    async def outage(self):
        """Another program holds the write lock."""
        with closing(sqlite3.connect(self._file, timeout=30, check_same_thread=False)) as intruder:
            await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
            yield

    async def after_full_disk(self):
        """Nobody has to do anything."""


class PostgresServer:
    replicas = 2

    def __init__(self, disk, server):
        self.disk, self._server, self.url = disk, server, server.new_database()

    @asynccontextmanager
    async def outage(self):
        """The server crashes, and recovers from its write-ahead log."""
        await asyncio.to_thread(self._server.stop)
        try:
            yield
        finally:
            await asyncio.to_thread(self._server.start)

    async def after_full_disk(self):
        """A server that could not extend its write-ahead log has shut itself down."""
        await asyncio.sleep(1)
        if not self._server.running:
            await asyncio.to_thread(self._server.start)


@contextmanager
def _sqlite():
    with Disk(512) as disk:
        yield SqliteFile(disk)


@contextmanager
def _postgresql():
    with Disk(1536) as disk, Postgres(disk.folder) as server:
        yield PostgresServer(disk, server)


DATABASES = {"sqlite": _sqlite, "postgresql": _postgresql}
