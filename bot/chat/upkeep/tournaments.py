"""Keeps a tournament going: starts it, posts its games, updates its standings and ends it."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat.delivery import live_copy, standings
from bot.chat.delivery.announcer import Announcer, words_at
from bot.chat.delivery.rendering import render
from bot.chat.platform import TryLater
from bot.chat.reply import Reply
from bot.chat.routing.actions import Action
from bot.chat.views.buttons import value_button
from core.game import transitions
from core.game.address import Address
from core.game.refusal import Refusal
from core.game.tournament import Tournament
from core.service.tournaments import Table
from core.store.jobs import Job
from core.store.places import PlaceSettings

# A channel takes five messages in five seconds. A tick posts three games at most, and edits the standings.
# The first tick also says that the tournament has begun.
TICK_SECONDS = 5
GAMES_A_TICK = 3
_STANDINGS_SECONDS = 10
"""How long a tournament that begins at once waits for its standings to be posted."""


async def tick(announcer: Announcer, job: Job) -> float | None:
    service = announcer.service
    tournaments = announcer.service.tournaments
    try:
        tournament, _ = await tournaments.table(job.subject)
    except Refusal:  # its place has been erased
        return None
    settings = await service.places.settings(tournament.place)
    now = service.clock()
    if tournament.stage == "gathering" and tournament.starts_at <= now < tournament.ends_at:
        if tournament.shown is None and now < tournament.starts_at + _STANDINGS_SECONDS:
            return now + 1
        games_channel = await _open_games_channel(announcer, tournament, settings)
        await tournaments.change(tournament.id, games_channel=games_channel, stage="playing")
        tournament = tournament._replace(games_channel=games_channel)
    if tournament.games_channel:
        await _post_games(announcer, tournament, tournament.games_channel, settings)
    table = await tournaments.finish(tournament.id) or await tournaments.table(tournament.id)
    if table.tournament.has_ended:
        await _draw_standings(announcer, table, settings)
        await standings.announce_podium(announcer, table, settings)
        return None
    with suppress(TryLater):  # the next tick draws them anew
        await _draw_standings(announcer, table, settings)
    if now < tournament.starts_at:
        return min(now + 30, tournament.starts_at)
    return service.clock() + TICK_SECONDS


async def _draw_standings(announcer: Announcer, table: Table, settings: PlaceSettings) -> None:
    if table.tournament.shown:
        message = announcer.message_at(table.tournament.shown, settings)
        await standings.keep_current(announcer.service, announcer.shared, message, table)


async def _open_games_channel(
    announcer: Announcer, tournament: Tournament, settings: PlaceSettings
) -> Address | None:
    """A thread under the standings, or else their channel. `None` if the bot has no right to post there."""
    if (shown := tournament.shown) is None:
        return None
    words = words_at(shown, settings)
    title = words.plain("tournament-title", variant=words.plain(f"variant-{tournament.variant}"))
    thread = await announcer.publisher.open_thread(shown, title) if shown.message else None
    # The ticket is left out, since it would run out half-way through the tournament.
    games_channel = replace(thread or shown, message="", ticket="", ticket_until=0, language=shown.language)
    begun = Reply(words("tournament-begun"), buttons=(value_button(words, Action.NEXT_GAME, tournament.id),))
    posted = await announcer.publisher.post(games_channel, begun)
    return games_channel if posted else None


async def _post_games(
    announcer: Announcer, tournament: Tournament, games_channel: Address, settings: PlaceSettings
) -> None:
    service = announcer.service
    words = words_at(games_channel, settings)
    for _ in range(GAMES_A_TICK):
        if (game := await service.tournaments.pair(tournament.id)) is None:
            return
        board = await render(service, game, words, settings, announcer.publisher.medium)
        reply = board._replace(pings=tuple(game.people().values()))
        try:
            posted = await announcer.publisher.post(games_channel, reply)
        except TryLater:
            await service.games.change(game.id, transitions.stop)
            raise
        if posted is None:
            await service.games.change(game.id, transitions.stop)
            await service.tournaments.change(tournament.id, games_channel=None)
            return
        address = replace(posted, language=games_channel.language)
        await service.games.change(game.id, partial(live_copy.move_to, address=address))
