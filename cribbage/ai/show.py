"""What the crib and another seat's hand will score in the show, as far as one seat can tell."""

from collections.abc import Sequence
from functools import cache
from math import comb
from operator import mul

from cribbage.engine.cards import SUITS, Card, Cards
from cribbage.engine.view import View

from .distribution import PointDistribution, certain, pack, scaled
from .history import owns_crib, seat_of
from .ranks import JACK_RANK, Ranks, by_rank, holdings, rank_of, rank_points, ranks_of, suit_points, ways_to_hold
from .tables import CRIB_SIZE, SHOW_SCORES, load_half

_SURE = 1 << 10  # a chance of 1, for nobs and flushes
HAND_WEIGHT = _SURE * _SURE  # what the weights from `HandGuess.distribution` add up to
_STARTER_WEIGHT = 1 << 14  # what the weights of the crib's totals add up to, for one starter
_FLUSH_BIAS = 2.5  # players keep a flush about this many times as often as chance would have it


def hand_points(kept: Cards, starter: Card) -> int:
    return rank_points(*ranks_of(kept), rank_of(starter)) + suit_points(kept, starter[1])


def points_by_starter(cards: Cards, starters: Cards, *, crib: bool = False) -> list[int]:
    """What a hand shows with each of these starters. Ranks and suits score apart, which saves most of the counting."""
    ranks = ranks_of(cards)
    by_rank = {rank: rank_points(*ranks, rank) for rank in set(ranks_of(starters))}
    by_suit = {suit: suit_points(cards, suit, crib=crib) for suit in SUITS}
    return [by_rank[rank_of(starter)] + by_suit[starter[1]] for starter in starters]


def _points_or_none(points: int, chance: float) -> PointDistribution:
    weight = round(chance * _SURE)
    return _SURE - weight + weight * certain(points)


@cache
def _crib_points(thrown: Ranks, starter: int) -> bytes:
    """By what the others put in. The remainder keeps five of a rank, which has no weight, within the list."""
    cribs = holdings(CRIB_SIZE - len(thrown))
    return bytes(rank_points(*thrown, starter, *others) % SHOW_SCORES for others in cribs)


@cache
def _jacks(size: int) -> bytes:
    return bytes(ranks.count(JACK_RANK) for ranks in holdings(size))


class CribGuess:
    """The crib, given what the others tend to throw and the cards that they can't have.

    `starters` are the cards that the starter may be, and `unseen` includes them. `throws` is a habit's, and without it
    the others throw as ordinary players do.
    """

    def __init__(self, view: View, starters: Cards, unseen: Cards, throws: Sequence[int] = ()) -> None:
        variant, role = view.rules.variant, owns_crib(view, seat_of(view))
        size, available = CRIB_SIZE - variant.thrown, by_rank(unseen)
        self._spares = load_half(variant, "spares", role)
        tendency = [root * root for root in throws or load_half(variant, "cribs", role)]
        for rank in ranks_of(view.kept + view.thrown):
            tendency = self._given_not_theirs(rank, tendency)
        self._weights: dict[int, list[int]] = {}  # by the starter's rank, then what the others put in
        for rank, count in enumerate(by_rank(starters)):
            if count:
                left = [cards - (other == rank) for other, cards in enumerate(available)]
                weights = self._given_not_theirs(rank, list(map(mul, tendency, ways_to_hold(size, left))))
                self._weights[rank] = scaled(weights, count * _STARTER_WEIGHT)
        weights = list(map(mul, tendency, ways_to_hold(size, available)))
        each_jack = sum(map(mul, weights, _jacks(size))) / sum(weights) / max(available[JACK_RANK], 1)
        self._nobs = {suit: _points_or_none(1, each_jack * ("J" + suit in unseen)) for suit in SUITS}
        suited = {suit: max(0, sum(card[1] == suit for card in unseen) - 1) for suit in SUITS}
        self._flush = {suit: round(_SURE * comb(suited[suit], size) / comb(len(unseen) - 1, size)) for suit in SUITS}
        self._by_ranks: dict[tuple[Ranks, Cards], PointDistribution] = {}
        self._by_suits: dict[Cards, dict[Card, PointDistribution]] = {}
        self._starters = starters

    def _given_not_theirs(self, rank: int, weights: list[int]) -> list[int]:
        """Weigh the others' throws by the news that a card of this rank wasn't dealt to them."""
        return list(map(mul, weights, self._spares[rank * len(weights) : (rank + 1) * len(weights)]))

    def _nobs_and_flush(self, thrown: Cards, suit: str, jack_turned: bool) -> PointDistribution:
        sure_nobs = "J" + suit in thrown
        nobs = _SURE * certain(sure_nobs) if sure_nobs or jack_turned else self._nobs[suit]
        if thrown[0][1] != suit or thrown[-1][1] != suit:
            return nobs
        # A flush and an uncertain nobs together are too rare to count, so the flush's weight moves from the sure total.
        return nobs + self._flush[suit] * (certain(CRIB_SIZE + 1) - 1) * certain(sure_nobs)

    def distribution(self, thrown: Cards, starters: Cards) -> PointDistribution:
        """Over these starters, each as likely as the next."""
        if thrown not in self._by_suits:
            plain = {suit: self._nobs_and_flush(thrown, suit, False) for suit in SUITS}
            self._by_suits[thrown] = {
                card: self._nobs_and_flush(thrown, card[1], True) if card[0] == "J" else plain[card[1]]
                for card in self._starters
            }
        ranks = ranks_of(thrown)
        if (ranks, starters) not in self._by_ranks:
            weights = [0] * SHOW_SCORES
            for rank in {rank_of(starter) for starter in starters}:
                for points, weight in zip(_crib_points(ranks, rank), self._weights[rank], strict=True):
                    weights[points] += weight
            self._by_ranks[ranks, starters] = pack(weights)
        return self._by_ranks[ranks, starters] * sum(map(self._by_suits[thrown].__getitem__, starters))


class HandGuess:
    """Another seat's show. Once its ranks are supposed, only nobs and a flush remain in doubt."""

    def __init__(self, view: View, seat: int, unseen: Cards) -> None:
        assert view.starter
        played, suit = view.played_by(seat), view.starter[1]
        self._played, self._starter = ranks_of(played), rank_of(view.starter)
        self.sure_nobs = int("J" + suit in played)
        self._each_jack = 1 / by_rank(unseen)[JACK_RANK] if "J" + suit in unseen else 0.0
        self._flush = _SURE
        if len(suits := {card[1] for card in played}) <= 1:
            kept = view.rules.variant.kept
            by_chance = 1 / 4 ** (kept - max(len(played), 1))
            chance = _FLUSH_BIAS * by_chance / (1 + (_FLUSH_BIAS - 1) * by_chance)
            self._flush = _points_or_none(kept + (suits == {suit}), chance)

    def kind(self, rest: Ranks) -> tuple[int, int, bool]:
        """What these unplayed ranks mean for the show: sure points, jacks that may be nobs, and a possible flush."""
        held = rest + self._played
        jacks = rest.count(JACK_RANK) if self._each_jack else 0
        may_be_flush = self._flush != _SURE and len(set(held)) == len(held)
        return rank_points(*held, self._starter) + self.sure_nobs, jacks, may_be_flush

    def distribution(self, points: int, jacks: int, unpaired: bool) -> PointDistribution:
        """For a `kind` of holding."""
        return certain(points) * _points_or_none(1, self._each_jack * jacks) * (self._flush if unpaired else _SURE)
