"""What a bot can do with a `response_url`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import orjson
from aiohttp import web

from tests.fakes.chat import Answer, Json, Message, Place, Refused, Violation
from tests.fakes.slack import blocks, objects

if TYPE_CHECKING:
    from tests.fakes.slack.service import FakeSlack

URL_USES, URL_SECONDS = 5, 30 * 60


@dataclass(slots=True)
class Interaction:
    """One thing that a person did, however often it is delivered."""

    envelope: str
    payload: Json
    person_id: str
    place: Place
    source: Message | None = None  # the message that was clicked
    deliveries: int = 0
    url_uses: int = 0
    trigger_used: bool = False


@dataclass(slots=True)
class ResponseUrl:
    issued: Answer
    credited: Answer  # a form's submission takes over the address of the command that opened it


class Replies:
    def __init__(self, slack: FakeSlack) -> None:
        self.slack = slack
        self._urls: dict[str, ResponseUrl] = {}

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/hooks/{key}", self.respond)]

    def issue_url(self, answer: Answer) -> str:
        """An address for one delivery, so that each reply is credited to the delivery that caused it."""
        key = str(id(answer))
        self._urls[key] = ResponseUrl(answer, answer)
        return f"http://{self.slack.address}/hooks/{key}"

    def hand_over(self, opener: Answer, submission: Answer) -> None:
        self._urls[str(id(opener))].credited = submission

    async def respond(self, request: web.Request) -> web.Response:
        body = orjson.loads(await request.read())
        url = self._urls[request.match_info["key"]]
        interaction: Interaction = url.issued.request
        source = interaction.source
        if source and _flag(body, "delete_original", default=False):
            kind = "delete"
        else:
            kind = "edit" if source and _flag(body, "replace_original", default=True) else "reply"
        await self.slack.inject_fault(kind)

        if self.slack.expired(url.issued, URL_SECONDS):
            raise Refused("expired_url", url.issued.what, 404, excused=True)
        interaction.url_uses += 1
        if interaction.url_uses > URL_USES:
            raise Refused("used_url", url.issued.what, 404, excused=interaction.deliveries > 1)
        if kind != "reply" and source.deleted:
            raise Refused("message_not_found", source.id, 404, excused=True)

        if kind == "delete":
            self.slack.delete(source)
        elif kind == "edit":
            self._show(url.credited, source, body)
        else:
            self.reply(url.credited, body)
        return web.Response(text="ok")

    def reply(self, answer: Answer, body: Json) -> None:
        interaction: Interaction = answer.request
        public = body.get("response_type") == "in_channel"
        message = Message(objects.timestamp(), interaction.place, None if public else interaction.person_id)
        self._show(answer, message, body)
        self.slack.add(message)

    def _show(self, answer: Answer, message: Message, body: Json) -> None:
        content = {part: body[part] for part in ("text", "blocks", "attachments") if body.get(part)}
        if not content:
            raise Refused("no_text", answer.what)
        if len(content.get("text", "")) > 40_000:
            raise Refused("msg_too_long", answer.what)
        blocks.check_blocks(content.get("blocks", []))
        pictures = [self.slack.files.picture(*upload) for upload in blocks.uploads_named(content)]
        if "text" not in content:
            # Slack takes this, but leaves screen readers and notifications with nothing to say.
            self.slack.violations.append(Violation("no top-level text", answer.what))
        author = {"user": objects.BOT_USER_ID, "bot_id": objects.BOT_ID}
        message.payload = {"type": "message", "ts": message.id, **author, **content}
        answer.show(message, blocks.read_message(content, pictures[0] if pictures else None))


def _flag(body: Json, name: str, default: bool) -> bool:
    return default if body.get(name) is None else body[name] in (True, "true")
