"""The calm after the chaos, when people come back and play every board to its end as it stands."""

import asyncio
from collections import Counter, defaultdict
from contextlib import suppress

from tests.bot.playing import is_thinking, labels
from tests.fakes.chat import PATIENCE
from tests.signals import until
from tests.stress import stored
from tests.stress.boards import click, free_cells, let_model_think, shown
from tests.stress.stage import MOVE_SECONDS

_AT_ONCE = 16
_MOST_CLICKS = 70
_ULTIMATE_CLICKS = 4
"""After these a game of `ultimate` is resigned. Those of the chaos are played to their end."""
_MOST_MISSES = 3
_PLAYED = "kind = 'game' AND '' NOT IN (coalesce(x_person, '?'), coalesce(o_person, '?'))"
"""By people who have not been forgotten."""


class Finishing:
    def __init__(self, stage, people, rng):
        self._stage, self._people, self._rng = stage, people, rng
        self._free_tables = asyncio.Semaphore(_AT_ONCE)
        self.counts, self.failures = Counter(), []

    async def finish_every_game(self):
        """Looks again when it is done, since a request from the chaos may have started or moved a board."""
        tried = Counter()
        while games := [g for g in self._stored_games(_PLAYED) if tried[g.id] < (1 if g.ending else 2)]:
            tried.update(game.id for game in games)
            boards = self._boards()
            self.counts["games left open"] += sum(not game.ending and tried[game.id] == 1 for game in games)
            await asyncio.gather(*(self._finish(game, boards[game.id]) for game in games))
            await self._resume([game for game in games if not boards[game.id] and not game.ending])
        await asyncio.gather(self._let_watched_games_end(), self._let_tournaments_end())

    async def _let_tournaments_end(self):
        """A tournament's job ends once it has posted the podium."""
        with suppress(TimeoutError):  # the checks name them
            await until(lambda: not stored.jobs(self._stage.database.url, "tournament"), 60, pause=0.5)

    async def _let_watched_games_end(self):
        watched = "kind = 'exhibition' AND ending IS NULL AND shown IS NOT NULL"
        with suppress(TimeoutError):  # the checks name them
            await until(lambda: not self._stored_games(watched), 60, pause=0.5)

    def _stored_games(self, where):
        return stored.games(self._stage.database.url, where)

    def _boards(self, since=(0, 0)):
        """`since` leaves out as many of each platform's first messages."""
        boards = defaultdict(list)
        for platform, first in zip(self._stage.platforms, since, strict=True):
            for message in platform.messages[first:]:
                if not message.deleted and (now := shown(message.state)):
                    boards[now.game].append(message)
        return boards

    async def _resume(self, unseen):
        """One person at a time in each place, since a rival's request would retire the board in play."""
        self.counts["reached by /ttt resume"] += len(unseen)
        places = {game.place for game in unseen}
        await asyncio.gather(*(self._resume_in([g for g in unseen if g.place == place]) for place in places))

    async def _resume_in(self, unseen):
        """`/ttt resume` brings a few games at a time, so people ask for as long as it brings any."""
        misses, since = 0, [len(platform.messages) for platform in self._stage.platforms]
        while unseen and misses <= _MOST_MISSES:
            with suppress(TimeoutError):
                await (
                    await self._people[unseen[0].x_person or unseen[0].o_person].command("resume")
                ).replied()
            await asyncio.sleep(0.2 + misses)  # for the boards that follow the first
            boards = self._boards(since)
            found = [game for game in unseen if boards[game.id]]
            await asyncio.gather(*(self._finish(game, boards[game.id]) for game in found))
            # A later board from the same request may have retired the one that was being played.
            still_open = {game.id for game in self._stored_games("ending IS NULL")}
            left = [game for game in unseen if game.id in still_open]
            unseen, misses = left, 0 if len(left) < len(unseen) else misses + 1
        self.failures += [f"game {game.id}: /ttt resume did not bring it" for game in unseen]

    async def _finish(self, game, messages):
        """A game may have several boards, and one that is over may have a board that does not say so."""
        async with self._free_tables:
            for message in messages:
                if not await self._play_out(game, message):
                    self.failures.append(f"game {game.id}: clicks do not finish {message}")

    async def _play_out(self, game, message):
        misses = 0
        for clicks in range(_MOST_CLICKS):
            now, cells = shown(message.state), free_cells(message.state)
            if now is None or now.over or misses > _MOST_MISSES or (now.board and not cells):
                break
            self.counts["clicks"] += 1
            button = self._rng.choice(cells) if now.board else "Accept"
            if game.variant == "ultimate" and clicks >= _ULTIMATE_CLICKS:
                button = next((each for each in labels(message) if each in ("Resign", "Yes, resign")), button)
            answer = await click(self._mover(game, now), message, button, PATIENCE)
            if answer and answer.edits:
                await let_model_think(message)
            else:
                misses += not is_thinking(message.text)
                self.counts["clicks that redrew nothing"] += 1
                await asyncio.sleep(MOVE_SECONDS)
        return (now := shown(message.state)) is None or now.over

    def _mover(self, game, now):
        x_to_act = now.ply % 2 == 0 if now.board else game.challenger != "X"
        first, second = (game.x_person, game.o_person) if x_to_act else (game.o_person, game.x_person)
        return self._people[first or second]
