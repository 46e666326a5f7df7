"""The steps that only games between people have. Time is checked when someone clicks: no timer waits."""

from math import ceil

from core.game.moves import end, player, resign
from core.game.refusal import Refusal
from core.game.state import Game, Seat, seats
from core.messages import Mention
from core.rules.board import Mark, other
from core.rules.history import History

CHALLENGE_SECONDS = 3600
CLAIM_SECONDS = 120


def lapsed(game: Game, now: float) -> bool:
    return game.challenger is not None and now >= game.created_at + CHALLENGE_SECONDS


def accept(game: Game, now: float, *, person: str) -> Game:
    if game.challenger is None:
        if game.mark_of(person) is None:
            raise Refusal("already-accepted")
        return game
    if game.ending or lapsed(game, now):
        return _close(game, now)
    if game.mark_of(person) == game.challenger:
        raise Refusal("own-challenge")
    _check_invited(game, game.challenger, person)
    x, o = seats(game.challenger, game.seat(game.challenger), Seat(person))
    return game._replace(x=x, o=o, challenger=None, moved_at=now)


def decline(game: Game, now: float, *, person: str) -> Game:
    if game.challenger is None:
        return accept(game, now, person=person)
    if game.ending or lapsed(game, now):
        return _close(game, now)
    if game.mark_of(person) != other(game.challenger):
        _check_invited(game, game.challenger, person)
        raise Refusal("own-challenge")
    return end(game, "declined", None, now)


def withdraw(game: Game, now: float, *, person: str) -> Game:
    if game.challenger is None:
        return accept(game, now, person=person)
    if game.ending or lapsed(game, now):
        return _close(game, now)
    if game.mark_of(person) != game.challenger:
        raise Refusal("not-your-challenge")
    return end(game, "cancelled", None, now)


def nudge(game: Game, now: float, *, person: str, ply: int, limit: float) -> Game:
    if not _is_waiting(game, person, ply):
        return game
    if game.nudged_at is not None:
        raise Refusal("already-nudged")
    if (left := game.moved_at + limit - now) > 0:
        raise Refusal("too-soon-to-nudge", minutes=ceil(left / 60))
    return game._replace(nudged_at=now)


def claim(game: Game, now: float, *, person: str, ply: int) -> Game:
    if not _is_waiting(game, person, ply) or game.nudged_at is None:
        return game
    if (left := game.nudged_at + CLAIM_SECONDS - now) > 0:
        raise Refusal("too-soon-to-claim", seconds=ceil(left))
    return end(game, "time", other(game.history.turn), now)


def ask_rematch(game: Game, now: float, *, person: str) -> Game:
    mark = player(game, person)
    if len(game.people()) < 2:
        raise Refusal("rival-gone")
    return game if game.winner is None or mark in game.rematch else game._replace(rematch=game.rematch + mark)


def rematch(game: Game, new_id: str) -> Game:
    x_wins, o_wins, draws = game.score
    return Game(
        new_id, game.place, History.of(game.history.rules), game.o, game.x, series=(o_wins, x_wins, draws)
    )


def leave(game: Game, now: float, *, person: str) -> Game:
    """Ends whatever the person has open in this game, against the bot too."""
    mark = game.mark_of(person)
    if game.ending or mark is None:
        return game
    if game.challenger:
        return end(game, "cancelled" if game.challenger == mark else "declined", None, now)
    return resign(game, mark, now)


def _close(game: Game, now: float) -> Game:
    return game if game.ending else end(game, "lapsed", None, now)


def _check_invited(game: Game, challenger: Mark, person: str) -> None:
    invited = game.seat(other(challenger)).person
    if invited and invited != person and game.mark_of(person) is None:
        raise Refusal("not-invited", invited=Mention(invited))


def _is_waiting(game: Game, person: str, ply: int) -> bool:
    mark = player(game, person)
    if not game.live or game.opponent or ply != game.ply:
        return False
    if mark == game.history.turn:
        raise Refusal("your-own-turn")
    return True
