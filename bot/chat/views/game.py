"""A game's message: who plays, what just happened, the board and what can be done next."""

from bot.chat.reply import EMOJI, Reply
from bot.chat.views.game_buttons import action_buttons, cell_buttons
from bot.chat.views.puzzle import puzzle_lines
from core.analysis.report import rules_line
from core.analysis.sentences import cell_name, line_names
from core.game.duels import CLAIM_SECONDS
from core.game.state import FORGOTTEN, Game
from core.messages import Mention, Text, Verbatim, Wording
from core.opponents.choice import Choice
from core.opponents.roster import OFFERS
from core.rules.board import MARKS, Mark, full_lines, other
from core.rules.variants import CLASSIC
from core.store.records import Record


def game_reply(words: Wording, game: Game, *, has_model: bool, puzzles: Record | None = None) -> Reply:
    buttons = action_buttons(words, game)
    if game.challenger:
        return Reply(
            Text.join([_challenge(words, game, game.challenger), _rules(words, game)]), buttons=buttons
        )
    if game.kind == "puzzle":
        heading, *status = puzzle_lines(words, game, name(words, game, game.history.start.turn), puzzles)
    else:
        heading = words("game-heading", x=name(words, game, "X"), o=name(words, game, "O"))
        status = _result(words, game) if game.ending else [_turn(words, game)]
    lines = [
        heading,
        _rules(words, game),
        _last_move(words, game, has_model),
        *status,
        _vanishing(words, game),
    ]
    return Reply(Text.join(lines), cell_buttons(words, game), buttons, private=game.private)


def name(words: Wording, game: Game, mark: Mark) -> Text:
    person, opponent = game.seat(mark)
    if opponent:
        return words("name-bot", opponent=opponent)
    return words("name-forgotten") if person in (FORGOTTEN, None) else Text([Mention(str(person))])


def _challenge(words: Wording, game: Game, challenger: Mark) -> Text:
    own, invited = name(words, game, challenger), name(words, game, other(challenger))
    if game.ending:
        return words(f"challenge-{game.ending}", challenger=own, invited=invited)
    is_open = game.seat(other(challenger)).person is None
    return words("challenge-open" if is_open else "challenge-to", challenger=own, invited=invited)


def _rules(words: Wording, game: Game) -> Text | None:
    rules = game.history.rules
    return None if rules is CLASSIC else rules_line(words, rules.name)


def _last_move(words: Wording, game: Game, has_model: bool) -> Text | None:
    if game.choices and game.lease_until is None:
        return _bot_move(words, game.choices[-1])
    if game.opponent in OFFERS and not has_model:
        return words("game-no-model")
    if game.ply and not game.opponent:
        cell = cell_name(words, game.history.moves[-1])
        return words("played-person", mark=other(game.history.turn), cell=cell)
    return None


def _bot_move(words: Wording, choice: Choice) -> Text:
    cell = cell_name(words, choice.cell)
    if choice.by == "model":
        played = words("played-model", cell=cell, strategy=choice.strategy or "")
        said = words("played-reason", reason=Verbatim.of(choice.reason)) if choice.reason else None
        return Text.join([played, said])
    if choice.by == "learner":
        return words("played-learner", cell=cell, games=choice.games_seen)
    if choice.fallback:
        return words("played-instead", cell=cell, why=words(f"fallback-{choice.fallback}"))
    return words("played-solver", cell=cell)


def _turn(words: Wording, game: Game) -> Text:
    mark = game.history.turn
    if game.lease_until is not None:
        return words("game-thinking", seconds=round(game.lease_until - game.moved_at))
    lines = [words("game-turn", mark=EMOJI[mark], name=name(words, game, mark))]
    if game.nudged_at is not None:
        lines.append(words("game-nudged", name=name(words, game, other(mark)), minutes=CLAIM_SECONDS // 60))
    if any(game.series):
        lines.append(_score(words, game))
    return Text.join(lines)


def _result(words: Wording, game: Game) -> list[Text]:
    lines = [_ending(words, game)]
    if game.hints:
        lines.append(words("result-hints", count=game.hints))
    if game.kind == "practice":
        lines.append(words("result-practice"))
    if game.opponent or game.winner is None:
        return lines
    for mark in MARKS:
        if change := game.rating(mark):
            before, after = (str(rating.points) for rating in change)
            lines.append(words("result-rating", name=name(words, game, mark), before=before, after=after))
    if not game.x_rating and not game.o_rating and len(game.people()) == 2:
        lines.append(words("result-unrated"))
    if any(game.series):
        lines.append(_score(words, game))
    if len(game.rematch) == 1:
        lines.append(words("result-rematch", name=name(words, game, "X" if game.rematch == "X" else "O")))
    return lines


def _ending(words: Wording, game: Game) -> Text:
    if game.winner is None:
        return words("result-cancelled")
    if game.winner == "draw":
        return words("result-draw" if game.history.position.winner else "result-draw-limit")
    names = {"winner": name(words, game, game.winner), "loser": name(words, game, other(game.winner))}
    if game.ending != "rules":
        return words(f"result-{game.ending}", **names)
    board = game.history.position.board
    lines = full_lines(board)
    key = "result-line" if board[lines[0][0]] == game.winner else "result-own-line"
    return words(key, lines=line_names(words, lines), **names)


def _score(words: Wording, game: Game) -> Text:
    x_wins, o_wins, draws = game.score
    x, o = (name(words, game, mark) for mark in MARKS)
    return words("game-score", x=x, o=o, x_wins=x_wins, o_wins=o_wins, draws=draws)


def _vanishing(words: Wording, game: Game) -> Text | None:
    history = game.history
    cells = [
        cell for mark in MARKS if (cell := history.rules.next_to_vanish(history.position, mark)) is not None
    ]
    if not cells or game.ending:
        return None
    marks = [words.plain("mark-at", mark=history.position.board[cell], cell=cell + 1) for cell in cells]
    return words("game-vanishing", marks=words.all_of(marks))
