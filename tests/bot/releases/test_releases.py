"""What a release stored opens whole in this version, and its boards can be played on."""

import json
import shutil
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from core.rules.nine_cells import CLASSIC
from core.store import schema, sqlite_files, stats_format
from core.store.database import Store
from core.store.engine import connect
from tests.bot.playing import is_over, labels, plain, ply, press, unasked
from tests.bot.releases.record import league_numbers, numbers, platforms
from tests.fakes.slack.installs import Grant
from tests.signals import until

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/facts.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
def facts(release, tmp_path, database_url, clock):
    """Puts the release's data into the test's database, soon after it was written."""
    facts = json.loads((release / "facts.json").read_text())
    clock.skip(facts["time"] + 60 - clock())
    shutil.copy(release / "ttt.db", tmp_path)
    if database_url.startswith("postgresql"):
        as_that_release_kept_it(tmp_path / "ttt.db", database_url)
    return facts


def tables_in(db):
    (tables := MetaData()).reflect(db, only=lambda name, _: name != "alembic_version")
    return tables.sorted_tables


def as_that_release_kept_it(file, url):
    """The same rows in PostgreSQL, in that release's tables, so that the upgrade happens there."""
    source, target = connect(f"sqlite:///{file}"), connect(url)
    with source.connect() as old, target.begin() as new:
        schema.upgrade(new, sqlite_files.revision_of(file))
        for table in tables_in(old):
            if rows := old.execute(table.select()).mappings().all():
                new.execute(table.insert(), rows)
    source.dispose()
    target.dispose()


@pytest.fixture(params=["discord", "slack"])
async def platform(request):
    async with platforms()[request.param] as service:
        service.name = request.param
        for name in ("ana", "bob", "eve", "dan"):  # so that the bot can look them up from the start
            service.person(name)
        yield service
    # This service is new, so it does not know the messages that the release posted and the bot redraws.
    assert [each for each in service.violations if each.kind != "unknown message"] == []


@pytest.fixture
async def messages(facts, platform, database_url, run_bot):
    if platform.name == "slack":
        platform.installs.tokens["xoxb-0-1"] = Grant(0)  # the token that the database holds
    await run_bot(DATABASE_URL=database_url, TTT_ACTIONS_PER_MINUTE=0)
    return facts[platform.name]["messages"]


async def click(platform, scene, button_id, who=0):
    """The message that shows the answer."""
    person = platform.person(name := scene["people"][who], admin=name == "ana")
    old = person.post("an old message")
    answer = await (await person.click_id(old, button_id)).replied()
    return old if answer.edits else answer.messages[0]


def test_there_is_a_release():
    assert RELEASES


def test_every_row_is_still_there(facts, release, database_url, tmp_path):
    shutil.copy(release / "ttt.db", tmp_path / "untouched.db")
    with Store(database_url) as store, connect(f"sqlite:///{tmp_path}/untouched.db").connect() as old:
        for table in tables_in(old):
            rows = store.run_now(lambda db, table=table: db.execute(table.select()).all())
            assert set(rows) == set(old.execute(table.select())), table.name


def test_the_move_statistics_are_the_same(facts, database_url):
    with Store(database_url) as store:
        for source in ("games", "training"):
            assert store.run_now(stats_format.export, CLASSIC, source) == facts[source] != {}


async def test_records_ratings_and_settings_are_the_same(messages, facts, platform):
    assert await numbers(platform) == facts[platform.name]["numbers"]
    if "league" in facts[platform.name]:
        assert await league_numbers(platform) == facts[platform.name]["league"]


async def test_every_open_game_is_played_to_its_end(messages, platform):
    for name in ("game", "thinking", "practice", "puzzle", "misere duel", "vanishing duel"):
        scene = messages[name]
        people = [platform.person(each) for each in scene["people"]]
        cell = scene["board"].index("_")
        board = await click(platform, scene, scene["cells"][cell])
        assert board.board != scene["board"], name
        if name != "vanishing duel":
            assert all(was in ("_", now) for was, now in zip(scene["board"], board.board, strict=True)), name
        while not is_over(board):
            await press(people[ply(board) % 2], board, board.board.index("_"))


