"""Each person's points in a place's seasons. A season is known by the time at which it began."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from core.game.place import Place
from core.store.prepared import Prepared
from core.store.tables import season_scores
from core.store.upsert import adding


class SeasonScore(NamedTuple):
    points: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0


_C = season_scores.c
_SCORE = [_C[name] for name in SeasonScore._fields]
_ADD = Prepared(adding(season_scores, *SeasonScore._fields))


def add(db: Connection, place: Place, season: int, scores: dict[str, SeasonScore]) -> None:
    here = {"place": str(place), "season": season, "listed": True, "rank": None}
    _ADD.write(
        db, *[{"person": person, **here, **score._asdict()} for person, score in sorted(scores.items())]
    )


def best(db: Connection, place: Place, season: int, most: int) -> list[tuple[str, SeasonScore]]:
    query = select(_C.person, *_SCORE).where(*_of(place, season), _C.listed, _C.points > 0)
    rows = db.execute(query.order_by(_C.points.desc(), _C.person.desc()).limit(most))
    return [(person, SeasonScore(*rest)) for person, *rest in rows]


def award(db: Connection, place: Place, season: int, ranks: int) -> None:
    """Fixes who has the first `ranks` ranks, unless that has been done. Equal points share a rank."""
    if db.execute(select(_C.rank).where(*_of(place, season), _C.rank.is_not(None)).limit(1)).first():
        return
    points = [score.points for _, score in best(db, place, season, ranks)]
    for each in set(points):
        those = season_scores.update().where(*_of(place, season), _C.listed, _C.points == each)
        db.execute(those.values(rank=points.index(each) + 1))


def winners(db: Connection, place: Place, season: int) -> list[tuple[int, str, SeasonScore]]:
    """Each with their rank. Whoever has been barred or erased since leaves theirs empty."""
    query = select(_C.rank, _C.person, *_SCORE).where(*_of(place, season), _C.listed, _C.rank.is_not(None))
    return [
        (rank, person, SeasonScore(*rest))
        for rank, person, *rest in db.execute(query.order_by(_C.rank, _C.person))
    ]


def load(db: Connection, place: Place, season: int, person: str) -> SeasonScore | None:
    row = db.execute(select(*_SCORE).where(_C.person == person, *_of(place, season), _C.listed)).first()
    return SeasonScore(*row) if row else None


def ahead_of(db: Connection, place: Place, season: int, points: int, most: int) -> int:
    ahead = select(_C.points).where(*_of(place, season), _C.listed, _C.points > points).limit(most)
    return db.execute(select(func.count()).select_from(ahead.subquery())).scalar_one()


def before(db: Connection, place: Place, season: int) -> int | None:
    earlier: int | None = db.scalar(
        select(func.max(_C.season)).where(_C.place == str(place), _C.season < season)
    )
    return earlier


def void(db: Connection, place: Place, season: int, person: str) -> None:
    db.execute(season_scores.delete().where(_C.person == person, *_of(place, season)))


def _of(place: Place, season: int) -> tuple[ColumnElement[bool], ...]:
    return _C.place == str(place), _C.season == season
