"""The graph of a game. A tap on it goes to that moment on the board."""

from collections.abc import Callable
from itertools import pairwise

import htpy as h

from cribbage.app.presses import press
from cribbage.app.widgets.charts import Chart, legend, plot, round_up
from cribbage.coach.advice import is_mistake
from cribbage.coach.review import Review
from cribbage.words import number, percent, t

# A tap within this share of the graph's width from a marked mistake goes to that, and not to a plain moment.
_PULL_OF_A_MARK = 0.03


def game_graph(
    review: Review, go_to: Callable[[int], object] | None = None, cursor: float | None = None, now: str = ""
) -> h.Element:
    points, deals, by_chance = review.graph, max(1, len(review.deal_splits)), review.study.unit == "win"
    reach = round_up(max(abs(point.value) for point in points), 1)
    levels = [(y, percent(y)) for y in (0, 0.5, 1)] if by_chance else [(y, number(y)) for y in (-reach, 0, reach)]
    marks = [(point, point.grade) for point in points if point.grade and is_mistake(point.grade)]
    edges = [0, *((one.x + other.x) / 2 for one, other in pairwise(points)), deals]
    pull = _PULL_OF_A_MARK * deals
    spans = [
        *zip(edges, edges[1:], points, strict=False),
        *((point.x - pull, point.x + pull, point) for point, _ in marks),
    ]
    label = t("Your chance of winning, deal by deal") if by_chance else t("Your lead in points, deal by deal")
    chart = Chart(
        label,
        deals,
        levels,
        columns=[(deal + 0.5, str(deal + 1)) for deal in range(deals)],
        line=[(point.x, point.value) for point in points],
        marks=[(point.x, point.value, grade) for point, grade in marks],
        even=0.5 if by_chance else 0,
        cursor=cursor,
        targets=[(start, end, press(go_to, point.at)) for start, end, point in spans] if go_to else [],
    )
    meanings = {"slip": t("Slip"), "costly": t("Costly")}
    return h.figure(".game-graph", data_coach="graph")[
        h.figcaption[
            h.span[label, now and [" · ", h.b[now]]],
            legend(
                *((grade, meaning) for grade, meaning in meanings.items() if grade in {shape for _, shape in marks})
            ),
        ],
        plot(chart),
    ]
