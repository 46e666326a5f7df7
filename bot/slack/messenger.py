"""Sends a finished payload: by its `response_url` while that lasts, and else as a member of the channel."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import aiohttp
from cachetools import FIFOCache
from slack_sdk.webhook.async_client import AsyncWebhookClient

from bot.chat.platform import TryLater
from bot.chat.routing.rate_limit import RateLimit
from bot.slack.directory import Directory
from bot.slack.outgoing import Json
from bot.slack.web_api import FAILURES, ClientFor, Rejected, from_failure, from_status
from core.game.address import Address

TICKET_SECONDS = 29 * 60
"""A minute less than Slack allows."""
_USES = 5
"""Of one `response_url`."""
_NOT_TAKEN = (429, 502, 503, 504)
"""These answers cost no use, or retries would spend all five in an outage. A 500 may be about a picture."""

# Slack takes about one post a second in a channel, and 50 edits a minute in a workspace.
_POST_SECONDS = 1
_EDIT_SECONDS = 60 / 50
_LONGEST_WAIT = 2

_SHUT_OUT_SECONDS = 1800
_SHUT_OUT = {
    "not_in_channel",
    "channel_not_found",
    "is_archived",
    "restricted_action",
    "restricted_action_read_only_channel",
    "missing_scope",
    "not_authed",
    "invalid_auth",
    "token_revoked",
    "account_inactive",
}
_BEYOND_EDITING = {"message_not_found", "cant_update_message", "edit_window_closed"}


class ResponseUrls:
    """Sends by an address's ticket. That needs no scope, and no rate limit counts it."""

    def __init__(self, session: aiohttp.ClientSession, clock: Callable[[], float]) -> None:
        self._session = session
        self._clock = clock
        self._used: FIFOCache[str, int] = FIFOCache(4096)
        self._newest: FIFOCache[tuple[str, str], Address] = FIFOCache(1024)
        """Of the clicks on a message, the last one whose ticket has edited it."""

    def uses_left(self, address: Address) -> int:
        """As far as this process knows."""
        if not address.ticket or self._clock() >= address.ticket_until:
            return 0
        return _USES - self._used.get(address.ticket, 0)

    async def post(self, to: Address, content: Json) -> Address:
        """Slack does not tell the id of the new message, and the ticket cannot edit it."""
        how = {"response_type": "ephemeral" if to.private_to else "in_channel", "replace_original": False}
        await self._use(to.ticket, content | how | ({"thread_ts": to.thread} if to.thread else {}))
        return replace(to, message="")

    async def edit(self, at: Address, content: Json) -> None:
        await self._use(at.ticket, content | {"replace_original": True})
        if not self.later_click(at):
            self._newest[at.channel, at.message] = at

    def later_click(self, at: Address) -> Address | None:
        """On the same message. Its ticket can mend an edit that took this one's last use, and landed late."""
        newest = self._newest.get((at.channel, at.message))
        return newest if newest and at.ticket and newest.ticket_until > at.ticket_until else None

    async def _use(self, ticket: str, body: Json) -> None:
        self._count(ticket, 1)
        client = AsyncWebhookClient(ticket, session=self._session, retry_handlers=[])
        try:
            answer = await client.send_dict(body)
        except FAILURES as error:
            self._count(ticket, -1)  # if it did arrive, Slack says so when the uses run out
            raise from_failure(error) from None
        if answer.status_code in _NOT_TAKEN:
            self._count(ticket, -1)
        # The status does not tell, since refused blocks may get a 404 too.
        if "used_url" in answer.body or "expired_url" in answer.body:
            self._used[ticket] = _USES
        if answer.status_code != 200:
            raise from_status(answer.status_code, f"HTTP {answer.status_code}", answer.headers)

    def _count(self, ticket: str, uses: int) -> None:
        self._used[ticket] = self._used.get(ticket, 0) + uses


