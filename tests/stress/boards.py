"""A game's message as a person meets it: what it shows, and what comes of a click."""

from contextlib import suppress
from typing import NamedTuple

from tests.bot.playing import is_thinking
from tests.stress.stage import MOVE_SECONDS


class Shown(NamedTuple):
    game: str
    ply: int
    board: str | None
    """`None` on a challenge."""
    over: bool
    part: int | str | None = None
    """Of an `ultimate` game: the small board that the buttons show, or "frame"."""


def shown(state):
    """What a state of a message shows of a game, if anything."""
    if not state.rows or not state.rows[0][0].id.startswith(("t1:move:", "t1:pick:", "t1:accept:")):
        return None
    _, action, game, ply, *move = state.rows[0][0].id.split(":")
    part = "frame" if action == "pick" else int(move[0]) // 9 if move else None
    can_leave = {"Resign", "Yes, resign", "Cancel", "Withdraw", "Give up", "Stop"} & {
        button.label for button in state.buttons
    }
    return Shown(game, int(ply), state.board, not can_leave, part)


def free_cells(state):
    return [cell for cell in state.cells if cell.label[-1:].isdigit() and not cell.disabled]


async def click(person, message, button, patience):
    """The answer to a click once the bot has replied, or `None` if it does not."""
    try:
        return await (await person.click(message, button)).replied(patience)
    except TimeoutError:
        return None


async def let_model_think(message):
    with suppress(TimeoutError):  # a process that was killed leaves the board as it is
        await message.until(lambda _: not is_thinking(message.text), MOVE_SECONDS + 0.5)
