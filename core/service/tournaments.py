"""Runs tournaments.

Every change locks the tournament's row first, though games that end together share that lock. A pairing is
stored with its game, and a result with the move that ends the game, so a crash loses no result and pairs
nobody twice.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Connection

from core.game.ids import game_id
from core.game.parts import Seat, Sides, Stamp, TournamentGame
from core.game.place import Place
from core.game.refusal import Refusal
from core.game.state import Game
from core.game.tournament import MOST_PLAYERS, Entrant, Status, Tournament, next_pair, ranked
from core.rules.board import MARKS, other
from core.rules.history import History
from core.rules.variants import RULES
from core.service import game_jobs, seasons, tombstones
from core.store import games, jobs, moderation, places, tournaments
from core.store.database import Store
from core.store.jobs import Job
from core.store.seasons import SeasonScore

OVERTIME_SECONDS = 300
"""How long the podium waits for games that are still going when the time is up."""


class Table(NamedTuple):
    tournament: Tournament
    entrants: list[Entrant]

    @property
    def ranks(self) -> list[tuple[int, Entrant]]:
        """The best first."""
        return ranked([each for each in self.entrants if each.status != "barred"])

    @property
    def podium(self) -> list[tuple[int, Entrant]]:
        return [
            (rank, each) for rank, each in self.ranks if each.points and rank <= len(seasons.FOR_THE_PODIUM)
        ]

    def game_of(self, person: str) -> str | None:
        return next((each.game for each in self.entrants if each.person == person), None)


@dataclass(frozen=True)
class Tournaments:
    store: Store
    clock: Callable[[], float]

    async def open(self, tournament: Tournament, *, asked_at: float) -> Table:
        """If another tournament is running in that place, this opens none and gives the running one."""
        return await self.store.run(_open, tournament, asked_at)

    async def table(self, tournament_id: str) -> Table:
        return await self.store.run(lambda db: _table(db, _known(tournaments.load(db, tournament_id))))

    async def change(self, tournament_id: str, **changes: Any) -> None:
        """Sets `stage`, `shown` or `games_channel`, unless the tournament is over."""
        await self.store.run(_change, tournament_id, changes)

    async def set_status(
        self, tournament_id: str, place: Place, person: str, status: Status, *, asked_at: float
    ) -> Table:
        return await self.store.run(_set_status, tournament_id, place, person, status, self.clock(), asked_at)

    async def pair(self, tournament_id: str, first: str | None = None) -> Game | None:
        """Starts one game: for `first`, or for whoever has waited longest."""
        return await self.store.run(_pair, tournament_id, first, self.clock)

    async def cancel(self, tournament_id: str) -> Table:
        """It gets no podium. Its games in play go on as any rated ones."""
        return await self.store.run(_cancel, tournament_id, self.clock())

    async def finish(self, tournament_id: str) -> Table | None:
        """Ends it if its time and its games are over. Only the one caller that does so gets the table."""
        return await self.store.run(_finish, tournament_id, self.clock())


def count_game(db: Connection, tournament_id: str, game: Game, now: float) -> None:
    tournament = tournaments.share(db, tournament_id)
    if tournament is None or tournament.has_ended:
        return
    changed = []
    for entrant in tournaments.entrants_of(db, tournament_id, game.people().values()):
        mark = game.mark_of(entrant.person)
        assert mark
        won, drew, lost = (game.winner == each for each in (mark, "draw", other(mark)))
        status = entrant.status
        if lost and game.ending == "time" and status != "barred":
            status = "left"  # so that nobody else waits for them
        elif status == "ready" and game.winner and not tournament.games_channel:
            status = "resting"
        scored = entrant._replace(
            wins=entrant.wins + won, draws=entrant.draws + drew, losses=entrant.losses + lost
        )
        changed.append(scored._replace(status=status, since=now, game=None))
    tournaments.save_entrants(db, tournament_id, changed)


def _known(tournament: Tournament | None) -> Tournament:
    if tournament is None:
        raise Refusal("tournament-over", "tournament")
    return tournament


def _table(db: Connection, tournament: Tournament) -> Table:
    return Table(tournament, tournaments.entrants_of(db, tournament.id))


def _open(db: Connection, tournament: Tournament, asked_at: float) -> Table:
    tombstones.check(db, tournament.place.platform, filter(None, [tournament.opener]), asked_at)
    places.load_for_change(db, tournament.place)  # keeps two from being opened at once
    if running := tournaments.running_in(db, tournament.place) or tournaments.load(db, tournament.id):
        return _table(db, running)
    tournaments.save(db, tournament)
    jobs.schedule(db, Job("tournament", tournament.id, tournament.place.platform, tournament.starts_at))
    return Table(tournament, [])


def _change(db: Connection, tournament_id: str, changes: dict[str, Any]) -> None:
    tournament = _known(tournaments.lock(db, tournament_id))
    if not tournament.has_ended:
        tournaments.save(db, tournament._replace(**changes))


def _set_status(
    db: Connection, tournament_id: str, place: Place, person: str, status: Status, now: float, asked_at: float
) -> Table:
    tombstones.check(db, place.platform, [person], asked_at)
    tournament = _known(tournaments.lock(db, tournament_id))
    entrants = {each.person: each for each in tournaments.entrants_of(db, tournament_id)}
    own = entrants.get(person)
    if tournament.place != place or tournament.has_ended:
        raise Refusal("tournament-over", "tournament")
    if now >= tournament.ends_at and not (own and own.game):
        raise Refusal("tournament-overtime", minutes=OVERTIME_SECONDS // 60)
    if moderation.any_barred(db, tournament.place, [person]):
        raise Refusal("barred")
    if status == "left" and (own is None or not (own.games or own.game)):
        tournaments.remove_entrant(db, tournament_id, person)
        return _table(db, tournament)
    if own is None and len(entrants) >= MOST_PLAYERS:
        raise Refusal("tournament-full", limit=MOST_PLAYERS)
    if own is None or own.status != status:
        changed = own._replace(status=status, since=now) if own else Entrant(person, status, now)
        tournaments.save_entrants(db, tournament_id, [changed])
    return _table(db, tournament)


def _pair(db: Connection, tournament_id: str, first: str | None, clock: Callable[[], float]) -> Game | None:
    tournament = _known(tournaments.lock(db, tournament_id))
    # The clock is read after the lock, or a game could be dated before its players' last games ended.
    now = clock()
    if tournament.has_ended or not tournament.starts_at <= now < tournament.ends_at:
        return None
    if (pair := next_pair(tournaments.entrants_of(db, tournament_id), now, first)) is None:
        return None
    x, o = pair
    seats = Sides(Seat(x.person), Seat(o.person))
    history = History.of(RULES[tournament.variant])
    new_id = game_id(tournament_id, x.person, o.person, repr(now))
    game = Game(
        new_id, tournament.place, history, seats, TournamentGame(tournament_id), stamp=Stamp(now, now)
    )
    games.insert(db, game)
    game_jobs.keep_in_step(db, None, game)
    seated = [
        one._replace(game=game.id, last_rival=rival.person, x_lead=one.x_lead + (1 if mark == "X" else -1))
        for mark, one, rival in zip(MARKS, pair, reversed(pair), strict=True)
    ]
    tournaments.save_entrants(db, tournament_id, seated)
    return game


def _cancel(db: Connection, tournament_id: str, now: float) -> Table:
    tournament = _known(tournaments.lock(db, tournament_id))
    if tournament.has_ended:
        raise Refusal("tournament-over", "tournament")
    tournament = tournament._replace(stage="cancelled", games_channel=None)
    tournaments.save(db, tournament)
    jobs.schedule(db, Job("tournament", tournament.id, tournament.place.platform, now))
    return _table(db, tournament)


def _finish(db: Connection, tournament_id: str, now: float) -> Table | None:
    tournament, entrants = _table(db, _known(tournaments.lock(db, tournament_id)))
    still_playing = any(each.game for each in entrants)
    end = tournament.ends_at + OVERTIME_SECONDS if still_playing else tournament.ends_at
    if tournament.has_ended or now < end:
        return None
    table = Table(tournament._replace(stage="over"), entrants)
    tournaments.save(db, table.tournament._replace(games_channel=None))
    if sum(each.games > 0 for _, each in table.ranks) >= seasons.PODIUM_NEEDS:
        season = seasons.Season.at(now, places.load(db, tournament.place))
        prizes = {each.person: SeasonScore(seasons.FOR_THE_PODIUM[rank - 1]) for rank, each in table.podium}
        seasons.score(db, tournament.place, season, prizes, tournament.shown)
    return table
