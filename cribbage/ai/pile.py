"""The cards of the current count, reduced to what can still score, so that the play can be simulated quickly."""

from collections.abc import Callable
from functools import cache

from cribbage.engine.cards import Cards
from cribbage.engine.rules import MAX_COUNT

from .ranks import ALL_RANKS, NO_RANK, VALUES, rank_of

# The weights in `Pile.appeal`, each against one point pegged now.
_REPLY_WEIGHT = 0.7
_GO_WEIGHT = 0.3
HIGH_CARD_WEIGHT = 0.01

_Latest = tuple[int, ...]  # ranks in the order played

_kinds: dict[tuple[int, _Latest, bytes], int] = {}


class Pile:
    """A count and its latest cards. Piles that will score alike are one shared object, reached from `EMPTY`.

    Inner loops write `pile.next[rank] or pile.after(rank)`, which saves the call once that step has been taken.
    """

    __slots__ = ("count", "go", "highest", "kind", "latest", "most_points", "next", "points", "sort_key")

    def __init__(self, count: int, latest: _Latest) -> None:
        room = MAX_COUNT - count
        self.count = count
        self.latest = latest
        self.highest = ALL_RANKS[-1] if room >= 10 else room - 1  # the highest rank that fits
        self.go = int(room > 0)  # the point for playing last, which 31 doesn't get
        self.points = _points(count, latest, self.highest)  # by rank that fits, what it would peg
        self.most_points = max(self.points, default=0)
        # Piles of one kind look the same to the trained model, which sees only the last two cards.
        self.kind = _kinds.setdefault((count, latest[-2:], self.points), len(_kinds))
        self.next: list[Pile | None] = [None] * (self.highest + 1)
        self.sort_key: Callable[[int], int] | None = None  # `preference`, once it has been asked for

    def after(self, rank: int) -> "Pile":
        if not (pile := self.next[rank]):
            count = self.count + VALUES[rank]
            pile = self.next[rank] = _pile(count, _able_to_score((*self.latest, rank), MAX_COUNT - count))
        return pile

    def appeal(self, rank: int) -> float:
        """A rule of thumb for a card's worth: its points, less the likely reply, with a slight bias to high cards."""
        return self.points[rank] - self.after(rank).risk() + HIGH_CARD_WEIGHT * VALUES[rank]

    def risk(self) -> float:
        """What it costs to leave this pile to the other player."""
        return _risk(self.points, self.latest[-1] if self.latest else NO_RANK) if self.go else 0.0

    def last_two(self) -> "Pile":
        """The same count, with any earlier cards forgotten."""
        return _pile(self.count, self.latest[-2:])

    def preference(self) -> Callable[[int], int]:
        """A sort key for ranks that puts the greatest `appeal` last, and ranks that don't fit first."""
        if not self.sort_key:
            places = bytearray(len(ALL_RANKS))
            for place, rank in enumerate(sorted(range(self.highest + 1), key=self.appeal), 1):
                places[rank] = place
            self.sort_key = _sort_key(bytes(places))
        return self.sort_key


@cache
def _sort_key(places: bytes) -> Callable[[int], int]:
    return places.__getitem__


@cache
def _pile(count: int, latest: _Latest) -> Pile:
    return Pile(count, latest)


def _needed_for_run(ranks: _Latest) -> list[int]:
    """The ranks missing between the lowest and the highest of these. If none is, the ranks at either end."""
    low, high = min(ranks), max(ranks)
    gaps = [rank for rank in range(low, high) if rank not in ranks]
    return gaps or [rank for rank in (low - 1, high + 1) if rank in ALL_RANKS]


def _able_to_score(latest: _Latest, room: int) -> _Latest:
    """The latest cards, as far back as they can still be part of a pair or a run before the count passes 31."""
    for start in range(len(latest)):
        ranks = latest[start:]
        different = len(set(ranks))
        if different == 1:
            return ranks[-3:] if VALUES[ranks[0]] <= room else ()
        if different == len(ranks):
            values = [VALUES[rank] for rank in _needed_for_run(ranks)]
            unbroken = max(ranks) - min(ranks) < different
            if (min(values) if unbroken else sum(values)) <= room:
                return ranks
    return ()


def _points(count: int, latest: _Latest, highest: int) -> bytes:
    points = [0] * len(ALL_RANKS)
    if latest:
        alike = latest.count(latest[-1])
        points[latest[-1]] = alike * (alike + 1)
        for size in range(2, len(latest) + 1) if alike == 1 else ():
            ranks = latest[-size:]
            if max(ranks) - min(ranks) <= size:
                for rank in _needed_for_run(ranks):
                    points[rank] = size + 1
    return bytes(points[rank] + 2 * (count + VALUES[rank] in (15, MAX_COUNT)) for rank in range(highest + 1))


@cache
def _risk(replies: bytes, played: int) -> float:
    """What the best of three random cards would peg in reply, less a bonus for the chance of a go."""
    # `lacking` is the chance that one random card is none of the better replies so far.
    reply, lacking = 0.0, 1.0
    for points, rank in sorted(((points, rank) for rank, points in enumerate(replies) if points), reverse=True):
        still = lacking - (3 if rank == played else 4) / 51
        reply += points * (lacking * lacking * lacking - still * still * still)
        lacking = still
    too_high = 1 - len(replies) / len(ALL_RANKS)
    return _REPLY_WEIGHT * reply - _GO_WEIGHT * too_high * too_high


EMPTY = _pile(0, ())


def piles_made() -> int:
    return _pile.cache_info().currsize


def forget_piles() -> None:
    """All but `EMPTY`."""
    _pile.cache_clear()
    EMPTY.next = [None] * len(EMPTY.next)


def pile_of(cards: Cards) -> Pile:
    pile = EMPTY
    for card in cards:
        pile = pile.after(rank_of(card))
    return pile


def every_pile() -> list[Pile]:
    """`EMPTY` first."""
    piles, seen = [EMPTY], {EMPTY}
    for pile in piles:
        for after in map(pile.after, range(pile.highest + 1)):
            if after not in seen:
                seen.add(after)
                piles.append(after)
    return piles
