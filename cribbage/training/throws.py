"""Hard's throw, for every hand at one score at once.

It is the sum that ai/throw_outcome.py makes, in arrays. To be quick it leaves out heels, flushes in the crib, and what
the cards kept say about the crib.
"""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from cribbage.ai.ranks import ALL_RANKS, JACK_RANK, holdings, rank_points, ways_to_hold
from cribbage.ai.stakes import POINT_WEIGHT, SKUNK_WEIGHT
from cribbage.ai.tables import DEALER_TOTALS, MOST_PEGGED, MOST_SHOWN_FOR_AIM, PEG_CELLS, PONE_TOTALS, SHOW_SCORES
from cribbage.engine.rules import Variant

from .chances import value_after_deal
from .deals import Floats, Ints, points_by_starter
from .pegging_table import PeggingTable

_THROWN = 2
_SHOWS = np.arange(SHOW_SCORES)


def _rank_counts(size: int) -> Ints:
    return np.array([[ranks.count(rank) for rank in ALL_RANKS] for ranks in holdings(size)])


def _with_nobs(points: Floats, size: int) -> Floats:
    """`points` is by holding, starter and total. Each jack held is nobs for about a quarter of the other starters."""
    nobs = (_rank_counts(size)[:, JACK_RANK, None] * (np.arange(len(ALL_RANKS)) != JACK_RANK) / 4)[..., None]
    mixed: Floats = (1 - nobs) * points + nobs * np.roll(points, 1, axis=2)
    return mixed


@cache
def _hand_chances(size: int) -> Floats:
    """By holding (all without a flush, then all with one), starter and total: the chance of that starter and total."""
    plain = (points_by_starter(size)[..., None] == _SHOWS) * (4 - _rank_counts(size))[..., None] / (52 - size)
    plain, suited = _with_nobs(plain, size), (13 - size) / (52 - size)
    flush = (1 - suited) * np.roll(plain, size, axis=2) + suited * np.roll(plain, size + 1, axis=2)
    return np.concatenate([plain, flush])


@cache
def _crib_ways() -> Floats:
    """By our throw, starter, total and their throw: how many sets of cards make their throw."""
    throws = holdings(_THROWN)
    ways = np.zeros((len(throws), len(ALL_RANKS), SHOW_SCORES, len(throws)))
    for ours, place in throws.items():
        for starter in ALL_RANKS:
            totals = [rank_points(*ours, *theirs, starter) % SHOW_SCORES for theirs in throws]
            left = [4 - (*ours, starter).count(rank) for rank in ALL_RANKS]
            ways[place, starter, totals, range(len(throws))] = ways_to_hold(_THROWN, left)
    return ways


@dataclass(frozen=True)
class Habit:
    """What one role does with its cards at some score."""

    keeps: Floats  # by holding: how often it is kept, against pure chance
    throws: Floats  # the same for what is thrown
    shows: Floats  # by starter, total: the chance of showing it

    @cached_property
    def cribs(self) -> Floats:
        """By the other seat's throw, starter and total: the chance that the crib shows it."""
        ways = _crib_ways() @ self.throws
        return _with_nobs(ways / ways.sum(axis=2, keepdims=True), _THROWN)

    def crib_beside(self, other: "Habit") -> Floats:
        """The chance of each total in the crib, when the other seat has that habit."""
        shares = other.throws * ways_to_hold(_THROWN, [4] * len(ALL_RANKS))
        crib: Floats = shares @ self.cribs.mean(axis=1) / shares.sum()
        return crib

    def mean_traits(self, size: int, traits: Floats) -> Floats:
        shares = self.keeps * ways_to_hold(size, [4] * len(ALL_RANKS))
        mean: Floats = shares @ traits / shares.sum()
        return mean


class Thrower:
    def __init__(self, variant: Variant, chances: Floats, pegging: PeggingTable, aims: Ints) -> None:
        self._size, self._pegging, self._aims = variant.kept, pegging, aims
        self._after = value_after_deal(chances, SKUNK_WEIGHT)

    def _deal_values(self, dealer_need: int, pone_need: int) -> Floats:
        """For the dealer: by cell of the play, the pone's show, then the dealer's hand and crib together."""
        after = self._after
        pone, dealer, shown, counted = np.ix_(
            *map(np.arange, (PONE_TOTALS, DEALER_TOTALS, SHOW_SCORES, 2 * SHOW_SCORES))
        )
        pone_left = np.maximum(pone_need - pone - shown * (dealer < dealer_need), 0)
        values = after[pone_left, np.maximum(dealer_need - dealer - counted * (pone_left > 0), 0)]
        if max(dealer_need, pone_need) <= MOST_PEGGED:
            values[pone_need:, dealer_need:] = 1 - self._pegging.races[dealer_need - 1, pone_need - 1]
        values += POINT_WEIGHT * (dealer + counted - pone - shown)
        by_cell: Floats = values.reshape(PEG_CELLS, SHOW_SCORES, -1)
        return by_cell

    def values(self, dealer_need: int, pone_need: int, habits: tuple[Habit, Habit]) -> Floats:
        """By role, holding kept (as in `_hand_chances`) and holding thrown. Each role expects the other's habit."""
        pegging, hands, deal_values = (
            self._pegging,
            _hand_chances(self._size),
            self._deal_values(dealer_need, pone_need),
        )
        shows = np.minimum(_SHOWS, MOST_SHOWN_FOR_AIM)
        aims = self._aims[0, shows, pone_need, dealer_need], self._aims[1, shows, dealer_need, pone_need]
        with_crib = _SHOWS[:, None] + _SHOWS  # by the dealer's hand, crib
        usual_crib = np.zeros((SHOW_SCORES, 2 * SHOW_SCORES))
        np.put_along_axis(usual_crib, with_crib, habits[0].crib_beside(habits[1]), axis=1)
        by_hands = deal_values @ usual_crib.T  # by cell, the pone's show, the dealer's hand
        starters_left = 4 - _rank_counts(_THROWN)
        found = []
        for role, other in enumerate(habits[::-1]):
            # First for a hand that pegs like the average: by own show, the other's show, and crib.
            theirs = (other.mean_traits(self._size, pegging.traits[1 - role]) @ pegging.effects[1 - role])[
                aims[1 - role]
            ]
            grids = pegging.means[aims[0][:, None], aims[1]] + (theirs[:, None] if role else theirs)
            by_shows = (grids @ deal_values.transpose(1, 0, 2))[:, _SHOWS[:, None], with_crib]
            by_starter = np.tensordot(other.shows, by_shows, axes=(1, 1 - role))  # by starter, own show, crib
            by_throw = np.einsum("tsc,shc,ts->tsh", other.cribs, by_starter, starters_left)
            value = hands.reshape(len(hands), -1) @ by_throw.reshape(len(by_throw), -1).T
            value /= hands.sum(axis=2) @ starters_left.T
            # Then what the kept cards' traits add.
            by_cell = np.tensordot(other.shows.mean(axis=0), by_hands, axes=(0, 2 - role))
            by_trait = hands.sum(axis=1) @ np.einsum("htc,ch->ht", pegging.effects[role, aims[role]], by_cell)
            value += (by_trait * np.tile(pegging.traits[role], (2, 1))).sum(axis=1, keepdims=True)
            found.append(value if role else -value)
        return np.array(found)
