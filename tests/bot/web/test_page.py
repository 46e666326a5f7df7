"""The local chat in a real browser."""

import re

import pytest
from playwright.async_api import expect

from bot.chat.reply import Reply
from core.messages import Text
from tests.bot.playing import only_on
from tests.browser import PHONE, click_through, last_board, say
from tests.positions import LOST_EARLY

pytestmark = only_on("local")


async def test_a_whole_game_and_an_analysis(bot, open_tab):
    page = await open_tab(bot)
    await say(page, "Hey, let’s play!")
    game = await click_through(page)
    await game.get_by_role("button", name="Review").click()
    await page.get_by_role("button", name="Whole game").click()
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

    await expect(page.get_by_role("group", name="Board")).to_be_focused()
    await expect(page.get_by_text("Keys 1–9 press a cell.")).to_be_visible()
    for key in ("ArrowUp", "ArrowUp", "ArrowRight", "Enter"):
        await page.keyboard.press(key)
    await expect(page.get_by_role("button", name="the top-right corner (3): X")).to_be_focused()
    await page.keyboard.press("2")
    await expect(page.get_by_role("button", name="the top-center (2): X")).to_be_focused()
    assert await page.evaluate("[document.documentElement, scroller].every(e => e.scrollWidth <= 320)")
    await page.keyboard.type("/ttt top 10")
    await expect(page.locator("#input")).to_have_value("/ttt top 10")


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


async def test_the_answer_to_a_tap_is_in_view_on_a_phone_and_goes_with_its_position(site, open_tab):
    page = await open_tab(site.url, **PHONE)
    await say(page, "/ttt play perfect x")
    await last_board(page).wait_for()
    await site.post(Reply(Text(["line\n" * 40])))
    await page.get_by_text("line line").wait_for()
    await page.get_by_role("button", name="Hint").tap()
    await expect(page.get_by_text("X takes the center")).to_be_in_viewport(ratio=0.95)
    await expect(page.locator(".board")).to_be_in_viewport(ratio=1)

    await page.get_by_role("button", name="the top-left corner (1): empty").tap()
    await page.get_by_role("button", name="Why?").tap()
    await expect(page.locator(".note")).to_be_in_viewport(ratio=0.95)
    await page.get_by_role("button", name="the top-center (2): empty").tap()
    await expect(page.locator(".note")).to_be_hidden()


@pytest.mark.parametrize("moves", ["1 2 9 5 3 6 7 4", LOST_EARLY], ids=["classic", "ultimate"])
async def test_a_step_of_a_review_needs_no_scrolling_on_a_phone(site, open_tab, moves):
    page = await open_tab(site.url, **PHONE)
    await say(page, f"/ttt analyze {moves}")
    await page.get_by_role("button", name="Review").tap(timeout=120_000)
    review = page.locator("article", has=page.get_by_role("button", name="Next mistake"))
    await review.wait_for(timeout=120_000)
    for button in ("Previous", "Next", "Next", "Previous"):
        heading = review.get_by_text(re.compile(r"^Move \d+"))
        await expect(review.locator(".board, img")).to_have_count(1)
        for part in (heading, review.locator(".board"), review.get_by_role("button", name="Whole game")):
            await expect(part).to_be_in_viewport(ratio=0.99)
        before = await heading.inner_text()
        await review.get_by_role("button", name=button, exact=True).tap()
        await expect(heading).not_to_have_text(before)


async def test_on_a_phone_enter_makes_a_new_line(site, open_tab):
    page = await open_tab(site.url, **PHONE)
    await page.locator("#input").press_sequentially("XX.\nOO.\n...")
    await page.get_by_role("button", name="Send").tap()
    await expect(page.locator("article").last).to_contain_text("X wins now")


async def test_the_form_remembers_a_board_that_it_refused(site, open_tab):
    page = await open_tab(site.url)
    await say(page, "/ttt analyze")
    await page.get_by_label("Your board").fill("XXX\nXX.\n...")
    await page.get_by_role("dialog").get_by_role("button", name="Analyze").click()
    await expect(page.locator("article")).to_have_count(2)
    await say(page, "/ttt analyze")
    await expect(page.get_by_role("dialog")).to_be_visible()
    await expect(page.get_by_label("Your board")).to_have_value("XXX\nXX.\n...")


async def test_a_name_outlives_its_tab_and_a_second_tab_is_someone_else(site, open_tab):
    first = await open_tab(site.url)
    await first.get_by_label("You are").fill("Ana")
    async with first.expect_navigation():
        await first.keyboard.press("Enter")
    await expect(first.get_by_label("You are")).to_have_value("ana")
    second = await open_tab(site.url, beside=first)
    await expect(second.get_by_label("You are")).to_have_value("player1")
    await first.close()
    await expect((await open_tab(site.url, beside=second)).get_by_label("You are")).to_have_value("ana")


async def test_ultimate_is_played_on_the_large_board_and_a_resumed_game_is_pointed_to(site, open_tab):
    first, second = await open_tab(site.url), await open_tab(site.url)
    await say(first, "/ttt challenge @Player2 ultimate")
    await second.get_by_role("button", name="Accept").click()
    await expect(first.locator(".region.active")).to_have_count(9)
    x = first if "Your move, @player1" in await last_board(first).inner_text() else second
    await expect(x.get_by_role("group", name="Board", exact=True)).to_be_focused()
    await x.keyboard.type("53")
    await expect(x.locator(".region").nth(4).get_by_role("button", name="(3): X")).to_be_visible()
    await expect(x.get_by_role("group", name="Board", exact=True)).to_be_focused()
    await expect(x.locator(".region.active")).to_have_attribute("aria-label", re.compile("top-right"))

    await say(x, "/ttt resume")
    await expect(
        second.locator("article", has_text="in another message").get_by_role("link")
    ).to_be_attached()
    await expect(second.locator(".regions")).to_have_count(1)
