"""Person against person."""

from collections.abc import Callable
from functools import partial

from bot.chat.delivery import boards
from bot.chat.exchange import Exchange
from bot.chat.routing.actions import Action
from bot.chat.routing.button_ids import GameClick, ValueClick
from bot.chat.routing.options import PERSON, VARIANT, Option
from bot.chat.routing.routes import Routes
from bot.chat.views.notices import notice_reply
from core.game import transitions
from core.game.ids import game_id, sequel_id
from core.game.parts import Duel, Seat, Sides
from core.game.phases import Offered, Over, Waiting
from core.game.refusal import Refusal
from core.game.state import Game
from core.messages import Mention, Verbatim
from core.rules.board import MARKS, other
from core.rules.history import History
from core.service.loop import Change
from core.service.variants import VARIANTS

routes = Routes()

_ANSWERS = {
    Action.ACCEPT: transitions.accept,
    Action.DECLINE: transitions.decline,
    Action.WITHDRAW: transitions.withdraw,
}


@routes.command("challenge", PERSON, VARIANT, Option("unrated", "flag"))
async def challenge(
    exchange: Exchange, person: str | None = None, variant: str = "classic", unrated: bool = False
) -> None:
    caller = exchange.caller
    service = exchange.service
    if person:
        await _check_invited(exchange, person)
    if not caller.audience:
        raise Refusal("challenge-unseen")
    own = service.rng.choice(MARKS)
    history = History.of(VARIANTS[variant].rules)
    seats = Sides.of(own, Seat(caller.person), Seat(person))
    game = Game(
        game_id(caller.request_id), caller.place, history, seats, Duel(rated=not unrated), Offered(own)
    )
    first = person and await service.notices.may_ping_challenge(caller.place, caller.person, person)
    await boards.start(exchange, game, pings=(person,) if person and first else ())
    if person and first:
        await service.notices.challenge_pinged(caller.place, caller.person, person)


async def _check_invited(exchange: Exchange, person: str) -> None:
    if person == exchange.caller.person:
        raise Refusal("challenge-self")
    match await exchange.responder.identify(person):
        case "bot":
            raise Refusal("challenge-bot", "play")
        case "unknown":
            raise Refusal("unknown-person", name=Verbatim.of(person))
        case "absent":
            raise Refusal("challenge-absent", name=Mention(person))


@routes.click(*_ANSWERS)
async def answer_challenge(exchange: Exchange, click: GameClick) -> None:
    step = partial(_ANSWERS[click.action], person=exchange.caller.person)
    change = await boards.click(exchange, click.game_id, step)
    await boards.redraw(exchange, change.game)
    if isinstance(change.before.phase, Offered) and change.game.live:
        await _notify(exchange, "accepted", change.game)


@routes.click(Action.DRAW)
async def draw(exchange: Exchange, click: GameClick) -> None:
    step = partial(transitions.offer_draw, person=exchange.caller.person, tick=click.tick)
    change = await boards.click(exchange, click.game_id, step)
    await boards.redraw(exchange, change.game)


@routes.click(Action.NUDGE)
async def nudge(exchange: Exchange, click: GameClick) -> None:
    """Pings the silent side under a new copy of the board, since the old one has scrolled away by now."""
    change = await _once_time_is_up(exchange, click, transitions.nudge)
    if change.changed_phase and isinstance(change.game.phase, Waiting):
        await boards.post_copy(exchange, change.game, pings=(str(change.game.to_move.person),))


@routes.click(Action.CLAIM)
async def claim(exchange: Exchange, click: GameClick) -> None:
    await _once_time_is_up(exchange, click, transitions.claim)


async def _once_time_is_up(exchange: Exchange, click: GameClick, take: Callable[..., Game]) -> Change:
    caller = exchange.caller
    since = await exchange.shared.heard_since(exchange.service, caller.place)
    limit = 60 * exchange.settings.time_limit
    step = partial(
        take, person=caller.person, tick=click.tick, limit=limit, heard_since=since or caller.asked_at
    )
    change = await boards.click(exchange, click.game_id, step)
    await boards.redraw(exchange, change.game)
    return change


@routes.click(Action.REMATCH)
async def rematch(exchange: Exchange, click: GameClick) -> None:
    """Who has asked is stored. If the cooldown refuses the new game, a later click by either starts it."""
    exchange.require_allowed_channel()
    step = partial(transitions.ask_rematch, person=exchange.caller.person)
    change = await boards.click(exchange, click.game_id, step)
    game = change.game
    await boards.redraw(exchange, game)
    if not isinstance(game.phase, Over) or len(game.phase.rematch) < 2:
        if change.changed_phase:
            await _notify(exchange, "rematch", game)
        return
    sequel = transitions.rematch(game, sequel_id(game.id))
    if (earlier := await exchange.service.games.find(sequel.id)) and earlier.ending:
        raise Refusal("rematch-played")
    await boards.start(exchange, sequel, sequel=True)


@routes.click(Action.MUTE)
async def mute(exchange: Exchange, click: ValueClick) -> None:
    caller = exchange.caller
    await exchange.service.notices.set_wanted(caller.platform, caller.person, False, asked_at=caller.asked_at)
    await exchange.tell(exchange.private_words("notices-off"))


async def _notify(exchange: Exchange, news: str, game: Game) -> None:
    """Tells the caller's rival. That is part of the answer to a click, so it needs no right to post."""
    caller = exchange.caller
    mark = game.mark_of(caller.person)
    rival = mark and game.seats[other(mark)].person
    if rival and await exchange.service.notices.wanted(caller.platform, rival):
        await exchange.notify(notice_reply(exchange.public_words, news, rival, caller.person, caller.address))
