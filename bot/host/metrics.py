"""The Prometheus metrics."""

from collections.abc import Callable, Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from core.game.state import Game
from core.llm.sampling import Usage
from core.opponents.choice import Fallback
from core.service.events import Events
from core.store.jobs import Backlog, JobKind

_ACK_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3)


class Metrics(Events):
    def __init__(self) -> None:
        super().__init__()
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)

        def counter(name: str, meaning: str, *labels: str) -> Counter:
            return Counter(name, meaning, labels, "ttt", registry=self.registry)

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(name, meaning, ["kind"], "ttt", registry=self.registry)

        self._jobs_waiting = gauge("jobs_waiting", "Jobs that are due and not begun.")
        self._jobs_late = gauge("jobs_late_seconds", "For how long the oldest of those has been due.")
        self._started = counter(
            "games_started", "Games, challenges and puzzles begun.", "variant", "opponent"
        )
        self._ended = counter("games_ended", "Those that ended.", "variant", "opponent", "ending")
        self._fallbacks = counter("model_fallbacks", "Moves that the solver made for the model.", "cause")
        self._requests = counter("model_requests", "Requests to the model.")
        self._tokens = counter("model_tokens", "Tokens that the provider reported.", "kind")
        meaning = "Time from receiving an interaction to acknowledging it."
        self._ack = Histogram(
            "ack_seconds", meaning, ["platform"], "ttt", registry=self.registry, buckets=_ACK_BUCKETS
        )

    def ack_timer(self, platform: str) -> Callable[[float], None]:
        return self._ack.labels(platform).observe

    def started(self, game: Game) -> None:
        super().started(game)
        self._started.labels(game.variant, game.opponent or "person").inc()

    def ended(self, game: Game) -> None:
        super().ended(game)
        self._ended.labels(game.variant, game.opponent or "person", game.ending).inc()

    def fell_back(self, game: Game, fallback: Fallback, detail: str) -> None:
        super().fell_back(game, fallback, detail)
        self._fallbacks.labels(fallback).inc()

    def asked_model(self, usage: Usage) -> None:
        super().asked_model(usage)
        self._requests.inc(usage.requests)
        self._tokens.labels("prompt").inc(usage.prompt_tokens)
        self._tokens.labels("completion").inc(usage.completion_tokens)

    def backlog(self, waiting: Mapping[JobKind, Backlog]) -> None:
        super().backlog(waiting)
        for kind, backlog in waiting.items():
            self._jobs_waiting.labels(kind).set(backlog.jobs)
            self._jobs_late.labels(kind).set(backlog.seconds)
