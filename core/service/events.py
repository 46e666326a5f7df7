"""One log line for each thing that matters to a host. The lines name no person."""

import logging
from collections.abc import Mapping

from core.game.state import Game
from core.llm.sampling import Usage
from core.opponents.choice import Fallback
from core.store.jobs import Backlog, JobKind

log = logging.getLogger("ttt.game")
_jobs_log = logging.getLogger("ttt.jobs")

_LATE_SECONDS = 10


class Events:
    def __init__(self) -> None:
        self._late_kinds: set[JobKind] = set()

    def stored(self, before: Game | None, game: Game) -> None:
        if before is None:
            self.started(game)
        for choice in game.choices[len(before.choices) if before else 0 :]:
            if choice.fallback:
                self.fell_back(game, choice.fallback, choice.failure)
        if game.ending and not (before and before.ending):
            self.ended(game)

    def started(self, game: Game) -> None:
        log.debug("game %s started: %s against %s", game.id, game.variant, game.opponent or "a person")

    def ended(self, game: Game) -> None:
        log.info(
            "game %s ended: variant=%s opponent=%s ending=%s winner=%s",
            *(
                game.id,
                game.variant,
                game.opponent or "person",
                game.ending,
                game.winner or "none",
            ),
        )

    def fell_back(self, game: Game, fallback: Fallback, detail: str) -> None:
        level = logging.INFO if fallback in ("no-model", "not-allowed") else logging.WARNING
        log.log(
            level,
            "game %s: the solver moved for the model (%s)%s",
            game.id,
            fallback,
            detail and f": {detail}",
        )

    def asked_model(self, usage: Usage) -> None:
        log.debug("asked the model: %s", usage)

    def backlog(self, waiting: Mapping[JobKind, Backlog]) -> None:
        """One line when a kind of job falls behind, and one when it has caught up."""
        for kind, (jobs, seconds) in waiting.items():
            if seconds > _LATE_SECONDS and kind not in self._late_kinds:
                self._late_kinds.add(kind)
                _jobs_log.warning("%s jobs are behind: %d waiting, the oldest for %d s", kind, jobs, seconds)
            elif seconds <= _LATE_SECONDS and kind in self._late_kinds:
                self._late_kinds.remove(kind)
                _jobs_log.info("%s jobs have caught up", kind)
