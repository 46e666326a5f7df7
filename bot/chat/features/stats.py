"""A person's record, and the leaderboard."""

from bot.chat.exchange import Exchange
from bot.chat.reply import Reply
from bot.chat.views.standings import leaderboard_text, record_text
from core.store import ratings, records


async def stats(x: Exchange, person: str | None = None) -> None:
    who, place = person or x.caller.person, x.caller.place
    played, rated = await x.loop.store.run(
        lambda db: (records.load(db, place, who), ratings.load(db, place, who))
    )
    await x.tell(record_text(x.private_words, who, played, rated))


async def top(x: Exchange, variant: str = "classic") -> None:
    best, own = await x.loop.store.run(ratings.leaderboard, x.caller.place, variant, x.caller.person)
    private = not x.channel_allowed
    await x.responder.send(Reply(leaderboard_text(x.words(private), variant, best, own), private=private))
