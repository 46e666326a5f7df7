"""The search that plays `hard` and analyzes: a tree for the estimates, and an exact solver near the end."""

import math
from collections.abc import Sequence
from random import Random
from time import monotonic, thread_time

import numpy as np

from core.engines.interface import Outcome
from core.engines.ultimate.network import shipped_weights
from core.engines.ultimate.position import OPEN_CELLS, legal_moves, position_after
from core.engines.ultimate.proofs import is_proved, shorten_proofs, solve_moves
from core.engines.ultimate.results import MoveResult
from core.engines.ultimate.setting_up import position_of
from core.engines.ultimate.solver import EndgameSolver, forced_win
from core.engines.ultimate.symmetry import MOVE_SYMMETRIES
from core.engines.ultimate.tree import STRONGEST, WIN, Tree
from core.rules.ultimate import UltimatePosition

__all__ = ["forced_win", "search", "warm_up"]

BATCH = 256  # simulations between looks at the clock
SOLVER_OPEN_CELLS = 30  # with more, the solver seldom ends
SOLVER_NODES = 2000  # its turn after each batch
SIMULATIONS_A_SECOND = 500_000  # roughly
OPENING_PLIES = 6
OPENING_MARGIN = 0.015  # of expected score


def search(
    game: Sequence[int] | UltimatePosition,
    *,
    seconds: float,
    until: float = math.inf,
    simulations: int | None = None,
    seed: int = 0,
    every_move: bool = False,
) -> list[MoveResult]:
    """Judges each legal move, the one to play first. Raises ValueError unless the position is live.

    It stops at `seconds` of processor time, when `time.monotonic` reaches `until`, at `simulations`, or at a
    proof (of each move, if `every_move`).
    """
    deadline = thread_time() + seconds
    rng = Random(seed)
    # The network is only nearly symmetric, so a look from another side varies the game for free.
    image = rng.choice(MOVE_SYMMETRIES)
    position = position_of(game, image)
    if not legal_moves(position):
        raise ValueError("the game is over")
    tree = Tree(position, shipped_weights(), every_move=every_move)
    is_long = seconds > 1 and (simulations is None or simulations > SIMULATIONS_A_SECOND)
    solver = EndgameSolver(table_bits=22 if is_long else 18)  # 32 MiB or 2 MiB
    done = 0
    while True:
        batch = BATCH if simulations is None else max(1, min(BATCH, simulations - done))
        tree.grow(batch)
        done += batch
        if position[OPEN_CELLS] <= SOLVER_OPEN_CELLS:
            solver.allow(SOLVER_NODES * batch // BATCH)
            solve_moves(solver, position, tree.root_moves, every_move)
        is_time_up = thread_time() >= deadline or monotonic() >= until
        if (
            is_time_up
            or (simulations is not None and done >= simulations)
            or is_proved(tree.root_moves, every_move)
        ):
            break
    shorten_proofs(solver, position, tree.root_moves)
    results = [_result(node, image.index(node["move"])) for node in tree.root_moves]
    results.sort(key=_merit, reverse=True)
    if 81 - position[OPEN_CELLS] < OPENING_PLIES:
        _vary_opening(results, rng)
    return results


def warm_up() -> None:
    """Compiles every kernel or loads it from the cache, so that no later search has to wait."""
    forced_win([40], 1)
    # Two simulations may not fit in so small a tree, so it prunes as well.
    Tree(position_after([40]), shipped_weights(), capacity=100).grow(2)


def _result(node: np.void, move: int) -> MoveResult:
    value = float(node["value"])
    visits = int(node["visits"])
    if not node["proved"]:
        blend = value + STRONGEST.mean_share * (float(node["mean"]) - value)
        return MoveResult(move, visits, _expected_score(blend), None, 0)
    if value == 0:
        return MoveResult(move, visits, 0.5, "draw", 0)
    outcome: Outcome = "win" if value > 0 else "loss"
    return MoveResult(move, visits, float(value > 0), outcome, WIN - round(abs(value)))


def _expected_score(worth: float) -> float:
    """A mean understates a clear lead. The curve is fitted so that estimates come true in self-play."""
    lead = math.tanh(1.3 * worth + 16 * worth**3)
    return min(max((1 + lead) / 2, 0.001), 0.999)


def _merit(result: MoveResult) -> tuple[float, int, int]:
    """Among equal proofs, the move that drew the most visits is the hardest one to answer."""
    return result.expected_score, -result.plies if result.proven == "win" else result.plies, result.visits


def _vary_opening(results: list[MoveResult], rng: Random) -> None:
    """Lets chance pick among the best moves, where they are too close to tell apart."""
    close = sum(result.expected_score >= results[0].expected_score - OPENING_MARGIN for result in results)
    results.insert(0, results.pop(rng.randrange(close)))
