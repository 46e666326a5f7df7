"""What a variant carries. Shared code calls these parts, and never asks which kind of engine is behind."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Mapping
from random import Random
from typing import ClassVar, NamedTuple, TypeVar

from core.analysis.coach import Coach
from core.analysis.grades import GradedMove
from core.analysis.interface import PositionReport
from core.analysis.puzzles import Puzzle
from core.engines.pool import Pool
from core.opponents.by_model import Judge, Offer
from core.opponents.interface import Opponent
from core.opponents.tally import Tallies
from core.reading.games import GameReader
from core.rules.history import History
from core.rules.interface import Rules
from core.service.workers import Workers

T = TypeVar("T")


class OpponentParts(NamedTuple):
    """What the host gives opponents to think with."""

    search_pool: Pool
    engine_seconds: float
    recall: Callable[[History], Awaitable[Tallies]]
    """Looks a position up in the move statistics."""


class Variant(ABC):
    strongest: ClassVar[str]
    """The name of its best opponent."""
    keeps_move_stats: ClassVar[bool]
    is_long: ClassVar[bool] = False
    """Whether a game takes many minutes, on a board that nobody can take for another variant's."""
    patience: ClassVar[float] = 30
    """The seconds that a worker gets for a question about a position."""
    levels: ClassVar[Mapping[str, int]] = {}
    """Where people have a level of their own: the level of each opponent that has one."""

    def __init__(self, rules: Rules, coach: Coach, reader: GameReader) -> None:
        self.rules = rules
        self.coach = coach
        self.engine = coach.engine
        self.reader = reader

    @property
    def name(self) -> str:
        return self.rules.name

    # Opponents

    @abstractmethod
    def opponent(self, name: str, parts: OpponentParts) -> Opponent:
        """`easy`, `medium`, `hard`, or any other name in `levels`."""

    @abstractmethod
    def learner(self, parts: OpponentParts) -> Opponent:
        """Raises a `Refusal` if the variant has none."""

    @abstractmethod
    def coached_moves(self, parts: OpponentParts, level: int | None) -> Offer:
        """Gives the moves from which a coached model may choose: the best, or those of a level."""

    def judge(self, parts: OpponentParts) -> Judge | None:
        """A variant with no exact grades estimates what each of a model's moves loses."""
        return None

    # Where its engine runs

    @abstractmethod
    async def prepare(self, workers: Workers) -> None:
        """Does what must be done before a game can be played or shown."""

    @abstractmethod
    def warm_up(self, workers: Workers) -> None:
        """Starts, without waiting for it, the work that would otherwise delay the bot's first move."""

    @abstractmethod
    async def consult(
        self, workers: Workers, work: Callable[[], T], owner: str, seconds: float | None = None
    ) -> T:
        """Runs `work`, which asks the engine, without holding up the event loop. It must pickle."""

    @abstractmethod
    def analysis_pool(self, workers: Workers) -> Pool:
        """The workers that make an analysis together with its picture, and a review."""

    # Advice

    @abstractmethod
    def analyze(self, history: History, seconds: float) -> PositionReport:
        """This asks the engine, and a search may use `seconds` of processor time."""

    @abstractmethod
    def exact_grades(self, history: History) -> list[GradedMove]:
        """The grades that records count: one for each move, or none if they cannot be known for sure."""

    @abstractmethod
    def list_puzzles(self) -> list[Puzzle]:
        """It may take seconds. The order must never change, since puzzles seen are stored by their index."""

    @abstractmethod
    def provable_positions(self, rng: Random) -> Iterator[History]:
        """Live positions in which the engine is likely to prove every move, for grading an opponent."""

    async def puzzles(self, workers: Workers) -> list[Puzzle]:
        return await workers.once(f"puzzles of {self.name}", self.list_puzzles)
