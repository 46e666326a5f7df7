"""Slack's ids, and what it makes of the things that people write."""

import hashlib
import itertools
import re
import time

from tests.fakes.chat import Channel, Json, Person

APP_ID, BOT_ID, BOT_USER_ID, ENTERPRISE_ID = "A0TICTACTOE", "B0TICTACTOE", "U0TICTACTOE", "E0LOOPBACK"
EMOJI = {
    "❌": ":x:",
    "⭕": ":o:",
    "⬜": ":white_large_square:",
    "⬛": ":black_large_square:",
    "➖": ":heavy_minus_sign:",
    "✖": ":heavy_multiplication_x:",
    "🔴": ":red_circle:",
    "🔵": ":large_blue_circle:",
}
KEYCAPS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
REFERENCE = re.compile(r"(<[@#][A-Z0-9]+(?:\|[^<>]*)?>)")

_serial = itertools.count()


def timestamp() -> str:
    return f"{int(time.time())}.{next(_serial) % 10**6:06}"


def stable_id(prefix: str, *key: object) -> str:
    return prefix + hashlib.blake2b(repr(key).encode(), digest_size=5).hexdigest().upper()


def team_id(server: int | None) -> str:
    """A DM belongs to the first workspace."""
    return f"T{server or 0:010}"


def with_emoji_names(text: str) -> str:
    text = re.sub("([0-9])\ufe0f?\u20e3", lambda keycap: f":{KEYCAPS[int(keycap[1])]}:", text)
    return re.sub(f"([{''.join(EMOJI)}])\ufe0f?", lambda emoji: EMOJI[emoji[1]], text)


def as_received(text: str) -> str:
    """Typed text as an app gets it: escaped but for people and channels, with emoji by name."""
    parts = REFERENCE.split(with_emoji_names(text))
    return "".join(part if index % 2 else part.translate(ESCAPES) for index, part in enumerate(parts))


def command_words(name: str, options: Json) -> str:
    words = [name]
    for option, value in options.items():
        if value is None:
            continue
        if name == "settings" or option == "level":
            words += [option, _word(value)]
        elif value is not False:
            words.append(option if value is True else _word(value))
    return " ".join(words)


def _word(value: object) -> str:
    if isinstance(value, Person):
        return f"<@{value.id}|{value.name}>"
    if isinstance(value, Channel):
        return f"<#{value.id}|games>"
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


def user(person: Person) -> Json:
    return {
        "id": person.id,
        "team_id": team_id(person.place.server),
        "name": person.name,
        "real_name": person.name,
        "profile": {"display_name": person.name, "real_name": person.name},
        "deleted": False,
        "is_admin": person.admin,
        "is_owner": False,
        "is_bot": person.bot,
    }


def posted_content(text: str, embed: str, rows: list, nested: bool) -> Json:
    """The fields of someone else's message: typed by a person, or an app's blocks or attachment."""

    def button(face: str, action_id: str) -> Json:
        label = {"type": "plain_text", "text": with_emoji_names(face), "emoji": True}
        return {"type": "button", "action_id": action_id, "text": label}

    content: Json = {"text": as_received(text)}
    actions = [
        {"type": "actions", "elements": [button(face, f"other:{r}:{c}") for c, face in enumerate(row)]}
        for r, row in enumerate(rows)
    ]
    if nested:
        return content | {"attachments": [{"id": 1, "text": as_received(embed), "blocks": actions}]}
    if embed or rows:
        texts = [{"type": "mrkdwn", "text": as_received(words)} for words in (text, embed) if words]
        return content | {"blocks": [{"type": "section", "text": words} for words in texts] + actions}
    return content | {"blocks": [_rich_text(text)]}


def _rich_text(text: str) -> Json:
    """What a person types comes twice: as `text`, and unescaped in a block like this."""
    parts = re.split(r":([a-z_]+):", with_emoji_names(text))
    elements = [
        {"type": "emoji", "name": part} if index % 2 else {"type": "text", "text": part}
        for index, part in enumerate(parts)
        if part
    ]
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": elements}]}
