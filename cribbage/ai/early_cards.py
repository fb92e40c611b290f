"""Valuing the first three cards of the two-player play, when the opponent may hold too many things to search.

A small neural network has learnt what each card leads to, from millions of play-outs against every kind of opponent.
It gives a part for each kind and for each rank that the opponent may hold, and the belief says how much each counts.
That is quicker than playing a card out, and free of the chance in a small sample.

It knows only mean points, so it serves while each point is worth about the same as the last. Its layers work in whole
numbers, which are the same on every platform.
"""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import fsum
from operator import mul

from cribbage.engine.rules import Variant
from cribbage.engine.view import View

from .distribution import pack_signed, unpack_signed
from .early_features import FIGURES, HEADS, THREATS, features_of, widths
from .kind_belief import KindBelief
from .pile import pile_of
from .ranks import hand_of, ranks_of
from .tables import NETWORK_UNIT, load_compact


@dataclass(frozen=True)
class Pegging:
    """Mean points, to the end of the play."""

    pegs: float
    gives: float
    reply: float  # the part of `gives` that the next card makes


class _Layer:
    """Each row of weights is packed into one integer, so that it is added in one step."""

    def __init__(self, weights: list[int], units: int, input_unit: int) -> None:
        rows = (weights[at : at + units] for at in range(0, len(weights), units))
        *self.rows, bias = (pack_signed(row) for row in rows)
        self.start, self.units = bias * input_unit, units


@cache
def _layers(variant: Variant) -> list[_Layer]:
    weights, start, layers = load_compact(variant, "early-cards").tolist(), 0, []
    for depth, (inputs, units) in enumerate(pairwise(widths(variant))):
        end = start + (inputs + 1) * units
        layers.append(_Layer(weights[start:end], units, NETWORK_UNIT**depth))
        start = end
    return layers


def outputs(variant: Variant, features: list[int]) -> list[float]:
    """By figure, then head."""
    first, *later = layers = _layers(variant)
    sums = unpack_signed(sum([first.rows[feature] for feature in features], first.start), first.units)
    for layer in later:
        firing = [each * row for each, row in zip(sums, layer.rows, strict=True) if each > 0]
        sums = unpack_signed(sum(firing, layer.start), layer.units)
    unit: int = NETWORK_UNIT ** len(layers)
    return [each / unit for each in sums]


def early_pegging(view: View, belief: KindBelief, lean: float) -> dict[int, Pegging]:
    """By rank. `lean` is from -1, where only their points matter, to 1, where only ours do."""
    pile, hand, held, found = pile_of(view.pile), hand_of(ranks_of(view.hand)), belief.rank_chances(), {}
    for rank in hand.choices:
        features, threats = features_of(len(view.history), pile, hand, rank)
        heads, by_threat = outputs(view.rules.variant, features), [0.0] * THREATS
        for threat, chance in zip(threats, held, strict=True):
            by_threat[threat] += chance
        shares = [*belief.mixture, lean, *held, *by_threat]
        pegs, gives, reply = (max(0, fsum(map(mul, shares, heads[at * HEADS :]))) for at in range(FIGURES))
        found[rank] = Pegging(pile.points[rank] + pegs, gives, min(reply, gives))
    return found
