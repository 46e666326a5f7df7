"""A tournament begins in the moment in which every server's daily post falls due."""

from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, time

from sqlalchemy import Connection

from benchmarks.hosting import bots
from benchmarks.hosting.rows import Row, at_most
from core.game.place import Place
from core.store import jobs, places
from core.store.database import Store
from core.store.jobs import Job
from tests.bot.playing import boards_of, posted
from tests.signals import until

SERVERS = 2000


async def bulk_work() -> AsyncIterator[Row]:
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{Path(folder, 'ttt.db')}"
        async with bots.ttt(DATABASE_URL=url) as load:
            platform = load.platform
            channels = {
                Place("discord", platform.server_id(server)): platform.person("any", server=server).channel_id
                for server in range(1, SERVERS + 1)
            }
            standings = await posted(load.newcomer().command("tournament", minutes=5, start_in=1))
            starts_at = perf_counter() + 60
            for _ in range(2):
                await posted(load.newcomer().click(standings, "Join"))
            with Store(url) as store:
                store.run_now(_set_up_daily_posts, channels, time() + starts_at - perf_counter() - 1)
            await until(lambda: boards_of(platform), 200, pause=0.05)
            yield at_most("seconds to a tournament's first board", perf_counter() - starts_at, 5)

            def daily_posts() -> int:
                return sum("Daily puzzle" in message.text for message in platform.messages)

            await until(lambda: daily_posts() == SERVERS, 600, pause=1)
            a_second = SERVERS / (perf_counter() - starts_at + 1)
            yield Row("daily posts a second, 2,000 servers", a_second, 50, "Discord's limit", "under 1")


def _set_up_daily_posts(db: Connection, channels: dict[Place, str], due_at: float) -> None:
    # It is noon in this zone, whenever the benchmark runs.
    zone = f"Etc/GMT{datetime.fromtimestamp(due_at, UTC).hour - 12:+}"
    for place, channel in channels.items():
        places.load_for_change(db, place)
        places.change(db, place, {"daily_channel": channel, "daily_hour": 12, "time_zone": zone})
        jobs.schedule(db, Job("daily", str(place), place.platform, due_at))
