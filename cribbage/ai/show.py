"""What hands and the crib will score in the show, as far as one seat can tell."""

from collections.abc import Sequence
from functools import cache
from math import comb
from operator import mul

from cribbage.engine.cards import SUITS, Card, Cards
from cribbage.engine.view import View

from .belief import owns_crib, seat_of
from .ranks import JACK, Ranks, by_rank, holdings, rank_of, rank_points, ranks_of, suit_points, ways_to_hold
from .spread import Spread, certain, pack
from .tables import CRIB_SIZE, SHOW_SCORES, load_half

_SURE = 1 << 10  # a chance of 1, in the spreads of nobs and flushes
_EACH_STARTER = 1 << 14  # as fine as the weights can be, if a whole deal's spread is to fit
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


def _lacking(view: View, rank: int, weights: list[int]) -> list[int]:
    """Weigh what the others may put in the crib by the news that a card of this rank isn't theirs."""
    spares = load_half(view.rules.variant, "spares", owns_crib(view, seat_of(view)))
    return list(map(mul, weights, spares[rank * len(weights) : (rank + 1) * len(weights)]))


class CribGuess:
    """The crib, given what the others tend to throw and the cards that they can't have.

    `starters` are the cards that the starter may be, and `unseen` includes them.
    """

    def __init__(self, view: View, starters: Cards, unseen: Cards) -> None:
        variant = view.rules.variant
        size, available = CRIB_SIZE - variant.thrown, by_rank(unseen)
        habits = [root * root for root in load_half(variant, "cribs", owns_crib(view, seat_of(view)))]
        for rank in ranks_of(view.kept + view.thrown):
            habits = _lacking(view, rank, habits)
        self._weights: dict[int, list[int]] = {}
        for rank, count in enumerate(by_rank(starters)):
            if count:
                left = [cards - (other == rank) for other, cards in enumerate(available)]
                weights = _lacking(view, rank, list(map(mul, habits, ways_to_hold(size, left))))
                self._weights[rank] = _scaled(weights, count * _EACH_STARTER)
        weights = list(map(mul, habits, ways_to_hold(size, available)))
        each_jack = sum(map(mul, weights, _jacks(size))) / sum(weights) / max(available[JACK], 1)
        self._nobs = {suit: _maybe(1, each_jack * ("J" + suit in unseen)) for suit in SUITS}
        suited = {suit: max(0, sum(card[1] == suit for card in unseen) - 1) for suit in SUITS}
        self._flush = {suit: round(_SURE * comb(suited[suit], size) / comb(len(unseen) - 1, size)) for suit in SUITS}

    def _suit_spread(self, thrown: Cards, starter: Card) -> Spread:
        suit = starter[1]
        sure_nobs = "J" + suit in thrown
        nobs = _SURE * certain(sure_nobs) if sure_nobs or starter[0] == "J" else self._nobs[suit]
        if thrown[0][1] != suit or thrown[-1][1] != suit:
            return nobs
        # A flush is too rare to be worth joining with a doubtful nobs: it takes its weight from the likeliest total.
        return nobs + self._flush[suit] * (certain(CRIB_SIZE + 1) - 1) * certain(sure_nobs)

    def spread(self, thrown: Cards, starters: Cards) -> Spread:
        """Over these starters, which include all or none of each rank."""
        ranks, weights = ranks_of(thrown), [0] * SHOW_SCORES
        for rank in dict.fromkeys(map(rank_of, starters)):
            for points, weight in zip(_crib_points(ranks, rank), self._weights[rank], strict=True):
                weights[points] += weight
        return pack(weights) * sum(self._suit_spread(thrown, starter) for starter in starters)


def _scaled(weights: Sequence[int], total: int) -> list[int]:
    scale = total / sum(weights)
    return [round(weight * scale) for weight in weights]


class HandGuess:
    """Another seat's hand once its ranks are supposed: only nobs and a flush remain in doubt."""

    def __init__(self, view: View, seat: int, unseen: Cards) -> None:
        assert view.starter
        played, suit = view.played_by(seat), view.starter[1]
        self._played, self._starter = ranks_of(played), rank_of(view.starter)
        self._nobs = int("J" + suit in played)
        self._each_jack = 1 / by_rank(unseen)[JACK] if "J" + suit in unseen else 0.0
        self._flush = _SURE
        if len(suits := {card[1] for card in played}) <= 1:
            kept = view.rules.variant.kept
            chance = 1 / 4 ** (kept - max(len(played), 1))
            self._flush = _maybe(kept + (suits == {suit}), _FLUSH_PULL * chance / (1 + (_FLUSH_PULL - 1) * chance))

    def kind(self, rest: Ranks) -> tuple[int, int, bool]:
        """All that matters about these unplayed ranks: the sure points, their jacks, and whether a flush could be."""
        held = (*rest, *self._played)
        return rank_points(*held, self._starter) + self._nobs, rest.count(JACK), len(set(held)) == len(held)

    def spread(self, points: int, jacks: int, unpaired: bool) -> Spread:
        return certain(points) * _maybe(1, self._each_jack * jacks) * (self._flush if unpaired else _SURE)
