"""One interaction, with everything that a feature needs to answer it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import TypeVar

from bot.chat.platform import Caller, Responder
from bot.chat.reply import Reply
from core.game.loop import GameLoop
from core.game.refusal import Refusal
from core.game.state import Game
from core.messages import Channel, Text, Wording, closest_language, wording
from core.store import games
from core.store.places import PlaceSettings

T = TypeVar("T")


@dataclass(slots=True)
class Exchange:
    caller: Caller
    responder: Responder
    loop: GameLoop
    studio: Executor
    """Where pictures are drawn."""
    settings: PlaceSettings

    @property
    def public_words(self) -> Wording:
        return wording(self.settings.language or closest_language(self.caller.place_locale) or "en")

    @property
    def private_words(self) -> Wording:
        language = closest_language(self.caller.locale)
        return wording(language) if language else self.public_words

    def words(self, private: bool) -> Wording:
        return self.private_words if private else self.public_words

    @property
    def channel_allowed(self) -> bool:
        allowed = self.settings.channels
        return not allowed or not set(allowed).isdisjoint(self.caller.channels)

    def require_allowed_channel(self) -> None:
        if not self.channel_allowed:
            raise Refusal("wrong-channel", channels=channel_list(self.settings.channels))

    async def tell(self, text: Text) -> None:
        await self.responder.send(Reply(text, private=True))

    async def load_game(self, game_id: str) -> Game:
        game = await self.loop.store.run(games.load, game_id)
        if game is None:
            raise Refusal("unknown-game")
        return game

    async def in_studio(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self.studio, work)


def channel_list(channels: tuple[str, ...]) -> Text:
    return Text.join((Text([Channel(channel)]) for channel in channels), ", ")
