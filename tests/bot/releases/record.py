"""Plays a little of everything, and keeps the database and the posted buttons in a new folder.

Run it when a release changes what is stored: python -m tests.bot.releases.record tests/bot/releases/NAME
"""

import asyncio
import json
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from core.engines.interface import Limit
from core.engines.ultimate.engine import UltimateEngine
from core.rules.ultimate import ULTIMATE
from core.store import games
from core.store.database import Store
from tests.bot.playing import (
    X_WINS,
    duel,
    is_over,
    plain,
    play_out,
    play_ultimate,
    point_at,
    posted,
    press,
    resign,
    reviewed,
    settled,
    take_turns,
    told,
    whole_review,
)
from tests.fakes.chat import Channel
from tests.fakes.discord import FakeDiscord
from tests.fakes.model import FakeModel
from tests.fakes.slack import FakeSlack
from tests.process import BotProcess, run_ttt
from tests.solved import examine


def platforms():
    return {"discord": FakeDiscord(), "slack": FakeSlack("http", oauth=True)}


async def numbers(platform):
    """Those in a record, the leaderboard and the settings, whatever their wording."""
    ana = platform.person("ana", admin=True)
    # Release 1.0 showed the number of games where later ones show their results.
    results = r"(\d+) won, (\d+) drawn, (\d+) lost"
    top = plain(await posted(ana.command("top")))
    top = re.sub(results, lambda found: str(sum(map(int, found.groups()))), top)
    # The facts of a record are in the order of releases 1.0 and 1.1: won, lost, drawn.
    texts = [re.sub(results, r"\1 \3 \2", await told(ana.command("stats"))), top]
    return re.findall(r"\b\d{1,4}\b", " ".join([*texts, await told(ana.command("settings"))]))


async def league_numbers(platform):
    """Those of the tables and the moderation log that came with release 1.1."""
    ana = platform.person("ana", admin=True)
    texts = [plain(await posted(ana.command("top", table=name))) for name in ("season", "daily", "models")]
    return [*re.findall(r"\b\d{1,4}\b", " ".join(texts)), (await told(ana.command("moderate"))).count("\n")]


async def league_scenes(platform, database):
    ana, bob, eve, dan = (platform.person(name, admin=name == "ana") for name in ("ana", "bob", "eve", "dan"))
    await told(ana.command("settings", daily_channel=Channel(ana.channel_id), time_zone="Asia/Tokyo"))
    await told(eve.command("settings", notices="off"))
    board, x, o = await duel(eve, dan, variant="ultimate", unrated=True)
    yield "ultimate to pick", board, x, o
    board, x, o = await duel(dan, eve, variant="ultimate")
    yield "ultimate duel", await play_ultimate(x, board, 40), o, x
    yield "ultimate analysis", await posted(bob.command("analyze", board="55 51 19", variant="ultimate")), bob
    yield "editor", await posted(bob.command("analyze", board="XXX/.../...")), bob
    yield "daily", await posted(eve.command("daily")), eve
    yield "finished daily", await solve(dan, await posted(dan.command("daily")), database), dan
    yield "table", await posted(bob.command("top")), bob
    menu = await posted(ana.command("moderate", person=platform.person("cheat")))
    await press(ana, await press(ana, menu, "Bar"), "Bar")
    menu = await posted(ana.command("moderate", person=bob))
    yield "measures", menu, ana
    yield "measure", await press(ana, menu, "Void their season"), ana
    standings = await posted(ana.command("tournament", minutes=30, start_in=120))
    await told(eve.click(standings, "Join"))
    yield "standings", standings, dan
    yield "cancelling", await posted(ana.click(standings, "Cancel tournament")), ana
    yield "watched game", await posted(bob.command("watch", x="easy", o="medium", variant="vanishing")), bob


