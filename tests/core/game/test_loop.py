"""The loop, on both databases. `twin` is another process's loop on the same database."""

import asyncio
from itertools import pairwise

import pytest

from core.game.loop import AlreadyStarted, GameLoop
from core.game.refusal import Refusal
from core.game.state import PickMove, Response, Result
from core.llm.openai import OpenAIProvider
from core.opponents.model import Model
from core.rules.variants import CLASSIC, VARIANTS
from core.store import erasure, games, move_stats, ratings, records
from core.store.budget import Budget
from core.store.database import Store
from core.store.quotas import DAY
from core.store.records import Record
from tests.games import DRAWN, X_WINS, move, new_game, played


@pytest.fixture
async def llm(model):
    provider = OpenAIProvider(model="fake", api_key=None, base_url=model.url, max_tokens=100)
    yield Model(provider)
    await provider.close()


@pytest.fixture
def loop(store, llm, clock):
    return GameLoop(store, llm, clock=clock)


@pytest.fixture
def twin(database_url, llm, clock, loop):
    with Store(database_url) as store:
        yield GameLoop(store, llm, clock=clock)


async def test_the_loop_asks_until_there_is_a_result(loop):
    game = await played(loop, [0], opponent="perfect")
    assert game.pick_move == PickMove("X___O____", 4, False, None)
    game = await move(loop, await move(loop, game, 1), 3)
    assert game.result == Result("O", "XXOXO_O__", model_was_x=False)
    assert await loop.store.run(games.load, game.id) == game


async def test_racing_processes_make_one_move_and_count_one_game(loop, twin):
    game = await played(loop, X_WINS[:-1])
    results = await asyncio.gather(*(move(each, game, 2) for each in (loop, twin) * 6))
    assert {(each.ply, each.winner) for each in results} == {(5, "X")}
    assert loop.store.get_stats_for_board_move(19682, 0, "X")["tries"] == 1
    assert (await loop.store.run(records.load, "test:here", "ana"))["people"] == Record(1, 0, 0, 1, 1, 3, 3)
    assert (await loop.store.run(ratings.load, "test:here", "bob"))["classic"].games == 1


async def test_what_a_process_saw_last_never_stands_against_the_stored_game(loop, twin):
    game = await played(loop, [0])
    moved_on = await move(twin, game, 4)
    assert await move(loop, game, 8) == moved_on  # its copy would take this click
    moved_on = await move(twin, moved_on, 1)
    assert (await move(loop, moved_on, 2)).history.moves == (0, 4, 1, 2)  # its copy would ignore this one

    game = await played(loop, [0])
    moved_on = await move(twin, game, 4)
    assert await move(loop, game, 0) == moved_on  # its copy would refuse this one


async def test_a_game_begun_anew_under_its_id_is_not_taken_for_the_old_one(loop, twin):
    await move(loop, await loop.start(game := new_game()), 0)
    await loop.store.run(erasure.forget, "test", "ana")
    anew = await move(twin, await twin.start(game), 8)
    assert (await move(loop, anew, 4)).history.moves == (8, 4)


async def test_racing_processes_start_one_game(loop, twin):
    game = new_game()
    starts = [each.start(game, by="ana", cooldown=60) for each in (loop, twin) * 3]
    results = await asyncio.gather(*starts, return_exceptions=True)
    assert sum(isinstance(each, AlreadyStarted) for each in results) == 5
    with pytest.raises(Refusal, match="wait between"):
        await twin.start(new_game(), by="ana", cooldown=60)


async def test_games_that_end_together_keep_the_ratings_in_one_chain(loop, twin):
    almost = [await played(loop, X_WINS[:-1], o=f"rival{number}") for number in range(10)]
    ended = await asyncio.gather(*(move((loop, twin)[n % 2], game, 2) for n, game in enumerate(almost)))
    chain = sorted((game.x_rating for game in ended), key=lambda change: change.before.games)
    assert all(earlier.after == later.before for earlier, later in pairwise(chain))
    assert await loop.store.run(ratings.load, "test:here", "ana") == {"classic": chain[-1].after}


async def test_two_people_move_their_ratings_three_times_a_day(loop, clock):
    rated = [(await played(loop, X_WINS, x=x, o=o)).x_rating is not None for x, o in ["ab", "ba"] * 2]
    assert rated == [True, True, True, False]
    clock.skip(DAY)
    assert (await played(loop, X_WINS, x="a", o="b")).x_rating


