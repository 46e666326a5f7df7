"""People playing against each other, and what that costs a bot."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from itertools import count
from random import Random
from time import perf_counter
from typing import NamedTuple, TypeVar

import psutil

from core.rules.history import History
from core.rules.nine_cells import CLASSIC
from tests.bot.playing import posted, press, x_and_o
from tests.fakes.chat import Answer, Message, Person, Platform

T = TypeVar("T")

AT_ONCE = 32


class Table(NamedTuple):
    board: Message
    turns: list[tuple[Person, int]]
    """The clicks that are left, up to the game's end."""
    plies: int

    async def click(self) -> float:
        person, cell = self.turns.pop(0)
        # A late redraw may put the board back for a moment, and a click on that position would be no move.
        await self.board.until(
            lambda _: 9 - self.board.board.count("_") == self.plies - len(self.turns) - 1, 5
        )
        return await reply_time(person.click(self.board, cell))


class Pace(NamedTuple):
    clicks_a_second: float
    processor_ms: float
    """The bot's, for each click."""


class Load:
    def __init__(self, platform: Platform, process: psutil.Process) -> None:
        self.platform, self.process = platform, process
        self._rng, self._people = Random(1), count()

    def newcomer(self) -> Person:
        return self.platform.person(f"p{next(self._people)}")

    async def open_games(self, games: int) -> list[Table]:
        """Each between two new people, so that each is rated. The moves will be random."""
        challenges, tables = [], []

        async def challenge(_: int) -> None:
            one, another = self.newcomer(), self.newcomer()
            challenges.append((await posted(one.command("challenge", person=another)), one, another))

        async def accept(challenged: tuple[Message, Person, Person]) -> None:
            board, one, another = challenged
            people, history = (
                x_and_o(await press(another, board, "Accept"), one, another),
                History.of(CLASSIC),
            )
            while not history.winner:
                history = history.play(self._rng.choice(history.legal_moves))
            turns = [(people[number % 2], cell) for number, cell in enumerate(history.moves)]
            tables.append(Table(board, turns, len(turns)))

        for step, items in ((challenge, range(games)), (accept, challenges)):
            await together(step, items)
            await asyncio.sleep(0.2)  # the baseline hears a view only once its message is confirmed
        return tables

    async def flat_out(self, games: int) -> Pace:
        async def play_out(table: Table) -> None:
            while table.turns:
                await table.click()

        tables = await self.open_games(games)
        clicks = sum(len(table.turns) for table in tables)
        began, used = perf_counter(), self.processor_seconds()
        await together(play_out, tables)
        return Pace(clicks / (perf_counter() - began), 1000 * (self.processor_seconds() - used) / clicks)

    async def steadily(self, clicks: int, a_second: int = 100) -> list[float]:
        """Each click's time to its reply. Clicks come at random moments, and do not wait for each other."""
        idle, tasks = await self.open_games(clicks // 5), []

        async def click(table: Table) -> float:
            seconds = await table.click()
            if table.turns:
                idle.append(table)
            return seconds

        due = perf_counter()
        for _ in range(clicks):
            due += self._rng.expovariate(a_second)
            await asyncio.sleep(max(0, due - perf_counter()))
            tasks.append(asyncio.create_task(click(idle.pop())))
        return await asyncio.gather(*tasks)

    async def workers_idle(self) -> None:
        used = None
        while used != (used := [sum(each.cpu_times()[:2]) for each in self.process.children()]):  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    def processor_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def mebibytes(self) -> float:
        return self.process.memory_info().rss / 2**20


async def reply_time(action: Awaitable[Answer]) -> float:
    answer = await (await action).replied()
    return answer.replied_at - answer.sent_at


async def together(work: Callable[[T], Awaitable[object]], items: Iterable[T]) -> None:
    async def worker(shared: Iterator[T]) -> None:
        for item in shared:
            await work(item)

    await asyncio.gather(*map(worker, [iter(items)] * AT_ONCE))
