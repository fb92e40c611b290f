"""With three or four seats, what keeping a card of each rank is worth in the play."""

import numpy as np

from cribbage.ai.multiplayer import play_out
from cribbage.ai.pile import EMPTY
from cribbage.ai.ranks import ALL_RANKS, hand_of, holdings
from cribbage.ai.tables import WORTH_POINT, WORTH_ZERO
from cribbage.engine.rules import Variant

from .deals import Deals, Ints, places_of


def _pegged(variant: Variant, deals: Deals) -> Ints:
    """By deal, then side."""
    hands, pegged = [hand_of(ranks) for ranks in holdings(variant.kept)], []
    for places in places_of(deals.kept).tolist():
        points = [0] * variant.sides
        for seat, award in play_out(variant, EMPTY, [hands[place] for place in places], variant.seats - 1):
            points[seat % variant.sides] += award
        pegged.append(points)
    return np.array(pegged)


def rank_values(variant: Variant, deals: Deals) -> Ints:
    return fit_rank_values(variant, deals, _pegged(variant, deals))


def fit_rank_values(variant: Variant, deals: Deals, pegged: Ints) -> Ints:
    """The table "worths": by seat and rank, a least-squares share of the side's net pegging for each card kept."""
    values = []
    for seat in range(variant.seats):
        ours = pegged[:, variant.side_of(seat)]
        net = ours - (pegged.sum(axis=1) - ours) / (variant.sides - 1)
        counts = (deals.kept[:, seat, :, None] // 4 == np.array(ALL_RANKS)).sum(axis=1)
        values.append(np.linalg.lstsq(counts, net)[0])
    table: Ints = np.rint(WORTH_ZERO + WORTH_POINT * np.array(values)).astype(np.int64)
    return table
