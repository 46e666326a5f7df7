"""What must hold at the end. Each check takes what was witnessed and the tables, and yields its failures."""

import json
import re
from collections import Counter, defaultdict

from bot.chat.upkeep.tournaments import TICK_SECONDS
from core.analysis.grades import grade_moves
from core.engines.exact import solver_for
from core.game.ids import sequel_id
from core.rules.history import History
from core.service.limits import RATED_GAMES_A_DAY
from tests.bot.playing import is_thinking
from tests.fakes.discord.objects import TOKEN
from tests.fakes.slack.installs import APP_TOKEN, BOT_TOKEN
from tests.solved import SOLVED
from tests.stress import referee
from tests.stress.boards import shown
from tests.stress.visitors import FEATURES

_FIRST_RATING = [25, 25 / 3, 0]
_EDIT_SECONDS = 4
"""How long an edit may be under way, with a retry after a fault of the platform."""

# The log leaves out a library's tracebacks, so the words with which libraries report a crash count too.
# Slack's uses the same words for an acknowledgement whose socket was dropped, which is no crash.
_CRASHES = r"Traceback|Something went wrong|never retrieved|Ignoring exception|Failed to run(?!.*ResetError)"
# Python prints this in a new worker whose parent was killed before it could hand over anything.
_ORPHAN = re.compile(r"Traceback.*\n(?:  .*\n)*.*load\(from_parent\)\n(?:  .*\n)*EOFError")
_SECRETS = (TOKEN, BOT_TOKEN, APP_TOKEN, "sk-secret")
_FORBIDDEN = re.compile("|".join([_CRASHES, *map(re.escape, _SECRETS), r"token-\d+"]))


def shown_is_stored(witnessed, tables):
    games = {game.id: game for game in (*tables.games, *tables.puzzles, *tables.watched)}
    boards = {name: [position.board for position in referee.positions(game)] for name, game in games.items()}
    for seen in {shown(state) for state in witnessed.states} - {None}:
        if (game := games.get(seen.game)) is None:
            yield f"{seen} is of no stored game"
        elif seen.board and (game.challenger or not _arises(seen, boards[game.id])):
            yield f"{seen} does not arise in the stored moves {game.moves!r}"
        elif seen.over and (not game.ending or seen.ply != len(game.moves)):
            yield f"{seen} is not where the stored game ends"


def _arises(seen, boards):
    return seen.ply < len(boards) and referee.part_of(boards[seen.ply], seen.part) == seen.board


def boards_are_current(witnessed, tables):
    """With no further click, no game is left thinking, and each has a board that shows where it stands.

    Only a game is excused whose last move was cut off from its edit by a kill or a database outage, or
    whose first board was cut off from the storing of its address while the bot made the opening move.
    A game against the bot that went on to Play again is not judged, since the next game took its message.
    """
    showing = defaultdict(set)
    for state in witnessed.latest:
        if seen := shown(state):
            showing[seen.game].add((seen.ply, seen.over, seen.board is None, is_thinking(state.text)))
    # A watched game whose board the bot may not edit stands still.
    watched = [game for game in tables.watched if game.shown or game.ending]
    for game in (*tables.games, *tables.puzzles, *watched):
        current = len(game.moves), bool(game.ending), bool(game.challenger), False
        # Play again is under a board that showed the end, and puts the next game in its place.
        is_solo = game.kind == "game" and (game.x_opponent or game.o_opponent)
        is_replaced = is_solo and sequel_id(game.id) in showing
        is_behind = game.id in showing and current not in showing[game.id] and not is_replaced
        if game.lease_until:
            yield f"game {game.id} is stuck on thinking"
        elif is_behind and not _was_cut_off(witnessed, _last_chance(game), within=_EDIT_SECONDS):
            yield f"game {game.id} is at {current}, but its boards show {showing[game.id]}"


def _last_chance(game):
    """When the bot last could have drawn the game."""
    has_opened = game.x_opponent and len(game.moves) == 1 and not game.ending
    return game.created_at if has_opened and not game.shown else game.moved_at


def _was_cut_off(witnessed, moment, within):
    return any(began - within <= moment <= ended for began, ended in witnessed.cut_offs)


def every_game_is_finished(witnessed, tables):
    # A watched game whose board never arrived stands still.
    for game in (*tables.games, *(game for game in tables.watched if game.shown or game.ending)):
        if not game.ending:
            yield f"game {game.id} is still open"
        elif referee.winner(game) != (game.winner if game.ending == "rules" else None):
            yield f"game {game.id}: the moves {game.moves!r} do not end as {game.ending}, {game.winner}"
        elif game.ending != "rules" and referee.is_dead(game) != (game.ending == "dead"):
            yield f"game {game.id}: the moves {game.moves!r} ended as {game.ending}"


