"""A short stress run on each database, and proof that its checks notice what they are there for."""

import asyncio
from collections import Counter

import pytest
from sqlalchemy import text

from core.store.engine import connect
from tests.fakes.chat import State, Violation
from tests.fakes.slack.installs import BOT_TOKEN
from tests.needs import missing
from tests.stress import checks, stored
from tests.stress.boards import shown
from tests.stress.databases import DATABASES
from tests.stress.run import stress
from tests.stress.summary import summary
from tests.stress.visitors import FEATURES

GAMES, KILLS = 100, 3

SEEN = "id = :seen"
RATED = "id = (SELECT min(id) FROM games WHERE x_rating IS NOT NULL)"
TAMPERINGS = [
    (checks.shown_is_stored, f"DELETE FROM games WHERE {SEEN}"),
    (
        checks.shown_is_stored,
        f"UPDATE games SET moves = substr(moves, 1, length(moves) - 3) || ']' WHERE {SEEN}",
    ),
    (
        checks.shown_is_stored,
        f"UPDATE games SET moves = '[' || substr(moves, 4, 2) || substr(moves, 2, 2) || substr(moves, 6) "
        f"WHERE {SEEN}",
    ),
    (checks.shown_is_stored, f"UPDATE games SET ending = NULL WHERE {SEEN}"),
    (checks.boards_are_current, "UPDATE games SET moves = '[]', moved_at = 0"),
    (checks.boards_are_current, f"UPDATE games SET lease_until = 1 WHERE {SEEN}"),
    (checks.tournaments_end_with_one_podium, "UPDATE tournaments SET stage = 'playing'"),
    (checks.seasons_equal_a_recount, "DELETE FROM tournaments"),
    (checks.every_game_is_finished, f"UPDATE games SET ending = NULL WHERE {SEEN}"),
    (checks.every_game_is_finished, f"UPDATE games SET winner = 'draw' WHERE {SEEN}"),
    (checks.statistics_equal_a_recount, "UPDATE move_stats SET tries = tries + 1 WHERE cell = 4"),
    (checks.statistics_equal_a_recount, "DELETE FROM move_stats WHERE cell = 4"),
    (checks.statistics_equal_a_recount, f"DELETE FROM games WHERE {SEEN}"),
    (checks.records_equal_a_recount, "UPDATE records SET losses = losses + 1 WHERE versus = 'people'"),
    (checks.records_equal_a_recount, "UPDATE records SET best_streak = 0"),
    (checks.ratings_form_chains, "UPDATE ratings SET mu = mu + 0.001"),
    (checks.ratings_form_chains, f"UPDATE games SET x_rating = NULL WHERE {RATED}"),
    (checks.ratings_form_chains, f"UPDATE games SET x_rating = '[[9' || substr(x_rating, 3) WHERE {RATED}"),
    (checks.tournaments_lose_no_result_and_pair_nobody_twice, "UPDATE entrants SET wins = wins + 1"),
    (checks.tournaments_lose_no_result_and_pair_nobody_twice, "UPDATE games SET moved_at = moved_at + 1000"),
    (checks.seasons_equal_a_recount, "UPDATE season_scores SET points = points + 3"),
    (checks.seasons_equal_a_recount, f"DELETE FROM games WHERE {RATED}"),
    (checks.puzzles_count_once, "INSERT INTO dailies VALUES ('ana', 'discord:1', 1, 1, 1, 1, true)"),
    (
        checks.puzzles_count_once,
        "INSERT INTO records VALUES ('ana', 'a:1', '', 'puzzles', 1, 0, 0, 0, 0, 0, 0)",
    ),
    (checks.duels_are_rated_up_to_the_limit, f"UPDATE games SET x_rating = NULL WHERE {RATED}"),
]


@pytest.fixture(scope="module", params=DATABASES)
def database(request):
    with DATABASES[request.param]() as database:
        yield database


@pytest.fixture(scope="module")
def outcome(database, tmp_path_factory):
    return asyncio.run(stress(tmp_path_factory.mktemp("stress"), database, GAMES, KILLS, seed=1))


def test_nothing_is_lost(outcome):
    assert not any(outcome.failures.values()), summary(outcome)


def test_the_run_is_no_quiet_one(outcome):
    chaos, faults, calm = (outcome.counts[name] for name in ("chaos", "faults", "calm"))
    assert len(outcome.tables.games) >= GAMES
    assert faults["kill -9"] == KILLS
    assert all(
        faults[each]
        for each in (
            "gateway drop",
            "socket drop",
            "platform outage",
            "database outage",
            "model hang",
            "workers killed",
        )
    )
    assert all(chaos[each] for each in ("doubled", "stale", "simultaneous", "redelivered", "unanswered"))
    assert calm["games left open"] and any(row.wins for row in outcome.tables.entrants)
    assert any(game.variant == "ultimate" and game.winner for game in outcome.tables.games)


def test_the_disk_was_full(database, outcome):
    if not database.disk.can_fill:
        missing("only root can mount a disk to fill")
    assert outcome.counts["faults"]["full disk"]


def test_a_podium_that_comes_twice_is_noticed(outcome):
    podiums = outcome.witnessed.podiums + Counter(list(outcome.witnessed.podiums)[:1])
    assert list(
        checks.tournaments_end_with_one_podium(outcome.witnessed._replace(podiums=podiums), outcome.tables)
    )


def test_a_board_that_still_says_thinking_is_noticed(outcome):
    latest = [state._replace(text="The model is thinking") for state in outcome.witnessed.latest]
    assert list(checks.boards_are_current(outcome.witnessed._replace(latest=latest), outcome.tables))


def test_somebody_who_is_still_there_is_noticed(outcome):
    witnessed = outcome.witnessed._replace(forgotten=[outcome.tables.records[0].person])
    assert list(checks.the_forgotten_are_gone(witnessed, outcome.tables))


@pytest.mark.parametrize(("check", "statement"), TAMPERINGS)
def test_a_tampered_database_is_noticed(database, outcome, check, statement):
    ends = {seen.game for seen in map(shown, outcome.witnessed.states) if seen and seen.over}
    won = (game for game in outcome.tables.games if game.ending == "rules" and game.winner != "draw")
    won = (game for game in won if game.variant != "ultimate")  # whose moves have two digits
    with connect(database.url).connect() as db:  # never committed
        db.execute(text(statement), {"seen": next(game.id for game in won if game.id in ends)})
        assert list(check(outcome.witnessed, stored.tables_of(db)))


@pytest.mark.parametrize(
    ("check", "evidence"),
    [
        (checks.no_crash_or_token_shows, {"log": "Traceback (most recent call last):"}),
        (checks.no_crash_or_token_shows, {"log": "ERROR   Failed to run listener function (KeyError)"}),
        (checks.no_crash_or_token_shows, {"log": f"Slack refused {BOT_TOKEN}"}),
        (checks.no_crash_or_token_shows, {"states": [State("Something went wrong on my side.")]}),
        (
            checks.every_click_is_acknowledged_in_calm,
            {"violations_in_calm": [Violation("unacknowledged", "")]},
        ),
        (checks.every_feature_has_worked, {"successes": Counter(set(FEATURES) - {"review"})}),
        (checks.tournaments_end_with_one_podium, {"podiums": Counter()}),
        (checks.payloads_are_valid, {"violations": [Violation("msg_too_long", "/ttt play")]}),
    ],
)
def test_misbehavior_is_noticed(outcome, check, evidence):
    assert list(check(outcome.witnessed._replace(**evidence), outcome.tables))
