"""Board ids: a board read as a number in base 3, first cell highest, with X = 0, O = 1 and _ = 2."""

from collections.abc import Mapping, Sequence
from itertools import product
from types import MappingProxyType

id2board: Sequence[str] = tuple(map("".join, product("XO_", repeat=9)))
board2id: Mapping[str, int] = MappingProxyType({board: number for number, board in enumerate(id2board)})
