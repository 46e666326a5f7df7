"""What the chat layer says, in no platform's terms."""

from typing import Literal, NamedTuple

from core.messages import Text

Style = Literal["plain", "primary", "good", "danger"]

EMOJI = {"X": "❌", "O": "⭕"}


class Button(NamedTuple):
    id: str
    label: str
    style: Style = "plain"
    emoji: str = ""
    disabled: bool = False
    description: str = ""
    """What a screen reader says, where the label alone is not enough."""


class Picture(NamedTuple):
    filename: str
    data: bytes
    alt: str


class Reply(NamedTuple):
    text: Text
    board: tuple[Button, ...] = ()
    """Nine cells, or none."""
    buttons: tuple[Button, ...] = ()
    picture: Picture | None = None
    """An extra: the text says the same."""
    private: bool = False
    ping: str | None = None
    """The one person whom this reply may notify."""

    @property
    def rows(self) -> list[tuple[Button, ...]]:
        return [row for row in (self.board[:3], self.board[3:6], self.board[6:], self.buttons) if row]


class Form(NamedTuple):
    """Asks for a board of several lines."""

    title: str
    label: str
    placeholder: str
    submit: str
    unopened: str
    """What to say if the platform will not show it."""
