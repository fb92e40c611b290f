"""Charts. They are placed in percentages, so that they stretch to any width while text and lines keep their size."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import htpy as h

from cribbage.app.presses import Attributes
from cribbage.words import number

_MOST_LABELS = 12
_SHAPES = {
    "dot": "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    "ring": "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "slip": "M0-5.5 5.5 0 0 5.5-5.5 0z",
    "costly": "M-7-6H7L0 7z",
    "line": "M-8 0H8",
}
_line, _path, _polygon, _polyline, _rect, _text = map(
    h.Element, ("line", "path", "polygon", "polyline", "rect", "text")
)

Point = tuple[float, float]
Tick = tuple[float, str]


@dataclass(frozen=True)
class Chart:
    label: str
    width: float  # the right edge, in the units of x
    levels: Sequence[Tick]  # the lines across, from the bottom edge to the top
    columns: Sequence[Tick]
    line: Sequence[Point]
    marks: Sequence[tuple[float, float, str]] = ()  # each with the name of its shape
    even: float | None = None  # the level that is neither ahead nor behind; the line is shaded to it
    cursor: float | None = None  # the x of a line from top to bottom
    targets: Sequence[tuple[float, float, Attributes]] = ()  # a tap between two x's; a later one lies on top

    def left(self, x: float) -> float:
        return round(100 * x / self.width, 2)

    def down(self, y: float) -> float:
        bottom, top = self.levels[0][0], self.levels[-1][0]
        return round(100 * (top - y) / (top - bottom), 2)


def round_up(value: float, least: float) -> float:
    """The least of 1, 2, 5, 10, 20… times `least` that is no less than `value`."""
    return next((step * least for step in (1, 2, 5) if step * least >= value), 0) or round_up(value, 10 * least)


def _shape(name: str) -> h.Element:
    return _path(class_=f"chart-{name}", d=_SHAPES[name])


def _shading(chart: Chart, even: float, path: str) -> h.Node:
    middle = chart.down(even)
    area = _polygon(points=f"0,{middle} {path} {chart.left(chart.line[-1][0])},{middle}")
    return [
        [
            _rect(".chart-stripe", x=f"{chart.left(x - 0.5)}%", width=f"{chart.left(1)}%", height="100%")
            for x, _ in chart.columns[1::2]
        ],
        [
            h.svg(name, y=f"{y}%", height=f"{tall}%", viewBox=f"0 {y} 100 {tall}", preserveAspectRatio="none")[area]
            for name, y, tall in ((".chart-ahead", 0, middle), (".chart-behind", middle, 100 - middle))
        ],
    ]


def plot(chart: Chart) -> h.Element:
    left, down = chart.left, chart.down
    path = " ".join(f"{left(x)},{down(y)}" for x, y in chart.line)
    labelled = chart.columns[:: ceil(len(chart.columns) / _MOST_LABELS) or 1]
    cursor = None if chart.cursor is None else f"{left(chart.cursor)}%"
    return h.div(".chart")[
        h.svg(role="img", aria_label=chart.label)[
            chart.even is not None and _shading(chart, chart.even, path),
            [
                [
                    _line(
                        ".chart-even" if y == chart.even else ".chart-level",
                        x2="100%",
                        y1=f"{down(y)}%",
                        y2=f"{down(y)}%",
                    ),
                    _text(".chart-side", x="-6", y=f"{down(y)}%", dy="0.35em")[label],
                ]
                for y, label in chart.levels
            ],
            [_text(x=f"{left(x)}%", y="100%", dy="1.3em")[label] for x, label in labelled],
            h.svg(".chart-layer", viewBox="0 0 100 100", preserveAspectRatio="none")[
                _polyline(".chart-line", points=path)
            ],
            cursor and _line(".chart-cursor", x1=cursor, x2=cursor, y1="-6", y2="100%"),
            [h.svg(".chart-layer", x=f"{left(x)}%", y=f"{down(y)}%")[_shape(shape)] for x, y, shape in chart.marks],
            [
                _rect(".chart-target", action, x=f"{left(start)}%", width=f"{left(end - start)}%", height="100%")
                for start, end, action in chart.targets
            ],
        ]
    ]


def legend(*meanings: tuple[str, str]) -> h.Element:
    """Each is a shape's name and what it stands for."""
    return h.ul(".chart-legend")[
        [h.li[h.svg(viewBox="-9 -9 18 18", aria_hidden="true")[_shape(shape)], meaning] for shape, meaning in meanings]
    ]


def bar(start: float, end: float, tone: str, axis: float | None = None) -> h.Element:
    """For a table's cell, beside its figure. Places are shares of its width; `tone` is good, bad, own or other."""
    x, width = f"{min(start, end):.1%}", f"{abs(end - start):.1%}"
    return h.svg(".chart-bar", aria_hidden="true")[
        _rect(".chart-track", width="100%", height="100%", rx="3"),
        _rect(f".chart-{tone}", x=x, width=width, height="100%", rx="3"),
        axis is not None and _line(".chart-axis", x1=f"{axis:.1%}", x2=f"{axis:.1%}", y1="-20%", y2="120%"),
    ]


def columns(label: str, figures: Sequence[float | None], most: float) -> h.Element:
    """A few upright bars, each under its figure. The last is the one that stands out."""
    width = 1 / len(figures)

    def column(place: int, figure: float | None) -> h.Node:
        left, height = place * width, max(figure or 0, most / 50) / most
        tone, top = "latest" if place == len(figures) - 1 else "other", f"{1 - height:.1%}"
        return [
            _rect(
                f".chart-{tone}",
                x=f"{left + 0.15 * width:.1%}",
                width=f"{0.7 * width:.1%}",
                y=top,
                height=f"{height:.1%}",
            ),
            _text(x=f"{left + width / 2:.1%}", y=top, dy="-0.3em")["–" if figure is None else number(figure, 1)],
        ]

    return h.svg(".chart-columns", role="img", aria_label=label)[
        [column(*each) for each in enumerate(figures)], _line(".chart-axis", x2="100%", y1="100%", y2="100%")
    ]
