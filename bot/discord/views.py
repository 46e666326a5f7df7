"""Buttons as discord.py takes them. A view costs more to build than a move to store, so views are reused."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import discord

from bot.chat.reply import Reply

_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
_SPARES = 64
"""Of each shape."""

_emoji = cache(discord.PartialEmoji.from_str)


class _Blank(discord.ui.View):
    def __init__(self, shape: tuple[int, ...]) -> None:
        super().__init__(timeout=None)
        self.buttons: list[discord.ui.Button[Any]] = [
            discord.ui.Button(row=row) for row, length in enumerate(shape) for _ in range(length)
        ]
        for button in self.buttons:
            self.add_item(button)
        self.stop()  # discord.py keeps no stopped view, so a game costs no memory


class Views:
    def __init__(self) -> None:
        self._spare: dict[tuple[int, ...], list[_Blank]] = defaultdict(list)

    @contextmanager
    def showing(self, reply: Reply) -> Iterator[discord.ui.View | None]:
        """A view that holds the reply's buttons until the block ends."""
        shape = tuple(map(len, reply.rows))
        if not shape:
            yield None
            return
        spare = self._spare[shape]
        view = spare.pop() if spare else _Blank(shape)
        for item, button in zip(view.buttons, (*reply.board, *reply.buttons), strict=True):
            item.custom_id, item.label, item.disabled = button.id, button.label or None, button.disabled
            item.style, item.emoji = _STYLES[button.style], _emoji(button.emoji) if button.emoji else None
        yield view
        if len(spare) < _SPARES:
            spare.append(view)
