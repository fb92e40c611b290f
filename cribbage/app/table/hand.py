"""The cards of the seat at the bottom of the screen."""

from collections.abc import Callable

import htpy as h

from cribbage.app.presses import Attributes, press
from cribbage.app.widgets.cards import card_face
from cribbage.engine.cards import RANK, Card
from cribbage.words import t

from .controls import Controls
from .felt import backs
from .scene import Scene
from .sentences import whose

_ORDERS: dict[str, Callable[[Card], tuple[int, int]]] = {
    "rising": lambda card: (0, RANK[card]),
    "falling": lambda card: (0, -RANK[card]),
    "suit": lambda card: ("SHCD".index(card[1]), RANK[card]),  # Black and red take turns.
}


def _card(scene: Scene, controls: Controls | None, card: Card, place: int) -> h.Element:
    is_throw, is_picked = scene.asks == "throw", card in scene.picked
    is_playable = scene.asks == "play" and card in scene.view.playable
    actions: Attributes = {}
    if controls and scene.is_choosing_cards:
        actions = press(controls.choose_card, card, step=scene.step) | {
            "data-drop": press(controls.drop_card, card, step=scene.step)["data-press"],
            "data-keys": place,
            "aria-pressed": str(is_picked).lower() if is_throw or controls.confirms_play else None,
        }
    label = scene.labels.get(card)
    return h.button(
        ".slot",
        actions,
        id=f"hand-{card}",
        type="button",
        data_card=card,
        # The guard against stray taps learns from this that the hand has closed up, or that a tap would now play.
        data_state=f"{len(scene.view.hand)} {is_picked and not is_throw}",
        data_guard="strict" if is_playable else None,
        aria_disabled=None if controls and (is_throw or is_playable) else "true",
        data_playable=is_playable,
        data_too_high=card not in scene.view.playable,
        data_advised=card in scene.advised,
    )[h.span(".mover", data_key=card, data_from="deck")[card_face(card), label and h.span(".card-label")[label]]]


def hand(scene: Scene, controls: Controls | None, order: str) -> h.Element:
    view, place = scene.view, f"seat-{scene.near}"
    if view.seat is None:
        return h.div(".hand", data_key=place)[backs(view.held[scene.near], place, place if view.starter else "deck")]
    return h.div(
        ".hand",
        data_hand=True,
        data_key=place,
        data_picks=(scene.picks or view.rules.variant.thrown) if scene.asks == "throw" else None,
        data_confirming=scene.asks == "play" and bool(scene.picked),
        role="group",
        aria_label=t("Your cards in hand") if view.seat == scene.seats.you else whose(scene.seats, view.seat, "hand"),
    )[[_card(scene, controls, card, at) for at, card in enumerate(sorted(view.hand, key=_ORDERS[order]), 1)]]
