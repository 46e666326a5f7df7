"""One way to drive any chat platform in a test: people act, and get answers made of messages."""

from __future__ import annotations

import asyncio
import math
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, NamedTuple, Self

from aiohttp import web

PATIENCE = 30.0
EVERYONE = "everyone"

Json = dict[str, Any]


class Button(NamedTuple):
    id: str
    label: str = ""
    emoji: str | None = None
    style: str | None = None
    disabled: bool = False
    value: str | None = None
    row_id: str | None = None

    @property
    def mark(self) -> str:
        face = f"{self.emoji or ''}{self.label}"
        if "❌" in face or ":x:" in face:
            return "X"
        return "O" if "⭕" in face or ":o:" in face else "_"


class Picture(NamedTuple):
    data: bytes
    alt: str | None


class Upload(NamedTuple):
    """A file that a person sends: as the value of an option, in a form, or with a message."""

    data: bytes
    filename: str = "board.png"


class Channel(NamedTuple):
    """A channel, as the value of a command's option."""

    id: str


class Place(NamedTuple):
    """Where something is said. `between` holds the two people of a DM that the bot is no part of."""

    server: int | None
    channel_id: str
    between: tuple[str, ...] = ()


class Violation(NamedTuple):
    kind: str
    detail: str


class Form(NamedTuple):
    """A form with one text input, and the answer that opened it."""

    title: str
    label: str
    max_length: int
    payload: Json
    opener: Answer


class State(NamedTuple):
    """What a message shows at one time, and whom showing it notified."""

    text: str = ""
    rows: Sequence[Sequence[Button]] = ()
    picture: Picture | None = None
    pings: frozenset[str] = frozenset()
    grid: str = ""
    """What is shown in a font of fixed width. It is not part of `text`."""

    @property
    def cells(self) -> list[Button]:
        top = self.rows[:3]
        return [cell for row in top for cell in row] if [len(row) for row in top] == [3, 3, 3] else []

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows[3 if self.cells else 0 :] for button in row]

    @property
    def board(self) -> str | None:
        return "".join(cell.mark for cell in self.cells) or None


class Watched:
    """Something that can be waited on without polling."""

    _waiters: tuple[asyncio.Future[None], ...] = ()

    def changed(self) -> None:
        waiters, self._waiters = self._waiters, ()
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def until(self, holds: Callable[[Self], object], timeout: float = PATIENCE) -> Self:  # noqa: ASYNC109
        try:
            async with asyncio.timeout(timeout):
                while not holds(self):
                    waiter = asyncio.get_running_loop().create_future()
                    self._waiters += (waiter,)
                    await waiter
        except TimeoutError:
            raise TimeoutError(f"Still waiting after {timeout:g} s on {self!r}") from None
        return self


@dataclass(eq=False, repr=False)
class Message(Watched):
    """A message through all of its edits. `payload` is the latest, in the platform's own format."""

    id: str
    place: Place
    private_to: str | None = None
    payload: Json = field(default_factory=dict)
    history: list[State] = field(default_factory=list)
    deleted: bool = False

    text = property(lambda self: self.state.text)
    board = property(lambda self: self.state.board)
    cells = property(lambda self: self.state.cells)
    buttons = property(lambda self: self.state.buttons)
    picture = property(lambda self: self.state.picture)

    @property
    def state(self) -> State:
        return self.history[-1] if self.history else State()

    @property
    def thinking(self) -> bool:
        """Whether this is a placeholder that the bot has yet to fill."""
        return not self.history and not self.deleted

    @property
    def pings(self) -> set[str]:
        named = {who for state in self.history for who in state.pings}
        return named & {self.private_to} if self.private_to else named

    def show(self, state: State) -> None:
        self.history.append(state)
        self.changed()

    def button(self, which: Button | str | int) -> Button:
        """The button with this label or emoji, or the cell with this index."""
        if isinstance(which, Button):
            return which
        if isinstance(which, int) and self.cells:
            return self.cells[which]
        for button in self.buttons + self.cells:
            if which in (button.label, button.emoji):
                return button
        raise LookupError(f"No button {which!r} on {self!r}")

    def __repr__(self) -> str:
        labels = [button.label or button.emoji for button in self.buttons]
        notes = " private" * bool(self.private_to) + " deleted" * self.deleted + " thinking" * self.thinking
        return f"<Message{notes} {self.text!r} board={self.board} buttons={labels}>"


