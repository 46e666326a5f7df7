"""Lets a later click overtake an edit."""

import asyncio

from tests.fakes.chat import Button


class HeldEdit:
    """The next edit waits inside the platform until it is let through."""

    def __init__(self, platform, kinds=("edit",)):
        self._kinds = kinds
        self.arrived = asyncio.Event()
        self._let_through = asyncio.Event()
        platform.fault = self._hold

    def _hold(self, kind):
        if kind not in self._kinds or self.arrived.is_set():
            return None
        self.arrived.set()
        return self._let_through

    def let_through(self):
        self._let_through.set()

    async def land_on(self, message):
        """Gives what the message shows at that moment."""
        edits = len(message.history)
        self.let_through()
        await message.until(lambda _: len(message.history) > edits)
        return message.history[edits]


def cell_button(board, ply, cell):
    """The button as it is, or will be, on the board after `ply` moves."""
    button_id = f"t1:move:{board.cells[0].id.split(':')[2]}:{ply}:{cell}"
    return Button(button_id, "?", value=button_id)
