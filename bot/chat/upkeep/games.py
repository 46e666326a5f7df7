"""Looks after a game that needs something although nobody has clicked."""

from functools import partial

from bot.chat.delivery.announcer import Announcer, words_at
from bot.chat.delivery.redrawing import keep_current
from bot.chat.views.notices import notice_reply
from core.game import transitions
from core.game.days import DAY
from core.game.parts import Duel, TournamentGame
from core.game.phases import Offered, Over, Waiting
from core.game.state import Game
from core.rules.board import other
from core.service.game_jobs import REDRAW, next_due
from core.service.jobs import PutOff
from core.service.last_word import have_last_word
from core.service.notices import News
from core.store.jobs import Job
from core.store.places import PlaceSettings

_LONGEST_PAUSE = 30


async def attend(announcer: Announcer, job: Job) -> float | None:
    service = announcer.service
    game = await service.games.find(job.subject)
    if game is None:
        return None
    settings = await service.places.settings(game.place)
    if job.payload == REDRAW:
        # This comes first, so that a watched game stands still while nobody can see it.
        game = await _redraw(announcer, game, settings)
    elif (due_at := next_due(game, settings)) is not None and due_at <= service.clock():
        game = await _do_what_is_due(announcer, game, settings, due_at)
    return next_due(game, settings) if game else None


async def _do_what_is_due(
    announcer: Announcer, game: Game, settings: PlaceSettings, due_at: float
) -> Game | None:
    service = announcer.service
    match game.phase, game.kind:
        case Waiting(nudged_at), Duel():
            await _heard_since(announcer, game, due_at)
            # A nudge has pinged them already, and a reminder that is a day late is of no use.
            if nudged_at is None and service.clock() < due_at + DAY:
                await _remind(announcer, game, settings)
            return await service.games.change(game.id, partial(transitions.note_reminder, tick=game.tick))
        case Waiting(), TournamentGame():
            run_clock = partial(
                transitions.run_clock, heard_since=await _heard_since(announcer, game, due_at)
            )
            game = await service.games.change(game.id, run_clock)
        case Offered(), _:
            game = await service.games.change(game.id, transitions.lapse)
        case Over(), _ if game.awaits_last_word:
            game = await have_last_word(service.games, game)
        case _:
            game = await service.games.resume(game.id)  # a move that was cut off, or a watched game's next
    return await _redraw(announcer, game, settings)


async def _heard_since(announcer: Announcer, game: Game, due_at: float) -> float:
    """Puts the job off if the players cannot be heard. Another process, or this one later, may hear them."""
    since = await announcer.shared.heard_since(announcer.service, game.place)
    if since is None:
        overdue = announcer.service.clock() - due_at
        raise PutOff(min(1 + overdue / 30, _LONGEST_PAUSE))
    return since


async def _redraw(announcer: Announcer, game: Game, settings: PlaceSettings) -> Game | None:
    """`None` if this job has nothing left to do for the game."""
    if game.shown is None:
        return game
    drawn = await keep_current(announcer.service, announcer.message_at(game.shown, settings), game)
    return drawn if drawn and drawn.id == game.id else None  # a sequel has a job of its own


async def _remind(announcer: Announcer, game: Game, settings: PlaceSettings) -> None:
    person = game.to_move.person
    rival = game.seats[other(game.history.turn)].person
    if (
        game.shown
        and person
        and rival
        and await announcer.service.notices.wanted(game.place.platform, person)
    ):
        reply = notice_reply(words_at(game.shown, settings), "turn", person, rival, game.shown)
        await announcer.announce(News.reminder(game), game.shown, reply)
