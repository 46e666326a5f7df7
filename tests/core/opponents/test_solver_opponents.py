from collections import Counter
from functools import cache
from random import Random

import pytest

from core.llm.provider import Reply
from core.opponents import perfect
from core.opponents.model import Model, ModelFailure, Usage
from core.opponents.roster import OFFERS, SOLVERS, stand_in
from core.rules.board import other
from core.rules.history import History
from core.rules.solver import move_scores, solution
from core.rules.variants import CLASSIC, VARIANTS
from tests.positions import live_positions


def against_random(rules, mark):
    """`perfect`'s chance of each result, for the worst way to break its ties."""

    @cache
    def chance(position, result, worst):
        history = History.of(rules, position)
        if history.winner:
            return float(history.winner == result)
        if position.turn == mark:
            return worst(chance(rules.play(position, c), result, worst) for c in perfect.candidates(history))
        return sum(chance(rules.play(position, c), result, worst) for c in history.legal_moves) / len(
            history.legal_moves
        )

    return chance(rules.start, mark, min), chance(rules.start, other(mark), max)


@pytest.mark.parametrize(("mark", "percent"), [("X", 99.48), ("O", 91.64)])
def test_perfect_never_loses_and_beats_random_play_as_often_as_can_be(mark, percent):
    wins, losses = against_random(CLASSIC, mark)
    assert (round(100 * wins, 2), losses) == (percent, 0)


@pytest.mark.parametrize("mark", "XO")
def test_perfect_never_loses_at_misere(mark):
    assert against_random(VARIANTS["misere"], mark)[1] == 0


def test_perfect_wins_as_fast_as_it_can():
    for history in live_positions():
        scores = move_scores(history)
        assert {scores[cell] for cell in perfect.candidates(history)} == {solution(CLASSIC)[history.position]}


@pytest.mark.parametrize("name", SOLVERS)
def test_a_win_in_one_is_always_taken(name):
    rng = Random(0)
    for history in live_positions():
        if wins := CLASSIC.winning_cells(history.position, history.turn):
            assert SOLVERS[name](history, rng) in wins


def test_medium_always_blocks_and_easy_does_not():
    rng, blocked = Random(0), Counter()
    for history in live_positions():
        threats = CLASSIC.winning_cells(history.position, other(history.turn))
        if threats and not CLASSIC.winning_cells(history.position, history.turn):
            blocked.update((name, SOLVERS[name](history, rng) in threats) for name in ("easy", "medium"))
    assert blocked["medium", False] == 0 and blocked["easy", False] > 100


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_the_opponents_rank_as_named(rules):
    rng = Random(1)
    for stronger, weaker in (("perfect", "medium"), ("medium", "easy")):
        wins = Counter()
        for game in range(100):
            names = dict(zip("XO" if game % 2 else "OX", (stronger, weaker), strict=True))
            history = History.of(rules)
            while not history.winner:
                history = history.play(SOLVERS[names[history.turn]](history, rng))
            wins[names.get(history.winner)] += 1
        assert wins[stronger] > wins[weaker]


class Hostile:
    """A model that insists on one cell, whatever it is offered."""

    def __init__(self, cell):
        self._cell = cell

    async def complete(self, request):
        if any("Your strategy is" in message.text for message in request.messages):
            return Reply(f'{{"cell": {self._cell}}}')
        return Reply('{"name": "play_offensive", "arguments": {"reasoning": "To lose."}}')


async def test_no_model_can_make_coached_lose():
    rng, choosers = Random(0), Counter()
    for history in live_positions():
        scores, value = move_scores(history), solution(CLASSIC)[history.position].winner
        offered = OFFERS["coached"](history)
        assert {scores[cell].winner for cell in offered} == {value}
        worst = min(scores, key=lambda cell: scores[cell].merit(history.turn))
        try:
            choice = await Model(Hostile(worst)).choose(history, offered, seconds=20, usage=Usage())
        except ModelFailure as failure:
            choice = stand_in(history, rng, failure.fallback)
        assert scores[choice.cell].winner == value
        choosers[choice.fallback] += 1
    assert choosers["illegal"] > 3000 and choosers[None] > 1000
