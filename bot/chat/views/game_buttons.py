"""The buttons of a game's message."""

from functools import cache, lru_cache

from bot.chat.button_ids import for_cells, for_game
from bot.chat.reply import EMOJI, Button, Style
from core.analysis.sentences import cell_name
from core.game.state import Game, Kind
from core.messages import Wording
from core.rules.board import EMPTY, MARKS, full_lines, other

# What sets a cell apart has a sign as well as a colour.
_SIGNS: dict[str, tuple[str, Style]] = {
    "plain": ("", "plain"),
    "last": ("•", "primary"),
    "line": ("★", "good"),
    "vanishing": ("⌛", "plain"),
}
_STYLES: dict[str, Style] = {"accept": "good", "again": "primary", "rematch": "primary", "next": "primary"}


def cell_buttons(words: Wording, game: Game) -> tuple[Button, ...]:
    history, over = game.history, game.ending is not None
    board, states = history.position.board, dict.fromkeys(history.moves[-1:], "last")
    for line in full_lines(board):
        states |= dict.fromkeys(line, "line")
    for mark in MARKS:
        if not over and (leaving := history.rules.next_to_vanish(history.position, mark)) is not None:
            states[leaving] = "vanishing"
    return tuple(
        [
            Button(button_id, *look_of_cell(words, cell, board[cell], states.get(cell, "plain"), over))
            for cell, button_id in enumerate(for_cells(game))
        ]
    )


@lru_cache(maxsize=2048)
def look_of_cell(
    words: Wording, cell: int, symbol: str, state: str, over: bool
) -> tuple[str, Style, str, bool, str]:
    """A cell's button, all but its id."""
    sign, style = _SIGNS[state]
    description = words.plain("cell-description", cell=cell_name(words, cell), mark=symbol, state=state)
    label = str(cell + 1) if symbol == EMPTY else sign
    return label, style, EMOJI.get(symbol, ""), over and state != "line", description


def action_buttons(words: Wording, game: Game) -> tuple[Button, ...]:
    return tuple([Button(for_game(a, game), *_look_of_action(words, a, game.kind)) for a in _actions(game)])


@cache
def _look_of_action(words: Wording, action: str, kind: Kind) -> tuple[str, Style]:
    key = "button-give-up" if kind == "puzzle" and action == "resign" else f"button-{action}"
    return words.plain(key), _STYLES.get(action, "plain")


def _actions(game: Game) -> list[str]:
    if game.challenger:
        invited = game.seat(other(game.challenger)).person
        return [] if game.ending else ["accept", "decline", "withdraw"] if invited else ["accept", "withdraw"]
    if game.kind == "puzzle":
        return ["next"] if game.ending else ["resign"]
    if game.ending:
        next_game = ["again"] if game.opponent else ["rematch"] if game.winner else []
        return next_game + (["review"] if game.ply else [])
    # Between people, one may have moved when the other has not.
    moved = [game.has_moved(mark) for mark in game.people()]
    ways_out = ["resign"] * any(moved) + ["cancel"] * (not all(moved))
    return ["hint" if game.opponent else "nudge" if game.nudged_at is None else "claim", *ways_out]
