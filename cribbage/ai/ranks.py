"""Cards without their suits, which is all that the play and most of the show depend on."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement

from cribbage.engine.cards import DECK, RANK, Card, Cards, without
from cribbage.engine.view import View

Ranks = tuple[int, ...]  # sorted, from 0 for an ace to 12 for a king

ALL_RANKS = range(13)
JACK_RANK = 10
NO_RANK = 13  # too high to fit any pile
VALUES = tuple(min(rank + 1, 10) for rank in ALL_RANKS)


def rank_of(card: Card) -> int:
    return RANK[card] - 1


def ranks_of(cards: Iterable[Card]) -> Ranks:
    return tuple(sorted(RANK[card] - 1 for card in cards))


def unseen_cards(view: View) -> Cards:
    played = (card for _, card in view.history if card)
    return without(DECK, (*view.hand, *view.thrown, *played, *([view.starter] if view.starter else [])))


def by_rank(cards: Iterable[Card]) -> list[int]:
    """How many of each rank."""
    counts = [0] * len(ALL_RANKS)
    for card in cards:
        counts[RANK[card] - 1] += 1
    return counts


@cache
def holdings(size: int) -> dict[Ranks, int]:
    """Every holding (a set of ranks, which may repeat) of this many cards, with its index in the trained tables."""
    return {ranks: place for place, ranks in enumerate(combinations_with_replacement(ALL_RANKS, size))}


@cache
def _last_cards(size: int) -> list[tuple[int, int, int]]:
    """Each holding as a smaller one plus a card: that one's index, the card's rank, and how many of it that one has."""
    smaller = holdings(size - 1)
    return [(smaller[ranks[:-1]], ranks[-1], ranks.count(ranks[-1]) - 1) for ranks in holdings(size)]


def ways_to_hold(size: int, available: Sequence[int]) -> list[int]:
    """For each holding, how many sets of the available cards make it."""
    if not size:
        return [1]
    ways = ways_to_hold(size - 1, available)
    return [
        ways[smaller] * (available[rank] - had) // (had + 1) if had else ways[smaller] * available[rank]
        for smaller, rank, had in _last_cards(size)
    ]


@cache
def _points(ranks: Ranks) -> int:
    # Byte n of `totals` counts the sets of cards that add up to n. A card adds a copy, shifted by its value.
    totals, points = 1, 0
    counts = [0] * (len(ALL_RANKS) + 1)
    for rank in ranks:
        totals += totals << 8 * VALUES[rank]
        points += 2 * counts[rank]
        counts[rank] += 1
    length, runs = 0, 1
    for count in counts:
        if count:
            length, runs = length + 1, runs * count
        else:
            points += length * runs if length >= 3 else 0
            length, runs = 0, 1
    return points + 2 * (totals >> 8 * 15 & 255)


def rank_points(*ranks: int) -> int:
    """Fifteens, pairs and runs in the show."""
    return _points(tuple(sorted(ranks)))


def suit_points(held: Cards, starter_suit: str, *, crib: bool = False) -> int:
    """Flush and nobs in the show."""
    nobs = int("J" + starter_suit in held)
    suit = held[0][1]
    if any(card[1] != suit for card in held):
        return nobs
    return nobs + (len(held) + 1 if suit == starter_suit else 0 if crib else len(held))


class Hand:
    """A holding in the play, with all that the inner loops ask of it worked out once. Get one from `hand_of`."""

    __slots__ = ("choices", "forced", "lowest", "option", "options", "ranks", "second_lowest", "size", "without")

    def __init__(self, ranks: Ranks) -> None:
        self.ranks, self.size = ranks, len(ranks)
        self.choices = tuple(dict.fromkeys(ranks))  # the different ranks
        self.forced = len(self.choices) < 2
        self.lowest, self.second_lowest = (*self.choices, NO_RANK, NO_RANK)[:2]
        rests = {rank: ranks[:at] + ranks[at + 1 :] for at, rank in enumerate(ranks)}
        self.without = {rank: hand_of(rest) for rank, rest in rests.items()}
        # For each choice: its rank, three different ranks left in hand (or NO_RANK), and their place in `holdings`.
        self.options = tuple(
            (rank, *(*self.without[rank].choices, NO_RANK, NO_RANK, NO_RANK)[:3], holdings(len(rest))[rest])
            for rank, rest in rests.items()
        )
        self.option = dict(zip(self.choices, self.options, strict=True))  # by rank


@cache
def hand_of(ranks: Ranks) -> Hand:
    return Hand(ranks)
