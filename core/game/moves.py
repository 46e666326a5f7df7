"""What a response does to a game. Each step gives a new game, the same one, or a `Refusal`."""

from core.analysis.review import grade_move
from core.game.refusal import Refusal
from core.game.state import Ending, Game, Response
from core.messages import Mention
from core.opponents.choice import Choice
from core.rules.board import Mark, Winner, other
from core.rules.solver import solution

PUZZLE_PLIES = 8
"""A draw that is held for this long solves a puzzle. Only the vanishing variant lasts longer."""


def player(game: Game, person: str) -> Mark:
    """The person's mark, if they are in the game."""
    if mark := game.mark_of(person):
        return mark
    match [Mention(each) for each in game.people().values()]:
        case [owner]:
            raise Refusal("not-your-board", owner=owner)
        case [x, o]:
            raise Refusal("not-your-game", x=x, o=o)
    raise Refusal("unknown-game")


def respond(game: Game, now: float, *, person: str, ply: int, response: Response) -> Game:
    """A response to another position than the present one changes nothing."""
    mark = player(game, person)
    if not game.live or ply != game.ply or game.lease_until is not None:
        return game
    if response.action == "decline":
        return resign(game, mark, now)
    if response.action == "cancel":
        if game.has_moved(mark) and not game.opponent:
            raise Refusal("too-late-to-cancel")
        return end(game, "cancelled", None, now)
    if mark != game.history.turn:
        raise Refusal("not-your-turn", mark=mark)
    assert response.position is not None
    if response.position not in game.history.legal_moves:
        raise Refusal("cell-taken", cell=response.position + 1)
    return play(game, response.position, now)


def play(game: Game, cell: int, now: float) -> Game:
    history = game.history.play(cell)
    game = game._replace(history=history, moved_at=now, nudged_at=None, lease_until=None)
    if game.kind == "puzzle":
        return _judge_puzzle(game, now)
    return end(game, "rules", history.winner, now) if history.winner else game


def play_choice(game: Game, choice: Choice, now: float) -> Game:
    return play(game._replace(choices=(*game.choices, choice)), choice.cell, now)


def resign(game: Game, mark: Mark, now: float) -> Game:
    return end(game, "resigned", other(mark), now)


def end(game: Game, ending: Ending, winner: Winner | None, now: float) -> Game:
    return game._replace(ending=ending, winner=winner, moved_at=now, lease_until=None, nudged_at=None)


def take_hint(game: Game, now: float, *, person: str) -> Game:
    player(game, person)
    if not game.live:
        return game
    if not game.opponent or game.kind == "puzzle":
        raise Refusal("no-help")
    return game if game.lease_until is not None else game._replace(hints=game.hints + 1)


def _judge_puzzle(game: Game, now: float) -> Game:
    """A wrong move ends the puzzle only after the bot's reply, which refutes it."""
    history = game.history
    if history.turn != history.start.turn and not history.winner:
        return game
    if grade_move(history, (game.ply - 1) // 2 * 2).changed_the_value:
        return end(game, "failed", None, now)
    held = game.ply >= PUZZLE_PLIES and solution(history.rules)[history.start].winner == "draw"
    return end(game, "solved", None, now) if history.winner or held else game
