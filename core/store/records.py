"""Each person's wins, losses and draws in one place."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, select

from core.game.place import Place
from core.store.prepared import Prepared
from core.store.tables import records
from core.store.upsert import upsert

PEOPLE = "people"
PUZZLES = "puzzles"
ANY_VARIANT = ""
"""The variant of the record of puzzles."""
WITH_STAND_IN = "+solver"
"""Follows a model's name, for the games in which the solver made any of its moves."""


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    """Wins in a row."""
    best_streak: int = 0
    moves: int = 0
    best_moves: int = 0


_SAMPLE = 1000
_SUMS = ("wins", "losses", "draws", "moves", "best_moves")
_ADD = Prepared(
    upsert(
        records,
        lambda new: {
            **{name: records.c[name] + new[name] for name in _SUMS},
            "streak": (records.c.streak + 1) * new.wins,
            "best_streak": records.c.best_streak
            + case((records.c.streak == records.c.best_streak, new.wins), else_=0),
        },
    )
)
_LOAD = select(records.c.variant, records.c.versus, *(records.c[name] for name in Record._fields)).where(
    records.c.person == bindparam("person"), records.c.place == bindparam("place")
)


def add(db: Connection, place: Place, variant: str, versus: str, one_game: dict[str, Record]) -> None:
    """Adds one game to the record of each person in it."""
    rows = [
        {"person": person, "place": str(place), "variant": variant, "versus": versus, **record._asdict()}
        | {"streak": record.wins, "best_streak": record.wins}
        for person, record in sorted(one_game.items())
    ]
    _ADD.write(db, *rows)


def load(db: Connection, place: Place, person: str) -> dict[str, dict[str, Record]]:
    """By variant, and then by what was played against: an opponent's name, `PEOPLE` or `PUZZLES`."""
    found: dict[str, dict[str, Record]] = {}
    for variant, versus, *rest in db.execute(_LOAD, {"person": person, "place": str(place)}):
        found.setdefault(variant, {})[versus] = Record(*rest)
    return found


def have_all_played(db: Connection, place: Place, variant: str, people: Collection[str]) -> bool:
    c = records.c
    query = select(c.person).where(c.person.in_(people), c.place == str(place), c.variant == variant)
    return set(db.scalars(query)) == set(people)


def games_by_variant(db: Connection, place: Place) -> Counter[str]:
    """In a sample of the place's records, so that the cost does not grow with the place."""
    c = records.c
    sample = select(c.variant, c.wins + c.losses + c.draws).where(c.place == str(place)).limit(_SAMPLE)
    games: Counter[str] = Counter()
    for variant, count in db.execute(sample):
        games[variant] += count
    return games


def against(db: Connection, place: Place, variant: str, versus: str, people: list[str]) -> dict[str, Record]:
    """By person."""
    c = records.c
    query = select(c.person, *(c[name] for name in Record._fields))
    here = (c.place == str(place), c.variant == variant, c.versus == versus)
    rows = db.execute(query.where(c.person.in_(people), *here))
    return {person: Record(*rest) for person, *rest in rows}
