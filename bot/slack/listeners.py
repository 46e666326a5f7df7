"""The Bolt app. Every listener acknowledges first, and then calls the chat layer."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cachetools import FIFOCache
from slack_bolt.async_app import AsyncApp
from slack_bolt.context.async_context import AsyncBoltContext

from bot.chat.chat import Chat
from bot.chat.platform import Caller
from bot.chat.routing.options import Options
from bot.slack import incoming
from bot.slack.attachments import Attachments
from bot.slack.delivery import Delivery
from bot.slack.directory import Directory, is_dm
from bot.slack.home import HomeResponder
from bot.slack.incoming import Origin
from bot.slack.messenger import TICKET_SECONDS
from bot.slack.outgoing import FORM_ID, Json
from bot.slack.responder import SlackResponder
from bot.slack.web_api import ClientFor
from core.game.address import Address

# How long an answer waits to learn the person's language. A form must open within 3 s of its trigger.
_PATIENCE = 2
_PATIENCE_FOR_A_FORM = 1


@dataclass
class Listeners:
    chat: Chat
    delivery: Delivery
    directory: Directory
    attachments: Attachments
    client_for: ClientFor
    on_ack: Callable[[float], None]
    _seen: FIFOCache[str, bool] = field(default_factory=lambda: FIFOCache(2048))

    def add_to(self, app: AsyncApp) -> None:
        app.action(re.compile(".*"))(self._click)  # first, since Bolt tries them in order
        app.command(re.compile(".*"))(self._command)  # a workspace may have given it another name
        app.view(FORM_ID)(self._form)
        app.shortcut("analyze_board")(self._shortcut)
        app.event("app_mention")(self._talk)
        app.event("message")(self._talk)
        app.event("app_home_opened")(self._home)

    async def _click(self, context: AsyncBoltContext, body: Json) -> None:
        on_home = "view" in body
        origin = Origin.of_view(body["view"]) if on_home else self._origin(body)
        if responder := await self._begin(context, body, origin):
            await self.chat.click(responder.caller, responder, body["actions"][0]["action_id"])
            if on_home:
                await self._draw_home(responder)

    async def _command(self, context: AsyncBoltContext, body: Json) -> None:
        text = incoming.typed_text(body.get("text", ""))
        patience = _PATIENCE_FOR_A_FORM if text.lower().startswith("analy") else _PATIENCE
        if responder := await self._begin(context, body, self._origin(body), patience):
            await self.chat.words(responder.caller, responder, text)

    async def _form(self, context: AsyncBoltContext, body: Json) -> None:
        if responder := await self._begin(context, body, Origin.of_view(body["view"])):
            caller = responder.caller
            values = body["view"]["state"]["values"]
            options: Options = {"board": values["board"]["board"].get("value") or ""}
            if picture := self.attachments.first_in(
                caller.place, values.get("picture", {}).get("picture", {})
            ):
                options = {**options, "picture": picture}
            await self.chat.command(caller, responder, "analyze", options)

    async def _shortcut(self, context: AsyncBoltContext, body: Json) -> None:
        if responder := await self._begin(context, body, self._origin(body)):
            caller = responder.caller
            message = body["message"]
            picture = self.attachments.first_in(caller.place, message)
            await self.chat.analyze_message(caller, responder, incoming.posted_message(message, picture))

    async def _talk(self, context: AsyncBoltContext, body: Json) -> None:
        event = body["event"]
        place = incoming.place(context)
        if not incoming.is_talk_to_bot(event):
            return
        # Slack tells of these only where the bot is a member.
        channel = event["channel"]
        self.directory.channels.note((place, channel), "own-dm" if is_dm(channel) else "member")
        if responder := await self._begin(context, body, Origin(channel, incoming.thread_of(event))):
            install = self.directory.installs.last(place)
            text = incoming.said_text(body, install.bot_user if install else "")
            picture = self.attachments.first_in(place, event)
            await self.chat.overhear(responder.caller, responder, text, to_bot=True, picture=picture)

    async def _home(self, context: AsyncBoltContext, body: Json) -> None:
        """The event names the DM with the bot, where the tab's clicks are answered."""
        event = body["event"]
        if event.get("tab") != "home":
            return
        if responder := await self._begin(context, body, Origin(event["channel"], from_home=True)):
            await self._draw_home(responder)

    async def _draw_home(self, responder: SlackResponder) -> None:
        home = HomeResponder(
            responder.caller, responder.origin, self.delivery, self.directory, self.client_for
        )
        await home.draw(self.chat)

    def _origin(self, body: Json) -> Origin:
        return Origin.of_payload(body, self.chat.service.clock() + TICKET_SECONDS)

    async def _begin(
        self, context: AsyncBoltContext, body: Json, origin: Origin, patience: float = _PATIENCE
    ) -> SlackResponder | None:
        """`None` for an interaction that this process has had before."""
        asked_at = self.chat.service.clock()
        self.chat.track_task()
        await context.ack()
        self.on_ack(time.perf_counter() - context["received_at"])
        request_id = body.get("trigger_id") or body["event_id"]
        if request_id in self._seen:
            return None
        self._seen[request_id] = True

        place = incoming.place(context)
        person = str(context.user_id)
        directory = self.directory
        if origin.from_home:
            directory.channels.note((place, origin.channel), "own-dm")
        await directory.prepare(place, person, origin.channel, patience)
        profile = directory.people.last((place, person))
        if profile is None:
            directory.usernames[person] = incoming.username(body)
        clicked = body.get("container", {})
        address = Address(
            place,
            origin.channel,
            origin.thread,
            clicked.get("message_ts", ""),
            person if clicked.get("is_ephemeral") else "",
            origin.ticket,
            origin.ticket_until,
            ticket_wears_out=True,
        )
        caller = Caller(
            address,
            person,
            request_id,
            asked_at,
            channels=() if is_dm(origin.channel) or origin.group_members else (origin.channel,),
            locale=profile.locale if profile else None,
            audience=directory.channels.last((place, origin.channel)) != "own-dm",
            medium="sketches",
        )
        return SlackResponder(caller, origin, self.delivery, directory, self.client_for)
