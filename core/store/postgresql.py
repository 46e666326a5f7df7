"""A connection to PostgreSQL that makes few round trips, since a hosted database is milliseconds away.

- A transaction begins with its first write or lock, as on SQLite. Each statement sees what has been committed
  by then, inside a transaction or not, so work that only reads needs neither a BEGIN nor a COMMIT.
- The BEGIN, and every write whose result nobody needs, is held back and travels with the next statement.

Even a single write is committed by a round trip of its own, so that one which came too late can be undone.
A pooler such as PgBouncer may give each transaction another session, so nothing is kept in one.
"""

import socket
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, Self

import psycopg
from psycopg.pq import TransactionStatus

# Without the timeout a few clicks on one locked game would take up every thread. A read before the BEGIN
# has none, but waits only for a lock on a whole table, and then the store hangs up on it.
_BEGIN = ("BEGIN", "SET LOCAL lock_timeout = 1500")


class FrugalConnection(psycopg.Connection[Any]):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.held: list[tuple[str, Sequence[Mapping[str, Any]]]] = []

    @classmethod
    def open(cls, *args: Any, **kwargs: Any) -> Self:
        # A database in SQL_ASCII stores UTF-8 as it is, but would otherwise hand it back as bytes.
        kwargs["client_encoding"] = "utf8"
        return cls.connect(
            *args, autocommit=True, prepare_threshold=None, cursor_factory=_CarryingCursor, **kwargs
        )

    def hold(self, sql: str, rows: Sequence[Mapping[str, Any]]) -> None:
        self.begin_unless_begun()
        self.held.append((sql, rows))

    def begin_unless_begun(self) -> None:
        if not self.held and self.pgconn.transaction_status == TransactionStatus.IDLE:
            self.held += [(sql, [{}]) for sql in _BEGIN]

    def send_held(self) -> None:
        """Within a pipeline this does not wait for their answers."""
        held, self.held = self.held, []
        for sql, rows in held:
            psycopg.Cursor(self).executemany(sql, rows)

    def flush(self) -> None:
        if self.held:
            with self.pipeline():
                self.send_held()

    def hang_up(self) -> None:
        """For another thread than the one that waits on it, which then finds it dead."""
        with (
            suppress(OSError, psycopg.Error),
            socket.fromfd(self.fileno(), socket.AF_INET, socket.SOCK_STREAM) as line,
        ):
            line.shutdown(socket.SHUT_RDWR)

    def commit(self) -> None:
        self.flush()
        super().commit()

    def rollback(self) -> None:
        self.held.clear()
        super().rollback()


class _CarryingCursor(psycopg.Cursor[Any]):
    connection: FrugalConnection

    def execute(self, query: Any, params: Any = None, **options: Any) -> Self:
        if not _only_reads(query):
            self.connection.begin_unless_begun()
        if not self.connection.held:
            return super().execute(query, params, **options)
        with self.connection.pipeline():
            self.connection.send_held()
            return super().execute(query, params, **options)

    def executemany(self, query: Any, params_seq: Any, **options: Any) -> None:
        self.connection.begin_unless_begun()
        with self.connection.pipeline():
            self.connection.send_held()
            super().executemany(query, params_seq, **options)


def _only_reads(query: object) -> bool:
    """One that locks rows has FOR UPDATE or FOR SHARE. An advisory lock must follow a write or a SET."""
    return isinstance(query, str) and query.lstrip("(").startswith("SELECT") and " FOR " not in query
