"""What must happen later. A job's key is its kind and its subject, so there is one for each."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import Literal, NamedTuple, get_args

from sqlalchemy import (
    Connection,
    Executable,
    Integer,
    Select,
    bindparam,
    exists,
    func,
    select,
    tuple_,
    union_all,
)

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


class Backlog(NamedTuple):
    """The jobs of one kind that are due, and that no process has begun."""

    jobs: int = 0
    seconds: float = 0
    """For how long the oldest has been due."""


_PUT = Prepared(replacing(jobs, "kind", "due_at", "runner", "payload"))
# A plain conflict would wait for whoever is changing the row, so this looks first.
_IF_NEW = select(*(bindparam(each.name, type_=each.type) for each in jobs.c)).where(
    ~exists().where(jobs.c.key == bindparam("key"))
)
_ADD = Prepared(unless_there(jobs).from_select(jobs.c.keys(), _IF_NEW))
_OUTDATED = select(jobs.c.key).where(
    jobs.c.key == bindparam("job"), jobs.c.payload.is_distinct_from(bindparam("new"))
)
_RELOAD = Prepared(
    jobs.update()
    .where(jobs.c.key.in_(_OUTDATED.with_for_update(skip_locked=True)))
    .values(payload=bindparam("new"))
)
_DROP = Prepared(jobs.delete().where(jobs.c.key == bindparam("job")))


def schedule(db: Connection, job: Job, runner: str | None = None) -> None:
    """Replaces the job of that key. If that is running, its end leaves the new one alone."""
    _PUT.write(db, _row(job, runner))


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
    db: Connection,
    platforms: Collection[str],
    now: float,
    until: float,
    runner: str,
    room: Mapping[JobKind, int],
) -> list[Job]:
    """Takes the lease of the oldest due jobs of each kind, as many as there is `room` for, and in its order.

    Unless settled, they fall due again at `until`.
    """
    limits: dict[str, float] = dict(room.items())
    rows = sorted(
        db.execute(_due(tuple(room), tuple(platforms)), limits | {"now": now}), key=lambda row: row.due_at
    )
    due = [row for kind, most in room.items() for row in [each for each in rows if each.kind == kind][:most]]
    if not due:
        return []
    unchanged = select(jobs.c.key).where(
        tuple_(jobs.c.key, jobs.c.due_at).in_([(row.key, row.due_at) for row in due]),
        jobs.c.key.in_([row.key for row in due]),  # for SQLite, which uses no index for the pairs
    )
    free = jobs.c.key.in_(unchanged.with_for_update(skip_locked=True))
    taken = set(
        db.scalars(jobs.update().where(free).values(due_at=until, runner=runner).returning(jobs.c.key))
    )
    return [
        Job(row.kind, row.key.partition(":")[2], row.platform, row.due_at, row.payload)
        for row in due
        if row.key in taken
    ]


@cache
def _due(kinds: tuple[JobKind, ...], platforms: tuple[str, ...]) -> Executable:
    """One statement, so that an idle bot makes one round trip. Each part reads only the head of its queue."""
    oldest = select(jobs).where(jobs.c.due_at <= bindparam("now")).order_by(jobs.c.due_at)
    heads = [
        oldest.where(jobs.c.kind == kind, jobs.c.platform == platform).limit(bindparam(kind, type_=Integer))
        for kind in kinds
        for platform in platforms
    ]
    return union_all(*(head.subquery().select() for head in heads))


def backlog(db: Connection, platforms: Collection[str], now: float) -> dict[JobKind, Backlog]:
    """For every kind."""
    kinds: tuple[JobKind, ...] = get_args(JobKind)
    due = (jobs.c.kind.in_(kinds), jobs.c.platform.in_(platforms), jobs.c.due_at <= now)
    query = select(jobs.c.kind, func.count(), func.min(jobs.c.due_at)).where(*due).group_by(jobs.c.kind)
    found = {kind: Backlog(count, now - oldest) for kind, count, oldest in db.execute(query)}
    return {kind: found.get(kind, Backlog()) for kind in kinds}


def settle(db: Connection, job: Job, runner: str, again_at: float | None) -> None:
    """Ends a run. A job that is to run again gets the payload of `job`."""
    mine = (jobs.c.key == job.key, jobs.c.runner == runner)
    if again_at is None:
        db.execute(jobs.delete().where(*mine))
    else:
        db.execute(jobs.update().where(*mine).values(due_at=again_at, runner=None, payload=job.payload))


def _row(job: Job, runner: str | None = None) -> dict[str, object]:
    return {
        "key": job.key,
        "kind": job.kind,
        "platform": job.platform,
        "due_at": job.due_at,
        "runner": runner,
        "payload": job.payload,
    }
