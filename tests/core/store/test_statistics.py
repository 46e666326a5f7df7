import json
from random import Random

import pytest

from core import board2id
from core.opponents.training import Trainer, random_start
from core.rules.nine_cells import CLASSIC
from core.store import move_stats, stats_format
from core.store.stats_import import BadExport, read_export
from tests.games import DRAWN, X_WINS, played
from tests.solved import SOLVED


async def test_each_move_counts_under_the_side_that_made_it(service, store):
    for cells in (X_WINS, X_WINS, X_WINS, (0, 3, 1, 4, 8, 5), DRAWN):
        await played(service, cells)
    corner = board2id["X________"]
    totals = {"wins_X": 0.75, "wins_O": 0.25, "draws": 0}
    expected = {"tries": 4, "wins": 0.25, "losses": 0.75, "draws": 0, "totals": totals}
    assert store.get_stats_for_board_move(corner, 3, "O") == expected
    assert store.get_stats_for_board_move(19682, 0, "X")["draws"] == 0.2
    assert store.get_stats_for_board_move(corner, 3, "X")["tries"] == 0
    assert store.get_stats_for_board_move(corner, 3, "O", "training")["tries"] == 0
    with pytest.raises(ValueError, match="whose_turn"):
        store.get_stats_for_board_move(corner, 3, None)


@pytest.mark.parametrize("rules", SOLVED.values(), ids=SOLVED)
def test_an_export_comes_back_as_the_same_numbers(store, rules):
    trainer = Trainer(rules, random_start(CLASSIC, Random(0)) if rules is CLASSIC else {}, Random(0))
    for _ in range(100):
        trainer.play()
    store.run_now(move_stats.add, rules, "training", trainer.tallies)
    exported = store.run_now(stats_format.export, rules, "training")

    table = read_export(json.dumps(exported), rules)
    store.run_now(move_stats.replace, rules, "games", table.notations, table.tallies)
    assert store.run_now(stats_format.export, rules, "games") == exported != {}
    assert table.totals_redone == 0


def side(**first_cell):
    numbers = {"wins": 0.5, "losses": 0.25, "draws": 0.25, "tries": 2.5} | first_cell
    return {name: [value, *[0] * 8] for name, value in numbers.items()}


async def test_an_import_replaces_only_the_boards_that_it_names(service, store):
    await played(service, DRAWN)
    wrong_totals = {"totals": {name: [0.9] * 9 for name in ("wins_X", "wins_O", "draws")}}
    table = read_export(json.dumps({"19682": {"X": side() | wrong_totals, "O": side(tries=1)}}), CLASSIC)
    store.run_now(move_stats.replace, CLASSIC, "games", table.notations, table.tallies)
    assert table.totals_redone == 1
    assert [store.get_stats_for_board_move(19682, 0, mark)["tries"] for mark in "XO"] == [2.5, 1]
    assert store.get_stats_for_board_move(19682, 0, "O")["totals"] == {
        "wins_X": 0.25,
        "wins_O": 0.5,
        "draws": 0.25,
    }
    assert store.get_stats_for_board_move(board2id["X________"], 4, "O")["tries"] == 1


@pytest.mark.parametrize(
    ("file", "place"),
    [
        ('{"19682":\n{', "line 2, column 2"),
        ('{"1": {}, "1": {}}', "key '1'"),
        ("[" * 100_000, "the top level"),
        ([], "the top level"),
        ({"19683": {}}, "board 19683: a board id"),
        ({"6560-0": {}}, "board 6560-0: not a position of the classic variant"),
        ({"19682": dict.fromkeys("abc")}, "board 19682: its only keys"),
        ({"19682": {"Z": side()}}, "board 19682, Z"),
        ({"19682": {"X": side() | {"wins": [0] * 8}}}, "board 19682, X, wins"),
        ({"19682": {"X": side(tries=-1)}}, "board 19682, X, tries, cell 0"),
        ({"19682": {"X": side(tries=float("nan"))}}, "board 19682, X, tries, cell 0"),
        ({"19682": {"O": side(wins="0.5")}}, "board 19682, O, wins, cell 0"),
        ({"19682": {"X": side(wins=1)}}, "board 19682, X, cell 0: .* add up to 1.5"),
        ({"6560": {"O": side()}}, "board 6560, O, cell 0: the cell is taken"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_file_names_the_place(file, place):
    with pytest.raises(BadExport, match=f"^{place}"):
        read_export(file if isinstance(file, str) else json.dumps(file), CLASSIC)
