"""The people of a tournament that goes on during the chaos, one on each platform."""

import asyncio
from collections import Counter
from contextlib import suppress

from tests.bot.playing import labels, x_and_o
from tests.stress import stored
from tests.stress.boards import click, free_cells, shown

_PLAYERS = 6
_PATIENCE = 2
_LATEST = 500


class Arena:
    def __init__(self, stage, platform, rng):
        self._stage, self._platform, self._rng = stage, platform, rng
        self.people = [platform.person(f"entrant{number}", channel=1) for number in range(_PLAYERS)]
        self.counts = Counter()

    async def open(self):
        answer = await self.people[0].command("tournament", minutes=180, start_in=0)
        self._standings = await answer.message()
        self._join = self._standings.button("Join")
        for person in self.people:
            await click(person, self._standings, self._join, 30)

    async def play(self):
        """Until it is cancelled. Some wait to be paired, and some ask for it, twice at once."""
        boards, messages = [], self._platform.messages
        while True:
            boards = [each for each in boards if "Resign" in labels(each)]
            boards += [
                each for each in messages[-_LATEST:] if "Tournament game" in each.text and each not in boards
            ]
            await asyncio.gather(*map(self._move, boards), self._ask_for_a_game(), asyncio.sleep(0.2))

    async def close(self):
        """Everybody leaves, however often they have to say so."""
        leave = self._join._replace(id=self._join.id.replace("join", "leave"))
        for person in self.people:
            while any(
                row.person == person.id and row.status != "left"
                for row in stored.read(self._stage.database.url).entrants
            ):
                await click(person, self._standings, leave, _PATIENCE)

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
