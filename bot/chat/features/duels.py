"""Person against person."""

from functools import partial

from bot.chat import boards
from bot.chat.button_ids import GameClick, game_id
from bot.chat.exchange import Exchange
from core.game import duels
from core.game.refusal import Refusal
from core.game.state import Game, Seat, seats
from core.messages import Verbatim
from core.rules.board import MARKS
from core.rules.history import History
from core.rules.variants import VARIANTS

_ANSWERS = {"accept": duels.accept, "decline": duels.decline, "withdraw": duels.withdraw}


async def challenge(x: Exchange, person: str | None = None, variant: str = "classic") -> None:
    if person == x.caller.person:
        raise Refusal("challenge-self")
    if person and (who := await x.responder.identify(person)) != "person":
        raise (
            Refusal("challenge-bot") if who == "bot" else Refusal("unknown-person", name=Verbatim.of(person))
        )
    if not x.caller.audience:
        raise Refusal("challenge-unseen")
    own = x.loop.rng.choice(MARKS)
    sides = seats(own, Seat(x.caller.person), Seat(person))
    game = Game(
        game_id(x.caller.request_id), x.caller.place, History.of(VARIANTS[variant]), *sides, challenger=own
    )
    await boards.start(x, game, ping=person)


async def answer_challenge(x: Exchange, click: GameClick) -> None:
    step = partial(_ANSWERS[click.action], person=x.caller.person)
    await boards.redraw(x, await x.loop.change(click.game_id, step))


async def nudge(x: Exchange, click: GameClick) -> None:
    """Pings the silent side under a new copy of the board, since the old one has scrolled away by now."""
    step = partial(duels.nudge, person=x.caller.person, ply=click.ply, limit=60 * x.settings.time_limit)
    game = await x.loop.change(click.game_id, step)
    await boards.redraw(x, game)
    if game.nudged_at is not None and game.ply == click.ply:
        silent = game.seat(game.history.turn).person
        await x.responder.send((await boards.board(x, game))._replace(ping=silent))


async def claim(x: Exchange, click: GameClick) -> None:
    step = partial(duels.claim, person=x.caller.person, ply=click.ply)
    await boards.redraw(x, await x.loop.change(click.game_id, step))


async def rematch(x: Exchange, click: GameClick) -> None:
    x.require_allowed_channel()
    game = await x.loop.change(click.game_id, partial(duels.ask_rematch, person=x.caller.person))
    await boards.redraw(x, game)
    if len(game.rematch) == 2:
        await boards.start(x, duels.rematch(game, game_id(game.id)), sequel=True)
