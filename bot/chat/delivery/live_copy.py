"""Which message is the live copy of a game's board. These are steps for the loop, which stores the answer.

The live copy is the one that was posted or clicked last. It is the only one that is edited unasked.

A finished game has an address only while its job has to draw the end there. A click that ends a game drops
the address in the same write, since that click draws the end itself. If it fails to, it restores the address.
A game against a language model keeps its address until the model has had its last word.
"""

from dataclasses import replace

from core.game import transitions
from core.game.address import Address
from core.game.parts import FORGOTTEN
from core.game.state import Game

_TICKET_RENEWAL_SECONDS = 240
"""A ticket that does not wear out is replaced only by one that is this much newer. That spares a write, and
an old ticket is safer: Discord refuses that of a click which a crash left unacknowledged."""


def move_to(game: Game, now: float, *, address: Address) -> Game:
    """Makes that message the live copy. The caller draws the game there."""
    if game.ending:
        return finish(game, now, address=address)
    game = transitions.start_clock(game, now)
    return game if _stored_address_serves(game, address) else replace(game, shown=address)


def move_to_post(game: Game, now: float, *, address: Address, was: Address | None) -> Game:
    """The same for a new message. It loses to any copy that has taken over from `was` in the meantime."""
    live = game.shown
    undisturbed = live == was or (live is not None and was is not None and live.same_message(was))
    return move_to(game, now, address=address) if undisturbed else game


def finish(game: Game, now: float, *, address: Address) -> Game:
    """That message shows the end of the game, so its address is needed only for a model's last word."""
    return game if game.awaits_last_word else vacate(game, now, address=address)


def vacate(game: Game, now: float, *, address: Address) -> Game:
    """The game is drawn in that message no more."""
    return replace(game, shown=None) if game.shown and not game.shown.is_other_than(address) else game


def give_up(game: Game, now: float, *, address: Address) -> Game:
    """The bot may not edit that message. A newer ticket for it is kept, since that may work."""
    return replace(game, shown=None) if game.shown == address else game


def restore(game: Game, now: float, *, address: Address) -> Game:
    """Gives a game that has no address this one, unless that could undo the erasure of a person."""
    if game.shown or FORGOTTEN in (game.seats.x.person, game.seats.o.person, game.owner):
        return game
    return replace(game, shown=address)


def elsewhere(game: Game, address: Address) -> Address | None:
    """The live copy of an open game, if it is another message than this one."""
    if not game.ending and game.shown and game.shown.is_other_than(address):
        return game.shown
    return None


def _stored_address_serves(game: Game, address: Address) -> bool:
    stored = game.shown
    if stored is None or not stored.same_message(address) or stored.language != address.language:
        return False
    if address.ticket_wears_out:
        return stored == address
    return address.ticket_until - stored.ticket_until < _TICKET_RENEWAL_SECONDS
