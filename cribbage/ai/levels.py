"""The three levels."""

from cribbage.engine.cards import Card, Cards
from cribbage.engine.scoring import total
from cribbage.engine.view import View

from .discard import evaluate_throws
from .pegging import evaluate_plays

LEVELS = ("easy", "normal", "hard")


def choose_throw(view: View, level: str, seed: str) -> Cards:
    return evaluate_throws(view)[0].cards


def choose_play(view: View, level: str, seed: str) -> Card:
    return evaluate_plays(view)[0].card


def choose_claim(view: View, level: str, seed: str) -> int:
    return total(view.at_stake())


def choose_call(view: View, level: str, seed: str) -> int:
    assert view.claim
    return max(0, total(view.at_stake()) - view.claim.points)
