"""Every early position of the play, numbered, with the network's inputs for each card that may be played."""

import numpy as np

from cribbage.ai.early_features import INPUTS, TURNS, features_of, is_early
from cribbage.ai.ranks import ALL_RANKS, NO_RANK

from .simulator import Simulator


def _counted(features: list[int]) -> bytearray:
    counts = bytearray(INPUTS)
    for feature in features:
        counts[feature] += 1
    return counts


class EarlyStates:
    """A *state* is a pile and a hand, and a *move* is one of its options."""

    def __init__(self, simulator: Simulator) -> None:
        variant, piles, hands = simulator.variant, simulator.piles, simulator.hands
        reached, numbered, inputs, threats = [0], [], bytearray(), bytearray()
        for turn in range(TURNS):
            cards = variant.kept - turn // 2
            if is_early(variant, cards, 2 * variant.kept - turn - cards):
                for pile, hand in ((pile, hand) for pile in reached for hand in np.flatnonzero(hands.size == cards)):
                    numbered.append((pile, hand))
                    for rank in hands.every[hand].choices:
                        features, by_rank = features_of(turn, piles.every[pile], hands.every[hand], rank)
                        inputs += _counted(features)
                        threats.extend(by_rank)
            reached = np.unique(piles.next[reached, :NO_RANK]).tolist()
        pile_numbers, hand_numbers = np.array(numbered).T
        self.number = np.zeros((pile_numbers.max() + 1, len(hands.every)), np.int64)  # by pile, then hand
        self.number[pile_numbers, hand_numbers] = np.arange(len(numbered))
        # By move.
        self.inputs = np.frombuffer(inputs, np.uint8).reshape(-1, INPUTS)
        self.threats = np.frombuffer(threats, np.uint8).reshape(-1, len(ALL_RANKS))
        # By state, then option.
        ranks = hands.rank[hand_numbers]
        self.is_option = ranks != NO_RANK
        self.moves = (self.is_option.cumsum() - 1).reshape(ranks.shape)
        self.points = np.where(self.is_option, piles.points[pile_numbers[:, None], ranks], -1e6).astype(np.float32)
        # By hand, then rank.
        self.counts = np.array([[hand.ranks.count(rank) for rank in ALL_RANKS] for hand in hands.every], np.float32)
