"""Each kind of job has a queue of its own."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("jobs", sa.Column("kind", sa.Text, nullable=False, server_default=""))
    for kind in ("sweep", "game", "daily", "season", "tournament"):
        op.execute(f"UPDATE jobs SET kind = '{kind}' WHERE key LIKE '{kind}%'")
    op.drop_index("jobs_by_time", "jobs")
    op.create_index("jobs_by_kind", "jobs", ["kind", "platform", "due_at"])
