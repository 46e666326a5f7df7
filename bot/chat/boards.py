"""Puts a game's board in front of people, and sees that what stays there is the newest."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from bot.chat.exchange import Exchange
from bot.chat.reply import Reply
from bot.chat.views.game import game_reply
from core.game.loop import AlreadyStarted, Show
from core.game.state import Game
from core.store import games, records
from core.store.errors import StoreUnavailable

Put = Callable[[Reply], Awaitable[None]]
Run = Callable[[Show | None], Awaitable[Game]]

_DOUBLE_CLICK_SECONDS = 5
_REDRAWS = 3  # a Slack response_url has five uses


async def board(x: Exchange, game: Game) -> Reply:
    puzzles = None
    if game.kind == "puzzle" and game.ending:
        for person in game.people().values():
            puzzles = (await x.loop.store.run(records.load, game.place, person)).get(records.PUZZLES)
    return game_reply(x.words(game.private), game, has_model=x.loop.model is not None, puzzles=puzzles)


async def redraw(x: Exchange, game: Game, put: Put | None = None) -> None:
    """Edits a board. Edits can overtake each other, so it looks afterwards whether the game has moved on."""
    with suppress(StoreUnavailable):  # the move is stored, and the next click redraws
        for _ in range(_REDRAWS):
            await (put or x.responder.update)(await board(x, game))
            if x.responder.gets_every_click and x.loop.saw_last(game):
                return
            newer = await x.loop.store.run(games.newer, game)
            if newer is None:
                return
            game = newer


async def post(x: Exchange, run: Run, ping: str | None = None) -> None:
    """Runs a game and posts its board: at once if it can be edited when the model has moved, else after."""
    shown = False

    async def show(game: Game) -> None:
        nonlocal shown
        await x.responder.send((await board(x, game))._replace(ping=ping))
        shown = True

    game = await run(show if x.responder.can_edit_sent else None)
    await (redraw(x, game, x.responder.edit_sent) if shown else show(game))


async def start(x: Exchange, game: Game, *, ping: str | None = None, sequel: bool = False) -> None:
    """Starts a game and posts it. A sequel's id follows from the last game's: a double click starts one."""
    x.require_allowed_channel()
    begin = partial(x.loop.start, game, by=x.caller.person, cooldown=x.settings.cooldown)
    try:
        await post(x, begin, ping)
    except AlreadyStarted as started:
        fresh = not started.game.ending and x.loop.clock() - started.game.created_at < _DOUBLE_CLICK_SECONDS
        if sequel and fresh:
            await x.tell(x.private_words("just-started"))
        else:  # its board may never have arrived
            await post(x, partial(x.loop.resume, game.id))
