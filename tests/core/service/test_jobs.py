"""Stored jobs, on both databases."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import event

from bot.host.metrics import Metrics
from core.service.events import Events
from core.service.jobs import SLOTS, JobRunner, PutOff
from core.store import jobs
from core.store.errors import StoreUnavailable
from core.store.jobs import Job
from tests.signals import until


@asynccontextmanager
async def running(store, clock, handler, events=None):
    runner = JobRunner(store, clock, 60, events or Events())
    task = asyncio.create_task(runner.run(dict.fromkeys(SLOTS, handler), lambda: ["test"]))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.gather(task, return_exceptions=True)


async def test_two_processes_run_each_job_once_when_it_is_due(store, clock):
    ran = []

    async def note(job):
        ran.append(job.subject)

    await store.run(jobs.schedule, Job("game", "later", "test", clock() + 100))
    await store.run(jobs.schedule, Job("game", "elsewhere", "other", 0))
    for number in range(30):
        await store.run(jobs.schedule, Job("game", f"{number:02}", "test", 0))
    async with running(store, clock, note), running(store, clock, note):
        await until(lambda: len(ran) >= 30)
        assert "later" not in ran
        clock.skip(100)
        await until(lambda: "later" in ran)
    assert sorted(ran) == [*(f"{number:02}" for number in range(30)), "later"]


def test_of_two_processes_that_find_a_job_due_one_gets_it(store):
    store.run_now(jobs.schedule, job := Job("game", "a", "test", 0))
    claims = []

    def rival_claims(*_):
        claims.append(store.run_now(jobs.claim, ["test"], 10, 70, "rival", SLOTS))

    def claim_slowly(db):
        event.listen(db, "after_execute", rival_claims, once=True)  # between its read and its write
        return jobs.claim(db, ["test"], 10, 70, "slow", SLOTS)

    assert store.run_now(claim_slowly) == [] and claims == [[job]]


async def test_a_job_whose_process_died_falls_due_again_after_its_lease(store):
    await store.run(jobs.schedule, job := Job("game", "a", "test", 0))
    assert await store.run(jobs.claim, ["test"], 10, 70, "died", SLOTS) == [job]
    assert await store.run(jobs.claim, ["test"], 69, 129, "early", SLOTS) == []
    assert await store.run(jobs.claim, ["test"], 70, 130, "next", SLOTS) == [job._replace(due_at=70)]
    await store.run(jobs.settle, job, "died", None)
    assert await store.run(jobs.claim, ["test"], 130, 190, "last", SLOTS)


async def test_a_job_that_is_put_off_while_it_runs_is_not_lost(store):
    await store.run(jobs.schedule, job := Job("game", "a", "test", 0))
    await store.run(jobs.claim, ["test"], 0, 60, "runner", SLOTS)
    await store.run(jobs.schedule, job._replace(due_at=5))
    await store.run(jobs.settle, job, "runner", None)
    assert await store.run(jobs.claim, ["test"], 5, 65, "next", SLOTS)


async def test_a_job_that_fails_is_logged_and_tried_again_later(store, clock, caplog):
    attempts = []

    async def fail(job):
        attempts.append(job)
        raise ValueError

    await store.run(jobs.schedule, Job("game", "a", "test", 0))
    async with running(store, clock, fail):
        await until(lambda: "a job (game) failed" in caplog.text)
        await until(lambda: clock.skip(60) or len(attempts) > 1)


async def test_a_payload_is_kept_while_its_job_is_put_off_and_used_up_by_a_run_that_succeeds(store, clock):
    payloads = []

    async def put_off_once(job):
        payloads.append(job.payload)
        if len(payloads) == 1:
            raise PutOff(100)
        return clock() + 100

    await store.run(jobs.schedule, Job("game", "a", "test", 0, "redraw"))
    async with running(store, clock, put_off_once):
        await until(lambda: clock.skip(10) or len(payloads) >= 3, pause=0.1)
    assert payloads[:3] == ["redraw", "redraw", None]


async def test_a_job_that_meets_an_outage_is_tried_again_soon_and_one_that_is_stopped_at_once(store, clock):
    attempts = []

    async def fail_and_then_hang(job):
        attempts.append(clock())
        if len(attempts) == 1:
            raise StoreUnavailable
        await asyncio.Future()

    await store.run(jobs.schedule, Job("game", "a", "test", 0))
    async with running(store, clock, fail_and_then_hang):
        await until(lambda: clock.skip(0.2) or len(attempts) == 2, pause=0.05)
    assert 2 <= attempts[1] - attempts[0] < 60  # which is its lease
    await until(lambda: store.run_now(jobs.claim, ["test"], clock(), clock() + 60, "next", SLOTS))


def schedule_many(db, kind, count, due_at):
    for number in range(count):
        jobs.schedule(db, Job(kind, str(number), "test", due_at))


async def test_what_people_wait_for_goes_before_older_announcements(store, clock):
    ran = []

    async def note(job):
        ran.append(job.kind)

    await store.run(schedule_many, "daily", 200, 0)
    await store.run(schedule_many, "game", 1, clock() - 1)
    await store.run(schedule_many, "tournament", 1, clock())
    async with running(store, clock, note):
        await until(lambda: len(ran) >= 3)
    assert ran[:3] == ["tournament", "game", "daily"]


@pytest.mark.parametrize("slow", ["game", "season"])
async def test_a_slow_kind_keeps_to_its_own_slots(store, clock, slow):
    begun = []

    async def hang_if_slow(job):
        begun.append(job.kind)
        if job.kind == slow:
            await asyncio.Future()

    await store.run(schedule_many, slow, 100, 0)
    async with running(store, clock, hang_if_slow):
        await until(lambda: len(begun) >= SLOTS[slow])
        await store.run(schedule_many, "daily", 12, clock())
        await until(lambda: begun.count("daily") == 12)
    assert begun.count(slow) == SLOTS[slow]


async def test_a_backlog_shows_in_the_log_and_the_metrics(store, clock, caplog, monkeypatch):
    monkeypatch.setattr("core.service.jobs._POLLS_FOR_A_REPORT", 1)
    caplog.set_level("INFO")
    metrics, may_end = Metrics(), asyncio.Event()

    async def wait(job):
        await may_end.wait()

    def gauge(name, kind="daily"):
        return metrics.registry.get_sample_value(f"ttt_jobs_{name}", {"kind": kind})

    await store.run(schedule_many, "daily", SLOTS["daily"] + 7, clock() - 100)
    async with running(store, clock, wait, metrics):
        await until(lambda: "daily jobs are behind: 7 waiting, the oldest for 10" in caplog.text)
        assert (gauge("waiting"), gauge("waiting", "game")) == (7, 0) and 100 <= gauge("late_seconds") < 130
        may_end.set()
        await until(lambda: "daily jobs have caught up" in caplog.text and gauge("waiting") == 0)
    assert caplog.text.count("are behind") == 1 and gauge("late_seconds") == 0