def statistics_equal_a_recount(witnessed, tables):
    recount = defaultdict(Counter)
    for game in tables.games:
        if game.variant in SOLVED and (winner := referee.winner(game)):
            for position, cell in zip(referee.positions(game), game.moves, strict=False):
                key = game.variant, position.layout, position.turn, cell, "games"
                recount[key].update(["tries", _result(winner, position.turn)])
    stored = {
        (row.variant, row.layout, row.turn, row.cell, row.source): _counts(row, "tries")
        for row in tables.move_stats
    }
    yield from _differences(stored, recount)


def records_equal_a_recount(witnessed, tables):
    records = [row for row in tables.records if row.versus != "puzzles"]
    recount = defaultdict(Counter)
    for game in (game for game in tables.games if game.winner):
        rules = SOLVED.get(game.variant)
        graded = grade_moves(solver_for(rules), History.of(rules, moves=game.moves)) if rules else []
        for mark, person in _people(game).items():
            record = recount[person, game.place, game.variant, _versus(game)]
            record[_result(game.winner, mark)] += 1
            record["moves"] += len(game.moves["XO".index(mark) :: 2]) if rules else 0
            record["best_moves"] += sum(move.mark == mark and move.grade == "best" for move in graded)
    stored = {
        (row.person, row.place, row.variant, row.versus): _counts(row, "moves", "best_moves")
        for row in records
    }
    yield from _differences(stored, recount)
    # Games that end together are stored in no order, so a streak can only be bounded.
    for row in records:
        if not max(row.streak, row.wins / (row.losses + row.draws + 1)) <= row.best_streak <= row.wins:
            yield f"{row} has a streak that its games cannot give"


def ratings_form_chains(witnessed, tables):
    chains = defaultdict(list)
    for game in tables.games:
        for person, change in ((game.x_person, game.x_rating), (game.o_person, game.o_rating)):
            if change:
                chains[person, game.place, game.variant].append(json.loads(change))
    ends = {}
    for key, links in chains.items():
        ends[key] = _FIRST_RATING
        for before, after in sorted(links, key=lambda link: link[0][2]):
            if before != ends[key] or after[2] != before[2] + 1:
                yield f"{key}: {ends[key]} is followed by a game from {before} to {after}"
            ends[key] = after
    stored = {(row.person, row.place, row.variant): [row.mu, row.sigma, row.games] for row in tables.ratings}
    yield from _differences(stored, ends)


def duels_are_rated_up_to_the_limit(witnessed, tables):
    played, rated = Counter(), Counter()
    for game in tables.games:
        if game.winner and len(people := _people(game)) == 2:
            pair = game.place, *sorted(people.values())
            played[pair] += 1
            rated[pair] += bool(game.x_rating and game.o_rating)
    yield from _differences(rated, {pair: min(count, RATED_GAMES_A_DAY) for pair, count in played.items()})


def tournaments_lose_no_result_and_pair_nobody_twice(witnessed, tables):
    recount, free_at = defaultdict(Counter), {}
    for game in sorted(tables.games, key=lambda game: game.created_at):
        if tournament := game.details.get("tournament"):
            for mark, person in _people(game).items():
                if game.created_at < free_at.get(person, 0):
                    yield f"game {game.id} began while {person} was playing another"
                free_at[person] = game.moved_at
                if game.winner:
                    recount[tournament, person][_result(game.winner, mark)] += 1
    yield from _differences(
        {(row.tournament, row.person): +_counts(row) for row in tables.entrants if +_counts(row)}, recount
    )
    yield from (f"{row} still has a game" for row in tables.entrants if row.game)


def tournaments_end_with_one_podium(witnessed, tables):
    """A crash or an outage at the end may cost the post, but never doubles it."""
    for row in tables.tournaments:
        last_moves = [game.moved_at for game in tables.games if game.details.get("tournament") == row.id]
        chances = [max([row.ends_at, *last_moves])]
        for platform, began, ended in witnessed.platform_outages:  # the post has to wait for these
            if row.place.startswith(platform) and began - TICK_SECONDS <= chances[-1] <= ended:
                chances.append(ended)
        is_excused = any(_was_cut_off(witnessed, each, TICK_SECONDS + _EDIT_SECONDS) for each in chances)
        podiums = witnessed.podiums[json.loads(row.shown)[0]] if row.shown else 0
        if row.stage != "over":
            yield f"tournament {row.id} has not ended"
        elif podiums > 1 or not (podiums or is_excused):
            yield f"tournament {row.id} had {podiums} podiums"


