import pytest

from core.reading import BoardError, board_from_labels

BOARD = "_XOX___OX"


def buttons(x, o, empty):
    return [{"X": x, "O": o, "_": empty}[mark].format(cell + 1) for cell, mark in enumerate(BOARD)]


@pytest.mark.parametrize(
    ("x", "o", "empty"),
    [
        ("X", "O", "\u200b"),
        ("X", "O", ""),
        ("x", "0", "-"),
        ("X", "O", "{}"),
        ("❌", "⭕", "➖"),
        ("❌ \u200b", "⭕ \u200b", "⬜ \u200b"),
        ("❌ {}", "⭕ {}", "⬜ {}"),
        ("🇽", "🅾️", "⬜"),
        ("✖️", "🔵", "\u2800"),
        ("❌", "⭕", "{}\ufe0f\u20e3"),
        ("❌", "⭕", "❔"),
        (":x:", ":o:", ":white_large_square:"),
        ("<:cross:1>", "<a:circle:2>", "<:blank:3>"),
        ("<:TicTacToeX:1>", "<:TicTacToeO:2>", "<:bg:3>"),
        (":tttx:", ":ttto:", ":ttt_empty:"),
        ("Cross", "Nought", "Empty"),
        ("X", "O", "Click me"),
    ],
)
def test_buttons_are_read_as_bots_label_them(x, o, empty):
    assert board_from_labels(buttons(x, o, empty)) == BOARD


@pytest.mark.parametrize("label", ["\u200b", "➖", "🟦"])
def test_nine_blank_buttons_are_the_empty_board(label):
    assert board_from_labels([label] * 9) == "_________"


@pytest.mark.parametrize(
    ("labels", "kind"),
    [
        (buttons("🐱", "🐶", ""), "unknown-symbols"),
        (buttons("X", "🐶", "-"), "unknown-symbols"),
        (buttons("Yes", "No", "Maybe"), "unknown-symbols"),
        (buttons("❌ O", "⭕", ""), "ambiguous"),
        (["X", "O"], "cell-count"),
    ],
)
def test_unclear_buttons_are_refused(labels, kind):
    with pytest.raises(BoardError) as raised:
        board_from_labels(labels)
    assert raised.value.kind == kind
