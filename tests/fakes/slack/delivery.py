"""The two ways to reach a bot: Socket Mode and signed HTTP. Each gives back the acknowledgement's body."""

from __future__ import annotations

import asyncio
import hmac
import itertools
import random
import time
from typing import TYPE_CHECKING
from urllib.parse import urlencode

import aiohttp
import orjson
from aiohttp import web

from tests.fakes.chat import Json, Violation

if TYPE_CHECKING:
    from tests.fakes.slack.service import FakeSlack

COMMAND, INTERACTIVE, EVENT = "slash_commands", "interactive", "events_api"
SIGNING_SECRET = "loopback-signing-secret"
MOST_SOCKETS = 10


class SocketMode:
    def __init__(self, slack: FakeSlack) -> None:
        self.slack = slack
        self.sockets: dict[web.WebSocketResponse, asyncio.Transport] = {}
        self._pending: dict[str, asyncio.Future[Json]] = {}
        self._acknowledged: set[str] = set()
        self._serial = itertools.count()
        self._chance = random.Random(0)

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        await self.slack.inject_fault("connect")
        socket = web.WebSocketResponse(compress=False, timeout=0.5)
        await socket.prepare(request)
        if len(self.sockets) >= MOST_SOCKETS:
            self.slack.violations.append(Violation("too_many_websockets", f"over {MOST_SOCKETS}"))
            await socket.close()
            return socket
        await socket.send_json({"type": "hello", "num_connections": len(self.sockets) + 1})
        self.sockets[socket] = request.transport
        self.slack.changed()
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self._receive(orjson.loads(frame.data))
        finally:
            self.sockets.pop(socket, None)
            self.slack.changed()
        return socket

    def _receive(self, ack: Json) -> None:
        envelope_id = ack["envelope_id"]
        if envelope_id in self._acknowledged:
            self.slack.violations.append(Violation("acknowledged twice", envelope_id))
        self._acknowledged.add(envelope_id)
        if (pending := self._pending.get(envelope_id)) and not pending.done():
            pending.set_result(ack.get("payload") or {})

    def drop(self) -> None:
        sockets, self.sockets = self.sockets, {}
        for transport in sockets.values():
            transport.abort()

    async def refresh(self) -> None:
        """Ask every connection to make way for a new one, as Slack does every few hours."""
        sockets, self.sockets = self.sockets, {}
        for socket in sockets:
            await socket.send_json({"type": "disconnect", "reason": "refresh_requested"})

    async def deliver(self, kind: str, payload: Json, attempt: int) -> Json:
        await self.slack.until(lambda _: self.sockets)
        envelope_id = f"envelope-{next(self._serial)}"
        envelope = {"envelope_id": envelope_id, "type": kind, "payload": payload, "retry_attempt": attempt}
        envelope["accepts_response_payload"] = kind != EVENT
        self._pending[envelope_id] = asyncio.get_running_loop().create_future()
        try:
            await self._chance.choice(list(self.sockets)).send_str(orjson.dumps(envelope).decode())
            return await self._pending[envelope_id]
        finally:
            del self._pending[envelope_id]


class SignedHttp:
    def __init__(self, slack: FakeSlack) -> None:
        self.slack = slack
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )
        self._chance = random.Random(0)

    async def deliver(self, kind: str, payload: Json, attempt: int) -> Json:
        """Post to any replica, passing over those that are down as a load balancer does."""
        for url in self._chance.sample(self.slack.bot_urls, len(self.slack.bot_urls)):
            try:
                return await self._post(url, kind, payload, attempt)
            except aiohttp.ClientConnectorError:
                continue
        raise ConnectionRefusedError(f"nothing listens at {self.slack.bot_urls}")

    async def verify(self, url: str) -> None:
        """Wait until `url` answers the challenge that Slack sends to a new request address."""
        while True:
            try:
                await self._post(url, EVENT, {"type": "url_verification", "challenge": "ready?"}, 0)
                return
            except aiohttp.ClientConnectionError:
                await asyncio.sleep(0.05)

    async def _post(self, url: str, kind: str, payload: Json, attempt: int) -> Json:
        if kind == EVENT:
            body, content_type = orjson.dumps(payload), "application/json"
        else:
            fields = payload if kind == COMMAND else {"payload": orjson.dumps(payload)}
            body, content_type = urlencode(fields).encode(), "application/x-www-form-urlencoded"
        now = str(int(time.time() + self.slack.clock_skew))
        signature = hmac.new(self.slack.signing_secret.encode(), b"v0:%b:%b" % (now.encode(), body), "sha256")
        headers = {
            "Content-Type": content_type,
            "X-Slack-Request-Timestamp": now,
            "X-Slack-Signature": f"v0={signature.hexdigest()}",
        }
        if attempt:
            headers |= {"X-Slack-Retry-Num": str(attempt), "X-Slack-Retry-Reason": "http_timeout"}
        async with self.session.post(url, data=body, headers=headers, allow_redirects=False) as response:
            text = await response.text()
        if response.status != 200:
            raise ConnectionError(f"{url} answered {response.status} {text:.200}")
        if not text:
            return {}
        return orjson.loads(text) if response.content_type == "application/json" else {"text": text}
