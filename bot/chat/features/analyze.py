"""The ways in which a board comes to be analyzed: as text, as a picture, or as a message."""

from functools import partial

from bot.chat.delivery import boards
from bot.chat.exchange import Exchange
from bot.chat.features.posted_boards import read_message
from bot.chat.layouts import layout_of
from bot.chat.layouts.ultimate.editor import LargeDraft, editor
from bot.chat.layouts.ultimate.questions import is_it_right, question_for
from bot.chat.platform import Attachment, PostedMessage
from bot.chat.reply import Button, Form, Reply
from bot.chat.routing import button_ids
from bot.chat.routing.actions import Action
from bot.chat.routing.button_ids import Click, GameClick, PositionClick, ReviewClick, ValueClick, for_review
from bot.chat.routing.options import PRIVATE, VARIANT, Option
from bot.chat.routing.routes import Routes
from bot.chat.views.buttons import position_button
from bot.chat.views.editor import Draft, editor_reply
from bot.chat.views.layout import AnalysisRequest
from core.engines.pool import Busy, Urgency
from core.game import transitions
from core.game.refusal import Refusal
from core.messages import Text
from core.reading import LIMIT, BoardError, Reading
from core.reading.errors import UltimateError
from core.reading.games import GameReading, MoveListError
from core.reading.reader import turn_in
from core.reading.variants import named_variant
from core.rules.board import EMPTY_BOARD
from core.rules.history import History
from core.rules.ultimate import ULTIMATE
from core.service.variants import VARIANTS, read_game
from core.service.variants.pictured import instead_of_picture, read_picture_game

routes = Routes()

_LEAD_ELSEWHERE = (Action.PREVIOUS_MOVE, Action.NEXT_MOVE, Action.NEXT_MISTAKE)


@routes.command(
    "analyze",
    Option("board", "text"),
    Option("picture", "picture"),
    VARIANT,
    PRIVATE,
    weight=2,
    fresh_settings=False,
)
async def analyze(
    exchange: Exchange,
    board: str | None = None,
    picture: Attachment | None = None,
    variant: str | None = None,
    private: bool = False,
) -> None:
    if board is None and picture is None:
        await _ask(exchange, variant, private)
    elif picture or (board and board.strip()):
        try:
            await answer(exchange, board or "", picture, variant, private=private)
        except BoardError as error:
            await offer_editor(exchange, error, board or "", variant)
    else:
        await _open_editor(exchange, variant)


async def _ask(exchange: Exchange, variant: str | None, private: bool) -> None:
    """A form cannot remember the command's options. If any were given, the editor opens instead."""
    words = exchange.private_words
    if variant is None and not private:
        await exchange.responder.open_form(Form(*(words.plain(f"form-{part}") for part in Form._fields)))
    else:
        await _open_editor(exchange, variant)


async def _open_editor(exchange: Exchange, variant: str | None) -> None:
    if variant == ULTIMATE.name:
        await exchange.responder.send(
            await boards.with_board(exchange, *editor(exchange.private_words, LargeDraft()))
        )
        return
    draft = Draft(variant=variant) if variant else Draft()
    read_game(draft.board, draft.variant)  # refuses a variant that nine cells cannot show
    await exchange.responder.send(editor_reply(exchange.private_words, draft))


async def answer(
    exchange: Exchange,
    text: str,
    picture: Attachment | None,
    variant: str | None = None,
    *,
    private: bool = False,
) -> None:
    """Raises `BoardError`. With a picture, the text may name the rules and the turn."""
    if picture is None:
        history, reading = await exchange.in_picture_pool(partial(read_game, text, variant))
    else:
        history, reading = await _read_with_picture(exchange, text, picture, variant)
    if reading and reading.from_picture and history.rules is ULTIMATE:
        reply = await boards.with_board(exchange, *is_it_right(exchange.private_words, reading))
    else:
        reply = await analysis(exchange, history, private or not exchange.channel_allowed, reading)
    await exchange.responder.send(reply)


async def _read_with_picture(
    exchange: Exchange, text: str, picture: Attachment, variant: str | None
) -> GameReading:
    try:
        if exchange.shared.downloads.locked():
            raise Busy
        async with exchange.shared.downloads:
            return await exchange.in_picture_pool(partial(read_picture_game, await picture(), text, variant))
    except (Refusal, Busy):  # the picture cannot be had
        if written := await exchange.in_picture_pool(partial(instead_of_picture, text, variant)):
            return written
        raise


async def analysis(
    exchange: Exchange,
    history: History,
    private: bool,
    reading: Reading | None = None,
    *,
    in_full: bool = False,
    picked: int | None = None,
) -> Reply:
    """An analysis that would give today's puzzle away is private, whatever was asked for."""
    service = exchange.service
    caller = exchange.caller
    await service.fair_play.check(caller.place, caller.person, history)
    spoils = await service.fair_play.spoils_daily(caller.place, history)
    private = private or spoils
    words = exchange.words(private)
    variant = VARIANTS[history.rules.name]
    tallies = await service.played_here(history) if in_full else {}
    request = AnalysisRequest(history, tallies, reading, in_full, caller.medium, picked)
    work = partial(layout_of(variant).analysis, words, request)
    pool = variant.analysis_pool(service.workers)
    reply = await pool.run(work, Urgency.QUESTION, caller.person, variant.patience)
    if reading and reading.from_picture:
        reply = reply._replace(text=Text.join([words("analysis-from-picture"), reply.text]))
    game = GameReading(history, reading).game
    if game.result and game.moves:
        review = Button(for_review(Action.OPEN_REVIEW, game), words.plain("button-review"), "primary")
        reply = reply._replace(buttons=(review, *reply.buttons))
    if private and exchange.may_share and not spoils:
        share = position_button(words.plain("button-share"), Action.SHARE_ANALYSIS, history)
        reply = reply._replace(buttons=(*reply.buttons, share))
    return reply._replace(private=private)


