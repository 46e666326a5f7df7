"""Games made straight through the loop."""

import secrets

from core.game.state import Game, Response, Seat
from core.rules.history import History
from core.rules.variants import VARIANTS

X_WINS = (0, 3, 1, 4, 2)
DRAWN = (0, 4, 8, 1, 7, 6, 2, 5, 3)


def new_game(x="ana", o="bob", *, opponent=None, place="test:here", variant="classic"):
    rival = Seat(opponent=opponent) if opponent else Seat(o)
    return Game(secrets.token_hex(8), place, History.of(VARIANTS[variant]), Seat(x), rival)


async def move(loop, game, cell, show=None):
    return await loop.respond(
        game.id, game.seat(game.history.turn).person, game.ply, Response("accept", cell), show
    )


async def played(loop, cells, **details):
    game = await loop.start(new_game(**details))
    for cell in cells:
        game = await move(loop, game, cell)
    return game
