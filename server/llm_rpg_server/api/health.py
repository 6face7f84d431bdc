"""What a host's tools ask: /healthz and /metrics."""

from collections.abc import Iterator

import msgspec
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.metrics_core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from ..faults import Fault
from ..games.access import same_secret
from .bodies import bearer_token
from .services import services_of

_GAUGES = frozenset({"open_games", "players", "spectators"})


async def healthz(request: Request) -> Response:
    services = services_of(request)
    await services.store.health.check()
    if not services.hub.context.bus.connected:
        raise Fault("unavailable", "The server has lost its connection to Redis.")
    return JSONResponse({"status": "ok"}, headers={"cache-control": "no-store"})


async def metrics(request: Request) -> Response:
    """Every process's figures, whichever of them is asked."""
    services = services_of(request)
    if services.settings.metrics_token is None:
        raise Fault("not_found", "Metrics are off. The host turns them on with LLM_RPG_METRICS_TOKEN.")
    if not same_secret(bearer_token(request), services.settings.metrics_token):
        raise Fault("bad_token", "That is not the metrics token.")
    posted = await services.store.leases.figures()
    figures = {process: msgspec.json.decode(blob, type=dict[str, float]) for process, blob in posted.items()}
    registry = CollectorRegistry()
    registry.register(_Figures(figures | {services.hub.context.process: services.hub.figures()}))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)


class _Figures(Collector):
    """A figure is named `name`, or `name:kind`."""

    def __init__(self, by_process: dict[str, dict[str, float]]) -> None:
        self._by_process = by_process

    def collect(self) -> Iterator[Metric]:
        families: dict[str, GaugeMetricFamily | CounterMetricFamily] = {}
        for process, figures in self._by_process.items():
            for key, value in sorted(figures.items()):
                name, _, kind = key.partition(":")
                if name not in families:
                    family = GaugeMetricFamily if name in _GAUGES else CounterMetricFamily
                    labels = ["process", "kind"] if kind else ["process"]
                    families[name] = family(f"llm_rpg_{name}", name.replace("_", " "), labels=labels)
                families[name].add_metric([process, kind], value)
        return iter(families.values())
