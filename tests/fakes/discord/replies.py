"""What a bot can do with an interaction's token: answer once, then follow up, edit and delete."""

from __future__ import annotations

from dataclasses import dataclass
from time import perf_counter
from typing import TYPE_CHECKING

import orjson
from aiohttp import web

from tests.fakes.chat import Answer, Json, Message, Place, Refused
from tests.fakes.discord import content, objects
from tests.fakes.discord.rest import API, json_response

if TYPE_CHECKING:
    from tests.fakes.discord.service import FakeDiscord

COMMAND, CLICK, SUBMISSION = 2, 3, 5
REPLY, THINK, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
FAULT_KINDS = {REPLY: "reply", THINK: "defer", DEFER_UPDATE: "defer", UPDATE: "edit", MODAL: "form"}
TOKEN_SECONDS = 15 * 60
UPLOAD_LIMIT = 10 * 2**20
USER_INSTALL_FOLLOW_UPS = 5

Uploads = dict[str, tuple[str, bytes]]


@dataclass(slots=True)
class Interaction:
    id: str
    type: int
    person_id: str
    place: Place
    source: Message | None  # the message that was clicked
    user_install: bool
    forced_private: bool
    event: bytes = b""
    answer: Answer | None = None
    original: Message | None = None
    follow_ups: tuple[Message, ...] = ()
    redeliveries: tuple[Answer, ...] = ()


async def read_body(request: web.Request) -> tuple[Json, Uploads]:
    if request.content_type != "multipart/form-data":
        return orjson.loads(await request.read()), {}
    body, uploads = {}, {}
    async for part in await request.multipart():
        data = bytes(await part.read())
        if part.name == "payload_json":
            body = orjson.loads(data)
        else:
            uploads[part.name.removeprefix("files[").removesuffix("]")] = part.filename, data
    if any(len(data) > UPLOAD_LIMIT for _, data in uploads.values()):
        raise Refused("too large", "an upload is over 10 MiB", 413)
    return body, uploads


