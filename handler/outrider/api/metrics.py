"""/metrics, in Prometheus's text format. Labels are our own names, so none needs escaping."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from outrider.api.messages import HttpResponse
from outrider.api.record import BUCKETS_S, Recorder

if TYPE_CHECKING:
    from outrider.model.status import Status

# What follows the family's name (a suffix and labels), and the value.
Sample = tuple[str, float]


def render(recorder: Recorder, in_flight: int, status: Status) -> HttpResponse:
    engines = status.engines
    families = [
        _family(
            "requests_total",
            "counter",
            "HTTP requests finished.",
            ((_labels(route=route, status=code), n) for (route, code), n in recorder.requests.items()),
        ),
        _family("request_seconds", "histogram", "Time taken to answer.", _histogram(recorder)),
        _family("in_flight", "gauge", "Places taken under max_in_flight.", [("", in_flight)]),
        _family(
            "engine_attempts_total",
            "counter",
            "Calls to each engine, by outcome.",
            (
                (_labels(engine=e.name, outcome=outcome), n)
                for e in engines
                for outcome, n in e.outcomes.items()
            ),
        ),
        _family(
            "engine_ready",
            "gauge",
            "1 unless the engine is resting, suspect, unusable or off.",
            ((_labels(engine=e.name), int(e.state == "ready")) for e in engines),
        ),
        _family(
            "engine_p95_seconds",
            "gauge",
            "The 95th percentile of the engine's recent answers.",
            ((_labels(engine=e.name), e.p95_ms / 1000) for e in engines if e.p95_ms is not None),
        ),
        _family(
            "engine_calls_today",
            "gauge",
            "Calls counted toward the engine's daily_limit.",
            ((_labels(engine=e.name), e.spent_today) for e in engines if e.spent_today is not None),
        ),
    ]
    return HttpResponse(200, {"content-type": "text/plain; version=0.0.4"}, "".join(families).encode())


def _family(name: str, kind: str, help: str, samples: Iterable[Sample]) -> str:
    name = f"outrider_{name}"
    lines = (f"{name}{rest} {value}\n" for rest, value in samples)
    return f"# HELP {name} {help}\n# TYPE {name} {kind}\n{''.join(lines)}"


def _histogram(recorder: Recorder) -> Iterator[Sample]:
    for route, seconds in recorder.seconds.items():
        count = 0
        for bucket, bound in enumerate((*BUCKETS_S, "+Inf")):
            count += recorder.durations[route, bucket]
            yield "_bucket" + _labels(route=route, le=bound), count
        yield "_sum" + _labels(route=route), seconds
        yield "_count" + _labels(route=route), count


def _labels(**values: object) -> str:
    return "{" + ",".join(f'{name}="{value}"' for name, value in values.items()) + "}"
