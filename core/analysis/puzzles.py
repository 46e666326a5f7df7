"""Finds positions that are worth thinking about."""

from random import Random

from core.rules.board import other
from core.rules.history import History
from core.rules.position import Position
from core.rules.solver import move_scores
from core.rules.variants import Rules


def solutions(history: History) -> list[int]:
    """The moves that keep the position's value."""
    scores, mark = move_scores(history), history.turn
    value = max(scores.values(), key=lambda score: score.merit(mark)).winner
    return [cell for cell, score in scores.items() if score.winner == value]


def is_puzzle(history: History) -> bool:
    """Few moves win or only one saves the game, and it takes more than seeing one move ahead."""
    rules, position, mark = history.rules, history.position, history.turn
    if history.winner or position == rules.start:
        return False
    if rules.winning_cells(position, mark) or rules.winning_cells(position, other(mark)):
        return False
    scores, right = move_scores(history), solutions(history)
    tempting = [cell for cell, score in scores.items() if cell not in right and not 0 < score.plies <= 2]
    value = scores[right[0]]
    if value.winner == mark:
        return len(right) <= 2 and len(right) <= len(tempting) and all(scores[c].plies > 2 for c in right)
    return value.winner == "draw" and len(right) == 1 and len(tempting) >= 2


def find_puzzle(rules: Rules, rng: Random) -> Position:
    while True:
        history = History.of(rules)
        for _ in range(rng.randint(1, 8)):
            if not history.winner:
                history = history.play(rng.choice(history.legal_moves))
        if is_puzzle(History.of(rules, history.position)):
            return history.position
