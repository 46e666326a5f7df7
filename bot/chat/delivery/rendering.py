"""From a game to its message, for an answer and for an edit that nobody asked for alike."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.chat.layouts import layout_of
from bot.chat.platform import Medium
from bot.chat.reply import Picture, Reply
from bot.chat.views.context import BoardContext
from bot.chat.views.game import challenge_reply, game_reply
from bot.chat.views.layout import NO_FOCUS, Board, Focus
from bot.chat.views.puzzle import puzzle_reply
from core.engines.pool import Busy, Urgency
from core.engines.worker import WorkFailed
from core.game.parts import PuzzleAttempt
from core.game.phases import Offered, Unplayed
from core.game.state import Game
from core.messages import Text, Wording
from core.service.service import Service
from core.service.variants import VARIANTS
from core.store.places import PlaceSettings

log = logging.getLogger("ttt.chat")


async def render(
    service: Service,
    game: Game,
    words: Wording,
    settings: PlaceSettings,
    medium: Medium,
    focus: Focus = NO_FOCUS,
) -> Reply:
    if isinstance(game.phase, (Offered, Unplayed)):
        return challenge_reply(words, game, game.phase)
    variant = VARIANTS[game.variant]
    layout = layout_of(variant)
    board = layout.board(words, game, focus)
    context = BoardContext(words, game, variant, layout, board, settings, service.roster, focus)
    if isinstance(game.kind, PuzzleAttempt):
        reply = puzzle_reply(context, await _puzzle_answer(service, words, game))
    else:
        reply = game_reply(context)
    return await with_whole_board(service, reply, board, medium, game.owner)


async def with_whole_board(service: Service, reply: Reply, board: Board, medium: Medium, owner: str) -> Reply:
    """Adds a board that is too large for its buttons, in the way that the platform shows one."""
    if board.drawing and medium == "pictures":
        return reply._replace(picture=await _drawn(service, board.drawing, owner))
    return reply._replace(regions=board.regions) if medium == "regions" else reply


async def _drawn(service: Service, drawing: Callable[[], Picture], owner: str) -> Picture | None:
    """Without a picture, the grid of text takes its place."""
    try:
        async with asyncio.timeout(service.budget.seconds):
            return await service.workers.picture_pool.run(drawing, Urgency.MOVE, owner)
    except TimeoutError:
        log.warning("a board was not drawn within TTT_MOVE_SECONDS, and is shown as text")
    except (Busy, WorkFailed):
        pass
    return None


async def _puzzle_answer(service: Service, words: Wording, game: Game) -> Text | None:
    if game.ending in (None, "solved"):
        return None
    history = game.history
    ply = game.last_ply_of(history.start.turn) if game.ending == "failed" else game.ply
    variant = VARIANTS[game.variant]
    answer = partial(variant.coach.puzzle_answer, words, history, ply)
    try:
        return await variant.consult(service.workers, answer, game.owner)
    except (Busy, WorkFailed):  # the next click tries again
        return None
