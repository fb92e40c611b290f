"""A small neural network, and how it learns: layers of rectified units, fitted by Adam."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Singles = NDArray[np.float32]
Layers = list[Singles]  # each is by input, then unit. Its last row is the bias

_GRADIENT_MEMORY, _SQUARE_MEMORY, _AVERAGE_MEMORY = 0.9, 0.999, 0.998
_DECAY = 0.02  # small weights pack into a small table


def activations(layers: Layers, inputs: Singles) -> list[Singles]:
    """The inputs, each hidden layer, and then the outputs."""
    found = [inputs]
    for layer in layers:
        sums = found[-1] @ layer[:-1]
        sums += layer[-1]
        found.append(sums if layer is layers[-1] else np.maximum(sums, 0, out=sums))
    return found


class Network:
    def __init__(self, widths: Sequence[int], rng: np.random.Generator) -> None:
        self._layers = [
            rng.normal(0, (1 / inputs) ** 0.5, (inputs + 1, units)).astype(np.float32)
            for inputs, units in pairwise(widths)
        ]
        self._layers[-1] *= 0.1
        self.average: Layers = [layer.copy() for layer in self._layers]  # of the recent weights, which is steadier
        self._gradients, self._squares = ([0 * layer for layer in self._layers] for _ in range(2))
        self._steps = 0

    def learn(self, inputs: Singles, errors_of: Callable[[Singles], Singles], rate: float) -> None:
        """One step. `errors_of` gives the gradient of the loss by each output."""
        *found, outputs = activations(self._layers, inputs)
        errors = errors_of(outputs)
        self._steps += 1
        for at in reversed(range(len(found))):
            layer, gradients, squares = self._layers[at], self._gradients[at], self._squares[at]
            gradient = np.vstack([found[at].T @ errors, errors.sum(axis=0)])
            if at:
                errors = errors @ layer[:-1].T
                errors *= found[at] > 0
            gradients += (1 - _GRADIENT_MEMORY) * (gradient - gradients)
            squares += max(1 - _SQUARE_MEMORY, 1 / self._steps) * (gradient * gradient - squares)
            layer -= rate * (gradients / (np.sqrt(squares) + 1e-3) + _DECAY * layer)
            # Weights that no input reaches fade to tiny numbers, which are very slow to work with.
            gradients[np.abs(gradients) < 1e-12] = layer[np.abs(layer) < 1e-12] = 0
            self.average[at] += max(1 - _AVERAGE_MEMORY, 4 / (self._steps + 3)) * (layer - self.average[at])