async def test_each_ending_counts_where_it_should(loop):
    for action, ply in (("cancel", 0), ("decline", 2)):
        game = await played(loop, X_WINS[:ply])
        await loop.respond(game.id, "ana", ply, Response(action))
    await played(loop, X_WINS[:3])
    assert await loop.store.run(move_stats.load, CLASSIC) == {}
    assert (await loop.store.run(records.load, "test:here", "ana"))["people"][:3] == (0, 1, 0)


async def test_streaks_count_wins_in_a_row(loop):
    for cells in (X_WINS, X_WINS, DRAWN, X_WINS):
        await played(loop, cells)
    assert (await loop.store.run(records.load, "test:here", "ana"))["people"][:5] == (3, 0, 1, 1, 2)


async def test_each_variant_has_its_own_statistics(loop):
    await played(loop, X_WINS, variant="misere")
    await played(loop, X_WINS, variant="vanishing")
    tallies = {name: await loop.store.run(move_stats.load, rules) for name, rules in VARIANTS.items()}
    assert tallies["classic"] == {}
    assert (
        tallies["misere"]["X________", "O", 3].wins == tallies["vanishing"]["X__O_____-03", "X", 1].wins == 1
    )


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("opponent", ["llm", "coached", "perfect", "easy", "medium", "learner"])
async def test_every_opponent_plays_every_variant(loop, model, opponent, variant):
    game = await played(loop, [], opponent=opponent, variant=variant)
    while game.live:
        game = await move(loop, game, game.history.legal_moves[-1])
    assert game.ending == "rules" and not any(choice.fallback for choice in game.choices)
    assert all(VARIANTS[variant].briefing in request["messages"][0]["content"] for request in model.requests)


async def thinking(loop, model, **details):
    """A game whose model hangs, and the task that waits for it."""
    model.fault, asked = "hang", len(model.requests)
    game = await played(loop, [], opponent="llm", **details)
    task = asyncio.create_task(move(loop, game, 4))
    await model.asked(asked + 1)
    return game, task


async def test_a_lease_holds_until_its_deadline_and_a_late_answer_is_dropped(loop, twin, model, clock):
    game, task = await thinking(loop, model)
    assert (await twin.resume(game.id)).ply == 1
    clock.skip(20)
    rescued = await twin.resume(game.id)
    assert (rescued.ply, rescued.choices[0].fallback) == (2, "interrupted")
    model.release()
    assert await task == rescued


async def test_caps_on_requests_at_once_hold_across_processes(loop, twin, model):
    loop.budget = twin.budget = Budget(at_once=2, at_once_per_person=1)
    _, first = await thinking(loop, model)
    assert (await played(twin, [4], opponent="llm")).choices[0].fallback == "person-busy"
    _, second = await thinking(twin, model, x="bob")
    assert (await played(loop, [4], opponent="llm", x="eve")).choices[0].fallback == "busy"
    model.release()
    assert [game.choices[0].by for game in await asyncio.gather(first, second)] == ["model", "model"]
    assert (await played(twin, [4], opponent="llm")).choices[0].by == "model"


async def test_daily_caps_hold_across_processes_and_run_out(loop, twin, model, clock):
    loop.budget = twin.budget = Budget(daily=3, daily_per_person=2)
    clock.skip(DAY - clock() % DAY)
    turns = [(loop, "ana"), (twin, "ana"), (loop, "ana"), (twin, "bob"), (loop, "eve")]
    fallbacks = [(await played(each, [4], opponent="llm", x=who)).choices[0].fallback for each, who in turns]
    assert fallbacks == [None, None, "person-daily-cap", None, "daily-cap"]
    assert len(model.requests) == 6
    clock.skip(DAY)
    assert (await played(loop, [4], opponent="llm")).choices[0].by == "model"


async def test_a_model_that_keeps_failing_is_left_alone(loop, model):
    model.fault = "bad-key"
    fallbacks = [(await played(loop, [4], opponent="llm")).choices[0].fallback for _ in range(5)]
    assert (fallbacks, len(model.requests)) == (["provider"] * 3 + ["resting"] * 2, 3)
