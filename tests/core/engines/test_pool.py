"""The worker pool, with real processes. A job that waits for a file holds its worker until the test says."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from core.concurrency.shared_results import SharedResults
from core.engines.pool import QUEUE, Busy, Pool, Stopping, Urgency
from core.engines.worker import WorkFailed
from core.engines.worker_process import MEMORY_BYTES
from tests.jobs import held_until, meet
from tests.process import ROOT
from tests.signals import until

MOVE, QUESTION, REVIEW = Urgency


@pytest.fixture
def pools():
    made = []
    yield lambda size: made.append(Pool(size)) or made[-1]
    for pool in made:
        pool.close()


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "open"


async def submitted(pool, work, urgency, owner):
    task = asyncio.create_task(pool.run(work, urgency, owner))
    await asyncio.sleep(0)
    return task


async def test_a_job_runs_in_another_process_that_starts_on_first_use_and_is_kept(pools):
    before, pool = psutil.Process().children(), pools(2)
    assert psutil.Process().children() == before
    pids = {await pool.run(os.getpid, MOVE, "ana") for _ in range(3)}
    assert len(pids) == 1 and os.getpid() not in pids
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(partial(int, "x"), MOVE, "ana")


async def test_jobs_that_run_at_once_share_one_process(pools, tmp_path):
    pool, one, other = pools(2), tmp_path / "one", tmp_path / "other"
    jobs = [pool.run(partial(meet, *files), MOVE, "ana") for files in ((one, other), (other, one))]
    assert len(set(await asyncio.gather(*jobs))) == 1


async def test_an_idle_worker_ends_but_never_during_a_job(pools, monkeypatch):
    monkeypatch.setattr("core.engines.pool.IDLE_SECONDS", 0.2)
    pool = pools(2)
    first = await pool.run(os.getpid, MOVE, "ana")
    await asyncio.gather(pool.run(partial(time.sleep, 0.6), MOVE, "ana"), pool.run(int, MOVE, "bob"))
    assert await pool.run(os.getpid, MOVE, "ana") == first
    await until(lambda: not psutil.pid_exists(first))
    assert await pool.run(os.getpid, MOVE, "ana") != first


async def test_a_job_that_overruns_costs_its_neighbour_no_answer(pools, gate):
    pool = pools(2)
    neighbour = await submitted(pool, partial(held_until, gate), MOVE, "bob")
    with pytest.raises(WorkFailed, match="more than 1 s"):
        await pool.run(partial(time.sleep, 600), MOVE, "ana", seconds=1)
    gate.touch()
    assert await neighbour is None


async def test_a_job_that_kills_the_worker_costs_its_neighbour_no_answer(pools):
    pool = pools(2)
    neighbour = await submitted(pool, partial(time.sleep, 1), MOVE, "bob")
    with pytest.raises(WorkFailed, match="died"):
        await pool.run(partial(os._exit, 1), REVIEW, "ana")
    assert await neighbour is None


async def test_moves_go_first_and_people_take_turns(pools, gate):
    pool = pools(1)
    holder = await submitted(pool, partial(held_until, gate), MOVE, "holder")
    queue = [(REVIEW, "ana"), (QUESTION, "ana"), (QUESTION, "ana"), (QUESTION, "bob"), (MOVE, "eve")]
    tasks = [await submitted(pool, time.monotonic_ns, *each) for each in queue]
    gate.touch()
    times = await asyncio.gather(*tasks, holder)
    assert sorted(range(5), key=times.__getitem__) == [4, 1, 3, 2, 0]


async def test_reviews_leave_a_thread_free(pools, gate):
    pool = pools(2)
    reviews = [await submitted(pool, partial(held_until, gate), REVIEW, each) for each in ("ana", "bob")]
    assert await asyncio.wait_for(pool.run(partial(int, "5"), MOVE, "eve"), 20) == 5
    gate.touch()
    await asyncio.gather(*reviews)


async def test_a_full_share_or_queue_is_refused_at_once_and_moves_still_get_in(pools, gate):
    pool, held = pools(1), partial(held_until, gate)
    tasks = [await submitted(pool, held, REVIEW, "ana")]
    with pytest.raises(Busy):
        await pool.run(int, REVIEW, "ana")
    tasks += [await submitted(pool, held, REVIEW, str(n)) for n in range(QUEUE[REVIEW] - 1)]
    with pytest.raises(Busy):
        await pool.run(int, REVIEW, "bob")
    tasks.append(await submitted(pool, int, MOVE, "ana"))
    gate.touch()
    await asyncio.gather(*tasks)


async def test_stopping_answers_those_who_wait_and_finishes_moves(pools, gate):
    pool = pools(1)
    running = await submitted(pool, partial(held_until, gate), REVIEW, "ana")
    waiting, move = [await submitted(pool, int, urgency, "bob") for urgency in (REVIEW, MOVE)]
    pool.stop_accepting()
    for refused in (waiting, pool.run(int, QUESTION, "eve")):
        with pytest.raises(Stopping):
            await refused
    gate.touch()
    assert await asyncio.gather(running, move) == [None, 0]


@pytest.mark.parametrize(
    ("job", "cause"),
    [
        (partial(os._exit, 1), "died"),
        (partial(time.sleep, 600), "more than 1 s"),
        (partial(bytearray, MEMORY_BYTES), "memory"),
    ],
)
async def test_a_worker_that_dies_or_overruns_is_replaced(pools, job, cause):
    pool = pools(1)
    first = await pool.run(os.getpid, MOVE, "ana")
    with pytest.raises(WorkFailed, match=cause):
        await pool.run(job, MOVE, "ana", seconds=1 if "1 s" in cause else 30)
    assert await pool.run(os.getpid, MOVE, "ana") != first
    await until(lambda: not psutil.pid_exists(first))


async def test_a_worker_that_is_killed_between_jobs_costs_nobody_an_answer(pools, caplog):
    pool = pools(1)
    os.kill(first := await pool.run(os.getpid, MOVE, "ana"), signal.SIGKILL)
    assert await pool.run(os.getpid, MOVE, "ana") != first and "a worker has ended" in caplog.text


async def test_a_worker_ends_with_a_bot_that_is_killed():
    script = """if True:
        import asyncio, os
        from core.engines.pool import Pool, Urgency
        async def main():
            print(await Pool(1).run(os.getpid, Urgency.MOVE, ""), flush=True)
            os.kill(os.getpid(), 9)
        asyncio.run(main())"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", script, cwd=ROOT, **pipes)
    assert int(await bot.stdout.readline()) > 0
    assert await asyncio.wait_for(bot.stdout.read(), 30) == b""  # the worker holds the pipe while it lives
    await bot.wait()


async def test_shared_work_is_done_once_and_a_failure_is_tried_again():
    shared, attempts = SharedResults(4), []

    async def work():
        attempts.append(None)
        await asyncio.sleep(0)
        if len(attempts) == 1:
            raise Busy
        return len(attempts)

    with pytest.raises(Busy):
        await shared.get("key", work)
    assert await asyncio.gather(*(shared.get("key", work) for _ in range(5))) == [2] * 5
