"""Cooldowns, caps and what counts only once."""

from dataclasses import replace
from functools import partial
from hashlib import blake2b

from core.game import transitions
from core.game.days import DAY
from core.game.phases import Offered
from core.game.place import Place
from core.service import limits
from core.service.notices import News
from core.store import tables
from tests.games import HERE, new_game, start

THERE = Place("test", "there")


def test_the_counters_keep_the_names_under_which_release_1_1_stored_them(store):
    def use_each(db):
        limits.cooldown_left(db, HERE, "ana", 30, 10)
        limits.may_rate(db, HERE, ["bob", "ana"], 10)
        limits.may_watch(db, HERE, "ana", 10)
        limits.count_model_move(db, HERE, "ana", 10)
        limits.is_first_win_over(db, HERE, (7, 99), "bob", "ana", 10)
        limits.is_first_daily_answer(db, HERE, "ana", 3, 10)
        limits.claim_announcement(db, HERE, ("daily", "3"), 50, 10)
        limits.note_challenge_ping(db, HERE, "ana", "bob", 10)
        return {row.digest: row.expires_at for row in db.execute(tables.quotas.select())}

    ends = {
        "cooldown|test:here|ana|30": 40,
        "rated|test:here|ana|bob": 10 + DAY,
        "test:here|watch|ana": 3610,
        "model": DAY,
        "model in|test:here": DAY,
        "model|test|ana": DAY,
        "beat|test:here|7|bob|ana": 99,
        "daily|test:here|ana|3": 10 + 3 * DAY,
        "test:here|announced|daily|3": 60,
        "test:here|challenge|ana|bob": 10 + DAY,
    }
    assert store.run_now(use_each) == {
        blake2b(name.replace("|", "\n").encode(), digest_size=12).hexdigest(): end
        for name, end in ends.items()
    }


def test_a_refused_try_does_not_make_a_cooldown_longer(store):
    assert [store.run_now(limits.cooldown_left, HERE, "ana", 30, now) for now in (0, 10, 29, 30, 31)] == [
        0,
        20,
        1,
        0,
        29,
    ]


def test_a_person_may_start_ten_watched_games_an_hour(store):
    assert [store.run_now(limits.may_watch, HERE, "ana", now) for now in (*range(11), 3600)] == [
        *[True] * 10,
        False,
        True,
    ]


def test_a_models_move_counts_for_its_person_its_place_and_the_host(store):
    for place, person in ((HERE, "ana"), (HERE, "bob"), (THERE, "eve")):
        store.run_now(limits.count_model_move, place, person, 0)
    assert [store.run_now(limits.lock_model_moves, HERE, "ana", now) for now in (1, 2, DAY)] == [
        (3, 2, 1),
        (3, 2, 1),
        (0, 0, 0),
    ]


async def test_news_that_was_released_can_be_claimed_again(service):
    news, other = News.daily_puzzle(HERE, 1), News.daily_puzzle(HERE, 2)
    assert [await service.notices.claim(each) for each in (news, news, other)] == [True, False, True]
    await service.notices.release(news)
    assert [await service.notices.claim(each) for each in (news, other)] == [True, False]


async def test_a_challenge_pings_again_after_a_day_or_once_one_was_accepted(service, clock):
    notices, pair = service.notices, (HERE, "ana", "bob")
    assert await notices.may_ping_challenge(*pair) and await notices.may_ping_challenge(*pair)
    await notices.challenge_pinged(*pair)
    assert not await notices.may_ping_challenge(*pair)
    challenge = await start(service, replace(new_game(), phase=Offered("X")))
    assert not await notices.may_ping_challenge(*pair)
    await service.games.act(challenge.id, partial(transitions.accept, person="bob"), asked_at=clock())
    assert await notices.may_ping_challenge(*pair)
    await notices.challenge_pinged(*pair)
    clock.skip(DAY)
    assert await notices.may_ping_challenge(*pair)
