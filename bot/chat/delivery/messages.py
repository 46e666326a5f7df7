"""A message that the bot can edit, and the ways of posting and retiring that all kinds of message share."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from bot.chat.exchange import Exchange, Shared
from bot.chat.platform import Medium, TryLater
from bot.chat.reply import Reply
from bot.chat.views.notices import retired_reply
from core.game.address import Address
from core.messages import Wording
from core.service.notices import News
from core.service.service import Service
from core.store.places import PlaceSettings


class EditableMessage(NamedTuple):
    """It is the same whether the bot edits it in answer to somebody, or unasked."""

    address: Address
    words: Wording
    medium: Medium
    settings: PlaceSettings
    edit: Callable[[Reply], Awaitable[bool]]
    """Gives False if the bot may not edit it, and raises `TryLater` if another try may work."""


def clicked_message(exchange: Exchange, *, private: bool = False) -> EditableMessage:
    return _answered_in(exchange, exchange.caller.address, exchange.update, private)


def sent_message(exchange: Exchange, address: Address, *, private: bool) -> EditableMessage:
    """The one that this exchange has posted last."""
    return _answered_in(exchange, address, exchange.responder.edit_sent, private)


def _answered_in(
    exchange: Exchange, address: Address, put: Callable[[Reply], Awaitable[bool]], private: bool
) -> EditableMessage:
    async def edit(reply: Reply) -> bool:
        if not await put(reply):
            raise TryLater(1)  # a job has other ways to reach the message
        return True

    address = exchange.with_language(address, private)
    return EditableMessage(address, exchange.words(private), exchange.caller.medium, exchange.settings, edit)


async def retire(shared: Shared, old: Address, new: Address, words: Wording) -> None:
    """Replaces a message by a pointer to its newer copy. A click on it may overtake this edit."""
    if publisher := shared.publishers.get(old.place.platform):
        with suppress(TryLater):  # a click on that message brings it up to date
            await publisher.edit(old, retired_reply(words, new))


async def post_once(service: Service, news: News, post: Callable[[], Awaitable[Address | None]]) -> bool:
    """Posts unless some process has done so already, and says whether this call did.

    The news is claimed before it is posted, so a crash or a stop may cost a post but never doubles one. If
    the platform does not take the post, the claim is given back, and a later job or click can try again.
    """
    if not await service.notices.claim(news):
        return False
    try:
        posted = await post()
    except TryLater:
        await service.notices.release(news)
        raise
    if posted is None:
        await service.notices.release(news)
    return posted is not None
