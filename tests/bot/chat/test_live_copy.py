"""Which message a game keeps the address of."""

from dataclasses import replace

from bot.chat.delivery import live_copy
from core.game import transitions
from core.game.address import Address
from core.game.parts import FORGOTTEN, TournamentGame
from tests.games import HERE, new_game

FIRST = Address(HERE, "channel", message="1", ticket="a", ticket_until=900)
SECOND = replace(FIRST, message="2")


def test_a_ticket_is_renewed_only_after_some_minutes():
    game = replace(new_game(), shown=FIRST)
    assert live_copy.move_to(game, 0, address=replace(FIRST, ticket="b", ticket_until=1139)) is game
    assert (
        live_copy.move_to(game, 0, address=replace(FIRST, ticket="b", ticket_until=1140)).shown.ticket == "b"
    )
    assert live_copy.move_to(game, 0, address=SECOND).shown == SECOND


def test_a_ticket_that_wears_out_is_renewed_by_every_click():
    game = replace(new_game(), shown=FIRST)
    click = replace(FIRST, ticket_wears_out=True)
    assert live_copy.move_to(game, 0, address=click) is game
    assert live_copy.move_to(game, 0, address=replace(click, ticket="b")).shown.ticket == "b"


def test_a_post_does_not_take_over_from_a_copy_that_was_clicked_meanwhile():
    game = replace(new_game(), shown=FIRST)
    assert live_copy.move_to_post(game, 0, address=SECOND, was=None) is game
    assert live_copy.move_to_post(game, 0, address=SECOND, was=FIRST).shown == SECOND


def test_the_first_board_starts_a_tournament_games_clock_and_a_second_does_not():
    game = live_copy.move_to(replace(new_game(), kind=TournamentGame("cup")), 20, address=FIRST)
    assert live_copy.move_to(game, 50, address=SECOND).stamp.moved_at == 20


def test_a_finished_game_keeps_its_address_until_its_live_copy_shows_the_end():
    game = transitions.stop(replace(new_game(), shown=FIRST), 0)
    assert live_copy.move_to(game, 0, address=SECOND).shown == FIRST
    assert live_copy.move_to(game, 0, address=FIRST).shown is None


def test_an_address_is_not_restored_to_the_game_of_someone_who_was_erased():
    assert live_copy.restore(new_game(), 0, address=FIRST).shown == FIRST
    for game in (new_game(x=FORGOTTEN), new_game(o=FORGOTTEN)):
        assert live_copy.restore(game, 0, address=FIRST) is game
