"""Games to rows and back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from functools import cache
from typing import Any

import orjson
from sqlalchemy import Connection, select, union_all

from core.game.state import Game, Rating, RatingChange, Seat
from core.opponents.choice import Choice
from core.rules.history import History
from core.rules.position import layout
from core.rules.variants import VARIANTS
from core.store.errors import Conflict
from core.store.statement import Statement
from core.store.tables import games

_NAMES = [column.name for column in games.columns]
_LOAD = Statement(f"SELECT {', '.join(_NAMES)} FROM games WHERE id = :id")
_REVISION = Statement("SELECT revision FROM games WHERE id = :id")
_INSERT = Statement(
    f"INSERT INTO games ({', '.join(_NAMES)}) VALUES (:{', :'.join(_NAMES)}) ON CONFLICT (id) DO NOTHING"
)


def load(db: Connection, game_id: str) -> Game | None:
    row = _LOAD.row(db, {"id": game_id})
    return _game(row) if row else None


def newer(db: Connection, game: Game) -> Game | None:
    """The game as it is now, if it has changed."""
    return None if _REVISION.row(db, {"id": game.id}) == (game.revision,) else load(db, game.id)


def insert(db: Connection, game: Game) -> None:
    start = game.history.start
    row = {"variant": game.history.rules.name, "start": layout(start), "first_mark": start.turn}
    for write, value in zip(_WRITERS, game, strict=True):
        row |= write(value)
    if not _INSERT.rows_changed(db, row):
        raise Conflict


def update(db: Connection, before: Game, game: Game) -> Game:
    """Writes what has changed, provided that the stored game is still `before`."""
    game = game._replace(revision=before.revision + 1)
    changes: dict[str, Any] = {}
    for write, old, new in zip(_WRITERS, before, game, strict=True):
        if new is not old:
            changes |= write(new)
    expected = {"id": game.id, "old_revision": before.revision, "old_time": before.moved_at}
    if not _update(*changes).rows_changed(db, changes | expected):
        raise Conflict
    return game


@cache
def _update(*columns: str) -> Statement:
    assignments = ", ".join(f"{column} = :{column}" for column in columns)
    # A revision alone can come round again, in a game that was erased and begun anew, or after a restore.
    unchanged = "id = :id AND revision = :old_revision AND moved_at = :old_time"
    return Statement(f"UPDATE games SET {assignments} WHERE {unchanged}")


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


# The fields of a game that are not a column of the same name and value.
_COLUMNS: dict[str, Callable[[Any], dict[str, Any]]] = {
    "history": lambda history: {"moves": "".join(map(str, history.moves))},
    "x": lambda seat: {"x_person": seat.person, "x_opponent": seat.opponent},
    "o": lambda seat: {"o_person": seat.person, "o_opponent": seat.opponent},
    "choices": lambda choices: {"choices": _json([_choice(each) for each in choices]) if choices else None},
    "series": lambda series: {"series": _json(series) if any(series) else None},
    "x_rating": lambda change: {"x_rating": change and _json(change)},
    "o_rating": lambda change: {"o_rating": change and _json(change)},
}
_WRITERS = [_COLUMNS.get(field) or _as_it_is(field) for field in Game._fields]


def _rating_change(stored: str | None) -> RatingChange | None:
    return RatingChange(*(Rating(*each) for each in orjson.loads(stored))) if stored else None


def _game(row: Sequence[Any]) -> Game:
    fields = dict(zip(_NAMES, row, strict=True))
    rules = VARIANTS[fields.pop("variant")]
    start = rules.position(fields.pop("start"), fields.pop("first_mark"))
    fields["history"] = History.of(rules, start, map(int, fields.pop("moves")))
    fields["x"] = Seat(fields.pop("x_person"), fields.pop("x_opponent"))
    fields["o"] = Seat(fields.pop("o_person"), fields.pop("o_opponent"))
    fields["x_rating"] = _rating_change(fields["x_rating"])
    fields["o_rating"] = _rating_change(fields["o_rating"])
    fields["private"] = bool(fields["private"])
    fields["choices"] = tuple([Choice(**each) for each in orjson.loads(fields["choices"] or "[]")])
    fields["series"] = tuple(orjson.loads(fields["series"] or "[0,0,0]"))
    return Game(**fields)
