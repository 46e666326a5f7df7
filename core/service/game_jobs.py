"""When a game needs the bot although nobody clicks. Each game has one job for that."""

from sqlalchemy import Connection

from core.game import transitions
from core.game.parts import Duel, Exhibition, TournamentGame
from core.game.phases import LastWord, Offered, Over, Thinking, Waiting
from core.game.state import Game
from core.store import jobs, places
from core.store.jobs import Job
from core.store.places import PlaceSettings

PACE_SECONDS = 3
"""Between two moves of a game that people watch."""

REDRAW = "redraw"
"""The payload of a job whose game's live copy may be out of date."""

GRACE_SECONDS = 2
"""The request that is at work on a game gets this long to finish before the job steps in."""


def next_due(game: Game, settings: PlaceSettings) -> float | None:
    match game.phase, game.kind:
        case Thinking(until), _:
            return until + GRACE_SECONDS
        case Over(last_word=LastWord(text="", until=until)), _:
            return game.stamp.moved_at if until is None else until + GRACE_SECONDS
        case Offered(), _:
            return game.stamp.created_at + transitions.CHALLENGE_SECONDS
        case Waiting(), Exhibition():
            return game.stamp.moved_at + PACE_SECONDS if game.shown else None
        case Waiting(), TournamentGame():
            return game.stamp.moved_at + transitions.CLOCK_SECONDS
        case Waiting(reminded=False), Duel():
            return game.stamp.moved_at + 60 * settings.time_limit
        case Waiting(), _:
            return None
    # A finished game that still has an address needs its end drawn there.
    return game.stamp.moved_at + GRACE_SECONDS if game.shown else None


def redraw_job(game: Game, due_at: float) -> Job:
    return Job("game", game.id, game.place.platform, due_at, REDRAW)


def keep_in_step(db: Connection, before: Game | None, game: Game) -> None:
    """Schedules or drops the game's job, in the transaction that stores the game."""
    if before and _job_can_stay(before, game):
        return
    settings = places.load(db, game.place) if isinstance(game.kind, Duel) and game.live else PlaceSettings()
    if (due_at := next_due(game, settings)) is not None:
        jobs.schedule(db, Job("game", game.id, game.place.platform, due_at))
    elif before:
        jobs.drop(db, "game", game.id)


def _job_can_stay(before: Game, game: Game) -> bool:
    """A move does not reschedule the reminder or the clock. A job that runs too early reschedules itself."""
    if before.awaits_last_word:  # the job is at work on it
        return True
    if not isinstance(before.phase, Waiting) or not isinstance(game.phase, Waiting):
        return False
    needs_new_reminder = before.phase.reminded and not game.phase.reminded
    return not needs_new_reminder and not isinstance(game.kind, Exhibition)
