"""In a two-player play: what the opponent may still hold, and which kind of player it is. Each hints at the other."""

from array import array
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import compress
from math import fsum
from operator import itemgetter, mul
from typing import NamedTuple

from cribbage.engine.rules import Variant
from cribbage.engine.view import View

from .chooser import Chooser, Pick
from .habits import Rows, frequencies, habit_rows
from .history import needs_before_play, seat_of
from .kinds import KINDS
from .opponent import RANDOM_SHARE, Situation, choices_made
from .pile import Pile
from .ranks import ALL_RANKS, Ranks, hand_of, holdings, rank_of, rank_points, ways_to_hold
from .tables import SHOW_SCORES
from .weighed import Belief, possible, sample, with_ranks

_SPREAD = 0.6180339887  # steps of the golden ratio visit every part of a range evenly
_FEW_CARDS = 2  # with more, there are many holdings, and few ways that the play can have gone


class _Played(NamedTuple):
    """One of the opponent's choices, as one kind would have seen it."""

    by_show: tuple[Chooser, ...]
    pile: Pile
    need: int

    @classmethod
    def of(cls, situation: Situation, kind: int) -> "_Played":
        need = min(situation.need, situation.pile.most_points + 1)  # any greater need is alike to a model
        return cls(situation.by_show(kind, reading=True), situation.pile, need)


class _Evidence(NamedTuple):
    """How likely a player was to keep each holding and play as it did. The cards that we can see are left out."""

    by_kind: dict[int, Sequence[float]]  # each times the kind's share
    total: Sequence[float]
    mixture: list[float]  # the kinds' shares, now


@cache
def _picks(rank: int, size: int) -> list[Pick]:
    """This rank, played from beside each holding."""
    return [(hand_of(tuple(sorted((rank, *rest)))), rank) for rest in holdings(size)]


def _chances_of_card(chooser: Chooser, pile: Pile, need: int, rank: int, size: int) -> Sequence[float]:
    """By the rest of the hand. A card never rules a holding out, since a person may play anything."""
    return array("f", [chance + RANDOM_SHARE for chance in chooser.chances(pile, need, _picks(rank, size))])


# The same few first cards recur, and a later card is read again only within its deal.
_of_first_card, _of_later_card = (lru_cache(maxsize=size)(_chances_of_card) for size in (2048, 32))


def _show(*ranks: int) -> int:
    return min(rank_points(*ranks), SHOW_SCORES)  # five of a rank is among the holdings


def _read(choice: _Played, played: Ranks, at: int, size: int, starter: int) -> Sequence[float]:
    """By what it holds now, the chance that it chose its card number `at` as it did."""
    (by_show, pile, need), later = choice, tuple(sorted(played[at + 1 :]))
    pick, chances = with_ranks(later, size), _of_later_card if at else _of_first_card
    read = {each: pick(chances(each, pile, need, played[at], size + len(later))) for each in set(by_show)}
    if len(by_show) == 1:
        return read[by_show[0]]
    return [read[by_show[_show(*ranks, *played, starter)]][place] for ranks, place in holdings(size).items()]


@cache
def _ways_in_a_deck(size: int) -> list[int]:
    return ways_to_hold(size, [4] * len(ALL_RANKS))


def _evidence(
    variant: Variant, rows: Rows, played: Ranks, choices: tuple[tuple[_Played, ...], ...], starter: int
) -> _Evidence:
    """`choices` is by row. `starter` matters only where a model goes by the show."""
    size, by_kind, mixture = variant.kept - len(played), {}, [0.0] * len(KINDS)
    for (kind, row, share), made in zip(rows, choices, strict=True):
        keeps = with_ranks(tuple(sorted(played)), size)(frequencies(variant, "habit-keeps", row, variant.kept))
        weights = map(share.__mul__, keeps)
        for at, choice in enumerate(made):
            weights = map(mul, weights, _read(choice, played, at, size, starter))
        by_kind[kind] = array("f", weights)
        mixture[kind] = fsum(map(mul, by_kind[kind], _ways_in_a_deck(size)))
    total = array("d", map(fsum, zip(*by_kind.values(), strict=True)))
    return _Evidence({**by_kind}, total, [share / fsum(mixture) for share in mixture])


_early_evidence = lru_cache(maxsize=200)(_evidence)


@cache
def _holding_each_rank(size: int) -> list["itemgetter[tuple[int, ...]]"]:
    return [itemgetter(*(place for ranks, place in holdings(size).items() if rank in ranks)) for rank in ALL_RANKS]


class KindBelief:
    def __init__(self, view: View, against: str | None) -> None:
        assert view.starter
        variant, seat, rows = view.rules.variant, 1 - seat_of(view), habit_rows(view, against)
        played, made = tuple(map(rank_of, view.played_by(seat))), [*choices_made(view, needs_before_play(view))]
        self._size, self._shown_with = variant.kept - len(played), (*played, rank_of(view.starter))
        choices = tuple(tuple(_Played.of(situation, kind) for situation, _ in made) for kind, _, _ in rows)
        goes_by_show = any(len(each.by_show) > 1 for by_kind in choices for each in by_kind)
        find = _early_evidence if self._size > _FEW_CARDS else _evidence
        self._by_kind, self._total, self.mixture = find(
            variant, rows, played, choices, goes_by_show * self._shown_with[-1]
        )
        self._weights = list(map(mul, possible(view, seat), self._total))

    def weighed(self) -> Belief:
        return list(compress(zip(holdings(self._size), self._weights, strict=True), self._weights))

    def rank_chances(self) -> list[float]:
        """Of at least one, in a hand of two cards or more."""
        total = fsum(self._weights)
        return [fsum(pick(self._weights)) / total for pick in _holding_each_rank(self._size)]

    def chances(self, situation: Situation, picks: Sequence[Pick]) -> list[float]:
        """Of each pick, from a hand that it may hold now. Each kind counts as far as that hand suggests it."""

        def show_of(at: int) -> int:
            return _show(*picks[at][0].ranks, *self._shown_with)

        places = [holdings(self._size)[hand.ranks] for hand, _ in picks]
        parts = [
            map(mul, map(weights.__getitem__, places), situation.chances(kind, picks, show_of))
            for kind, weights in self._by_kind.items()
        ]
        return [fsum(each) / self._total[place] for place, each in zip(places, zip(*parts, strict=True), strict=True)]

    def _kind_at(self, place: int, fraction: float) -> int:
        left = fraction * self._total[place]
        for kind, weights in self._by_kind.items():
            if (left := left - weights[place]) < 0:
                return kind
        return max(self._by_kind)

    def sample(self, count: int) -> list[tuple[Ranks, int]]:
        """This many holdings, each as often as it is likely, and each with a kind of player."""
        places, drawn = holdings(self._size), enumerate(sample(self.weighed(), count))
        return [(ranks, self._kind_at(places[ranks], (number + 0.5) * _SPREAD % 1)) for number, ranks in drawn]


believe_by_kind = lru_cache(maxsize=1)(KindBelief)  # a hint asks again straight after the evaluation


def forget_readings() -> None:
    for cached in _of_first_card, _of_later_card, _early_evidence, believe_by_kind:
        cached.cache_clear()
