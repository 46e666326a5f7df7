"""Reads the boards that people and programs post."""

from core.reading.buttons import board_from_labels
from core.reading.errors import BoardError
from core.reading.legality import possible_turns
from core.reading.reader import LIMIT, Reading, read, read_board

__all__ = ["LIMIT", "BoardError", "Reading", "board_from_labels", "possible_turns", "read", "read_board"]
