from bot.pictures.canvas import BoardCanvas
from tests.fakes.chat import Upload


def picture_of(board):
    canvas = BoardCanvas()
    for cell, symbol in enumerate(board):
        canvas.mark(cell, symbol)
    return Upload(canvas.png())
