"""Which aim in the play serves each role best, for every score and every hand that it may have to show."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cribbage.ai.policy import EVEN_AIM
from cribbage.ai.tables import AIMS, DEALER_TOTALS, MOST_SHOWN_FOR_AIM, PONE_TOTALS

from .chances import value_after_deal
from .deals import Floats, Ints
from .pegging_table import PeggingTable

_SKUNK_WEIGHT = 0.1
# An aim must gain this much chance of winning over the even one. Each further aim in use makes a throw slower to value.
_LEAST_GAIN = 0.002


def _before_counting(value: Floats, points: Floats, axis: int) -> Floats:
    """The value by both needs, just before the side on this axis counts 0, 1, 2... points with these chances."""
    needs = np.arange(len(value))
    before: Floats = np.sum([chance * value.take(np.maximum(needs - n, 0), axis) for n, chance in enumerate(points)], 0)
    return before


def _before_show(after: Floats, pone_show: Floats, dealer_show: Floats, crib: Floats) -> Floats:
    value = _before_counting(_before_counting(after, crib, 1), dealer_show, 1)
    value[0] = after[0]  # a pone that is out stops the dealer's count
    value = _before_counting(value, pone_show, 0)
    value[:, 0] = after[:, 0]  # and a dealer that has pegged out stops the pone's
    return value


def best_aims(chances: Floats, pegging: PeggingTable, shows: Floats, crib: Floats) -> Ints:
    """By role, its show, its need and the other's. `shows` (by role) and `crib` are the usual chances of each total."""
    after, aims = value_after_deal(chances, _SKUNK_WEIGHT), []
    for role, grids in enumerate((-pegging.means[:, EVEN_AIM], pegging.means[EVEN_AIM])):
        changes = (grids - grids[EVEN_AIM]).reshape(AIMS, PONE_TOTALS, DEALER_TOTALS)[:, ::-1, ::-1]
        for known in np.eye(MOST_SHOWN_FOR_AIM + 1):
            value = _before_show(after, shows[0] if role else known, known if role else shows[1], crib)
            padded = np.pad(value, ((PONE_TOTALS - 1, 0), (DEALER_TOTALS - 1, 0)), mode="edge")
            gains = np.tensordot(sliding_window_view(padded, changes.shape[1:]), changes, axes=((2, 3), (1, 2)))
            gains[..., EVEN_AIM] = _LEAST_GAIN
            aims.append(gains.argmax(axis=2).T if role else gains.argmax(axis=2))
    return np.reshape(aims, (2, -1, *after.shape))
