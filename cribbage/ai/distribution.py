"""The chances of each number of points, packed into one big integer.

The weight of n points is stored in the nth field of 64 bits. Adding two such integers mixes the distributions, and
multiplying them gives the distribution of the sum of their points, just as with polynomials. Python does either in one
step, many times faster than a loop. No weight may outgrow its field.

The *narrow* functions use fields of 32 bits, which multiply four times as fast.
"""

import struct
from collections.abc import Sequence
from functools import cache
from operator import mul

PointDistribution = int

BITS = 64
NARROW_BITS = 32


def certain(points: int) -> PointDistribution:
    return 1 << BITS * points


def pack(weights: Sequence[int]) -> PointDistribution:
    return int.from_bytes(struct.pack(f"<{len(weights)}Q", *weights), "little")


def unpack(spread: PointDistribution) -> tuple[int, ...]:
    """The weights of 0 points, 1 point and so on."""
    size = -(-spread.bit_length() // BITS)
    return struct.unpack(f"<{size}Q", spread.to_bytes(8 * size, "little"))


def pack_narrow(weights: Sequence[int]) -> int:
    return int.from_bytes(struct.pack(f"<{len(weights)}I", *weights), "little")


def unpack_narrow(packed: int) -> tuple[int, ...]:
    size = -(-packed.bit_length() // NARROW_BITS)
    return struct.unpack(f"<{size}I", packed.to_bytes(4 * size, "little"))


@cache
def _signed(size: int) -> tuple[struct.Struct, int]:
    return struct.Struct(f"<{size}i"), pack_narrow([1 << NARROW_BITS - 1] * size)


# Flipping each field's sign bit turns signed numbers into unsigned ones that are 2**31 too great, and back.
def pack_signed(numbers: Sequence[int]) -> int:
    """In narrow fields. Such integers can be added, and multiplied by a plain number."""
    layout, sign_bits = _signed(len(numbers))
    return (int.from_bytes(layout.pack(*numbers), "little") ^ sign_bits) - sign_bits


def unpack_signed(packed: int, size: int) -> tuple[int, ...]:
    layout, sign_bits = _signed(size)
    return layout.unpack(((packed + sign_bits) ^ sign_bits).to_bytes(layout.size, "little"))


def scaled(weights: Sequence[int], total: float) -> list[int]:
    """In the same proportions, adding up to about this total."""
    scale = total / sum(weights)
    return [round(weight * scale) for weight in weights]


def mean(spread: PointDistribution) -> float:
    weights = unpack(spread)
    total: int = sum(map(mul, weights, range(len(weights))))
    return total / sum(weights)


def chance_of_reaching(spread: PointDistribution, points: int) -> float:
    weights = unpack(spread)
    return sum(weights[max(points, 0) :]) / sum(weights)
