"""The one evaluator. Hard, hints, the review and the analysis all ask it.

It takes one seat's `View`, so it can't depend on a hidden card. analysis.py explains its figures: what the opponent may
hold, the replies to a card, and what each starter does for a throw.
"""

from cribbage.engine.view import View

from .discard import ThrowValue, evaluate_throws, worths_at_throw
from .odds import Chances, chances_before_deal
from .pegging import PlayValue, evaluate_plays, worths_in_play
from .stakes import Match, MatchScore

__all__ = [
    "EVALUATOR_VERSION",
    "Chances",
    "Choice",
    "Match",
    "MatchScore",
    "PlayValue",
    "ThrowValue",
    "chances_before_deal",
    "evaluate",
    "point_worths",
]

EVALUATOR_VERSION = "7"  # raise it whenever the tables or the figures change, so that stored grades are made again

Choice = ThrowValue | PlayValue


def evaluate(view: View, match: Match = None, against: str | None = None) -> list[Choice]:
    """Every throw or card open to the seat, best first: by `value`, and for throws that nearly tie, by points.

    With two players, `value` is the chance of winning, plus skunks at their stakes in the `match` (see stakes.py),
    plus a trace for each point. With three or four seats it is net points, plus a bonus for going out.
    `against` is the opponent's level, or None for an unknown person, who is judged from the view's earlier deals.
    """
    return [*(evaluate_plays if view.starter else evaluate_throws)(view, match, against)]


def point_worths(view: View, best: Choice, match: Match = None, against: str | None = None) -> tuple[float, float]:
    """With two players: what `value` gains by one more point for us in this deal, and loses by one more for them."""
    return worths_in_play(view, match, against) if view.starter else worths_at_throw(view, best.cards, match, against)
