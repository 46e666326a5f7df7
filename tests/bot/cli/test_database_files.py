"""Backups, restores and upgrades of an SQLite file, and what the commands say when files fail them."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from functools import partial

import pytest

from core.store import sqlite_files
from tests.bot.playing import X_WINS, duel, only_on, point_at, take_turns, told
from tests.process import ROOT, TTT, environment, run_ttt

RELEASE = ROOT / "tests/bot/releases/1.0/ttt.db"


@pytest.fixture
def ttt(tmp_path):
    return partial(run_ttt, tmp_path)


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return list(db.iterdump())


@pytest.mark.parametrize(
    ("name", "sentence"),
    [("no/such/x", "There is no folder no/such: make it"), ("ttt.db-wal", "for itself"), ("link", "exists")],
)
def test_a_backup_under_a_name_that_will_not_do_says_why(ttt, tmp_path, name, sentence):
    (tmp_path / "link").symlink_to("nowhere")
    shutil.copy(RELEASE, tmp_path / "ttt.db")
    done = ttt("db", "backup", name)
    assert done.returncode == 1 and sentence in done.stderr


def test_commands_that_only_read_leave_an_old_database_as_it_is(ttt, tmp_path):
    shutil.copy(RELEASE, file := tmp_path / "ttt.db")
    file.chmod(0o600)
    (stranger := tmp_path / "copy.db.partial").write_text("not ours")
    for command in (
        "db backup copy.db",
        "stats export",
        "stats show 19682",
        "usage",
        "db copy sqlite:///b.db",
    ):
        assert ttt(*command.split()).returncode == 0
    assert file.read_bytes() == RELEASE.read_bytes() and stranger.read_text() == "not ours"
    assert (
        dump(tmp_path / "copy.db") == dump(file)
        and (tmp_path / "copy.db").stat().st_mode == file.stat().st_mode
    )


def test_a_read_only_database_is_backed_up_and_read(tmp_path):
    (folder := tmp_path / "archive").mkdir()
    url = f"sqlite:///{folder}/ttt.db"
    run_ttt(tmp_path, "train", "--games", 1, DATABASE_URL=url)
    (folder / "ttt.db").chmod(0o444)
    folder.chmod(0o555)
    like_anybody = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []

    def status(command):
        env = environment(tmp_path, {"DATABASE_URL": url})
        return subprocess.run([*like_anybody, *TTT, *command.split()], cwd=tmp_path, env=env).returncode

    assert [status(each) for each in ("db backup copy.db", "stats export", "train --games 1")] == [0, 0, 1]
    assert [each.name for each in folder.iterdir()] == ["ttt.db"]
    assert dump(tmp_path / "copy.db") == dump(folder / "ttt.db")


@pytest.mark.parametrize("script", ["", "CREATE TABLE recipes (name)"])
def test_what_is_no_database_of_ours_is_neither_backed_up_nor_restored(ttt, tmp_path, script):
    with closing(sqlite3.connect(file := tmp_path / "ttt.db")) as db:
        db.executescript(script)
    before = file.read_bytes()
    for done in (ttt("db", "backup", "copy.db"), ttt("db", "restore", file, DATABASE_URL="sqlite:///new.db")):
        assert done.returncode == 1 and "empty or another program's" in done.stderr
    assert file.read_bytes() == before and [each.name for each in tmp_path.iterdir()] == ["ttt.db"]


def test_an_upgrade_keeps_a_copy(ttt, tmp_path):
    for name in ("ttt.db", "old.db"):
        shutil.copy(RELEASE, tmp_path / name)
    for _ in range(2):
        ttt("train", "--games", 1)
    [kept] = tmp_path.glob("ttt.db.before-upgrade-*")
    assert dump(kept) == dump(tmp_path / "old.db") != dump(tmp_path / "ttt.db")


@only_on("discord")
async def test_a_restore_after_a_crash_gives_just_the_backup(spawn_bot, platform, ana, bob, tmp_path):
    ttt, bot = partial(asyncio.to_thread, run_ttt, tmp_path), await spawn_bot()
    await take_turns(*await duel(ana, bob), X_WINS)
    record = await told(ana.command("stats"))
    await ttt("db", "backup", "copy.db")
    await take_turns(*await duel(ana, bob), X_WINS)
    assert "stop the bot" in (await ttt("db", "restore", "copy.db")).stderr
    await bot.kill()

    assert "is kept as" in (await ttt("db", "restore", "copy.db")).stdout
    await bot.start()
    await point_at(platform, bot.url)
    assert await told(ana.command("stats")) == record
    [kept] = tmp_path.glob("ttt.db.before-restore-*[0-9]")
    assert sum('INTO "games"' in line for line in dump(kept)) == 2


def test_a_damaged_database_stops_the_start_and_can_be_replaced(ttt, tmp_path):
    ttt("train", "--games", 300)
    ttt("db", "backup", "copy.db")
    (file := tmp_path / "ttt.db").write_bytes(file.read_bytes()[:-8192] + b"\xff" * 8192)
    assert "ttt db restore" in ttt().stderr
    assert "is damaged" in ttt("db", "restore", file, DATABASE_URL="sqlite:///new.db").stderr
    assert ttt("db", "restore", "copy.db").returncode == 0
    sqlite_files.check_intact(file)


def test_a_missing_table_is_named(ttt, tmp_path):
    ttt("train", "--games", 1)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        db.execute("DROP TABLE ratings")
    assert "lacks the table ratings" in ttt("train", "--games", 1).stderr


def test_a_mistyped_value_is_not_copied(ttt, tmp_path, postgres):
    shutil.copy(RELEASE, tmp_path)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db, db:
        db.execute("UPDATE games SET hints = 'many'")
    assert "table games does not fit" in ttt("db", "copy", postgres.new_database()).stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ttt analyze X________ > /dev/full", "No space left"),
        ("ttt analyze <&-", "Standard input is closed"),
        ("ttt stats import <&-", "Standard input is closed"),
        (f"echo '{{\"0\": {'9' * 5000}}}' | ttt stats import", "board 0"),
        (f"ttt arena easy --positions {'9' * 20}", "--positions"),
        (f"ttt train --games 1; ttt db backup {'a' * 300}", "name too long"),
        ("DATABASE_URL=sqlite:///~nobody-at-all/ttt.db ttt stats export", "set DATABASE_URL"),
        ("DATABASE_URL='postgresql://127.0.0.1/ttt?port=abc' ttt stats export", "set DATABASE_URL"),
    ],
    ids=lambda value: value[:24],
)
def test_trouble_with_a_file_is_a_sentence(tmp_path, line, cause):
    script = f'ttt() {{ {" ".join(map(str, TTT))} "$@"; }}; {line}'
    options = {"cwd": tmp_path, "env": environment(tmp_path, {}), "capture_output": True, "text": True}
    done = subprocess.run(["sh", "-c", script], **options)
    assert done.returncode in (1, 2) and cause in done.stderr
    assert "Traceback" not in done.stderr and "Exception ignored" not in done.stderr
