"""The transaction that stores a game, with all that must be stored together with it."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection

from core.game import transitions
from core.game.phases import LastWord, Offered
from core.game.refusal import Refusal
from core.game.state import Game
from core.opponents.choice import Fallback
from core.opponents.model import Model
from core.rules.board import MARKS, other
from core.service import bill, budget, game_jobs, limits, results, tombstones
from core.service.budget import Budget
from core.service.roster import Roster
from core.service.variants import VARIANTS
from core.store import games, places, records
from core.store.errors import Conflict


class AlreadyStarted(Exception):
    """A game with that id exists."""

    def __init__(self, game: Game) -> None:
        self.game = game


class ModelDenied(Exception):
    """The model may not be asked now, and nothing was stored."""

    def __init__(self, fallback: Fallback) -> None:
        self.fallback: Fallback = fallback


@dataclass(frozen=True)
class Ledger:
    """Each method runs inside a transaction, perhaps on another thread.

    `asks` is the model that will be asked for a move or a last word, which has to be booked against the caps.
    """

    roster: Roster
    budget: Budget

    def create(
        self,
        db: Connection,
        game: Game,
        asks: Model | None,
        now: float,
        *,
        by: str,
        cooldown: float,
        asked_at: float,
    ) -> Game:
        if existing := games.load(db, game.id):
            raise AlreadyStarted(existing)
        if cooldown and (left := limits.cooldown_left(db, game.place, by, cooldown, now)):
            if games.load(db, game.id):  # a request that was delivered twice has just stored this very game
                raise Conflict
            raise Refusal("cooldown", seconds=int(left) + 1)
        tombstones.check(db, game.place.platform, {*game.people().values(), game.owner}, asked_at)
        self._book(db, game, asks, now)
        game = _note_veterans(db, game)
        games.insert(db, game)
        self._follow_up(db, None, game, now)
        return game

    def update(
        self,
        db: Connection,
        game: Game,
        asks: Model | None,
        now: float,
        *,
        before: Game,
        asked_at: float | None,
    ) -> Game:
        """Raises `Conflict` unless the stored game is still `before`."""
        if game.seats != before.seats:
            if asked_at is None:
                raise TypeError("a step that seats a person must be taken with `GameLoop.act`")
            tombstones.check(db, game.place.platform, game.people().values(), asked_at)
            game = _note_veterans(db, game)
        self._book(db, game, asks, now)
        if game.ending and not before.ending:
            game = results.count(db, self.roster, game, now, before.shown)
            game = self._owe_last_word(game, now)
        game = replace(game, stamp=game.stamp._replace(revision=before.stamp.revision + 1))
        self._follow_up(db, before, game, now)
        games.update(db, before, game)  # last, since it takes the other writes along
        return game

    def _owe_last_word(self, game: Game, now: float) -> Game:
        """If there is a board to show it on. Of two models, it is the winner's."""
        speakers = [mark for mark in MARKS if self.roster.model_of(game.seats[mark])]
        if not (speakers and game.winner and game.shown):
            return game
        speaker = max(speakers, key=lambda mark: mark == game.winner)
        return transitions.with_last_word(game, now, word=LastWord(speaker))

    def _follow_up(self, db: Connection, before: Game | None, game: Game, now: float) -> None:
        bill.count_moves(db, self.roster, before, game, now)
        if before and isinstance(before.phase, Offered) and game.live:
            people, challenger = game.people(), before.phase.challenger
            limits.forget_challenge_ping(db, game.place, people[challenger], people[other(challenger)])
        game_jobs.keep_in_step(db, before, game)

    def _book(self, db: Connection, game: Game, model: Model | None, now: float) -> None:
        if model is None:
            return
        settings = places.load(db, game.place)
        if not settings.model or (self.roster.model_names and model.name in settings.barred_models):
            raise ModelDenied("not-allowed")
        if fallback := "resting" if model.resting else budget.spend(db, self.budget, game, now):
            raise ModelDenied(fallback)


def _note_veterans(db: Connection, game: Game) -> Game:
    """On a board of nine cells the rules always stay, since nothing else tells which variant it is."""
    people = game.people().values()
    if not VARIANTS[game.variant].is_long or not people:
        return game
    return replace(game, among_veterans=records.have_all_played(db, game.place, game.variant, people))
