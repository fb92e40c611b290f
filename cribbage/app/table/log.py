"""The log: every deal, go, count and point so far."""

import htpy as h

from cribbage.app.widgets.caching import cached_html
from cribbage.app.widgets.cards import chips, token
from cribbage.engine import events
from cribbage.engine.cards import without
from cribbage.engine.scoring import total
from cribbage.words import t

from .scene import Happening, Scene
from .seats import Seats
from .sentences import sentence, whose


def dealt_cards(seats: Seats, deal: events.DealEnded) -> h.Node:
    """Every seat's cards in a finished deal."""
    return [
        h.p(".dealt")[
            h.span[token(seats.side_of(seat)), " ", h.bdi[seats.name(seat)]],
            chips(without(cards, thrown)),
            bool(thrown) and h.span[h.span(role="img", aria_label=t("threw to the crib"))["→"], " ", chips(thrown)],
        ]
        for seat, (cards, thrown) in enumerate(zip(deal.hands, deal.discards, strict=True))
    ]


@cached_html
def _line(seats: Seats, happening: Happening) -> h.Node:
    text = sentence(seats, happening)
    match happening:
        case events.DealBegan():
            return h.li(".new-deal")[text]
        case events.DealEnded():
            return h.li[dealt_cards(seats, happening)]
        case events.Scored(seat, cards=cards):
            return h.li[token(seats.side_of(seat)), f" {text} ", chips(cards)]
        case events.Counted(source="play") if happening.claimed in (None, total(happening.combinations)):
            return None
        case events.Counted(seat, source):
            return h.li(".muted")[t("{whose}: {text}", whose=whose(seats, seat, source), text=text)]
        case _:
            return h.li(".muted")[text]


def log_list(scene: Scene, *, deals: int | None = None) -> h.Element:
    """All of it, or the last few `deals`. A count is left out until it has been read out on the table."""
    log = scene.log if scene.lines_read is None else scene.log[:-1]
    starts = [index for index, happening in enumerate(log) if isinstance(happening, events.DealBegan)]
    first = starts[-deals] if deals and len(starts) > deals else 0
    return h.ol(".log")[[_line(scene.seats, happening) for happening in log[first:]]]