def _prizes(tables):
    for tournament in tables.tournaments:
        played = [row for row in tables.entrants if row.tournament == tournament.id and +_counts(row)]
        records = {row.person: (2 * row.wins + row.draws, row.wins, -row.losses) for row in played}
        for person, record in records.items():
            ahead = sum(other > record for other in records.values())
            if len(played) >= 4 and record[0] and ahead < 3:
                yield person, tournament.place, (5, 3, 1)[ahead]


def seasons_equal_a_recount(witnessed, tables):
    recount, beaten = defaultdict(Counter), set()
    for game in (game for game in tables.games if game.winner and len(_people(game)) == 2):
        for mark, person in _people(game).items():
            recount[person, game.place][_result(game.winner, mark)] += 1
            if mark == game.winner:
                beaten.add((person, game.place, frozenset(_people(game).values())))
    for person, place, _ in beaten:
        recount[person, place]["points"] += 3
    for row in tables.dailies:
        recount[row.person, row.place]["points"] += row.solved
    for person, place, points in _prizes(tables):
        recount[person, place]["points"] += points
    stored = {(row.person, row.place): _counts(row, "points") for row in tables.season_scores}
    yield from _differences(stored, recount)


def puzzles_count_once(witnessed, tables):
    recount = defaultdict(Counter)
    for game in (game for game in tables.puzzles if game.ending):
        (person,), solved = _people(game).values(), game.ending == "solved"
        if "day" not in game.details:
            recount[person, "puzzles"]["wins" if solved else "losses"] += 1
        elif solved:
            recount[person, "daily"]["wins"] += 1
    stored = {(row.person, "puzzles"): _counts(row) for row in tables.records if row.versus == "puzzles"}
    stored |= {(row.person, "daily"): Counter(wins=row.solved) for row in tables.dailies}
    yield from _differences(stored, recount)


def the_forgotten_are_gone(witnessed, tables):
    for name, rows in tables.whole.items():
        text = str(rows)
        yield from (f"{person} is still in {name}" for person in witnessed.forgotten if person in text)


def every_feature_has_worked(witnessed, tables):
    yield from (f"{name} never succeeded" for name in FEATURES if not witnessed.successes[name])


def every_click_is_acknowledged_in_calm(witnessed, tables):
    yield from (each.detail for each in witnessed.violations_in_calm if each.kind == "unacknowledged")


def no_crash_or_token_shows(witnessed, tables):
    for line in (*_ORPHAN.sub("", witnessed.log).splitlines(), *(state.text for state in witnessed.states)):
        if _FORBIDDEN.search(line):
            yield line


def payloads_are_valid(witnessed, tables):
    # In the chaos a process that is dead or cut off cannot acknowledge.
    # Nor can the next process know how many of a response_url's five uses it has spent.
    for violation in witnessed.violations:
        if violation.kind not in ("unacknowledged", "used_url"):
            yield f"{violation.kind}: {violation.detail}"


CHECKS = (
    shown_is_stored,
    boards_are_current,
    every_game_is_finished,
    statistics_equal_a_recount,
    records_equal_a_recount,
    ratings_form_chains,
    duels_are_rated_up_to_the_limit,
    tournaments_lose_no_result_and_pair_nobody_twice,
    tournaments_end_with_one_podium,
    seasons_equal_a_recount,
    puzzles_count_once,
    the_forgotten_are_gone,
    every_feature_has_worked,
    every_click_is_acknowledged_in_calm,
    no_crash_or_token_shows,
    payloads_are_valid,
)


def _people(game):
    return {mark: person for mark, person in (("X", game.x_person), ("O", game.o_person)) if person}


def _versus(game):
    stood_in = any("fallback" in choice for choice in json.loads(game.choices or "[]"))
    return (game.x_opponent or game.o_opponent or "people") + "+solver" * stood_in


def _result(winner, mark):
    return "draws" if winner == "draw" else "wins" if winner == mark else "losses"


def _counts(row, *more):
    return Counter({name: getattr(row, name) for name in ("wins", "losses", "draws", *more)})


def _differences(stored, expected):
    for key in stored.keys() | expected.keys():
        if stored.get(key) != expected.get(key):
            yield f"{key}: stored {stored.get(key)}, but the games give {expected.get(key)}"
