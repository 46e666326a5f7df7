"""A real process is killed, stopped, or cut off from its database."""

import asyncio
import sqlite3
from contextlib import closing

import aiohttp

from tests.bot.playing import is_over, only_on, play_out, posted, press, told
from tests.signals import logged, until


async def test_a_board_outlives_a_kill_even_while_the_model_thinks(
    spawn_bot, run_bot, clock, with_model, model, ana, caplog, tmp_path
):
    bot = await spawn_bot(**with_model, TTT_MOVE_SECONDS=600)
    resting = await press(ana, await posted(ana.command("play", opponent="perfect", mark="x")), 0)
    model.fault = "hang"
    thinking = await press(ana, await posted(ana.command("play", mark="x")), 0)
    await model.asked()
    await bot.kill()
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db, db:
        db.execute("UPDATE jobs SET due_at = due_at + 3600")  # so that the click comes before the game's job
    clock.skip(600)
    await run_bot(**with_model)

    assert (await press(ana, thinking, 8)).board == "X___O____"
    assert "interrupted" in thinking.text
    model.release()
    assert is_over(await play_out(ana, thinking))
    assert is_over(await play_out(ana, resting))
    assert not any(record.exc_info for record in caplog.records if record.name.startswith("ttt"))


@only_on("discord", "slack")
async def test_a_move_that_a_kill_cut_off_is_made_with_no_click(
    spawn_bot, run_bot, clock, with_model, model, ana
):
    bot = await spawn_bot(**with_model, TTT_MOVE_SECONDS=300)
    model.fault = "hang"
    board = await press(ana, await posted(ana.command("play", mark="x")), 0)
    await model.asked()
    await bot.kill()
    clock.skip(360)
    await run_bot(**with_model)
    await board.until(lambda _: "interrupted" in board.text)
    assert board.board == "X___O____"


async def test_sigterm_finishes_the_move_in_hand(spawn_bot, with_model, model, ana):
    bot = await spawn_bot(**with_model)
    model.fault = "hang"
    board = await press(ana, await posted(ana.command("play", mark="x")), 4)
    await model.asked()
    bot.process.terminate()
    await until(lambda: "finishing" in bot.log)
    model.release()
    await board.until(lambda _: "The model played" in board.text)
    assert await asyncio.wait_for(bot.process.wait(), 20) == 0
    assert "Traceback" not in bot.log and "ERROR" not in bot.log


async def test_a_locked_database_gets_try_again_in_time(bot, ana, tmp_path):
    board = await posted(ana.command("play", opponent="perfect", mark="x"))
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "try again" in await told(ana.click(board, 0))
        async with aiohttp.request("GET", f"{bot}/healthz") as health:
            assert health.status == 503
    assert (await press(ana, board, 0)).board == "X___O____"


@only_on("discord")
async def test_a_models_move_outlasts_a_locked_database(run_bot, with_model, model, ana, tmp_path, caplog):
    caplog.set_level("DEBUG", "ttt.store")
    await run_bot(**with_model)
    model.fault = "hang"
    board = await press(ana, await posted(ana.command("play", mark="x")), 4)
    await model.asked()
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        model.release()
        await logged(caplog, "trying again")
    await board.until(lambda _: "The model played" in board.text)


@only_on("discord", "slack")
async def test_the_bot_recovers_when_postgresql_comes_back(run_bot, postgres, ana):
    url = await run_bot(DATABASE_URL=postgres.new_database())
    board = await posted(ana.command("play", opponent="perfect", mark="x"))
    await asyncio.to_thread(postgres.stop)
    try:
        assert "try again" in await told(ana.click(board, 0))
        assert "/ttt play" in await told(ana.command("help"))
        async with aiohttp.request("GET", f"{url}/healthz") as health:
            assert (health.status, (await health.json())["checks"]["database"]) == (503, False)
    finally:
        await asyncio.to_thread(postgres.start)
    assert is_over(await play_out(ana, board))


@only_on("discord", "slack")
async def test_a_board_outlives_a_dropped_connection(bot, platform, ana):
    board = await posted(ana.command("play", opponent="perfect", mark="x"))
    platform.drop_connections()
    await platform.connected()
    assert is_over(await play_out(ana, board))
