"""What a puzzle's message says."""

from core.analysis.insight import best_line, examine
from core.analysis.review import grade_move
from core.analysis.sentences import cell_name, moves_played, prospect, reason
from core.game.state import Game
from core.messages import Text, Wording
from core.store.records import Record


def puzzle_lines(words: Wording, game: Game, name: Text, record: Record | None) -> list[Text]:
    history, mark = game.history, game.history.start.turn
    goal = examine(history.until(0)).score
    lines = [words(f"puzzle-{goal.outcome(mark)}", name=name, mark=mark, moves=goal.moves)]
    if game.ending == "solved":
        lines.append(words("puzzle-solved"))
    elif game.ending == "failed":
        ply = (game.ply - 1) // 2 * 2
        wrong, line = grade_move(history, ply), moves_played(best_line(history), ply)
        cell, then = cell_name(words, wrong.cell), prospect(words, wrong.played)
        lines.append(words("puzzle-refuted", cell=cell, prospect=then, line=line))
        lines.append(words("puzzle-answer", why=reason(words, examine(history.until(ply)))))
    elif game.ending:
        lines.append(words("puzzle-answer", why=reason(words, examine(history))))
    elif game.ply:
        lines.append(words("puzzle-right"))
    if record:
        lines.append(words("puzzle-streak", streak=record.streak, best=record.best_streak))
    return lines
