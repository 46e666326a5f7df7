"""What a best move is, and the positions where it matters."""

from itertools import islice
from random import Random

from core.rules.history import History
from core.rules.position import Position
from core.rules.solver import best_cells, move_scores
from core.rules.variants import Rules


def best_moves(history: History) -> list[int]:
    """The moves that keep the position's value. A slower win is as good as a quick one."""
    scores = move_scores(history)
    value = scores[best_cells(scores, history.turn)[0]].winner
    return [cell for cell, score in scores.items() if score.winner == value]


def matters(history: History) -> bool:
    return len(best_moves(history)) < len(history.legal_moves)


def sample(rules: Rules, count: int, rng: Random) -> list[History]:
    """`count` different positions where a move matters, or all of them if there are fewer."""
    live = [position for position in _reachable(rules) if not position.winner]
    rng.shuffle(live)
    return list(islice(filter(matters, (History.of(rules, position) for position in live)), count))


def _reachable(rules: Rules) -> list[Position]:
    """In a fixed order, so that a seed always gives the same sample."""
    found, seen = [rules.start], {rules.start}
    for position in found:
        for cell in rules.legal_moves(position):
            if (child := rules.play(position, cell)) not in seen:
                seen.add(child)
                found.append(child)
    return found
