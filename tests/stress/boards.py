"""A game's message as a person meets it: what it shows, and what comes of a click."""

from contextlib import suppress
from typing import NamedTuple

from tests.stress.stage import MOVE_SECONDS


class Shown(NamedTuple):
    game: str
    ply: int
    board: str | None
    """`None` on a challenge."""
    over: bool


def shown(state):
    """What a state of a message shows of a game, if anything."""
    if not state.rows:
        return None
    _, _, game, ply, *_ = state.rows[0][0].id.split(":")
    can_leave = {"Resign", "Cancel", "Withdraw"} & {button.label for button in state.buttons}
    return Shown(game, int(ply), state.board, not can_leave)


def free_cells(state):
    return [cell for cell in state.cells if cell.mark == "_" and not cell.disabled]


async def click(person, message, button, patience):
    """The answer to a click once the bot has replied, or `None` if it does not."""
    try:
        return await (await person.click(message, button)).replied(patience)
    except TimeoutError:
        return None


async def let_model_think(message):
    with suppress(TimeoutError):  # a process that was killed leaves the board as it is
        await message.until(lambda _: "thinking" not in message.text, MOVE_SECONDS + 0.5)
