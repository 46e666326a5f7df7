"""The opponents by name."""

from collections.abc import Callable, Sequence
from random import Random

from core.opponents import casual, perfect
from core.opponents.choice import Choice, Fallback
from core.rules.history import History
from core.rules.solver import best_cells, move_scores

SOLVERS: dict[str, Callable[[History, Random], int]] = {
    "perfect": perfect.choose,
    "easy": casual.easy,
    "medium": casual.medium,
}

# The opponents that ask the language model, and the cells that each lets it choose from.
OFFERS: dict[str, Callable[[History], Sequence[int]]] = {
    "llm": lambda history: history.legal_moves,
    "coached": lambda history: best_cells(move_scores(history), history.turn),
}

OPPONENTS = (*OFFERS, *SOLVERS, "learner")


def stand_in(history: History, rng: Random, fallback: Fallback) -> Choice:
    """The solver's move in the model's place."""
    return Choice(perfect.choose(history, rng), "solver", fallback=fallback)
