"""The choices of rules for a new game."""

import htpy as h

from cribbage.app.application import App
from cribbage.app.presses import on_input
from cribbage.app.settings import Settings, game_name
from cribbage.engine.rules import TARGETS, VARIANTS
from cribbage.words import later, t
from cribbage.words.game import VARIANT_NAMES, game_text

from .fields import choice_field

_COUNTING = {"auto": later("Automatic"), "show": later("I count the show"), "all": later("I count everything")}


def unusual_rules(settings: Settings) -> list[str]:
    by_hand = t("Muggins") if settings.muggins else t("Counting by hand")
    return [game_text(settings.rules)] * (settings.game != "six-card") + [by_hand] * (settings.counting != "auto")


def game_fields(app: App) -> h.Node:
    """The variant and the length, which are stored as one setting."""
    rules = app.settings.rules

    def set_variant(name: str) -> None:
        # A length that the player chose goes with them to the next variant.
        if name in VARIANTS:
            app.choose("game", name if rules.target == rules.variant.usual_target else game_name(name, rules.target))

    def set_target(target: str) -> None:
        if target in map(str, TARGETS):
            app.choose("game", game_name(rules.variant.name, int(target)))

    games = [h.option(value=name, selected=name == rules.variant.name)[t(VARIANT_NAMES[name])] for name in VARIANTS]
    targets = [h.option(value=target, selected=target == rules.target)[target] for target in TARGETS]
    return [
        h.label(".field")[t("Game"), h.select(on_input(set_variant), name="game")[games]],
        h.label(".field")[t("Points to win"), h.select(on_input(set_target), name="target")[targets]],
    ]


def counting_fields(app: App) -> h.Node:
    def set_muggins(is_on: bool) -> None:
        # Muggins needs claims to call, so it turns counting by hand on.
        counting = "show" if is_on and app.settings.counting == "auto" else app.settings.counting
        app.store_settings({"muggins": is_on, "counting": counting})

    muggins = h.input(on_input(set_muggins), type="checkbox", name="muggins", checked=app.settings.muggins)
    return [choice_field(app, "counting", t("Counting"), _COUNTING), h.label(".field")[t("Muggins"), muggins]]
