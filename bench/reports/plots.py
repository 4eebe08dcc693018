"""Line plots as inline SVG. Colours and type come from the page's style sheet."""

import math
from collections.abc import Callable, Sequence
from html import escape
from typing import NamedTuple

from bench.results import Plot, number

WIDTH, HEIGHT = 760, 300
LEFT, RIGHT, TOP, BOTTOM = 64, 20, 12, 44


class Axis(NamedTuple):
    ticks: Sequence[float]
    stretch: Callable[[float], float]

    def share(self, value: float) -> float:
        """How far along the axis a value lies, from 0 to 1."""
        first, last = self.stretch(self.ticks[0]), self.stretch(self.ticks[-1])
        return (self.stretch(value) - first) / (last - first)


def axis(scale: str, values: Sequence[float]) -> Axis:
    if scale == "percentile":
        # The tail gets most of the room.
        return Axis([0, 50, 75, 90, 95, 99, 99.5], lambda rank: -math.log(100 - rank))
    low, high = min(values), max(values)
    rounds = [digit * 10.0**power for power in range(-4, 12) for digit in (1, 2, 5)]
    if scale == "log":
        first = max(tick for tick in rounds if tick <= low)
        last = min(tick for tick in rounds if tick > high)
        return Axis([tick for tick in rounds if first <= tick <= last], math.log)
    step = min(tick for tick in rounds if tick * 6 > high)
    return Axis([step * count for count in range(int(high / step) + 2)], float)


def svg(plot: Plot) -> str:
    points = [point for line in plot.series.values() for point in line]
    across, up = axis(plot.x_scale, [x for x, _ in points]), axis(plot.y_scale, [y for _, y in points])

    def x_at(value: float) -> float:
        return round(LEFT + across.share(value) * (WIDTH - LEFT - RIGHT), 1)

    def y_at(value: float) -> float:
        return round(HEIGHT - BOTTOM - up.share(value) * (HEIGHT - TOP - BOTTOM), 1)

    parts = []
    for tick in across.ticks:
        parts.append(f'<path class="grid" d="M{x_at(tick)} {TOP}V{HEIGHT - BOTTOM}"/>')
        parts.append(_text(x_at(tick), HEIGHT - BOTTOM + 16, "middle", number(tick, trim=True)))
    for tick in up.ticks:
        parts.append(f'<path class="grid" d="M{LEFT} {y_at(tick)}H{WIDTH - RIGHT}"/>')
        parts.append(_text(LEFT - 8, y_at(tick) + 4, "end", number(tick, trim=True)))
    parts.append(_text((LEFT + WIDTH - RIGHT) / 2, HEIGHT - 6, "middle", plot.x_label))
    legend = []
    for index, (name, line) in enumerate(plot.series.items()):
        style = "limit" if name == "oracle" else f"series{index % 6}"
        path = " ".join(f"{x_at(x)},{y_at(y)}" for x, y in line)
        parts.append(f'<polyline class="{style}" points="{path}"><title>{escape(name)}</title></polyline>')
        if len(line) < 10:
            parts += [f'<circle class="{style}" cx="{x_at(x)}" cy="{y_at(y)}" r="3"/>' for x, y in line]
        legend.append(f'<span><i class="{style}"></i>{escape(name)}</span>')
    caption = escape(f"{plot.title}, {plot.y_label}{' (log scale)' if plot.y_scale == 'log' else ''}")
    return (
        f"<figure><figcaption><b>{caption}</b>{''.join(legend) if len(legend) > 1 else ''}</figcaption>"
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{caption}">'
        f"{''.join(parts)}</svg></figure>"
    )


def _text(x: float, y: float, anchor: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" text-anchor="{anchor}">{escape(text)}</text>'
