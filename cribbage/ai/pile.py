"""The current count as a state machine, and what a sensible player who sees only the pile does with it."""

from collections.abc import Callable
from functools import cache

from cribbage.engine.cards import Cards
from cribbage.engine.rules import MAX_COUNT

from .ranks import ALL_RANKS, VALUES, rank_of

# What the sensible player weighs against a point pegged now.
_FEAR_OF_REPLY = 0.7
_HOPE_OF_GO = 0.3
_LIKING_FOR_HIGH_CARDS = 0.01

_Latest = tuple[int, ...]  # ranks in the order played


class Pile:
    """Piles that score alike from here on are one object. `pile.next[rank] or pile.after(rank)` is the fast step."""

    __slots__ = ("answers", "count", "go", "highest", "latest", "liking", "next", "points", "prospects")

    def __init__(self, count: int, latest: _Latest) -> None:
        room = MAX_COUNT - count
        self.count = count
        self.latest = latest
        self.highest = ALL_RANKS[-1] if room >= 10 else room - 1  # the highest rank that fits
        self.go = int(room > 0)  # for playing last
        self.points = _points(count, latest, self.highest)
        self.next: list[Pile | None] = [None] * (self.highest + 1)
        # Filled in when first needed: by `preference`, and by the wily opponent.
        self.liking: Callable[[int], int] | None = None
        self.answers: tuple[int, ...] = ()
        self.prospects: tuple[tuple[float, tuple[int, ...]], ...] = ()

    def after(self, rank: int) -> "Pile":
        if not (pile := self.next[rank]):
            count = self.count + VALUES[rank]
            pile = self.next[rank] = _pile(count, _still_live((*self.latest, rank), MAX_COUNT - count))
        return pile

    def appeal(self, rank: int) -> float:
        """What playing this rank seems worth, in points."""
        after = self.after(rank)
        risk = _risk(after.points, rank) if after.go else 0.0
        return self.points[rank] - risk + _LIKING_FOR_HIGH_CARDS * VALUES[rank]

    def preference(self) -> Callable[[int], int]:
        """A sort key that puts the most appealing rank last, and those that don't fit first."""
        if not self.liking:
            places = bytearray(len(ALL_RANKS))
            for place, rank in enumerate(sorted(range(self.highest + 1), key=self.appeal), 1):
                places[rank] = place
            self.liking = _sort_key(bytes(places))
        return self.liking


@cache
def _sort_key(places: bytes) -> Callable[[int], int]:
    return places.__getitem__


@cache
def _pile(count: int, latest: _Latest) -> Pile:
    return Pile(count, latest)


def _completions(ranks: _Latest) -> list[int]:
    """The ranks inside the span of these that they lack, or else the two that would lengthen them."""
    low, high = min(ranks), max(ranks)
    gaps = [rank for rank in range(low, high) if rank not in ranks]
    return gaps or [rank for rank in (low - 1, high + 1) if rank in ALL_RANKS]


def _still_live(latest: _Latest, room: int) -> _Latest:
    """The latest cards, as far back as they can still be part of a pair or a run."""
    for start in range(len(latest)):
        ranks = latest[start:]
        different = len(set(ranks))
        if different == 1:
            return ranks[-3:] if VALUES[ranks[0]] <= room else ()
        if different == len(ranks):
            values = [VALUES[rank] for rank in _completions(ranks)]
            unbroken = max(ranks) - min(ranks) < different
            if (min(values) if unbroken else sum(values)) <= room:
                return ranks
    return ()


def _points(count: int, latest: _Latest, highest: int) -> bytes:
    """What each rank that fits would peg."""
    points = [0] * len(ALL_RANKS)
    if latest:
        alike = latest.count(latest[-1])
        points[latest[-1]] = alike * (alike + 1)
        for size in range(2, len(latest) + 1) if alike == 1 else ():
            ranks = latest[-size:]
            if max(ranks) - min(ranks) <= size:
                for rank in _completions(ranks):
                    points[rank] = size + 1
    return bytes(points[rank] + 2 * (count + VALUES[rank] in (15, MAX_COUNT)) for rank in range(highest + 1))


@cache
def _risk(replies: bytes, played: int) -> float:
    """The best reply from three unknown cards, less the hope that there is none."""
    reply, lacking = 0.0, 1.0
    for points, rank in sorted(((points, rank) for rank, points in enumerate(replies) if points), reverse=True):
        still = lacking - (3 if rank == played else 4) / 51
        reply += points * (lacking * lacking * lacking - still * still * still)
        lacking = still
    too_high = 1 - len(replies) / len(ALL_RANKS)
    return _FEAR_OF_REPLY * reply - _HOPE_OF_GO * too_high * too_high


EMPTY = _pile(0, ())


def pile_of(cards: Cards) -> Pile:
    pile = EMPTY
    for card in cards:
        pile = pile.after(rank_of(card))
    return pile
