"""The analysis of a posted board, and the analysis board that steps on from it."""

import asyncio
import re
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.chat import boards, button_ids
from bot.chat.button_ids import GameClick, PositionClick, game_id
from bot.chat.exchange import Exchange
from bot.chat.platform import PostedButton, PostedMessage
from bot.chat.reply import Form, Reply
from bot.chat.views.analysis import analysis_reply
from core.game import moves
from core.game.loop import solved
from core.game.refusal import Refusal
from core.game.state import Game, Seat, seats
from core.messages import Code
from core.reading import BoardError, Reading, board_from_labels, read
from core.rules.board import EMPTY_BOARD
from core.rules.history import History
from core.rules.variants import CLASSIC, variant_named
from core.store import games, move_stats


async def analyze(x: Exchange, board: str | None = None) -> None:
    if board is None:
        parts = (x.private_words.plain(f"form-{part}") for part in Form._fields)
        await x.responder.open_form(Form(*parts))
    else:
        await _send(x, await asyncio.to_thread(read, board), board, private=not x.channel_allowed)


async def analyze_message(x: Exchange, message: PostedMessage) -> None:
    """Always in private, so that it spoils nobody's game."""
    history = await _own_board(x, message)
    if history:
        await x.responder.send(await _reply(x, history, private=True))
    else:
        await _send(x, await asyncio.to_thread(_read_message, message), message.text, private=True)


async def look(x: Exchange, click: PositionClick) -> None:
    put = x.responder.update if x.caller.on_private_message else x.responder.send
    await put(await _reply(x, click.history(), private=True))


async def play_on(x: Exchange, click: PositionClick) -> None:
    shown = click.history()
    if shown.winner:
        raise Refusal("game-over")
    history = History.of(shown.rules, shown.position)
    sides = seats(history.turn, Seat(x.caller.person), Seat(opponent="perfect"))
    private = x.caller.on_private_message
    await boards.start(
        x, Game(game_id(x.caller.request_id), x.caller.place, history, *sides, "practice", private)
    )


async def _own_board(x: Exchange, message: PostedMessage) -> History | None:
    """The position behind one of our own messages, which its button ids name."""
    click = button_ids.parse(message.rows[0][0].id) if message.rows and message.rows[0] else None
    if isinstance(click, PositionClick):
        return click.before
    if not isinstance(click, GameClick) or not (game := await x.loop.store.run(games.load, click.game_id)):
        return None
    if game.live and game.mark_of(x.caller.person):
        game = await x.loop.change(game.id, partial(moves.take_hint, person=x.caller.person))
    return game.history


def _read_message(message: PostedMessage) -> Reading:
    cells = _nine_buttons(message.rows)
    if cells is None:
        return read(message.text)
    board = board_from_labels([button.label for button in cells])
    if board == EMPTY_BOARD:
        # Nine numbered buttons may be only the keypad under a board that is drawn in the text.
        try:
            return read(message.text)
        except BoardError as error:
            if error.kind != "no-board":
                raise
    with suppress(BoardError):  # the text may say whose turn it is
        if (reading := read(f"{message.text}\nthe buttons:\n{board}")).position.board == board:
            return replace(reading, boards=1)
    return read(board)


def _nine_buttons(rows: list[list[PostedButton]]) -> list[PostedButton] | None:
    for first, second, third in zip(rows, rows[1:], rows[2:], strict=False):
        if len(first) == len(second) == len(third) == 3:
            return first + second + third
    every = [button for row in rows for button in row]
    return every if len(every) == 9 else None


async def _send(x: Exchange, reading: Reading, text: str, *, private: bool) -> None:
    """By the rules that the text names: the classic game's best move can lose a variant at once."""
    named = map(variant_named, reversed(re.findall(r"\w+", text)))
    rules = next(filter(None, named), CLASSIC)
    if rules.ages_marks:
        raise Refusal("needs-order", variant=Code(rules.name))
    history = History.of(rules, rules.position(reading.position.board, reading.position.turn))
    await x.responder.send(await _reply(x, history, private, reading))


async def _reply(x: Exchange, history: History, private: bool, reading: Reading | None = None) -> Reply:
    await solved(history.rules)
    tallies = await x.loop.store.run(move_stats.around, history.rules, [history.position], "games")
    reply = await x.in_studio(partial(analysis_reply, x.words(private), history, tallies, reading))
    return reply._replace(private=private)
