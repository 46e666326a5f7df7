"""A database that is some way off."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import psycopg
import pytest
from sqlalchemy import make_url, select, text

from core.game import transitions
from core.game.address import Address
from core.game.phases import Offered
from core.game.state import Response
from core.service.service import Service
from core.store import games, jobs, places, tables
from core.store.database import Store, run_with_retries
from core.store.errors import StoreError, StoreUnavailable
from core.store.jobs import Job
from tests.games import HERE, X_WINS, move, new_game, played, start
from tests.signals import until
from tests.slow_link import SlowLink


@pytest.fixture
async def link(postgres):
    async with SlowLink(postgres.new_database()) as relay:
        yield relay


@pytest.fixture
async def store(link):
    with await asyncio.to_thread(Store, link.url) as opened:
        await opened.run(places.load, HERE)  # connects
        yield opened


@asynccontextmanager
async def taking(round_trips, link):
    before = link.round_trips
    yield
    assert link.round_trips - before == round_trips


async def test_a_read_takes_one_round_trip_a_move_two_and_a_rated_end_nine(service, link):
    game = await played(service, X_WINS[:-2])
    async with taking(1, link):
        await service.games.newer(game)
    async with taking(2, link):
        game = await move(service, game, X_WINS[-2])
    async with taking(9, link):
        assert (await move(service, game, X_WINS[-1])).phase.ratings.x


@pytest.mark.parametrize(("variant", "round_trips"), [("classic", 5), ("ultimate", 6)])
async def test_accepting_a_challenge_to_anyone(service, link, variant, round_trips):
    challenge = await start(service, replace(new_game(o=None, variant=variant), phase=Offered("X")))
    accept = partial(transitions.accept, person="bob")
    async with taking(round_trips, link):
        assert (await service.games.act(challenge.id, accept, asked_at=service.clock())).game.live


async def test_a_connection_that_died_while_idle_costs_nobody_a_move(service, store, link):
    game = await played(service, [])
    for cell in X_WINS:
        await asyncio.gather(*(store.run(places.load, HERE) for _ in range(8)))  # fills the pool
        link.cut()
        game = await move(service, game, cell)
        link.cut()
        assert await store.run(games.load, game.id) == game
    assert (await service.standings.records(HERE, "ana"))["classic"]["people"].wins == 1


async def test_a_connection_that_falls_silent_gives_up_its_lock_and_its_thread(service, store, link):
    game = await played(service, [0])
    link.seconds = 3600
    with pytest.raises(StoreUnavailable):
        await move(service, game, 4)
    link.seconds = 0.005  # the answer that is on its way stays there
    assert (await run_with_retries(partial(move, service, game, 8), 20)).history.moves == (0, 8)
    await until(lambda: not store.engine.pool.checkedout())


async def test_a_write_that_was_held_back_is_read_in_its_transaction_and_rolled_back_with_it(store):
    def keys(db):
        return db.scalars(select(tables.jobs.c.key)).all()

    def regret(db, reads):
        jobs.schedule(db, Job("game", "a", "test", 0))
        assert not reads or keys(db) == ["game:a"]
        raise LookupError

    for reads in (False, True):
        with pytest.raises(LookupError):
            await store.run(regret, reads)
        assert await store.run(keys) == []


async def test_a_held_write_that_gets_its_lock_too_late_is_rolled_back(postgres):
    def slowly(db):
        db.execute(text("SELECT pg_sleep(1.2)"))
        jobs.drop(db, "game", "a")

    with Store(postgres.new_database()) as store, store.engine.connect() as rival:
        await store.run(jobs.schedule, Job("game", "a", "test", 0))
        rival.execute(select(tables.jobs).with_for_update())
        with pytest.raises(StoreUnavailable):
            await store.run(slowly)
        rival.rollback()
        await asyncio.sleep(0.2)
        assert len(rival.execute(select(tables.jobs).with_for_update()).all()) == 1


async def test_a_rated_game_ends_while_another_holds_the_seasons_job(postgres, workers):
    with Store(postgres.new_database()) as store, store.engine.connect() as rival:
        service = Service(store, workers)
        for channel in ("first", "second"):
            game = await start(service, replace(new_game(), shown=Address(HERE, channel, message="1")))
            assert (await service.games.respond(game.id, "ana", 0, Response("decline"))).winner == "O"
            assert rival.execute(text("UPDATE jobs SET payload = NULL WHERE kind = 'season'")).rowcount


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
async def test_a_database_in_another_encoding_keeps_any_text_or_is_refused(postgres, encoding):
    server = make_url(postgres.new_database()).set(query={})
    with psycopg.connect(str(server), autocommit=True) as db:
        db.execute(f"CREATE DATABASE {encoding} ENCODING {encoding} LOCALE 'C' TEMPLATE template0")
    address = str(server.set(database=encoding.lower()))
    if encoding == "LATIN1":
        with pytest.raises(StoreError, match=r"is in LATIN1.*createdb"):
            Store(address)
        return
    with Store(address) as store:
        await store.run(jobs.schedule, Job("game", "a", "test", 0, "三目 ❌"))
        assert await store.run(lambda db: db.scalar(select(tables.jobs.c.payload))) == "三目 ❌"
