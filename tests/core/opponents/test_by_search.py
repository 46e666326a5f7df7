import asyncio
from functools import partial
from random import Random

import pytest

from core.arena.positions import endgames
from core.engines.pool import QUEUE, Busy, Pool, Urgency
from core.engines.ultimate.engine import UltimateEngine, warm_up
from core.opponents.by_model import ByModel, every_move
from core.opponents.by_search import BySearch
from core.opponents.choice import Choice
from core.opponents.instant import AtRandom
from core.opponents.interface import MoveContext
from core.opponents.model import ModelFailure
from core.rules.history import History
from core.rules.ultimate import ULTIMATE
from tests.jobs import held_until


async def test_hard_thinks_less_in_a_crowded_pool_and_says_so():
    pool = Pool(1)
    hard, history = BySearch(pool, UltimateEngine(), 0.2), History.of(ULTIMATE).play(40)
    try:
        crowd = [
            hard.choose(history, MoveContext(Random(1), owner=person)) for person in ("ana", "bob", "cat")
        ]
        choices = await asyncio.gather(*crowd)
    finally:
        pool.close()
    assert [choice.hurried for choice in choices] == [False, True, True]
    assert all(choice.cell in history.legal_moves and choice.by == "engine" for choice in choices)


async def test_a_full_pool_makes_a_move_by_chance_but_judges_no_puzzle(monkeypatch):
    monkeypatch.setitem(QUEUE, Urgency.MOVE, 0)
    hard, history = BySearch(Pool(1), UltimateEngine(), 0.2), History.of(ULTIMATE).play(40)
    assert (await hard.choose(history, MoveContext(Random(1)))).by == "random"
    with pytest.raises(Busy):
        await hard.choose(history, MoveContext(Random(1), judges=True))


async def test_a_coached_model_is_offered_what_its_level_plays():
    """After the centre, the engine's best replies are the corners. Only a low level plays the others."""
    pool, history = Pool(1), History.of(ULTIMATE).play(40)
    offers = {}
    try:
        for level in (1, 9, 10):
            offer = BySearch(pool, UltimateEngine(), 0.1, level).likely_moves
            offers[level] = [await offer(history, MoveContext(Random(seed))) for seed in range(15)]
    finally:
        pool.close()
    corners = {36, 38, 42, 44}
    assert {move for each in offers[1] for move in each} > corners
    assert {move for each in offers[9] + offers[10] for move in each} <= corners
    assert {len(each) for each in offers[1]} <= {1, 2} and any(len(each) > 1 for each in offers[1])


async def test_a_judged_move_that_passes_up_a_win_loses_what_the_rules_say():
    """The position has a move that wins at once, and one after which the other side does."""
    history, win, blunder = next(
        (each, wins[0], move)
        for each in endgames(ULTIMATE, Random(1))
        if (wins := ULTIMATE.winning_moves(each.position))
        for move in each.legal_moves
        if not each.play(move).winner and ULTIMATE.winning_moves(each.play(move).position)
    )
    pool = Pool(1)
    try:
        judge = BySearch(pool, UltimateEngine(), 1)
        await judge.choose(history, MoveContext(Random(1)))  # which loads the engine
        losses = [await judge.loss_of(move, history, MoveContext(Random(1))) for move in (win, blunder)]
    finally:
        pool.close()
    assert losses == [0, 1]


@pytest.mark.parametrize(("moves", "delay"), [((), 0), ((0, 1), 0.06)], ids=["out-of-reach", "late"])
async def test_a_coach_that_fails_is_not_put_down_to_the_model(moves, delay):
    async def offer(history, context):
        await asyncio.sleep(delay)
        return moves

    coached = ByModel(model=None, offer=offer, fallback_opponent=AtRandom(), facts_of=None)
    assert (await coached.choose(History.of(ULTIMATE), MoveContext(Random(1), 0.1))).fallback == "coach-busy"


async def test_a_search_that_would_outlast_the_move_is_cut_short_and_logged(caplog, monkeypatch):
    """A search of a minute with a second to do it in stands for a machine that is too busy."""
    monkeypatch.setattr("core.opponents.by_search._SEARCHING_SHARE", 1 / 120)
    pool, history = Pool(1), History.of(ULTIMATE).play(40)
    try:
        await pool.run(warm_up, Urgency.MOVE, "", 300)
        choice = await asyncio.wait_for(
            BySearch(pool, UltimateEngine(), 60).choose(history, MoveContext(Random(1), 120)), 40
        )
    finally:
        pool.close()
    assert (choice.by, choice.hurried) == ("engine", True) and "cut short" in caplog.text


@pytest.mark.parametrize("level", [5, 10])
async def test_a_move_does_not_wait_for_a_worker_that_stands_still(level, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("core.opponents.by_search._LEAST_WAIT", 0)
    pool, history = Pool(1), History.of(ULTIMATE).play(40)
    stuck = asyncio.create_task(pool.run(partial(held_until, tmp_path / "never"), Urgency.MOVE, "", 600))
    await asyncio.sleep(0)
    try:
        async with asyncio.timeout(30):
            choice = await BySearch(pool, UltimateEngine(), 1, level).choose(
                history, MoveContext(Random(1), 1)
            )
    finally:
        pool.close()
        stuck.cancel()
    assert choice.by == "random" and "the engine gave no move in 1 s" in caplog.text


async def test_whoever_stands_in_for_a_model_gets_only_the_time_that_is_left():
    class Slow:
        async def choose(self, history, moves, **_):
            await asyncio.sleep(0.3)
            raise ModelFailure("timeout", "")

    class Timed:
        async def choose(self, history, context):
            assert context.seconds <= 9.7
            return Choice(0, "engine")

    opponent = ByModel(Slow(), every_move, Timed(), facts_of=None)
    assert (await opponent.choose(History.of(ULTIMATE), MoveContext(Random(1), 10))).fallback == "timeout"
