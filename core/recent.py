"""A cache of fixed size, so that memory stays flat however many people play."""

from collections import OrderedDict
from math import inf
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Keeps the `size` values that were put last, each until its own time."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: OrderedDict[K, tuple[V, float]] = OrderedDict()

    def get(self, key: K, now: float = 0) -> V | None:
        entry = self._entries.get(key)
        return entry[0] if entry and now < entry[1] else None

    def put(self, key: K, value: V, until: float = inf) -> None:
        self._entries[key] = value, until
        self._entries.move_to_end(key)
        if len(self._entries) > self._size:
            self._entries.popitem(last=False)
