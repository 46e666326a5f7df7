"""Makes the database of a bot that has run for a long time."""

from pathlib import Path
from random import Random
from time import time

from sqlalchemy import Connection, select

from core.game import transitions
from core.game.ids import game_id
from core.game.parts import Duel, Seat, Sides
from core.game.place import Place
from core.game.state import Game
from core.rules.history import History
from core.rules.nine_cells import CLASSIC
from core.service import results
from core.service.roster import Models, Roster
from core.service.seasons import Season
from core.store import games, tables
from core.store.database import Store
from core.store.places import PlaceSettings

GAMES_A_PERSON = 20
PLACES = 10
_SAMPLES = 1000


def fill(file: Path, total: int, home: str) -> None:
    """Finished, rated games, with a record and a rating for each person. `home` has a tenth of them all."""
    with Store(f"sqlite:///{file}") as store:
        store.run_now(_fill, total, home)


def _fill(db: Connection, total: int, home: str) -> None:
    rng, people = Random(1), total // GAMES_A_PERSON
    roster = Roster(Models(), None)
    for number in range(_SAMPLES):
        game = Game(
            game_id(str(number)),
            Place.parse(home),
            History.of(CLASSIC),
            Sides(Seat(f"x{number}"), Seat(f"o{number}")),
            Duel(),
        )
        while not game.ending:
            game = transitions.play(game, rng.choice(game.history.legal_moves), 0)
        games.insert(db, results.count(db, roster, game, 0, None))
    samples = db.execute(select(tables.games)).mappings().all()
    record, rating = (
        db.execute(select(each)).mappings().first() for each in (tables.records, tables.ratings)
    )
    for table in (tables.games, tables.records, tables.ratings, tables.season_scores, tables.jobs):
        db.execute(table.delete())

    def person(number: int) -> dict[str, str]:
        return {"person": str(10**17 + number % people), "place": home + "0" * (number % PLACES)}

    def copy(number: int) -> dict[str, object]:
        x, o = person(first := rng.randrange(people)), person(first + PLACES)
        own = {"id": game_id("copy", str(number)), "x_person": x["person"], "o_person": o["person"]}
        return {**samples[number % _SAMPLES], **own, "place": x["place"]}

    for start in range(0, total, 10_000):
        db.execute(tables.games.insert(), [copy(number) for number in range(start, start + 10_000)])
    db.execute(tables.records.insert(), [{**record, **person(number)} for number in range(people)])
    season = {
        "season": Season.at(time(), PlaceSettings()).start,
        "wins": 1,
        "draws": 0,
        "losses": 0,
        "listed": True,
    }
    scores = [{**person(number), **season, "points": rng.randrange(60)} for number in range(people)]
    db.execute(tables.season_scores.insert(), scores)
    listed = [{**rating, **person(number), "games": GAMES_A_PERSON} for number in range(people)]
    db.execute(tables.ratings.insert(), [row | {"points": round(rng.gauss(1200, 100))} for row in listed])
