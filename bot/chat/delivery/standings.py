"""A tournament's standings and its podium, for a command, a click and the tournament's job alike."""

from contextlib import suppress
from functools import partial

from bot.chat.delivery.announcer import Announcer, words_at
from bot.chat.delivery.messages import EditableMessage, clicked_message, post_once, retire
from bot.chat.delivery.redrawing import OUTAGE_SECONDS
from bot.chat.exchange import Exchange, Shared
from bot.chat.platform import TryLater
from bot.chat.views.tournament import podium_reply, standings_reply
from core.game.address import Address
from core.game.days import DAY
from core.game.refusal import Refusal
from core.service.notices import News
from core.service.service import Service
from core.service.tournaments import Table
from core.store.database import run_with_retries
from core.store.errors import StoreUnavailable
from core.store.places import PlaceSettings


async def keep_current(service: Service, shared: Shared, message: EditableMessage, table: Table) -> None:
    """Edits the standings if they have changed. It may raise `TryLater`."""
    tournament = table.tournament
    reply = standings_reply(message.words, table, service.clock())
    if shared.drawn_standings.get(tournament.id) == (message.address, reply):
        return
    await message.edit(reply)
    shared.drawn_standings[tournament.id] = message.address, reply
    # If this edit came late, the next tick mends it. But there is no tick after the tournament's end.
    if not tournament.has_ended:
        latest = await service.tournaments.table(tournament.id)
        if latest.tournament.has_ended:
            await keep_current(service, shared, message, latest)


async def redraw(exchange: Exchange, table: Table) -> None:
    """For a click on the standings. It brings a fresh ticket, with which the job goes on editing them."""
    tournament = table.tournament
    message = clicked_message(exchange)
    with suppress(TryLater):
        await keep_current(exchange.service, exchange.shared, message, table)
    await exchange.service.tournaments.change(tournament.id, shown=message.address)
    old = tournament.shown
    if old and old.is_other_than(message.address) and not tournament.has_ended:
        exchange.shared.background.start(_retire(exchange, tournament.id, old, message.address))


async def post(exchange: Exchange, table: Table) -> None:
    """The new message takes the place of any earlier one."""
    service = exchange.service
    words = exchange.public_words
    posted = await exchange.responder.send(standings_reply(words, table, service.clock()))
    if posted:
        store = partial(service.tournaments.change, table.tournament.id, shown=exchange.with_language(posted))
        await run_with_retries(store, OUTAGE_SECONDS)
        if old := table.tournament.shown:
            exchange.shared.background.start(_retire(exchange, table.tournament.id, old, posted))


async def _retire(exchange: Exchange, tournament_id: str, old: Address, new: Address) -> None:
    """Then it draws the live standings anew, since a pointer may have overtaken a click on either message."""
    service, shared = exchange.service, exchange.shared
    await retire(shared, old, new, exchange.public_words)
    with suppress(TryLater, StoreUnavailable, Refusal):  # then the next change of the standings mends it
        table = await service.tournaments.table(tournament_id)
        live = table.tournament.shown
        if live and (publisher := shared.publishers.get(live.place.platform)):
            shared.drawn_standings.pop(tournament_id, None)  # they count as drawn even if hidden
            message = Announcer(service, shared, publisher).message_at(live, exchange.settings)
            await keep_current(service, shared, message, table)


async def announce_podium(announcer: Announcer, table: Table, settings: PlaceSettings) -> None:
    """If the bot may not post it, the next click on one of the tournament's buttons does."""
    at = table.tournament.shown
    if (
        at
        and table.tournament.stage == "over"
        and announcer.service.clock() <= table.tournament.ends_at + DAY
    ):
        await announcer.announce(
            News.podium(table.tournament), at, podium_reply(words_at(at, settings), table)
        )


async def show_podium(exchange: Exchange, table: Table) -> None:
    """To everybody or, if they have had it already, to the caller alone."""
    send = exchange.responder.send
    for_everybody = partial(send, podium_reply(exchange.public_words, table))
    is_news = table.tournament.stage == "over"  # whoever cancelled it has said so
    if not (is_news and await post_once(exchange.service, News.podium(table.tournament), for_everybody)):
        await send(podium_reply(exchange.private_words, table)._replace(private=True))
