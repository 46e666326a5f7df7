"""The exact solver. It works backward from finished positions, so cycles are no trouble."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from threading import Lock
from typing import Literal, NamedTuple

from core.rules.board import Mark, Winner, other
from core.rules.history import History
from core.rules.position import Position
from core.rules.symmetry import symmetric_key
from core.rules.variants import Rules

Outcome = Literal["win", "draw", "loss"]


class Score(NamedTuple):
    """Who wins with best play, and after how many moves of both sides. A draw has no distance."""

    winner: Winner
    plies: int = 0

    @property
    def moves(self) -> int:
        """The N of "wins in N": how many more moves the side that ends the game makes."""
        return (self.plies + 1) // 2

    def outcome(self, mark: Mark) -> Outcome:
        return "draw" if self.winner == "draw" else "win" if self.winner == mark else "loss"

    def merit(self, mark: Mark) -> int:
        """Higher is better for `mark`: quick wins, slow wins, draws, slow losses, quick losses."""
        return 0 if self.winner == "draw" else 1000 - self.plies if self.winner == mark else self.plies - 1000


DRAW = Score("draw")


@cache
def _earlier(score: Score) -> Score:
    """The same result, seen from one move before."""
    return score if score.winner == "draw" else Score(score.winner, score.plies + 1)


class Solution:
    """The score of each position of one variant, leaving aside repetitions and the limit on moves."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._scores: dict[str, Score] = {}
        self._solving = Lock()

    @property
    def ready(self) -> bool:
        """Whether a look-up takes milliseconds at worst. Until then, call `prepare` off the event loop."""
        return self._rules.ply_limit is None or symmetric_key(self._rules.start) in self._scores

    def prepare(self) -> None:
        self[self._rules.start]

    def __getitem__(self, position: Position) -> Score:
        key = symmetric_key(position)
        if key not in self._scores:
            with self._solving:
                if key not in self._scores:
                    self._scores.update(self._solve(position))
        return self._scores[key]

    def _solve(self, root: Position) -> dict[str, Score]:
        parents, open_moves, settled = self._explore(root)
        scores = dict.fromkeys(parents, DRAW)  # what no one can force stays a draw
        plies = 0
        while settled:
            # In order of distance, a position's first winning move is its quickest
            # and its last losing move is its slowest.
            for key, score in settled.pop(plies, ()):
                scores[key] = score
                for parent in parents[key]:
                    if open_moves[parent]:
                        open_moves[parent] = 0 if parent[-1] == score.winner else open_moves[parent] - 1
                        if not open_moves[parent]:
                            settled[plies + 1].append((parent, _earlier(score)))
            plies += 1
        return scores

    def _explore(
        self, root: Position
    ) -> tuple[dict[str, list[str]], dict[str, int], dict[int, list[tuple[str, Score]]]]:
        """What `root` leads to: each position's parents and number of moves, and the wins by distance."""
        parents: dict[str, list[str]] = {symmetric_key(root): []}
        open_moves: dict[str, int] = {}
        settled: dict[int, list[tuple[str, Score]]] = defaultdict(list)
        unexplored = [(symmetric_key(root), root)]
        while unexplored:
            key, position = unexplored.pop()
            if known := (Score(position.winner) if position.winner else self._scores.get(key)):
                if known.winner != "draw":
                    settled[known.plies].append((key, known))
                continue
            cells = self._rules.legal_moves(position)
            open_moves[key] = len(cells)
            for cell in cells:
                child = self._rules.play(position, cell)
                child_key = symmetric_key(child)
                if child_key in parents:
                    parents[child_key].append(key)
                else:
                    parents[child_key] = [key]
                    unexplored.append((child_key, child))
        return parents, open_moves, settled


_solutions: dict[Rules, Solution] = {}


def solution(rules: Rules) -> Solution:
    return _solutions.get(rules) or _solutions.setdefault(rules, Solution(rules))


def move_scores(history: History) -> dict[int, Score]:
    """The exact score of every legal move, counted from before it is made."""
    rules, position, table = history.rules, history.position, solution(history.rules)
    if rules.ply_limit is None:
        return {cell: _earlier(table[rules.play(position, cell)]) for cell in history.legal_moves}
    search, left = _LimitedSearch(history), rules.ply_limit - len(history.moves) - 1
    return {cell: _earlier(search.score(rules.play(position, cell), left)) for cell in history.legal_moves}


def best_and_played(history: History, ply: int) -> tuple[Score, Score]:
    """The score of the best move after `ply` moves, and of the one that was made."""
    if history.rules.ply_limit is None:
        table = solution(history.rules)
        return table[history.positions[ply]], _earlier(table[history.positions[ply + 1]])
    scores = move_scores(history.until(ply))
    return scores[best_cells(scores, history.positions[ply].turn)[0]], scores[history.moves[ply]]


def best_cells(scores: dict[int, Score], mark: Mark) -> list[int]:
    """The moves that keep the value, win soonest or lose latest."""
    best = _best(frozenset(scores.values()), mark)
    return [cell for cell, score in scores.items() if score == best]


@lru_cache(maxsize=1024)
def _best(scores: frozenset[Score], mark: Mark) -> Score:
    return max(scores, key=lambda score: score.merit(mark))


class _LimitedSearch:
    """Scores under the two draws that depend on the past.

    A quickest win never returns to a position, so of the past only the positions matter that one more
    visit would draw. Those can delay a win or spoil it, but never make one, so the table is a bound.
    """

    def __init__(self, history: History) -> None:
        self._rules, self._table = history.rules, solution(history.rules)
        visits = Counter(history.positions)
        self._drawn = {seen for seen, count in visits.items() if count + 1 == history.rules.repetition_limit}
        self._known: dict[tuple[Position, int], bool] = {}

    def score(self, position: Position, plies_left: int) -> Score:
        winner, soonest = self._table[position]
        if winner != "draw":
            for plies in range(soonest, plies_left + 1, 2):
                if not self._drawn or self._wins(winner, position, plies):
                    return Score(winner, plies)
        return DRAW

    def _wins(self, mark: Mark, position: Position, plies: int) -> bool:
        bound = self._table[position]
        if bound.winner != mark or bound.plies > plies or position in self._drawn:
            return False
        if position.winner:
            return True
        if (position, plies) not in self._known:
            children = [self._rules.play(position, cell) for cell in self._rules.legal_moves(position)]
            # The likeliest to settle the question first: the mover's best.
            children.sort(key=lambda child: self._table[child].merit(other(position.turn)))
            wins = (self._wins(mark, child, plies - 1) for child in children)
            self._known[position, plies] = any(wins) if position.turn == mark else all(wins)
        return self._known[position, plies]
