"""Runs the real `ttt` as a process, away from this machine's own settings."""

import asyncio
import os
import re
import socket
import subprocess
import sys
from contextlib import chdir, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from random import sample
from unittest.mock import patch

import aiohttp
import psutil

from bot.host.settings import load_settings

ROOT = Path(__file__).parent.parent
TTT = [sys.executable, "-m", "bot"]
QUICK_FINGERS = {"TTT_DOUBLE_TAP_SECONDS": "0"}
"""A test clicks sooner than any person could."""

_PORTS_EACH = 1000
_FIRST_PORT = 12_000 + _PORTS_EACH * (int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) % 20)
_OWN_PORTS = cycle(sample(range(_FIRST_PORT, _FIRST_PORT + _PORTS_EACH), _PORTS_EACH))


def free_port():
    """A bot binds it only seconds later. So it is none that the system or another test process hands out."""
    for port in islice(_OWN_PORTS, _PORTS_EACH):
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise RuntimeError("no port is free")


def environment(folder, settings):
    """By default the database is a file in `folder`."""
    ours = re.compile("DISCORD_|SLACK_|OPENAI_|TTT_|DATABASE_URL$|PORT$|(?i:.*_proxy$)")
    inherited = {name: value for name, value in os.environ.items() if not ours.match(name)}
    defaults = {"DATABASE_URL": f"sqlite:///{folder}/ttt.db", "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    defaults |= QUICK_FINGERS
    return inherited | defaults | {name: str(value) for name, value in settings.items()}


def settings_in(folder, variables):
    """The settings of a bot that is started in `folder` with just these variables."""
    with (
        chdir(folder),
        patch.dict(os.environ, {name: str(value) for name, value in variables.items()}, clear=True),
    ):
        return load_settings()


def run_ttt(folder, *arguments, stdin=b"", **settings):
    """Runs a command to its end."""
    command, env = [*TTT, *map(str, arguments)], environment(folder, settings)
    done = subprocess.run(command, input=stdin, cwd=folder, env=env, capture_output=True, timeout=120)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


class BotProcess:
    """`async with BotProcess(folder, settings) as bot:` serves until the block ends."""

    def __init__(self, folder, settings, command=TTT):
        self.settings = {"PORT": free_port()} | settings
        self.url = f"http://127.0.0.1:{self.settings['PORT']}"
        self._folder, self._command = folder, command
        self._log = Path(folder) / f"bot-{self.settings['PORT']}.log"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def start(self):
        """Returns once the bot says that it is healthy."""
        with self._log.open("ab") as log:
            env = environment(self._folder, self.settings)
            self.process = await asyncio.create_subprocess_exec(
                *self._command, cwd=self._folder, env=env, stdout=log, stderr=log
            )
        try:
            await healthy(self.url, lambda: self.process.returncode is None)
        except BaseException as error:
            await self.kill()
            error.add_note(self.log[-2000:])
            raise

    @property
    def workers(self):
        alive = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):  # one that has just been killed
                if "spawn_main" in str(child.cmdline()):
                    alive.append(child)
        return alive

    @contextmanager
    def workers_suspended(self, with_library=""):
        """Those that have started, and have loaded that library, stand still until the block ends."""
        workers = [each for each in self.workers if with_library in str(each.memory_maps())]
        assert workers
        for worker in workers:
            worker.suspend()
        try:
            yield
        finally:
            for worker in workers:
                worker.resume()

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def restart(self):
        await self.kill()
        await self.start()


async def healthy(url, alive):
    async with asyncio.timeout(60), aiohttp.ClientSession() as session:
        while alive():
            try:
                async with session.get(f"{url}/healthz") as response:
                    if response.ok:
                        return
            except aiohttp.ClientError:
                pass
            await asyncio.sleep(0.02)
    raise RuntimeError("the bot ended")
