"""The two-player play, for many deals at once, with both seats following the model in ai/policy.py.

Seat 0 is the pone and seat 1 the dealer. Piles and hands are numbered, so that a move is a look-up in an array.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cribbage.ai.chooser import POINT, ROW_ZERO
from cribbage.ai.pile import every_pile
from cribbage.ai.policy import TEMPERATURE
from cribbage.ai.policy_features import BLOCK_SIZE, KEPT_START, POINTS_START, features_of, stage_of
from cribbage.ai.ranks import NO_RANK, hand_of, holdings
from cribbage.ai.rules_of_thumb import Rule
from cribbage.engine.rules import Variant

from .deals import Floats, Ints

NEVER = 99  # a need that no pegging meets

_MOST_CARDS = 4
_RANDOM_SHARE = 0.02  # of plays, which follow no reason
_NOISES = 65521  # rows of random noise, drawn once. A prime, so that stepping through them by deal uses every row


class Piles:
    """Arrays by pile number, then by rank. Pile 0 is the empty one."""

    def __init__(self) -> None:
        self.every = piles = every_pile()
        numbers = {pile: number for number, pile in enumerate(piles)}
        self.next = np.zeros((len(piles), NO_RANK + 1), np.int64)
        self.points = np.zeros_like(self.next)
        for number, pile in enumerate(piles):
            self.next[number, : pile.highest + 1] = [numbers[pile.after(rank)] for rank in range(pile.highest + 1)]
            self.points[number, : pile.highest + 1] = list(pile.points)
        self.highest = np.array([pile.highest for pile in piles])
        self.go = np.array([pile.go for pile in piles])
        _, firsts, kinds = np.unique([pile.kind for pile in piles], return_index=True, return_inverse=True)
        self.one_of_each_kind = [piles[number] for number in firsts]
        self.features = np.array([features_of(pile) for pile in self.one_of_each_kind])
        self.kind_after = kinds[self.next]


class Hands:
    """Arrays by hand number, then by option, as in `Hand.options`. Hand 0 is the empty one."""

    def __init__(self) -> None:
        self.every = hands = [hand_of(ranks) for size in range(_MOST_CARDS + 1) for ranks in holdings(size)]
        numbers = {hand: number for number, hand in enumerate(hands)}
        # An option is the rank played, the three ranks then left in hand, and the index of that remaining hand.
        options = np.full((len(hands), _MOST_CARDS, 5), NO_RANK)
        self.rest = np.zeros((len(hands), _MOST_CARDS), np.int64)
        for number, hand in enumerate(hands[1:], 1):
            options[number, : len(hand.options)] = hand.options
            self.rest[number, : len(hand.options)] = [numbers[hand.without[rank]] for rank in hand.choices]
        self.rank, self.ranks_left, self.index_left = options[..., 0].copy(), options[..., 1:4], options[..., 4].copy()
        self.lowest, self.second_lowest = self.rank[:, 0].copy(), self.rank[:, 1].copy()
        self.size = np.array([hand.size for hand in hands])
        sizes = range(_MOST_CARDS + 1)
        self.stage = np.array([[[stage_of(a, b, alone) for alone in (False, True)] for b in sizes] for a in sizes])


@cache
def numbered() -> tuple[Piles, Hands]:
    return Piles(), Hands()


class Turns(NamedTuple):
    """The deals still in play, each waiting for a seat that can play a card."""

    deal: Ints
    seat: Ints
    pile: Ints
    hand: Ints
    other_hand: Ints
    alone: Ints  # 1 if the other seat has said go

    def select(self, which: Ints) -> "Turns":
        return Turns(*(array.take(which) for array in self))


@dataclass
class Tally:
    """By deal, then seat."""

    pegged: Ints
    needs: Ints  # at the start of the play
    aim_of: Callable[[Turns], Ints]

    def need(self, deal: Ints, seat: Ints) -> Ints:
        index = 2 * deal + seat
        need: Ints = self.needs.take(index) - self.pegged.take(index)
        return need


def with_fixed_aims(aims: Ints) -> Tally:
    """For plays in which nobody pegs out, and each seat keeps the aim given for it."""
    zeros = np.zeros(aims.shape, np.int64)
    return Tally(zeros, zeros + NEVER, lambda turns: aims.take(2 * turns.deal + turns.seat))


class Simulator:
    def __init__(self, variant: Variant, weights: Floats, rng: np.random.Generator, rules: Sequence[Rule] = ()) -> None:
        """`weights` is by aim, stage and feature. Each of the `rules` gets a block after those."""
        self.variant, self._stages = variant, weights.shape[1]
        self.piles, self.hands = numbered()
        self.first_hand = np.argmax(self.hands.size == variant.kept)  # of a whole one, which follow as in `holdings`
        self._weights = weights.astype(np.float32).reshape(-1, BLOCK_SIZE)
        # Summed weights, by kind of pile, rank left in hand, and block. The last "rank" applies whatever is held.
        by_feature, (first, *others) = np.ascontiguousarray(self._weights.T), np.moveaxis(self.piles.features, 2, 0)
        self._rows: NDArray[np.float32] = by_feature[first]
        for features in others:
            self._rows += by_feature.take(features, axis=0)
        if rules:
            rows = np.array([[rule.row(pile) for rule in rules] for pile in self.piles.one_of_each_kind], np.float32)
            self._rows = np.concatenate([self._rows, rows.transpose(0, 2, 1)], axis=2)
            self._weights = np.pad(self._weights, ((0, len(rules)), (0, 0)))
            self._weights[-len(rules) :, POINTS_START:KEPT_START] = POINT * np.arange(KEPT_START - POINTS_START)
        # The game keeps these sums in bytes, so they are held to the same range here.
        self._rows.clip(-ROW_ZERO, ROW_ZERO - 1, out=self._rows)
        # Taking the best card after adding Gumbel noise samples a softmax. A huge scale picks a card at random.
        scale = np.where(rng.random((_NOISES, 1)) < _RANDOM_SHARE, 1e5, TEMPERATURE)
        self._noise = (scale * rng.gumbel(size=(_NOISES, _MOST_CARDS))).astype(np.float32)

    def start(self, holding_indexes: Ints) -> Turns:
        """`holding_indexes` is by deal, then seat: which of `holdings` was kept."""
        hands, zeros = holding_indexes + self.first_hand, np.zeros(len(holding_indexes), np.int64)
        return Turns(np.arange(len(holding_indexes)), zeros, zeros, hands[:, 0], hands[:, 1], zeros)

    def with_a_choice(self, turns: Turns) -> Ints:
        return np.flatnonzero(self.hands.second_lowest.take(turns.hand) <= self.piles.highest.take(turns.pile))

    def options(self, turns: Turns) -> tuple[Ints, Ints]:
        """Each card that fits: the index of its turn, and its option."""
        choice, option = np.nonzero(self.hands.rank[turns.hand] <= self.piles.highest[turns.pile, None])
        return choice, option

    def features(self, turns: Turns, option: Ints) -> Ints:
        """By turn: the weights of a block that make up that option's appeal."""
        piles, hands, rank = self.piles, self.hands, self.hands.rank[turns.hand, option]
        rows = np.column_stack([hands.ranks_left[turns.hand, option], np.full(len(option), -1)])
        by_row = piles.features[piles.kind_after[turns.pile, rank, None], rows].reshape(len(option), -1)
        by_points, by_kept = piles.points[turns.pile, rank], hands.index_left[turns.hand, option]
        return np.column_stack([by_row, POINTS_START + by_points, KEPT_START + by_kept])

    def stage(self, turns: Turns) -> Ints:
        size = self.hands.size
        stage: Ints = self.hands.stage[size.take(turns.hand), size.take(turns.other_hand), turns.alone]
        return stage

    def block(self, turns: Turns, tally: Tally) -> Ints:
        """Which block of weights each seat chooses by."""
        block: Ints = tally.aim_of(turns) * self._stages + self.stage(turns)
        return block

    def best_options(self, turns: Turns, tally: Tally, block: Ints, noise: NDArray[np.float32]) -> Ints:
        piles, hands, block = self.piles, self.hands, block[:, None]
        _, row_length, blocks = self._rows.shape
        width = hands.size.take(turns.hand).max()
        rank = hands.rank[:, :width].take(turns.hand, axis=0)
        move = turns.pile[:, None] * piles.next.shape[1] + rank
        row, points = piles.kind_after.take(move) * (row_length * blocks) + block, piles.points.take(move)
        appeal = noise[:, :width] + self._rows.take(row + (row_length - 1) * blocks)
        for place in range(width - 1):
            appeal += self._rows.take(row + (hands.ranks_left[:, :width, place] * blocks).take(turns.hand, axis=0))
        appeal += self._weights.take(block * BLOCK_SIZE + POINTS_START + points)
        appeal += self._weights.take(
            block * BLOCK_SIZE + KEPT_START + hands.index_left[:, :width].take(turns.hand, axis=0)
        )
        appeal[points >= tally.need(turns.deal, turns.seat)[:, None]] = np.inf
        appeal[rank > piles.highest.take(turns.pile)[:, None]] = -np.inf
        best: Ints = appeal.argmax(axis=1)
        return best

    def _choose(self, turns: Turns, tally: Tally) -> Ints:
        # The same deal gets the same noise each time that it is played, which sharpens comparisons.
        draw = (turns.deal * 8 + turns.seat * 4 + self.hands.size.take(turns.hand)) % _NOISES
        return self.best_options(turns, tally, self.block(turns, tally), self._noise.take(draw, axis=0))

    def choose(self, turns: Turns, tally: Tally) -> Ints:
        options, choosing = np.zeros(len(turns.deal), np.int64), self.with_a_choice(turns)
        if len(choosing):
            options[choosing] = self._choose(turns.select(choosing), tally)
        return options

    def play(self, turns: Turns, options: Ints, tally: Tally) -> Turns:
        """Play one card in each deal, and peg its points and any go."""
        piles, hands, other = self.piles, self.hands, turns.other_hand
        option = turns.hand * _MOST_CARDS + options
        move = turns.pile * piles.next.shape[1] + hands.rank.take(option)
        pile, hand = piles.next.take(move), hands.rest.take(option)
        highest = piles.highest.take(pile)
        other_can_play = hands.lowest.take(other) <= highest
        count_ends = ~other_can_play & (hands.lowest.take(hand) > highest)
        tally.pegged.reshape(-1)[2 * turns.deal + turns.seat] += piles.points.take(move) + count_ends * piles.go.take(
            pile
        )
        turn_changes = other_can_play | count_ends & (other > 0)
        play_ends = count_ends if self.variant.single_count else hand + other == 0
        following = Turns(
            turns.deal,
            turns.seat ^ turn_changes,
            pile * ~count_ends,
            np.where(turn_changes, other, hand),
            np.where(turn_changes, hand, other),
            1 - turn_changes,
        )
        return following.select(np.flatnonzero(~play_ends & (tally.need(turns.deal, turns.seat) > 0)))

    def finish(self, turns: Turns, tally: Tally) -> Ints:
        """What each seat has pegged when the play ends, or a seat pegs out."""
        while len(turns.deal):
            turns = self.play(turns, self.choose(turns, tally), tally)
        return tally.pegged

    def pegged(self, holding_indexes: Ints, aims: tuple[int, int]) -> Ints:
        """By deal, then seat, when each seat keeps to one aim."""
        batches = np.array_split(holding_indexes, -(-len(holding_indexes) // _NOISES))
        tallies = (with_fixed_aims(np.tile(aims, (len(batch), 1))) for batch in batches)
        return np.concatenate(
            [self.finish(self.start(batch), tally) for batch, tally in zip(batches, tallies, strict=True)]
        )
