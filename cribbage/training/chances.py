"""The chances from every score, worked backwards from the target over sampled deals.

An array of *chances* is by result (the dealer wins, skunks, double-skunks, is skunked, is double-skunked), then the
dealer's need less 1, then the pone's need less 1.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cribbage.ai.tables import CERTAIN
from cribbage.engine.rules import SKUNK_LINES

from .deals import Floats, Ints

_RESULTS = 5
_OTHER_SIDE = [0, 3, 4, 1, 2]  # the same results as the other player sees them, but for the win itself
_MOST = 64  # greater totals in a deal are too rare to keep apart


@dataclass(frozen=True)
class DealTotals:
    """The shares of deals by the pone's points, then the dealer's."""

    whole: Floats
    before_dealer_shows: Floats  # the dealer's heels and pegging alone, which is all it gets if the pone goes out

    @classmethod
    def of(cls, pone: Ints, dealer: Ints, dealer_before_show: Ints) -> "DealTotals":
        cells = (
            np.minimum(pone, _MOST - 1) * _MOST + np.minimum(each, _MOST - 1) for each in (dealer, dealer_before_show)
        )
        return cls(*(np.bincount(each, minlength=_MOST**2).reshape(_MOST, _MOST) / len(pone) for each in cells))


def after_deal(chances: Floats) -> Floats:
    """The chances for the seat that has just dealt: by result, the pone's need, then its own. A need of 0 is out."""
    target = chances.shape[1]
    after = np.zeros((_RESULTS, target + 1, target + 1))
    after[:, 1:, 1:] = chances[_OTHER_SIDE]
    after[0] = 1 - after[0]
    after[0, 0] = 0
    after[0, 0, 0] = 0.5
    for number, line in enumerate(SKUNK_LINES[target]):
        after[1 + number, target - line + 1 :, 0] = after[3 + number, 0, target - line + 1 :] = 1
    return after


def value_after_deal(chances: Floats, skunk_weight: float) -> Floats:
    """`after_deal` as one figure."""
    win, skunk, double, skunked, double_skunked = after_deal(chances)
    value: Floats = win + skunk_weight * (skunk + double - skunked - double_skunked)
    return value


def work_backwards(target: int, totals_at: Callable[[int, int], DealTotals]) -> Floats:
    """`totals_at` takes the dealer's need and the pone's."""
    chances = np.zeros((_RESULTS, target, target))
    # Padded, so that every dealer's need from 1 - _MOST up has a column.
    after = np.pad(after_deal(chances), ((0, 0), (0, 0), (_MOST, 0)), mode="edge")
    # Every deal scores, so a score leads only to those that need fewer points in all.
    for dealer_need, pone_need in sorted(((d + 1, p + 1) for d, p in np.ndindex(target, target)), key=sum):
        totals, columns = totals_at(dealer_need, pone_need), slice(dealer_need + _MOST, dealer_need, -1)
        found = np.einsum("rpd,pd->r", after[:, pone_need:0:-1, columns][:, :_MOST], totals.whole[:pone_need])
        found += after[:, 0, columns] @ totals.before_dealer_shows[pone_need:].sum(axis=0)
        chances[:, dealer_need - 1, pone_need - 1] = found
        after[:, dealer_need, pone_need + _MOST] = 1 - found[0], *found[_OTHER_SIDE[1:]]
    return chances


def as_tables(chances: Floats) -> dict[str, Floats]:
    # Where neighbouring scores were sampled apart, noise can make a point look harmful. Level that out.
    wins = np.rint(CERTAIN * np.minimum.accumulate(np.maximum.accumulate(chances[0], axis=1), axis=0))
    return {"wins": wins, "skunks": np.minimum(CERTAIN * chances[1:], [wins, wins, CERTAIN - wins, CERTAIN - wins])}
