"""What a game adds to the records, ratings and move statistics when it ends."""

from sqlalchemy import Connection

from core.analysis.review import review
from core.game.state import Game
from core.rules.board import other
from core.store import move_stats, ratings, records
from core.store.records import PEOPLE, PUZZLES, Record


def count(db: Connection, game: Game, now: float) -> Game:
    """Counts a game that has just ended, and gives it back with its ratings."""
    if game.kind == "puzzle":
        result = Record(wins=1) if game.ending == "solved" else Record(losses=1)
        records.add(db, game.place, PUZZLES, dict.fromkeys(game.people().values(), result))
    if game.kind != "game" or game.winner is None:
        return game
    if len(game.people()) == 2:
        game = ratings.rate(db, game, now)
    records.add(db, game.place, game.opponent or PEOPLE, _records(game))
    if game.ending == "rules":
        move_stats.add_game(db, game.history)
    return game


def _records(game: Game) -> dict[str, Record]:
    graded = review(game.history)
    return {
        person: Record(
            wins=int(game.winner == mark),
            losses=int(game.winner == other(mark)),
            draws=int(game.winner == "draw"),
            moves=sum(move.mark == mark for move in graded),
            best_moves=sum(move.mark == mark and move.grade == "best" for move in graded),
        )
        for mark, person in game.people().items()
    }
