"""What people are told when the bot is busy, stopping or at fault."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from core.game.days import DAY
from core.rules.ultimate import ULTIMATE
from core.service.places import Places
from core.service.service import Service
from core.store.database import Store
from tests.bot.playing import (
    X_WINS,
    duel,
    only_on,
    plain,
    play_ultimate,
    posted,
    press,
    take_turns,
    told,
    whole_review,
)
from tests.core.store.filling import contents
from tests.positions import random_game
from tests.signals import until


@only_on("discord", "local")
async def test_an_unexpected_error_is_answered_and_logged(bot, ana, tmp_path, caplog):
    board = await posted(ana.command("play", opponent="perfect", mark="x"))
    await press(ana, board, 8)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db, db:
        db.execute("UPDATE games SET moves = '[4,4]', revision = revision + 1")
    assert "Something went wrong on my side" in await told(ana.click(board, 0))
    # The first click's look for a newer board may meet the broken row too.
    failures = {each.exc_info[0].__name__ for each in caplog.records if each.message == "move failed"}
    assert failures == {"IllegalMove"}


@only_on("discord")
async def test_a_bot_that_is_stopping_refuses_new_games(spawn_bot, with_model, model, ana, bob):
    bot = await spawn_bot(**with_model)
    model.fault = "hang"
    await press(ana, await posted(ana.command("play", mark="x")), 4)
    await model.asked()
    bot.process.terminate()
    await until(lambda: "finishing 1 interactions" in bot.log)
    assert "I am restarting" in await told(bob.command("play"))


@only_on("discord")
async def test_reviews_hold_up_no_puzzle_and_all_get_an_answer_at_a_stop(spawn_bot, platform, ana, bob):
    bot = await spawn_bot(TTT_ACTIONS_PER_MINUTE=0)
    games = [ULTIMATE.notation(random_game(seed).position) for seed in range(10)]
    pasted = [await posted(ana.command("analyze", board=moves)) for moves in games]
    await (await ana.command("analyze", board="55 51")).message(120)  # this loads the search
    with bot.workers_suspended(with_library="llvmlite"):
        clicks = [platform.person(f"fan{n}").click(each, "Review") for n, each in enumerate(pasted)]
        answers = await asyncio.gather(*clicks)
        assert "to move" in (await posted(bob.command("puzzle"))).text
        bot.process.terminate()
        await until(lambda: len(last_words(answers)) == 9)
    await until(lambda: len(last_words(answers)) == 10, 120)
    assert last_words(answers) == ["I am restart"] * 7 + ["I have too m"] * 2 + ["Review: Ulti"]


def last_words(answers):
    texts = [plain(answer.messages[-1]) for answer in answers if answer.messages]
    return sorted(text[:12] for text in texts if "⏳" not in text and text != "…")


@only_on("discord")
async def test_a_whole_game_is_drawn_once_and_a_step_needs_no_worker(spawn_bot, ana, bob):
    bot = await spawn_bot()
    board = await take_turns(*await duel(ana, bob), X_WINS)
    first = await whole_review(ana, board)
    with bot.workers_suspended():
        again = await whole_review(ana, board)
        assert again.picture == first.picture
        assert "Move" in (await press(ana, await press(ana, again, "Step through it"), "Next")).text


@only_on("discord")
async def test_the_bot_sweeps_by_itself_but_not_at_a_leap_of_the_clock(
    spawn_bot, run_bot, clock, ana, tmp_path
):
    earlier = await spawn_bot()
    await posted(ana.command("play"))
    await earlier.kill()
    clock.skip(40 * DAY)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:

        def swept():
            return db.execute(
                "SELECT * FROM jobs WHERE key = 'sweep:' AND due_at > ?", [clock() + 3000]
            ).fetchall()

        await run_bot()
        await until(swept)
        assert db.execute("SELECT count(*) FROM games").fetchone() == (1,)
        with db:
            db.execute("UPDATE moments SET at = at + ?", [30 * DAY])
        clock.skip(3600)
        await until(lambda: db.execute("SELECT count(*) FROM games").fetchone() == (0,))


@only_on("slack")
@pytest.mark.parametrize("known", [True, False], ids=["asks who ana is", "asks who bob is"])
async def test_a_challenge_that_is_under_way_does_not_bring_back_who_is_forgotten(
    bot, platform, ana, bob, workers, clock, tmp_path, known
):
    if known:
        await told(bob.command("stats"))
    looking_up = asyncio.Event()
    platform.fault = lambda kind: (looking_up.set() or 0.8) if kind == "users.info" else None
    challenge = await bob.command("challenge", person=ana)
    await looking_up.wait()
    with Store(f"sqlite:///{tmp_path}/ttt.db") as store:
        await Service(store, workers, clock=clock).retention.forget("slack", ana.id)
        assert "nothing was stored" in (await challenge.message()).text
        assert ana.id not in str(contents(store))


@pytest.mark.parametrize("request_", ["play", "puzzle", "settings", "Accept", "Join"])
@only_on("discord", "slack", "local")
async def test_no_request_stores_someone_who_was_erased_after_it_arrived(
    bot, platform, ana, bob, workers, clock, tmp_path, monkeypatch, request_
):
    await told(ana.command("stats"))
    if command := {"Accept": "challenge", "Join": "tournament"}.get(request_):
        invitation = await posted(bob.command(command))
    read_settings = Places.settings
    with Store(f"sqlite:///{tmp_path}/ttt.db") as store:

        async def erase_first(places, place):
            await Service(store, workers, clock=clock).retention.forget(place.platform, ana.id)
            return await read_settings(places, place)

        monkeypatch.setattr(Places, "settings", erase_first)  # which every such request begins with
        options = {"notices": "off"} if request_ == "settings" else {}
        answer = ana.click(invitation, request_) if command else ana.command(request_, **options)
        assert "nothing was stored" in await told(answer)
        assert f"'{ana.id}'" not in str(contents(store))


@only_on("discord")
async def test_a_board_does_not_wait_for_a_picture_that_does_not_come(spawn_bot, ana, bob):
    bot = await spawn_bot(TTT_MOVE_SECONDS=1)
    board, x, _ = await duel(ana, bob, variant="ultimate")
    with bot.workers_suspended():
        await play_ultimate(x, board, 40)
        assert "55" in board.text and not board.picture and "is shown as text" in bot.log
