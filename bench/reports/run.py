"""A whole run: its results, the machine, and its verdicts on the targets and on an earlier run."""

import os
import platform
import ssl
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple, Self

import psutil

from bench.results import Figure, Result, number
from bench.targets import TARGETS
from outrider import __version__


class Verdict(NamedTuple):
    name: str
    expected: str
    measured: str
    word: str


def machine() -> dict[str, str]:
    return {
        "Outrider": __version__,
        "Started": datetime.now(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        "Machine": f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores",
        "Python": f"{platform.python_version()}, {' '.join(ssl.OPENSSL_VERSION.split()[:2])}",
        "Load at the start": f"{psutil.getloadavg()[0]:.1f}",
    }


@dataclass
class Run:
    title: str
    # What a reader must know before believing any figure.
    caveat: str
    machine: dict[str, str] = field(default_factory=machine)
    results: dict[str, Result] = field(default_factory=dict)
    # Why each scenario without a result has none.
    skipped: dict[str, str] = field(default_factory=dict)
    failed: dict[str, str] = field(default_factory=dict)
    # By the heading that they are shown under.
    verdicts: dict[str, list[Verdict]] = field(default_factory=dict)

    @property
    def asked_for(self) -> list[str]:
        return [*self.results, *self.skipped, *self.failed]

    @property
    def figures(self) -> dict[str, Figure]:
        return {figure.name: figure for result in self.results.values() for figure in result.figures}


def against_targets(run: Run) -> list[Verdict]:
    """For the scenarios that were asked for."""
    verdicts = []
    for target in TARGETS:
        bound = f"{number(target.bound, trim=True)} or {'less' if target.better == 'lower' else 'more'}"
        if figure := run.figures.get(target.name):
            word = "met" if target.is_met(figure.value) else "missed"
            # A near miss must not be rounded to the bound.
            near = figure.value != target.bound and number(figure.value) == number(float(target.bound))
            verdicts.append(
                Verdict(target.name, bound, f"{figure.value:,.4f}" if near else number(figure.value), word)
            )
        elif target.scenario in run.asked_for:
            verdicts.append(Verdict(target.name, bound, "", "not measured"))
    return verdicts


class Earlier(NamedTuple):
    """An earlier run's caveat and machine, and its figures by scenario."""

    caveat: str
    machine: dict[str, str]
    figures: dict[str, dict[str, float]]

    @classmethod
    def from_json(cls, saved: Any) -> Self:
        figures = {
            scenario: {figure["name"]: float(figure["value"]) for figure in result["figures"]}
            for scenario, result in saved["results"].items()
        }
        return cls(saved["caveat"], dict(saved["machine"]), figures)

    def is_like(self, run: Run) -> bool:
        same = (self.machine.get(fact) == run.machine[fact] for fact in ("Machine", "Python"))
        return self.caveat == run.caveat and all(same)


def against_earlier(run: Run, earlier: Earlier) -> list[Verdict]:
    """For the scenarios that were asked for."""
    verdicts = []
    for scenario in run.asked_for:
        for name, old in earlier.figures.get(scenario, {}).items():
            if figure := run.figures.get(name):
                margin = 1 + figure.tolerance
                rose, fell = figure.value > old * margin, old > figure.value * margin
                worse, better = (rose, fell) if figure.better == "lower" else (fell, rose)
                word = "regressed" if worse else "improved" if better else "steady"
                verdicts.append(Verdict(name, f"was {number(old)}", number(figure.value), word))
            else:
                verdicts.append(Verdict(name, f"was {number(old)}", "", "not measured"))
    return verdicts
