"""The connection to Discord. It asks for no privileged intent, and keeps nothing for a game."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import aclosing, contextmanager
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.chat.chat import Chat
from bot.chat.platform import Caller
from bot.chat.reply import Reply
from bot.chat.routing import button_ids, routes
from bot.chat.routing.actions import Action
from bot.discord import incoming
from bot.discord.names import DisplayNames
from bot.discord.outgoing import FORM_ID
from bot.discord.places import PLATFORM, server_place
from bot.discord.posted import FileHosts, posted_message
from bot.discord.publisher import DiscordPublisher
from bot.discord.registration import command_tree, register
from bot.discord.responder import DiscordResponder
from bot.discord.rest import RestClient
from bot.discord.rights import INVITED_WITH, ChannelRights
from bot.discord.shards import Shards
from bot.discord.tokens import InteractionTokens
from bot.host.errors import SetupError
from bot.host.settings import Settings
from core.concurrency.background import BackgroundTasks
from core.game.refusal import Refusal
from core.messages import closest_language, wording
from core.store.errors import StoreUnavailable

log = logging.getLogger("ttt.discord")

_GOODBYE_SECONDS = 2
_REFUSED = (
    "Discord refused DISCORD_TOKEN: reset it on the Bot page of the Developer Portal, and copy the new one."
)
_MORE_RIGHTS = (
    "(a server that granted only Attach Files can open this link again, to get boards that stay up to date "
    "and reminders after 15 minutes, the daily puzzle's post, and tournament standings and threads)"
)


class DiscordBot:
    _session: aiohttp.ClientSession
    _names: DisplayNames

    def __init__(self, settings: Settings, chat: Chat, on_ack: Callable[[float], None]) -> None:
        self._settings = settings
        self._chat = chat
        self._places = chat.service.places
        self._on_ack = on_ack
        self._clock = chat.service.clock
        self._hosts = FileHosts(settings.discord_api_url)
        self._tokens = InteractionTokens(self._clock, several_processes=bool(settings.shard_ids))
        self._rights = ChannelRights(self._clock)
        client = _client(settings)
        self._client = client
        self._tree = command_tree(client, chat.commands, self._on_command, self._on_analyze_message)
        self._shards = Shards(client, self._clock)
        for handler in (
            *(self.on_interaction, self.on_shard_connect, self.on_shard_resumed, self.on_shard_disconnect),
            *(self.on_ready, self.on_guild_join, self.on_guild_remove),
        ):
            client.event(handler)

    async def run(self) -> None:
        client = self._client
        settings = self._settings
        unlimited = aiohttp.TCPConnector(limit=0)  # no answer may wait for a slower one's connection
        self._session = aiohttp.ClientSession(connector=unlimited, cookie_jar=aiohttp.DummyCookieJar())
        async with self._session, client:
            with _explained():
                await _log_in(client, settings)
                rest = RestClient(self._session, str(settings.discord_token), client.http.user_agent)
                self._names = DisplayNames(client, rest)
                publisher = DiscordPublisher(
                    rest,
                    client.application_id or 0,
                    self._tokens,
                    self._rights,
                    self._names,
                    self._shards.heard_since,
                )
                self._chat.publishers[PLATFORM] = publisher
                if settings.discord_gateway_url and not client.shard_count:
                    # Left to count the shards itself, discord.py would go to Discord's own gateway.
                    client.shard_count = (await client.http.get_bot_gateway())[0]
                if 0 in (settings.shard_ids or [0]):
                    await register(self._tree)
                log.info("invite the bot to a Discord server: %s", _invite(client))
                async with aclosing(BackgroundTasks()) as tasks:
                    tasks.start(self._shards.keep_checking())
                    await _stay_connected(client)

    def connected(self) -> bool:
        return self._shards.are_all_online()

    async def stop_accepting(self) -> None:
        """No other process can take a shard's interactions over, so `Chat` tells people to try again."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.component:
            await self._chat.click(*self._receive(interaction), data["custom_id"])
            if data["custom_id"].startswith(button_ids.for_value(Action.FORGET)):
                self._names.forget(str(interaction.user.id))
        elif interaction.type is discord.InteractionType.modal_submit and data["custom_id"] == FORM_ID:
            await self._chat.command(
                *self._receive(interaction), "analyze", incoming.form_options(data, self._hosts)
            )

    async def on_shard_connect(self, shard: int) -> None:
        self._shards.note_heard(shard)
        log.info("Discord shard %d is connected", shard)

    async def on_shard_resumed(self, shard: int) -> None:
        await self.on_shard_connect(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards.note_lost(shard)

    async def on_ready(self) -> None:
        """Catches up with the servers that added or removed the bot while it was away."""
        client = self._client
        # A server where only a person has the app is cached too, but without the bot's membership.
        now_in = {server_place(g.id) for g in client.guilds if g.unavailable or g.member_count}
        with _unless_unavailable():
            were_in = await self._places.present(PLATFORM)
            gone = [p for p in were_in - now_in if self._shards.of(p) in client.shards]
            await self._places.left(gone)
            await self._places.joined(now_in - were_in)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        with _unless_unavailable():
            await self._places.joined([server_place(guild.id)])

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("removed from Discord server %d; its data goes in 30 days", guild.id)
        with _unless_unavailable():
            await self._places.left([server_place(guild.id)])

    async def _on_command(
        self, interaction: discord.Interaction, name: str, given: Mapping[str, Any]
    ) -> None:
        caller, responder = self._receive(interaction)
        try:
            options = incoming.command_options(self._chat.commands[name], given, self._hosts)
        except Refusal as refusal:
            words = wording(closest_language(caller.locale) or "en")
            await responder.send(Reply(refusal.explain(words), private=True))
        else:
            await self._chat.command(caller, responder, name, options)

    async def _on_analyze_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await self._chat.analyze_message(*self._receive(interaction), posted_message(message, self._hosts))

    def _receive(self, interaction: discord.Interaction) -> tuple[Caller, DiscordResponder]:
        caller = incoming.caller(interaction, self._clock())
        self._shards.note_heard(self._shards.of(caller.place))
        self._names.observe(caller.place, interaction.user)
        self._rights.observe(caller.address.channel, interaction.app_permissions)
        responder = DiscordResponder(self._session, interaction, caller, self._on_ack, self._names)
        self._tokens.hold_until(interaction.token, responder.answered)
        return caller, responder


async def check_token(settings: Settings, commands: Mapping[str, routes.Route]) -> str:
    """Logs in without using up one of the day's gateway sessions.

    Only an attempt shows whether Discord takes the commands, so it registers them if there are none yet.
    """

    async def unheard(*_: object) -> None: ...

    async with _client(settings) as client:
        tree = command_tree(client, commands, unheard, unheard)
        with _explained():
            await _log_in(client, settings)
            if not await tree.fetch_commands():
                await register(tree)
        return f"logged in as {client.user}; invite it with {_invite(client)} {_MORE_RIGHTS}"


async def _log_in(client: discord.Client, settings: Settings) -> None:
    await client.login(str(settings.discord_token))
    if client.application and client.application.interactions_endpoint_url:
        raise SetupError(
            "Discord sends this application's commands to its Interactions Endpoint URL, and not to the bot: "
            "clear that field on the General Information page of the Developer Portal."
        )


async def _stay_connected(client: discord.Client) -> None:
    """Until it is cancelled. While discord.py reconnects it swallows a cancellation, unless it is closed."""
    connection = asyncio.create_task(client.connect())
    try:
        await asyncio.shield(connection)
    finally:
        closing = asyncio.create_task(client.close())
        await asyncio.wait([closing], timeout=_GOODBYE_SECONDS)
        connection.cancel()
        await client.http.close()  # cuts off a gateway that has not answered
        await asyncio.gather(closing, connection, return_exceptions=True)


def _client(settings: Settings) -> discord.AutoShardedClient:
    if settings.discord_api_url:
        Route.BASE = settings.discord_api_url
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.discord_gateway_url)
    discord.VoiceClient.warn_nacl = False
    discord.VoiceClient.warn_dave = False
    shards: dict[str, Any] = {
        "shard_count": settings.ttt_discord_shard_count,
        "shard_ids": settings.shard_ids,
    }
    return discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None, **shards)


def _invite(client: discord.Client) -> str:
    return discord.utils.oauth_url(client.application_id or 0, permissions=INVITED_WITH)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise SetupError(_REFUSED) from None
    except discord.ConnectionClosed as closed:
        shards = (
            f"Discord closed the connection (code {closed.code}): check TTT_DISCORD_SHARD_COUNT, or unset it."
        )
        raise SetupError(_REFUSED if closed.code == 4004 else shards) from None
    except (discord.DiscordException, aiohttp.ClientError, OSError, TimeoutError, TypeError) as error:
        # discord.py raises the TypeError when an address answers with something other than JSON.
        cause = f"HTTP {error.status}" if isinstance(error, discord.HTTPException) else type(error).__name__
        raise SetupError(
            f"Discord cannot be reached ({cause}): check the network, and DISCORD_API_URL if set."
        ) from None


@contextmanager
def _unless_unavailable() -> Iterator[None]:
    try:
        yield
    except StoreUnavailable as error:
        log.warning("the list of servers was not updated (%s); the next start catches up", error)
