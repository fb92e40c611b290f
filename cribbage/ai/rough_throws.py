"""Each two-player throw's mean points by quick look-ups, which ignore the score and what the other cards rule out."""

from functools import cache
from itertools import combinations
from operator import mul
from typing import NamedTuple

from cribbage.engine.cards import DECK, SUITS, Card, Cards, in_order, without
from cribbage.engine.rules import Rules, Variant
from cribbage.engine.view import View

from .distribution import mean
from .pegging_table import PeggingTable
from .ranks import ALL_RANKS, Ranks, by_rank, rank_points, ranks_of, suit_points
from .show import CribGuess


class RoughThrow(NamedTuple):
    hand: float
    crib: float  # below zero when it is the opponent's
    pegging: float  # ours minus theirs

    @property
    def net(self) -> float:
        return self.hand + self.pegging + self.crib


@cache
def usual_crib(variant: Variant, thrown: Cards, is_own: bool) -> float:
    """With an ordinary player's throw, and knowing no other card."""
    view, unseen = View(Rules(variant), 0, (0, 0), dealer=0 if is_own else 1, hand=thrown), without(DECK, thrown)
    return mean(CribGuess(view, unseen, unseen).distribution(thrown, unseen))


@cache
def _kept_figures(variant: Variant, kept: Ranks, dealing: bool) -> tuple[list[int], float]:
    """Its points by the starter's rank, and its net pegging."""
    return [rank_points(*kept, rank) for rank in ALL_RANKS], PeggingTable(variant, dealing).net(kept)


def rough_throws(variant: Variant, hand: Cards, dealing: bool) -> dict[Cards, RoughThrow]:
    hand, starters, found = in_order(hand), [4 - held for held in by_rank(hand)], {}
    for thrown in combinations(hand, variant.thrown):
        kept = without(hand, thrown)
        by_starter, pegging = _kept_figures(variant, ranks_of(kept), dealing)
        shown: float = sum(map(mul, starters, by_starter)) / sum(starters)
        shown += sum([suit_points(kept, suit) for suit in SUITS]) / len(SUITS)
        crib = usual_crib(variant, (Card(thrown[0][0] + "C"), Card(thrown[1][0] + "D")), dealing)
        found[thrown] = RoughThrow(shown, crib if dealing else -crib, pegging)
    return found
