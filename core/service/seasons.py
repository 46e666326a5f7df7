"""A season is a calendar month in UTC, or what is left of one after a manager has ended a season early.

Beating a person counts once in a season, and a podium needs four players, so two accounts cannot farm points.
"""

from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection

from core.game.address import Address
from core.game.days import DAY, day_of
from core.game.place import Place
from core.game.state import Game
from core.rules.board import other
from core.service import limits
from core.store import jobs, places, seasons
from core.store.addresses import address_text
from core.store.jobs import Job
from core.store.places import PlaceSettings
from core.store.seasons import SeasonScore

FOR_A_NEW_RIVAL = 3
FOR_A_DAILY = 1
FOR_THE_PODIUM = (5, 3, 1)
PODIUM_NEEDS = 4


class Season(NamedTuple):
    start: int
    end: int

    @classmethod
    def at(cls, now: float, settings: PlaceSettings) -> "Season":
        start, end = _month(day_of(now))
        return cls(max(start, settings.season_cut), end)


@lru_cache(maxsize=4)
def _month(day: int) -> tuple[int, int]:
    first = datetime.fromtimestamp(day * DAY, UTC).replace(day=1)
    return int(first.timestamp()), int((first + timedelta(days=31)).replace(day=1).timestamp())


def closing_job(place: Place, season: Season, due_at: float, seen_at: Address | None) -> Job:
    """Its payload is the channel in which to announce the winners, if the place has named none."""
    channel = address_text(Address(place, seen_at.channel, language=seen_at.language)) if seen_at else None
    return Job("season", f"{season.start}:{place}", place.platform, due_at, channel)


def season_of_job(job: Job) -> tuple[int, Place]:
    """The start of the season that a `closing_job` closes, and its place."""
    start, _, place = job.subject.partition(":")
    return int(start), Place.parse(place)


def score(
    db: Connection, place: Place, season: Season, scores: dict[str, SeasonScore], seen_at: Address | None
) -> None:
    if not place.is_direct:
        seasons.add(db, place, season.start, scores)
        jobs.schedule_once(db, closing_job(place, season, season.end, seen_at))


def score_duel(db: Connection, game: Game, now: float, seen_at: Address | None) -> None:
    season = Season.at(now, places.load(db, game.place))
    people = game.people()
    scores = {person: SeasonScore(draws=1) for person in people.values()}
    if game.winner and game.winner != "draw":
        winner = people[game.winner]
        loser = people[other(game.winner)]
        is_new_rival = limits.is_first_win_over(db, game.place, season, winner, loser, now)
        scores = {
            winner: SeasonScore(FOR_A_NEW_RIVAL if is_new_rival else 0, wins=1),
            loser: SeasonScore(losses=1),
        }
    score(db, game.place, season, scores, seen_at)
