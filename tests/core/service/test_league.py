"""Ratings, seasons, tables and moderation."""

from dataclasses import replace
from datetime import UTC, datetime

from openskill.models import PlackettLuce

from core.game.address import Address
from core.game.days import DAY
from core.game.parts import Rating
from core.game.place import Place
from core.game.state import Response
from core.service.seasons import Season, season_of_job
from core.store import jobs, ratings, records, seasons
from core.store.addresses import address_of
from core.store.places import PlaceSettings
from core.store.records import PEOPLE, Record
from core.store.seasons import SeasonScore
from tests.games import (
    DRAWN,
    HERE,
    X_WINS,
    new_game,
    played,
    refusal_by,
    season_table,
    solve_daily,
    start,
    take_measure,
)


async def test_a_second_account_earns_its_points_once_even_if_it_is_forgotten(service, clock):
    for _ in range(3):
        await played(service, X_WINS)
        await service.retention.forget("test", "bob")
    [own] = await service.standings.by_season(HERE, Season.at(clock(), PlaceSettings()), "ana")
    assert own.score == (3, 3, 0, 0)


async def test_everybody_who_ties_for_a_medal_is_kept(service, store):
    points = {"a": 9, "b": 5, "c": 5, "d": 5, "e": 1}
    await store.run(seasons.add, HERE, 0, {person: SeasonScore(each) for person, each in points.items()})
    await service.standings.close_season(HERE, 0)
    assert sorted(each.person for each in await service.standings.winners(HERE, 0)) == list("abcd")


async def test_a_barred_person_scores_nothing_and_nobody_scores_against_them(service, clock):
    clock.skip(5 * DAY)
    await take_measure(service, "bar", "ana")
    assert (await solve_daily(service)).kind.streak == (1, 1)
    games = [await played(service, X_WINS, x=x, o=o) for x, o in (("ana", "bob"), ("bob", "ana"))]
    assert not any(game.rated or game.phase.ratings.x for game in games)
    assert await service.standings.by_streak(HERE) == []
    await take_measure(service, "lift", "ana")
    assert await season_table(service) == await season_table(service, "bob") == []
    assert await service.standings.ratings(HERE, "ana") == {}
    assert [each.person for each in await service.standings.by_streak(HERE)] == ["ana"]
    assert (await service.standings.records(HERE, "ana"))["classic"]["people"][:3] == (1, 1, 0)


async def test_a_bar_takes_a_person_off_the_tables_until_it_is_lifted(service):
    async def listed():
        by_rating = await service.standings.by_rating(HERE, "classic", "ana")
        return [(each.rank, each.person) for each in by_rating], [
            row[1] for row in await season_table(service)
        ]

    for rival in ("bob", "eve"):
        await played(service, X_WINS, o=rival)
    assert await listed() == ([(None, "ana")], ["ana"])
    await played(service, X_WINS, o="dan")
    assert await listed() == ([(1, "ana")], ["ana"])
    await take_measure(service, "bar", "ana")
    assert await listed() == ([], []) and await service.moderation.is_barred(HERE, "ana")
    await take_measure(service, "lift", "ana")
    assert await listed() == ([(1, "ana")], ["ana"])
    await take_measure(service, "void", "ana")
    assert await listed() == ([(1, "ana")], [])
    assert [entry.action for entry in await service.moderation.latest(HERE)] == ["void", "lift", "bar"]


async def test_a_season_gives_points_for_each_new_rival_and_begins_anew_when_it_is_ended(service, clock):
    for cells, rival in ((X_WINS, "bob"), (X_WINS, "bob"), (X_WINS, "eve"), (DRAWN, "bob")):
        await played(service, cells, o=rival)
    assert await season_table(service, "bob") == [(1, "ana", (6, 3, 1, 0)), (2, "bob", (0, 0, 1, 2))]
    ended = Season.at(clock(), PlaceSettings())
    await take_measure(service, "end-season")
    late_click = service.moderation.take(
        "end-season", "root", None, Address(HERE, "c"), ended.start, asked_at=clock()
    )
    assert await refusal_by(late_click) == ("season-changed", "moderate")
    await played(service, X_WINS)
    assert await season_table(service) == [(1, "ana", (3, 1, 0, 0))]
    now = Season.at(clock(), await service.places.settings(HERE))
    await service.standings.close_season(HERE, ended.start)
    assert await service.standings.past_winners(HERE, now, 3) == {ended.start: [(1, "ana", (6, 3, 1, 0))]}


def test_a_season_is_a_calendar_month():
    def at(*date):
        return datetime(*date, tzinfo=UTC).timestamp()

    assert Season.at(at(2028, 2, 29, 23, 59), PlaceSettings()) == (at(2028, 2, 1), at(2028, 3, 1))
    assert Season.at(at(2026, 12, 1), PlaceSettings()) == (at(2026, 12, 1), at(2027, 1, 1))


