"""What goes wrong: services that fail now and then throughout, and blows that fall one after another."""

import asyncio
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from itertools import cycle
from time import time

import psutil
from aiohttp import web

from tests.fakes.model import FAULTS
from tests.signals import until

OUTAGE_SECONDS = 3
PLATFORM_OUTAGE_SECONDS = 8
TRY_AGAIN = "I cannot reach my database"

_FLAKY_REQUESTS = ("reply", "edit", "defer", "delete", "users.info", "chat.postMessage", "chat.update")
_SHARE_FAILED, _SHARE_SLOW = 0.03, 0.02
_MODEL_TROUBLES = ("hang", "nonsense", "illegal", "error", "broken-json")


class Silence(web.Response):
    """A reply that never comes."""

    async def prepare(self, request):
        await asyncio.Future()


class Faults:
    def __init__(self, stage, rng):
        self._stage, self._rng = stage, rng
        self.counts, self.failures = Counter(), []

    def plan(self, kills):
        """The blows in order. Each returns when the bot has recovered from it."""
        blows = [partial(self._kill, self._rng.choice(self._stage.bots)) for _ in range(kills)]
        blows += [partial(self._drop_connections, resumable=n % 2 == 0) for n in range(1 + kills // 10)]
        blows += [self._platform_outage] * (1 + kills // 20)
        blows += [self._database_outage] * (1 + kills // 20)
        blows += [self._kill_workers] * (1 + kills // 5)
        blows += [self._full_disk] * (1 + kills // 20) * self._stage.database.disk.can_fill
        self._rng.shuffle(blows)
        return [partial(self._strike, blow, delay=self._rng.uniform(0, 0.1)) for blow in blows]

    @contextmanager
    def flaky_services(self):
        stage = self._stage
        troubles = cycle(each for trouble in _MODEL_TROUBLES for each in (None, None, None, trouble))
        stage.discord.fault = partial(self._platform_fault, "Discord")
        stage.slack.fault = partial(self._platform_fault, "Slack")
        stage.model.fault = lambda body: self._model_fault(next(troubles), body)
        yield
        stage.discord.fault = stage.slack.fault = stage.model.fault = None

    def _platform_fault(self, name, request):
        luck = self._rng.random() if request in _FLAKY_REQUESTS else 1
        if luck < _SHARE_FAILED:
            status = self._rng.choice((429, 429, 500, 502, 503))
            self.counts[f"{name} {'429' if status == 429 else '5xx'}"] += 1
            return status
        if luck < _SHARE_FAILED + _SHARE_SLOW:  # so that later edits overtake this one
            self.counts[f"{name} slow"] += 1
            return self._rng.uniform(0.05, 0.5)
        return None

    def _model_fault(self, trouble, body):
        reply = Silence() if trouble == "hang" else trouble and FAULTS[trouble](body)
        if reply is not None:
            self.counts[f"model {trouble}"] += 1
        return reply

    async def _strike(self, blow, delay):
        await asyncio.sleep(delay)
        await blow()
        await self._stage.connected()

    async def _kill(self, bot):
        if (code := bot.process.returncode) is not None:
            self.failures.append(f"a process ended by itself, with code {code}")
        self.counts["kill -9"] += 1
        with self._stage.cut_off():
            await bot.kill()
        await bot.start()

    async def _kill_workers(self):
        """They start when they are needed, so there may be none for a while after the bot's own death."""
        workers = await until(lambda: [each for bot in self._stage.bots for each in bot.workers], 60)
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
                self.counts["workers killed"] += 1

    async def _full_disk(self):
        """Another program takes all the room, and whatever is freed."""
        database = self._stage.database
        self.counts["full disk"] += 1
        with self._stage.cut_off():
            for _ in range(10 * OUTAGE_SECONDS):
                await asyncio.gather(asyncio.to_thread(database.disk.fill), asyncio.sleep(0.1))
            await asyncio.to_thread(database.disk.free)
            await database.after_full_disk()

    async def _drop_connections(self, resumable):
        self.counts["gateway drop" if resumable else "gateway drop with no resuming"] += 1
        self.counts["socket drop"] += 1
        self._stage.discord.drop_connections(resumable)
        self._stage.slack.drop_connections()

    async def _platform_outage(self):
        """For longer than a blink, one platform lets the bot neither connect nor send anything."""
        name = self._rng.choice(("discord", "slack"))
        platform = getattr(self._stage, name)
        self.counts["platform outage"] += 1
        usual, back = platform.fault, asyncio.Event()
        platform.fault = lambda request: back if request == "connect" else 503
        platform.drop_connections()
        began = time()
        await asyncio.sleep(PLATFORM_OUTAGE_SECONDS)
        self._stage.platform_outages.append((name, began, time()))
        platform.fault = usual
        back.set()

    async def _database_outage(self):
        self.counts["database outage"] += 1
        with self._stage.cut_off():
            async with self._stage.database.outage():
                await asyncio.gather(asyncio.sleep(OUTAGE_SECONDS), *map(self._ask, self._stage.platforms))

    async def _ask(self, platform):
        """Asks for a game until told to try again. Once may not do, as the platform is failing too."""
        for _ in range(10):
            with suppress(TimeoutError):
                answer = await platform.person("latecomer").command("play", opponent="easy")
                if TRY_AGAIN in (await answer.message(timeout=3)).text:
                    return
        self.failures.append(f"{type(platform).__name__}: nobody was told to try again during an outage")
