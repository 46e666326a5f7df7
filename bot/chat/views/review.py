"""The review of a finished game."""

from bot.chat.button_ids import for_position
from bot.chat.reply import Button, Picture, Reply
from bot.chat.views.game import name
from bot.pictures.replay import draw_replay
from core.analysis.insight import examine
from core.analysis.review import GradedMove, review, turning_point
from core.analysis.sentences import cell_name, moves_played, prospect, reason
from core.game.state import Game
from core.messages import Text, Wording


def review_reply(words: Wording, game: Game) -> Reply:
    history, moves = game.history, review(game.history)
    decisive = turning_point(moves)
    heading = words("review-heading", x=name(words, game, "X"), o=name(words, game, "O"))
    text = Text.join([heading, *_summary(words, game, decisive), *_move_list(words, game, moves)])
    alt = words.plain("review-alt", moves=moves_played(history, 0))
    explore = for_position("look", history.until(decisive.ply if decisive else 0))
    return Reply(
        text,
        buttons=(Button(explore, words.plain("button-explore")),),
        picture=Picture("replay.gif", draw_replay(history, moves, words), alt),
        private=True,
    )


def _summary(words: Wording, game: Game, decisive: GradedMove | None) -> list[Text]:
    last = examine(game.history).score
    lines = [] if game.history.winner else [words("review-unfinished", prospect=prospect(words, last))]
    if decisive is None:
        start = examine(game.history.until(0)).score
        if start.winner != "draw":
            lines.insert(0, words("review-from-the-start", prospect=prospect(words, start)))
        return [words("review-flawless"), *lines]
    # A game that was resigned or claimed may have been decided by something other than its moves.
    key = "review-decided" if last.winner == game.winner else "review-turned"
    cell, then = cell_name(words, decisive.cell), prospect(words, decisive.played)
    return [
        words(key, number=decisive.ply + 1, mark=decisive.mark, cell=cell, prospect=then),
        words("review-better", why=reason(words, examine(game.history.until(decisive.ply)))),
        *lines,
    ]


def _move_list(words: Wording, game: Game, moves: list[GradedMove]) -> list[Text]:
    choices, lines = iter(game.choices), []
    for move in moves:
        better = examine(game.history.until(move.ply)).best
        assert better is not None
        grade = words.plain(f"grade-{move.grade}", better=better + 1)
        by = next(choices).by if game.seat(move.mark).opponent else "person"
        lines.append(
            words("review-move", number=move.ply + 1, mark=move.mark, cell=move.cell + 1, grade=grade, by=by)
        )
    return lines
