"""The connection to Slack: Socket Mode or HTTP, for one workspace or for many."""

import asyncio
import logging
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, aclosing, closing
from typing import Any

import aiohttp
from aiohttp import web
from slack_bolt.adapter.aiohttp import to_aiohttp_response, to_bolt_request
from slack_bolt.adapter.socket_mode.async_handler import AsyncSocketModeHandler
from slack_bolt.async_app import AsyncApp
from slack_bolt.authorization import AuthorizeResult
from slack_bolt.context.async_context import AsyncBoltContext
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.chat.chat import Chat
from bot.chat.hearing import Hearing
from bot.host.errors import SetupError
from bot.host.settings import Settings
from bot.slack import incoming, scopes
from bot.slack.attachments import Attachments
from bot.slack.board_links import BoardLinks
from bot.slack.delivery import Delivery
from bot.slack.directory import Directory
from bot.slack.installs import Installs
from bot.slack.listeners import Listeners
from bot.slack.messenger import Member, Messenger, ResponseUrls
from bot.slack.pictures import PictureLinks, PictureSources
from bot.slack.publisher import SlackPublisher
from bot.slack.removals import Removals
from bot.slack.web_api import FAILURES, cause, web_client
from core.concurrency.background import BackgroundTasks
from core.game.place import Place
from core.messages import ENGLISH
from core.store.database import Store

log = logging.getLogger("ttt.slack")

_GOODBYE_SECONDS = 2
_PING_SECONDS = 5
_REFUSALS = ("auth", "token", "account_inactive", "scope")
_BOT_TOKEN_FIX = "SLACK_BOT_TOKEN", "copy the Bot User OAuth Token from the app's OAuth & Permissions page"


class SlackBot:
    def __init__(
        self,
        settings: Settings,
        chat: Chat,
        store: Store,
        on_ack: Callable[[float], None],
        site: web.Application,
    ) -> None:
        self._settings = settings
        self._chat = chat
        self._store = store
        self._on_ack = on_ack
        self._installs = Installs(settings, store) if settings.slack_client_id else None
        self._socket: AsyncSocketModeHandler | None = None
        self._serving = False
        self._hearing = Hearing(chat.service.clock)
        self._quiet_until = 0.0
        self._removals = Removals(store, self._installs)
        self._app = _bolt_app(settings)
        self._removals.add_to(self._app)
        if self._installs:
            self._installs.add_routes(site)
        if settings.slack_listens and settings.slack_signing_secret:
            site.router.add_post("/slack/events", self._request)
        self._links: PictureLinks | None = None
        self._board_links: BoardLinks | None = None
        # In Socket Mode the listener may be the local chat's, which must not face Slack.
        if settings.ttt_public_url and (settings.slack_listens or not settings.has_local_chat):
            self._links = PictureLinks(settings.ttt_public_url)
            self._links.add_route(site)
            secret = settings.slack_signing_secret or settings.slack_app_token
            assert secret, "the settings require one of them"
            self._board_links = BoardLinks(settings.ttt_public_url, secret, chat.draw)
            self._board_links.add_route(site)

    async def _assemble(self, stack: AsyncExitStack) -> SlackPublisher:
        """Gives the Bolt app its listeners, which share their parts with the publisher."""
        settings = self._settings
        chat = self._chat
        session = await stack.enter_async_context(aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(10)))
        tasks = await stack.enter_async_context(aclosing(BackgroundTasks()))

        async def client_for(place: Place) -> AsyncWebClient:
            token = await self._installs.token(place) if self._installs else None
            return web_client(settings, token or settings.slack_bot_token, session)

        directory = stack.enter_context(closing(Directory(client_for)))
        messenger = Messenger(ResponseUrls(session, chat.service.clock), Member(client_for, directory))
        sources = PictureSources(client_for, self._links)
        delivery = Delivery(messenger, directory, sources, self._board_links, tasks, chat.track_task)
        attachments = Attachments(client_for, directory, settings.slack_api_url)
        Listeners(chat, delivery, directory, attachments, client_for, self._on_ack).add_to(self._app)
        return SlackPublisher(delivery, directory, self._heard_since)

    async def run(self) -> None:
        settings = self._settings
        async with AsyncExitStack() as stack:
            publisher = await self._assemble(stack)
            if self._installs:
                await self._installs.check_key()
            if home := await check_tokens(settings):
                await self._removals.seen_in(home)
            self._serving = True
            self._chat.publishers[incoming.PLATFORM] = publisher
            try:
                if settings.slack_app_token:
                    self._socket = AsyncSocketModeHandler(
                        self._app,
                        settings.slack_app_token,
                        web_client=self._app.client,
                        ping_interval=_PING_SECONDS,
                    )
                    self._socket.client.message_listeners.append(_log_greeting)
                    await self._socket.connect_async()  # type: ignore[no-untyped-call]
                else:
                    log.info("Slack is served at /slack/events")
                while True:
                    self._hearing.note(is_heard=self._hears())
                    await asyncio.sleep(1)
            finally:
                await self.stop_accepting()

    def connected(self) -> bool:
        if not self._settings.slack_app_token:
            return self._serving
        session = self._socket and self._socket.client.current_session
        return bool(session and not session.closed)

    def _hears(self) -> bool:
        """A socket that has fallen silent stays open for a while, but its pings go unanswered."""
        last_pong = self._socket and self._socket.client.last_ping_pong_time
        return self.connected() and not (last_pong and time.time() > last_pong + 2 * _PING_SECONDS + 1)

    async def _heard_since(self, place: Place) -> float | None:
        self._hearing.note(is_heard=self._hears())
        return self._hearing.since

    async def stop_accepting(self) -> None:
        self._serving = False
        if socket := self._socket:
            self._socket = None
            closing = asyncio.create_task(socket.close_async())  # type: ignore[no-untyped-call]
            await asyncio.wait([closing], timeout=_GOODBYE_SECONDS)
            await socket.client.aiohttp_client_session.close()  # cuts off a Slack that has not answered
            await closing

    async def _request(self, request: web.Request) -> web.Response:
        try:
            bolt_request = await to_bolt_request(request)
        except (ValueError, LookupError, TypeError, AttributeError):
            raise web.HTTPBadRequest(text="This is not a request from Slack.") from None
        response = await self._app.async_dispatch(bolt_request)
        if response.status == 401 and time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
            log.warning(
                "a request was not signed by Slack; if none is, check SLACK_SIGNING_SECRET and the clock"
            )
        return await to_aiohttp_response(response)


