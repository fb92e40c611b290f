"""What another seat may hold, judged from what players keep, the cards seen, each go and each play."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import fsum

from cribbage.engine.view import View

from .opponent import wily_appeal
from .pile import EMPTY, Pile
from .ranks import Ranks, by_rank, hand_of, holdings, rank_of, ranks_of, unseen_cards, ways_to_hold
from .tables import load_half

# A card that appeals this many points less is played 1/e as often; and this share of plays follows no reason.
_TEMPERATURE = 0.25
_WHIM = 0.03

TOTAL_WEIGHT = 1 << 20

Belief = list[tuple[Ranks, float]]


def seat_of(view: View) -> int:
    assert view.seat is not None, "an onlooker has no choices"
    return view.seat


def owns_crib(view: View, seat: int) -> bool:
    variant = view.rules.variant
    return variant.side_of(seat) == variant.side_of(view.dealer)


def _turns(view: View, seat: int) -> Iterator[tuple[Pile, int | None]]:
    """Each pile that the seat faced, and the rank that it played there, or None for a go."""
    pile = EMPTY
    for player, card in view.history:
        rank = rank_of(card) if card else None
        if rank is not None and rank > pile.highest:
            pile = EMPTY
        if player == seat:
            yield pile, rank
        if rank is not None:
            pile = pile.after(rank)


def _exp(x: float) -> float:
    """Near enough, and unlike `math.exp` the same to the last bit on every platform."""
    power = 1 + x / 1024
    for _ in range(10):
        power *= power
    return power


def _after_play(belief: Belief, pile: Pile, played: int, later: Ranks) -> Belief:
    """Weigh each holding by how likely the play was, when the seat also held the cards that it played later."""
    weighed, urge = [], cache(lambda appeal: _exp(appeal / _TEMPERATURE))
    for ranks, weight in belief:
        hand = hand_of(tuple(sorted((played, *later, *ranks))))
        urges = {rank: urge(wily_appeal(pile, hand, rank)) for rank in hand.choices if rank <= pile.highest}
        by_reason = urges[played] / fsum(urges.values())
        weighed.append((ranks, weight * ((1 - _WHIM) * by_reason + _WHIM / len(urges))))
    return weighed


def prior(keeps: Sequence[int], kept: int, played: Ranks, unseen: Sequence[int]) -> Belief:
    """Every possible rest of a hand, weighed by the cards unseen and by how readily players keep that hand."""
    places, size = holdings(kept), kept - len(played)
    possible = [(ranks, ways) for ranks, ways in zip(holdings(size), ways_to_hold(size, unseen), strict=True) if ways]
    return [(ranks, ways * keeps[places[tuple(sorted(ranks + played))]] ** 2) for ranks, ways in possible]


def believe(view: View, seat: int) -> Belief:
    """The ranks that a seat may still hold, with weights in no particular unit."""
    variant, played = view.rules.variant, view.played_by(seat)
    keeps = load_half(variant, "keeps", owns_crib(view, seat))
    belief = prior(keeps, variant.kept, ranks_of(played), by_rank(unseen_cards(view)))
    for pile, rank in _turns(view, seat):
        if rank is None:
            belief = [(ranks, weight) for ranks, weight in belief if not ranks or ranks[0] > pile.highest]
        else:
            played = played[1:]
            belief = _after_play(belief, pile, rank, ranks_of(played))
    return belief


def draw(belief: Belief, step: float) -> Iterator[Ranks]:
    """Systematic sampling: a holding for every `step` of weight. Neighbours are alike, so it covers them evenly."""
    reached = step / 2
    for ranks, weight in belief:
        reached += weight
        while reached >= step:
            reached -= step
            yield ranks


def thinned(belief: Belief, most: int) -> list[tuple[Ranks, int]]:
    """At most about this many holdings, sharing `TOTAL_WEIGHT`. Likely ones stay, and the rest are sampled."""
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
