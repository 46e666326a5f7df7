"""Reads and analyzes all 4,520 live positions, beside OpenSpiel's search for just a value and a move.

Each of our rounds is a new process, so the one-time solve and every cache count.
Run: python -m benchmarks.analysis
"""

import subprocess
import sys
from statistics import median
from time import perf_counter

import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

ROUNDS = 15

OURS = """
import sys, time
from core import analyze, read_board
boards = sys.stdin.read().split()
began = time.perf_counter()
analyses = [analyze(read_board(board)) for board in boards]
print(time.perf_counter() - began)
"""


def live_states(game: pyspiel.Game) -> dict[str, pyspiel.State]:
    found: dict[str, pyspiel.State] = {}
    unexplored = [game.new_initial_state()]
    while unexplored:
        state = unexplored.pop()
        board = str(state).replace("\n", "").replace(".", "_").upper()
        if not state.is_terminal() and board not in found:
            found[board] = state
            unexplored += [state.child(cell) for cell in state.legal_actions()]
    return found


def main() -> None:
    game = pyspiel.load_game("tic_tac_toe")
    states, ours, theirs = live_states(game), [], []
    for _ in range(ROUNDS):
        printed = subprocess.check_output([sys.executable, "-c", OURS], input=" ".join(states), text=True)
        ours.append(float(printed))
        began = perf_counter()
        for state in states.values():
            alpha_beta_search(game, state)
        theirs.append(perf_counter() - began)
    print(f"{len(states):,} positions, median of {ROUNDS} rounds")
    print(f"ttt {median(ours):.3f} s, OpenSpiel {median(theirs):.3f} s: {median(ours) / median(theirs):.2f}×")


if __name__ == "__main__":
    main()
