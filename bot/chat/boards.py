"""Puts a game's board in front of people, and sees that no copy of it lies.

A game's live copy is the one that was posted or clicked last. The one before it is retired with a pointer.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.exchange import Exchange
from bot.chat.rendering import render
from bot.chat.reply import Reply
from bot.chat.views.notices import retired_reply
from core.game import transitions
from core.game.address import Address
from core.game.ids import game_id
from core.game.state import Game
from core.service.attention import redraw_job
from core.service.ledger import AlreadyStarted
from core.service.loop import Show, Step, Watched
from core.store.errors import StoreUnavailable

Put = Callable[[Reply], Awaitable[None]]
Run = Callable[[Show | None], Awaitable[Game]]

_DOUBLE_CLICK_SECONDS = 5
_REDRAWS = 3  # a Slack response_url has five uses


async def board(exchange: Exchange, game: Game, picked: int | None = None) -> Reply:
    words = exchange.words(game.private)
    return await render(exchange.service, game, words, exchange.settings, exchange.caller.medium, picked)


async def click(exchange: Exchange, clicked_id: str, step: Step) -> Game:
    """Takes a step from a click on a board, which becomes the live copy in the same write."""

    @Watched
    def step_here(game: Game, now: float) -> Game:
        here = exchange.spoken(exchange.caller.address, game.private)
        return transitions.show_at(step(game, now), now, address=here)

    async def show(thinking: Game) -> None:
        await exchange.responder.update(await board(exchange, thinking))

    game = await exchange.service.games.change(clicked_id, step_here, show)
    _retire(exchange, step_here.met.shown if step_here.met else None, game)
    return game


async def redraw(
    exchange: Exchange, game: Game, dress: Callable[[Reply], Reply] | None = None, picked: int | None = None
) -> None:
    """Edits the clicked board. `dress` changes how it looks, unless the game moves on meanwhile."""
    await _keep_drawn(exchange, game, exchange.responder.update, exchange.caller.address, dress, picked)


async def _keep_drawn(
    exchange: Exchange,
    game: Game,
    put: Put,
    at: Address,
    dress: Callable[[Reply], Reply] | None = None,
    picked: int | None = None,
) -> None:
    """Edits can overtake each other, so after each it looks whether the game has moved on.

    If the game keeps ahead of it, the last edit may have hidden a move, and the game's job takes over.
    """
    loop = exchange.service.games
    with suppress(StoreUnavailable):  # the move is stored, and the next click redraws
        for _ in range(_REDRAWS):
            if not game.ending and game.shown and game.shown.is_other_than(at):
                await put(retired_reply(exchange.words(game.private), game.shown))
                break  # the live copy may have been posted before this call's move was stored
            reply = await board(exchange, game, picked)
            await put(dress(reply) if dress else reply)
            if game.ending and game.shown:
                game = await loop.change(game.id, partial(transitions.show_at, address=at))
            if (newer := await loop.newer(game)) is None:
                return
            game, dress, picked = newer, None, None
        await exchange.service.jobs.schedule(redraw_job(game, exchange.service.clock()))


async def post(exchange: Exchange, run: Run, pings: tuple[str, ...] = ()) -> None:
    """Runs a game and posts its board: at once if it can be edited when the bot has moved, else after."""
    responder = exchange.responder
    sent: list[Address | None] = []

    async def show(thinking: Game) -> None:
        if responder.can_edit_sent(private=thinking.private):
            sent.append(await post_copy(exchange, thinking, pings))
        else:
            await exchange.tell(exchange.private_words("bot-is-opening"))

    game = await run(show)
    if not sent:
        await post_copy(exchange, game, pings)
    elif sent[0]:
        await _keep_drawn(exchange, game, responder.edit_sent, sent[0])


async def post_copy(exchange: Exchange, game: Game, pings: tuple[str, ...] = ()) -> Address | None:
    address = await exchange.responder.send((await board(exchange, game))._replace(pings=pings))
    if address and not game.ending:
        here = exchange.spoken(address, game.private)

        def step(current: Game, now: float) -> Game:
            was, live = game.shown, current.shown
            other_clicked_since = live != was and not (live and was and live.same_message(was))
            return current if other_clicked_since else transitions.show_posted(current, now, address=here)

        with suppress(StoreUnavailable):  # the first click says where it is
            stored = await exchange.service.games.change(game.id, step)
            _retire(exchange, game.shown, stored, surely_another=True)
            moved_on = (stored.ply, stored.ending) != (game.ply, game.ending)
            if moved_on and exchange.responder.can_edit_sent(private=game.private):
                await _keep_drawn(exchange, stored, exchange.responder.edit_sent, address)
    return address


def _retire(exchange: Exchange, old: Address | None, game: Game, *, surely_another: bool = False) -> None:
    if old and (live := game.shown) and old != live and (surely_another or live.is_other_than(old)):
        exchange.shared.edit_later(old, retired_reply(exchange.words(game.private), live))


async def start(exchange: Exchange, game: Game, *, pings: tuple[str, ...] = (), sequel: bool = False) -> None:
    """Starts a game and posts it. A sequel's id follows from what was clicked: a double click starts one."""
    loop = exchange.service.games
    try:
        await post(exchange, partial(_begin, exchange, game), pings)
    except AlreadyStarted as started:
        age = exchange.service.clock() - started.game.stamp.created_at
        if sequel and not started.game.ending and age < _DOUBLE_CLICK_SECONDS:
            await exchange.tell(exchange.private_words("just-started"))
        else:  # its board may never have arrived
            await post(exchange, partial(loop.resume, game.id))


async def start_in_place(exchange: Exchange, game: Game, last: Game) -> None:
    """Starts a game in the clicked message, which showed `last`, so that ten games are not ten posts."""
    loop, guard = exchange.service.games, exchange.shared.double_taps.guard

    async def show(thinking: Game) -> None:
        await exchange.responder.update(guard(await board(exchange, thinking)))

    if last.shown:  # or its end would be drawn over the new game
        await loop.change(last.id, partial(transitions.show_at, address=exchange.caller.address))
    try:
        game = await _begin(
            exchange, replace(game, shown=exchange.spoken(exchange.caller.address, game.private)), show
        )
    except AlreadyStarted:
        game = await click(exchange, game.id, lambda game, now: game)
    await redraw(exchange, game, guard)


async def _begin(exchange: Exchange, game: Game, show: Show | None) -> Game:
    exchange.require_allowed_channel()
    cooldown = exchange.settings.cooldown
    return await exchange.service.games.start(game, show, by=exchange.caller.person, cooldown=cooldown)


async def unless_finished(exchange: Exchange, wanted_id: str) -> str:
    """The id that every click on one button gives its game, until that game is over."""
    earlier = await exchange.service.games.find(wanted_id)
    return game_id(exchange.caller.request_id) if earlier and earlier.ending else wanted_id
