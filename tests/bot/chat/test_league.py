"""The daily puzzle, seasons, moderation and tournaments, as people meet them."""

import asyncio
import re
import sqlite3
import time
from contextlib import closing

import pytest

from core.rules.history import History
from core.rules.nine_cells import MISERE
from core.service.seasons import Season
from core.store.places import PlaceSettings
from tests.bot.playing import (
    X_WINS,
    boards_of,
    duel,
    is_over,
    labels,
    only_on,
    plain,
    play_out,
    posted,
    press,
    take_turns,
    told,
    unasked,
    x_and_o,
)
from tests.fakes.chat import Channel
from tests.signals import until
from tests.solved import examine

DAY = 86_400


@pytest.fixture
def admin(platform):
    return platform.person("root", admin=True)


@pytest.fixture
def tuesday(clock):
    """Its puzzle is of misère."""
    clock.skip(6 * DAY)


def best(board):
    return examine(
        History.of(MISERE, MISERE.position(board, "X" if board.count("X") == board.count("O") else "O"))
    ).best


@only_on("discord", "slack", "local")
async def test_the_daily_puzzle_is_one_try_for_everybody_and_spoils_nothing(tuesday, bot, clock, ana, bob):
    own, theirs = [await posted(each.command("daily")) for each in (ana, bob)]
    board = own.board
    assert theirs.board == board and own.private_to == ana.id and "Hint" not in labels(own)
    assert "today's puzzle" in await told(ana.command("analyze", board=board[::-1], variant="misere"))

    await play_out(ana, own, best)
    assert "Solved!" in own.text and "Days in a row: 1" in own.text
    shared = await posted(ana.click(own, "Share my result"))
    assert (shared.private_to, shared.board, shared.picture) == (
        None,
        None,
        None,
    ) and "solved it" in shared.text
    clock.skip(10)  # or it would be passed over as a double tap
    assert "shared that result here already" in await told(ana.click(own, "Share my result"))
    analysis = await posted(ana.command("analyze", board=board, variant="misere"))
    assert analysis.private_to == ana.id and "Share" not in labels(analysis)

    await press(bob, theirs, "Give up")
    assert is_over(await posted(bob.click(shared, "Try today's puzzle")))
    assert "streak 1" in (await posted(bob.command("top", table="daily"))).text
    assert "1 point " in (await posted(bob.command("top", table="season"))).text


@only_on("discord")
async def test_another_try_at_the_daily_puzzle_works_anywhere_and_changes_nothing(tuesday, bot, admin, ana):
    await told(admin.command("settings", allow=Channel(ana.platform.person("eve", channel=1).channel_id)))
    missed = await press(ana, await posted(ana.command("daily")), "Give up")
    again = await posted(ana.click(missed, "Try again"))
    assert again.private_to == ana.id and "Share my result" in labels(missed)
    assert "Solved!" in (await play_out(ana, again, best)).text and "Share my result" not in labels(again)
    assert "Solved!" not in await told(ana.command("daily"))


@only_on("discord")
async def test_a_hint_that_would_spoil_the_daily_puzzle_is_private(tuesday, bot, ana):
    daily = await press(ana, await posted(ana.command("daily")), "Give up")
    analysis = await posted(ana.command("analyze", board=daily.board, variant="misere"))
    public = await posted(ana.command("analyze", board="X../.../..."))
    game = await posted(ana.click_id(public, analysis.button("Play on from here").id))
    assert game.private_to is None
    await ana.click(game, "Hint")
    assert (await unasked(ana.platform, "💡")).private_to == ana.id


@only_on("discord", "slack", "local")
async def test_the_daily_post_has_yesterdays_answer_and_who_solved_it(
    tuesday, bot, platform, clock, admin, ana
):
    await play_out(ana, await posted(ana.command("daily")), best)
    assert "do not know the time zone" in await told(admin.command("settings", time_zone="Mars/Olympus"))
    wanted = {"daily_channel": Channel(ana.channel_id), "daily_hour": 18, "time_zone": "asia/tokyo"}
    assert "at 18:00, Asia/Tokyo" in await told(admin.command("settings", **wanted))
    clock.skip(21 * 3600)
    post = await unasked(platform, "Yesterday's answer")
    assert "Best move" in post.text and re.search(f"Solved by .*({ana.id}|ana)", post.text)
    assert "Ultimate" in post.text and not post.pings and "ends at midnight (Asia/Tokyo)" in plain(post)


@only_on("discord")
async def test_a_late_answer_says_so_on_the_board_and_when_it_is_shared(tuesday, bot, clock, ana):
    board = await posted(ana.command("daily"))
    clock.skip(DAY)
    assert "does not count" in (await play_out(ana, board, best)).text
    assert "too late" in (await posted(ana.click(board, "Share my result"))).text


