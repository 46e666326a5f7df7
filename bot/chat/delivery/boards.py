"""What features do with a game's board: play on it, post it, and start a game with one."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.delivery import live_copy
from bot.chat.delivery.handover import JobBacking, mend_if_revived
from bot.chat.delivery.messages import EditableMessage, clicked_message, retire, sent_message
from bot.chat.delivery.redrawing import OUTAGE_SECONDS, keep_current
from bot.chat.delivery.rendering import render, with_whole_board
from bot.chat.exchange import Exchange
from bot.chat.reply import Reply
from bot.chat.views.layout import NO_FOCUS, Board, Focus
from core.game.address import Address
from core.game.ids import game_id
from core.game.parts import PuzzleAttempt
from core.game.refusal import Refusal
from core.game.state import Game
from core.service.ledger import AlreadyStarted
from core.service.loop import Change, Show, Step
from core.service.roster import MODEL_OPPONENTS
from core.store.database import run_with_retries
from core.store.errors import StoreUnavailable

Run = Callable[[Show | None], Awaitable[Game]]
"""Starts or resumes a game in the loop."""

_DOUBLE_CLICK_SECONDS = 5


async def click(exchange: Exchange, clicked_id: str, step: Step) -> Change:
    """Takes a step from a click on a board, which becomes the live copy in the same write."""

    def step_here(game: Game, now: float) -> Game:
        here = exchange.with_language(exchange.caller.address, game.private)
        if game.live and game.opponent in MODEL_OPPONENTS:  # if the step ends it, the last word goes here
            return step(live_copy.move_to(game, now, address=here), now)
        return live_copy.move_to(step(game, now), now, address=here)

    show = partial(_show_thinking, exchange)
    change = await exchange.service.games.act(clicked_id, step_here, show, asked_at=exchange.caller.asked_at)
    old = change.before.shown
    live = change.game.shown
    if old and live and live.is_other_than(old):
        _retire(exchange, change.game, old, live)
    if change.game.place != exchange.caller.place:
        return change._replace(game=await counted_here(exchange, change.game))
    return change


async def counted_here(exchange: Exchange, game: Game) -> Game:
    """A finished daily puzzle also counts in the place of this request, and shows the streak there."""
    caller = exchange.caller
    kind = game.kind
    if not (game.ending and isinstance(kind, PuzzleAttempt) and kind.day and game.owner == caller.person):
        return game
    streak = await exchange.service.daily.count_here(game, caller.place, asked_at=caller.asked_at)
    return replace(game, kind=replace(kind, streak=streak))


async def redraw(exchange: Exchange, game: Game, focus: Focus = NO_FOCUS) -> None:
    """Brings the clicked board up to date."""
    await _keep_current(exchange, clicked_message(exchange, private=game.private), game, focus)


async def post(exchange: Exchange, run: Run, pings: tuple[str, ...] = ()) -> None:
    """Runs a game and posts its board. A board that cannot be edited waits until the bot has moved."""
    posted_early = False
    address = None

    async def show(thinking: Game) -> None:
        nonlocal posted_early, address
        if exchange.responder.can_edit_sent(private=thinking.private):
            posted_early = True
            address = await post_copy(exchange, thinking, pings)
        else:
            await exchange.tell(exchange.private_words("bot-is-opening"))

    game = await run(show)
    if not posted_early:
        if game.thinking and not exchange.responder.can_edit_sent(private=game.private):
            game = await exchange.service.games.after_thinking(game)
        await post_copy(exchange, game, pings)
    elif address:
        await _keep_current(exchange, sent_message(exchange, address, private=game.private), game)


async def post_copy(
    exchange: Exchange, game: Game, pings: tuple[str, ...] = (), focus: Focus = NO_FOCUS
) -> Address | None:
    """Posts the board as it stands. The new message becomes the live copy, and the old one is retired."""
    address = await exchange.responder.send((await _board(exchange, game, focus))._replace(pings=pings))
    if address is None or game.ending:
        return address
    message = sent_message(exchange, address, private=game.private)
    step = partial(live_copy.move_to_post, address=message.address, was=game.shown)
    try:
        stored = await run_with_retries(partial(exchange.service.games.change, game.id, step), OUTAGE_SECONDS)
    except StoreUnavailable:  # the first click says where the board is
        return address
    old, live = game.shown, stored.shown
    if old and live and live != old and not live.same_message(old):  # either may have no id
        _retire(exchange, stored, old, live)
    moved_on = (stored.tick, stored.ending) != (game.tick, game.ending)
    if moved_on and exchange.responder.can_edit_sent(private=game.private):
        await _keep_current(exchange, message, stored)
    return address


async def start(exchange: Exchange, game: Game, *, pings: tuple[str, ...] = (), sequel: bool = False) -> None:
    """Starts a game and posts it. A `sequel` comes from a button, so a double click may ask for it twice."""
    service = exchange.service
    try:
        await post(exchange, partial(_begin, exchange, game), pings)
    except AlreadyStarted as started:
        age = service.clock() - started.game.stamp.created_at
        if sequel and not started.game.ending and age < _DOUBLE_CLICK_SECONDS:
            await exchange.tell(exchange.private_words("just-started"))
        else:  # its board may never have arrived
            await post(exchange, partial(service.games.resume, game.id))


async def start_in_place(exchange: Exchange, game: Game, last: Game) -> None:
    """Starts a game in the clicked message, which showed `last`, so that ten games are not ten posts."""
    here = exchange.with_language(exchange.caller.address, game.private)
    if last.shown:  # or the job of `last` would draw its end over the new game
        await exchange.service.games.change(last.id, partial(live_copy.vacate, address=here))
    try:
        game = await _begin(exchange, replace(game, shown=here), partial(_show_thinking, exchange))
    except AlreadyStarted:
        game = (await click(exchange, game.id, lambda game, now: game)).game
    await redraw(exchange, game)


async def id_for_click(exchange: Exchange, usual_id: str) -> str:
    """Every click on one button starts the game `usual_id`. Once that is over, a click starts a new one."""
    earlier = await exchange.service.games.find(usual_id)
    return game_id(exchange.caller.request_id) if earlier and earlier.ending else usual_id


async def _begin(exchange: Exchange, game: Game, show: Show | None) -> Game:
    caller = exchange.caller
    if game.private and isinstance(game.kind, PuzzleAttempt) and game.kind.practice:
        # Like the daily puzzle, which it may repeat, it works in any channel and has no cooldown.
        return await exchange.service.games.start(game, show, asked_at=caller.asked_at)
    exchange.require_allowed_channel()
    return await exchange.service.games.start(
        game,
        show,
        asked_at=caller.asked_at,
        by=caller.person,
        cooldown=exchange.settings.cooldown,
        language=exchange.words(game.private).language,
    )


async def _board(exchange: Exchange, game: Game, focus: Focus = NO_FOCUS) -> Reply:
    words = exchange.words(game.private)
    return await render(exchange.service, game, words, exchange.settings, exchange.caller.medium, focus)


async def _show_thinking(exchange: Exchange, game: Game) -> None:
    """A plain edit is enough, since the caller redraws the board once the bot has moved."""
    at = exchange.with_language(exchange.caller.address, game.private)
    with JobBacking(exchange.service, game, at) as backing:
        await exchange.update(await _board(exchange, game))
    exchange.board_is_late = backing.has_begun


def _retire(exchange: Exchange, game: Game, old: Address, live: Address) -> None:
    """Retires the old copy, and mends it if that came too late. The caller's answer waits for neither."""

    async def work() -> None:
        await retire(exchange.shared, old, live, exchange.words(game.private))
        with suppress(StoreUnavailable, Refusal):  # the game may have been erased
            await run_with_retries(partial(mend_if_revived, exchange.service, game, old), OUTAGE_SECONDS)

    exchange.shared.background.start(work())


async def _keep_current(
    exchange: Exchange, message: EditableMessage, game: Game, focus: Focus = NO_FOCUS
) -> None:
    with suppress(StoreUnavailable):  # the move is stored, and the next click redraws
        await keep_current(exchange.service, message, game, focus, is_late=exchange.board_is_late)


async def with_board(exchange: Exchange, reply: Reply, board: Board) -> Reply:
    """For a position that is no stored game."""
    caller = exchange.caller
    return await with_whole_board(exchange.service, board.under(reply), board, caller.medium, caller.person)
