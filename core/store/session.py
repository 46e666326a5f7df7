"""One thread's connection, and the transactions on it."""

import sqlite3
from collections.abc import Callable
from typing import Self, TypeVar

from sqlalchemy import Connection, Engine, exc

from core.store.engine import describe
from core.store.errors import Conflict, StoreUnavailable

T = TypeVar("T")

_ATTEMPTS = 8
_DEADLOCK = "40P01"


class Locked(StoreUnavailable):
    """Another connection is writing to the SQLite file."""


class Session:
    """Connects when it is first used, and anew after any failure of the database."""

    def __init__(self, engine: Engine, *set_up: str) -> None:
        self._engine, self._set_up = engine, set_up
        self._db: Connection | None = None
        driver = engine.dialect.loaded_dbapi
        self._failures = (driver.OperationalError, driver.InterfaceError, driver.InternalError)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._db:
            self._db.close()

    def transact(self, work: Callable[[Connection], T]) -> T:
        for _ in range(_ATTEMPTS):
            committing = False
            try:
                db = self._db or self._connect()
                with db.begin():
                    result = work(db)
                    committing = True
                return result
            except Conflict:
                continue
            except Exception as error:
                cause = (error.orig if isinstance(error, exc.DBAPIError) else None) or error
                damaged = type(cause) is sqlite3.DatabaseError
                if not (damaged or isinstance(cause, self._failures)):
                    raise
                self._recover(cause, committing)
        raise StoreUnavailable("too many transactions got in each other's way")

    def _recover(self, failure: BaseException, committing: bool) -> None:
        """Returns if the transaction should run again."""
        if getattr(failure, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            raise Locked(describe(failure)) from None
        db, self._db = self._db, None
        # A connection that died while idle is no outage. But a commit that broke may have gone through,
        # so that is never done again.
        died = db is not None and db.invalidated and not committing
        if db:
            db.invalidate()
        if not died and getattr(failure, "sqlstate", None) != _DEADLOCK:
            raise StoreUnavailable(describe(failure)) from None

    def _connect(self) -> Connection:
        db = self._engine.connect()
        for statement in self._set_up:
            db.exec_driver_sql(statement)
        db.commit()
        self._db = db
        return db
