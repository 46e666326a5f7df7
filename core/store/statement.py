"""Statements that go straight to the driver. They are those of every move, where SQLAlchemy's own work
for each call would cost several times the query.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection
from sqlalchemy.engine.interfaces import DBAPICursor

Values = Mapping[str, Any]


class Statement:
    """SQL that both databases take, with `:name` for each value."""

    def __init__(self, sql: str) -> None:
        self._sql = {"sqlite": sql, "postgresql": re.sub(r":(\w+)", r"%(\1)s", sql)}

    def row(self, db: Connection, values: Values) -> Sequence[Any] | None:
        rows = self._run(db, values).fetchall()
        return rows[0] if rows else None

    def one(self, db: Connection, values: Values) -> Sequence[Any]:
        row = self.row(db, values)
        assert row is not None
        return row

    def rows_changed(self, db: Connection, values: Values) -> int:
        return self._run(db, values).rowcount

    def for_each(self, db: Connection, rows: Sequence[Values]) -> None:
        db.connection.cursor().executemany(self._sql[db.dialect.name], rows)

    def _run(self, db: Connection, values: Values) -> DBAPICursor:
        cursor = db.connection.cursor()
        cursor.execute(self._sql[db.dialect.name], values)
        return cursor
