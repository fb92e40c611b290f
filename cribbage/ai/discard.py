"""Every throw to the crib, with its figures."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

from cribbage.engine.cards import DECK, Card, Cards, without
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.scoring import score_show, total
from cribbage.engine.view import View

from .odds import win_chance


@dataclass(frozen=True)
class ThrowValue:
    cards: Cards
    hand_mean: float
    hand_least: int
    hand_most: int
    crib_mean: float
    pegging: float
    net: float
    win: float | None


@cache
def _points(kept: Cards, starter: Card) -> int:
    return total(score_show(kept, starter))


def evaluate_throws(view: View) -> list[ThrowValue]:
    assert view.seat is not None
    variant, values = view.rules.variant, []
    side = variant.side_of(view.seat)
    ours = side == variant.side_of(view.dealer)
    for cards in combinations(view.hand, variant.thrown):
        points = [_points(without(view.hand, cards), starter) for starter in without(DECK, view.hand)]
        mean, crib = sum(points) / len(points), 4.5 + total(score_show(cards[1:], cards[0], crib=True)) % 3
        net = mean + (crib if ours else -crib)
        win = None
        if variant == SIX_CARD:
            me, opp = view.scores[side] + round(net) + 2, view.scores[1 - side] + 10
            win = win_chance(me, opp, not ours, view.rules.target)
        values.append(ThrowValue(cards, mean, min(points), max(points), crib, 0.0, net, win))
    return sorted(values, key=lambda value: -value.net)
