"""Builds the parts of the service and hands them to each other. Front ends ask this for what they need."""

import time
from collections.abc import Callable
from random import Random

from core.game import transitions
from core.game.days import day_of
from core.game.place import Place
from core.game.state import Game
from core.opponents.tally import Tallies
from core.rules.history import History
from core.service import limits
from core.service.budget import Budget
from core.service.daily import Daily
from core.service.events import Events
from core.service.fair_play import FairPlay
from core.service.jobs import JobRunner
from core.service.ledger import Ledger
from core.service.loop import GameLoop
from core.service.moderation import Moderation
from core.service.notices import Notices
from core.service.places import Places
from core.service.puzzles import Puzzles
from core.service.retention import Retention
from core.service.roster import Models, Roster
from core.service.seating import Seating
from core.service.standings import Standings
from core.service.tournaments import Tournaments
from core.service.variants import VARIANTS
from core.service.variants.interface import OpponentParts
from core.service.workers import Workers
from core.store import games, model_use, move_stats
from core.store.database import Store
from core.store.model_use import Used

MOST_OPEN_GAMES_LISTED = 100


class Service:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        models: Models | None = None,
        budget: Budget | None = None,
        *,
        clock: Callable[[], float] = time.time,
        rng: Random | None = None,
        events: Events | None = None,
    ) -> None:
        self._store = store
        self.workers = workers
        self.clock = clock
        self.rng = rng or Random()
        self.budget = budget or Budget()
        parts = OpponentParts(workers.search_pool, self.budget.engine_seconds, self._learned)
        self.roster = Roster(models or Models(), parts)
        self.prices = models.prices if models else {}
        self.seating = Seating(self.roster)
        ledger = Ledger(self.roster, self.budget)
        events = events or Events()
        self.games = GameLoop(store, self.roster, workers, ledger, clock, self.rng, events)
        self.jobs = JobRunner(store, clock, lease_seconds=self.budget.seconds + 20, events=events)
        self.places = Places(store, clock)
        self.standings = Standings(store, clock)
        self.notices = Notices(store, clock)
        self.daily = Daily(store, workers, clock)
        self.puzzles = Puzzles(store, workers, self.daily, self.rng)
        self.fair_play = FairPlay(store, self.daily)
        self.tournaments = Tournaments(store, clock)
        self.moderation = Moderation(store, clock)
        self.retention = Retention(store, self.games, clock)

    async def open_games(self, place: Place, person: str) -> list[str]:
        """The ids of a person's newest open games and challenges in a place, the latest move first."""
        since = self.clock() - transitions.CHALLENGE_SECONDS
        return await self._store.run(games.open_in, place, person, since, MOST_OPEN_GAMES_LISTED)

    async def finished_games(self, place: Place, person: str, most: int) -> list[Game]:
        return await self._store.run(games.finished_in, place, person, most)

    async def may_watch(self, place: Place, person: str) -> bool:
        """Counts a watched game that the person wants to start, and says whether it is within their cap."""
        return await self._store.run(limits.may_watch, place, person, self.clock())

    async def played_here(self, history: History) -> Tallies:
        """How people's games on this bot went from a position and its images."""
        if not VARIANTS[history.rules.name].keeps_move_stats:
            return {}
        return await self._store.run(move_stats.around, history.rules, [history.position], "games")

    async def model_use(self, place: Place, days: int) -> dict[str, Used]:
        """By model, for today and the days before it."""
        rows = await self._store.run(model_use.use_since, day_of(self.clock()) - days + 1, ("model",), place)
        return {str(group["model"]): used for group, used in rows}

    async def _learned(self, history: History) -> Tallies:
        return await self._store.run(
            move_stats.around, history.rules, [history.rules.start, history.position]
        )
