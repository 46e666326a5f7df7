"""The whole bot, with a PostgreSQL that is some milliseconds away."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from statistics import median

from benchmarks.hosting import bots
from benchmarks.hosting.load import AT_ONCE, Load
from benchmarks.hosting.rows import Row, at_most
from tests.bot.playing import X_WINS, duel, posted, press, x_and_o
from tests.fakes.chat import Message, Person
from tests.postgres import Postgres
from tests.slow_link import SlowLink

_POLLS = (b"UNION ALL", b"GROUP BY jobs.kind")


async def round_trips() -> AsyncIterator[Row]:
    async def count(action: Awaitable[object]) -> int:
        await asyncio.sleep(0.3)
        before = link.round_trips
        await action
        await asyncio.sleep(0.3)  # for what the bot does after its answer
        return link.round_trips - before

    with Postgres() as server:
        async with SlowLink(server.new_database()) as link, bots.ttt(DATABASE_URL=link.url) as load:
            await load.flat_out(AT_ONCE)  # opens every connection
            yield at_most("round trips a second when idle", await count(asyncio.sleep(19.7)) / 20, 5)
            link.ignored = _POLLS
            accepts, clicks, ends = [], [], []
            for _ in range(5):
                one, another = load.newcomer(), load.newcomer()
                board = await posted(one.command("challenge"))
                accepts.append(await count(press(another, board, "Accept")))
                players = x_and_o(board, one, another)
                for ply, cell in enumerate(X_WINS):
                    clicks.append(await count(press(players[ply % 2], board, cell)))
                ends.append(clicks.pop())
    yield at_most("round trips for a click", median(clicks), 3)
    yield at_most("round trips for a rated game's end", median(ends), 12)
    yield at_most("round trips for accepting a challenge", median(accepts), 10)


async def distant_database() -> AsyncIterator[Row]:
    """All games are in one server and go in step, so all of them end in the same moment."""
    with Postgres() as server:
        async with SlowLink(server.new_database(), 0) as link, bots.ttt(DATABASE_URL=link.url) as load:
            for games, kind in ((_duels, "rated"), (_tournament, "tournament")):
                seconds, refused = [], 0
                for _ in range(3 if kind == "rated" else 1):
                    link.seconds = 0
                    tables = await games(load)
                    link.seconds = 0.02
                    for ply, cell in enumerate(X_WINS):
                        clicks = [players[ply % 2].click(board, cell) for board, *players in tables]
                        answers = [await each.replied() for each in await asyncio.gather(*clicks)]
                        refused += sum(not answer.edits for answer in answers)
                        seconds += [answer.replied_at - answer.sent_at for answer in answers]
                yield Row(f"clicks refused at 20 ms, 32 {kind} games", refused, len(seconds), "clicks", "0")
                yield at_most("seconds for the slowest of those", max(seconds), 2)


async def _duels(load: Load) -> list[tuple[Message, Person, Person]]:
    return [await duel(load.newcomer(), load.newcomer()) for _ in range(AT_ONCE)]


async def _tournament(load: Load) -> list[tuple[Message, Person, Person]]:
    opened = load.newcomer().command("tournament", variant="classic", minutes=5, start_in=0)
    standings, tables = await posted(opened), []
    for _ in range(AT_ONCE):
        one, another = load.newcomer(), load.newcomer()
        await posted(one.click(standings, "Next game"))
        board = await posted(another.click(standings, "Next game"))
        tables.append((board, *x_and_o(board, one, another)))
    return tables
