"""Each person's wins, losses and draws in one place."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from core.store.statement import Statement
from core.store.tables import records

PEOPLE, PUZZLES = "people", "puzzles"


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    """Wins in a row."""
    best_streak: int = 0
    moves: int = 0
    best_moves: int = 0


_ADD = Statement("""
    INSERT INTO records (person, place, versus, wins, losses, draws, streak, best_streak, moves, best_moves)
    VALUES (:person, :place, :versus, :wins, :losses, :draws, :wins, :wins, :moves, :best_moves)
    ON CONFLICT (person, place, versus) DO UPDATE SET
        wins = records.wins + excluded.wins,
        losses = records.losses + excluded.losses,
        draws = records.draws + excluded.draws,
        streak = (records.streak + 1) * excluded.wins,
        best_streak = records.best_streak
            + CASE WHEN records.streak = records.best_streak THEN excluded.wins ELSE 0 END,
        moves = records.moves + excluded.moves,
        best_moves = records.best_moves + excluded.best_moves
""")
_LOAD = select(records.c.versus, *(records.c[name] for name in Record._fields)).where(
    records.c.person == bindparam("person"), records.c.place == bindparam("place")
)


def add(db: Connection, place: str, versus: str, one_game: dict[str, Record]) -> None:
    """Adds one game to the record of each person in it."""
    rows = [
        {"person": person, "place": place, "versus": versus, **record._asdict()}
        for person, record in sorted(one_game.items())
    ]
    _ADD.for_each(db, rows)


def load(db: Connection, place: str, person: str) -> dict[str, Record]:
    """By what was played against: an opponent's name, `PEOPLE` or `PUZZLES`."""
    return {versus: Record(*rest) for versus, *rest in db.execute(_LOAD, {"person": person, "place": place})}
