"""From a `Reply` to the arguments of a Discord message."""

import re
from functools import cache
from io import BytesIO
from typing import Any

import discord

from bot.chat.reply import Form, Reply
from core.messages import Channel, Code, Mention, Span, Strong, Verbatim

FORM_ID = "t1:form"

_CONTENT, _DESCRIPTION, _ALT = 2000, 4096, 1024
_NOBODY = discord.AllowedMentions.none()
_STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "primary": discord.ButtonStyle.primary,
    "good": discord.ButtonStyle.success,
    "danger": discord.ButtonStyle.danger,
}
_emoji = cache(discord.PartialEmoji.from_str)


def new_message(reply: Reply) -> dict[str, Any]:
    text = _text(reply)
    message: dict[str, Any] = {"ephemeral": reply.private, "allowed_mentions": _NOBODY}
    if len(text) <= _CONTENT:
        message["content"] = text
    else:
        message["embed"] = discord.Embed(description=_cut(text, _DESCRIPTION))
    if reply.ping:
        ping = [discord.Object(int(reply.ping))]
        message["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=ping)
    if view := _view(reply):
        message["view"] = view
    if files := _files(reply):
        message["files"] = files
    return message


def edit(reply: Reply) -> dict[str, Any]:
    content = _cut(_text(reply), _CONTENT)
    return {
        "content": content,
        "view": _view(reply),
        "attachments": _files(reply),
        "allowed_mentions": _NOBODY,
    }


def modal(form: Form) -> discord.ui.Modal:
    dialog = discord.ui.Modal(title=form.title, custom_id=FORM_ID, timeout=None)
    field: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id="board", style=discord.TextStyle.paragraph, placeholder=form.placeholder
    )
    dialog.add_item(discord.ui.Label(text=form.label, component=field))
    dialog.stop()
    return dialog


def _text(reply: Reply) -> str:
    return "".join([span if type(span) is str else _markdown(span) for span in reply.text])


def _markdown(span: Span) -> str:
    match span:
        case Mention(person):
            return f"<@{person}>"
        case Strong(text):
            return f"**{text}**"
        case Code(text):
            return f"`{text}`"
        case Channel(channel):
            return f"<#{channel}>"
        case Verbatim():
            return re.sub(r"[\\*_~`|<>\[\]#]", r"\\\g<0>", span.defused)
    return span


def _cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 2].rpartition("\n")[0] + "\n…"


def _view(reply: Reply) -> discord.ui.View | None:
    if not reply.board and not reply.buttons:
        return None
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(reply.rows):
        for button in buttons:
            view.add_item(
                discord.ui.Button(
                    custom_id=button.id,
                    label=button.label or None,
                    emoji=_emoji(button.emoji) if button.emoji else None,
                    style=_STYLES[button.style],
                    disabled=button.disabled,
                    row=row,
                )
            )
    view.stop()  # discord.py keeps no stopped view, so a game costs no memory
    return view


def _files(reply: Reply) -> list[discord.File]:
    picture = reply.picture
    return (
        [discord.File(BytesIO(picture.data), picture.filename, description=picture.alt[:_ALT])]
        if picture
        else []
    )
