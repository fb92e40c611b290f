"""Laying a table's numbers out as bytes that compress well, and that are quick to read back.

Two-byte numbers are split: all the low bytes, then all the high ones. A high byte is stored inverted when its low byte
looks negative, so that it is 0 for every small number. A *smooth* table stores each number's change in slope.
"""

from array import array
from collections.abc import Sequence
from itertools import accumulate, pairwise
from sys import byteorder

_SIGNS = bytes(128) + b"\xff" * 128
_TWO_BYTES = 0xFFFF
_LOW = int(byteorder == "big")  # where this machine keeps the low byte


def _inverted(high: bytes, low: bytes) -> bytes:
    return (int.from_bytes(high, "big") ^ int.from_bytes(low.translate(_SIGNS), "big")).to_bytes(len(high), "big")


def _changes(numbers: Sequence[int]) -> list[int]:
    return [(after - before) & _TWO_BYTES for before, after in pairwise((0, *numbers))]


def pack(numbers: Sequence[int], type_code: str, *, is_smooth: bool) -> bytes:
    data = array(type_code, _changes(_changes(numbers)) if is_smooth else numbers).tobytes()
    if len(data) == len(numbers):
        return data
    return data[_LOW::2] + _inverted(data[1 - _LOW :: 2], data[_LOW::2])


def unpack(data: bytes, type_code: str, *, is_smooth: bool) -> "array[int]":
    if array(type_code).itemsize == 1:
        return array(type_code, data)
    low, joined = data[: len(data) // 2], bytearray(len(data))
    joined[_LOW::2], joined[1 - _LOW :: 2] = low, _inverted(data[len(low) :], low)
    numbers = array(type_code, joined)
    return array(type_code, [each & _TWO_BYTES for each in accumulate(accumulate(numbers))]) if is_smooth else numbers
