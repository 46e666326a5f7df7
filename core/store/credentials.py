"""Each workspace's tokens, as text that the caller has encrypted."""

from sqlalchemy import Connection, select, text

from core.store import places
from core.store.tables import credentials

_SAVE = text("""
    INSERT INTO credentials (place, sealed) VALUES (:place, :sealed)
    ON CONFLICT (place) DO UPDATE SET sealed = excluded.sealed
""")


def save(db: Connection, place: str, sealed: str) -> None:
    db.execute(_SAVE, {"place": place, "sealed": sealed})
    places.joined(db, [place])


def load(db: Connection, place: str) -> str | None:
    sealed: str | None = db.scalar(select(credentials.c.sealed).where(credentials.c.place == place))
    return sealed


def any_one(db: Connection) -> str | None:
    sealed: str | None = db.scalar(select(credentials.c.sealed).limit(1))
    return sealed


def remove(db: Connection, place: str, now: float) -> None:
    """The tokens go at once; the place's other data follows when its time is up."""
    db.execute(credentials.delete().where(credentials.c.place == place))
    places.left(db, [place], now)
