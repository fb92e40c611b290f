"""Each possible throw, with what its hand and the crib would show over the starters."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from math import fsum

from cribbage.engine.cards import SUITS, Cards, in_order, without
from cribbage.engine.view import View

from .distribution import PointDistribution, certain, mean
from .history import owns_crib, seat_of
from .ranks import JACK_RANK, rank_of, rank_points, ranks_of, suit_points, unseen_cards
from .show import CribGuess


@dataclass(frozen=True)
class Cut:
    """A group of starters that give the hand the same fifteens, pairs and runs. Jacks have their own, for heels."""

    starters: Cards
    hand: PointDistribution  # each starter has a weight of 1
    crib: PointDistribution


@dataclass(frozen=True)
class Throw:
    cards: Cards
    kept: Cards
    cuts: list[Cut]

    @property
    def hand(self) -> PointDistribution:
        return sum(cut.hand for cut in self.cuts)

    @property
    def crib_mean(self) -> float:
        return fsum(len(cut.starters) * mean(cut.crib) for cut in self.cuts) / sum(
            len(cut.starters) for cut in self.cuts
        )


def throws(view: View, their_throws: Sequence[int] = (), only: Iterable[Cards] = ()) -> Iterator[Throw]:
    """Every throw, or `only` these. `their_throws` is as for `CribGuess`."""
    unseen = in_order(unseen_cards(view))
    crib, by_rank = (
        CribGuess(view, unseen, unseen, their_throws),
        [(rank, (*cards,)) for rank, cards in groupby(unseen, rank_of)],
    )
    for thrown in only or combinations(in_order(view.hand), view.rules.variant.thrown):
        kept = in_order(without(view.hand, thrown))
        ranks, by_suit = ranks_of(kept), {suit: certain(suit_points(kept, suit)) for suit in SUITS}
        groups: defaultdict[tuple[int, bool], Cards] = defaultdict(tuple)
        for rank, starters in by_rank:
            groups[rank_points(*ranks, rank), rank == JACK_RANK] += starters
        cuts = []
        for (points, _), starters in groups.items():
            hand = certain(points) * sum([by_suit[card[1]] for card in starters])
            cuts.append(Cut(starters, hand, crib.distribution(thrown, starters)))
        yield Throw(thrown, kept, cuts)


def crib_weight(view: View) -> float:
    """What a point in the crib is worth to this seat."""
    return 1 if owns_crib(view, seat_of(view)) else -1 / (view.rules.variant.sides - 1)
