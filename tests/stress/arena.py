"""The people who play one tournament after another during the chaos, on one platform."""

import asyncio
from collections import Counter
from contextlib import suppress
from time import monotonic

from sqlalchemy.exc import DBAPIError

from tests.bot.playing import labels, x_and_o
from tests.stress import stored
from tests.stress.boards import click, free_cells, shown

TOURNAMENT_SECONDS = 15
"""The shortest that can be asked for takes five minutes, so its end is brought forward in the database."""

_PLAYERS = 6
_PATIENCE = 2
_LATEST = 500


class Arena:
    def __init__(self, stage, platform, rng):
        self._stage, self._platform, self._rng = stage, platform, rng
        self.people = [platform.person(f"entrant{number}", channel=1) for number in range(_PLAYERS)]
        self.counts = Counter()

    @property
    def ended(self):
        return self.counts["tournaments that ended"]

    async def open(self):
        while not await self._ask_for_standings():  # noqa: ASYNC110
            await asyncio.sleep(0.5)
        self._join = self._standings.button("Join")
        while not any(await self._all_join()):  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    async def _all_join(self):
        """Their answers, which are all `None` if the bot is dead."""
        return await asyncio.gather(
            *(click(person, self._standings, self._join, _PATIENCE) for person in self.people)
        )

    async def play(self):
        """Until it is cancelled."""
        while True:
            await self._play_one_tournament()
            self.counts["tournaments that ended"] += 1
            await self.open()

    async def _ask_for_standings(self):
        with suppress(TimeoutError):
            # Each has a channel of its own, by which its podium is known.
            opener = self._platform.person("entrant0", channel=10 + self.ended)
            answer = await opener.command("tournament", minutes=180, start_in=0)
            self._standings = await answer.message(2 * _PATIENCE)
            return "Join" in labels(self._standings)

    async def _play_one_tournament(self):
        """Some wait to be paired, and some ask for it, twice at once."""
        boards, messages, ends_at = [], self._platform.messages, monotonic() + TOURNAMENT_SECONDS
        while monotonic() < ends_at or not await self._has_ended():
            boards = [each for each in boards if "Resign" in labels(each)]
            boards += [
                each for each in messages[-_LATEST:] if "Tournament game" in each.text and each not in boards
            ]
            await asyncio.gather(*map(self._move, boards), self._ask_for_a_game(), asyncio.sleep(0.2))

    async def _has_ended(self):
        """It goes on until four have played, so that it has prizes."""
        this_one = f"id = '{self._join.id.split(':')[2]}'"
        with suppress(DBAPIError):  # the database is out of service
            return not await asyncio.to_thread(
                stored.end_tournaments, self._stage.database.url, this_one, players=4
            )

    async def _ask_for_a_game(self):
        if self._rng.random() < 0.3:
            person, button = (
                self._rng.choice(self.people),
                self._join._replace(id=self._join.id.replace("join", "pair")),
            )
            self.counts["games asked for"] += 1
            await asyncio.gather(*(click(person, self._standings, button, _PATIENCE) for _ in range(2)))

    async def _move(self, board):
        if "Resign" in labels(board):
            pair = [each for each in self.people if each.id in board.text or each.name in board.text]
            with suppress(TypeError):  # a name could not be looked up
                mover = x_and_o(board, *pair)[shown(board.state).ply % 2]
                self.counts["clicks"] += 1
                await click(mover, board, self._rng.choice(free_cells(board.state)), _PATIENCE)
