"""Whether a person may be pinged, and whether a place has had an announcement."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

from core.game.place import Place
from core.game.transitions import CHALLENGE_SECONDS
from core.service import tombstones
from core.store import people, quotas
from core.store.database import Store

_REMEMBERED_SECONDS = 40 * quotas.DAY


@dataclass(frozen=True)
class Notices:
    store: Store
    clock: Callable[[], float]

    async def wanted(self, platform: str, person: str) -> bool:
        return not await self.store.run(people.muted, platform, person)

    async def set_wanted(self, platform: str, person: str, wanted: bool) -> None:
        def save(db: Connection) -> None:
            tombstones.check(db, platform, [person])
            people.mute(db, platform, person, not wanted)

        await self.store.run(save)

    # A challenge pings once for as long as it may be open, however often it is withdrawn and repeated.

    async def may_ping_challenge(self, place: Place, challenger: str, invited: str) -> bool:
        return not await self.count(
            place, "challenge", challenger, invited, within=CHALLENGE_SECONDS, amount=0
        )

    async def challenge_pinged(self, place: Place, challenger: str, invited: str) -> None:
        await self.count(place, "challenge", challenger, invited, within=CHALLENGE_SECONDS)

    async def challenge_accepted(self, place: Place, challenger: str, invited: str) -> None:
        await self.store.run(quotas.reset, (str(place), "challenge", challenger, invited))

    async def first_to_announce(self, place: Place, *news: str) -> bool:
        """True for one caller, who asks before posting: a crash may cost a post, but never doubles it."""
        return await self.count(place, "announced", *news, within=_REMEMBERED_SECONDS) == 1

    async def not_announced(self, place: Place, *news: str) -> None:
        await self.store.run(quotas.reset, (str(place), "announced", *news))

    async def count(self, place: Place, *name: str, within: float, amount: int = 1) -> int:
        """How often something has happened lately, in any process, this time included."""
        now = self.clock()
        return (await self.store.run(quotas.add, (str(place), *name), amount, now, now + within)).used
