"""Each measure yields rows. What is compared takes turns, so that a noisy minute hits both sides."""

import asyncio
import subprocess
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from statistics import harmonic_mean, mean, median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, time
from typing import TypeVar

from benchmarks.hosting import archive, bots, crowds
from benchmarks.hosting.hosted_database import distant_database, round_trips
from benchmarks.hosting.load import Load, reply_time, together
from benchmarks.hosting.queues import bulk_work
from benchmarks.hosting.rows import Row
from benchmarks.hosting.small_host import small_host
from tests.bot.playing import X_WINS, duel, take_turns
from tests.fakes.discord.objects import guild_id
from tests.fakes.model import FakeModel
from tests.postgres import Postgres

T = TypeVar("T")

ROUNDS = 5


async def speed() -> AsyncIterator[Row]:
    async with bots.ttt() as ours, bots.baseline() as usual:
        for row in await _race("SQLite", ours, usual, ("0.5 or more", "3 or less")):
            yield row


async def postgresql() -> AsyncIterator[Row]:
    with Postgres() as server:
        async with bots.ttt(DATABASE_URL=server.new_database()) as ours, bots.baseline() as usual:
            for row in await _race("PostgreSQL", ours, usual, ("0.37 or more", "")):
                yield row


async def slack() -> AsyncIterator[Row]:
    for name, platform in {"Slack, Socket Mode": "slack", "Slack, HTTP": "slack-http"}.items():
        async with bots.ttt(platform) as ours, bots.baseline() as usual:
            for row in await _race(name, ours, usual):
                yield row


async def memory() -> AsyncIterator[Row]:
    growth, resting = [], []
    for bot in (bots.ttt(), bots.baseline()):
        async with bot as load:
            await load.flat_out(100)
            resting.append(load.mebibytes())
            await together(lambda table: table.click(), await load.open_games(10_000))
            growth.append(load.mebibytes() - resting[-1])
    yield Row("MiB after 100 games", *resting, "baseline")
    yield Row("MiB more with 10,000 open games", *growth, "baseline", "0.1 or less")


async def history() -> AsyncIterator[Row]:
    async def costs(load: Load) -> list[float]:
        """Mean milliseconds to a reply, one at a time. Whoever asks is near the end of the leaderboard."""
        people = [load.newcomer() for _ in range(10)]
        for person in people:
            for _ in range(3):
                await take_turns(*await duel(person, load.newcomer()), X_WINS)
        tables = await load.open_games(40)
        clicks = [await table.click() for table in tables for _ in range(len(table.turns))]
        asked = [[await reply_time(each.command(name)) for each in people * 10] for name in ("stats", "top")]
        asked.append([await reply_time(each.command("top", table="season")) for each in people * 10])
        asked.append([await reply_time(load.newcomer().command("daily")) for _ in range(100)])
        return [1000 * mean(times) for times in (clicks, *asked)]

    with TemporaryDirectory() as folder:
        files = {total: Path(folder, f"{total}.db") for total in (1_000_000, 10_000)}
        for total, file in files.items():
            archive.fill(file, total, f"discord:{guild_id(0)}")
        large, small = (bots.ttt(DATABASE_URL=f"sqlite:///{file}") for file in files.values())
        async with large as old, small as young:
            with_many, with_few = await _in_turns(costs, old, young)
        for index, name in enumerate(("a click", "/ttt stats", "/ttt top", "/ttt top season", "/ttt daily")):
            many, few = (median(each[index] for each in rounds) for rounds in (with_many, with_few))
            yield Row(f"ms for {name}, 1,000,000 games", many, few, "10,000 games", "1.5 or less")
        yield Row(
            "MiB on disk, 1,000,000 games", *(_mebibytes(file) for file in files.values()), "10,000 games"
        )


