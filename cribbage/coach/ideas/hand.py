"""Why one throw leaves a better hand than another."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import ThrowValue
from cribbage.ai.odds import needs
from cribbage.ai.ranks import VALUES, Ranks, by_rank, rank_points, ranks_of, suit_points, unseen_cards
from cribbage.coach.reason import Reason
from cribbage.engine.cards import RANK, RANKS, SUITS, VALUE, Cards, count_of, in_order, without
from cribbage.engine.view import View

from .sharing import sharing

_LOW = 4
_PAIR = 2
_ROUNDING = 1e-9  # two equal means may differ by this much


class _Points(NamedTuple):
    fifteens: float
    pairs: float
    runs: float


@lru_cache(maxsize=4096)
def _points(ranks: Ranks) -> _Points:
    ways_to_make = [1] + [0] * 15
    for rank in ranks:
        for total in range(15, VALUES[rank] - 1, -1):
            ways_to_make[total] += ways_to_make[total - VALUES[rank]]
    fifteens, pairs = 2 * ways_to_make[15], sum(ranks.count(rank) - 1 for rank in ranks)
    return _Points(fifteens, pairs, rank_points(*ranks) - fifteens - pairs)


def _longest_run(cards: Cards) -> Cards:
    """The cards in a run of three or more, a doubled rank included."""
    held = {RANK[card] for card in cards}
    for low in sorted(held):
        length = next(step for step in range(len(held) + 1) if low + step not in held)
        if length >= 3:
            return tuple(card for card in cards if low <= RANK[card] < low + length)
    return ()


class KeptHand:
    """The cards that a throw leaves, and their points of each kind before and after the starter."""

    def __init__(self, view: View, thrown: Cards) -> None:
        self.cards = in_order(without(view.hand, thrown))
        self.in_own_crib = set(thrown) if crib_weight(view) > 0 else set()  # thrown, but still ours to score
        self._starters = unseen_cards(view)
        ranks, shares = ranks_of(self.cards), [count / len(self._starters) for count in by_rank(self._starters)]
        self.made = _points(ranks)
        self.by_starter = {
            RANKS[rank]: _points(tuple(sorted((*ranks, rank)))) for rank, share in enumerate(shares) if share
        }
        by_kind = zip(*self.by_starter.values(), strict=True)
        self.mean = _Points(*(sum(map(float.__mul__, filter(None, shares), kind)) for kind in by_kind))
        self.run = _longest_run(self.cards)
        self.is_flush = len({card[1] for card in self.cards}) == 1

    def share_of_suit(self, suit: str) -> float:
        return sum(starter[1] == suit for starter in self._starters) / len(self._starters)

    def totals(self) -> list[int]:
        """What the hand scores with each possible starter."""
        by_suit = {suit: suit_points(self.cards, suit) for suit in SUITS}
        return [int(sum(self.by_starter[card[0]])) + by_suit[card[1]] for card in self._starters]


def _best_starters(kept: KeptHand, other: KeptHand, kind: Callable[[_Points], float]) -> str:
    gains = {rank: kind(points) - kind(other.by_starter[rank]) for rank, points in kept.by_starter.items()}
    return "".join(rank for rank, gain in gains.items() if gain == max(gains.values()) > 0)


def _runs_and_pairs(kept: KeptHand, other: KeptHand) -> Iterator[Reason]:
    runs, pairs = kept.mean.runs - other.mean.runs, kept.mean.pairs - other.mean.pairs
    is_double, other_is_double = (len(set(ranks_of(hand.run))) < len(hand.run) for hand in (kept, other))
    if is_double and not other_is_double:
        points = int(kept.made.runs + kept.made.pairs)
        yield Reason("keep-double-run", runs + pairs, "attack", cards=kept.run, points=points)
    elif kept.made.runs > other.made.runs:
        yield Reason("keep-run", runs, "attack", cards=kept.run, points=int(kept.made.runs))
    elif kept.run:
        ranks = _best_starters(kept, other, lambda points: points.runs)
        yield Reason("keep-run-growth", runs, "attack", cards=kept.cards, ranks=ranks)
    else:
        ranks = "".join(rank for rank, points in kept.by_starter.items() if points.runs)
        yield Reason("keep-run-chance", runs, "attack", cards=kept.cards, ranks=ranks)
    if kept.made.pairs > other.made.pairs:
        ours, theirs = (Counter(card[0] for card in hand.cards) for hand in (kept, other))
        rank = max((rank for rank in ours if ours[rank] > theirs[rank]), key=ours.__getitem__)
        alike = tuple(card for card in kept.cards if card[0] == rank)
        if sum(card[0] == rank for card in other.in_own_crib) < len(alike):
            kind = "keep-pair" if len(alike) == 2 else "keep-three"
            yield Reason(kind, pairs, "attack", cards=alike, points=len(alike) * (len(alike) - 1))


def _fifteens(kept: KeptHand, other: KeptHand) -> Iterator[Reason]:
    gain = kept.mean.fifteens - other.mean.fifteens
    fives, other_fives = ([card for card in hand.cards if VALUE[card] == 5] for hand in (kept, other))
    if len(fives) > len(other_fives):
        yield Reason("keep-five", gain, "attack", cards=without(fives, other.cards))
    elif kept.made.fifteens > other.made.fifteens:
        points, other_points = int(kept.made.fifteens), int(other.made.fifteens)
        yield Reason("keep-fifteens", gain, "attack", cards=kept.cards, points=points, other_points=other_points)
    elif ranks := _best_starters(kept, other, lambda points: points.fifteens):
        yield Reason("keep-fifteen-chance", gain, "attack", cards=kept.cards, ranks=ranks)


def _suits(kept: KeptHand, other: KeptHand) -> Iterator[Reason]:
    if kept.is_flush and not other.is_flush:
        gain = len(kept.cards) + kept.share_of_suit(kept.cards[0][1])
        yield Reason("keep-flush", gain, "attack", cards=kept.cards, points=len(kept.cards))
    jacks, other_jacks = ([card for card in hand.cards if card[0] == "J"] for hand in (kept, other))
    if len(jacks) > len(other_jacks) and not other.in_own_crib:
        jack = without(jacks, other.cards)[0]
        yield Reason("keep-jack", kept.share_of_suit(jack[1]), "attack", cards=(jack,))


def hand_ideas(view: View, best: ThrowValue, other: ThrowValue) -> Iterator[Reason]:
    if (whole := best.hand_mean - other.hand_mean) > 0:
        kept, rival = KeptHand(view, best.cards), KeptHand(view, other.cards)
        found = (idea for find in (_runs_and_pairs, _fifteens, _suits) for idea in find(kept, rival))
        yield from sharing(whole, (idea for idea in found if idea.gain > _ROUNDING))


def _two_cards(cards: Cards, test: Callable[[Cards], bool]) -> Cards:
    return next(filter(test, combinations(cards, 2)), ())


def _making_five(cards: Cards) -> Cards:
    return _two_cards(cards, lambda two: count_of(two) == 5)


def _low_cards(cards: Cards) -> Cards:
    return tuple(card for card in cards if VALUE[card] <= _LOW)


def _close_cards(cards: Cards) -> Cards:
    """Those that another of the cards could join in a run of three."""
    pairs = (pair for pair in combinations(cards, 2) if 1 <= RANK[pair[1]] - RANK[pair[0]] <= 2)
    return in_order({card for pair in pairs if VALUE[pair[1]] < 10 for card in pair})


def pegging_ideas(view: View, best: ThrowValue, other: ThrowValue) -> Iterator[Reason]:
    """The evaluator gives each hand one figure for the play, so the whole gain goes to what sets the hands apart."""
    gain, unseen = best.pegging - other.pegging, {card[0] for card in unseen_cards(view)}
    kept, rival = (in_order(without(view.hand, throw.cards)) for throw in (best, other))
    features: dict[str, Callable[[Cards], Cards]] = {"keep-low": _low_cards}
    # These two count on leading, and on playing again straight after the reply.
    if view.rules.variant.seats == 2 and view.seat != view.dealer:
        if needs(view)[view.dealer] > _PAIR:
            features["keep-pair-to-peg"] = lambda cards: _two_cards(cards, lambda two: two[0][0] == two[1][0] in unseen)
        features["keep-sum-five"] = _making_five
    features["keep-close"] = _close_cards
    for kind, find in features.items():
        if len(cards := find(kept)) > len(find(rival)):
            yield Reason(kind, gain, cards=without(cards, rival) if kind == "keep-low" else cards, margin=gain)
            return
    if VALUE[kept[0]] < VALUE[rival[0]] and VALUE[kept[0]] <= _LOW:
        yield Reason("keep-low", gain, cards=kept[:1], margin=gain)