async def draft_analysis(exchange: Exchange, draft: Draft) -> Reply:
    """Or the editor again, with the reason why no game reaches its board."""
    words = exchange.private_words
    try:
        history, reading = read_game(draft.board, draft.variant, draft.chosen_turn and draft.turn)
    except BoardError as error:
        return editor_reply(words, draft, words(f"board-{error.kind}", **error.data))
    return await analysis(exchange, history, True, reading)


async def large_draft_analysis(exchange: Exchange, draft: LargeDraft) -> Reply:
    """Or what is still to be asked, or the editor again."""
    try:
        history, reading = draft.game()
    except UltimateError as error:
        question = question_for(exchange.private_words, error)
        assert question
        return await boards.with_board(exchange, *question)
    return await analysis(exchange, history, True, reading)


async def analyze_message(exchange: Exchange, message: PostedMessage) -> None:
    """Always in private, so that it spoils nobody's game."""
    clicks = [button_ids.parse(button.id) for row in message.rows for button in row]
    first = clicks[0] if clicks else None
    if large := _large_draft_in(clicks):
        await exchange.responder.send(await large_draft_analysis(exchange, large))
        return
    if isinstance(first, ValueClick) and first.action is Action.EDIT:
        await exchange.responder.send(await draft_analysis(exchange, Draft.under_cell(first.value)))
        return
    if own := await _own_board(exchange, message):
        await exchange.responder.send(await analysis(exchange, own, True))
        return
    try:
        try:
            history, reading = await exchange.in_picture_pool(
                partial(read_message, message._replace(picture=None))
            )
        except BoardError:
            if message.picture is None:
                raise
            history = None
        # A list of moves in ultimate may be only the opening of the game in the picture.
        if history is None or (message.picture and history.rules is ULTIMATE):
            await answer(exchange, message.text, message.picture, private=True)
        else:
            await exchange.responder.send(await analysis(exchange, history, True, reading))
    except BoardError as error:
        await offer_editor(exchange, error, message.text)


async def offer_editor(exchange: Exchange, error: BoardError, text: str, variant: str | None = None) -> None:
    """Says what could not be read, and opens the editor with as much of the board as was found."""
    words = exchange.private_words
    if isinstance(error, UltimateError) and (question := question_for(words, error)):
        await exchange.responder.send(await boards.with_board(exchange, *question))
        return
    if isinstance(error, MoveListError | UltimateError):
        raise error
    if (variant or named_variant(text[:LIMIT])) == ULTIMATE.name:
        shown = editor(words, LargeDraft(), error.explain(words))
        await exchange.responder.send(await boards.with_board(exchange, *shown))
        return
    board = str(error.data.get("board", EMPTY_BOARD))
    draft = await exchange.in_picture_pool(partial(_draft, board, text, variant))
    await exchange.responder.send(editor_reply(words, draft, error.explain(words)))


def _draft(board: str, text: str, variant: str | None) -> Draft:
    """With the turn and the rules that the text gives. A long text takes a while, so a worker does this."""
    draft = Draft(board, turn_in(text))
    variant = variant or named_variant(text[:LIMIT])
    return draft._replace(variant=variant) if variant and VARIANTS[variant].reader.reads_boards else draft


def _large_draft_in(clicks: list[Click | None]) -> LargeDraft | None:
    """What is known so far, if these buttons are those of the large editor, or of a question before it."""
    values = {click.action: click.value for click in clicks if isinstance(click, ValueClick)}
    value = values.get(Action.ANALYZE_LARGE) or values.get(Action.EDIT_LARGE)
    is_an_analysis = any(click and click.action is Action.PLAY_ON for click in clicks)
    return LargeDraft.parse(value) if value and not is_an_analysis else None


async def _own_board(exchange: Exchange, message: PostedMessage) -> History | None:
    """The position behind one of our own messages, which its button ids name."""
    clicks = (button_ids.parse(button.id) for row in message.rows for button in row)
    click = next((each for each in clicks if each is None or each.action not in _LEAD_ELSEWHERE), None)
    if isinstance(click, PositionClick):
        return click.before
    loop = exchange.service.games
    if isinstance(click, ReviewClick):
        reviewed = (await loop.load(click.game)).history if isinstance(click.game, str) else click.game
        return reviewed if click.action is Action.OPEN_REVIEW else reviewed.until(click.ply)
    person = exchange.caller.person
    if not isinstance(click, GameClick) or not (game := await loop.find(click.game_id)):
        return None
    if game.live and game.mark_of(person):
        game = await loop.change(game.id, partial(transitions.take_hint, person=person))
    return game.history
