"""The bot's processes, with the loopback services around them."""

import asyncio
import re
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from time import time
from typing import NamedTuple

from core.engines.ultimate.engine import warm_up
from tests.fakes.chat import State, Violation
from tests.fakes.discord import FakeDiscord
from tests.fakes.model import FakeModel
from tests.fakes.slack import FakeSlack
from tests.process import BotProcess

MOVE_SECONDS = 1

_PODIUM = re.compile("The podium|ended with no game finished")


class Witnessed(NamedTuple):
    """All that could be seen from outside the bot."""

    states: list[State]
    """Of every message, through all its edits."""
    latest: list[State]
    """What each message shows now."""
    podiums: Counter
    """The public ones, by their channel."""
    log: str
    violations: list[Violation]
    violations_in_calm: list[Violation]
    cut_offs: list[tuple[float, float]]
    """From when to when a process was dead, or the database out of service."""
    platform_outages: list[tuple[str, float, float]]
    """Of which platform, from when to when."""
    forgotten: list[str]
    successes: Counter
    """How often each feature gave a visitor the answer that it should have."""


@dataclass
class Stage:
    database: object
    discord: FakeDiscord
    slack: FakeSlack
    model: FakeModel
    bots: list[BotProcess]
    cut_offs: list[tuple[float, float]] = field(default_factory=list)
    platform_outages: list[tuple[str, float, float]] = field(default_factory=list)
    violations_in_chaos: list[Violation] = field(default_factory=list)

    @property
    def platforms(self):
        return self.discord, self.slack

    @property
    def messages(self):
        return self.discord.messages + self.slack.messages

    async def connected(self):
        await self.discord.connected(timeout=60)
        await self.slack.connected(timeout=60, sockets=len(self.bots))

    @contextmanager
    def cut_off(self):
        began = time()
        yield
        self.cut_offs.append((began, time()))

    def calm_down(self):
        """From here on every click must be acknowledged."""
        for platform in self.platforms:
            self.violations_in_chaos += platform.violations
            platform.violations.clear()

    def witnessed(self, visitors):
        """Without the boards of those who asked to be forgotten, whose open games are erased."""
        leavers = {person for each in visitors for person in each.leavers}
        messages = [message for message in self.messages if message.private_to not in leavers]
        in_calm = self.discord.violations + self.slack.violations
        return Witnessed(
            states=[state for message in messages for state in message.history],
            latest=[message.state for message in messages if not message.deleted],
            podiums=Counter(
                each.place.channel_id
                for each in messages
                if _PODIUM.search(each.text) and not each.private_to
            ),
            log="".join(bot.log for bot in self.bots),
            violations=self.violations_in_chaos + in_calm,
            violations_in_calm=in_calm,
            cut_offs=self.cut_offs,
            platform_outages=self.platform_outages,
            forgotten=[person for each in visitors for person in each.forgotten],
            successes=sum((each.counts for each in visitors), Counter()),
        )


@asynccontextmanager
async def set_stage(folder, database):
    """Each replica has one Discord shard and one Slack socket."""
    warm_up()  # or every worker would be killed while it compiles
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        discord, slack = await enter(FakeDiscord(database.replicas)), await enter(FakeSlack())
        model = await enter(FakeModel())
        settings = {
            **discord.env,
            **slack.env,
            "DATABASE_URL": database.url,
            "OPENAI_BASE_URL": model.url,
            "OPENAI_API_KEY": "sk-secret-loopback",
            "OPENAI_MODEL": "loopback",
            "TTT_MOVE_SECONDS": MOVE_SECONDS,
            **{f"TTT_MODEL_DAILY_MOVES{each}": 10**6 for each in ("", "_PER_SERVER", "_PER_PERSON")},
            "TTT_ENGINE_SECONDS": 0.05,
            "TTT_ACTIONS_PER_MINUTE": 0,
            "TTT_DISCORD_SHARD_COUNT": database.replicas,
        }
        bots = [BotProcess(folder, settings | {"TTT_DISCORD_SHARDS": n}) for n in range(database.replicas)]
        async with asyncio.TaskGroup() as together:  # so that they race to migrate
            for bot in bots:
                together.create_task(enter(bot))
        stage = Stage(database, discord, slack, model, bots)
        await stage.connected()
        yield stage
