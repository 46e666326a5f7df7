"""An address as a column holds it. Its place is that of its row."""

from pydantic_core import from_json, to_json

from core.game.address import Address
from core.game.place import Place


def address_text(at: Address) -> str:
    parts = at.channel, at.thread, at.message, at.private_to, at.ticket, at.ticket_until, at.language
    return to_json(parts).decode()


def address_of(place: Place, stored: str) -> Address:
    return Address(place, *from_json(stored))
