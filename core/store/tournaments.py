"""Tournaments and who is in them."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from core.game.place import Place
from core.game.tournament import Entrant, Tournament
from core.store.addresses import address_of, address_text
from core.store.tables import entrants, tournaments
from core.store.upsert import replacing


def load(db: Connection, tournament_id: str) -> Tournament | None:
    row = db.execute(select(tournaments).where(tournaments.c.id == tournament_id)).first()
    return _tournament(row) if row else None


def lock(db: Connection, tournament_id: str) -> Tournament | None:
    """Whoever changes a tournament or its entrants holds this, or a `share`, until the transaction ends."""
    this = tournaments.update().where(tournaments.c.id == tournament_id)
    row = db.execute(this.values(stage=tournaments.c.stage).returning(tournaments)).first()
    return _tournament(row) if row else None


def share(db: Connection, tournament_id: str) -> Tournament | None:
    """Keeps out whoever wants the `lock`, but not others who share. It is for changing one game's players."""
    if db.dialect.name == "sqlite":  # which has only one kind of lock
        return lock(db, tournament_id)
    this = select(tournaments).where(tournaments.c.id == tournament_id)
    row = db.execute(this.with_for_update(read=True)).first()
    return _tournament(row) if row else None


def running_in(db: Connection, place: Place) -> Tournament | None:
    here = (tournaments.c.place == str(place), tournaments.c.stage.in_(("gathering", "playing")))
    row = db.execute(select(tournaments).where(*here)).first()
    return _tournament(row) if row else None


def save(db: Connection, tournament: Tournament) -> None:
    row = {
        "id": tournament.id,
        "place": str(tournament.place),
        "variant": tournament.variant,
        "starts_at": tournament.starts_at,
        "ends_at": tournament.ends_at,
        "stage": tournament.stage,
        "shown": tournament.shown and address_text(tournament.shown),
        "hall": tournament.games_channel and address_text(tournament.games_channel),
        "opener": tournament.opener,
    }
    db.execute(replacing(tournaments, "stage", "shown", "hall"), row)


def entrants_of(db: Connection, tournament_id: str, only: Iterable[str] | None = None) -> list[Entrant]:
    query = select(*(entrants.c[name] for name in Entrant._fields)).where(
        entrants.c.tournament == tournament_id
    )
    if only is not None:
        query = query.where(entrants.c.person.in_(only))
    return [Entrant(*row) for row in db.execute(query)]


def save_entrants(db: Connection, tournament_id: str, changed: Iterable[Entrant]) -> None:
    if rows := [{"tournament": tournament_id, **each._asdict()} for each in changed]:
        db.execute(replacing(entrants, *Entrant._fields[1:]), rows)


def remove_entrant(db: Connection, tournament_id: str, person: str) -> None:
    db.execute(entrants.delete().where(entrants.c.tournament == tournament_id, entrants.c.person == person))
    db.execute(
        entrants.update()
        .where(entrants.c.tournament == tournament_id, entrants.c.last_rival == person)
        .values(last_rival=None)
    )


def _tournament(row: Any) -> Tournament:
    place = Place.parse(row.place)
    shown = address_of(place, row.shown) if row.shown else None
    games_channel = address_of(place, row.hall) if row.hall else None
    return Tournament(
        row.id, place, row.variant, row.starts_at, row.ends_at, row.stage, shown, games_channel, row.opener
    )
