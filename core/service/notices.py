"""Whether a person may be pinged, and whether a place has had an announcement."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Self

from sqlalchemy import Connection

from core.game.days import DAY
from core.game.place import Place
from core.game.state import Game
from core.game.tournament import Tournament
from core.service import limits, tombstones
from core.store import people
from core.store.database import Store


class News(NamedTuple):
    """Something that is posted only once."""

    place: Place
    name: tuple[str, ...]
    remembered_seconds: float = 40 * DAY
    """Longer than any job or click can still try to post it."""

    @classmethod
    def daily_puzzle(cls, place: Place, day: int, zone: str = "UTC") -> Self:
        """Release 1.1 counted every place's days in UTC, and named no zone."""
        return cls(place, ("daily", str(day)) if zone == "UTC" else ("daily", str(day), zone))

    @classmethod
    def daily_result(cls, place: Place, game: Game) -> Self:
        return cls(place, ("result", game.id))

    @classmethod
    def season_winners(cls, place: Place, season_start: int) -> Self:
        return cls(place, ("season", str(season_start)))

    @classmethod
    def podium(cls, tournament: Tournament) -> Self:
        return cls(tournament.place, ("podium", tournament.id))

    @classmethod
    def reminder(cls, game: Game) -> Self:
        return cls(game.place, ("reminder", game.id, str(game.ply)), DAY)


@dataclass(frozen=True)
class Notices:
    store: Store
    clock: Callable[[], float]

    async def wanted(self, platform: str, person: str) -> bool:
        return not await self.store.run(people.muted, platform, person)

    async def set_wanted(self, platform: str, person: str, wanted: bool, *, asked_at: float) -> None:
        def save(db: Connection) -> None:
            tombstones.check(db, platform, [person], asked_at)
            people.mute(db, platform, person, not wanted)

        await self.store.run(save)

    async def may_ping_challenge(self, place: Place, challenger: str, invited: str) -> bool:
        return not await self.store.run(limits.challenge_has_pinged, place, challenger, invited, self.clock())

    async def challenge_pinged(self, place: Place, challenger: str, invited: str) -> None:
        await self.store.run(limits.note_challenge_ping, place, challenger, invited, self.clock())

    async def claim(self, news: News) -> bool:
        """True for only one caller, in whichever process."""
        return await self.store.run(
            limits.claim_announcement, news.place, news.name, news.remembered_seconds, self.clock()
        )

    async def release(self, news: News) -> None:
        await self.store.run(limits.release_announcement, news.place, news.name)
