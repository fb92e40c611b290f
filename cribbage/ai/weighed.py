"""Lists of the holdings that another seat may have, each with a weight, and fair samples from them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from math import comb, fsum, prod
from operator import itemgetter, mul

from cribbage.engine.view import View

from .history import past_turns
from .ranks import Ranks, by_rank, holdings, ranks_of, unseen_cards, ways_to_hold

TOTAL_WEIGHT = 1 << 20

Belief = list[tuple[Ranks, float]]  # each possible set of unplayed ranks, with a weight in no particular unit


def prior(roots: Sequence[int], size: int, unseen: Sequence[int]) -> Belief:
    """Every possible holding, weighed by the cards unseen and by a table of how often players have it."""
    weights = [ways * root * root for ways, root in zip(ways_to_hold(size, unseen), roots, strict=True)]
    return list(compress(zip(holdings(size), weights, strict=True), weights))


@cache
def with_ranks(known: Ranks, size: int) -> Callable[[Sequence[float]], Sequence[float]]:
    """From a table by holding, it picks those that each holding of this size makes with the known ranks."""
    places = holdings(size + len(known))
    picked = [places[tuple(sorted(ranks + known))] for ranks in holdings(size)]
    return itemgetter(*picked) if size else lambda table: [table[picked[0]]]


@lru_cache(maxsize=256)
def _same_suits(played: Ranks, size: int) -> list[float]:
    """By holding: the chance that a seat which played these ranks chose the very cards that we saw.

    Whoever leads from a pair might as well have led its other card. Without this, pairs seem twice as likely.
    """
    counts = [(rank, played.count(rank)) for rank in dict.fromkeys(played)]
    return [1 / prod(comb(ranks.count(rank) + count, count) for rank, count in counts) for ranks in holdings(size)]


def possible(view: View, seat: int) -> Sequence[float]:
    """By holding: how likely the unseen cards make it, which is 0 if the seat would have had to play from it."""
    played = ranks_of(view.played_by(seat))
    size = view.rules.variant.kept - len(played)
    ways: Sequence[float] = ways_to_hold(size, by_rank(unseen_cards(view)))
    if played:
        ways = list(map(mul, ways, _same_suits(played, size)))
    gos = [turn.pile.highest for turn in past_turns(view) if turn.seat == seat and turn.rank is None]
    if gos and size:
        highest = max(gos)
        return [count * (ranks[0] > highest) for ranks, count in zip(holdings(size), ways, strict=True)]
    return ways


def draw(weighed: Belief, step: float) -> Iterator[Ranks]:
    """One holding for every `step` of weight. Neighbours in the list are alike, so this covers them evenly."""
    reached = step / 2
    for ranks, weight in weighed:
        reached += weight
        while reached >= step:
            reached -= step
            yield ranks


def sample(weighed: Belief, count: int) -> list[Ranks]:
    """This many holdings, each as often as it is likely."""
    return list(draw(weighed, fsum(weight for _, weight in weighed) / count))


def thinned(belief: Belief, most: int) -> list[tuple[Ranks, int]]:
    """At most about this many holdings, sharing `TOTAL_WEIGHT`. The likely ones all stay, and the rest are sampled."""
    weights = sorted(weight for _, weight in belief)
    total = rest = fsum(weights)
    if len(belief) > most:
        while weights[-1] * most > rest:
            rest, most = rest - weights.pop(), most - 1
        step = rest / most
        light = [(ranks, weight) for ranks, weight in belief if weight < step]
        belief = [(ranks, weight) for ranks, weight in belief if weight >= step]
        belief += ((ranks, step) for ranks in draw(light, step))
    return [(ranks, max(1, round(weight / total * TOTAL_WEIGHT))) for ranks, weight in belief]
