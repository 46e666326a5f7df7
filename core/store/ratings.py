"""Each person's rating, for each place and variant."""

from sqlalchemy import Connection, bindparam, func, select

from core.game.parts import Rating
from core.game.place import Place
from core.store.prepared import Prepared
from core.store.tables import ratings
from core.store.upsert import replacing, upsert

_RATING = (ratings.c.mu, ratings.c.sigma, ratings.c.games)
_LOCK = Prepared(upsert(ratings, lambda _: {"games": ratings.c.games}).returning(*_RATING))
_SAVE = Prepared(replacing(ratings, "mu", "sigma", "games", "points"))
_HERE = (ratings.c.place == bindparam("place"), ratings.c.variant == bindparam("variant"))
_LOAD = select(ratings.c.variant, *_RATING).where(ratings.c.person == bindparam("person"), _HERE[0])
_BEST = (
    select(ratings.c.person, *_RATING)
    .where(*_HERE, ratings.c.points.is_not(None))
    .order_by(ratings.c.points.desc(), ratings.c.person.desc())
    .limit(bindparam("most"))
)
_AHEAD = select(func.count()).select_from(
    select(ratings.c.points)
    .where(*_HERE, ratings.c.points > bindparam("points"))
    .limit(bindparam("most"))
    .subquery()
)


def lock(db: Connection, place: Place, variant: str, person: str, first: Rating) -> Rating:
    """The person's rating, or else `first`. Nobody else can change it until the transaction ends."""
    row = {"person": person, "place": str(place), "variant": variant, "points": None, **first._asdict()}
    return Rating(*_LOCK.one(db, row))


def save(db: Connection, place: Place, variant: str, person: str, rating: Rating, *, listed: bool) -> None:
    row = {"person": person, "place": str(place), "variant": variant, **rating._asdict()}
    _SAVE.write(db, row | {"points": rating.points if listed else None})


def load(db: Connection, place: Place, person: str) -> dict[str, Rating]:
    """By variant."""
    rows = db.execute(_LOAD, {"person": person, "place": str(place)})
    return {variant: Rating(*rest) for variant, *rest in rows}


def best(db: Connection, place: Place, variant: str, most: int) -> list[tuple[str, Rating]]:
    rows = db.execute(_BEST, {"place": str(place), "variant": variant, "most": most})
    return [(person, Rating(*rest)) for person, *rest in rows]


def ahead_of(db: Connection, place: Place, variant: str, points: int, most: int) -> int:
    """How many listed people have more points, counted up to `most`."""
    values = {"place": str(place), "variant": variant, "points": points, "most": most}
    return db.execute(_AHEAD, values).scalar_one()
