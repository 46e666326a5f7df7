"""Who is barred in a place, and what its managers have done."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from core.game.place import Place
from core.store.prepared import Prepared
from core.store.tables import bars, dailies, digest, moderation_log, season_scores
from core.store.upsert import unless_there

Measure = Literal["bar", "lift", "void", "end-season"]


class LogEntry(NamedTuple):
    at: float
    action: Measure
    manager: str
    person: str | None


_BARRED = select(bars.c.digest).where(bars.c.place == bindparam("place"), bars.c.digest.in_(bindparam("any")))
_LAST_VOID = Prepared(
    select(func.max(moderation_log.c.at)).where(
        moderation_log.c.place == bindparam("place"),
        moderation_log.c.at >= bindparam("since"),
        moderation_log.c.action == "void",
        moderation_log.c.person == bindparam("person"),
    )
)


def any_barred(db: Connection, place: Place, people: Iterable[str]) -> bool:
    digests = [_row(place, person)["digest"] for person in people]
    return db.scalar(_BARRED, {"place": str(place), "any": digests}) is not None


def set_barred(db: Connection, place: Place, person: str, barred: bool) -> None:
    """Also takes them off the tables of the daily puzzle and the seasons, or puts them back."""
    row = _row(place, person)
    if barred:
        db.execute(unless_there(bars), row)
    else:
        db.execute(bars.delete().where(bars.c.place == row["place"], bars.c.digest == row["digest"]))
    for table in (dailies, season_scores):
        db.execute(
            table.update()
            .where(table.c.person == person, table.c.place == str(place))
            .values(listed=not barred)
        )


def log(db: Connection, place: Place, entry: LogEntry) -> None:
    db.execute(unless_there(moderation_log), {"place": str(place), **entry._asdict()})


def last_void(db: Connection, place: Place, person: str, since: float) -> float | None:
    at: float | None = _LAST_VOID.one(db, {"place": str(place), "since": since, "person": person})[0]
    return at


def latest(db: Connection, place: Place, most: int) -> list[LogEntry]:
    c = moderation_log.c
    query = select(*(c[name] for name in LogEntry._fields)).where(c.place == str(place))
    return [LogEntry(*row) for row in db.execute(query.order_by(c.at.desc()).limit(most))]


def _row(place: Place, person: str) -> dict[str, str]:
    return {"place": str(place), "digest": digest(("bar", str(place), person))}
