"""A count, line by line, and under it the hands that were counted earlier in the deal."""

from collections.abc import Collection
from itertools import accumulate, takewhile

import htpy as h

from cribbage.app.widgets.cards import chips, token
from cribbage.engine import events
from cribbage.engine.cards import in_order
from cribbage.engine.scoring import overlooked, total
from cribbage.engine.view import View
from cribbage.words import later, t, t_as

from .playback import BEST_HAND
from .scene import Scene
from .sentences import count_notes, whose

COMBINATION_NAMES = {
    "fifteen": later("Fifteen"),
    "thirty-one": later("Thirty-one"),
    "pair": later("Pair"),
    "three-of-a-kind": later("Three of a kind"),
    "four-of-a-kind": later("Four of a kind"),
    "run": later("Run"),
    "flush": later("Flush"),
    "nobs": later("Nobs"),
    "go": later("The go"),
    "last-card": later("Last card"),
}
# The heights, in em, for which counts.css has a container query.
_HEIGHTS = (12, 16, 20, 24, 30)


def count_sheet(
    count: events.Counted, view: View | None = None, *, lines_read: int | None = None, lit: Collection[str] = ()
) -> h.Element:
    """With `lines_read`, the later lines and the total keep their room but aren't shown yet."""
    found, worth = count.combinations, total(count.combinations)
    missed = () if count.claimed is None else overlooked(found, count.claimed)
    lines = [
        h.li(
            data_unread=lines_read is not None and index >= lines_read,
            data_missed=line in missed,
            data_lit=line.cards == lit,
            data_lights=" ".join(line.cards),
        )[
            h.span(".name")[
                line in missed and [h.span(".missed", role="img", aria_label=t("Missed"))["!"], " "],
                t(COMBINATION_NAMES[line.kind]),
            ],
            chips(line.cards),
            h.span(".muted")[f"+{line.points}"],
            h.strong[running],
        ]
        for index, (line, running) in enumerate(zip(found, accumulate(each.points for each in found), strict=True))
    ]
    notes = " ".join([t("The perfect hand!") * (worth == BEST_HAND), count_notes(count, view)]).strip()
    return h.section(
        ".sheet.count",
        data_lines=len(found),
        data_cards=min(5, max((len(line.cards) for line in found), default=0)),
        data_source=count.source,
        aria_label=t("The points, one by one"),
    )[
        bool(lines) and h.ol[lines],
        h.div(".sum", data_unread=lines_read is not None)[
            h.p[bool(missed) and [h.span(".missed", aria_hidden="true")["!"], " "], notes or t_as("a count", "Total")],
            h.strong(data_total=True, data_perfect=worth == BEST_HAND)[worth],
        ],
    ]


def earlier_counts(scene: Scene, current: events.Counted) -> h.Node:
    view, seats = scene.view, scene.seats
    this_deal = [*takewhile(lambda happening: not isinstance(happening, events.DealBegan), reversed(scene.log))][::-1]
    counts = [
        each for each in this_deal if isinstance(each, events.Counted) and each.source == "hand" and each != current
    ]
    if not view.shown or not counts:
        return None
    needed = 4.2 + 1.6 * len(current.combinations) + 2.25 * len(counts)
    rows = [
        h.li[
            h.span[token(seats.side_of(count.seat)), " ", whose(seats, count.seat, "hand")],
            # In the five-card game some cards may never have been played.
            chips(() if view.held[count.seat] else in_order(view.played_by(count.seat))),
            h.strong[total(count.combinations)],
        ]
        for count in counts
    ]
    height = next((height for height in _HEIGHTS if height >= needed), None)
    return h.ul(".earlier-counts", aria_label=t("Counted earlier in this deal"), data_needs=height)[rows]
