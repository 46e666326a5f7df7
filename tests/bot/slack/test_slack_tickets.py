"""A `response_url` has five uses."""

from tests.bot.overtaking import HeldEdit, cell_button
from tests.bot.playing import posted, press
from tests.fakes.slack.replies import URL_USES


async def test_a_late_edit_with_the_last_use_of_its_ticket_is_mended_with_a_later_clicks(bot, platform, ana):
    board = await posted(ana.command("play", opponent="perfect", mark="x", private=True))
    held = HeldEdit(platform)
    first = await ana.click(board, 0)
    await held.arrived.wait()
    first.request.url_uses = URL_USES - 1
    await press(ana, board, cell_button(board, 2, 1))
    newest = board.board
    assert (await held.land_on(board)).board != newest
    await board.until(lambda _: board.board == newest, 5)
    assert [each.kind for each in platform.violations] == ["used_url"]  # as if another process had used it
    platform.violations.clear()
