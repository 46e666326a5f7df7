"""A `response_url` has five uses."""

import pytest

from tests.bot.overtaking import HeldEdit, cell_button
from tests.bot.playing import posted, press
from tests.fakes.slack.replies import URL_USES


@pytest.mark.parametrize("ends", [False, True])
async def test_a_late_edit_with_the_last_use_of_its_ticket_is_mended_with_a_later_clicks(
    bot, platform, ana, ends
):
    board = await posted(ana.command("play", opponent="perfect", mark="x", private=True))
    held = HeldEdit(platform)
    first = await ana.click(board, 0)
    await held.arrived.wait()
    first.request.url_uses = URL_USES - 1
    await press(ana, board, cell_button(board, 2, 1))
    if ends:  # that click's ticket is not stored
        await press(ana, board, "Resign")
    newest = board.state.rows
    assert (await held.land_on(board)).rows != newest
    await board.until(lambda _: board.state.rows == newest, 5)
    assert [each.kind for each in platform.violations] == ["used_url"]  # as if another process had used it
    platform.violations.clear()


async def test_a_move_that_a_crash_cut_off_is_drawn_although_an_earlier_clicks_ticket_is_spent(
    spawn_bot, with_model, model, ana
):
    process = await spawn_bot(**with_model, TTT_MOVE_SECONDS="5")
    board = await posted(ana.command("play", opponent="llm", mark="x", private=True))
    first = await ana.click(board, 4)
    await board.until(lambda _: "O" in board.board)
    first.request.url_uses = URL_USES
    model.fault = "hang"
    await press(ana, board, board.board.index("_"))
    await process.kill()
    model.release()
    await spawn_bot(**with_model)
    await board.until(lambda _: board.board.count("O") == 2, 15)
