"""Person against person."""

import asyncio
import re

from tests.bot.playing import (
    X_WINS,
    duel,
    labels,
    only_on,
    plain,
    posted,
    press,
    resign,
    take_turns,
    told,
    unasked,
    whole_review,
    x_and_o,
)


async def test_a_challenge_pings_once_and_the_game_is_rated(bot, ana, bob):
    board, x, o = await duel(ana, bob)
    assert "not your turn" in await told(o.click(board, 0))
    await take_turns(board, x, o, X_WINS)
    assert [state.pings for state in board.history if state.pings] == [{bob.id}]
    assert "with the top row" in board.text
    won, lost = (int(points) for points in re.findall(r"1000 → (\d+)", board.text))
    assert won > 1000 > lost

    record = await told(o.command("stats", person=x))
    assert "Against people: 1 won, 0 drawn, 0 lost · win streak 1" in record
    assert f"Rating: {won} after 1 game" in record and "Best moves: 100% of 3" in record


async def test_only_the_right_people_answer_a_challenge(bot, platform, ana, bob):
    eve = platform.person("eve")
    challenge = await posted(ana.command("challenge", person=bob))
    for button in ("Accept", "Decline"):
        assert "That challenge is for" in await told(eve.click(challenge, button))
        assert "your own challenge" in await told(ana.click(challenge, button))
    assert "Only the challenger" in await told(bob.click(challenge, "Withdraw"))
    assert (await posted(bob.command("play"))).board

    accept = challenge.button("Accept")
    assert "declined" in (await press(bob, challenge, "Decline")).text
    assert labels(await press(bob, challenge, accept)) == []
    assert "withdrew" in (await press(ana, await posted(ana.command("challenge")), "Withdraw")).text


async def test_a_challenge_lapses_after_a_day(bot, clock, ana, bob):
    challenge = await posted(ana.command("challenge", person=bob))
    accept = challenge.button("Accept")
    clock.skip(86_400)
    assert "no open game" in await told(ana.command("resume"))
    assert "lapsed" in (await press(bob, challenge, accept)).text


async def test_of_two_who_accept_at_once_one_gets_the_game(bot, platform, ana, bob):
    challenge, eve = await posted(ana.command("challenge")), platform.person("eve")
    accept = challenge.button("Accept")
    await asyncio.gather(bob.click(challenge, accept), eve.click(challenge, accept))
    await challenge.until(lambda _: challenge.board)
    refusal = await unasked(platform, "has been taken")
    late, quick = (bob, eve) if refusal.private_to == bob.id else (eve, bob)
    assert "That game is between" in await told(late.click(challenge, 0))
    assert (await take_turns(challenge, *x_and_o(challenge, ana, quick), [4])).board == "____X____"


@only_on("discord", "slack")
async def test_challenging_yourself_or_a_bot_gets_advice(bot, platform, ana):
    assert "/ttt puzzle" in await told(ana.command("challenge", person=ana))
    assert "/ttt play" in await told(ana.command("challenge", person=platform.person("robot", bot=True)))


async def test_a_silent_player_is_nudged_once_and_then_loses_on_time(bot, clock, ana, bob):
    board, x, o = await duel(ana, bob)
    await take_turns(board, x, o, [4])
    assert "in 10 min" in await told(x.click(board, "Nudge"))
    clock.skip(600)
    assert "your move" in await told(o.click(board, "Nudge"))

    nudge = board.button("Nudge")
    reminder = await posted(x.click(board, nudge))
    assert (reminder.pings, reminder.board) == ({o.id}, "____X____")
    await board.until(lambda _: "goes on in another message" in board.text and not board.state.rows)
    assert "nudged them once" in await told(x.click(board, nudge))
    assert "still have time" in await told(x.click(reminder, "Claim the win"))
    clock.skip(120)
    assert "ran out of time" in (await press(x, reminder, "Claim the win")).text
    assert "1 won" in await told(x.command("stats"))


async def test_a_move_undoes_a_nudge(bot, clock, ana, bob):
    board, x, o = await duel(ana, bob)
    clock.skip(600)
    board = await posted(o.click(board, "Nudge"))
    claim = board.button("Claim the win")
    clock.skip(120)
    await press(x, board, 4)
    assert "Nudge" in labels(await press(o, board, claim))


async def test_only_someone_who_has_not_moved_may_cancel(bot, ana, bob):
    board, x, o = await duel(ana, bob)
    await take_turns(board, x, o, [4])
    assert "only resign" in await told(x.click(board, "Cancel"))
    assert "does not count" in (await press(o, board, "Cancel")).text


