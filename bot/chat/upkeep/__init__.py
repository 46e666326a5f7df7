"""What the bot does when nobody has asked: a handler for each kind of stored job."""

from collections.abc import Mapping

from cachetools import LRUCache

from bot.chat.platform import Publisher, TryLater
from bot.chat.reply import Reply
from bot.chat.upkeep import games, league, tournaments
from bot.chat.upkeep.voice import Errand, Voice
from core.engines.pool import Busy
from core.engines.shared_results import SharedResults
from core.engines.worker import WorkFailed
from core.game.address import Address
from core.service.jobs import JobHandler
from core.service.service import Service
from core.store.jobs import Job, JobKind

_ERRANDS: dict[JobKind, Errand] = {
    "game": games.attend,
    "daily": league.post_daily,
    "season": league.close_season,
    "tournament": tournaments.tick,
}


def job_handlers(service: Service, publishers: Mapping[str, Publisher]) -> dict[JobKind, JobHandler]:
    answers: SharedResults[Reply] = SharedResults(8)
    drawn: LRUCache[str, tuple[Address, Reply]] = LRUCache(256)

    async def handle(job: Job) -> float | None:
        try:
            return await _ERRANDS[job.kind](Voice(service, publishers[job.platform], answers, drawn), job)
        except TryLater as pause:
            return service.clock() + pause.seconds
        except (Busy, WorkFailed):
            return service.clock() + 5

    return {"sweep": lambda _: service.retention.sweep(), **dict.fromkeys(_ERRANDS, handle)}
