"""The move statistics, as counts. They name no person and no place."""

from collections.abc import Iterable
from typing import Literal

from sqlalchemy import ColumnElement, Connection, bindparam, select

from core.opponents.tally import MoveKey, Tallies, Tally, add_to, one_game
from core.rules.history import History
from core.rules.interface import Rules
from core.rules.nine_cells import notation
from core.rules.position import Position
from core.rules.symmetry import notations
from core.store.prepared import Prepared
from core.store.tables import move_stats
from core.store.upsert import adding

Source = Literal["games", "training"]

_ADD = Prepared(adding(move_stats, *Tally._fields))


def add(db: Connection, rules: Rules, source: Source, tallies: Tallies) -> None:
    # Rows are updated in key order, so two games that end together cannot deadlock.
    rows = [
        {
            "variant": rules.name,
            "layout": board,
            "turn": turn,
            "cell": cell,
            "source": source,
            **tally._asdict(),
        }
        for (board, turn, cell), tally in sorted(tallies.items())
    ]
    _ADD.write(db, *rows)


def add_game(db: Connection, history: History) -> None:
    assert history.winner
    tallies: dict[MoveKey, Tally] = {}
    for position, cell in history.played():
        add_to(tallies, (notation(position), position.turn, cell), one_game(history.winner, position.turn))
    add(db, history.rules, "games", tallies)


def replace(db: Connection, rules: Rules, source: Source, boards: Iterable[str], tallies: Tallies) -> None:
    """Drops what is known of these notations, and stores `tallies` instead."""
    named = [{"board": board} for board in sorted(boards)]
    if named:
        db.execute(
            move_stats.delete().where(*_of(rules, source), move_stats.c.layout == bindparam("board")), named
        )
    add(db, rules, source, tallies)


def load(
    db: Connection, rules: Rules, source: Source | None = None, only: Iterable[str] | None = None
) -> Tallies:
    """The tallies of every notation, or of `only` these. With no source, both are added up."""
    c = move_stats.c
    query = select(c.layout, c.turn, c.cell, c.tries, c.wins, c.losses, c.draws).where(*_of(rules, source))
    if only is not None:
        query = query.where(c.layout.in_(only))
    tallies: dict[MoveKey, Tally] = {}
    for board, turn, cell, *counts in db.execute(query):
        add_to(tallies, (board, turn, cell), Tally(*counts))
    return tallies


def around(db: Connection, rules: Rules, positions: list[Position], source: Source | None = None) -> Tallies:
    """The tallies of these positions, their rotations and their mirror images."""
    return load(db, rules, source, {image for position in positions for image in notations(position)})


def _of(rules: Rules, source: Source | None) -> list[ColumnElement[bool]]:
    return [move_stats.c.variant == rules.name, *([move_stats.c.source == source] if source else [])]
