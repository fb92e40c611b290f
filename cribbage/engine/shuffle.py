"""Cards from a seed. This is a published algorithm: the same seed must give the same deals for ever."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from itertools import count

from .cards import DECK, RANK, Card, Cards
from .rules import Variant

# By the last place that is still to be filled. Bytes past the last whole multiple would favour the low places.
_FAIR_BYTES = [256 - 256 % (last + 1) for last in range(len(DECK))]


def _digest(text: str) -> bytes:
    return sha256(text.encode("utf-8", "surrogatepass")).digest()


def fingerprint(seed: str) -> str:
    """The seed's SHA-256, which can be shown before the game without giving away a card."""
    return _digest(seed).hex()


@lru_cache(maxsize=8)  # A deal's starter comes from the same deck as its hands.
def shuffled(seed: str, number: int) -> Cards:
    """The deck for one deal: Fisher-Yates, on bytes from SHA-256."""
    deck, last = list(DECK), len(DECK) - 1
    for block in count():
        for byte in _digest(f"{seed}:{number}:{block}"):
            if byte < _FAIR_BYTES[last]:
                pick = byte % (last + 1)
                deck[last], deck[pick] = deck[pick], deck[last]
                last -= 1
                if not last:
                    return tuple(deck)
    raise AssertionError


@dataclass(frozen=True)
class Layout:
    hands: tuple[Cards, ...]
    crib: Cards
    starter: Card


def lay_out(variant: Variant, seed: str, number: int) -> Layout:
    """The cards of deal `number`, counting from 1."""
    deck, size = shuffled(seed, number), variant.dealt
    hands = tuple([deck[first : first + size] for first in range(0, variant.seats * size, size)])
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
