"""What each way of ending the two-player play is worth, with the show still to come.

A *payoff* is a packed outcome (see outcome.py), shifted up to make room for the points that each seat pegged.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import mul
from typing import NamedTuple

from cribbage.engine.cards import RANKS, Cards
from cribbage.engine.view import View

from .distribution import PointDistribution, scaled, unpack
from .habits import Habit
from .history import seat_of
from .outcome import VALUE_SHIFT, VALUE_UNIT, Outcome, after_deal, unpack_outcome
from .ranks import Ranks, by_rank, rank_of, unseen_cards
from .show import HAND_WEIGHT, CribGuess, HandGuess, hand_points
from .stakes import POINT_WEIGHT, Stakes
from .tables import SHOW_SCORES, load_half
from .weighed import prior, sample

STRIDE = 64  # more than either player can peg in a deal
_CRIB_WEIGHT = 1 << 14
_LIKELY_THROWS = 12
_POINT_VALUE = round(POINT_WEIGHT * VALUE_UNIT)
_POINT_BITS = 64


class Figures(NamedTuple):
    """What a card leads to, on average. See `PlayValue`."""

    win: float
    skunk: float
    skunked: float
    value: float
    pegs: float
    gives: float
    reply: float = 0.0


class Payoffs(dict[int, int]):
    """By `my points * STRIDE + their points`, counted from now to the end of the play. Filled in as needed."""

    def __init__(self, worth: Callable[[int, int], int], their_show: int = 0) -> None:
        self.worth, self.their_show = worth, their_show  # which is their fifteens, pairs and runs

    def __missing__(self, key: int) -> int:
        value = self[key] = self.worth(*divmod(key, STRIDE))
        return value


def _likely_throws(view: View, unseen: Cards) -> list[Cards]:
    """Our own throw; or where a typed position leaves it out, some usual ones."""
    if view.thrown:
        return [view.thrown]
    variant = view.rules.variant
    usual = prior(load_half(variant, "cribs", view.seat != view.dealer), variant.thrown, by_rank(unseen))
    of_rank = [[card for card in unseen if card[0] == rank] for rank in RANKS]
    return [(of_rank[low][0], of_rank[high][-1]) for low, high in sample(usual, _LIKELY_THROWS)]


def crib_in_play(view: View, unseen: Cards, habit: Habit) -> PointDistribution:
    """What the crib will score, now that the starter is turned."""
    assert view.starter
    starter = (view.starter,)
    cribs = CribGuess(view, starter, unseen + starter, habit.throws)
    return sum(cribs.distribution(thrown, starter) for thrown in _likely_throws(view, unseen))


class Endings:
    """The payoffs for one seat in one position, worked out as the search reaches them."""

    def __init__(self, view: View, stakes: Stakes, habit: Habit) -> None:
        assert view.starter
        rules, seat, unseen = view.rules, seat_of(view), unseen_cards(view)
        self._target, self._dealing = rules.target, seat == view.dealer
        self._my_score, self._their_score = view.scores[seat], view.scores[1 - seat]
        self._after = after_deal(rules.variant, rules.target, stakes, self._dealing)
        self._their_hand, self.my_show = HandGuess(view, 1 - seat, unseen), hand_points(view.kept, view.starter)
        self._usual_shows = habit.shows[rank_of(view.starter) * SHOW_SCORES :][:SHOW_SCORES]
        self._crib = scaled(unpack(crib_in_play(view, unseen, habit)), _CRIB_WEIGHT)
        self._crib_weight = sum(self._crib)
        self._weight = self._crib_weight * HAND_WEIGHT  # of every payoff
        trace = _POINT_VALUE << VALUE_SHIFT + 2 * _POINT_BITS  # what a net point adds to the value
        self._my_point, self._their_point = self._weight * (1 + trace), self._weight * ((1 << _POINT_BITS) - trace)
        self._before_crib: dict[tuple[int, int], Outcome] = {}
        self._payoffs: dict[tuple[int, int, bool], Payoffs] = {}

    def _given(self, shows: Sequence[int]) -> Payoffs:
        weights = scaled(shows, HAND_WEIGHT)
        weights[weights.index(max(weights))] += HAND_WEIGHT - sum(weights)  # what rounding left over
        return Payoffs(partial(self._payoff, [each for each in enumerate(weights) if each[1]]))

    def payoffs(self, ranks: Ranks) -> Payoffs:
        """If these are the opponent's unplayed ranks."""
        kind = self._their_hand.kind(ranks)
        if (payoffs := self._payoffs.get(kind)) is None:
            shows = [each for each in enumerate(unpack(self._their_hand.distribution(*kind))) if each[1]]
            payoffs = self._payoffs[kind] = Payoffs(partial(self._payoff, shows), kind[0] - self._their_hand.sure_nobs)
        return payoffs

    def over(self, holdings: Sequence[Ranks]) -> Payoffs:
        """If the opponent has any of these, each as likely as the next."""
        hand = self._their_hand
        shows: PointDistribution = sum(hand.distribution(*hand.kind(ranks)) for ranks in holdings)
        return self._given(unpack(shows))

    def usual(self) -> Payoffs:
        """If nothing is known of the opponent's hand but its habit."""
        return self._given(self._usual_shows)

    def value_of(self, payoff: int) -> float:
        """The `value` in `mean`, but for a constant."""
        return (payoff >> VALUE_SHIFT + 2 * _POINT_BITS) / (self._weight * VALUE_UNIT)

    def mean(self, total: int, weight: int, reply: float = 0.0) -> Figures:
        """From a sum of payoffs whose weights add up to `weight`."""
        outcome, points = divmod(total, 1 << 2 * _POINT_BITS)
        gives, pegs = (each / (weight * self._weight) for each in divmod(points, 1 << _POINT_BITS))
        ahead = unpack_outcome(outcome, weight * self._weight)
        return Figures(ahead.win, ahead.skunk, ahead.skunked, ahead.value, pegs, gives, reply)

    def _payoff(self, their_shows: list[tuple[int, int]], mine: int, theirs: int) -> int:
        target, my_score, their_score = self._target, self._my_score + mine, self._their_score + theirs
        if my_score >= target or their_score >= target:
            pone, dealer = (their_score, my_score) if self._dealing else (my_score, their_score)
            outcome = self._after[min(pone, target)][dealer] * self._weight
        elif self._dealing:
            outcome = sum(
                [weight * self._shown(their_score + show, my_score, self.my_show) for show, weight in their_shows]
            )
        else:
            outcome = sum(
                [weight * self._shown(my_score + self.my_show, their_score, show) for show, weight in their_shows]
            )
        return (outcome << 2 * _POINT_BITS) + mine * self._my_point + theirs * self._their_point

    def _shown(self, pone_score: int, dealer_score: int, dealer_show: int) -> Outcome:
        """Summed over the crib, when the pone has counted its hand and the dealer is about to."""
        if pone_score >= self._target:
            return self._after[self._target][dealer_score] * self._crib_weight
        key = pone_score, dealer_score + dealer_show
        if (outcome := self._before_crib.get(key)) is None:
            outcome = self._before_crib[key] = sum(
                map(mul, self._crib, self._after[pone_score][key[1] : key[1] + len(self._crib)])
            )
        return outcome
