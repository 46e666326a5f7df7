"""Where a message is, or where one can be posted."""

from dataclasses import dataclass, field

from core.game.place import Place


@dataclass(frozen=True, slots=True)
class Address:
    """Only the platform's own adapter looks inside the strings."""

    place: Place
    channel: str
    thread: str = ""
    """Where a thread is no channel of its own."""
    message: str = ""
    """Empty for the channel as such, and for a message whose id the platform has not told."""
    private_to: str = ""
    """The one person who can see the message."""
    ticket: str = field(default="", repr=False)
    """An interaction's secret, which edits the message and posts beside it with no further rights."""
    ticket_until: float = 0
    language: str = ""
    """Of what is shown there."""
    ticket_wears_out: bool = field(default=False, compare=False)
    """An adapter says so of a new ticket that has only a few uses. This flag is not stored."""

    def is_other_than(self, other: "Address") -> bool:
        """False also where an id is unknown."""
        return bool(self.message and other.message) and not self.same_message(other)

    def same_message(self, other: "Address") -> bool:
        return bool(self.message) and (self.channel, self.message) == (other.channel, other.message)
