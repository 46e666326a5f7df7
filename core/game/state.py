"""A game as it is stored, and what the loop asks and answers."""

from typing import Literal, NamedTuple

from core.opponents.choice import Choice
from core.rules.board import MARKS, Mark, Winner
from core.rules.history import History

# A practice game starts from a given position, and counts in no record or statistics.
Kind = Literal["game", "practice", "puzzle"]
Ending = Literal["rules", "resigned", "time", "cancelled", "declined", "lapsed", "solved", "failed"]

FORGOTTEN = ""
"""Takes the place of the id of a person who asked to be erased."""

CALLER = "caller"
"""The opponent whose moves the loop's caller brings, such as an MCP client's model."""


class Seat(NamedTuple):
    """Who plays a mark: a person, an opponent, or neither while a challenge is open to anyone."""

    person: str | None = None
    opponent: str | None = None


class Rating(NamedTuple):
    mu: float
    sigma: float
    games: int

    @property
    def points(self) -> int:
        """A cautious estimate of skill that starts at 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


class RatingChange(NamedTuple):
    before: Rating
    after: Rating


class PickMove(NamedTuple):
    """The one request to a person."""

    board: str
    last_move: int | None
    game_over: bool
    winner: Winner | None


class Response(NamedTuple):
    action: Literal["accept", "decline", "cancel"]
    position: int | None = None


class Result(NamedTuple):
    winner: Winner | None
    board: str
    model_was_x: bool | None


class Game(NamedTuple):
    id: str
    place: str
    """The server, workspace or DM, as `platform:id`."""
    history: History
    x: Seat
    o: Seat
    kind: Kind = "game"
    private: bool = False
    revision: int = 0
    """Goes up with every write."""
    created_at: float = 0
    moved_at: float = 0
    ending: Ending | None = None
    winner: Winner | None = None
    choices: tuple[Choice, ...] = ()
    """The bot's moves, in order."""
    lease_until: float | None = None
    """The deadline of the move that a model is thinking about."""
    hints: int = 0
    challenger: Mark | None = None
    """Set until a challenge is accepted."""
    nudged_at: float | None = None
    rematch: str = ""
    """The marks that have asked for one."""
    series: tuple[int, int, int] = (0, 0, 0)
    """Earlier games of a run of rematches: wins of today's X, of today's O, and draws."""
    x_rating: RatingChange | None = None
    o_rating: RatingChange | None = None

    @property
    def ply(self) -> int:
        return len(self.history.moves)

    @property
    def live(self) -> bool:
        return self.ending is None and self.challenger is None

    @property
    def opponent(self) -> str | None:
        """The bot's way of playing, or `None` between people."""
        return self.x.opponent or self.o.opponent

    @property
    def score(self) -> tuple[int, int, int]:
        """`series`, with this game's result."""
        x, o, draws = self.series
        return x + (self.winner == "X"), o + (self.winner == "O"), draws + (self.winner == "draw")

    @property
    def pick_move(self) -> PickMove:
        last_move = self.history.moves[-1] if self.history.moves else None
        return PickMove(self.history.position.board, last_move, self.ending is not None, self.winner)

    @property
    def result(self) -> Result:
        model_was_x = self.x.opponent is not None if self.opponent else None
        return Result(self.winner, self.history.position.board, model_was_x)

    def seat(self, mark: Mark) -> Seat:
        return self.x if mark == "X" else self.o

    def rating(self, mark: Mark) -> RatingChange | None:
        return self.x_rating if mark == "X" else self.o_rating

    def mark_of(self, person: str) -> Mark | None:
        return "X" if self.x.person == person else "O" if self.o.person == person else None

    def people(self) -> dict[Mark, str]:
        """Those in the game who have not been forgotten."""
        return {mark: person for mark in MARKS if (person := self.seat(mark).person)}

    def has_moved(self, mark: Mark) -> bool:
        return self.ply > (self.history.start.turn != mark)


def seats(mark: Mark, seat: Seat, rival: Seat) -> tuple[Seat, Seat]:
    """X's and O's seats, when `seat` plays `mark`."""
    return (seat, rival) if mark == "X" else (rival, seat)
