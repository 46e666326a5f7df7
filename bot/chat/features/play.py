"""Starting, finding and playing a game."""

from functools import partial

from bot.chat import boards
from bot.chat.button_ids import GameClick, game_id
from bot.chat.exchange import Exchange
from core.game import duels, moves
from core.game.state import Game, Response, Seat, seats
from core.opponents.roster import OFFERS
from core.rules.board import MARKS, Mark, other
from core.rules.history import History
from core.rules.variants import VARIANTS
from core.store import games

RESUMED_AT_ONCE = 4


def default_opponent(x: Exchange) -> str:
    with_model = x.loop.model is not None and x.settings.model
    chosen = x.settings.opponent
    if chosen and (with_model or chosen not in OFFERS):
        return chosen
    return "llm" if with_model else "medium"


async def play(
    x: Exchange,
    opponent: str | None = None,
    mark: str | None = None,
    variant: str = "classic",
    private: bool = False,
) -> None:
    own: Mark = x.loop.rng.choice(MARKS) if mark is None else "X" if mark == "x" else "O"
    sides = seats(own, Seat(x.caller.person), Seat(opponent=opponent or default_opponent(x)))
    history = History.of(VARIANTS[variant])
    await boards.start(
        x, Game(game_id(x.caller.request_id), x.caller.place, history, *sides, private=private)
    )


async def again(x: Exchange, click: GameClick) -> None:
    """The same opponent and variant, with the marks swapped."""
    last = await x.load_game(click.game_id)
    own = other(moves.player(last, x.caller.person))
    sides = seats(own, Seat(x.caller.person), Seat(opponent=last.opponent or default_opponent(x)))
    game = Game(
        await sequel_id(x, last), last.place, History.of(last.history.rules), *sides, private=last.private
    )
    await boards.start(x, game, sequel=True)


async def sequel_id(x: Exchange, last: Game) -> str:
    """The same for every click on one board, until that game is over too."""
    sequel = await x.loop.store.run(games.load, first := game_id(last.id))
    return game_id(x.caller.request_id) if sequel and sequel.ending else first


async def resume(x: Exchange) -> None:
    x.require_allowed_channel()
    everywhere, now = await x.loop.store.run(games.open_games, x.caller.person), x.loop.clock()
    here = [game for game in everywhere if game.place == x.caller.place and not duels.lapsed(game, now)]
    for game in reversed(here[:RESUMED_AT_ONCE]):
        await boards.post(x, partial(x.loop.resume, game.id))
    if not here:
        await x.tell(x.private_words("resume-none"))
    elif len(here) > RESUMED_AT_ONCE:
        await x.tell(x.private_words("resume-more", count=len(here) - RESUMED_AT_ONCE))


async def respond(x: Exchange, click: GameClick) -> None:
    """A cell, Resign or Cancel: the three answers to `pickMove`."""
    ways = {"resign": Response("decline"), "cancel": Response("cancel")}
    response = ways.get(click.action) or Response("accept", click.cell)

    async def show(thinking: Game) -> None:
        await x.responder.update(await boards.board(x, thinking))

    game = await x.loop.respond(click.game_id, x.caller.person, click.ply, response, show)
    if game.lease_until is None or game.ply != click.ply:
        await boards.redraw(x, game)
    if game.lease_until is not None:
        await x.tell(x.private_words("still-thinking"))
