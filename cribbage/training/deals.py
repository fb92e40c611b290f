"""Random deals by the hundred thousand, with every seat throwing for points."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cribbage.ai.ranks import ALL_RANKS, JACK_RANK, holdings, rank_points
from cribbage.engine.rules import Variant

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_BATCH = 50_000


@dataclass(frozen=True)
class Style:
    """How the players value a throw. Each array is by whether the seat's side owns the crib, then by holding."""

    crib_means: Floats  # for the cards thrown
    pegging: Floats  # for the cards kept
    blur: float  # in points: a throw that is this much worse is chosen 1/e as often


@dataclass(frozen=True)
class Deals:
    """A card is 4 * rank + suit. Seat 0 leads and the last seat deals."""

    kept: Ints  # by deal, seat, card
    thrown: Ints  # likewise
    crib: Ints  # by deal, card: each seat's throw in turn, then any from the deck
    starter: Ints


def owns_crib(variant: Variant, seat: int) -> int:
    return int(variant.side_of(seat) == variant.side_of(variant.seats - 1))


@cache
def _places(size: int) -> Ints:
    """The index of a holding in `holdings`, by its ranks in any order."""
    every_order = np.sort(np.indices((13,) * size).reshape(size, -1), axis=0)
    places = np.zeros((13,) * size, np.int64)
    places[tuple(np.array(list(holdings(size))).T)] = np.arange(len(holdings(size)))
    in_any_order: Ints = places[tuple(every_order)].reshape(places.shape)
    return in_any_order


def places_of(cards: Ints) -> Ints:
    """Each set of cards along the last axis, as the index of its ranks in `holdings`."""
    places: Ints = _places(cards.shape[-1])[tuple(np.moveaxis(cards // 4, -1, 0))]
    return places


@cache
def points_by_starter(size: int) -> Ints:
    """Fifteens, pairs and runs: by holding, then the starter's rank."""
    return np.array([[rank_points(*ranks, starter) for starter in ALL_RANKS] for ranks in holdings(size)])


def is_flush(cards: Ints) -> NDArray[np.bool_]:
    flush: NDArray[np.bool_] = np.asarray((cards % 4 == cards[..., :1] % 4).all(axis=-1))
    return flush


def show_points(cards: Ints, starter: Ints, *, crib: bool = False) -> Ints:
    size, matches = cards.shape[-1], cards[:, 0] % 4 == starter % 4
    flush = is_flush(cards) * np.where(matches, size + 1, 0 if crib else size)
    nobs = (cards == (4 * JACK_RANK + starter % 4)[:, None]).sum(axis=1)
    points: Ints = points_by_starter(size)[places_of(cards), starter // 4] + flush + nobs
    return points


def _throw(variant: Variant, hands: Ints, owner: int, style: Style, rng: np.random.Generator) -> tuple[Ints, Ints]:
    throws = list(combinations(range(variant.dealt), variant.thrown))
    keeps = [[at for at in range(variant.dealt) if at not in throw] for throw in throws]
    kept, thrown, points = hands[:, keeps], hands[:, throws], points_by_starter(variant.kept)
    places = places_of(kept)
    # The points with all 52 cards as the starter, less those with the cards in hand, which can't be turned.
    over_starters = 4 * points.sum(axis=1)[places] - points[places[..., None], hands[:, None] // 4].sum(axis=2)
    worth = over_starters / (52 - variant.dealt) + style.pegging[owner, places]
    # A flush gains a fifth card about 1 time in 5, and a jack is nobs about 1 time in 4.
    worth += is_flush(kept) * (variant.kept + 0.2) + 0.24 * (kept // 4 == JACK_RANK).sum(axis=2)
    worth += style.crib_means[owner, places_of(thrown)] * (1 if owner else -1 / (variant.sides - 1))
    best = np.arange(len(hands)), (worth + style.blur * rng.gumbel(size=worth.shape)).argmax(axis=1)
    return kept[best], thrown[best]


def deal(variant: Variant, count: int, style: Style, rng: np.random.Generator) -> Deals:
    batches = []
    for start in range(0, count, _BATCH):
        decks = rng.permuted(np.tile(np.arange(52), (min(_BATCH, count - start), 1)), axis=1)
        hands = np.split(decks[:, : variant.seats * variant.dealt], variant.seats, axis=1)
        chosen = [_throw(variant, hand, owns_crib(variant, seat), style, rng) for seat, hand in enumerate(hands)]
        kept, thrown = (np.stack(cards, axis=1) for cards in zip(*chosen, strict=True))
        crib = np.hstack([thrown.reshape(len(decks), -1), decks[:, 51 - variant.crib_from_deck : 51]])
        batches.append((kept, thrown, crib, decks[:, 51].copy()))
    return Deals(*map(np.concatenate, zip(*batches, strict=True)))
