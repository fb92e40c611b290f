"""What the two players will peg, given the cards that one of them keeps.

A *grid* gives the chance of each pair of totals, at index `pone's points * DEALER_TOTALS + dealer's points`. The two
rise and fall together, so they are not kept apart. A grid for every hand and aim would be too large to ship. Instead
each hand has a few numbers, its *traits*, and its grid is the mean grid plus each trait times that trait's effect.
"""

from functools import cache
from operator import mul
from typing import NamedTuple

from cribbage.engine.rules import Variant

from .distribution import pack_signed, unpack_signed
from .policy import EVEN_AIM
from .ranks import Ranks, holdings
from .tables import AIMS, DEALER_TOTALS, GRID_CERTAIN, PEG_CELLS, TRAIT_UNIT, TRAITS, Table, load_row

GRID_WEIGHT = 1 << 13  # about what a grid adds up to

Grid = list[int]

_DIVISOR = GRID_CERTAIN * TRAIT_UNIT // GRID_WEIGHT
_PONE_POINTS, _DEALER_POINTS = zip(*(divmod(cell, DEALER_TOTALS) for cell in range(PEG_CELLS)), strict=True)


@cache
def _effects(variant: Variant, dealing: bool, aim: int) -> list[int]:
    first = (dealing * AIMS + aim) * TRAITS
    return [pack_signed(load_row(variant, "peg-effects", row, PEG_CELLS)) for row in range(first, first + TRAITS)]


class TheirPegging(NamedTuple):
    """By default, an expert's in mid-game."""

    expert: float = 1  # the chance that the opponent is one
    traits: Table = ()  # the mean traits of an expert's hands, times that chance
    others: Table = (0,) * PEG_CELLS  # how the other kinds change the grid, each times its chance


class PeggingTable:
    """For one seat."""

    def __init__(self, variant: Variant, dealing: bool, theirs: TheirPegging | None = None) -> None:
        self._variant, self._dealing, self._theirs = variant, dealing, theirs or TheirPegging()
        self._for_average_hand: dict[tuple[int, int], int] = {}
        self._grids: dict[tuple[Ranks, int, int], Grid] = {}

    def grid(self, kept: Ranks, pone_aim: int, dealer_aim: int) -> Grid:
        if (key := (kept, pone_aim, dealer_aim)) not in self._grids:
            self._grids[key] = self._grid(kept, (pone_aim, dealer_aim))
        return self._grids[key]

    def _average_grid(self, aims: tuple[int, int]) -> int:
        """For a hand with no traits. Only an expert follows its aim."""
        variant, dealing, (expert, traits, others) = self._variant, self._dealing, self._theirs
        ordinary = (EVEN_AIM, aims[1]) if dealing else (aims[0], EVEN_AIM)
        by_expert, by_others = (
            pack_signed(load_row(variant, "peg-means", pone * AIMS + dealer, PEG_CELLS))
            for pone, dealer in (aims, ordinary)
        )
        share = round(TRAIT_UNIT * expert)
        grid = share * by_expert + (TRAIT_UNIT - share) * by_others + TRAIT_UNIT * pack_signed(others)
        theirs: int = sum(map(mul, traits, _effects(variant, not dealing, aims[not dealing])))
        return grid + theirs + pack_signed([_DIVISOR // 2] * PEG_CELLS)  # the last is to round

    def _grid(self, kept: Ranks, aims: tuple[int, int]) -> Grid:
        variant, dealing = self._variant, self._dealing
        if aims not in self._for_average_hand:
            self._for_average_hand[aims] = self._average_grid(aims)
        places = holdings(variant.kept)
        traits = load_row(variant, "peg-traits", dealing * len(places) + places[kept], TRAITS)
        cells = sum(map(mul, traits, _effects(variant, dealing, aims[dealing])), self._for_average_hand[aims])
        return [cell // _DIVISOR if cell > 0 else 0 for cell in unpack_signed(cells, PEG_CELLS)]

    def means(self, kept: Ranks) -> tuple[float, float]:
        """Our points and theirs, when both play for points."""
        grid = self.grid(kept, EVEN_AIM, EVEN_AIM)
        pone, dealer = (sum(map(mul, grid, points)) / sum(grid) for points in (_PONE_POINTS, _DEALER_POINTS))
        return (dealer, pone) if self._dealing else (pone, dealer)

    def net(self, kept: Ranks) -> float:
        ours, theirs = self.means(kept)
        return ours - theirs
