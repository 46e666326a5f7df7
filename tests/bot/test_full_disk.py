"""The bot on a disk that is really full."""

import aiohttp
import pytest

from tests.bot.playing import is_over, only_on, play_out, posted
from tests.disk import Disk
from tests.needs import missing
from tests.process import healthy, run_ttt


@pytest.fixture
def disk():
    with Disk(16) as disk:
        if not disk.can_fill:
            missing("only root can mount a disk to fill")
        yield disk


async def games_until_refused(person):
    for number in range(200):
        if "cannot reach my database" in (await posted(person.command("play"))).text:
            return number
    return None


@only_on("discord")
async def test_a_full_disk_is_not_called_healthy_and_room_is_all_it_takes(disk, spawn_bot, ana, tmp_path):
    database = {"DATABASE_URL": f"sqlite:///{disk.folder}/ttt.db"}
    bot = await spawn_bot(**database, TTT_ACTIONS_PER_MINUTE=0)
    board = await posted(ana.command("play"))
    disk.fill()
    assert await games_until_refused(ana) is not None
    async with aiohttp.ClientSession() as web, web.get(f"{bot.url}/healthz") as health:
        assert health.status == 503
    disk.free()
    await healthy(bot.url, lambda: True)
    assert is_over(await play_out(ana, board)) and "Traceback" not in bot.log


@only_on("discord")
async def test_the_write_ahead_log_does_not_fill_a_small_disk(disk, spawn_bot, ana):
    disk.fill(leaving=3 * 2**20)
    await spawn_bot(DATABASE_URL=f"sqlite:///{disk.folder}/ttt.db", TTT_ACTIONS_PER_MINUTE=0)
    assert await games_until_refused(ana) is None


def test_the_doctor_finds_a_full_disk(disk, tmp_path):
    database = {"DATABASE_URL": f"sqlite:///{disk.folder}/ttt.db"}
    run_ttt(tmp_path, "train", "--games", 1, **database)
    disk.fill()
    done = run_ttt(tmp_path, "doctor", **database)
    assert done.returncode == 1 and "room on the disk" in done.stdout