@only_on("discord")
async def test_a_daily_puzzle_counts_where_it_was_opened_and_where_it_was_solved(tuesday, bot, platform, ana):
    elsewhere = platform.person("ana", server=1)
    await posted(ana.command("daily"))
    await play_out(elsewhere, await posted(elsewhere.command("daily")), best)
    for person in (ana, elsewhere):
        assert "streak 1" in (await posted(person.command("top", table="daily"))).text


@only_on("discord")
async def test_a_slow_edit_keeps_the_daily_streak_of_the_place_that_it_is_in(
    tuesday, bot, platform, clock, ana, monkeypatch, tmp_path
):
    await play_out(ana, await posted(ana.command("daily")), best)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db, db:
        db.execute("UPDATE dailies SET best_streak = 12")
    clock.skip(7 * DAY)
    await posted(ana.command("daily"))
    elsewhere = platform.person("ana", server=1)
    board = await posted(elsewhere.command("daily"))
    monkeypatch.setattr("bot.chat.delivery.handover.SLOW_SECONDS", 0.05)
    platform.fault = lambda kind: 0.3 if kind == "edit" else None
    await play_out(elsewhere, board, best)
    await asyncio.sleep(1)  # for any edit that follows
    assert "Days in a row: 1 (best 1)" in board.text


@only_on("discord")
async def test_a_lower_time_limit_reaches_an_open_game(bot, platform, clock, admin, ana, bob):
    await duel(ana, bob)
    await told(admin.command("settings", time_limit=1))
    clock.skip(61)
    await until(
        lambda: sum(bool(each.pings) for each in platform.messages) == 3
    )  # challenged, accepted, reminded


@only_on("discord", "local")
async def test_a_stranger_is_offered_a_puzzle_and_an_old_one_keeps_its_streak(bot, ana, bob):
    puzzle = await posted(ana.command("puzzle", variant="misere"))
    offer = await posted(bob.click(puzzle, 0))
    assert "three in a row loses" in (await posted(bob.click(offer, "/ttt puzzle misere"))).text

    cell = puzzle.cells[0]
    assert "Streak: 1" in (await play_out(ana, puzzle, best)).text
    await press(ana, await posted(ana.command("puzzle")), "Give up")
    assert "Streak: 1" in (await press(ana, puzzle, cell)).text


async def beat(winner, loser, **options):
    board, x, o = await duel(winner, loser, **options)
    await press(loser, await take_turns(board, x, o, [4, 0]), "Resign")
    return board if options.get("unrated") else await press(loser, board, "Yes, resign")


@only_on("discord", "slack")
async def test_a_season_counts_different_people_closes_itself_and_keeps_its_winners(
    bot, platform, clock, ana, bob
):
    for rival in (bob, bob, platform.person("eve")):
        await beat(ana, rival)
    assert "not rated" in (await beat(ana, platform.person("dan"), unrated=True)).text
    table = await press(bob, await posted(bob.command("top")), "Season")
    assert re.search(r"1\. \S+ – 6 points · 3 won, 0 drawn, 0 lost", plain(table))
    clock.skip(Season.at(clock(), PlaceSettings()).end - clock())
    assert "6 points" in (await unasked(platform, "The winners of season")).text
    table = plain(await posted(bob.command("top", table="season")))
    assert "Nobody has a point" in table and re.search(f"🥇 .*({ana.id}|ana)", table)


@only_on("discord", "slack")
async def test_a_manager_bars_voids_and_ends_the_season_and_each_asks_first(bot, platform, admin, ana, bob):
    async def take(measure, **who):
        menu = await press(admin, await posted(admin.command("moderate", **who)), measure)
        assert "?" in menu.text and "Only those who manage" in await told(bob.click(menu, measure))
        return await press(admin, menu, measure)

    async def listed():
        return ["1." in plain(await posted(bob.command("top", table=each))) for each in ("season", "rating")]

    for rival in ("r1", "r2", "r3"):
        await beat(ana, platform.person(rival))
    assert "Only those who manage" in await told(bob.command("moderate", person=ana))
    assert "barred" in (await take("Bar", person=ana)).text and await listed() == [False, False]
    await take("Lift the bar", person=ana)
    assert await listed() == [True, True]
    await take("Void their season", person=ana)
    assert await listed() == [False, True]

    await take("Bar", person=ana)
    await press(ana, await posted(ana.command("forget")), "Erase my data")
    assert "not rated" in (await beat(ana, bob)).text
    assert "barred you" in await told(ana.click(await posted(bob.command("tournament")), "Join"))

    await beat(bob, platform.person("r1"))
    log = (await take("End the season")).text
    assert "ended the season" in log and "barred someone" in log
    assert "3 points" in (await unasked(platform, "The winners of season")).text


def players_of(board, people):
    return x_and_o(board, *(each for each in people if each.id in board.text or each.name in board.text))