class Member:
    """Sends by the Web API, which needs `chat:write` and the bot to be in the conversation."""

    def __init__(self, client_for: ClientFor, directory: Directory) -> None:
        self._client_for = client_for
        self._directory = directory
        self._posts = RateLimit(_POST_SECONDS, burst_seconds=5 * _POST_SECONDS)
        self._edits = RateLimit(_EDIT_SECONDS, burst_seconds=11 * _EDIT_SECONDS)
        self._beyond_editing: FIFOCache[tuple[str, str], bool] = FIFOCache(1024)

    def is_ready(self, to: Address) -> bool:
        """Whether it can surely post there and edit that message, and would not have to queue."""
        is_busy = self._posts.delay(to.channel) or self._edits.delay(to.place)
        return not is_busy and self._directory.surely_posts(to.place, to.channel)

    async def post(self, to: Address, content: Json, request_id: str) -> Address:
        await self._require_access(to)
        body = content | {"unfurl_links": False} | ({"thread_ts": to.thread} if to.thread else {})
        if to.private_to and self._directory.channels.last((to.place, to.channel)) != "own-dm":
            await self._call("chat.postEphemeral", to, body | {"user": to.private_to}, request_id)
            return replace(to, message="")
        await self._posts.take_turn(to.channel, _LONGEST_WAIT)
        try:
            message = await self._call("chat.postMessage", to, body, request_id)
        except TryLater as later:
            self._posts.pause(to.channel, later.seconds)
            raise
        # The new address has no ticket, since that would edit the clicked message and not this one.
        return Address(to.place, to.channel, to.thread, message, language=to.language)

    async def edit(self, at: Address, content: Json, request_id: str) -> None:
        if at.private_to or not at.message or (at.channel, at.message) in self._beyond_editing:
            raise Rejected("cant_update_message")
        await self._require_access(at)
        await self._edits.take_turn(at.place, _LONGEST_WAIT)
        try:
            await self._call("chat.update", at, content | {"ts": at.message}, request_id)
        except TryLater as later:
            self._edits.pause(at.place, later.seconds)
            raise

    async def _require_access(self, to: Address) -> None:
        if not await self._directory.may_post(to.place, to.channel):
            raise Rejected("no right to post")

    async def _call(self, method: str, to: Address, body: Json, request_id: str) -> str:
        """Gives the id of the message. Slack ignores the header; a proxy or a test can trace a call by it."""
        headers = {"X-Request-Id": request_id} if request_id else {}
        try:
            client = await self._client_for(to.place)
            client.retry_handlers = []  # the caller decides whether to wait
            answer = await client.api_call(method, json=body | {"channel": to.channel}, headers=headers)
        except FAILURES as error:
            failure = from_failure(error)
            if isinstance(failure, Rejected):
                self._remember(failure, to)
            raise failure from None
        return str(answer.get("ts", ""))

    def _remember(self, rejection: Rejected, at: Address) -> None:
        if rejection.code in _SHUT_OUT:
            self._directory.channels.note((at.place, at.channel), "outside", _SHUT_OUT_SECONDS)
        elif rejection.code in _BEYOND_EDITING:
            self._beyond_editing[at.channel, at.message] = True


class Messenger(NamedTuple):
    """Both methods raise `Rejected` or `TryLater`."""

    response_urls: ResponseUrls
    member: Member

    async def post(self, to: Address, content: Json, request_id: str, *, editable: bool = False) -> Address:
        """It is private if `to` is. For an `editable` one the member goes first, since it learns the id."""
        if self.response_urls.uses_left(to):
            if editable:
                with suppress(Rejected, TryLater):
                    return await self.member.post(to, content, request_id)
            with suppress(Rejected):
                return await self.response_urls.post(to, content)
        return await self.member.post(to, content, request_id)

    async def edit(self, at: Address, content: Json, request_id: str) -> Address:
        # Only a click's ticket can edit, and only a click tells the id of its message.
        for click in (at, self.response_urls.later_click(at)):
            if click and click.message and self.response_urls.uses_left(click):
                with suppress(Rejected):
                    await self.response_urls.edit(click, content)
                    return at
        await self.member.edit(at, content, request_id)
        return at
