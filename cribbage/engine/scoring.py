"""What cards score, and why: in the show and in the play."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, groupby, product
from operator import sub

from .cards import CARDS, RANK, VALUE, Card, Cards, count_of, in_order
from .rules import MAX_COUNT

_OF_A_KIND = {2: "pair", 3: "three-of-a-kind", 4: "four-of-a-kind"}
_FIFTEEN_POINTS = 2
# A sum of these stands for some cards' ranks, in any order.
_WEIGHT = {card: 8**rank for card, rank in RANK.items()}
_JACK_OF_SUIT = {card: CARDS["J" + card[1]] for card in RANK}

_Places = tuple[int, ...]


@dataclass(frozen=True, init=False)
class Combination:
    kind: str
    cards: Cards
    points: int

    def __init__(self, kind: str, cards: Cards, points: int) -> None:
        fields = self.__dict__  # Twice as quick as a frozen dataclass's own way.
        fields["kind"], fields["cards"], fields["points"] = kind, cards, points


Combinations = tuple[Combination, ...]

_points_by_ranks: dict[int, int] = {}


def total(found: Iterable[Combination]) -> int:
    return sum([combination.points for combination in found])


def _of_a_kind(size: int) -> tuple[str, int]:
    return _OF_A_KIND[size], size * (size - 1)


def _sums(cards: Cards) -> list[int]:
    """What each group of the cards adds up to. The bits of a group's index say which cards are in it."""
    sums = [0]
    for card in cards:
        value = VALUE[card]
        sums += [count + value for count in sums]
    return sums


@cache
def _groups(size: int) -> list[tuple[int, _Places]]:
    """Each group's index in `_sums` and its places, in the order that players count them."""
    groups = (group for cards in range(2, size + 1) for group in combinations(range(size), cards))
    return [(sum(1 << place for place in group), group) for group in groups]


@cache
def _patterns(steps: tuple[int, ...]) -> list[tuple[str, _Places, int]]:
    """The pairs and runs in sorted cards, each as its kind, places and points. `steps` go from each rank to the next,
    with 2 for any gap."""
    ranks = [sum(steps[:place]) for place in range(len(steps) + 1)]
    by_rank = {rank: tuple(places) for rank, places in groupby(range(len(ranks)), ranks.__getitem__)}
    found = []
    for places in by_rank.values():
        if len(places) > 1:
            kind, points = _of_a_kind(len(places))
            found.append((kind, places, points))
    # Ranks that follow one another are all the same distance from their number in the list.
    for _, numbered in groupby(enumerate(by_rank), lambda each: each[1] - each[0]):
        if len(stretch := [by_rank[rank] for _, rank in numbered]) >= 3:
            found += [("run", run, len(run)) for run in product(*stretch)]
    return found


def _pairs_and_runs(ranks: list[int]) -> list[tuple[str, _Places, int]]:
    return _patterns(tuple([min(2, step) for step in map(sub, ranks[1:], ranks)]))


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
    sums, card_at = _sums(cards), cards.__getitem__
    found = [("fifteen", places, _FIFTEEN_POINTS) for index, places in _groups(len(cards)) if sums[index] == 15]
    found += _pairs_and_runs([RANK[card] for card in cards])
    by_rank = [Combination(kind, tuple(map(card_at, places)), points) for kind, places, points in found]
    return (*by_rank, *_for_suits(hand, starter, crib))


def _for_suits(hand: Cards, starter: Card, crib: bool) -> Combinations:
    found: Combinations = ()
    if hand[0][1] == hand[-1][1] and _one_suit(hand):
        if hand[0][1] == starter[1]:
            found = (Combination("flush", in_order((*hand, starter)), len(hand) + 1),)
        elif not crib:
            found = (Combination("flush", in_order(hand), len(hand)),)
    if (jack := _JACK_OF_SUIT[starter]) in hand:
        found += (Combination("nobs", (jack, starter), 1),)
    return found


def show_points(hand: Cards, starter: Card, crib: bool = False) -> int:
    """The total of `score_show`, without listing the combinations."""
    ranks = _WEIGHT[starter]
    for card in hand:
        ranks += _WEIGHT[card]
    if (points := _points_by_ranks.get(ranks)) is None:
        cards = (*hand, starter)
        points = _FIFTEEN_POINTS * _sums(cards).count(15)
        for _, _, more in _pairs_and_runs(sorted(map(RANK.__getitem__, cards))):
            points += more
        _points_by_ranks[ranks] = points
    for combination in _for_suits(hand, starter, crib):
        points += combination.points
    return points


def score_held(hand: Cards) -> Combinations:
    """What a hand scores before any starter."""
    found = [each for each in score_show(hand[:-1], hand[-1]) if each.kind not in ("flush", "nobs")]
    return (*found, *[Combination("flush", in_order(hand), len(hand))] * _one_suit(hand))


def score_play(pile: Cards, count: int | None = None) -> Combinations:
    """What the last card of the current count pegs, leaving aside any point for the go. `count` is the pile's.

    >>> [(found.kind, found.points) for found in score_play(("4C", "6D", "5H"))]
    [('fifteen', 2), ('run', 3)]
    """
    if (size := len(pile)) < 2:
        return ()
    count = count or count_of(pile)
    found: Combinations = ()
    if count == 15 or count == MAX_COUNT:
        found = (Combination("fifteen" if count == 15 else "thirty-one", pile, _FIFTEEN_POINTS),)
    last, before = RANK[pile[-1]], RANK[pile[-2]]
    if last == before:
        matching = 2
        while matching < size and RANK[pile[-matching - 1]] == last:
            matching += 1
        kind, points = _of_a_kind(matching)
        return (*found, Combination(kind, pile[-matching:], points))
    # Any two cards of a run are nearer in rank than it is long.
    if size > 2 and -size < last - before < size and -size < last - RANK[pile[-3]] < size:
        ranks = [RANK[card] for card in pile]
        for length in range(size, 2, -1):
            latest = ranks[-length:]
            if max(latest) - min(latest) + 1 == length == len(set(latest)):
                return (*found, Combination("run", pile[-length:], length))
    return found


def score_count_end(pile: Cards, count: int | None = None, *, cards_left: bool) -> Combinations:
    """The point for playing last in a count, which 31 doesn't get."""
    if (count or count_of(pile)) == MAX_COUNT:
        return ()
    return (Combination("go" if cards_left else "last-card", pile[-1:], 1),)


def overlooked(found: Combinations, claimed: int) -> Combinations:
    """The combinations that a short claim leaves out: the fewest, latest ones that best make up the shortfall."""
    shortfall = total(found) - claimed
    groups = (group for size in range(len(found) + 1) for group in combinations(found[::-1], size))
    return min((group for group in groups if total(group) >= shortfall), key=total)[::-1]
