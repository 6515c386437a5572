"""Prometheus metrics. They are served on a port of their own, never on the public one."""

from collections import Counter
from collections.abc import Iterator

from prometheus_client import CollectorRegistry, Histogram, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from keybone.rooms.registry import Registry
from keybone.server.limits import Meters
from keybone.tables.bot_pool import BotPool

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    def __init__(self, rooms: Registry, bots: BotPool, meters: Meters) -> None:
        self._rooms = rooms
        self._bots = bots
        self._meters = meters
        self.registry = CollectorRegistry()
        self.registry.register(self)
        ProcessCollector(registry=self.registry)
        self._seconds = Histogram(
            "keybone_request_seconds",
            "Time to answer a request",
            ["route", "status"],
            buckets=_BUCKETS,
            registry=self.registry,
        )
        self._series: dict[tuple[str, int], Histogram] = {}
        self._polls: Counter[str] = Counter()

    def answered(self, route: str, status: int, seconds: float) -> None:
        if route.endswith("/poll"):  # its time is how long nothing happened, and no delay of ours
            self._polls[str(status)] += 1
            return
        if (route, status) not in self._series:
            self._series[route, status] = self._seconds.labels(route, status)
        self._series[route, status].observe(seconds)

    def collect(self) -> Iterator[Metric]:
        """Called from the exporter's thread, so it only copies and reads."""
        rooms, commits, bots = self._rooms.rooms, self._rooms.context.commits, self._bots
        yield GaugeMetricFamily(
            "keybone_rooms", "Tables, sheets and tournaments in memory", len(rooms)
        )
        yield GaugeMetricFamily(
            "keybone_sockets", "Open WebSockets, and clients that poll", self._meters.open_sockets
        )
        yield _by("status", "keybone_polls", "Polls answered", self._polls)
        yield CounterMetricFamily("keybone_changes", "Changes stored by this process", commits)
        yield GaugeMetricFamily(
            "keybone_bots_thinking", "Strong bots running or queued", bots.thinking
        )
        yield CounterMetricFamily(
            "keybone_bot_effort", "Effort summed over decisions", bots.effort_spent
        )
        yield _by("level", "keybone_bot_decisions", "Choices made by bots", bots.decisions)
        yield _by("cause", "keybone_bot_fallbacks", "Choices left to a simpler bot", bots.fallbacks)


def _by(label: str, name: str, meaning: str, counts: Counter[str]) -> Metric:
    family = CounterMetricFamily(name, meaning, labels=[label])
    for key, count in dict(counts).items():
        family.add_metric([key], count)
    return family
