"""A model of how someone pegs: each card has an *appeal*, and the one that appeals most is played most often.

A card's appeal is the sum of a few whole numbers: for the points that it pegs, the pile that it leaves, and the cards
kept. policy.py has trained ones, and rules_of_thumb.py those of ordinary players.
"""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cache
from hashlib import shake_128
from math import exp, log

from .pile import Pile
from .ranks import ALL_RANKS, NO_RANK, Hand

POINT = 32  # the appeal of one point
# A *row* is for the pile after a play: what each rank kept in hand adds, then `NO_RANK`, then the pile itself.
PILE_PLACE = NO_RANK + 1
ROW_ZERO = 128  # rows are kept in bytes, with this for zero
NOISE_COUNT = 1021  # a prime, so that any step through the list visits all of it

Pick = tuple[Hand, int]  # and the rank that is played from it, which fits
Noise = Sequence[int]  # by rank, a random amount added to its appeal
NO_NOISE: Noise = (0,) * len(ALL_RANKS)

_NO_APPEAL = -1 << 29
_EVEN = 1 << 16
# What a card that wins the game adds to its appeal, and the appeal of one that doesn't fit.
_WINS, _NEVER = 1 << 10, -1 << 11
_WIDEST_GAP = 1 << 13
_EMPTY_ROW = bytes(PILE_PLACE + 1)


class Chooser:
    """A card that appeals `temperature` less than another is played 1/e as often. `need` points would win the game."""

    def __init__(
        self,
        row_of: Callable[[Pile], Sequence[int]],
        by_points: Sequence[int],
        by_kept: Sequence[int],
        temperature: int,
    ) -> None:
        self._row_of, self._by_points, self._by_kept = row_of, tuple(by_points), tuple(by_kept)
        self.temperature = temperature
        self._rows: dict[int, bytes] = {}  # by kind of pile

    def at(self, temperature: int) -> "Chooser":
        twin = copy(self)  # which shares the rows
        twin.temperature = temperature
        return twin

    def _new_row(self, pile: Pile) -> bytes:
        row = self._rows[pile.kind] = bytes([min(255, max(0, ROW_ZERO + each)) for each in self._row_of(pile)])
        return row

    def appeal(self, pile: Pile, hand: Hand, rank: int) -> int:
        after, (_, *ranks_kept, kept) = pile.after(rank), hand.option[rank]
        row = self._rows.get(after.kind) or self._new_row(after)
        from_cards = sum(row[place] for place in (PILE_PLACE, *ranks_kept))
        return from_cards + self._by_points[pile.points[rank]] + self._by_kept[kept]

    def _by_rank(self, pile: Pile, need: int) -> tuple[list[bytes], list[int]]:
        """By the rank played: its row, and the part of its appeal that no kept card changes."""
        rows, from_pile = [_EMPTY_ROW] * len(ALL_RANKS), [_NEVER] * len(ALL_RANKS)
        for rank, points in enumerate(pile.points):
            after = pile.next[rank] or pile.after(rank)
            rows[rank] = row = self._rows.get(after.kind) or self._new_row(after)
            from_pile[rank] = row[PILE_PLACE] + self._by_points[points] + _WINS * (points >= need)
        return rows, from_pile

    def chances(self, pile: Pile, need: int, picks: Sequence[Pick]) -> list[float]:
        """How often each is made. Many hands are asked about at once, since they share most of the work."""
        (rows, from_pile), by_gap, by_kept, found = self._by_rank(pile, need), odds(self.temperature), self._by_kept, []
        for hand, played in picks:
            _, first, second, third, kept = hand.option[played]
            row, total = rows[played], 0
            own = from_pile[played] + row[first] + row[second] + row[third] + by_kept[kept]
            for rank, first, second, third, kept in hand.options:
                row = rows[rank]
                total += by_gap[from_pile[rank] + row[first] + row[second] + row[third] + by_kept[kept] - own]
            found.append(_EVEN / total)
        return found

    def choose(self, pile: Pile, hand: Hand, need: int, noise: Noise) -> int:
        """With `noises`, one draw from `chances`. Play-outs spend their time here, so `appeal` is written out."""
        if need <= pile.most_points and (winning := _winning_rank(pile, hand, need)) is not None:
            return winning
        best, most, highest = 0, _NO_APPEAL, pile.highest
        for rank, first, second, third, kept in hand.options:
            if rank > highest:
                break
            after = pile.next[rank] or pile.after(rank)
            row = self._rows.get(after.kind) or self._new_row(after)
            from_cards = row[PILE_PLACE] + row[first] + row[second] + row[third]
            if (appeal := from_cards + self._by_points[pile.points[rank]] + self._by_kept[kept] + noise[rank]) > most:
                best, most = rank, appeal
        return best


class PileChooser(Chooser):
    """For a model that ignores the cards kept, whose chances are much quicker to find."""

    def chances(self, pile: Pile, need: int, picks: Sequence[Pick]) -> list[float]:
        (_, appeals), by_gap, found = self._by_rank(pile, need), odds(self.temperature), []
        for hand, played in picks:
            total, own = 0, appeals[played]
            for rank in hand.choices:
                total += by_gap[appeals[rank] - own]
            found.append(_EVEN / total)
        return found


def _winning_rank(pile: Pile, hand: Hand, need: int) -> int | None:
    return next((rank for rank in hand.choices if rank <= pile.highest and pile.points[rank] >= need), None)


@cache
def odds(temperature: int) -> list[int]:
    """By how much more one card appeals than another, which may be below zero: its odds, against `_EVEN`.

    Whole numbers are the same on every platform.
    """
    near = range(1, 14 * temperature)
    more, less = ([round(_EVEN * exp(sign * gap / temperature)) for gap in near] for sign in (1, -1))
    far = _WIDEST_GAP - len(near)
    return [_EVEN, *more, *more[-1:] * far, *[0] * far, *reversed(less)]


@cache
def noises(temperature: int) -> list[Noise]:
    """Fixed draws of Gumbel noise. Taking the best card after adding one is the same as drawing by `chances`."""
    gumbel = [round(-temperature * log(-log((step + 0.5) / 256))) for step in range(256)]
    uniform = (shake_128(b"%d" % number).digest(len(ALL_RANKS)) for number in range(NOISE_COUNT))
    return [[gumbel[step] for step in steps] for steps in uniform]
