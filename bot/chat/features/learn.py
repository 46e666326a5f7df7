"""Hints, reviews and puzzles."""

from functools import partial

from bot.chat import boards
from bot.chat.button_ids import GameClick, game_id
from bot.chat.exchange import Exchange
from bot.chat.features.play import sequel_id
from bot.chat.views.review import review_reply
from core.analysis.insight import examine
from core.analysis.puzzles import find_puzzle
from core.analysis.sentences import reason
from core.game import moves
from core.game.loop import solved
from core.game.refusal import Refusal
from core.game.state import Game, Seat, seats
from core.rules.history import History
from core.rules.variants import VARIANTS, Rules


async def hint(x: Exchange, click: GameClick) -> None:
    game = await x.loop.change(click.game_id, partial(moves.take_hint, person=x.caller.person))
    if game.ply != click.ply or not game.live:
        await boards.redraw(x, game)
    words = x.private_words
    if game.lease_until is not None:
        await x.tell(words("still-thinking"))
    elif game.live:
        await x.tell(words("hint", why=reason(words, examine(game.history))))


async def review(x: Exchange, click: GameClick) -> None:
    game = await x.load_game(click.game_id)
    if not game.ending or not game.ply:
        raise Refusal("nothing-to-review")
    await solved(game.history.rules)
    await x.responder.send(await x.in_studio(partial(review_reply, x.private_words, game)))


async def puzzle(x: Exchange, variant: str = "classic") -> None:
    await boards.start(x, await _puzzle(x, VARIANTS[variant], game_id(x.caller.request_id)))


async def next_puzzle(x: Exchange, click: GameClick) -> None:
    last = await x.load_game(click.game_id)
    moves.player(last, x.caller.person)
    await boards.start(x, await _puzzle(x, last.history.rules, await sequel_id(x, last)), sequel=True)


async def _puzzle(x: Exchange, rules: Rules, new_id: str) -> Game:
    await solved(rules)
    history = History.of(rules, await x.in_studio(partial(find_puzzle, rules, x.loop.rng)))
    sides = seats(history.turn, Seat(x.caller.person), Seat(opponent="perfect"))
    return Game(new_id, x.caller.place, history, *sides, "puzzle")
