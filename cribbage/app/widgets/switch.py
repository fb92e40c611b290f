"""A row of buttons of which one is on."""

from collections.abc import Callable, Mapping

import htpy as h

from cribbage.app.presses import press
from cribbage.words import t
from cribbage.words.cards import SUIT_NAMES, SUIT_SIGNS


def switch(labels: Mapping[str, h.Node], chosen: str, choose: Callable[[str], object], attribute: str) -> h.Element:
    """Each button has its value in the `attribute`."""
    return h.div(".switch")[
        [
            h.button(
                press(choose, value), {attribute: value}, type="button", aria_pressed=str(value == chosen).lower()
            )[label]
            for value, label in labels.items()
        ]
    ]


def suit_sign(suit: str) -> h.Element:
    return h.span(class_=f"suit-sign suit-{suit}", role="img", aria_label=t(SUIT_NAMES[suit]))[
        SUIT_SIGNS[suit] + "\ufe0e"
    ]
