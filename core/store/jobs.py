"""What must happen later. A job's key is its kind and its subject, so there is one for each."""

from collections.abc import Collection
from typing import Literal, NamedTuple, cast

from sqlalchemy import Connection, Select, bindparam, select

from core.store.prepared import Prepared
from core.store.tables import jobs
from core.store.upsert import replacing, unless_there

JobKind = Literal["sweep", "game", "daily", "season", "tournament"]


class Job(NamedTuple):
    kind: JobKind
    subject: str
    platform: str
    """Whose processes may run it. Empty for any."""
    due_at: float
    payload: str | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"


_PUT = Prepared(replacing(jobs, "due_at", "runner", "payload"))
_ADD = Prepared(unless_there(jobs))
_OUTDATED = select(jobs.c.key).where(
    jobs.c.key == bindparam("job"), jobs.c.payload.is_distinct_from(bindparam("new"))
)
_RELOAD = Prepared(
    jobs.update()
    .where(jobs.c.key.in_(_OUTDATED.with_for_update(skip_locked=True)))
    .values(payload=bindparam("new"))
)
_DROP = Prepared(jobs.delete().where(jobs.c.key == bindparam("job")))
_DUE = (
    select(jobs)
    .where(jobs.c.platform == bindparam("platform"), jobs.c.due_at <= bindparam("now"))
    .order_by(jobs.c.due_at)
    .limit(bindparam("most"))
)


def schedule(db: Connection, job: Job) -> None:
    """Replaces the job of that key. If that is running, its end leaves the new one alone."""
    _PUT.write(db, _row(job))


def schedule_once(db: Connection, job: Job) -> None:
    """A job that is there already takes only a new payload, and not even that if it would mean a wait.

    So many transactions can ask for the same job without queueing up at its row.
    """
    _ADD.write(db, _row(job))
    if job.payload:
        _RELOAD.write(db, {"job": job.key, "new": job.payload})


def wake_games(db: Connection, game_ids: Select[str], now: float) -> None:
    keys = select("game:" + game_ids.subquery().c.id)
    db.execute(jobs.update().where(jobs.c.key.in_(keys), jobs.c.runner.is_(None)).values(due_at=now))


def drop(db: Connection, kind: JobKind, subject: str) -> None:
    _DROP.write(db, {"job": f"{kind}:{subject}"})


def claim(
    db: Connection, platforms: Collection[str], now: float, until: float, runner: str, most: int
) -> list[Job]:
    """Takes the lease of some jobs that are due. Unless settled, they fall due again at `until`."""
    due = [
        row for each in platforms for row in db.execute(_DUE, {"platform": each, "now": now, "most": most})
    ]
    claimed = []
    for row in sorted(sorted(due, key=lambda row: row.due_at)[:most], key=lambda row: row.key):
        unchanged = jobs.update().where(jobs.c.key == row.key, jobs.c.due_at == row.due_at)
        if db.execute(unchanged.values(due_at=until, runner=runner)).rowcount:
            kind, _, subject = row.key.partition(":")
            claimed.append(Job(cast(JobKind, kind), subject, row.platform, row.due_at, row.payload))
    return claimed


def settle(db: Connection, job: Job, runner: str, again_at: float | None) -> None:
    """Ends a run. A job that is to run again gets the payload of `job`."""
    mine = (jobs.c.key == job.key, jobs.c.runner == runner)
    if again_at is None:
        db.execute(jobs.delete().where(*mine))
    else:
        db.execute(jobs.update().where(*mine).values(due_at=again_at, runner=None, payload=job.payload))


def _row(job: Job) -> dict[str, object]:
    return {
        "key": job.key,
        "platform": job.platform,
        "due_at": job.due_at,
        "runner": None,
        "payload": job.payload,
    }