@dataclass(eq=False, repr=False)
class Answer(Watched):
    """All that the bot did about one interaction. Times are from `perf_counter`."""

    platform: Platform
    what: str
    request: Any = None  # whatever the platform needs to deliver the interaction again
    sent_at: float = field(default_factory=perf_counter)
    acked_at: float | None = None
    replied_at: float | None = None
    messages: list[Message] = field(default_factory=list)
    edits: int = 0
    form: Form | None = None
    turned_away: bool = False  # a redelivery that the platform does not let the bot answer

    @property
    def ack_seconds(self) -> float:
        return math.inf if self.acked_at is None else self.acked_at - self.sent_at

    async def message(self, timeout: float = PATIENCE) -> Message:  # noqa: ASYNC109
        """The first one, leaving aside the placeholder of a slow answer on Discord."""

        def real(_):
            return [message for message in self.messages if message.text != "…"]

        return real(await self.until(real, timeout))[0]

    async def opened_form(self, timeout: float = PATIENCE) -> Form:  # noqa: ASYNC109
        """Wait for the form, which some platforms let the bot open after it has acknowledged."""
        await self.until(lambda _: self.form, timeout)
        return self.form

    async def replied(self, timeout: float = PATIENCE) -> Self:  # noqa: ASYNC109
        return await self.until(lambda _: self.replied_at or self.turned_away, timeout)

    async def redeliver(self) -> Answer:
        return await self.platform.redeliver(self)

    def acknowledge(self) -> None:
        self.acked_at = self.acked_at or perf_counter()
        self.changed()

    def show(self, message: Message, state: State) -> None:
        """Record that the bot made `message` show `state`."""
        if message.history:
            self.edits += 1
        else:
            self.messages.append(message)
        self.replied_at = self.replied_at or perf_counter()
        message.show(state)
        self.changed()

    def __repr__(self) -> str:
        violations = self.platform.violations[-3:]
        return f"<Answer to {self.what}: {self.messages}, {self.edits} edits; violations: {violations}>"


class NotAcknowledged(TimeoutError):
    """The person saw "interaction failed"."""


@dataclass(eq=False)
class Person:
    platform: Platform = field(repr=False)
    name: str
    id: str
    place: Place
    admin: bool
    locale: str
    bot: bool

    @property
    def channel_id(self) -> str:
        return self.place.channel_id

    async def command(self, name: str, /, **options: object) -> Answer:
        return await self.platform.command(self, name, options)

    async def type(self, words: str) -> Answer:
        return await self.platform.type(self, words)

    async def click(self, message: Message, button: Button | str | int) -> Answer:
        return await self.platform.click(self, message, message.button(button))

    async def click_id(self, message: Message, button_id: str) -> Answer:
        shown = (button for button in message.cells + message.buttons if button.id == button_id)
        return await self.click(message, next(shown, Button(button_id, "?", value=button_id)))

    async def analyze_message(self, message: Message) -> Answer:
        return await self.platform.analyze_message(self, message)

    async def submit(self, form: Form, text: str = "", picture: Upload | None = None) -> Answer:
        if len(text) > form.max_length:
            raise ValueError(f"The form takes at most {form.max_length} characters")
        return await self.platform.submit(self, form, text, *filter(None, [picture]))

    def post_picture(self, picture: Upload, text: str = "", embedded: bool = False) -> Message:
        """As `post`, with a file that is attached, or that a link's preview shows."""
        return self.platform.post_picture(self, picture, text, embedded)

    async def say(self, text: str, picture: Upload | None = None) -> Answer:
        """Talk to the bot: a mention on Slack or, in the DM with it, any message."""
        return await self.platform.say(self, text, *filter(None, [picture]))

    def post(self, text: str = "", embed: str = "", buttons: Sequence[str] = (), nested=False) -> Message:
        """Say something that the bot does not hear. `nested` wraps it in the platform's container."""
        rows = [buttons[start : start + 3] for start in range(0, len(buttons), 3)]
        return self.platform.post(self, text, embed, rows, nested)


