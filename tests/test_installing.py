"""Installed outside the checkout, `ttt` brings its pages, migrations and messages along."""

import shutil
import site
import subprocess
import sys

import aiohttp
import pytest

from tests.bot.playing import is_over, play_out, point_at, posted
from tests.fakes.local import LocalTabs
from tests.needs import missing
from tests.process import ROOT, BotProcess

SOURCES = ("bot", "core", "pyproject.toml", "README.md", "LICENSE", ".gitignore")


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.DEVNULL)


def pip(*arguments, cwd):
    # The libraries, and the build's, are those of the tests, so nothing is downloaded.
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index", cwd=cwd)


def wheel(source):
    pip("wheel", ".", cwd=source)
    return next(source.glob("*.whl"))


def git_url(source):
    if not shutil.which("git"):
        missing("git is not installed")
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (["init", "--quiet"], ["add", "."], [*author, "commit", "--message=test"]):
        run("git", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
async def test_the_installed_command_serves_a_game(package, tmp_path):
    (source := tmp_path / "source").mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    pip("install", package(source), "--target", installed := tmp_path / "installed", cwd=tmp_path)
    shutil.rmtree(source)

    # With -S no .pth file is read, and so the checkout is out of reach.
    path = {"PYTHONPATH": ":".join([str(installed), *site.getsitepackages()])}
    command = [sys.executable, "-S", installed / "bin" / "ttt"]
    async with (
        BotProcess(tmp_path, path, command) as bot,
        LocalTabs() as tabs,
        aiohttp.ClientSession() as web,
    ):
        for page in ("/", "/static/chat.js"):
            assert (await web.get(bot.url + page)).status == 200
        await point_at(tabs, bot.url)
        ana = tabs.person("ana")
        assert is_over(await play_out(ana, await posted(ana.command("play"))))
        assert (await posted(ana.command("analyze", board="X________"))).picture
