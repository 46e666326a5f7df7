"""Games to rows and back."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from typing import Any

import orjson
from sqlalchemy import Connection, Row, bindparam, exc, select, union_all

from core.game.state import Game, Rating, RatingChange, Seat
from core.opponents.choice import Choice
from core.rules.history import History
from core.rules.position import layout
from core.rules.variants import VARIANTS
from core.store.errors import Conflict
from core.store.tables import games

_LOAD = select(games).where(games.c.id == bindparam("id"))
_REVISION = select(games.c.revision).where(games.c.id == bindparam("id"))
_INSERT = games.insert()
_UPDATE = games.update().where(games.c.id == bindparam("game"), games.c.revision == bindparam("expected"))


def load(db: Connection, game_id: str) -> Game | None:
    row = db.execute(_LOAD, {"id": game_id}).first()
    return _game(row) if row else None


def newer(db: Connection, game: Game) -> Game | None:
    """The game as it is now, if it has changed."""
    return None if db.scalar(_REVISION, {"id": game.id}) == game.revision else load(db, game.id)


def insert(db: Connection, game: Game) -> None:
    row = {
        name: value
        for field, write in _COLUMNS.items()
        for name, value in write(getattr(game, field)).items()
    }
    start = game.history.start
    row |= {"variant": game.history.rules.name, "start": layout(start), "first_mark": start.turn}
    try:
        db.execute(_INSERT, row)
    except exc.IntegrityError:
        raise Conflict from None


def update(db: Connection, before: Game, game: Game) -> Game:
    """Writes what has changed, provided that the stored game is still `before`."""
    game = replace(game, revision=before.revision + 1)
    changes = {"game": game.id, "expected": before.revision}
    for field, write in _COLUMNS.items():
        if (value := getattr(game, field)) is not getattr(before, field):
            changes |= write(value)
    if db.execute(_UPDATE, changes).rowcount != 1:
        raise Conflict
    return game


def open_games(db: Connection, person: str) -> list[Game]:
    """A person's unfinished games and challenges in every place, the latest first."""
    ids = union_all(
        *(
            select(games.c.id).where(column == person, games.c.ending.is_(None))
            for column in (games.c.x_person, games.c.o_person)
        )
    )
    rows = db.execute(select(games).where(games.c.id.in_(ids)).order_by(games.c.moved_at.desc()))
    return [_game(row) for row in rows]


def every_game(db: Connection) -> Iterator[Game]:
    return map(_game, db.execute(select(games)))


def _json(value: object) -> str:
    return orjson.dumps(value, default=list).decode()


def _choice(choice: Choice) -> dict[str, Any]:
    return {name: value for name, value in asdict(choice).items() if value or name == "cell"}


def _as_it_is(field: str) -> Callable[[Any], dict[str, Any]]:
    return lambda value: {field: value}


# For each field of a game, the columns that hold it.
_COLUMNS: dict[str, Callable[[Any], dict[str, Any]]] = {
    field: _as_it_is(field) for field in Game.__slots__
} | {
    "history": lambda history: {"moves": "".join(map(str, history.moves))},
    "x": lambda seat: {"x_person": seat.person, "x_opponent": seat.opponent},
    "o": lambda seat: {"o_person": seat.person, "o_opponent": seat.opponent},
    "choices": lambda choices: {"choices": _json([_choice(each) for each in choices]) if choices else None},
    "series": lambda series: {"series": _json(series) if any(series) else None},
    "x_rating": lambda change: {"x_rating": change and _json(change)},
    "o_rating": lambda change: {"o_rating": change and _json(change)},
}


def _rating_change(stored: str | None) -> RatingChange | None:
    return RatingChange(*(Rating(*each) for each in orjson.loads(stored))) if stored else None


def _game(row: Row[Any]) -> Game:
    fields = dict(zip(row._fields, row, strict=True))
    rules = VARIANTS[fields.pop("variant")]
    start = rules.position(fields.pop("start"), fields.pop("first_mark"))
    fields["history"] = History.of(rules, start, map(int, fields.pop("moves")))
    for side in "xo":
        fields[side] = Seat(fields.pop(f"{side}_person"), fields.pop(f"{side}_opponent"))
        fields[f"{side}_rating"] = _rating_change(fields[f"{side}_rating"])
    fields["choices"] = tuple([Choice(**each) for each in orjson.loads(fields["choices"] or "[]")])
    fields["series"] = tuple(orjson.loads(fields["series"] or "[0,0,0]"))
    return Game(**fields)