class Platform(Watched, ABC):
    """A chat service. `violations` are the bot's fault; `refusals` are what a test brought on it."""

    def __init__(self) -> None:
        self.ack_limit = 3.0
        self.all_rights = True
        """If not, the bot has only what an install of release 1.0 asked for. Set it before the bot starts."""
        self.messages: list[Message] = []
        self.violations: list[Violation] = []
        self.refusals: list[Violation] = []

    def person(
        self, name: str, *, admin=False, locale="en-US", bot=False, server=0, channel=0, dm_with=None
    ) -> Person:
        """Someone in a channel, in their DM with the bot (`server=None`), or in a DM with a named person."""
        if dm_with:
            place = self.place(None, channel, tuple(sorted((name, dm_with))))
        else:
            place = self.place(server, channel, (name,) if server is None else ())
        return Person(self, name, self.person_id(name), place, admin, locale, bot)

    def add(self, message: Message) -> Message:
        self.messages.append(message)
        self.changed()
        return message

    def delete(self, message: Message) -> None:
        message.deleted = True
        message.changed()

    async def acknowledged(self, answer: Answer) -> Answer:
        try:
            return await answer.until(lambda _: answer.acked_at, self.ack_limit)
        except TimeoutError:
            raise self.unacknowledged(answer, f"{self.ack_limit:g} s passed") from None

    def unacknowledged(self, answer: Answer, why: str) -> NotAcknowledged:
        self.violations.append(Violation("unacknowledged", f"{answer.what}: {why}"))
        return NotAcknowledged(repr(answer))

    async def type(self, person: Person, words: str) -> Answer:
        raise NotImplementedError("Commands here are not typed as words")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} violations={self.violations[-3:]} refusals={self.refusals[-3:]}>"

    @abstractmethod
    def person_id(self, name: str) -> str: ...
    @abstractmethod
    def place(self, server: int | None, channel: int, names: tuple[str, ...]) -> Place: ...
    @abstractmethod
    def post(self, person: Person, text: str, embed: str, rows: list, nested: bool) -> Message: ...
    @abstractmethod
    async def connected(self) -> None: ...
    @abstractmethod
    async def command(self, person: Person, name: str, options: Json) -> Answer: ...
    @abstractmethod
    async def click(self, person: Person, message: Message, button: Button) -> Answer: ...
    @abstractmethod
    async def analyze_message(self, person: Person, message: Message) -> Answer: ...
    @abstractmethod
    async def submit(self, person: Person, form: Form, text: str) -> Answer: ...
    @abstractmethod
    async def redeliver(self, answer: Answer) -> Answer: ...


class Refused(Exception):
    """A request that the service turns down. It is `excused` when no bot could have avoided that."""

    def __init__(self, kind: str, detail: str = "", status: int = 400, *, excused: bool = False) -> None:
        super().__init__(kind, detail)
        self.kind, self.detail, self.status, self.excused = kind, detail, status, excused


class LoopbackPlatform(Platform):
    """A platform that the bot reaches over HTTP on 127.0.0.1.

    `fault` gets each request's kind, and gives None, an HTTP status to fail with, seconds of delay, or
    an event until which the request is held.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fault: Callable[[str], float | None] | None = None
        self.retry_after = 0.1
        self._expired_at = -math.inf

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._record_refusals], client_max_size=32 * 2**20)
        app.add_routes(self.routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self.drop_connections()
        await self._runner.cleanup()

    def expire_tokens(self) -> None:
        """End the time in which the bot may reply to the interactions sent so far."""
        self._expired_at = perf_counter()

    def expired(self, answer: Answer, lifetime: float) -> bool:
        return answer.sent_at <= max(self._expired_at, perf_counter() - lifetime)

    async def inject_fault(self, kind: str) -> None:
        fault = self.fault(kind) if self.fault else None
        if isinstance(fault, asyncio.Event):
            await fault.wait()
            return
        if fault and fault >= 400:
            raise Refused("fault", kind, int(fault), excused=True)
        if fault:
            await asyncio.sleep(fault)

    @asynccontextmanager
    async def frozen(self) -> AsyncIterator[None]:
        """Every connection stays open, but nothing that the bot sends on it is read."""
        transports = [each.transport for each in self._runner.server.connections if each.transport]
        for transport in transports:
            transport.pause_reading()
        yield
        for transport in transports:
            transport.resume_reading()

    async def settle(self) -> None:
        """Let the sockets of a bot that was just killed be seen as closed."""
        await asyncio.sleep(0.02)

    @web.middleware
    async def _record_refusals(self, request: web.Request, handler) -> web.StreamResponse:
        try:
            return await handler(request)
        except (ConnectionError, web.RequestPayloadError):
            return web.Response(status=400)  # the bot died in mid request
        except Refused as error:
            refused = error
        except web.HTTPException as error:
            refused = Refused("unknown route", f"{request.method} {request.path}", error.status)
        except (LookupError, TypeError, ValueError) as error:
            refused = Refused("malformed", f"{request.method} {request.path}: {error!r}")
        (self.refusals if refused.excused else self.violations).append(
            Violation(refused.kind, refused.detail)
        )
        self.changed()
        response = self.refusal(request, refused)
        if refused.status == 429:
            response.headers["Retry-After"] = str(math.ceil(self.retry_after))
        return response

    @property
    @abstractmethod
    def env(self) -> dict[str, str]: ...
    @abstractmethod
    def routes(self) -> list[web.RouteDef]: ...
    @abstractmethod
    def refusal(self, request: web.Request, refused: Refused) -> web.Response: ...
    @abstractmethod
    def drop_connections(self) -> None: ...
