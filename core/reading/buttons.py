"""The nine buttons of another bot's game."""

from collections.abc import Sequence

from core.reading.errors import BoardError


def board_from_labels(labels: Sequence[str]) -> str:
    if len(labels) != 9:
        raise BoardError("cell-count", count=len(labels))
    return "".join({"X": "X", "❌": "X", "O": "O", "⭕": "O"}.get(label.strip()[:1], "_") for label in labels)
