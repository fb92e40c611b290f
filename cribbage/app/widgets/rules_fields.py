"""The choices of rules for a new game."""

import htpy as h

from cribbage.app.application import App
from cribbage.app.presses import on_input
from cribbage.app.settings import Settings
from cribbage.words import later, t

from .fields import choice_field

GAME_NAMES = {
    "six-card": later("Six-card to 121"),
    "six-card-61": later("Six-card to 61"),
    "five-card": later("Five-card to 61"),
    "three-player": later("Three players"),
    "four-player": later("Four, in pairs"),
}
_COUNTING = {"auto": later("Automatic"), "show": later("I count the show"), "all": later("I count everything")}


def unusual_rules(settings: Settings) -> list[str]:
    by_hand = t("Muggins") if settings.muggins else t("Counting by hand")
    return [t(GAME_NAMES[settings.game])] * (settings.game != "six-card") + [by_hand] * (settings.counting != "auto")


def counting_fields(app: App) -> h.Node:
    def set_muggins(is_on: bool) -> None:
        # Muggins needs claims to call, so it turns counting by hand on.
        counting = "show" if is_on and app.settings.counting == "auto" else app.settings.counting
        app.store_settings({"muggins": is_on, "counting": counting})

    muggins = h.input(on_input(set_muggins), type="checkbox", name="muggins", checked=app.settings.muggins)
    return [choice_field(app, "counting", t("Counting"), _COUNTING), h.label(".field")[t("Muggins"), muggins]]
