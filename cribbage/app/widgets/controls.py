"""Buttons and links. Each has a visible word."""

import htpy as h

from cribbage.app.presses import Attributes

_ICONS = {
    "home": "M3 11l9-8 9 8M5.5 9.5V20h13V9.5M10 20v-6h4v6",
    "back": "M14 5l-7 7 7 7",
    "previous": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "first": "M18 5l-7 7 7 7M6 5v14",
    "last": "M6 5l7 7-7 7M18 5v14",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "close": "M6 6l12 12M18 6L6 18",
    "hint": "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
    "take-back": "M9 14L4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
    "friend": "M9 11a3.5 3.5 0 1 0-.01 0M2.5 20c0-3.6 2.9-6 6.5-6s6.5 2.4 6.5 6M16 4.3a3.5 3.5 0 0 1 0 6.4"
    "M18.5 14.6c1.8.9 3 2.8 3 5.4",
    "nudge": "M6 16v-5a6 6 0 0 1 12 0v5l2 2H4zM10 21h4",
    "say": "M4 5h16v11h-9l-4 4v-4H4z",
    "daily": "M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM8 3v4M16 3v4M12 10l3 4-3 4-3-4z",
    "board": "M3 12h18v8H3zM8 16V7M8 7a1.75 1.75 0 1 0-.01 0M16 16V9M14.5 6h3v3h-3zM12 16h.01",
    "learn": "M12 6.5C10 5 7 4.5 3 4.5v14c4 0 7 .5 9 2 2-1.5 5-2 9-2v-14c-4 0-7 .5-9 2zM12 6.5v14",
    "analyse": "M10.5 17.5a7 7 0 1 0-.01 0M15.5 15.5L21 21M7.5 12l2-3 2 3 2-3.5",
    "games": "M4 20h16M7 16v-4M12 16V5M17 16V9",
    "settings": "M4 7h8M17 7h3M4 17h3M12 17h8M14.5 9.5a2.5 2.5 0 1 0-.01 0M9.5 19.5a2.5 2.5 0 1 0-.01 0",
}
_PATH = h.Element("path")


def icon(name: str) -> h.Element:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[_PATH(d=_ICONS[name])]


def button(label: h.Node, action: Attributes, look: str = "", **attributes: str | int | bool | None) -> h.Element:
    """`action` comes from `press`. `look` is "primary" for a screen's one main button, or "quiet" on the felt."""
    return h.button(action, type="button", class_=["button", look], **attributes)[label]


def link(label: h.Node, to: str, look: str = "", **attributes: str | int | bool | None) -> h.Element:
    """It looks like a button, and leads to another screen."""
    return h.a(href=to, class_=["button", look], **attributes)[label]


# Add it to the control that Enter presses while nothing has the focus.
ON_ENTER: Attributes = {"data-enter": True}
