"""What the database holds, read with plain SQL rather than by the code under test."""

from typing import NamedTuple

from sqlalchemy import text

from core.store.engine import connect


class Tables(NamedTuple):
    games: list
    move_stats: list
    records: list
    ratings: list


def tables_of(db):
    return Tables(*(db.execute(text(f"SELECT * FROM {name}")).all() for name in Tables._fields))


def read(url):
    with connect(url, create=False).connect() as db:
        return tables_of(db)
