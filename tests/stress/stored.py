"""What the database holds, read with plain SQL rather than by the code under test."""

import json
from contextlib import contextmanager
from types import SimpleNamespace
from typing import NamedTuple

from sqlalchemy import text

from core.store.engine import connect
from core.store.tables import metadata


class Tables(NamedTuple):
    games: list
    """Those that count: against the bot, or between people."""
    puzzles: list
    watched: list
    move_stats: list
    records: list
    ratings: list
    entrants: list
    season_scores: list
    dailies: list
    whole: dict
    """Every row of every table."""


def tables_of(db):
    whole = {name: db.execute(text(f"SELECT * FROM {name}")).all() for name in metadata.tables}
    games = [_game(row) for row in whole["games"]]
    by_kind = ([game for game in games if game.kind == kind] for kind in ("game", "puzzle", "exhibition"))
    return Tables(*by_kind, *(whole[name] for name in Tables._fields[3:-1]), whole)


def read(url):
    with _connected(url) as db:
        return tables_of(db)


def games(url, where):
    with _connected(url) as db:
        return [_game(row) for row in db.execute(text(f"SELECT * FROM games WHERE {where}"))]


@contextmanager
def _connected(url):
    with (engine := connect(url)).connect() as db:
        yield db
    engine.dispose()


def _game(row):
    parsed = {"moves": json.loads(row.moves), "details": json.loads(row.details or "{}")}
    return SimpleNamespace(**row._asdict() | parsed)
