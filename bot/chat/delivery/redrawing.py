"""The one function that brings a board up to date, after a click and in a job alike.

Edits can overtake each other, so the one that lands last may show an older position. Therefore whoever edits
a board looks afterwards whether the game has moved on, and draws again. Whoever cannot finish that leaves it
to the game's job, together with the board's address.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.delivery import live_copy
from bot.chat.delivery.handover import JobBacking, last_game_at, leave_to_job
from bot.chat.delivery.messages import EditableMessage
from bot.chat.delivery.rendering import render
from bot.chat.platform import TryLater
from bot.chat.views.layout import NO_FOCUS, Focus
from bot.chat.views.notices import retired_reply
from core.game.address import Address
from core.game.parts import PuzzleAttempt
from core.game.refusal import Refusal
from core.game.state import Game
from core.service.service import Service
from core.store.database import run_with_retries

MOST_EDITS = 3
"""A Slack `response_url` can be used five times, and other answers need some of those."""

OUTAGE_SECONDS = 10
"""For how long what follows a post or an edit waits for a database that is down."""


async def keep_current(
    service: Service, message: EditableMessage, game: Game, focus: Focus = NO_FOCUS, *, is_late: bool = False
) -> Game | None:
    """Gives the game as it now stands, or `None` if the redraw was left to its job or the game is erased.

    The `focus` is shown until the game moves on. A redraw `is_late` if it has waited for a slow edit.
    """
    at = message.address
    pause = 0.0
    with suppress(Refusal):  # the game has been erased meanwhile
        try:
            with JobBacking(service, game, at, at_once=is_late) as backing:
                if current := await _draw(service, message, game, focus):
                    await backing.hand_back()
                    return current
        except TryLater as later:
            pause = later.seconds
        await run_with_retries(partial(leave_to_job, service, game, at, pause), OUTAGE_SECONDS)
    return None


async def _draw(service: Service, message: EditableMessage, game: Game, focus: Focus) -> Game | None:
    """`None` if the job has to go on."""
    at = message.address
    for _ in range(MOST_EDITS):
        if live := live_copy.elsewhere(game, at):
            await message.edit(retired_reply(message.words, live))
            break  # the job redraws the live copy, which may have been posted before the last move
        reply = await render(service, game, message.words, message.settings, message.medium, focus)
        if not await message.edit(reply):
            game = await service.games.change(game.id, partial(live_copy.give_up, address=at))
            return None if game.shown else game  # a newer ticket may work
        latest = await run_with_retries(partial(_latest, service, game, at), OUTAGE_SECONDS)
        if _looks_the_same(latest, game) and not live_copy.elsewhere(latest, at):
            return latest
        game = latest
        focus = NO_FOCUS
    return None


async def _latest(service: Service, drawn: Game, at: Address) -> Game:
    """What belongs in the message by now."""
    game = await service.games.newer(drawn) or drawn
    if drawn.ending and game.shown:
        game = await service.games.change(drawn.id, partial(live_copy.finish, address=at))
    return await last_game_at(service, game, at)


def _looks_the_same(game: Game, other: Game) -> bool:
    if game is other:
        return True
    # A daily puzzle is drawn with the streak of the place that it is shown in, which is not stored with it.
    kind = other.kind if isinstance(game.kind, PuzzleAttempt) else game.kind
    return replace(game, kind=kind, stamp=other.stamp, shown=other.shown) == other
