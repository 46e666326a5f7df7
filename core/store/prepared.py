"""Runs the statements of every move straight on the driver.

They are written like any other, but SQLAlchemy's own work for each call costs several times the query.
Their values and rows are the driver's: no type is converted.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.engine.interfaces import DBAPICursor

Values = Mapping[str, Any]


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, tuple[str, dict[str, Any]]] = {}

    def first(self, db: Connection, values: Values) -> Sequence[Any] | None:
        rows = self._run(db, values).fetchall()
        return rows[0] if rows else None

    def one(self, db: Connection, values: Values) -> Sequence[Any]:
        row = self.first(db, values)
        assert row is not None
        return row

    def rows_changed(self, db: Connection, values: Values) -> int:
        return self._run(db, values).rowcount

    def write(self, db: Connection, *rows: Values) -> None:
        """Once for each row. On PostgreSQL it travels with the next statement, so it may fail only then."""
        sql, constants = self._compile(db)
        send = db.connection.cursor().executemany if db.dialect.name == "sqlite" else db.connection.hold
        send(sql, [{**constants, **row} for row in rows])

    def _run(self, db: Connection, values: Values) -> DBAPICursor:
        sql, constants = self._compile(db)
        cursor = db.connection.cursor()
        cursor.execute(sql, {**constants, **values})
        return cursor

    def _compile(self, db: Connection) -> tuple[str, dict[str, Any]]:
        if db.dialect.name not in self._compiled:
            compiled = self._statement.compile(dialect=db.dialect)
            constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
            self._compiled[db.dialect.name] = str(compiled), constants
        return self._compiled[db.dialect.name]


def finish_writes(db: Connection) -> None:
    """Afterwards the commit has no lock left to wait for."""
    if db.dialect.name != "sqlite":
        db.connection.flush()
