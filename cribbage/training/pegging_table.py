"""What each kept hand pegs and gives away, in the compact form that ai/pegging_table.py reads."""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from cribbage.ai.policy import EVEN_AIM
from cribbage.ai.ranks import ALL_RANKS, holdings
from cribbage.ai.tables import (
    AIMS,
    CERTAIN,
    DEALER_TOTALS,
    GRID_CERTAIN,
    MOST_PEGGED,
    PEG_CELLS,
    PONE_TOTALS,
    TRAIT_UNIT,
    TRAITS,
)

from .deals import Floats, Ints
from .simulator import Simulator, with_fixed_aims

_OTHER_AIMS_SHARE = 0.3  # of the even aim's sample
_EVEN_AIM_WEIGHT = 3.0  # how much closer the traits fit the even aim than the others
_LEAST_SHARE = 1e-4  # hands that are never kept still need figures


@dataclass(frozen=True)
class PeggingTable:
    means: Floats  # by pone's aim, dealer's aim, cell
    effects: Floats  # by role, aim, trait, cell
    traits: Floats  # by role, holding, trait
    races: Floats  # by dealer's need, pone's need, each less 1

    def as_tables(self) -> dict[str, Floats]:
        return {
            "peg-means": GRID_CERTAIN * self.means,
            "peg-effects": GRID_CERTAIN * self.effects,
            "peg-traits": TRAIT_UNIT * self.traits,
            "races": CERTAIN * self.races,
        }


def cells_of(pegged: Ints) -> Ints:
    cells: Ints = np.minimum(pegged[:, 0], PONE_TOTALS - 1) * DEALER_TOTALS + np.minimum(
        pegged[:, 1], DEALER_TOTALS - 1
    )
    return cells


@cache
def _ways_beside(size: int) -> Floats:
    """By one holding, then another: how many sets of the remaining cards make the second."""
    counts = np.array([[ranks.count(rank) for ranks in holdings(size)] for rank in ALL_RANKS])
    choose = np.array([[comb(4 - first, second) for second in range(5)] for first in range(5)], float)
    ways = np.ones((counts.shape[1],) * 2)
    for of_rank in counts:
        ways *= choose[of_rank[:, None], of_rank]
    return ways


def _grids(
    simulator: Simulator, role: int, aim: int, other_keeps: Floats, samples: int, rng: np.random.Generator
) -> Floats:
    """By holding, then cell: its chance, against an evenly spread sample of what the other seat keeps."""
    reached = (_ways_beside(simulator.variant.kept) * other_keeps).cumsum(axis=1)
    steps = (np.arange(samples) + rng.random((len(reached), 1))) / samples
    others = np.concatenate([np.searchsorted(row, at * row[-1]) for row, at in zip(reached, steps, strict=True)])
    own = np.arange(len(reached)).repeat(samples)
    places, aims = ((others, own), (EVEN_AIM, aim)) if role else ((own, others), (aim, EVEN_AIM))
    cells = cells_of(simulator.pegged(np.column_stack(places), aims))
    return np.bincount(own * PEG_CELLS + cells, minlength=len(reached) * PEG_CELLS).reshape(-1, PEG_CELLS) / samples


def _traits_and_effects(grids: Floats, shares: Floats) -> tuple[Floats, Floats]:
    """The principal components of the hands' grids (by aim, holding, cell), and how each moves a grid."""
    centred = grids - np.einsum("h,ahc->ac", shares, grids)[:, None]
    square = centred.reshape(*grids.shape[:2], PONE_TOTALS, DEALER_TOTALS)
    # Games turn on the chance of reaching each total, so that is what the traits are fitted to, and the mean lead.
    by_pone, by_dealer = square.sum(axis=3).cumsum(axis=2), square.sum(axis=2).cumsum(axis=2)
    both = square.cumsum(axis=2).cumsum(axis=3)[..., :8:2, 1:10:2].reshape(*grids.shape[:2], -1)
    lead = by_pone.sum(axis=2, keepdims=True) - by_dealer.sum(axis=2, keepdims=True)
    figures = np.concatenate([by_pone, by_dealer, both / 3, lead], axis=2)
    figures[EVEN_AIM] *= _EVEN_AIM_WEIGHT
    by_hand, weights = np.hstack(list(figures)), np.sqrt(shares + _LEAST_SHARE)[:, None]
    traits = by_hand @ np.linalg.svd(weights * by_hand, full_matrices=False).Vh[:TRAITS].T
    # The greatest of each trait becomes 127 in its byte, which also fixes the sign that the SVD leaves open.
    extremes = traits[np.abs(traits).argmax(axis=0), np.arange(TRAITS)]
    traits = np.rint(127 * traits / extremes) / TRAIT_UNIT
    return traits, np.linalg.pinv(weights * traits) @ (weights * centred)


def _races(simulator: Simulator, places: Ints) -> Floats:
    turns, tally = simulator.start(places), with_fixed_aims(np.full(places.shape, EVEN_AIM))
    turns_short = np.zeros((*places.shape, MOST_PEGGED), np.int8)  # by deal, seat, need less 1
    while len(turns.deal):
        turns = simulator.play(turns, simulator.choose(turns, tally), tally)
        turns_short += tally.pegged[..., None] <= np.arange(MOST_PEGGED)
    races = np.empty((MOST_PEGGED, MOST_PEGGED))
    for dealer, pone in np.ndindex(races.shape):
        both = turns_short[(tally.pegged[:, 0] > pone) & (tally.pegged[:, 1] > dealer)]
        races[dealer, pone] = ((both[:, 0, pone] < both[:, 1, dealer]).sum() + 1) / (len(both) + 2)
    return races


def measure(simulator: Simulator, keeps: Floats, places: Ints, samples: int, rng: np.random.Generator) -> PeggingTable:
    """`keeps` is how often each role keeps each holding, against chance, and `places` are deals kept that way."""
    fitted = []
    for role in (0, 1):
        sizes = [samples if aim == EVEN_AIM else round(samples * _OTHER_AIMS_SHARE) for aim in range(AIMS)]
        grids = np.array([_grids(simulator, role, aim, keeps[1 - role], size, rng) for aim, size in enumerate(sizes)])
        shares = _ways_beside(simulator.variant.kept).sum(axis=0) * keeps[role]
        fitted.append(_traits_and_effects(grids, shares / shares.sum()))
    pairs = ((pone, dealer) for pone in range(AIMS) for dealer in range(AIMS))
    means = [np.bincount(cells_of(simulator.pegged(places, aims)), minlength=PEG_CELLS) / len(places) for aims in pairs]
    traits, effects = map(np.array, zip(*fitted, strict=True))
    return PeggingTable(np.reshape(means, (AIMS, AIMS, PEG_CELLS)), effects, traits, _races(simulator, places))
