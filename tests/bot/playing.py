"""What people do in the tests, the same on every front end."""

from functools import partial
from itertools import pairwise, starmap

import pytest

from tests.fakes.discord import FakeDiscord
from tests.fakes.local import LocalTabs
from tests.fakes.slack import FakeSlack
from tests.signals import until

PLATFORMS = {
    "discord": FakeDiscord,
    "slack": FakeSlack,
    "slack-http": partial(FakeSlack, "http"),
    "local": LocalTabs,
}

X_WINS = (0, 3, 1, 4, 2)


def only_on(*names):
    return pytest.mark.parametrize("platform", names, indirect=True)


async def point_at(platform, url):
    platform.url, platform.bot_urls = url, [f"{url}/slack/events"]
    await platform.connected()


def plain(message):
    return message.text.replace("*", "").replace("`", "")


def labels(message):
    return [button.label for button in message.buttons]


def ply(message):
    return int(message.cells[0].id.split(":")[3])


def is_over(message):
    return bool(
        {"Review", "Play again", "Rematch", "Next puzzle", "Share my result", "Next game"}
        & set(labels(message))
    )


async def posted(action):
    """The message that an action brings."""
    return await (await action).message()


async def told(action):
    """The text of an action's private answer."""
    message = await posted(action)
    assert message.private_to, message
    return plain(message)


async def reviewed(person, message, button="Review"):
    """The review that a click opens, once it is worked out."""
    answer = await person.click(message, button)
    return await until(lambda: next((each for each in answer.messages if "Review:" in each.text), None), 120)


async def whole_review(person, message):
    review = await reviewed(person, message)
    return await press(person, review, "Whole game") if "Whole game" in labels(review) else review


async def pictured(platform, message):
    """A message's picture, which on Slack follows the text, or comes in a message of its own."""

    def picture():
        later = platform.messages[platform.messages.index(message) :]
        return next((each.picture for each in later if each.picture), None)

    return await until(picture)


async def unasked(platform, words):
    """The first message, in any state, that holds these words."""
    return await until(lambda: next((each for each in platform.messages if words in plain(each)), None))


async def press(person, message, button):
    """Clicks, and waits for the message to be redrawn. On Slack an earlier state's picture may come first."""
    edits = len(message.history)

    def only_adds_a_picture(before, after):
        return after.picture and not before.picture and (after.text, after.rows) == (before.text, before.rows)

    await person.click(message, button)
    return await message.until(
        lambda _: not all(starmap(only_adds_a_picture, pairwise(message.history[edits - 1 :])))
    )


async def resign(person, message):
    """In a game that asks first."""
    return await press(person, await press(person, message, "Resign"), "Yes, resign")


async def play_out(person, message, choose=lambda board: board.index("_")):
    while not is_over(message):
        await press(person, message, choose(message.board))
        await message.until(lambda _: not is_thinking(message.text))
    return message


def boards_of(platform):
    return [each for each in platform.messages if each.board and "Tournament game" in each.history[0].text]


def x_and_o(message, one, another):
    heading = message.text.partition(" vs ")[0].rpartition("\n")[2]
    return (one, another) if one.id in heading or one.name in heading else (another, one)


async def duel(challenger, invited, **options):
    """An accepted challenge: its message, and who is X and who is O."""
    message = await posted(challenger.command("challenge", person=invited, **options))
    await press(invited, message, "Accept")
    return message, *x_and_o(message, challenger, invited)


async def take_turns(message, x, o, cells):
    for cell in cells:
        await press((x, o)[ply(message) % 2], message, cell)
    return message


def is_thinking(text):
    """The word alone would also match a move that was played "without thinking"."""
    return "is thinking" in text


async def settled(message):
    """Waits out a move of the bot's, which may be a search's first."""
    return await message.until(lambda _: not is_thinking(message.text), 120)


async def play_ultimate(person, message, move):
    if "Pick any open board" in message.text:
        await press(person, message, move // 9)
    return await press(person, message, move % 9)
