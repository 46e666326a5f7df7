"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, primary_key=True) for name in names.split()]


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _optional(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names.split()]


def upgrade() -> None:
    op.create_table(
        "games",
        *_key(sa.Text, "id"),
        *_required(sa.Text, "place variant start first_mark moves kind rematch"),
        *_required(sa.Boolean, "private"),
        *_required(sa.Integer, "revision hints"),
        *_required(sa.Double, "created_at moved_at"),
        *_optional(sa.Double, "lease_until nudged_at"),
        *_optional(sa.Text, "x_person x_opponent o_person o_opponent ending winner challenger"),
        *_optional(sa.Text, "choices series x_rating o_rating"),
    )
    op.create_index("games_by_place", "games", ["place"])
    op.create_index("games_by_x", "games", ["x_person", "ending"])
    op.create_index("games_by_o", "games", ["o_person", "ending"])
    for name, column, where in (
        ("games_open", "created_at", sa.text("ending IS NULL")),
        ("games_thinking", "lease_until", sa.text("lease_until IS NOT NULL")),
    ):
        op.create_index(name, "games", [column], sqlite_where=where, postgresql_where=where)

    op.create_table(
        "move_stats",
        *_key(sa.Text, "variant layout turn"),
        *_key(sa.Integer, "cell"),
        *_key(sa.Text, "source"),
        *_required(sa.Double, "tries wins losses draws"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "records",
        *_key(sa.Text, "person place versus"),
        *_required(sa.Integer, "wins losses draws streak best_streak moves best_moves"),
        sqlite_with_rowid=False,
    )
    op.create_index("records_by_place", "records", ["place"])
    op.create_table(
        "ratings",
        *_key(sa.Text, "person place variant"),
        *_required(sa.Double, "mu sigma"),
        *_required(sa.Integer, "games"),
        *_optional(sa.Integer, "points"),
        sqlite_with_rowid=False,
    )
    op.create_index("ratings_by_points", "ratings", ["place", "variant", "points"])
    op.create_table(
        "places",
        *_key(sa.Text, "place"),
        sa.Column("channels", sa.Text, nullable=False, server_default=""),
        *_optional(sa.Text, "opponent language"),
        *_optional(sa.Boolean, "model"),
        *_optional(sa.Integer, "time_limit cooldown"),
    )
    op.create_table("memberships", *_key(sa.Text, "place"), *_optional(sa.Double, "removed_at"))
    op.create_table(
        "quotas",
        *_key(sa.Text, "digest"),
        *_required(sa.Integer, "used"),
        *_required(sa.Double, "expires_at"),
        sqlite_with_rowid=False,
    )
    op.create_table("credentials", *_key(sa.Text, "place"), *_required(sa.Text, "sealed"))
