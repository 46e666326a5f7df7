"""A game as an animation, with each move's grade."""

from io import BytesIO

from PIL import Image

from bot.pictures.canvas import BLUE, FOOTER, INK, ORANGE, WIDTH, BoardCanvas
from core.analysis.review import GradedMove
from core.messages import Wording
from core.rules.board import CELLS, full_lines
from core.rules.history import History


def draw_replay(history: History, moves: list[GradedMove], words: Wording) -> bytes:
    frames = [_frame(history, move, words) for move in moves]
    pauses = [1600 if move.changed_the_value else 900 for move in moves[:-1]]
    file = BytesIO()
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=[*pauses, 3000], loop=0)
    return file.getvalue()


def _frame(history: History, move: GradedMove, words: Wording) -> Image.Image:
    board = history.positions[move.ply + 1].board
    canvas = BoardCanvas()
    canvas.heading(words.plain("picture-move", number=move.ply + 1, mark=move.mark, cell=move.cell + 1))
    canvas.tile(move.cell, None, BLUE if move.grade == "best" else ORANGE)
    for line in full_lines(board):
        canvas.strike(line)
    for cell in CELLS:
        canvas.number(cell)
        canvas.mark(cell, board[cell])
    canvas.text((WIDTH / 2, FOOTER), words.plain("picture-grade", grade=move.grade), 22, INK)
    return canvas.image().quantize(32, Image.Quantize.FASTOCTREE)
