"""Ratings for each place and variant, by the Plackett-Luce model of openskill."""

from typing import NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, bindparam, func, select

from core.game.state import Game, Rating, RatingChange
from core.rules.board import MARKS
from core.store import quotas
from core.store.statement import Statement
from core.store.tables import ratings

RATED_GAMES_A_DAY = 3
"""Between the same two people in one place, so that they cannot farm each other."""

GAMES_TO_BE_LISTED = 3

_MODEL = PlackettLuce()

# Doing nothing to a row that exists still locks it, so that a person's ratings form one chain.
_LOCK = Statement(f"""
    INSERT INTO ratings (person, place, variant, mu, sigma, games)
    VALUES (:person, :place, :variant, {_MODEL.mu!r}, {_MODEL.sigma!r}, 0)
    ON CONFLICT (person, place, variant) DO UPDATE SET games = ratings.games
    RETURNING mu, sigma, games
""")
_SAVE = Statement("""
    UPDATE ratings SET mu = :mu, sigma = :sigma, games = :games, points = :points
    WHERE person = :person AND place = :place AND variant = :variant
""")
_HERE = (ratings.c.place == bindparam("place"), ratings.c.variant == bindparam("variant"))
_RATING = (ratings.c.mu, ratings.c.sigma, ratings.c.games)
_LOAD = select(ratings.c.variant, *_RATING).where(ratings.c.person == bindparam("person"), _HERE[0])
_BEST = (
    select(ratings.c.person, *_RATING)
    .where(*_HERE, ratings.c.points.is_not(None))
    .order_by(ratings.c.points.desc(), ratings.c.person.desc())
    .limit(10)
)
_AHEAD = select(func.count()).where(*_HERE, ratings.c.points > bindparam("points"))


class Standing(NamedTuple):
    rank: int | None
    """`None` with too few games. Equal points share a rank."""
    person: str
    rating: Rating


def rate(db: Connection, game: Game, now: float) -> Game:
    """Moves both ratings, unless these two have played their rated games for today."""
    people = game.people()
    pair = ("rated", game.place, *sorted(people.values()))
    if quotas.add(db, pair, 1, now, now + quotas.DAY).used > RATED_GAMES_A_DAY:
        return game
    keys = {
        mark: {"person": people[mark], "place": game.place, "variant": game.history.rules.name}
        for mark in MARKS
    }
    before = {mark: Rating(*_LOCK.one(db, keys[mark])) for mark in sorted(MARKS, key=people.__getitem__)}
    teams = [[_MODEL.rating(before[mark].mu, before[mark].sigma)] for mark in MARKS]
    rated = _MODEL.rate(teams, ranks=[float(game.winner == "O"), float(game.winner == "X")])
    after = {
        m: Rating(team[0].mu, team[0].sigma, before[m].games + 1)
        for m, team in zip(MARKS, rated, strict=True)
    }
    _SAVE.for_each(db, [{**keys[m], **after[m]._asdict(), "points": _listed(after[m])} for m in MARKS])
    x, o = (RatingChange(before[mark], after[mark]) for mark in MARKS)
    return game._replace(x_rating=x, o_rating=o)


def load(db: Connection, place: str, person: str) -> dict[str, Rating]:
    """By variant."""
    return {
        variant: Rating(*rest) for variant, *rest in db.execute(_LOAD, {"person": person, "place": place})
    }


def leaderboard(
    db: Connection, place: str, variant: str, person: str
) -> tuple[list[Standing], Standing | None]:
    """The best ten, and where `person` stands."""
    here = {"place": place, "variant": variant}
    best = [(each, Rating(*rest)) for each, *rest in db.execute(_BEST, here)]
    points = [rating.points for _, rating in best]
    top = [Standing(points.index(rating.points) + 1, each, rating) for each, rating in best]
    if (own := load(db, place, person).get(variant)) is None:
        return top, None
    rank = (
        None if _listed(own) is None else db.execute(_AHEAD, {**here, "points": own.points}).scalar_one() + 1
    )
    return top, Standing(rank, person, own)


def _listed(rating: Rating) -> int | None:
    return rating.points if rating.games >= GAMES_TO_BE_LISTED else None
