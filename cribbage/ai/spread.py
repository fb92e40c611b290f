"""Chances of each number of points, packed into one integer, 64 bits to a total.

Adding two spreads mixes them, and multiplying them gives the spread of the sum of their points. Python does
either in one exact step, many times faster than a loop. The weights in a spread must add up to less than 2**64.
"""

import struct
from collections.abc import Sequence
from operator import mul

Spread = int

BITS = 64


def certain(points: int) -> Spread:
    return 1 << BITS * points


def pack(weights: Sequence[int]) -> Spread:
    return int.from_bytes(struct.pack(f"<{len(weights)}Q", *weights), "little")


def unpack(spread: Spread) -> tuple[int, ...]:
    """The weights of 0 points, 1 point and so on."""
    size = -(-spread.bit_length() // BITS)
    return struct.unpack(f"<{size}Q", spread.to_bytes(8 * size, "little"))


def mean(spread: Spread) -> float:
    weights = unpack(spread)
    total: int = sum(map(mul, weights, range(len(weights))))
    return total / sum(weights)


def chance_of_reaching(spread: Spread, points: int) -> float:
    weights = unpack(spread)
    return sum(weights[max(points, 0) :]) / sum(weights)
