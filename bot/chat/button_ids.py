"""Button ids. They stay in channels for years, so what a release has written is read for ever.

t1:move:<game>:<ply>:<cell>
t1:<action>:<game>:<ply>                       resign, hint, accept, review and the rest
t1:<action>:<variant>:<layout>:<turn>:<moves>  look, from: a position that needs no stored game
t1:<action>:<person>                           forget, keep
"""

import re
from base64 import b32encode
from hashlib import blake2b
from typing import NamedTuple

from core.game.refusal import Refusal
from core.game.state import Game
from core.reading import possible_turns
from core.rules.board import CELLS, EMPTY, Mark, other
from core.rules.history import History
from core.rules.position import layout
from core.rules.variants import VARIANTS, Rules

_GAME = re.compile(r"t1:([a-z]+):([a-z2-7]{16}):([0-9]{1,2})(?::([0-8]))?")
_POSITION = re.compile(r"t1:(look|from):([a-z]+):([XO_]{9}(?:-[0-8]{1,6})?):([XO]):([0-8]{0,61})")
_PERSON = re.compile(r"t1:(forget|keep):([^:]+)")


class GameClick(NamedTuple):
    action: str
    game_id: str
    ply: int
    cell: int | None


class PositionClick(NamedTuple):
    action: str
    before: History
    """The position before `cell`, the last of the id's moves, which may be a taken one."""
    cell: int | None

    def history(self) -> History:
        if self.cell is None:
            return self.before
        if self.before.winner:
            raise Refusal("game-over")
        if self.cell not in self.before.legal_moves:
            raise Refusal("cell-taken", cell=self.cell + 1)
        return self.before.play(self.cell)


class PersonClick(NamedTuple):
    action: str
    person: str


Click = GameClick | PositionClick | PersonClick


def game_id(*seeds: str) -> str:
    """As random as its seeds, and the same for the same ones, so a repeated request finds its own game."""
    return b32encode(blake2b("\n".join(seeds).encode(), digest_size=10).digest()).decode().lower()


def for_game(action: str, game: Game) -> str:
    return f"t1:{action}:{game.id}:{game.ply}"


def for_cells(game: Game) -> list[str]:
    prefix = for_game("move", game)
    return [f"{prefix}:{cell}" for cell in CELLS]


def for_position(action: str, history: History, *then: int) -> str:
    moves = "".join(map(str, (*history.moves, *then)))
    return f"t1:{action}:{history.rules.name}:{layout(history.start)}:{history.start.turn}:{moves}"


def for_person(action: str, person: str) -> str:
    return f"t1:{action}:{person}"


def parse(button_id: str) -> Click | None:
    if match := _GAME.fullmatch(button_id):
        action, game, ply, cell = match.groups()
        if (action == "move") == (cell is not None):
            return GameClick(action, game, int(ply), None if cell is None else int(cell))
    if match := _POSITION.fullmatch(button_id):
        return _position_click(*match.groups())
    if match := _PERSON.fullmatch(button_id):
        return PersonClick(*match.groups())
    return None


def _position_click(action: str, variant: str, start: str, turn: str, moves: str) -> PositionClick | None:
    mark: Mark = "X" if turn == "X" else "O"
    rules, cells = VARIANTS.get(variant), [int(cell) for cell in moves]
    if rules is None or not _can_arise(rules, start, mark):
        return None
    try:
        before = History.of(rules, rules.position(start, mark), cells[:-1])
    except ValueError:
        return None
    return PositionClick(action, before, cells[-1] if cells else None)


def _can_arise(rules: Rules, start: str, turn: Mark) -> bool:
    board, _, order = start.partition("-")
    if not rules.ages_marks:
        return not order and turn in possible_turns(board)
    newest_first = "".join(board[int(cell)] for cell in reversed(order))
    every_mark_once = len(set(order)) == len(order) == 9 - board.count(EMPTY)
    return every_mark_once and ((other(turn) + turn) * 3).startswith(newest_first)
