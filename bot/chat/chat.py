"""The way in: finds the feature for a command or a click, and turns every failure into an answer."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from bot.chat import button_ids
from bot.chat.button_ids import GameClick, PersonClick, PositionClick
from bot.chat.commands import Options, parse_words
from bot.chat.exchange import Exchange
from bot.chat.features import analyze, duels, forget, guide, learn, play, settings, stats, talk
from bot.chat.flood import FloodGate
from bot.chat.platform import Caller, PostedMessage, Responder
from core.game.loop import GameLoop
from core.game.refusal import Refusal
from core.reading import BoardError
from core.recent import Recent
from core.store import places
from core.store.errors import StoreUnavailable
from core.store.places import PlaceSettings

log = logging.getLogger("ttt.chat")

_COMMANDS: dict[str, Callable[..., Awaitable[None]]] = {
    "play": play.play,
    "resume": play.resume,
    "challenge": duels.challenge,
    "analyze": analyze.analyze,
    "puzzle": learn.puzzle,
    "stats": stats.stats,
    "top": stats.top,
    "settings": settings.settings,
    "forget": forget.ask,
    "help": guide.guide,
}

_CLICKS: dict[tuple[type, str], Callable[[Exchange, Any], Awaitable[None]]] = {
    (GameClick, "move"): play.respond,
    (GameClick, "resign"): play.respond,
    (GameClick, "cancel"): play.respond,
    (GameClick, "again"): play.again,
    (GameClick, "hint"): learn.hint,
    (GameClick, "review"): learn.review,
    (GameClick, "next"): learn.next_puzzle,
    (GameClick, "accept"): duels.answer_challenge,
    (GameClick, "decline"): duels.answer_challenge,
    (GameClick, "withdraw"): duels.answer_challenge,
    (GameClick, "nudge"): duels.nudge,
    (GameClick, "claim"): duels.claim,
    (GameClick, "rematch"): duels.rematch,
    (PositionClick, "look"): analyze.look,
    (PositionClick, "from"): analyze.play_on,
    (PersonClick, "forget"): forget.answer,
    (PersonClick, "keep"): forget.answer,
}

# What draws a picture counts for more against a person's allowance.
_WEIGHTS = {"analyze": 2, "look": 2, "review": 6}

_SETTINGS_SECONDS = 10
"""A move needs the place's settings only for its language, and may use a copy this old."""

_WITHOUT_DATABASE = ("form", "help", "refusal")
_NO_SETTINGS = PlaceSettings()


class Chat:
    def __init__(self, loop: GameLoop, actions_per_minute: int = 240) -> None:
        self._loop = loop
        self._gate = FloodGate(actions_per_minute)
        self._studio = ThreadPoolExecutor(1, "studio")
        self._settings: Recent[str, PlaceSettings] = Recent(4096)
        self._in_hand: set[asyncio.Task[Any]] = set()
        self._closing = False

    async def command(self, caller: Caller, responder: Responder, name: str, options: Options) -> None:
        action = "form" if name == "analyze" and not options else name
        await self._answer(caller, responder, action, lambda x: _COMMANDS[name](x, **options))

    async def words(self, caller: Caller, responder: Responder, text: str) -> None:
        """A command whose options are plain words."""
        try:
            name, options = parse_words(text)
        except Refusal as refusal:
            await self._refuse(caller, responder, refusal)
        else:
            await self.command(caller, responder, name, options)

    async def click(self, caller: Caller, responder: Responder, button_id: str) -> None:
        click = button_ids.parse(button_id)
        if click and (feature := _CLICKS.get((type(click), click.action))):
            await self._answer(caller, responder, click.action, lambda x: feature(x, click))
        else:
            await self._refuse(caller, responder, Refusal("unknown-button"))

    async def analyze_message(self, caller: Caller, responder: Responder, message: PostedMessage) -> None:
        await self._answer(caller, responder, "analyze", lambda x: analyze.analyze_message(x, message))

    async def overhear(self, caller: Caller, responder: Responder, text: str, *, to_bot: bool) -> None:
        """Ordinary talk, on a front end where the bot hears it."""
        await self._answer(caller, responder, "analyze", lambda x: talk.overhear(x, text, to_bot=to_bot))

    def take_on(self) -> None:
        """Has `close` wait for the current task. For a front end that acknowledges before it calls."""
        task = asyncio.current_task()
        if task and not self._closing:
            self._in_hand.add(task)
            task.add_done_callback(self._in_hand.discard)

    async def close(self) -> None:
        """Takes on nothing new, and finishes what is in hand."""
        self._closing = True
        if self._in_hand:
            log.info("finishing %d interactions", len(self._in_hand))
            await asyncio.wait(self._in_hand, timeout=self._loop.budget.seconds + 5)
        self._studio.shutdown(wait=False, cancel_futures=True)

    async def _refuse(self, caller: Caller, responder: Responder, refusal: Refusal) -> None:
        await self._answer(caller, responder, "refusal", lambda x: x.tell(refusal.explain(x.private_words)))

    async def _answer(
        self,
        caller: Caller,
        responder: Responder,
        action: str,
        feature: Callable[[Exchange], Awaitable[None]],
    ) -> None:
        x = Exchange(
            caller, responder, self._loop, self._studio, self._settings.get(caller.place) or _NO_SETTINGS
        )
        task, now = asyncio.current_task(), time.monotonic()
        assert task is not None
        too_late = self._closing and task not in self._in_hand
        self._in_hand.add(task)
        try:
            if too_late:
                raise Refusal("restarting")
            if not self._gate.admits(f"{caller.platform}:{caller.person}", now, _WEIGHTS.get(action, 1)):
                raise Refusal("flood")
            copy_will_do = action == "move" and self._settings.get(caller.place, now) is not None
            if not copy_will_do and action not in _WITHOUT_DATABASE:
                x.settings = await self._loop.store.run(places.load, caller.place)
                self._settings.put(caller.place, x.settings, now + _SETTINGS_SECONDS)
            await feature(x)
            if action == "settings":
                self._settings.put(caller.place, x.settings, now + _SETTINGS_SECONDS)
        except (Refusal, BoardError) as refusal:
            await x.tell(refusal.explain(x.private_words))
        except StoreUnavailable as error:
            log.warning("the database is unavailable (%s); a person was asked to try again", error)
            await x.tell(x.private_words("trouble-database"))
        except Exception:
            log.exception("%s failed", action)
            await x.tell(x.private_words("trouble-unexpected"))
        finally:
            self._in_hand.discard(task)