async def slow_model() -> AsyncIterator[Row]:
    calm, waiting = [], []
    async with FakeModel() as model:
        settings = {"OPENAI_BASE_URL": model.url, "OPENAI_MODEL": "slow", "TTT_MOVE_SECONDS": 120}
        async with bots.ttt(**settings, TTT_MODEL_AT_ONCE=200) as load:
            await load.flat_out(100)
            for _ in range(ROUNDS):
                calm += await load.steadily(500)
                model.fault, asked = "hang", len(model.requests)
                answers = [await load.newcomer().command("play", mark="o") for _ in range(200)]
                await model.asked(asked + 200)
                waiting += await load.steadily(500)
                model.release()
                for answer in answers:
                    await answer.messages[0].until(lambda board: "The model played" in board.text)
    yield Row("p99 ms, 200 games waiting on a model", _p99(waiting), _p99(calm), "none waiting", "2 or less")


async def heavy_work() -> AsyncIterator[Row]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "ttt.db")
        async with bots.ttt(DATABASE_URL=f"sqlite:///{file}") as load:
            yield await _beside(
                load, await crowds.heavy_askers(load, file, 25, time()), "25 ask for heavy work"
            )


async def hard_games() -> AsyncIterator[Row]:
    async with bots.ttt() as load:
        yield await _beside(load, [crowds.hard_player(load, seed) for seed in range(20)], "20 play hard")


async def start_up() -> AsyncIterator[Row]:
    async def milliseconds(command: list[str]) -> float:
        began = perf_counter()
        await asyncio.to_thread(subprocess.check_output, command)
        return 1000 * (perf_counter() - began)

    analyze = [str(Path(sys.executable).with_name("ttt")), "analyze", "X_O__X___"]
    imports = [sys.executable, "-c", "import discord, slack_bolt, openai"]
    times = await _in_turns(milliseconds, analyze, imports)
    yield Row("ms for ttt analyze", *map(median, times), "three imports", "under 0.5")


MEASURES = {
    each.__name__: each
    for each in (
        speed,
        memory,
        history,
        slow_model,
        heavy_work,
        hard_games,
        start_up,
        slack,
        postgresql,
        round_trips,
        distant_database,
        bulk_work,
        small_host,
    )
}


async def _race(name: str, ours: Load, usual: Load, targets: tuple[str, str] = ("", "")) -> list[Row]:
    for load in (ours, usual):
        await load.flat_out(100)
    paces = await _in_turns(lambda load: load.flat_out(200), ours, usual, rounds=20)
    times = await _in_turns(lambda load: load.steadily(500), ours, usual)
    rates = [harmonic_mean(pace.clicks_a_second for pace in each) for each in paces]
    costs = [mean(pace.processor_ms for pace in each) for each in paces]
    slowest = [_p99([seconds for one_round in each for seconds in one_round]) for each in times]
    return [
        Row(f"clicks a second, {name}", *rates, "baseline", targets[0]),
        Row(f"processor ms a click, {name}", *costs, "baseline"),
        Row(f"p99 ms at 100 a second, {name}", *slowest, "baseline", targets[1]),
    ]


async def _beside(load: Load, habits: list[crowds.Habit], who: str) -> Row:
    calm, crowded = [], []
    async with crowds.going_on(habits):  # starts the workers
        await load.flat_out(100)
    for _ in range(ROUNDS):
        await load.workers_idle()
        calm += await load.steadily(500)
        async with crowds.going_on(habits):
            crowded += await load.steadily(500)
    return Row(f"p99 ms while {who}", _p99(crowded), _p99(calm), "quiet", "2 or less")


async def _in_turns(
    measure: Callable[..., Awaitable[T]], *sides: object, rounds: int = ROUNDS
) -> list[tuple[T, ...]]:
    """Each side's result in every round."""
    return list(zip(*[[await measure(side) for side in sides] for _ in range(rounds)], strict=True))


def _p99(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds, n=100)[-1]


def _mebibytes(file: Path) -> float:
    return file.stat().st_size / 2**20
