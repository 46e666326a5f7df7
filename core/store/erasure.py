"""What is erased, and when. The move statistics stay: they name nobody."""

from sqlalchemy import ColumnElement, Connection, select

from core.game.state import FORGOTTEN
from core.store.quotas import DAY
from core.store.tables import credentials, games, memberships, places, quotas, ratings, records

KEPT_SECONDS = 30 * DAY
_BATCH = 500


def direct_place(platform: str, person: str) -> str:
    """The place of a person's DMs with the bot."""
    return f"{platform}:dm:{person}"


def forget(db: Connection, platform: str, person: str) -> None:
    """Erases a person on one platform. End their open games first."""
    direct, prefix = direct_place(platform, person), f"{platform}:"
    db.execute(games.update().where(games.c.place == direct).values(place=direct_place(platform, FORGOTTEN)))
    for table in (ratings, records, places):
        db.execute(table.delete().where(table.c.place == direct))
    for side in "xo":
        theirs = (games.c[f"{side}_person"] == person, games.c.place.startswith(prefix))
        # A game begun since then would be left with a seat that nobody can play.
        db.execute(games.delete().where(*theirs, games.c.ending.is_(None)))
        unlinked = {f"{side}_person": FORGOTTEN, f"{side}_rating": None, "revision": games.c.revision + 1}
        db.execute(games.update().where(*theirs).values(unlinked))
    for table in (ratings, records):
        db.execute(table.delete().where(table.c.person == person, table.c.place.startswith(prefix)))


def sweep(db: Connection, now: float) -> bool:
    """Erases a little of what has run out, so as not to hold up any game. True if there may be more."""
    long_ago = now - KEPT_SECONDS
    db.execute(quotas.delete().where(quotas.c.expires_at <= now))
    if _drop_games(db, games.c.ending.is_(None), games.c.created_at < long_ago, games.c.moved_at < long_ago):
        return True
    place = db.scalar(select(memberships.c.place).where(memberships.c.removed_at < long_ago).limit(1))
    if place is None:
        return False
    if not _drop_games(db, games.c.place == place):
        for table in (ratings, records, places, credentials, memberships):
            db.execute(table.delete().where(table.c.place == place))
    return True


def _drop_games(db: Connection, *where: ColumnElement[bool]) -> bool:
    batch = select(games.c.id).where(*where).limit(_BATCH)
    return db.execute(games.delete().where(games.c.id.in_(batch), *where)).rowcount > 0