async def test_a_rematch_needs_both_swaps_the_marks_and_keeps_the_score(bot, platform, ana, bob):
    board, x, o = await duel(ana, bob)
    await take_turns(board, x, o, X_WINS)
    for _ in range(2):
        assert "would like a rematch" in (await press(o, board, "Rematch")).text
    assert [x.id in each.pings for each in platform.messages if "offers you a rematch" in each.text] == [True]
    second = await posted(x.click(board, "Rematch"))
    assert x_and_o(second, ana, bob) == (o, x)
    assert "0 – 1" in second.text
    assert "1 – 1" in (await take_turns(second, o, x, X_WINS)).text
    assert "has been played" in await told(x.click(board, "Rematch"))


async def test_the_players_get_no_help_but_a_bystander_does(bot, platform, ana, bob):
    board, x, o = await duel(ana, bob)
    await take_turns(board, x, o, [0, 1])
    for person in (x, o):
        assert "No help with your own game" in await told(person.analyze_message(board))
    assert "No help" in await told(x.click_id(board, board.button("Nudge").id.replace("nudge", "hint")))
    assert "No help" in await told(x.command("analyze", board="..X/..O/..."))  # the same, turned
    assert "X wins in 3 moves" in await told(platform.person("eve").analyze_message(board))


async def test_vanishing_shows_what_goes_next_and_draws_by_repetition(bot, ana, bob):
    board, x, o = await duel(ana, bob, variant="vanishing")
    ring = [0, 1, 2, 4, 3, 5, 7, 6]
    await take_turns(board, x, o, ring[:6])
    assert "Next to vanish: X on 1 and O on 2" in board.text
    assert [cell for cell in range(9) if "⌛" in board.cells[cell].label] == [0, 1]
    await take_turns(board, x, o, (ring * 3)[6:22])
    assert "the same position three times" in board.text
    assert "22. O 6" in plain(await whole_review(x, board))


@only_on("discord", "slack")
async def test_the_leaderboard_needs_enough_games_and_stays_in_its_server(bot, platform, ana, bob):
    async def ana_wins():
        board, *_ = await duel(ana, bob)
        return await resign(bob, await take_turns(board, *x_and_o(board, ana, bob), [4, 0]))

    await ana_wins()
    assert "needs 2 more rated games" in (await posted(ana.command("top"))).text
    assert ["Not rated" in (await ana_wins()).text for _ in range(3)] == [False, False, True]

    top = await posted(bob.command("top"))
    assert re.search(
        rf"1\. (<@{ana.id}>|ana) – \d+ · 4 won, 0 drawn, 0 lost\n2\. (<@{bob.id}>|bob)", plain(top)
    )
    assert (top.private_to, top.pings) == (None, set())
    assert "Nobody has" in (await posted(ana.command("top", variant="misere"))).text

    elsewhere = platform.person("ana", server=1)
    assert "Nobody has" in (await posted(elsewhere.command("top"))).text
    assert "no game here" in await told(elsewhere.command("stats"))


async def test_resigning_a_rated_game_asks_first_and_only_the_one_who_was_asked(bot, platform, ana, bob):
    board, x, o = await duel(ana, bob)
    playing = (await take_turns(board, x, o, [4, 0])).text
    assert "between" in await told(platform.person("eve").click(board, "Resign"))
    await press(o, board, "Resign")
    assert "for your rating too" in board.text and labels(board) == ["Keep playing", "Yes, resign"]
    assert "for the other player" in await told(x.click(board, "Yes, resign"))
    assert (await press(o, board, "Keep playing")).text == playing

    yes = (await press(o, board, "Resign")).button("Yes, resign")
    await press(x, board, 8)
    assert "Resign" in labels(await press(o, board, yes))
    assert "resigned" in (await resign(o, board)).text


async def test_an_unrated_game_of_nine_cells_is_resigned_at_once(bot, ana, bob):
    board, x, o = await duel(ana, bob, unrated=True)
    assert "resigned" in (await press(x, await take_turns(board, x, o, [4, 0]), "Resign")).text


async def test_two_people_agree_on_a_draw(bot, ana, bob):
    board, x, o = await duel(ana, bob)
    assert "Offer a draw" not in labels(await take_turns(board, x, o, [4]))
    await press(x, await take_turns(board, x, o, [0]), "Offer a draw")
    assert "Only the other player" in await told(x.click(board, "Accept the draw"))
    assert "offers a draw" in (await press(x, board, 8)).text
    assert "offers a draw" not in (await press(o, board, 2)).text
    await press(x, await press(o, board, "Offer a draw"), "Accept the draw")
    assert "by agreement" in board.text and "Rating of" in board.text and "Rematch" in labels(board)
    assert "0 won, 1 drawn, 0 lost" in await told(ana.command("stats"))
