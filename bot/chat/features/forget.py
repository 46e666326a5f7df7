"""Erases a person, after a confirmation."""

from contextlib import suppress
from functools import partial

from bot.chat.button_ids import PersonClick, for_person
from bot.chat.exchange import Exchange
from bot.chat.reply import Button, Reply
from core.game import duels
from core.game.refusal import Refusal
from core.store import erasure, games


async def ask(x: Exchange) -> None:
    words, person = x.private_words, x.caller.person
    buttons = (
        Button(for_person("forget", person), words.plain("button-forget"), "danger"),
        Button(for_person("keep", person), words.plain("button-keep")),
    )
    await x.responder.send(Reply(words("forget-question"), buttons=buttons, private=True))


async def answer(x: Exchange, click: PersonClick) -> None:
    platform, person = x.caller.platform, x.caller.person
    if click.person != person:
        raise Refusal("not-your-question")
    if click.action == "forget":
        for game in await x.loop.store.run(games.open_games, person):
            if game.place.startswith(f"{platform}:"):
                with suppress(Refusal):  # the game has been erased meanwhile
                    await x.loop.change(game.id, partial(duels.leave, person=person))
        await x.loop.store.run_long(erasure.forget, platform, person)
    done = x.private_words("forget-done" if click.action == "forget" else "forget-kept")
    await x.responder.update(Reply(done, private=True))
