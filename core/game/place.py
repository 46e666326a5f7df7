"""Where a game is played, and where its result counts."""

from typing import NamedTuple, Self


class Place(NamedTuple):
    """A server, a workspace or a DM. It is stored as `platform:key`."""

    platform: str
    key: str

    @classmethod
    def direct(cls, platform: str, person: str) -> Self:
        """A person's DMs with the bot."""
        return cls(platform, f"dm:{person}")

    @classmethod
    def parse(cls, stored: str) -> Self:
        platform, _, key = stored.partition(":")
        return cls(platform, key)

    @property
    def is_direct(self) -> bool:
        return self.key.startswith("dm:")

    @property
    def person(self) -> str:
        """Whose DMs these are."""
        return self.key.removeprefix("dm:")

    def __str__(self) -> str:
        return f"{self.platform}:{self.key}"
