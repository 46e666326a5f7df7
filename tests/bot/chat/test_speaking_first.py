"""No board lies, and people hear of what concerns them."""

import pytest

from tests.bot.playing import (
    X_WINS,
    duel,
    is_over,
    labels,
    only_on,
    play_out,
    posted,
    press,
    take_turns,
    told,
    unasked,
)
from tests.signals import until


def saying(platform, words):
    return [each for each in platform.messages if words in each.text]


async def test_a_copy_that_is_left_behind_points_to_the_live_one(bot, ana, bob):
    old, x, o = await duel(ana, bob)
    new = await posted(x.command("resume"))
    await old.until(lambda _: "goes on in another message" in old.text and not old.state.rows)
    assert is_over(await take_turns(new, x, o, X_WINS))


@only_on("discord", "slack", "local")
async def test_a_copy_that_was_posted_while_the_bot_thought_gets_its_move(run_bot, with_model, model, ana):
    await run_bot(**with_model)
    model.fault = "hang"
    old = await press(ana, await posted(ana.command("play", mark="x")), 4)
    await model.asked()
    new = await posted(ana.command("resume"))
    await old.until(lambda _: "goes on in another message" in old.text)
    model.release()
    await new.until(lambda _: "The model played" in new.text)


@only_on("discord", "local")
async def test_a_lapsed_challenge_stops_inviting_with_no_click(bot, clock, ana, bob):
    challenge = await posted(ana.command("challenge", person=bob))
    await told(ana.command("stats"))
    clock.skip(86_400)
    await challenge.until(lambda _: "lapsed" in challenge.text and not challenge.buttons)


async def test_people_are_told_once_and_can_turn_that_off(bot, platform, clock, ana, bob):
    board, x, o = await duel(ana, bob)
    assert (await unasked(platform, "has accepted your challenge")).pings == {ana.id}
    clock.skip(600)
    reminder = await unasked(platform, "it is your move against")
    assert reminder.pings == {x.id}

    assert "no longer ping you" in await told(x.click(reminder, "Stop pinging me"))
    await take_turns(board, x, o, [4])
    clock.skip(600)
    await until(lambda: len(saying(platform, "it is your move against")) == 2)
    await take_turns(board, x, o, [0])
    clock.skip(600)
    await duel(platform.person("eve"), o)
    clock.skip(600)
    await until(lambda: len(saying(platform, "it is your move against")) == 3)
    assert [x.id in each.pings for each in saying(platform, "it is your move against")] == [
        True,
        False,
        False,
    ]
    assert "I will ping you" in await told(x.command("settings", notices="on"))


async def test_repeating_a_challenge_does_not_ping_again(bot, ana, bob):
    first = await press(ana, await posted(ana.command("challenge", person=bob)), "Withdraw")
    second = await posted(ana.command("challenge", person=bob))
    assert (first.pings, second.pings) == ({bob.id}, set())
    await press(bob, second, "Accept")
    await told(ana.command("stats"))
    assert (await posted(ana.command("challenge", person=bob))).pings == {bob.id}


@only_on("discord")
async def test_the_time_to_claim_follows_the_time_limit(bot, platform, clock, ana, bob):
    await told(platform.person("root", admin=True).command("settings", time_limit=600))
    board, _, o = await duel(ana, bob)
    clock.skip(36_000)
    board = await posted(o.click(board, "Nudge"))
    clock.skip(7000)
    assert "120 min after" in board.text and "still have time" in await told(o.click(board, "Claim the win"))
    clock.skip(200)
    assert "ran out of time" in (await press(o, board, "Claim the win")).text


@only_on("discord", "slack")
async def test_with_the_rights_of_the_first_release_all_goes_on_and_managers_are_told(
    run_bot, platform, ana, bob
):
    platform.all_rights = False
    await run_bot()
    assert "With more rights" in await told(platform.person("root", admin=True).command("settings"))
    old, x, o = await duel(ana, bob)
    assert (await unasked(platform, "has accepted")).pings == {ana.id}
    assert is_over(await take_turns(await posted(x.command("resume")), x, o, X_WINS))
    await old.until(lambda _: "goes on in another message" in old.text)


@only_on("discord")
async def test_a_cooldown_can_be_lowered_and_only_puts_a_rematch_off(bot, platform, ana, bob):
    admin = platform.person("root", admin=True)
    board = await take_turns(*await duel(ana, bob), X_WINS)
    await told(admin.command("settings", cooldown=3600))
    await posted(bob.command("play"))
    await press(ana, board, "Rematch")
    assert "wait between new games" in await told(bob.click(board, "Rematch"))
    assert "Rematch" in labels(board) and "agreed on a rematch" in board.text
    await told(admin.command("settings", cooldown=2))
    assert (await posted(bob.click(board, "Rematch"))).board == "_________"


@only_on("discord", "slack")
async def test_a_place_can_keep_games_private_and_hears_why_its_opponent_waits(bot, platform, ana):
    admin = platform.person("root", admin=True)
    assert "needs a language model" in await told(admin.command("settings", private="on", opponent="llm"))
    for command in ("play", "puzzle"):
        assert (await posted(ana.command(command))).private_to == ana.id


@only_on("discord", "slack", "local")
async def test_the_second_half_of_a_double_tap_does_nothing(run_bot, platform, clock, ana, bob):
    await run_bot(TTT_DOUBLE_TAP_SECONDS=5)
    board, x, _ = await duel(ana, bob)
    for button in (0, "Cancel"):
        assert "double tap" in await told(x.click(board, button))
    assert "double tap" in await told(bob.click(await unasked(platform, "has accepted"), "Stop pinging me"))

    solo = await posted(ana.command("play", opponent="perfect", mark="x"))
    for _ in range(2):
        await ana.click(solo, "Hint")
    await unasked(platform, "💡")
    await press(ana, await play_out(ana, solo), "Play again")
    assert sum("💡" in state.text for state in solo.history) == 1
    assert "1 hint was used" in solo.history[-2].text
    assert "double tap" in await told(ana.click(solo, "Hint"))

    ultimate = await press(ana, await posted(ana.command("play", mark="x", variant="ultimate")), 4)
    assert "double tap" in await told(ana.click(ultimate, 4))
    clock.skip(5.2)
    assert (await press(x, board, 0)).board == "X________"


@only_on("slack", "local")
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("let's play", "(medium)"),
        ("lets play misere against easy", "three in a row loses"),
        ("leaderboard", "Leaderboard"),
        ("X.O/..X/...", "O to move"),
        ("settings daily_hour 18:30", "18:30"),
        ("paly", "Did you mean /ttt play?"),
        ("play perfct", "Did you mean perfect?"),
    ],
)
async def test_what_follows_the_command_is_understood(bot, ana, words, expected):
    assert expected in (await posted(ana.type(words))).text.replace("`", "")


@only_on("slack", "local")
async def test_talk_starts_only_the_game_that_was_asked_for(bot, platform, ana, bob):
    await told(bob.command("stats"))
    mention = f"<@{bob.id}>" if "Slack" in repr(platform) else "@Bob"
    for words in (mention, f"play {mention} misere", f"let's play {mention}"):
        assert "challenges you" in (await posted(ana.type(words))).text
    assert "three in a row loses" in (await posted(ana.say("hey, let's play misere!"))).text
    assert "Our game is on" in await told(ana.say("bot, no, I don't want a new game"))
    assert "found no board" in await told(ana.say("who wins here?"))
