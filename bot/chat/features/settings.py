"""The settings of a server or workspace."""

from typing import Any

from sqlalchemy import Connection

from bot.chat.commands import Options
from bot.chat.exchange import Exchange, channel_list
from bot.chat.features.play import default_opponent
from core.game.refusal import Refusal
from core.messages import Code, Text
from core.store import places
from core.store.places import PlaceSettings

MOST_CHANNELS = 25

_MEANINGS = {"on": True, "off": False, "default": None, "auto": None}


async def settings(x: Exchange, **options: Any) -> None:
    if not await x.responder.caller_manages_place():
        raise Refusal("not-a-manager")
    if options:
        x.settings = await x.loop.store.run(_change, x.caller.place, options)
    await x.tell(_summary(x, changed=bool(options)))


def _change(db: Connection, place: str, options: Options) -> PlaceSettings:
    changes: Options = {name: _MEANINGS.get(value, value) for name, value in options.items()}
    before = places.load_for_change(db, place).channels
    channels = [] if changes.pop("everywhere", False) else list(before)
    if (allow := changes.pop("allow", None)) and allow not in channels:
        channels.append(allow)
    if disallow := changes.pop("disallow", None):
        if not channels:
            raise Refusal("no-channel-list")
        channels = [channel for channel in channels if channel != disallow]
        if not channels:
            raise Refusal("last-channel")
    if len(channels) > MOST_CHANNELS:
        raise Refusal("too-many-channels", limit=MOST_CHANNELS)
    return places.change(db, place, changes | {"channels": channels})


def _summary(x: Exchange, *, changed: bool) -> Text:
    words, now = x.private_words, x.settings
    return Text.join(
        [
            words("settings-saved" if changed else "settings-title"),
            words("settings-channels", channels=channel_list(now.channels) or words("settings-everywhere")),
            words("settings-opponent", opponent=Code(default_opponent(x))),
            words("settings-model", state="absent" if x.loop.model is None else "on" if now.model else "off"),
            words("settings-time-limit", minutes=now.time_limit),
            words("settings-cooldown", seconds=now.cooldown),
            words("settings-language", language=x.public_words.plain("language-name")),
            words("settings-how"),
        ]
    )
