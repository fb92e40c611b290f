"""Fitting the quick model of ai/policy.py to the network's own first cards, so that hard's can be read."""

import numpy as np

from cribbage.ai.policy import IMITATION_TEMPERATURE
from cribbage.ai.policy_features import BLOCK_SIZE, STAGES

from .deals import Ints
from .simulator import Simulator, Turns

_CHOICES_A_STEP = 5000
_RATE = 0.35  # in temperatures
_CAUTION = 30.0  # keeps a weight that is seldom used from following its first few cases


def imitate(simulator: Simulator, turns: Turns, options: Ints, rng: np.random.Generator) -> Ints:
    """The weights, by stage, that make these options likeliest. It is logistic regression, by AdaGrad."""
    weights, squares = np.zeros((STAGES, BLOCK_SIZE)), np.full((STAGES, BLOCK_SIZE), _CAUTION)
    squares[:, 0] = np.inf  # which holds the unused feature at 0
    for batch in np.array_split(rng.permutation(len(options)), -(-len(options) // _CHOICES_A_STEP)):
        choice, option = simulator.options(choosing := turns.select(batch))
        tries = choosing.select(choice)
        features = simulator.features(tries, option) + BLOCK_SIZE * simulator.stage(tries)[:, None]
        odds = np.exp(weights.take(features).sum(axis=1))
        error = (option == options[batch][choice]) - odds / np.bincount(choice, odds)[choice]
        gradient = np.bincount(features.ravel(), error.repeat(features.shape[1]), weights.size).reshape(weights.shape)
        squares += gradient * gradient
        weights += _RATE * gradient / np.sqrt(squares)
    return np.rint(IMITATION_TEMPERATURE * weights).astype(np.int64)