class Replies:
    def __init__(self, discord: FakeDiscord) -> None:
        self.discord = discord
        self.by_token: dict[str, Interaction] = {}
        self._files: dict[str, bytes] = {}

    def routes(self) -> list[web.RouteDef]:
        webhook = f"{API}/webhooks/{objects.APPLICATION_ID}/{{token}}"
        return [
            web.post(f"{API}/interactions/{{id}}/{{token}}/callback", self.callback),
            web.post(webhook, self.follow_up),
            web.get(f"{webhook}/messages/{{message}}", self.fetch),
            web.patch(f"{webhook}/messages/{{message}}", self.edit),
            web.delete(f"{webhook}/messages/{{message}}", self.delete),
        ]

    async def callback(self, request: web.Request) -> web.Response:
        body, uploads = await read_body(request)
        kind, data = body["type"], body.get("data") or {}
        await self.discord.inject_fault(FAULT_KINDS[kind])
        interaction = self._unanswered(request.match_info["token"])
        if kind == MODAL:
            content.require(interaction.type != SUBMISSION, "a modal cannot answer a modal")
            interaction.answer.form = content.read_modal(data, interaction.answer)
        elif kind in (REPLY, THINK):
            interaction.original = self._create(interaction, data, uploads, thinking=kind == THINK)
        else:
            content.require(interaction.source, "there is no clicked message to update")
            if kind == UPDATE:
                self._update(interaction, interaction.source, data, uploads)
            interaction.original = interaction.source
        interaction.answer.acknowledge()

        if request.query.get("with_response", "").lower() not in ("1", "true"):
            return web.Response(status=204)
        summary, resource = {"id": interaction.id, "type": interaction.type}, {"type": kind}
        if message := interaction.original:
            summary["response_message_id"] = message.id
            summary["response_message_loading"] = message.thinking
            summary["response_message_ephemeral"] = bool(message.private_to)
        if kind in (REPLY, UPDATE):
            resource["message"] = message.payload
        return json_response({"interaction": summary, "resource": resource})

    async def follow_up(self, request: web.Request) -> web.Response:
        data, uploads = await read_body(request)
        await self.discord.inject_fault("reply")
        interaction = self._answered(request)
        if interaction.original and interaction.original.thinking:
            # The first follow-up fills the placeholder, which stays as public or private as it was.
            message = interaction.original
            self._update(interaction, message, data, uploads)
        else:
            if interaction.user_install and len(interaction.follow_ups) >= USER_INSTALL_FOLLOW_UPS:
                raise Refused("too many follow-ups", interaction.answer.what)
            message = self._create(interaction, data, uploads)
        interaction.follow_ups += (message,)
        return json_response(message.payload)

    async def fetch(self, request: web.Request) -> web.Response:
        await self.discord.inject_fault("fetch")
        return json_response(self._addressed(request)[1].payload)

    async def edit(self, request: web.Request) -> web.Response:
        data, uploads = await read_body(request)
        await self.discord.inject_fault("edit")
        interaction, message = self._addressed(request)
        self._update(interaction, message, data, uploads)
        return json_response(message.payload)

    async def delete(self, request: web.Request) -> web.Response:
        await self.discord.inject_fault("delete")
        self.discord.delete(self._addressed(request)[1])
        return web.Response(status=204)

    def _unanswered(self, token: str) -> Interaction:
        interaction = self.by_token[token]
        answer = interaction.answer
        if answer.acked_at and interaction.redeliveries:
            again, interaction.redeliveries = interaction.redeliveries[0], interaction.redeliveries[1:]
            again.turned_away = True
            again.acknowledge()
            raise Refused("acknowledged twice", again.what, excused=True)
        if answer.acked_at:
            raise Refused("acknowledged twice", answer.what)
        if perf_counter() - answer.sent_at > self.discord.ack_limit:
            # The missing acknowledgement is already a violation.
            raise Refused("late", answer.what, 404, excused=True)
        return interaction

    def _answered(self, request: web.Request) -> Interaction:
        interaction = self.by_token[request.match_info["token"]]
        answer = interaction.answer
        if self.discord.expired(answer, TOKEN_SECONDS):
            raise Refused("expired", answer.what, 401, excused=True)
        if not answer.acked_at:
            late = perf_counter() - answer.sent_at > self.discord.ack_limit
            raise Refused("unknown webhook", f"{answer.what} is not acknowledged", 404, excused=late)
        return interaction

    def _addressed(self, request: web.Request) -> tuple[Interaction, Message]:
        interaction, wanted = self._answered(request), request.match_info["message"]
        if wanted == "@original":
            message = interaction.original
        else:
            reachable = filter(None, (interaction.original, *interaction.follow_ups))
            message = next((message for message in reachable if message.id == wanted), None)
        if message is None:
            raise Refused("unknown message", f"{wanted} of {interaction.answer.what}", 404)
        if message.deleted:
            raise Refused("deleted", message.id, 404, excused=True)
        return interaction, message

    def _create(self, interaction: Interaction, data: Json, uploads: Uploads, thinking=False) -> Message:
        private = interaction.forced_private or (data.get("flags") or 0) & objects.EPHEMERAL
        message = Message(objects.snowflake(), interaction.place, interaction.person_id if private else None)
        message.payload = objects.blank_message(message, objects.BOT)
        if thinking:
            message.payload["flags"] |= objects.LOADING
        else:
            self._update(interaction, message, data, uploads)
        self.discord.add(message)
        return message

    def _update(self, interaction: Interaction, message: Message, data: Json, uploads: Uploads) -> None:
        """Apply the fields that were sent. The others stay, and so does who can see the message."""
        if message.deleted:
            raise Refused("deleted", message.id, 404, excused=True)
        payload = dict(message.payload)
        payload["flags"] = (
            payload["flags"] & ~objects.LOADING | (data.get("flags") or 0) & objects.COMPONENTS_V2
        )
        for name, nothing in (("content", ""), ("embeds", []), ("components", [])):
            if name in data:
                payload[name] = data[name] or nothing
        if uploads or "attachments" in data:
            payload["attachments"] = self._attachments(
                payload["attachments"], data.get("attachments"), uploads
            )
        content.check_message(payload)
        state = content.read_message(payload, self._files, content.notified(data))
        message.payload = payload
        interaction.answer.show(message, state)

    def _attachments(self, present: list[Json], listed: list[Json] | None, uploads: Uploads) -> list[Json]:
        """With a list, a message keeps only the old files that it names. Uploads are added either way."""
        wanted = {str(entry["id"]): entry for entry in listed or ()}
        known = uploads.keys() | {file["id"] for file in present}
        content.require(wanted.keys() <= known, f"unknown attachments {wanted.keys() - known}")
        attachments = [file for file in present if listed is None or file["id"] in wanted]
        for index, (filename, data) in uploads.items():
            file_id = objects.snowflake()
            self._files[file_id] = data
            url = f"http://{self.discord.address}/attachments/{file_id}/{filename}"
            stored = {"id": file_id, "filename": filename, "size": len(data), "url": url, "proxy_url": url}
            attachments.append(wanted.get(index, {}) | stored)
        return attachments
