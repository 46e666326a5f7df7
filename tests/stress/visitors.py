"""People who use everything besides plain games during the chaos. Whoever gets no answer moves on."""

import asyncio
from collections import Counter
from contextlib import suppress
from itertools import count, cycle

from tests.bot.playing import labels
from tests.pictures import picture_of
from tests.stress.boards import click, free_cells, let_model_think, shown

_PATIENCE = 4
_PAUSE = 0.5
_LATEST = 300
_VARIANTS = ("classic", "misere", "vanishing", "ultimate")


class Visitors:
    """One at a time, on one platform."""

    def __init__(self, platform, rng):
        self._platform, self._rng = platform, rng
        self.people, self.counts = {}, Counter()
        self.leavers, self.forgotten = [], []
        """The ids of those who set out to be forgotten, and of those who were told that they are."""

    async def visit(self, leave):
        """Until the event `leave` is set."""
        errands = (
            self._forget, self._daily, self._puzzle, self._watch, self._picture, self._hint, self._review,
            self._tables, self._moderate,
        )  # fmt: skip
        for number, errand in zip(count(), cycle(errands)):
            if leave.is_set():
                return
            person = self._platform.person(f"visitor{number:05}", admin=errand == self._moderate, channel=2)
            self.people[person.id] = person
            with suppress(TimeoutError, LookupError):  # no answer, or one without the button
                await errand(person)
                self.counts[errand.__name__.strip("_")] += 1
            await asyncio.sleep(_PAUSE)

    async def _forget(self, person):
        """Confirms while a move of theirs is under way, and again until they are told that it is done."""
        self.leavers.append(person.id)
        await self._play(person, await _ask(person, "play", opponent="easy", private=True))
        board = await _ask(person, "play", opponent="llm", mark="x", private=True)
        question = await _ask(person, "forget")
        erase = question.button("Erase my data")
        await asyncio.gather(click(person, board, 4, _PATIENCE), click(person, question, erase, _PATIENCE))
        while "is erased" not in question.text:
            await asyncio.sleep(_PAUSE)
            await click(person, question, erase, _PATIENCE)
        self.forgotten.append(person.id)

    async def _daily(self, person):
        await self._play(person, await _ask(person, "daily"))

    async def _puzzle(self, person):
        await self._play(person, await _ask(person, "puzzle", variant=self._rng.choice(_VARIANTS)))

    async def _watch(self, person):
        await _ask(person, "watch", x="llm", o="medium")

    async def _picture(self, person):
        answer = await person.analyze_message(person.post_picture(picture_of("X_O_X____")))
        await _press(person, await answer.message(_PATIENCE), "Edit the board")

    async def _hint(self, person):
        board = await _ask(person, "play", opponent="easy", mark="x", variant=self._rng.choice(_VARIANTS))
        await _press(person, board, "Hint")

    async def _review(self, person):
        over = [each for each in self._platform.messages[-_LATEST:] if "Review" in labels(each)]
        await _press(person, self._rng.choice([each for each in over if not each.private_to]), "Review")

    async def _tables(self, person):
        await _ask(person, "stats")
        await _ask(person, "top", table=self._rng.choice(("rating", "season", "daily", "models")))

    async def _moderate(self, person):
        menu = await _ask(person, "moderate", person=self._platform.person("cheat"))
        await _press(person, menu, menu.buttons[0])
        await _press(person, menu, menu.buttons[0])

    async def _play(self, person, board):
        while (now := shown(board.state)) and not now.over:
            await _press(person, board, self._rng.choice(free_cells(board.state)))
            await let_model_think(board)


async def _ask(person, command, /, **options):
    return await (await person.command(command, **options)).message(_PATIENCE)


async def _press(person, message, button):
    await (await person.click(message, button)).replied(_PATIENCE)
