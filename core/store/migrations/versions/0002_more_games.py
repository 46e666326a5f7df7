"""More kinds of game, jobs, the bill and the league. No game is rewritten, so it takes seconds."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _columns(kind: Any, names: str, **traits: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, **traits) for name in names.split()]


def _key(names: str, kind: Any = sa.Text) -> list[sa.Column[Any]]:
    return _columns(kind, names, primary_key=True)


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return _columns(kind, names, nullable=False)


def upgrade() -> None:
    _games()
    _upkeep()
    _league()


def _games() -> None:
    for column in (*_columns(sa.Boolean, "searching"), *_columns(sa.Text, "details shown")):
        op.add_column("games", column)
    live_duel = "ending IS NULL AND challenger IS NULL AND x_opponent IS NULL AND o_opponent IS NULL"
    for side in "xo":
        for name, second, condition in (
            ("games_open", "place", "ending IS NULL"),
            ("duels", "variant", live_duel),
        ):
            columns, where = [f"{side}_person", second, "created_at"], sa.text(condition)
            op.create_index(f"{name}_by_{side}", "games", columns, sqlite_where=where, postgresql_where=where)


def _upkeep() -> None:
    op.add_column("places", sa.Column("more", sa.Text))
    op.create_index("quotas_by_expiry", "quotas", ["expires_at"])
    op.create_table(
        "jobs",
        *_key("key"),
        *_required(sa.Text, "platform"),
        *_required(sa.Double, "due_at"),
        *_columns(sa.Text, "runner payload"),
        sqlite_with_rowid=False,
    )
    op.create_index("jobs_by_time", "jobs", ["platform", "due_at"])
    op.create_table("moments", *_key("digest"), *_required(sa.Double, "at"), sqlite_with_rowid=False)
    op.create_table(
        "people",
        *_key("person platform"),
        *_columns(sa.Boolean, "muted"),
        *_columns(sa.Text, "puzzles_seen"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "model_usage",
        *_key("place"),
        *_key("day", sa.Integer),
        *_key("model"),
        *_required(sa.Integer, "moves fallbacks requests"),
        *_required(sa.BigInteger, "prompt_tokens completion_tokens"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "model_scores",
        *_key("place model"),
        *_required(sa.Integer, "games moves best_moves"),
        sqlite_with_rowid=False,
    )


def _league() -> None:
    op.create_table(
        "dailies",
        *_key("person place"),
        *_required(sa.Integer, "last_day solved streak best_streak"),
        *_required(sa.Boolean, "listed"),
        sqlite_with_rowid=False,
    )
    op.create_index("dailies_by_streak", "dailies", ["place", "last_day", "streak"])
    op.create_table(
        "season_scores",
        *_key("person place"),
        *_key("season", sa.BigInteger),
        *_required(sa.Integer, "points wins draws losses"),
        *_required(sa.Boolean, "listed"),
        sqlite_with_rowid=False,
    )
    op.create_index("season_scores_by_points", "season_scores", ["place", "season", "listed", "points"])
    op.create_table(
        "tournaments",
        *_key("id"),
        *_required(sa.Text, "place variant stage"),
        *_required(sa.Double, "starts_at ends_at"),
        *_columns(sa.Text, "shown hall"),
    )
    op.create_index("tournaments_by_place", "tournaments", ["place", "stage"])
    op.create_table(
        "entrants",
        *_key("tournament person"),
        *_required(sa.Text, "status"),
        *_required(sa.Double, "since"),
        *_required(sa.Integer, "wins draws losses x_lead"),
        *_columns(sa.Text, "last_rival game"),
        sqlite_with_rowid=False,
    )
    op.create_index("entrants_by_person", "entrants", ["person"])
    op.create_table("bars", *_key("place digest"), sqlite_with_rowid=False)
    op.create_table(
        "moderation_log",
        *_key("place"),
        *_key("at", sa.Double),
        *_key("action"),
        *_required(sa.Text, "manager"),
        *_columns(sa.Text, "person"),
    )
    for column in ("manager", "person"):
        op.create_index(f"moderation_by_{column}", "moderation_log", [column])
