"""The steps from any text to its last board."""

import re

from core.reading.candidates import candidates
from core.reading.errors import BoardError
from core.reading.legality import turns_on
from core.reading.markup import unstyle, unwrap
from core.reading.outline import outline
from core.reading.runs import has_mark
from core.reading.symbols import normalize
from core.reading.turns import flag_turns, stated_turn
from core.rules.board import Mark

_BITS = re.compile(r"[01,!\s]++")


def last_board(text: str, turn: Mark | None) -> tuple[str, Mark | None, int]:
    """The last board, `turn` or else the turn that the text gives it, and the number of boards."""
    text = outline(flag_turns(unstyle(normalize(unwrap(text)))))
    found = list(candidates(text))
    found = [candidate for candidate in found if not candidate.doubtful] or found[-1:]
    if any(has_mark(text[each.start : each.end]) for each in found):
        # Beside a board of marks, zeros and ones are a program's mask or weights.
        found = [each for each in found if not _BITS.fullmatch(text, each.start, each.end)]
    if not found:
        raise BoardError("no-board")
    board, start = found[-1].reading, found[-1].start
    if isinstance(board, BoardError):
        raise board
    turns_on(board)  # a fault of the board comes before a fault of the words about it
    earlier_end = found[-2].end if len(found) > 1 else None
    return board, turn or stated_turn(text, board, start, earlier_end), len(found)
