"""The local chat in a real browser."""

import aiohttp
import pytest
from playwright.async_api import expect

from tests.bot.playing import only_on, posted, told
from tests.browser import browser, click_through, last_board, say

pytestmark = only_on("local")
expect.set_options(timeout=15_000)


@pytest.fixture
async def open_tab():
    """A tab's errors, and anything that it loads from outside, fail the test."""
    faults = []

    async def open_one(url, **options):
        page = await chromium.new_page(**options)
        page.on("pageerror", lambda error: faults.append(error))
        page.on(
            "request", lambda request: request.url.startswith((url, "data:")) or faults.append(request.url)
        )
        await page.goto(url)
        await page.get_by_role("button", name="Send").wait_for()
        return page

    async with browser() as chromium:
        yield open_one
    assert faults == []


async def test_a_whole_game_and_an_analysis(bot, open_tab):
    page = await open_tab(bot)
    await say(page, "Hey, let’s play!")
    game = await click_through(page)
    await game.get_by_role("button", name="Review").click()
    await expect(page.get_by_alt_text("A replay of the game")).to_be_visible()

    await say(page, "X O .\n. . .\n. . .")
    await expect(page.locator("article").last).to_contain_text("X wins in 3 moves")
    assert await page.locator("article img").last.evaluate(
        "image => image.decode().then(() => image.naturalWidth)"
    )

    await say(page, "/ttt analyze")
    await page.get_by_label("Your board").fill("XX.\nOO.\n...")
    await page.get_by_role("dialog").get_by_role("button", name="Analyze").click()
    await expect(page.locator("article").last).to_contain_text("X wins now")


async def test_a_game_by_keyboard_alone_at_phone_width(bot, open_tab):
    page = await open_tab(bot, viewport={"width": 320, "height": 600})
    await page.keyboard.type("/pl")
    await expect(page.get_by_role("option")).to_have_count(1)
    await page.keyboard.press("Tab")
    await page.keyboard.type("pe")
    for key in ("ArrowDown", "Enter", "x", "Enter"):
        await page.keyboard.press(key)
    await expect(last_board(page)).to_contain_text("the bot (perfect)")

    for key in ("Shift+Tab", "Shift+Tab", "Shift+Tab", "ArrowUp", "ArrowUp", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("button", name="the top-right corner (3): X")).to_be_focused()
    await page.keyboard.press("2")
    await expect(page.get_by_role("button", name="the top-center (2): X")).to_be_focused()
    assert await page.evaluate("[document.documentElement, scroller].every(e => e.scrollWidth <= 320)")


async def test_a_reload_keeps_the_game_even_after_a_restart(spawn_bot, open_tab):
    bot = await spawn_bot()
    page = await open_tab(bot.url)
    await say(page, "/ttt play perfect x")
    await page.get_by_role("button", name="the center (5): empty").click()
    await expect(page.get_by_role("button", name="Resign")).to_be_visible()
    await bot.kill()
    await expect(page.get_by_role("alert")).to_be_visible()
    await bot.start()
    await page.reload()
    await expect(page.get_by_role("button", name="the center (5): X")).to_be_visible()
    await click_through(page)
    await expect(page.locator(".board")).to_have_count(1)


async def test_a_reply_that_is_taller_than_a_phone_shows_its_verdict(bot, open_tab):
    page = await open_tab(bot)
    await page.set_viewport_size({"width": 360, "height": 640})
    await say(page, "XO.\n.X.\n...")
    await expect(page.get_by_text("X wins in 2 moves.", exact=True)).to_be_in_viewport()


async def test_two_tabs_are_two_people(bot, open_tab):
    first, second = await open_tab(bot), await open_tab(bot)
    await say(first, "/ttt stats")
    await say(first, "/ttt challenge @player2")
    await second.get_by_role("button", name="Accept").click()
    await expect(last_board(first)).to_contain_text("Your move")
    x, o = (
        (first, second) if "Your move, @player1" in await last_board(first).inner_text() else (second, first)
    )
    await x.get_by_role("button", name="the center (5): empty").click()
    await expect(o.get_by_role("button", name="the center (5): X")).to_be_visible()
    await expect(second.get_by_role("log")).not_to_contain_text("finished no game")


async def test_markup_from_people_and_models_stays_text(run_bot, with_model, model, open_tab):
    model.reason = markup = "<img src=x onerror=alert(1)> <b>bold</b>"
    page = await open_tab(await run_bot(**with_model))
    await say(page, markup)
    await say(page, "/ttt play o")
    await expect(page.get_by_text(markup)).to_have_count(2)
    await expect(page.locator("article img, article b")).to_have_count(0)


async def test_foreign_hosts_and_origins_are_refused(bot):
    async with aiohttp.ClientSession() as session:
        assert (await session.get(bot, headers={"Origin": bot})).status == 200
        for headers in ({"Host": "evil.example"}, {"Origin": "http://evil.example"}, {"Origin": "null"}):
            assert (await session.get(bot, headers=headers)).status == 403
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await session.ws_connect(f"{bot}/socket", headers=headers)


async def test_talk_is_not_taken_for_a_board_or_a_command(bot, platform, ana):
    assert "paste a board" in await told(platform.say(ana, "I will not play xoxo today"))
    assert "longer than 40,000" in await told(platform.say(ana, "x" * 40_001))
    assert (await posted(platform.say(ana, "play"))).board
    assert "cannot find “nobody”" in await told(ana.type("challenge @nobody"))
