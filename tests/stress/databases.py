"""The two databases: how many processes share each, and how it goes out of service."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager

from tests.postgres import Postgres


class SqliteFile:
    replicas = 1

    def __init__(self, file):
        self._file, self.url = file, f"sqlite:///{file}"

    @asynccontextmanager
    async def outage(self):
        """Another program holds the write lock."""
        with closing(sqlite3.connect(self._file, timeout=30, check_same_thread=False)) as intruder:
            await asyncio.to_thread(intruder.execute, "BEGIN IMMEDIATE")
            yield


class PostgresServer:
    replicas = 2

    def __init__(self, server):
        self._server, self.url = server, server.new_database()

    @asynccontextmanager
    async def outage(self):
        """The server crashes, and recovers from its write-ahead log."""
        await asyncio.to_thread(self._server.stop)
        try:
            yield
        finally:
            await asyncio.to_thread(self._server.start)


@contextmanager
def _sqlite(folder):
    yield SqliteFile(folder / "ttt.db")


@contextmanager
def _postgresql(folder):
    with Postgres() as server:
        yield PostgresServer(server)


DATABASES = {"sqlite": _sqlite, "postgresql": _postgresql}
