"""What hands and the crib will score in the show, as far as one seat can tell."""

from collections.abc import Sequence
from functools import cache
from math import comb
from operator import mul

from cribbage.engine.cards import Card, Cards
from cribbage.engine.view import View

from .belief import owns_crib, seat_of
from .ranks import JACK, Ranks, by_rank, holdings, rank_of, rank_points, ranks_of, suit_points, ways_to_hold
from .spread import Spread, certain, pack
from .tables import CRIB_SIZE, SHOW_SCORES, load_half

_SURE = 1 << 10  # a chance of 1, in the spreads of nobs and flushes
_FLUSH_PULL = 2.5  # players keep a flush about this many times as often as chance would have it


def hand_points(kept: Cards, starter: Card) -> int:
    return rank_points(*ranks_of(kept), rank_of(starter)) + suit_points(kept, starter[1])


def _maybe(points: int, chance: float) -> Spread:
    weight = round(chance * _SURE)
    return _SURE - weight + weight * certain(points)


@cache
def _crib_points(thrown: Ranks, starter: int) -> bytes:
    """By what the others put in. Five of a rank, which can't happen, would score past the end of the list."""
    cribs = holdings(CRIB_SIZE - len(thrown))
    return bytes(rank_points(*thrown, starter, *others) % SHOW_SCORES for others in cribs)


@cache
def _jacks(size: int) -> bytes:
    return bytes(ranks.count(JACK) for ranks in holdings(size))


class CribGuess:
    """The crib for a starter of one rank, given what the others tend to throw and the cards that they can't have.

    `starters` are the cards that it may be, and `unseen` includes them.
    """

    def __init__(self, view: View, starters: Cards, unseen: Cards) -> None:
        variant = view.rules.variant
        self._rank, self._size = rank_of(starters[0]), CRIB_SIZE - variant.thrown
        self._suits = [starter[1] for starter in starters]
        available = by_rank(unseen)
        available[self._rank] -= 1
        habits = load_half(variant, "cribs", owns_crib(view, seat_of(view)))
        self._weights = list(map(mul, map(mul, habits, habits), ways_to_hold(self._size, available)))
        each_jack = sum(map(mul, self._weights, _jacks(self._size))) / sum(self._weights) / max(available[JACK], 1)
        self._nobs = {suit: each_jack * (self._rank != JACK and "J" + suit in unseen) for suit in self._suits}
        self._unseen_suits = "".join(card[1] for card in unseen)

    def _suit_spread(self, thrown: Cards, suit: str) -> Spread:
        nobs = certain(1) * _SURE if "J" + suit in thrown else _maybe(1, self._nobs[suit])
        if any(card[1] != suit for card in thrown):
            return nobs
        suited, cards = self._unseen_suits.count(suit) - 1, len(self._unseen_suits) - 1
        flush = round(_SURE * comb(suited, self._size) / comb(cards, self._size))
        # Too rare to be worth joining with nobs: it takes its weight from the likeliest total.
        return nobs + flush * (certain(CRIB_SIZE + 1) - 1) * certain("J" + suit in thrown)

    def spread(self, thrown: Cards) -> Spread:
        """Its weights add up to at most 2**32."""
        weights = [0] * SHOW_SCORES
        for points, weight in zip(_crib_points(ranks_of(thrown), self._rank), self._weights, strict=True):
            weights[points] += weight
        return pack(_scaled(weights)) * sum(self._suit_spread(thrown, suit) for suit in self._suits)


def _scaled(weights: Sequence[int]) -> list[int]:
    total = sum(weights)
    return [(weight << 20) // total for weight in weights]


class HandGuess:
    """Another seat's hand once its ranks are supposed: only nobs and a flush remain in doubt."""

    def __init__(self, view: View, seat: int, unseen: Cards) -> None:
        assert view.starter
        played, suit = view.played_by(seat), view.starter[1]
        self._known = (*ranks_of(played), rank_of(view.starter))
        self._nobs = int("J" + suit in played)
        self._each_jack = 1 / by_rank(unseen)[JACK] if "J" + suit in unseen else 0.0
        self._flush = _SURE
        if len(suits := {card[1] for card in played}) <= 1:
            kept = view.rules.variant.kept
            chance = 1 / 4 ** (kept - max(len(played), 1))
            self._flush = _maybe(kept + (suits == {suit}), _FLUSH_PULL * chance / (1 + (_FLUSH_PULL - 1) * chance))

    def spread(self, rest: Ranks) -> Spread:
        ranks = (*rest, *self._known)
        flush = self._flush if len(set(ranks[:-1])) == len(ranks) - 1 else _SURE
        return certain(rank_points(*ranks) + self._nobs) * _maybe(1, self._each_jack * rest.count(JACK)) * flush
