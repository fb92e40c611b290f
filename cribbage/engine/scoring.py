"""What cards score, and why: in the show and in the play."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product, takewhile

from .cards import RANK, RANKS, VALUE, Card, Cards, count_of, in_order
from .rules import MAX_COUNT

_OF_A_KIND = {2: "pair", 3: "three-of-a-kind", 4: "four-of-a-kind"}


@dataclass(frozen=True)
class Combination:
    kind: str
    cards: Cards
    points: int


Combinations = tuple[Combination, ...]


def total(found: Iterable[Combination]) -> int:
    return sum([combination.points for combination in found])


def _of_a_kind(cards: Cards) -> Combination:
    return Combination(_OF_A_KIND[len(cards)], cards, len(cards) * (len(cards) - 1))


@lru_cache(maxsize=4096)  # enough for every hand of four or five cards
def _places_of_fifteens(values: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    places = range(len(values))
    return tuple(
        group
        for size in range(2, len(values) + 1)
        for group, count in zip(combinations(places, size), map(sum, combinations(values, size)), strict=True)
        if count == 15
    )


def _fifteens(cards: Cards) -> Iterator[Combination]:
    for places in _places_of_fifteens(tuple(map(VALUE.__getitem__, cards))):
        yield Combination("fifteen", tuple(map(cards.__getitem__, places)), 2)


def _runs(by_rank: dict[int, Cards]) -> Iterator[Combination]:
    for lowest in by_rank:
        if lowest + 2 in by_rank and lowest + 1 in by_rank and lowest - 1 not in by_rank:
            steps = [by_rank[rank] for rank in takewhile(by_rank.__contains__, range(lowest, len(RANKS) + 1))]
            yield from (Combination("run", run, len(run)) for run in product(*steps))


def _one_suit(cards: Iterable[Card]) -> bool:
    return len({card[1] for card in cards}) == 1


def is_short_flush(hand: Cards, starter: Card) -> bool:
    """Whether the held cards share a suit that the starter lacks: a flush in a hand, nothing in a crib."""
    return _one_suit(hand) and hand[0][1] != starter[1]


def score_show(hand: Cards, starter: Card, *, crib: bool = False) -> Combinations:
    """Every combination in a hand of any size, in the order that players count them.

    >>> [(found.kind, found.points) for found in score_show(("9C", "TD", "JH", "6S"), "2C")]
    [('fifteen', 2), ('run', 3)]
    """
    cards = in_order((*hand, starter))
    by_rank: dict[int, Cards] = {}
    for card in cards:
        by_rank[RANK[card]] = (*by_rank.get(RANK[card], ()), card)
    found = [*_fifteens(cards), *[_of_a_kind(group) for group in by_rank.values() if len(group) > 1], *_runs(by_rank)]
    if _one_suit(hand):
        if hand[0][1] == starter[1]:
            found.append(Combination("flush", cards, len(cards)))
        elif not crib:
            found.append(Combination("flush", in_order(hand), len(hand)))
    if (jack := "J" + starter[1]) in hand:
        found.append(Combination("nobs", (jack, starter), 1))
    return tuple(found)


def score_held(hand: Cards) -> Combinations:
    """What a hand scores before any starter."""
    found = [each for each in score_show(hand[:-1], hand[-1]) if each.kind not in ("flush", "nobs")]
    return (*found, *[Combination("flush", in_order(hand), len(hand))] * _one_suit(hand))


def score_play(pile: Cards) -> Combinations:
    """What the last card of the current count pegs, leaving aside any point for the go.

    >>> [(found.kind, found.points) for found in score_play(("4C", "6D", "5H"))]
    [('fifteen', 2), ('run', 3)]
    """
    if len(pile) < 2:
        return ()
    found = []
    if (count := count_of(pile)) in (15, MAX_COUNT):
        found.append(Combination("fifteen" if count == 15 else "thirty-one", pile, 2))
    ranks = [RANK[card] for card in pile]
    if ranks[-1] == ranks[-2]:
        matching = [*takewhile(lambda rank: rank == ranks[-1], reversed(ranks))]
        return (*found, _of_a_kind(pile[-len(matching) :]))
    for size in range(len(pile), 2, -1):
        latest = ranks[-size:]
        if max(latest) - min(latest) + 1 == size == len(set(latest)):
            return (*found, Combination("run", pile[-size:], size))
    return tuple(found)


def score_count_end(pile: Cards, *, cards_left: bool) -> Combinations:
    """The point for playing last in a count, which 31 doesn't get."""
    if count_of(pile) == MAX_COUNT:
        return ()
    return (Combination("go" if cards_left else "last-card", pile[-1:], 1),)


def overlooked(found: Combinations, claimed: int) -> Combinations:
    """The combinations that a short claim leaves out: the fewest, latest ones that best make up the shortfall."""
    shortfall = total(found) - claimed
    groups = (group for size in range(len(found) + 1) for group in combinations(found[::-1], size))
    return min((group for group in groups if total(group) >= shortfall), key=total)[::-1]
