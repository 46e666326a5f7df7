"""Nobody loses on time while the bot cannot hear them."""

import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing

import aiohttp
import pytest

from bot.chat.hearing import Hearing
from tests.bot.playing import boards_of, duel, only_on, posted, press, take_turns, told, unasked, x_and_o
from tests.process import BotProcess
from tests.signals import until


def test_a_blink_is_no_break(clock):
    hearing = Hearing(clock)
    assert hearing.since is None
    hearing.note(is_heard=True)
    first = hearing.since
    for seconds, is_a_break in ((4, False), (6, True)):
        hearing.note(is_heard=False)
        clock.skip(seconds)
        hearing.note(is_heard=False)
        assert hearing.since is None
        hearing.note(is_heard=True)
        assert (hearing.since > first) == is_a_break


async def tournament_game(platform, *people):
    standings = await posted(people[0].command("tournament", start_in=0))
    await unasked(platform, "The tournament has begun")
    for person in people:
        await told(person.click(standings, "Join"))
    [board] = await until(lambda: boards_of(platform))
    return await take_turns(board, *x_and_o(board, *people), [4])


async def clock_was_looked_at(tmp_path, clock):
    """The game's job has run, and has either been put off or ended the game."""
    now = clock()
    waiting = "SELECT * FROM jobs WHERE key LIKE 'game:%' AND (runner IS NOT NULL OR due_at < ?)"
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        await until(lambda: not db.execute(waiting, [now]).fetchall())
        assert db.execute("SELECT ending FROM games").fetchall() == [(None,)]


@asynccontextmanager
async def cut_off(bot, platform, reconnects=True):
    back = asyncio.Event()
    platform.fault = lambda kind: back if kind == "connect" else None
    platform.drop_connections()
    try:
        async with asyncio.timeout(30), aiohttp.ClientSession() as http:
            while (await http.get(f"{bot}/healthz")).ok:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        yield
    finally:
        back.set()
        if reconnects:
            await platform.connected(60)


async def runs_anew(board, clock):
    edits = len(board.history)
    await board.until(lambda _: len(board.history) > edits, 60)
    assert "ran out of time" not in board.text
    clock.skip(61)
    await board.until(lambda _: "ran out of time" in board.text)


@only_on("discord", "slack")
async def test_a_clock_stands_still_while_the_connection_is_down(bot, platform, clock, ana, bob, tmp_path):
    board = await tournament_game(platform, ana, bob)
    async with cut_off(bot, platform):
        clock.skip(66)
        await clock_was_looked_at(tmp_path, clock)
        clock.skip(6)
    await runs_anew(board, clock)


@only_on("discord")
async def test_a_gateway_that_is_only_silent_stops_it_too(bot, platform, clock, ana, bob, tmp_path):
    board = await tournament_game(platform, ana, bob)
    platform.gateway.is_silent = True
    await asyncio.sleep(2)  # after which a click no longer shows that the gateway is there
    clock.skip(66)
    await clock_was_looked_at(tmp_path, clock)
    assert platform.gateway.unanswered
    platform.gateway.is_silent = False
    await runs_anew(board, clock)


@only_on("discord")
async def test_a_process_runs_no_clock_of_another_shard(run_bot, platform, clock, tmp_path):
    platform.shards = 2
    people = [platform.person(name, server=1) for name in ("ana", "bob")]
    shared = {"TTT_DISCORD_SHARD_COUNT": 2, "DATABASE_URL": f"sqlite:///{tmp_path}/ttt.db"}
    async with BotProcess(tmp_path, platform.env | shared | {"TTT_DISCORD_SHARDS": "1"}) as theirs:
        clock.skip(time.time() - clock())
        await run_bot(**shared, TTT_DISCORD_SHARDS="0")
        await tournament_game(platform, *people)
        await theirs.kill()
        clock.skip(66)
        await clock_was_looked_at(tmp_path, clock)


@only_on("discord")
async def test_a_win_cannot_be_claimed_for_time_in_which_nobody_could_move(bot, platform, clock, ana, bob):
    board, _, o = await duel(ana, bob)
    clock.skip(601)
    board = await posted(o.click(board, "Nudge"))
    async with cut_off(bot, platform):
        clock.skip(300)
    assert "They still have time" in await told(o.click(board, "Claim the win"))
    clock.skip(121)
    assert "ran out of time" in (await press(o, board, "Claim the win")).text


@only_on("discord", "slack")
@pytest.mark.parametrize("outage", ["it does not let the bot in again", "it reads nothing"])
async def test_the_bot_stops_when_it_is_told_to_although_the_platform_is_silent(spawn_bot, platform, outage):
    bot = await spawn_bot()
    async with cut_off(bot.url, platform, reconnects=False) if "again" in outage else platform.frozen():
        bot.process.terminate()
        async with asyncio.timeout(15):
            assert await bot.process.wait() == 0
    assert "Traceback" not in bot.log.partition("stopping")[2]
