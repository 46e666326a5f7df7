"""Starts a bot as a process of its own, in front of a loopback platform."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.hosting.load import Load
from tests.bot.playing import PLATFORMS, point_at
from tests.process import BotProcess, environment


@asynccontextmanager
async def ttt(platform: str = "discord", **settings: object) -> AsyncIterator[Load]:
    """With its default settings, on a new SQLite file."""
    with TemporaryDirectory() as folder:
        async with PLATFORMS[platform]() as service, BotProcess(Path(folder), service.env | settings) as bot:
            await point_at(service, bot.url)
            yield Load(service, psutil.Process(bot.process.pid))
            assert not service.violations, service.violations
            assert not re.search("ERROR|unavailable|did not take", bot.log), bot.log


@asynccontextmanager
async def baseline() -> AsyncIterator[Load]:
    async with PLATFORMS["discord"]() as service:
        command, env = (sys.executable, "-m", "benchmarks.hosting.baseline"), environment(".", service.env)
        process = await asyncio.create_subprocess_exec(*command, env=env, stderr=asyncio.subprocess.DEVNULL)
        try:
            await service.connected()
            yield Load(service, psutil.Process(process.pid))
            assert not service.violations, service.violations
        finally:
            process.kill()
            await process.wait()
