"""One run: games amid faults, then calm in which every game is finished, then the checks."""

import asyncio
from collections import Counter
from contextlib import suppress
from random import Random
from time import monotonic
from typing import NamedTuple

from tests.signals import until
from tests.stress import checks, stored
from tests.stress.arena import Arena
from tests.stress.crowd import Crowd
from tests.stress.faults import Faults
from tests.stress.finishing import Finishing
from tests.stress.stage import Witnessed, set_stage
from tests.stress.visitors import Visitors

_SETTLING_SECONDS = 30


class Outcome(NamedTuple):
    witnessed: Witnessed
    tables: stored.Tables
    counts: dict[str, Counter]
    failures: dict[str, list[str]]
    seconds: float


async def stress(folder, database, games, kills, seed):
    began, time_limit = monotonic(), 300 + games + 20 * kills
    async with asyncio.timeout(time_limit), set_stage(folder, database) as stage:
        crowd, faults = Crowd(stage, games, Random(f"crowd {seed}")), Faults(stage, Random(f"faults {seed}"))
        arenas = [Arena(stage, platform, Random(f"arena {seed}")) for platform in stage.platforms]
        await asyncio.gather(*(arena.open() for arena in arenas))
        visitors = [Visitors(platform, Random(f"visitors {seed}")) for platform in stage.platforms]
        calm = asyncio.Event()
        async with asyncio.TaskGroup() as meanwhile:
            for each in visitors:
                meanwhile.create_task(each.visit(calm))
            playing = [meanwhile.create_task(arena.play()) for arena in arenas]
            await _chaos(crowd, arenas, faults, games, kills)
            calm.set()
            for task in playing:
                task.cancel()
        stage.calm_down()
        stored.end_tournaments(database.url)
        erased_in_chaos = sum(len(each.forgotten) for each in visitors)
        # Checked now as well, since playing on would put a lost move or an old board right.
        wrong_after_chaos = await _check_boards(stage, visitors)
        unanswered = await asyncio.gather(*(each.visit_in_calm() for each in visitors))
        people = crowd.people | {person.id: person for arena in arenas for person in arena.people}
        people |= {name: person for each in visitors for name, person in each.people.items()}
        finishing = Finishing(stage, people, Random(f"finishing {seed}"))
        await finishing.finish_every_game()
        with suppress(TimeoutError):  # a model may still be at its last word; if it stays so, a check says it
            await until(
                lambda: not stored.games(database.url, "lease_until IS NOT NULL"), _SETTLING_SECONDS, 0.5
            )

    witnessed, tables = stage.witnessed(visitors), stored.read(database.url)
    failures = {check.__name__: list(check(witnessed, tables)) for check in checks.CHECKS}
    for name, found in wrong_after_chaos.items():
        failures[name] += found
    failures["every_feature_has_worked"] += [failure for each in unanswered for failure in each]
    if not erased_in_chaos:
        failures["the_forgotten_are_gone"].append("nobody was erased during the chaos")
    failures["every_game_is_finished"] += finishing.failures
    failures["outages_are_weathered"] = faults.failures
    counts = {"chaos": crowd.counts, "faults": faults.counts, "calm": finishing.counts}
    counts["arenas"] = sum((arena.counts for arena in arenas), Counter())
    counts["visitors"] = sum((each.counts for each in visitors), Counter())
    return Outcome(witnessed, tables, counts, failures, monotonic() - began)


async def _check_boards(stage, visitors):
    """The jobs that finish a move or redraw a board get some time, since a dead process may hold them."""
    deadline = monotonic() + _SETTLING_SECONDS
    while True:
        # In threads, or the loopback platforms would fall silent for seconds, and the bot would reconnect.
        witnessed, tables = (
            stage.witnessed(visitors),
            await asyncio.to_thread(stored.read, stage.database.url),
        )
        behind = await asyncio.to_thread(list, checks.boards_are_current(witnessed, tables))
        if not behind or monotonic() > deadline:
            lost = await asyncio.to_thread(list, checks.shown_is_stored(witnessed, tables))
            return {"boards_are_current": behind, "shown_is_stored": lost}
        await asyncio.sleep(1)


async def _chaos(crowd, arenas, faults, games, kills):
    """The games are shared out among the blows, so that on any machine each blow meets games in play."""
    blows = faults.plan(kills)
    with faults.flaky_services():
        async with crowd.playing():
            for number, blow in enumerate(blows):
                await crowd.begin_games(up_to=games * (number + 0.8) / len(blows))
                async with asyncio.TaskGroup() as meanwhile:
                    meanwhile.create_task(blow())
                    await crowd.begin_games(up_to=games * (number + 1) / len(blows))
        await until(lambda: all(arena.ended for arena in arenas), 180)
