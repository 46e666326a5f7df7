"""The two worker pools, and the heavy work that a variant needs only once."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self, TypeVar

from core.concurrency.shared_results import SharedResults
from core.engines.pool import Pool, Urgency

T = TypeVar("T")


class Workers:
    """Pictures take a fraction of a second and searches take seconds, so neither waits for the other."""

    def __init__(self, searchers: int = 2) -> None:
        self.picture_pool = Pool(1)
        self.search_pool = Pool(searchers)
        self._warm_ups: SharedResults[None] = SharedResults()
        self._once: SharedResults[Any] = SharedResults(32)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.picture_pool.close()
        self.search_pool.close()

    def stop_accepting(self) -> None:
        self.picture_pool.stop_accepting()
        self.search_pool.stop_accepting()

    async def once(self, name: str, work: Callable[[], T]) -> T:
        """Has a worker do `work` the first time that it is asked for by this name, and keeps the result."""
        result: T = await self._once.get(name, partial(self.picture_pool.run, work, Urgency.MOVE, name))
        return result

    def warm_up_search(self, load: Callable[[], None]) -> None:
        """Has a search loaded while the person thinks. If that fails, the first move does it instead."""
        self._warm_ups.start(load, partial(self.search_pool.run, load, Urgency.QUESTION, "", 300))
