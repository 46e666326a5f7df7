"""Reads the nine buttons of another bot's game."""

from collections.abc import Sequence

from core.reading.errors import BoardError

_LONGEST_LABEL = 200
_MARK_WORDS = {"x": "x", "cross": "x", "o": "o", "circle": "o", "nought": "o"}
_BLANK_WORDS = {"empty", "blank", "free", "none", "—"}


def board_from_labels(labels: Sequence[str]) -> str:
    """The board on nine buttons, each given as its emoji and label. Raises `BoardError` when unclear."""
    # Imported on first use, like the search of a text, to keep the package quick to import.
    from core.reading.notation import board_of
    from core.reading.symbols import normalize, stand_in

    if len(labels) != 9:
        raise BoardError("cell-count", count=len(labels))
    if any(len(label) > _LONGEST_LABEL for label in labels):
        raise BoardError("unknown-symbols")
    faces = [_face(normalize(label).lower().split()) for label in labels]
    return board_of("".join([face if len(face) == 1 else stand_in(face) for face in faces]))


def _face(parts: list[str]) -> str:
    """What a button shows. A mark beats the number or filler next to it."""
    marks = {_MARK_WORDS[part] for part in parts if part in _MARK_WORDS}
    if len(marks) > 1:
        raise BoardError("ambiguous")
    if marks:
        return marks.pop()
    symbols = [part for part in parts if part not in _BLANK_WORDS and part.strip("_.-")]
    if len(symbols) > 1:
        symbols = [symbol for symbol in symbols if not symbol.isdigit()]
    return " ".join(symbols) or "_"
