"""One interaction, with everything that a feature needs to answer it."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from cachetools import LRUCache

from bot.chat.platform import Caller, Publisher, Responder
from bot.chat.reply import Reply
from bot.chat.routing.button_ids import Click
from bot.chat.routing.double_taps import DoubleTaps
from bot.chat.routing.routes import Route
from core.analysis.review import Review
from core.concurrency.background import BackgroundTasks
from core.concurrency.shared_results import SharedResults
from core.engines.pool import Urgency
from core.game.address import Address
from core.game.place import Place
from core.game.refusal import Refusal
from core.messages import Channel, Mention, Text, Wording, closest_language, wording
from core.service.service import Service
from core.store.places import PlaceSettings

T = TypeVar("T")


@dataclass(frozen=True)
class Shared:
    """What all interactions and jobs of a process have in common."""

    commands: Mapping[str, Route]
    publishers: Mapping[str, Publisher]
    double_taps: DoubleTaps
    background: BackgroundTasks = field(default_factory=BackgroundTasks)
    downloads: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(4))
    """Bounds the memory that people's pictures take."""
    reviews: SharedResults[Review] = field(default_factory=lambda: SharedResults(256))
    """By their games' moves alone. Every step of a review is read from here."""
    overviews: SharedResults[Reply] = field(default_factory=lambda: SharedResults(32))
    daily_answers: SharedResults[Reply] = field(default_factory=lambda: SharedResults(8))
    """The analysis of yesterday's puzzle, which every place's post shares."""
    drawn_standings: LRUCache[str, tuple[Address, Reply]] = field(default_factory=lambda: LRUCache(256))
    """What each tournament's standings show, so that they are edited only when that changes."""

    async def heard_since(self, service: Service, place: Place) -> float | None:
        """Since when this process could have taken a move from that place. `None` if it cannot now."""
        publisher = self.publishers.get(place.platform)
        since = await publisher.heard_since(place) if publisher else None
        return None if since is None else max(since, service.jobs.up_since)


@dataclass(slots=True)
class Exchange:
    caller: Caller
    responder: Responder
    service: Service
    shared: Shared
    settings: PlaceSettings
    click: Click | None = None
    board_is_late: bool = False
    """Whether showing that the bot is thinking took long, so that its move may be stored but not drawn."""

    @property
    def public_words(self) -> Wording:
        return wording(self.settings.language or closest_language(self.caller.place_locale) or "en")

    @property
    def private_words(self) -> Wording:
        language = closest_language(self.caller.locale)
        return wording(language) if language else self.public_words

    def words(self, private: bool) -> Wording:
        return self.private_words if private else self.public_words

    def with_language(self, address: Address, private: bool = False) -> Address:
        """Adds the language of this answer, so that later edits and posts there keep to it."""
        return replace(address, language=self.words(private).language)

    @property
    def channel_allowed(self) -> bool:
        allowed = self.settings.channels
        return not allowed or not self.caller.channels or not set(allowed).isdisjoint(self.caller.channels)

    @property
    def may_share(self) -> bool:
        return self.caller.audience and self.channel_allowed

    def require_allowed_channel(self) -> None:
        if not self.channel_allowed:
            raise Refusal("wrong-channel", channels=channel_list(self.settings.channels))

    async def require_manager(self) -> None:
        if not await self.responder.caller_manages_place():
            raise Refusal("not-a-manager")

    async def update(self, reply: Reply) -> bool:
        """Replaces the clicked message, and says whether that worked."""
        return await self.responder.update(self.shared.double_taps.guard(reply, self.click))

    async def notify(self, notice: Reply) -> None:
        """Posts a notice for someone else. Its buttons wait, since it may scroll in under a finger."""
        await self.responder.send(self.shared.double_taps.hold_all(notice))

    async def tell(self, text: Text) -> None:
        await self.responder.send(Reply(text, private=True))

    async def share(self, reply: Reply) -> None:
        """Posts for everyone what the caller has seen in private."""
        self.require_allowed_channel()
        by = self.public_words("shared-by", name=Mention(self.caller.person))
        await self.responder.send(
            reply._replace(private=False, small_print=Text.join([reply.small_print, by]))
        )

    async def in_picture_pool(self, work: Callable[[], T], urgency: Urgency = Urgency.QUESTION) -> T:
        """For reading and drawing, which take a fraction of a second."""
        return await self.service.workers.picture_pool.run(work, urgency, self.caller.person)

    async def in_search_pool(self, work: Callable[[], T], urgency: Urgency = Urgency.QUESTION) -> T:
        """For what may take seconds."""
        return await self.service.workers.search_pool.run(work, urgency, self.caller.person)


def channel_list(channels: tuple[str, ...]) -> Text:
    return Text.join((Text([Channel(channel)]) for channel in channels), ", ")
