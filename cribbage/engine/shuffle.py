"""Cards from a seed. This is a published algorithm: the same seed must give the same deals for ever."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import count

from .cards import DECK, RANK, Card, Cards
from .rules import Variant


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()


def fingerprint(seed: str) -> str:
    """The seed's SHA-256, which can be shown before the game without giving away a card."""
    return _digest(seed).hex()


def shuffled(seed: str, number: int) -> Cards:
    """The deck for one deal: Fisher-Yates, on bytes from SHA-256."""
    stream: Iterator[int] = (byte for block in count() for byte in _digest(f"{seed}:{number}:{block}"))
    deck = list(DECK)
    for size in range(len(deck), 1, -1):
        # Bytes past the last whole multiple of `size` would favour the low positions.
        pick = next(byte for byte in stream if byte < 256 - 256 % size) % size
        deck[size - 1], deck[pick] = deck[pick], deck[size - 1]
    return tuple(deck)


@dataclass(frozen=True)
class Layout:
    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card


def lay_out(variant: Variant, seed: str, number: int) -> Layout:
    """The cards of deal `number`, counting from 1."""
    deck, size = shuffled(seed, number), variant.dealt
    hands = tuple(deck[seat * size : (seat + 1) * size] for seat in range(variant.seats))
    rest = deck[variant.seats * size :]
    return Layout(hands, rest[: variant.crib_from_deck], rest[variant.crib_from_deck])


def cut_for_deal(seats: int, seed: str) -> tuple[int, list[dict[int, Card]]]:
    """The first dealer, and each round of the cut by seat. Those who tie for lowest cut again."""
    cutting = list(range(seats))
    rounds: list[dict[int, Card]] = []
    while len(cutting) > 1:
        deck = shuffled(seed, -len(rounds))
        rounds.append({seat: deck[seat] for seat in cutting})
        lowest = min(RANK[deck[seat]] for seat in cutting)
        cutting = [seat for seat in cutting if RANK[deck[seat]] == lowest]
    return cutting[0], rounds
