"""Looks after a game that needs something although nobody has clicked."""

from functools import partial

from bot.chat.platform import TryLater
from bot.chat.upkeep.voice import Voice, words_at
from bot.chat.views.notices import notice_reply
from core.game import transitions
from core.game.parts import Duel
from core.game.phases import Offered, Waiting
from core.game.state import Game
from core.rules.board import other
from core.service.attention import REDRAW, next_attention
from core.service.loop import Watched
from core.store.jobs import Job
from core.store.places import PlaceSettings
from core.store.quotas import DAY

_REDRAWS = 3


async def attend(voice: Voice, job: Job) -> float | None:
    try:
        return await _attend(voice, job)
    except TryLater as pause:
        # A step of the game has replaced or dropped this job, so it is not enough to put it off.
        later = job._replace(due_at=voice.service.clock() + pause.seconds, payload=REDRAW)
        await voice.service.jobs.schedule(later)
        return None


async def _attend(voice: Voice, job: Job) -> float | None:
    service, loop = voice.service, voice.service.games
    if (game := await loop.find(job.subject)) is None:
        return None
    settings = await service.places.settings(game.place)
    if job.payload == REDRAW:
        game = await _redraw(voice, game, settings)
    due_at = next_attention(game, settings)
    if due_at is None or due_at > service.clock():
        return due_at
    match game.phase, game.kind:
        case Waiting(), Duel(tournament=None):
            return await _remind(voice, game, settings, stale=service.clock() > due_at + DAY)
        case Waiting(), Duel():
            game = await loop.change(game.id, partial(transitions.run_clock, since=service.jobs.up_since))
        case Offered(), _:
            game = await loop.change(game.id, transitions.lapse)
        case _:
            game = await loop.resume(game.id)  # a move that was cut off, or the next of a watched game
    return next_attention(await _redraw(voice, game, settings), settings)


async def _redraw(voice: Voice, game: Game, settings: PlaceSettings) -> Game:
    loop = voice.service.games
    for _ in range(_REDRAWS):
        if (at := game.shown) is None:
            break
        # A watched game that cannot be shown stands still, rather than run up a bill for nobody.
        if not await voice.publisher.edit(at, await voice.board(game, at, settings)) or game.ending:
            return await loop.change(game.id, partial(transitions.unshow, address=at))
        if (newer := await loop.newer(game)) is None:
            break
        game = newer
    return game


async def _remind(voice: Voice, game: Game, settings: PlaceSettings, *, stale: bool) -> float | None:
    """Notes the reminder before it is sent: a crash may cost one, but never doubles it."""
    service, step = voice.service, Watched(partial(transitions.remind, ply=game.ply))
    game = await service.games.change(game.id, step)
    person, rival = game.to_move.person, game.seats[other(game.history.turn)].person
    nudged = isinstance(game.phase, Waiting) and game.phase.nudged_at is not None
    due = step.changed and not stale and not nudged
    if due and game.shown and person and rival and await service.notices.wanted(game.place.platform, person):
        try:
            await voice.publisher.post(
                game.shown, notice_reply(words_at(game.shown, settings), "turn", person, rival, game.shown)
            )
        except TryLater:
            await service.games.change(game.id, partial(transitions.remind, ply=game.ply, done=False))
            raise
    return next_attention(game, settings)