async def test_the_winner_of_a_rated_game_gains_what_a_draw_does_not(service):
    changes = [
        (await played(service, cells, x=x, o=o)).phase.ratings
        for cells, x, o in ((X_WINS, "a", "b"), ((8, *X_WINS), "c", "d"), (DRAWN, "e", "f"))
    ]
    x_won, o_won, drawn = ((each.x.after.points, each.o.after.points) for each in changes)
    assert changes[0].x.before.points == 1000 and x_won == o_won[::-1]
    assert x_won[0] > drawn[0] == drawn[1] > x_won[1]


async def test_a_table_lists_ten_and_then_ones_own_rank_and_equal_points_share_one(service, store, clock):
    season = Season.at(clock(), PlaceSettings())
    for number in range(13):
        worth = 20 - number + (number == 1)
        await store.run(ratings.save, HERE, "classic", f"p{number}", Rating(worth, 1, 3), listed=True)
        await store.run(seasons.add, HERE, season.start, {f"p{number}": SeasonScore(worth)})
    await store.run(ratings.save, HERE, "misere", "other", Rating(99, 1, 3), listed=True)
    await store.run(records.add, HERE, "classic", PEOPLE, {"p12": Record(wins=1)})
    by_rating = await service.standings.by_rating(HERE, "classic", "p12")
    for table in (by_rating, await service.standings.by_season(HERE, season, "p12")):
        assert [each.rank for each in table] == [1, 1, *range(3, 11), 13]
    assert by_rating[-1].score == (Rating(8, 1, 3), Record(1, 0, 0, 1, 1))
    assert by_rating[0].score[1] == Record()


async def test_closing_a_season_keeps_three_ranks_and_touches_no_other_season(service, store):
    for season in (0, 1):
        await store.run(
            seasons.add, HERE, season, {name: SeasonScore(9 - n) for n, name in enumerate("abcd")}
        )
    assert [each.person for each in await service.standings.close_season(HERE, 0)] == list("abc")
    assert [len(await store.run(seasons.best, HERE, season, 9)) for season in (0, 1)] == [3, 4]


async def test_each_game_moves_the_ratings_from_where_they_stand_and_three_games_list_them(service):
    model = PlackettLuce()
    ana, bob = model.rating(), model.rating()
    for _ in range(3):
        assert await service.standings.by_rating(HERE, "classic", "eve") == []
        changes = (await played(service, X_WINS)).phase.ratings
        [[ana], [bob]] = model.rate([[ana], [bob]])
        assert [change.after[:2] for change in (changes.x, changes.o)] == [
            (ana.mu, ana.sigma),
            (bob.mu, bob.sigma),
        ]
    for measure in ("bar", "lift"):
        await take_measure(service, measure, "bob")
    assert [each.person for each in await service.standings.by_rating(HERE, "classic", "eve")] == [
        "ana",
        "bob",
    ]


async def test_a_seasons_winners_are_announced_where_its_last_game_was_seen(service, store, clock):
    seen = replace(new_game(), shown=Address(HERE, "games", message="1", ticket="secret", language="de"))
    for game in (replace(new_game(), shown=Address(HERE, "earlier", message="1")), seen, new_game()):
        game = await start(service, game)
        await service.games.respond(game.id, "ana", 0, Response("decline"))
    season = Season.at(clock(), PlaceSettings())
    [job] = await store.run(jobs.claim, ["test"], season.end, season.end, "me", {"season": 9})
    assert season_of_job(job) == (season.start, HERE)
    assert address_of(HERE, job.payload) == Address(HERE, "games", language="de")


async def test_a_place_gives_its_own_points_for_beating_the_same_person(service, clock):
    there = Place("test", "chat:there")
    assert (await service.games.load((await played(service, X_WINS, place=there)).id)).place == there
    await played(service, X_WINS)
    assert (await season_table(service))[0][2].points == 3


async def test_a_winner_who_is_barred_or_erased_leaves_their_place_empty(service, store):
    async def medals():
        return [each[:2] for each in await service.standings.winners(HERE, 0)]

    await store.run(seasons.add, HERE, 0, {name: SeasonScore(9 - n) for n, name in enumerate("abcd")})
    await service.standings.close_season(HERE, 0)
    await take_measure(service, "bar", "a")
    await service.retention.forget("test", "b")
    await service.standings.close_season(HERE, 0)  # a job may run twice
    assert await medals() == [(3, "c")]
    await take_measure(service, "lift", "a")
    assert await medals() == [(1, "a"), (3, "c")]


async def test_no_winner_is_cut_off_by_their_id(service, store):
    await store.run(seasons.add, HERE, 0, {f"p{number}": SeasonScore(5) for number in range(15)})
    assert [each.rank for each in await service.standings.close_season(HERE, 0)] == [1] * 15


async def test_after_a_void_each_rival_counts_once_more(service):
    await played(service, X_WINS)
    await take_measure(service, "void", "ana")
    for _ in range(2):
        await played(service, X_WINS)
    assert (await season_table(service))[0] == (1, "ana", (3, 2, 0, 0))
