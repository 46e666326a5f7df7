"""The settings of a server or workspace, and whether the bot is still in it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from sqlalchemy import Connection, bindparam, select, text

from core.store.tables import memberships, places


@dataclass(frozen=True, slots=True)
class PlaceSettings:
    channels: tuple[str, ...] = ()
    """Where games may be started; everywhere if empty."""
    opponent: str | None = None
    model: bool = True
    time_limit: int = 10
    """Minutes."""
    cooldown: int = 0
    """Seconds."""
    language: str | None = None


_DEFAULTS = PlaceSettings()
_NAMES = [field.name for field in fields(PlaceSettings)]
_LOAD = select(*(places.c[name] for name in _NAMES)).where(places.c.place == bindparam("place"))
_LOCK = text(
    "INSERT INTO places (place) VALUES (:place) ON CONFLICT (place) DO UPDATE SET place = excluded.place"
)
_JOINED = text("""
    INSERT INTO memberships (place) VALUES (:place) ON CONFLICT (place) DO UPDATE SET removed_at = NULL
""")
_LEFT = text("""
    INSERT INTO memberships (place, removed_at) VALUES (:place, :now)
    ON CONFLICT (place) DO UPDATE SET removed_at = COALESCE(memberships.removed_at, excluded.removed_at)
""")


def load(db: Connection, place: str) -> PlaceSettings:
    row = db.execute(_LOAD, {"place": place}).first()
    if row is None:
        return _DEFAULTS
    given: dict[str, Any] = {
        name: value for name, value in zip(_NAMES, row, strict=True) if value is not None
    }
    given["channels"] = tuple(row.channels.split())
    return PlaceSettings(**given)


def load_for_change(db: Connection, place: str) -> PlaceSettings:
    db.execute(_LOCK, {"place": place})
    return load(db, place)


def change(db: Connection, place: str, changes: dict[str, Any]) -> PlaceSettings:
    """Call `load_for_change` first, in the same transaction."""
    if "channels" in changes:
        changes = changes | {"channels": " ".join(changes["channels"])}
    db.execute(places.update().where(places.c.place == place).values(changes))
    return load(db, place)


def joined(db: Connection, those: Iterable[str]) -> None:
    if rows := [{"place": place} for place in sorted(those)]:
        db.execute(_JOINED, rows)


def left(db: Connection, those: Iterable[str], now: float) -> None:
    if rows := [{"place": place, "now": now} for place in sorted(those)]:
        db.execute(_LEFT, rows)


def present(db: Connection, platform: str) -> set[str]:
    """The places of one platform that the bot is known to be in."""
    here = memberships.c.place.startswith(f"{platform}:")
    return set(db.scalars(select(memberships.c.place).where(here, memberships.c.removed_at.is_(None))))
