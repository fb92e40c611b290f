"""Learning the weights of ai/policy.py by self-play.

At each choice in a batch of deals, every card is tried and the rest is played out by the model, just as hard does it.
The weights then move toward those results, and the next batch is played with the new weights.
"""

import numpy as np

from cribbage.ai.chooser import POINT
from cribbage.ai.policy import EVEN_AIM
from cribbage.ai.policy_features import BLOCK_SIZE, DETAIL_START, KEPT_START, POINTS_START, STAGES
from cribbage.ai.tables import AIMS
from cribbage.engine.rules import Variant

from .deals import Floats, Ints
from .simulator import Simulator, Tally, Turns, with_fixed_aims

# For each aim: what a point pegged is worth, what a point given away costs, and how many of each matter.
_AIMS = np.array(
    [
        (1.0, 1.0, 99),  # even
        (1.4, 0.5, 99),  # mostly peg
        (0.5, 1.4, 99),  # mostly defend
        (1.6, 0.05, 99),  # only peg
        (0.05, 1.6, 99),  # only defend
        (3.0, 0.05, 2),  # peg a point or two
        (0.05, 3.0, 2),  # stop a point or two
    ]
)
_BOTH_EVEN = 0.45  # the share of deals set aside for the aim that most of a game is played by
_BATCH = 30_000  # deals
_STEPS_IN_A_TURN = 3  # each turn's choices are split among this many updates
_RATE = 0.16 * POINT
_CAUTION = (12.0 * POINT) ** 2  # keeps a weight that is seldom used from following its first few results


def _reward(aims: Ints, own: Ints, other: Ints) -> Floats:
    gain, cost, most = _AIMS[aims].T
    reward: Floats = POINT * (gain * np.minimum(own, most) - cost * np.minimum(other, most))
    return reward


class Learner:
    """Least squares by AdaGrad. Only the differences between the cards of one choice are fitted."""

    def __init__(self, variant: Variant, rng: np.random.Generator) -> None:
        self._variant, self._rng = variant, rng
        self._weights = np.zeros((AIMS, STAGES, BLOCK_SIZE))
        for points in range(KEPT_START - POINTS_START):
            self._weights[..., POINTS_START + points] = _reward(np.arange(AIMS), np.array(points), np.array(0))[:, None]
        squares = np.full(self._weights.shape, _CAUTION)
        # An infinite sum of squares holds a weight at 0: the unused feature's, and the detail of all aims but one.
        squares[..., 0] = squares[EVEN_AIM + 1 :, :, DETAIL_START:POINTS_START] = np.inf
        self._squares = squares.ravel()

    def learn(self, places: Ints, deals: int) -> Ints:
        """Play this many more deals, drawn from these pairs of kept holdings. Returns the weights to use."""
        rng, batches, total = self._rng, -(-deals // _BATCH), np.zeros(self._weights.shape)
        for batch in range(batches):
            size, simulator = min(deals, _BATCH), Simulator(self._variant, self._weights, rng)
            aims = np.where(rng.random((size, 1)) < _BOTH_EVEN, EVEN_AIM, rng.integers(AIMS, size=(size, 2)))
            turns, tally = simulator.start(rng.choice(places, size)), with_fixed_aims(aims)
            while len(turns.deal):
                for choosing in np.array_split(simulator.with_a_choice(turns), _STEPS_IN_A_TURN):
                    if len(choosing):
                        self._learn_from(simulator, turns.select(choosing), tally, aims)
                turns = simulator.play(turns, simulator.choose(turns, tally), tally)
            total += self._weights * (batch >= batches // 3)
        # The mean of the later weights is steadier than the last.
        return np.rint(total / (batches - batches // 3)).astype(np.int64)

    def _learn_from(self, simulator: Simulator, turns: Turns, tally: Tally, aims: Ints) -> None:
        choice, option = simulator.options(turns)
        tries, each = turns.select(choice), np.arange(len(choice))
        own_tally = with_fixed_aims(aims[tries.deal])
        pegged = simulator.finish(simulator.play(tries._replace(deal=each), option, own_tally), own_tally)
        reward = _reward(tally.aim_of(tries), pegged[each, tries.seat], pegged[each, 1 - tries.seat])

        features = simulator.features(tries, option) + BLOCK_SIZE * simulator.block(tries, tally)[:, None]
        error = reward - self._weights.take(features).sum(axis=1)
        error -= (np.bincount(choice, error) / np.bincount(choice))[choice]
        gradient = np.bincount(features.ravel(), error.repeat(features.shape[1]), self._weights.size)
        self._squares += gradient * gradient
        self._weights += (_RATE * gradient / np.sqrt(self._squares)).reshape(self._weights.shape)
