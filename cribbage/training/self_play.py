"""Whole deals between two players like hard, from scores all over the board."""

from dataclasses import dataclass
from itertools import combinations, product

import numpy as np

from cribbage.ai.ranks import ALL_RANKS, JACK_RANK, holdings
from cribbage.ai.tables import HABITS, MOST_SHOWN_FOR_AIM, SHOW_SCORES
from cribbage.engine.rules import Variant

from .chances import DealTotals
from .deals import Deals, Floats, Ints, is_flush, places_of, show_points
from .habits import against_chance
from .simulator import Simulator, Tally, Turns
from .throws import Habit

Needs = tuple[int, int]  # the dealer's, then the pone's

# Deals are played from these needs, and each stands for its neighbours. The last also stands for all greater ones.
_DEALER_NEEDS = (*range(1, 13), 14, 16, 18, 20, 23, 26, 30, 35, 45)
_PONE_NEEDS = (*range(1, 19), 20, 22, 25, 29, 34, 45)
_HEELS = 2


@dataclass(frozen=True)
class Scores:
    """The scores that deals are played from. The first is the opening one, which stands for the whole mid-game."""

    needs: list[Needs]
    nearest: Ints  # by the dealer's need less 1, the pone's need less 1: an index into `needs`

    @classmethod
    def spread_over(cls, target: int, step: int) -> "Scores":
        """With every `step`th of the usual needs."""
        lines = [np.array(needs[::-step][::-1]) for needs in (_DEALER_NEEDS, _PONE_NEEDS)]
        dealer, pone = (np.abs(np.arange(1, target + 1)[:, None] - line).argmin(axis=1) for line in lines)
        needs = [(int(first), int(second)) for first, second in product(*lines)]
        return cls([(target, target), *needs[:-1]], (dealer[:, None] * len(lines[1]) + pone + 1) % len(needs))


class Dealt:
    """Random deals before the throw, to be thrown and played from many scores."""

    def __init__(self, variant: Variant, count: int, rng: np.random.Generator) -> None:
        decks = rng.permuted(np.tile(np.arange(52, dtype=np.int8), (count, 1)), axis=1)
        hands = decks[:, : 2 * variant.dealt].reshape(count, 2, -1)
        throws = list(combinations(range(variant.dealt), variant.thrown))
        keeps = [[at for at in range(variant.dealt) if at not in throw] for throw in throws]
        # By deal, seat, choice, card.
        self._kept, self._thrown = hands.take(keeps, axis=2), hands.take(throws, axis=2)
        self._starter = decks[:, -1].astype(np.int64)
        row = places_of(self._kept) + len(holdings(variant.kept)) * (is_flush(self._kept) + 2 * np.arange(2)[:, None])
        self._index = row * len(holdings(variant.thrown)) + places_of(self._thrown)

    def choices(self, values: Floats) -> Ints:
        """By deal and seat, its best throw by these values from `Thrower`."""
        best: Ints = values.take(self._index).argmax(axis=2)
        return best

    def thrown(self, choices: Ints) -> Deals:
        chosen = np.arange(choices.size).reshape(choices.shape) * self._index.shape[2] + choices
        kept, thrown = (
            cards.reshape(self._index.size, -1).take(chosen, axis=0).astype(np.int64)
            for cards in (self._kept, self._thrown)
        )
        return Deals(kept, thrown, thrown.reshape(len(thrown), -1), self._starter)


def play_deals(simulator: Simulator, aims: Ints, needs: Needs, deals: Deals) -> DealTotals:
    shows = np.column_stack([show_points(deals.kept[:, seat], deals.starter) for seat in (0, 1)])
    heels = _HEELS * (deals.starter // 4 == JACK_RANK)

    def aim_of(turns: Turns) -> Ints:
        shown = np.minimum(shows.take(2 * turns.deal + turns.seat), MOST_SHOWN_FOR_AIM)
        aim: Ints = aims[turns.seat, shown, tally.need(turns.deal, turns.seat), tally.need(turns.deal, 1 - turns.seat)]
        return aim

    tally = Tally(np.column_stack([0 * heels, heels]), np.tile(needs[::-1], (len(heels), 1)), aim_of)
    turns = simulator.start(places_of(deals.kept)).select(np.flatnonzero(heels < needs[0]))
    pone, dealer = simulator.finish(turns, tally).T
    dealer_shows = shows[:, 1] + show_points(deals.crib, deals.starter, crib=True)
    return DealTotals.of(pone + shows[:, 0] * (dealer < needs[0]), dealer + dealer_shows, dealer)


def habit_in(deals: Deals, role: int) -> Habit:
    cells = deals.starter // 4 * SHOW_SCORES + show_points(deals.kept[:, role], deals.starter)
    shows = np.bincount(cells, minlength=len(ALL_RANKS) * SHOW_SCORES).reshape(-1, SHOW_SCORES)
    keeps, throws = against_chance(deals.kept[:, role]), against_chance(deals.thrown[:, role])
    return Habit(keeps, throws, shows / shows.sum(axis=1, keepdims=True))


def typical_scores(choices: Ints, weights: Floats) -> tuple[list[int], Ints]:
    """A few scores whose throws are most like those at all the rest, and for each score, which of them it is like.

    `choices` is one role's throws by score, then deal. The opening score comes first.
    """
    unlike = np.array([(choices != each).mean(axis=1) for each in choices])
    chosen = [0]
    while len(chosen) < HABITS:
        chosen.append(int((np.minimum(unlike, unlike[chosen].min(axis=0)) @ weights).argmin()))
    return chosen, unlike[chosen].argmin(axis=0)
