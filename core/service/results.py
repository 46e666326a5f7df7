"""What a game adds to the records, ratings, tables and move statistics when it ends."""

from dataclasses import replace

from sqlalchemy import Connection

from core.analysis.grades import GradedMove
from core.game.address import Address
from core.game.parts import BetweenPeople, Exhibition, PuzzleAttempt, Solo, TournamentGame
from core.game.phases import Over
from core.game.state import Game
from core.rules.board import MARKS, Mark, other
from core.service import climbing, daily, seasons, tournaments
from core.service.ratings import rate
from core.service.roster import Roster
from core.service.variants import VARIANTS
from core.store import model_use, moderation, move_stats, records
from core.store.model_use import ModelScore
from core.store.records import ANY_VARIANT, PEOPLE, PUZZLES, WITH_STAND_IN, Record


def count(db: Connection, roster: Roster, game: Game, now: float, seen_at: Address | None) -> Game:
    """Counts a game that has just ended, and gives it back with its ratings, streak or level.

    `seen_at` is where it was played. The season's winners may be announced there.
    """
    match game.kind:
        case Exhibition() | Solo(practice=True) | PuzzleAttempt(practice=True):
            return game
        case PuzzleAttempt(day=None) as attempt:
            return replace(game, kind=replace(attempt, streak=_count_puzzle(db, game)))
        case PuzzleAttempt():
            return replace(game, kind=daily.finish(db, game, now))
        case TournamentGame(tournament):
            tournaments.count_game(db, tournament, game, now)
    if game.winner is None:
        return game
    if game.rated and len(game.people()) == 2:
        game = _count_rated(db, game, now, seen_at)
    variant = VARIANTS[game.variant]
    graded = variant.exact_grades(game.history)
    own_records = {person: _record(game, mark, graded) for mark, person in game.people().items()}
    records.add(db, game.place, game.variant, _versus(game), own_records)
    for mark in MARKS:
        model = roster.model_of(game.seats[mark]) if game.seats[mark].opponent == "llm" else None
        if model and ((score := model_score(game, mark, graded)).moves or score.judged_moves):
            model_use.add_score(db, game.place, model.name, score)
    if game.ending == "rules" and variant.keeps_move_stats:
        # Games in all places share these rows, so they are written late, and stay locked only briefly.
        move_stats.add_game(db, game.history)
    if isinstance(game.kind, Solo) and (level := variant.levels.get(game.plays_like)):
        return replace(game, kind=replace(game.kind, level_change=climbing.count(db, game, level)))
    return game


def _count_rated(db: Connection, game: Game, now: float, seen_at: Address | None) -> Game:
    """A game with a barred person in it becomes an unrated one."""
    assert isinstance(game.kind, BetweenPeople) and isinstance(game.phase, Over)
    if moderation.any_barred(db, game.place, game.people().values()):
        return replace(game, kind=replace(game.kind, rated=False))
    changes = rate(db, game, now)
    seasons.score_duel(db, game, now, seen_at)
    return replace(game, phase=replace(game.phase, ratings=changes))


def model_score(game: Game, mark: Mark, graded: list[GradedMove]) -> ModelScore:
    """How the moves went that a language model chose itself."""
    own = {
        ply: choice
        for ply, choice in enumerate(game.choice_at_each_ply())
        if choice and choice.by == "model" and game.history.until(ply).turn == mark
    }
    grades = [move.grade for move in graded if move.ply in own]
    losses = [choice.loss for choice in own.values() if choice.loss is not None]
    return ModelScore(1, len(grades), grades.count("best"), len(losses), round(1000 * sum(losses)))


def _versus(game: Game) -> str:
    title = game.seats.x.title or game.seats.o.title or PEOPLE
    had_stand_in = any(choice.fallback for choice in game.choices)
    return title + WITH_STAND_IN if had_stand_in else title


def _record(game: Game, mark: Mark, graded: list[GradedMove]) -> Record:
    return Record(
        wins=int(game.winner == mark),
        losses=int(game.winner == other(mark)),
        draws=int(game.winner == "draw"),
        moves=sum(move.mark == mark for move in graded),
        best_moves=sum(move.mark == mark and move.grade == "best" for move in graded),
    )


def _count_puzzle(db: Connection, game: Game) -> tuple[int, int]:
    result = Record(wins=1) if game.ending == "solved" else Record(losses=1)
    records.add(db, game.place, ANY_VARIANT, PUZZLES, {game.owner: result})
    record = records.against(db, game.place, ANY_VARIANT, PUZZLES, [game.owner])[game.owner]
    return record.streak, record.best_streak