async def test_every_other_button_does_what_it_says(messages, platform, release):
    async def pressed(name, label, who=0):
        return await click(platform, messages[name], messages[name]["buttons"][label], who)

    await pressed("finished game", "Review")
    review = await unasked(platform, "Review:")
    owner = platform.person(messages["finished game"]["people"][0])
    assert "model" in (await press(owner, review, "Whole game")).text
    assert (await pressed("finished game", "Play again")).board.count("_") >= 8
    assert "would like a rematch" in (await pressed("finished duel", "Rematch")).text
    assert (await pressed("challenge", "Accept")).board == "_________"
    assert "💡" in (await pressed("game", "Hint")).text
    assert "Cancelled" in (await pressed("game", "Cancel")).text
    assert "still have time" in (await pressed("misere duel", "Nudge", who=1)).text
    resigning = await pressed("vanishing duel", "Resign")
    if release in RELEASES[2:]:  # whose button asks first
        await press(platform.person(messages["vanishing duel"]["people"][0]), resigning, "Yes, resign")
    assert "resigned" in resigning.text
    assert labels(await pressed("puzzle", "Give up")) == ["Next puzzle", "Try again"]
    assert (await pressed("analysis board", "Back")).board == "X___O____"
    assert (await pressed("analysis board", "Play on from here")).board == "X___O___X"
    assert "O to move" in (await pressed("analysis", "O to move")).text
    assert (
        await click(platform, messages["analysis"], messages["analysis"]["cells"][2])
    ).board == "X_X_O____"
    assert "Nothing was erased" in (await pressed("question", "Keep it")).text
    assert "is erased" in (await pressed("question", "Erase my data")).text


@pytest.mark.parametrize("release", RELEASES[1:], indirect=True, ids=lambda folder: folder.name)
async def test_the_buttons_that_came_after_the_first_release_do_what_they_say(messages, platform):
    async def pressed(name, label):
        return await click(platform, messages[name], messages[name]["buttons"][label])

    async def cell(name, index):
        return await click(platform, messages[name], messages[name]["cells"][index])

    assert "Another board" in labels(await cell("ultimate to pick", 4))
    assert ply(await cell("ultimate duel", 0)) == 2
    assert "Moves: 55 51 19" in plain(await pressed("ultimate analysis", "More"))
    assert (await cell("editor", 0)).board == "OXX______"
    assert is_over(await pressed("daily", "Give up"))
    assert "solved it" in (await pressed("finished daily", "Share my result")).text
    assert "points" in (await pressed("table", "Season")).text
    assert "?" in (await pressed("measures", "Bar")).text
    assert "voided" in (await pressed("measure", "Void their season")).text
    entrants = [platform.person(name) for name in ("eve", "dan")]
    standings = (await pressed("standings", "Join")).text
    assert all(each.name in standings or each.id in standings for each in entrants), standings
    assert "Stop" not in labels(await pressed("watched game", "Stop"))


@pytest.mark.parametrize("release", RELEASES[2:], indirect=True, ids=lambda folder: folder.name)
async def test_the_buttons_that_came_after_the_second_release_do_what_they_say(messages, platform):
    async def says(name, button, words):
        scene = messages[name]
        button_id = scene["cells"][button] if isinstance(button, int) else scene["buttons"][button]
        message = await click(platform, scene, button_id)
        return await message.until(lambda _: words in plain(message), 30)

    await says("level game", "Why?", "sends X")
    await says("level game", "Resign", "It counts as a loss")
    assert "Take back" not in labels(await says("level game", "Take back", "Pick any open board"))
    assert ply(await says("resigning", "Keep playing", "Your move")) == 2
    await says("resigning", "Yes, resign", "resigned")
    assert is_over(await says("draw offer", "Accept the draw", "draw"))
    assert not is_over(await says("given up", "Try again", "to move"))
    for name, label in (("pasted game", "Review"), ("games", "Review 1")):
        earlier = len(platform.messages)
        await click(platform, messages[name], messages[name]["buttons"][label])
        await until(
            lambda earlier=earlier: any("Review:" in each.text for each in platform.messages[earlier:])
        )
    assert (await says("review", "Previous", "Move 1")).board == "X________"
    assert (await says("review", "Next", "Move 3")).board == "XO__X____"
    await says("review", "Next mistake", "Move 2")
    assert labels(await says("review", "Try again", "better")) == ["Show the answer"]
    await says("review", "Whole game", "ccuracy")
    await says("second try", 4, "5 is a good move")
    await says("second try", "Show the answer", "Move 2")
    await says("whole game", "The model's reasons", "model")
    await says("which board", "O to move", "In which board must O play")
    await says("which board", "Any board", "Best move")
    assert "Won by X" in labels(await says("large editor", 0, "board"))
    await says("large editor", "Analyze", "In which board must X play")
    await click(platform, messages["cancelling"], messages["cancelling"]["buttons"]["Yes, cancel it"])
    await unasked(platform, "has cancelled the tournament")