async def coaching_scenes(platform):
    """Those that came with release 1.2."""
    fay, gus = platform.person("fay"), platform.person("gus")

    async def after_two_moves(**options):
        board = await posted(fay.command("play", variant="ultimate", mark="x", **options))
        return await settled(await play_ultimate(fay, board, 40))

    await resign(fay, await after_two_moves(opponent="easy"))
    yield "level game", await after_two_moves(opponent="coached", level=3), fay
    yield "resigning", await press(fay, await after_two_moves(opponent="medium"), "Resign"), fay
    board, x, o = await duel(fay, gus)
    yield "draw offer", await press(x, await take_turns(board, x, o, [4, 0]), "Offer a draw"), o
    yield "given up", await press(gus, await posted(gus.command("puzzle")), "Give up"), gus
    pasted = await posted(gus.command("analyze", board="1 2 5 9 7 3 4"))
    yield "pasted game", pasted, gus
    yield "review", (review := await reviewed(gus, pasted)), gus
    yield "second try", await press(gus, review, "Try again"), gus
    against_model = await play_out(gus, await posted(gus.command("play", opponent="llm")))
    yield "whole game", await whole_review(gus, against_model), gus
    yield "games", await posted(gus.command("games")), gus
    question = await posted(
        gus.command("analyze", board="... ... ...\n" * 4 + "... ox. ...\n" + "... ... ...\n" * 4)
    )
    yield "which board", question, gus
    yield "large editor", await press(gus, question, "Edit the board"), gus


async def solve(person, board, database):
    """Today's puzzle, of whichever variant."""
    while not is_over(board):
        with Store(database) as store:
            history = store.run_now(games.load, board.cells[0].id.split(":")[2]).history
        if history.rules is ULTIMATE:
            await play_ultimate(person, board, UltimateEngine().evaluate(history, Limit(2)).best)
        else:
            await press(person, board, examine(history).best)
        await settled(board)
    return board


async def scenes(platform, model, database):
    """Each message by name, with the two people whose turn it is and will be."""
    ana, bob = platform.person("ana", admin=True), platform.person("bob")
    await told(ana.command("settings", time_limit=70, opponent="easy"))
    for _ in range(3):
        finished, x, o = await duel(ana, bob)
        await take_turns(finished, x, o, X_WINS)
    yield "finished duel", finished, x, o
    for variant, cells in (("misere", [4, 0]), ("vanishing", [0, 1, 2, 4, 3, 5, 7, 6])):
        board, x, o = await duel(ana, bob, variant=variant)
        yield f"{variant} duel", await take_turns(board, x, o, cells), x, o
    yield "challenge", await posted(ana.command("challenge", person=bob)), bob, ana
    yield "finished game", await play_out(ana, await posted(ana.command("play", opponent="llm"))), ana, ana
    yield "game", await posted(ana.command("play", opponent="learner", mark="o", private=True)), ana, ana
    yield "puzzle", await posted(ana.command("puzzle")), ana, ana
    analysis = await posted(ana.command("analyze", board="X___O____"))
    yield "analysis", analysis, ana, ana
    yield "analysis board", await posted(ana.click(analysis, 8)), ana, ana
    yield "practice", await posted(ana.click(analysis, "Play on from here")), ana, ana
    yield "question", await posted(bob.command("forget")), bob, bob
    async for scene in league_scenes(platform, database):
        yield scene
    async for scene in coaching_scenes(platform):
        yield scene
    model.fault = "hang"
    board = await posted(ana.command("play", opponent="llm", mark="x"))
    yield "thinking", await press(ana, board, 4), ana, ana


async def record(release, scratch):
    facts, services, database = {}, platforms(), f"sqlite:///{scratch}/ttt.db"
    for name, platform in services.items():
        async with platform, FakeModel() as model:
            settings = {"OPENAI_BASE_URL": model.url, "OPENAI_MODEL": "fake", "TTT_ACTIONS_PER_MINUTE": 0}
            async with BotProcess(scratch, platform.env | settings) as bot:
                await point_at(platform, bot.url)
                await platform.add_bot()
                messages = {
                    scene: {
                        "people": [person.name for person in people],
                        "board": message.board,
                        "cells": [cell.id for cell in message.cells],
                        "buttons": {button.label: button.id for button in message.buttons},
                    }
                    async for scene, message, *people in scenes(platform, model, database)
                }
                facts[name] = {"messages": messages, "numbers": await numbers(platform)}
                facts[name]["league"] = await league_numbers(platform)
    run_ttt(scratch, "train", "--games", 2, "--seed", 1)
    for source in ("games", "training"):
        facts[source] = json.loads(run_ttt(scratch, "stats", "export", "--source", source).stdout)
    release.mkdir()
    run_ttt(scratch, "db", "backup", release.resolve() / "ttt.db").check_returncode()
    facts["time"] = time.time() + 1800  # when the tickets have run out, which lead to these loopback servers
    (release / "facts.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        asyncio.run(record(Path(sys.argv[1]), Path(folder)))
