"""What an ordinary player keeps and throws: one who weighs hand and crib, and ignores the play and the score."""

import numpy as np

from cribbage.ai.kinds import Kind
from cribbage.ai.ranks import ALL_RANKS, JACK_RANK, holdings, rank_points, ways_to_hold
from cribbage.ai.tables import AS_BY_CHANCE, CRIB_SIZE
from cribbage.engine.rules import Variant

from .deals import Deals, Floats, Ints, Style, deal, owns_crib, places_of

_BLUR = 0.25  # real opponents differ over close throws
_ROUNDS = 3
_SMOOTHING = 100  # added to both counts of a ratio, so that a rare throw's stays near 1
_FULL_DECK = [4] * 13


def _seat(variant: Variant, owner: int) -> int:
    return next(seat for seat in range(variant.seats) if owns_crib(variant, seat) == owner)


def against_chance(cards: Ints) -> Floats:
    """How often each holding turns up, against how often it would by chance."""
    ways = np.array(ways_to_hold(cards.shape[-1], _FULL_DECK))
    by_chance = len(cards) * ways / ways.sum()
    frequency: Floats = (np.bincount(places_of(cards), minlength=len(ways)) + 0.5) / (by_chance + 0.5)
    return frequency


def keeps(variant: Variant, deals: Deals) -> Floats:
    return np.array([against_chance(deals.kept[:, _seat(variant, owner)]) for owner in (0, 1)])


def _others_in_crib(variant: Variant, deals: Deals, owner: int) -> Ints:
    return np.delete(deals.crib, _seat(variant, owner) * variant.thrown + np.arange(variant.thrown), axis=1)


def cribs(variant: Variant, deals: Deals) -> Floats:
    return np.array([against_chance(_others_in_crib(variant, deals, owner)) for owner in (0, 1)])


def spares_table(variant: Variant, deals: Deals) -> Ints:
    """By role, rank and the others' throw: how often a card of that rank is not in their hands, against chance.

    A throw hints at what was kept. Whoever throws a king seldom holds another, so the starter is likelier to be one.
    """
    size, spares = CRIB_SIZE - variant.thrown, []
    for owner in (0, 1):
        places = places_of(_others_in_crib(variant, deals, owner))
        kept = np.delete(deals.kept, _seat(variant, owner), axis=1).reshape(len(places), -1) // 4
        times = np.bincount(places, minlength=len(holdings(size)))
        for rank in ALL_RANKS:
            left = times * np.array([4 - ranks.count(rank) for ranks in holdings(size)])
            spare = left - np.bincount(places, (kept == rank).sum(axis=1), len(times))
            by_chance = left * (1 - kept.shape[1] / (52 - size))
            spares.append((spare + _SMOOTHING) / (by_chance + _SMOOTHING))
    table: Ints = np.rint(AS_BY_CHANCE * np.array(spares)).astype(np.int64)
    return table


def as_table(readiness: Floats, greatest: int = 255) -> Ints:
    """Square roots, which fit a wide range into a byte. The least is 1, so that no holding is ever ruled out."""
    roots = np.sqrt(readiness / readiness.max(axis=1, keepdims=True))
    table: Ints = np.maximum(np.rint(greatest * roots), 1).astype(np.int64)
    return table


def _crib_means(variant: Variant, frequency: Floats) -> Floats:
    """By role, then our throw, when the others throw with this frequency."""
    size = CRIB_SIZE - variant.thrown
    means = []
    for thrown in holdings(variant.thrown):
        points, ways = [], []
        for starter in ALL_RANKS:
            left = [4 - (*thrown, starter).count(rank) for rank in ALL_RANKS]
            ways.append((left[starter] + 1) * np.array(ways_to_hold(size, left)))
            cribs = [thrown + others for others in holdings(size)]
            points.append([rank_points(*crib, starter) + crib.count(JACK_RANK) * 12 / 51 for crib in cribs])
        weights = frequency[:, None] * np.array(ways)
        means.append((weights * np.array(points)).sum(axis=(1, 2)) / weights.sum(axis=(1, 2)))
    return np.array(means).T


def style_of(kind: Kind, ordinary: Style) -> Style:
    return Style(ordinary.crib_means * kind.minds_the_crib, ordinary.pegging, kind.throw_blur)


def settle(variant: Variant, count: int, rng: np.random.Generator) -> Style:
    """What a throw is worth in the crib depends on what the others throw, so the two are worked out in turn."""
    no_pegging = np.zeros((2, len(holdings(variant.kept))))
    style = Style(np.zeros((2, len(holdings(variant.thrown)))), no_pegging, _BLUR)
    for _ in range(_ROUNDS):
        style = Style(_crib_means(variant, cribs(variant, deal(variant, count, style, rng))), no_pegging, _BLUR)
    return style