async def _log_greeting(client: object, message: dict[str, Any], raw: str | None) -> None:
    if message.get("type") == "hello":
        log.info("Slack is connected in Socket Mode")


def _bolt_app(settings: Settings) -> AsyncApp:
    # Given these, Bolt would set up an OAuth flow of its own that keeps tokens in plain files.
    for name in ("SLACK_CLIENT_ID", "SLACK_CLIENT_SECRET", "SLACK_BOT_TOKEN"):
        os.environ.pop(name, None)

    async def authorize(context: AsyncBoltContext) -> AuthorizeResult:
        """Looks no token up, so that neither the database nor Slack can hold up an acknowledgement."""
        context["received_at"] = time.perf_counter()
        return AuthorizeResult(enterprise_id=context.enterprise_id, team_id=context.team_id)

    client = web_client(settings, None)
    secret = settings.slack_signing_secret or ""
    # Bolt resets the level of the logger that has the app's name, so that must not be ours.
    return AsyncApp(name="bolt", client=client, signing_secret=secret, authorize=authorize)


async def check_tokens(settings: Settings) -> Place | None:
    """Gives the place that `SLACK_BOT_TOKEN` belongs to."""
    client = web_client(settings, settings.slack_bot_token)
    home = None
    if settings.slack_bot_token:
        me = await _checked(client.auth_test(), *_BOT_TOKEN_FIX)
        home = incoming.installation_place(
            me.get("enterprise_id"), me.get("team_id"), me.get("is_enterprise_install")
        )
    if settings.slack_app_token:
        fix = (
            "SLACK_APP_TOKEN",
            "make an app-level token with connections:write on the app's Basic Information page",
        )
        await _checked(client.apps_connections_open(app_token=settings.slack_app_token), *fix)
    return home


async def scope_advice(settings: Settings) -> list[str]:
    """For `ttt doctor`: what each scope that `SLACK_BOT_TOKEN` lacks would bring."""
    if not settings.slack_bot_token:
        return []
    me = await _checked(web_client(settings, settings.slack_bot_token).auth_test(), *_BOT_TOKEN_FIX)
    return [ENGLISH.plain(key) for key in scopes.missing(scopes.granted(me.headers))]


async def _checked(call: Awaitable[AsyncSlackResponse], setting: str, fix: str) -> AsyncSlackResponse:
    try:
        return await call
    except FAILURES as error:
        if isinstance(error, SlackApiError) and any(word in cause(error) for word in _REFUSALS):
            raise SetupError(f"Slack refused {setting} ({cause(error)}): {fix}.") from None
        raise SetupError(
            f"Slack cannot be reached ({cause(error)}): check the network, and SLACK_API_URL if set."
        ) from None
