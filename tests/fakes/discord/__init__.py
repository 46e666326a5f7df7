"""A Discord on 127.0.0.1 that the real discord.py can talk to, and that refuses what Discord would."""

from tests.fakes.discord.service import FakeDiscord

__all__ = ["FakeDiscord"]
