"""An edit that lands late, or not at all, leaves no message that lies."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from bot.chat.delivery.handover import SLOW_SECONDS
from bot.chat.delivery.redrawing import MOST_EDITS
from core.store.database import WAIT_SECONDS
from tests.bot.overtaking import HeldEdit, cell_button
from tests.bot.playing import (
    X_WINS,
    duel,
    is_over,
    is_thinking,
    only_on,
    posted,
    press,
    take_turns,
    told,
    unasked,
)
from tests.fakes.slack import FakeSlack
from tests.signals import until

pytestmark = only_on("discord", "slack")


@pytest.fixture
async def click_with_late_edit(platform):
    """On Discord an edit is also the acknowledgement, for which a click waits."""
    async with asyncio.TaskGroup() as clicks:

        async def click(person, message, button):
            held = HeldEdit(platform)
            clicks.create_task(person.click(message, button))
            await held.arrived.wait()
            return held

        yield click


def excuse_unacknowledged(platform):
    platform.violations[:] = [each for each in platform.violations if each.kind != "unacknowledged"]


async def test_edits_that_keep_landing_late_do_not_hide_the_last_move(
    bot, platform, ana, bob, click_with_late_edit, tmp_path
):
    board, x, o = await duel(ana, bob)
    await unasked(platform, "has accepted")
    held = await click_with_late_edit(x, board, X_WINS[0])
    for ply in range(1, len(X_WINS)):
        await press((x, o)[ply % 2], board, cell_button(board, ply, X_WINS[ply]))
        if ply < MOST_EDITS:
            await asyncio.sleep(0.05)  # for the click's own look at the game
            late, held = held, HeldEdit(platform)
            await late.land_on(board)
            await held.arrived.wait()
    assert is_over(board)
    assert (await held.land_on(board)).board == "XX_O_____"
    await board.until(is_over, 10)
    assert board.board == "XXXOO____"
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        await until(lambda: db.execute("SELECT shown FROM games").fetchall() == [(None,)])


async def test_a_last_move_whose_edit_fails_is_drawn_with_no_click(bot, platform, ana, bob):
    board, x, o = await duel(ana, bob)
    await take_turns(board, x, o, X_WINS[:-1])
    platform.ack_limit = 0.5
    refusals = iter([400, 400] if isinstance(platform, FakeSlack) else [400])  # Slack has two ways to edit
    platform.fault = lambda kind: next(refusals, None) if kind in ("edit", "chat.update") else None
    await asyncio.gather(x.click(board, X_WINS[-1]), return_exceptions=True)
    await board.until(is_over, 10)
    assert platform.refusals and board.board == "XXXOO____"
    excuse_unacknowledged(platform)


async def test_a_late_edit_does_not_hide_that_a_rematch_was_offered(bot, ana, bob, click_with_late_edit):
    board, x, o = await duel(ana, bob)
    last_click = (await take_turns(board, x, o, X_WINS[:-1])).button(X_WINS[-1])
    await press(x, board, last_click)
    held = await click_with_late_edit(x, board, last_click)
    offered = (await press(o, board, "Rematch")).text
    assert (await held.land_on(board)).text != offered
    await board.until(lambda _: board.text == offered, 10)


@pytest.mark.parametrize(
    "clicks", [["Play again"], ["Play again", "Cancel"], ["Play again", "Cancel", "Play again"]], ids=len
)
async def test_a_late_edit_of_a_finished_game_does_not_hide_the_next_ones(
    bot, ana, click_with_late_edit, clicks
):
    board = await press(ana, await posted(ana.command("play", opponent="perfect", mark="x")), 0)
    resign = board.button("Resign")
    await press(ana, board, resign)
    held = await click_with_late_edit(ana, board, resign)
    for label in clicks:
        latest = (await press(ana, board, label)).state
    assert (await held.land_on(board)).rows != latest.rows
    await board.until(lambda _: board.state.rows == latest.rows, 10)


async def test_a_late_edit_does_not_reopen_the_standings_of_a_finished_tournament(
    bot, platform, clock, ana, click_with_late_edit
):
    standings = await posted(ana.command("tournament", minutes=5, start_in=1))
    await told(ana.command("stats"))
    held = await click_with_late_edit(ana, standings, "Join")
    clock.skip(361)
    await standings.until(lambda _: "It is over" in standings.text)
    assert (await held.land_on(standings)).buttons
    await standings.until(lambda _: "It is over" in standings.text, 10)


async def test_a_watched_game_stands_still_while_the_platform_is_down(bot, platform, clock, ana, tmp_path):
    board = await posted(ana.command("watch", x="perfect", o="perfect"))
    await told(ana.command("stats"))
    platform.fault = lambda kind: 503 if kind in ("edit", "chat.update") else None
    await until(lambda: clock.skip(5) or len(platform.refusals) >= 4, pause=0.3)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        [(moves,)] = db.execute("SELECT moves FROM games")
    assert len(json.loads(moves)) == 1 and board.board == "_________"
    platform.fault = None
    await until(lambda: clock.skip(5) or board.board != "_________", pause=0.3)


@pytest.mark.parametrize(
    ("command", "options", "table"),
    [("play", {"opponent": "easy"}, "games"), ("tournament", {}, "tournaments")],
)
async def test_a_new_message_is_remembered_although_the_database_was_locked_as_it_was_posted(
    bot, platform, ana, tmp_path, command, options, table
):
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as rival:

        def lock_at_the_post(kind):
            if kind in ("reply", "chat.postMessage") and not rival.in_transaction:
                rival.execute("BEGIN IMMEDIATE")

        platform.fault = lock_at_the_post
        await posted(ana.command(command, **options))
        platform.fault = None
        assert rival.in_transaction
        await asyncio.sleep(WAIT_SECONDS + 0.5)
        rival.rollback()
        await until(lambda: rival.execute(f"SELECT shown FROM {table}").fetchone()[0], 15)


@pytest.mark.parametrize(("opponent", "button"), [("perfect", 0), ("llm", 0), ("perfect", "Resign")])
async def test_a_move_is_drawn_although_the_bot_was_killed_while_its_edit_hung(
    spawn_bot, run_bot, platform, clock, with_model, ana, tmp_path, opponent, button
):
    process = await spawn_bot(**with_model)
    board = await posted(ana.command("play", opponent=opponent, mark="x"))
    await press(ana, board, 4)
    await board.until(lambda _: board.board.count("O") == 1)
    if button != "Resign":
        button = board.board.index("_")
    before = board.state.rows
    platform.ack_limit = 0.5
    never = asyncio.Event()
    platform.fault = lambda kind: never if kind in ("edit", "chat.update") else None
    await asyncio.gather(ana.click(board, button), return_exceptions=True)
    await asyncio.sleep(2 * SLOW_SECONDS + 0.5)
    await process.kill()
    platform.fault = None
    assert board.state.rows == before
    await run_bot(**with_model)
    clock.skip(30)
    await board.until(is_over if button == "Resign" else lambda _: board.board.count("O") == 2, 10)
    excuse_unacknowledged(platform)


async def test_a_slow_edit_that_lands_is_not_drawn_again(bot, clock, ana, click_with_late_edit, tmp_path):
    board = await press(ana, await posted(ana.command("play", opponent="perfect", mark="x")), 0)
    held = await click_with_late_edit(ana, board, "Resign")
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        held_jobs = "SELECT * FROM jobs WHERE kind = 'game' AND runner IS NOT NULL"
        await until(lambda: db.execute(held_jobs).fetchall())
        await held.land_on(board)
        edits = len(board.history)
        await until(
            lambda: clock.skip(5) or not db.execute("SELECT * FROM jobs WHERE kind = 'game'").fetchall()
        )
        assert db.execute("SELECT shown FROM games").fetchall() == [(None,)]
    assert is_over(board) and len(board.history) == edits


async def test_a_slow_edit_of_thinking_leaves_no_moment_in_which_a_crash_would_cost_the_move(
    run_bot, platform, with_model, ana, click_with_late_edit, tmp_path
):
    await run_bot(**with_model)
    board = await posted(ana.command("play", opponent="llm", mark="x"))
    thinking = await click_with_late_edit(ana, board, 4)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:

        def redraws():
            return db.execute("SELECT runner FROM jobs WHERE payload = 'redraw'").fetchall()

        first = await until(redraws)
        move = HeldEdit(platform)
        await thinking.land_on(board)
        await move.arrived.wait()
        await asyncio.sleep(SLOW_SECONDS / 3)
        assert redraws() not in ([], first)
        assert (await move.land_on(board)).board.count("O") == 1
        await until(lambda: not redraws(), 5)


async def test_a_watched_game_stops_when_a_slow_edit_finds_its_board_deleted(
    run_bot, platform, clock, with_model, model, ana, tmp_path
):
    await run_bot(**with_model)
    board = await posted(ana.command("watch", x="perfect", o="llm"))
    await told(ana.command("stats"))
    held = HeldEdit(platform, ("edit", "chat.update"))
    clock.skip(3)
    await held.arrived.wait()
    platform.delete(board)
    model.fault = "hang"
    clock.skip(3)
    held.let_through()
    await model.asked()
    await asyncio.sleep(2 * SLOW_SECONDS)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        assert db.execute("SELECT shown FROM games").fetchall() == [(None,)]
    model.release()


@pytest.mark.parametrize("private", [False, True])
async def test_a_move_during_an_outage_of_the_platform_is_drawn_afterwards(
    bot, platform, clock, ana, private
):
    board = await posted(ana.command("play", opponent="perfect", mark="x", private=private))
    platform.ack_limit = 0.5
    platform.fault = lambda kind: 503
    await asyncio.gather(ana.click(board, 4), return_exceptions=True)
    await asyncio.sleep(5)
    platform.fault = None
    excuse_unacknowledged(platform)
    await board.until(lambda _: "O" in board.board, 20)


@pytest.mark.parametrize("private", [False, True])
async def test_a_board_that_is_resumed_while_the_model_thinks_gets_its_move(
    run_bot, with_model, model, ana, private
):
    await run_bot(**with_model)
    board = await posted(ana.command("play", opponent="llm", mark="x", private=private))
    model.fault = "hang"
    await ana.click(board, 4)
    await model.asked()
    resumed = await ana.command("resume")
    await asyncio.sleep(0.5)
    model.release()
    await resumed.until(lambda _: resumed.messages)
    await resumed.messages[0].until(lambda new: "O" in (new.board or "") and not is_thinking(new.text), 10)


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("click", ["move", "Resign"])
async def test_a_late_pointer_to_a_new_copy_does_not_hide_a_board_that_was_played_on(
    bot, platform, ana, private, click
):
    board = await posted(ana.command("play", opponent="perfect", mark="x", private=private))
    await press(ana, board, 4)
    pointer = HeldEdit(platform, ("edit", "chat.update"))
    copy = await posted(ana.command("resume"))
    await pointer.arrived.wait()
    played = (await press(ana, board, board.board.index("_") if click == "move" else click)).state
    assert not (await pointer.land_on(board)).rows
    await until(lambda: played.rows in (board.state.rows, copy.state.rows), 10)


async def test_a_late_pointer_to_new_standings_does_not_hide_the_ones_that_were_clicked(
    bot, platform, ana, bob
):
    standings = await posted(ana.command("tournament", minutes=5, start_in=30))
    await press(ana, standings, "Join")
    pointer = HeldEdit(platform, ("edit", "chat.update"))
    copy = await posted(ana.command("tournament"))
    await pointer.arrived.wait()
    joined = (await press(bob, standings, "Join")).state
    assert not (await pointer.land_on(standings)).rows
    await standings.until(lambda _: standings.state.rows == joined.rows, 10)
    await copy.until(lambda _: not copy.state.rows, 10)


async def test_a_late_pointer_stays_if_the_game_went_on_in_the_new_copy(bot, platform, ana):
    board = await press(ana, await posted(ana.command("play", opponent="perfect", mark="x")), 4)
    pointer = HeldEdit(platform, ("edit", "chat.update"))
    copy = await posted(ana.command("resume"))
    await pointer.arrived.wait()
    await press(ana, copy, copy.board.index("_"))
    edits = len(copy.history)
    await pointer.land_on(board)
    await asyncio.sleep(1)
    assert not board.state.rows and len(copy.history) == edits


async def test_a_slow_resume_does_not_retire_the_board_that_waits_for_the_models_last_word(
    run_bot, platform, with_model, model, ana
):
    await run_bot(**with_model)
    board = await posted(ana.command("play", opponent="llm", mark="x"))
    await press(ana, board, 4)
    await board.until(lambda _: "O" in board.board)
    copy = HeldEdit(platform, ("reply", "chat.postMessage"))
    resumed = asyncio.create_task(posted(ana.command("resume")))
    await copy.arrived.wait()
    model.fault = "hang"
    await press(ana, board, "Resign")
    copy.let_through()
    await resumed
    await asyncio.sleep(0.5)
    model.release()
    assert all(state.rows for state in board.history)
