"""What every opponent has, whatever is inside it."""

from dataclasses import dataclass, field
from random import Random
from typing import Protocol

from core.llm.sampling import Usage
from core.opponents.briefing import UNBRIEFED, Briefing
from core.opponents.choice import Choice
from core.rules.history import History


@dataclass(frozen=True)
class MoveContext:
    """The circumstances of one move."""

    rng: Random
    seconds: float = 20
    """How long the move may take."""
    owner: str = ""
    """Whose share of the worker pool it uses."""
    least_seconds: float = 0.05
    """How long an engine thinks however crowded the pool is."""
    judges: bool = False
    """Whether the move must come with an outlook, by which a puzzle is judged."""
    briefing: Briefing = UNBRIEFED
    """For a language model."""
    usage: Usage = field(default_factory=Usage)
    """What it has asked of a language model so far."""


class Opponent(Protocol):
    @property
    def slow(self) -> bool:
        """Whether a move may take seconds, so that the game holds a lease meanwhile."""

    async def choose(self, history: History, context: MoveContext) -> Choice:
        """Always a legal move: an opponent that can fail has another one stand in."""
