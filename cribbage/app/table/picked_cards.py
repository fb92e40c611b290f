"""Keeps the cards that the player has picked through a reload.

They are raised again only in an open hand that holds them, so two people at one device never see each other's.
"""

import json

from cribbage.app.local_store import LocalStore, parse_object
from cribbage.engine.cards import Cards
from cribbage.engine.view import View

_KEY = "picked"


def _hand(game_id: str, view: View) -> str:
    return f"{game_id} {view.deal} {view.seat} {len(view.hand)}"


def store_picked(local: LocalStore, game_id: str, view: View, cards: Cards) -> None:
    local.set(_KEY, json.dumps({"hand": _hand(game_id, view), "cards": cards}) if cards else None)


def stored_picked(local: LocalStore, game_id: str, view: View) -> Cards:
    stored = parse_object(local.get(_KEY))
    if stored.get("hand") != _hand(game_id, view) or not isinstance(cards := stored.get("cards"), list):
        return ()
    allowed, most = (view.playable, 1) if view.starter else (view.hand, view.rules.variant.thrown)
    return tuple(sorted((card for card in allowed if card in cards), key=cards.index))[:most]
