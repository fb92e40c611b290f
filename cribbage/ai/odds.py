"""The chance of winning a two-player game from a score."""

from cribbage.engine.rules import SIX_CARD, Variant
from cribbage.engine.view import View

from .tables import CERTAIN, Table, load

# Fitted to the results of hard against itself: by the cards that the opponent holds, and for pone and dealer.
_PLAY_EDGES = (0, 4, 4, 5.5, 5.5)
_THROW_EDGES = (1.75, 4.75)


def win_chance(me: int, opp: int, dealer: bool, target: int = 121) -> float:
    """The chance of winning a six-card game between good players, before a deal."""
    if me >= target or opp >= target:
        return float(me >= target)
    dealer_score, pone_score = (me, opp) if dealer else (opp, me)
    dealer_wins = _next_deal(SIX_CARD, target - dealer_score)[target - pone_score - 1]
    return (dealer_wins if dealer else CERTAIN - dealer_wins) / CERTAIN


def _next_deal(variant: Variant, dealer_need: int) -> Table:
    size = variant.targets[0]
    return load(variant, "wins")[(dealer_need - 1) * size : dealer_need * size]


def pone_chances(variant: Variant, pone_need: int, dealer_need: int, length: int) -> Table:
    """Once the pone has shown: its chance, out of `CERTAIN`, if the dealer goes on to count 0, 1, 2... points.

    The list may stop short of `length`, where the dealer has won.
    """
    if pone_need <= 0:
        return (CERTAIN,) * length
    return _next_deal(variant, pone_need)[dealer_need - 1 :: -1][:length] if dealer_need > 0 else ()


def needs(view: View) -> list[int]:
    """The points that each seat's side still needs."""
    variant = view.rules.variant
    return [view.rules.target - view.scores[variant.side_of(seat)] for seat in range(variant.seats)]


def reported(view: View, chance: float) -> float | None:
    """A chance against the model opponent, as one against an equal. Only six-card's are checked, and so shown.

    The model ignores the score, which matters more as the end nears. The correction keeps the order of the choices.
    """
    if view.rules.variant != SIX_CARD or view.seat is None:
        return None
    to_go = min(needs(view)) + 1
    edge = _PLAY_EDGES[view.held[1 - view.seat]] if view.starter else _THROW_EDGES[view.seat == view.dealer] / to_go
    return chance / (chance + (1 - chance) * (1 + edge / to_go))
