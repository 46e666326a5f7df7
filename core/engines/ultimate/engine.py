"""The engine for `ultimate`, as the rest of the program sees it. A call loads Numba: make it in a worker."""

from dataclasses import dataclass
from functools import cache
from threading import Lock

from core.engines.interface import Estimate, Evaluation, Limit, Proof, Score
from core.engines.ultimate.machine_code import compile_unless_kept
from core.engines.ultimate.results import MoveResult
from core.rules.board import Mark, other
from core.rules.history import History
from core.rules.ultimate import as_ultimate

_LOADING = Lock()


@dataclass(frozen=True)
class UltimateEngine:
    def evaluate(self, history: History, limit: Limit) -> Evaluation:
        warm_up()
        from core.engines.ultimate.search import search

        position = as_ultimate(history.position)
        results = search(
            position, seconds=limit.seconds, until=limit.until, seed=limit.seed, every_move=limit.every_move
        )
        if limit.every_move and not results[0].proven:
            # The search lets chance pick among close moves, to vary its games. An analysis wants the best.
            results.sort(key=lambda each: -each.expected_score)
        return Evaluation(results[0].move, {each.move: _score(each, history.turn) for each in results})

    def casual_move(self, level: int, history: History, seed: int) -> int:
        """The move of a level below the top one."""
        warm_up()
        from core.engines.ultimate.levels import move_at_level

        position = as_ultimate(history.position)
        assert not position.is_set_up, "only the top level plays on from a diagram"
        return move_at_level(level, position.moves, seed)

    def casual_moves(self, level: int, history: History, seed: int) -> list[int]:
        """The different moves that such a level makes in a few tries.

        The first level's vary so much that the best of three would be far above it.
        """
        tries = 2 if level == 1 else 3
        return sorted({self.casual_move(level, history, seed + each) for each in range(tries)})


@cache
def warm_up() -> None:
    """Compiles the search or loads it from the cache, so that this does not count against a limit."""
    with _LOADING:
        compile_unless_kept()
        from core.engines.ultimate import search

        search.warm_up()


def _score(result: MoveResult, mark: Mark) -> Score:
    if result.proven is None:
        return Estimate(result.expected_score if mark == "X" else 1 - result.expected_score)
    if result.proven == "draw":
        return Proof("draw")
    return Proof(mark if result.proven == "win" else other(mark), result.plies)