@only_on("discord", "slack", "local")
async def test_a_tournament_pairs_times_and_ends_by_itself(bot, platform, clock):
    people = [platform.person(name) for name in ("ana", "bob", "eve", "dan")]
    standings = await posted(people[0].command("tournament", minutes=10, start_in=1))
    for person in people:
        assert "You are in" in await told(person.click(standings, "Join"))
    clock.skip(60)
    await unasked(platform, "The tournament has begun")
    await standings.until(lambda _: "min left" in standings.text)
    clock.skip(5)
    played, silent = await until(lambda: len(boards_of(platform)) == 2 and boards_of(platform))
    assert played.pings | silent.pings == {each.id for each in people} and labels(played) == [
        "Resign",
        "Standings",
    ]

    await take_turns(played, *players_of(played, people), X_WINS)
    sleeper, waiter = players_of(silent, people)
    clock.skip(61)
    await silent.until(lambda _: "ran out of time" in silent.text)
    assert "sits out" in silent.text and "sitting out" in await told(sleeper.click(silent, "Standings"))
    clock.skip(5)
    final = (await until(lambda: boards_of(platform)[2:]))[0]
    assert waiter in players_of(final, people) and sleeper not in players_of(final, people)
    await take_turns(final, *players_of(final, people), X_WINS)

    clock.skip(900)
    assert "🥇" in (await unasked(platform, "The podium")).text
    await standings.until(lambda _: "It is over" in standings.text and not standings.buttons)
    assert re.search(r"1\. .* – (8|11) points", plain(await posted(waiter.command("top", table="season"))))


@only_on("discord", "slack")
async def test_where_the_bot_may_not_post_a_button_does_the_pairing(run_bot, platform, admin, ana, bob):
    platform.all_rights = False
    await run_bot()
    await told(admin.command("settings", tournaments="managers"))
    assert "Only managers" in await told(ana.command("tournament"))
    standings = await posted(admin.command("tournament", minutes=10, start_in=0))
    assert "Nobody new is free" in await told(ana.click(standings, "Next game"))
    board = await posted(bob.click(standings, "Next game"))
    assert board.pings == {ana.id}
    await take_turns(board, *x_and_o(board, ana, bob), X_WINS)
    assert "Nobody new is free" in await told(ana.click(board, "Next game"))
    second = await posted(bob.click(board, "Next game"))
    assert x_and_o(second, ana, bob) == x_and_o(board, ana, bob)[::-1]
    await told(ana.click(standings, "Leave"))
    assert "2 points" in standings.text


@only_on("slack")
async def test_a_podium_that_the_bot_may_not_post_comes_with_the_next_click(
    run_bot, platform, clock, ana, bob, tmp_path
):
    platform.all_rights = False
    await run_bot()
    standings = await posted(ana.command("tournament", minutes=40, start_in=0))
    await told(ana.click(standings, "Next game"))
    board = await posted(bob.click(standings, "Next game"))
    await take_turns(board, *x_and_o(board, ana, bob), X_WINS)
    clock.skip(3600)
    with closing(sqlite3.connect(tmp_path / "ttt.db")) as db:
        await until(lambda: not db.execute("SELECT * FROM jobs WHERE key LIKE 'tournament:%'").fetchall())
    podium = await posted(ana.click(board, "Next game"))
    assert "🥇" in podium.text and not podium.private_to
    assert "🥇" in await told(bob.click(board, "Next game"))


@only_on("discord")
async def test_nobody_loses_on_time_because_the_bot_was_down(spawn_bot, run_bot, platform, clock, ana, bob):
    bot = await spawn_bot()
    standings = await posted(ana.command("tournament", start_in=0))
    await unasked(platform, "The tournament has begun")
    for person in (ana, bob):
        await told(person.click(standings, "Join"))
    [board] = await until(lambda: boards_of(platform))
    await take_turns(board, *x_and_o(board, ana, bob), [4])
    await bot.kill()
    edits = len(board.history)
    clock.skip(time.time() + 300 - clock())
    await run_bot()
    await board.until(lambda _: len(board.history) > edits)
    assert labels(board) == ["Resign", "Standings"]
    clock.skip(61)
    await board.until(lambda _: "ran out of time" in board.text)


@only_on("discord")
async def test_a_list_shows_names_even_of_people_whom_this_process_has_not_met(spawn_bot, platform, bob):
    winner = platform.person("_ana_")
    first = await spawn_bot()
    await beat(winner, bob)
    await first.kill()
    await spawn_bot()
    table = await posted(bob.command("top", table="season"))
    assert r"1. \_ana\_ – 3 points" in plain(table) and "2. bob" in plain(table) and "<@" not in table.text


@only_on("discord", "slack")
async def test_a_daily_channel_in_which_the_bot_may_not_post_is_refused(run_bot, platform, admin):
    platform.all_rights = False
    await run_bot()
    assert "I may not post in" in await told(
        admin.command("settings", daily_channel=Channel(admin.channel_id))
    )
    assert "daily_off): none" in await told(admin.command("settings"))


@only_on("local")
async def test_the_local_chat_takes_no_channel_and_no_person_that_it_lacks(bot, platform, ana):
    assert "There is no channel #games" in await told(ana.command("settings", allow=Channel("games")))
    assert "I cannot find" in await told(ana.type("moderate @nobody"))
