"""Dealing with no trusted dealer. docs/friends.md explains the steps, and what they prevent.

The deck has 52 places. One player shuffles the cards into them and the other chooses the places for both hands and the
starter, each from a secret of their own, so neither decides a card alone. The chooser learns the card in a place, and
no other, without naming the place, by Chou and Orlandi's oblivious transfer.
"""

from base64 import b64decode, b64encode
from collections.abc import Container
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from cribbage.engine.cards import DECK, Card, Cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.shuffle import shuffled

TAG_LENGTH = 12  # hexadecimal digits


class CheckFailed(CribbageError):
    """The other player has said something that can't be true."""


def digest(*parts: object) -> str:
    """SHA-256, in hex, of parts that hold no "|". The first part names the purpose, so no two uses can coincide."""
    return sha256("|".join(map(str, parts)).encode()).hexdigest()


@dataclass(frozen=True)
class Group:
    """The squares modulo a safe prime."""

    prime: int
    generator: int
    exponent_bits: int

    @cached_property
    def size(self) -> int:
        """A number's length in bytes."""
        return (self.prime.bit_length() + 7) // 8

    def exponent(self, *parts: object) -> int:
        return int(digest(*parts), 16) >> (256 - self.exponent_bits) | 1 << (self.exponent_bits - 1)

    def write(self, number: int) -> str:
        return b64encode(number.to_bytes(self.size)).decode().rstrip("=")

    def read(self, text: str) -> int:
        is_right_length = len(text) == (self.size * 4 + 2) // 3
        number = int.from_bytes(b64decode(text + "==")) if is_right_length else 0
        if not 1 < number < self.prime - 1:
            raise CheckFailed("wrong-number", "a number of the deal is outside the group")
        return number


# From RFC 7919, which allows short exponents in it. `openssl genpkey -genparam -algorithm DH -pkeyopt group:ffdhe2048`
# prints the same prime.
FFDHE2048 = Group(
    prime=int(
        "FFFFFFFFFFFFFFFFADF85458A2BB4A9AAFDC5620273D3CF1D8B9C583CE2D3695A9E13641146433FBCC939DCE249B3EF97D2FE363"
        "630C75D8F681B202AEC4617AD3DF1ED5D5FD65612433F51F5F066ED0856365553DED1AF3B557135E7F57C935984F0C70E0E68B77"
        "E2A689DAF3EFE8721DF158A136ADE73530ACCA4F483A797ABC0AB182B324FB61D108A94BB2C8E3FBB96ADAB760D7F4681D4F42A3"
        "DE394DF4AE56EDE76372BB190B07A7C8EE0A6D709E02FCE1CDF7E2ECC03404CD28342F619172FE9CE98583FF8E4F1232EEF28183"
        "C3FE3B1B4C6FAD733BB5FCBC2EC22005C58EF1837D1683B2C6F34A26C1B2EFFA886B423861285C97FFFFFFFFFFFFFFFF",
        16,
    ),
    generator=2,
    exponent_bits=240,
)


def commitment(secret: str) -> str:
    return digest("commitment", secret)


def _tag(blind: str, number: int, size: int) -> str:
    return sha256(b"tag|" + blind.encode() + number.to_bytes(size)).hexdigest()[:TAG_LENGTH]


def _base(group: Group, locked_deck: list[str]) -> int:
    """The shuffler's public key. It is sent as its square root, since a key that was no square would leak a bit."""
    return pow(group.read(locked_deck[1]), 2, group.prime)


class Shuffle:
    """The shuffler's part of one deal. Every method gives the same result for the same secret, so it can be checked."""

    def __init__(self, group: Group, secret: str) -> None:
        self._group, self.secret = group, secret
        self._half_key = group.exponent("key", secret)
        self.cards: Cards = shuffled(digest("order", secret), 1)  # by place

    def locked_deck(self) -> list[str]:
        """The commitment to the secret, which fixes the order of the cards, and the public key."""
        group = self._group
        return [commitment(self.secret), group.write(pow(group.generator, self._half_key, group.prime))]

    def answers(self, locked_deck: list[str], blinds: list[str], withheld: Container[int] = ()) -> list[str]:
        """For each blind, a tag for each card of `DECK`. The chooser can work out only the one for the blind's place.

        The tags for the `withheld` places are noise, so those cards can't be looked at even by asking for them.
        """
        group, key, answers = self._group, 2 * self._half_key, []
        next_place = pow(pow(_base(group, locked_deck), key, group.prime), -1, group.prime)
        for blind in blinds[1:]:
            number, tags = pow(group.read(blind), key, group.prime), {}
            for place, card in enumerate(self.cards):
                is_noise = place in withheld
                tags[card] = (
                    digest("noise", self.secret, blind, card)[:TAG_LENGTH]
                    if is_noise
                    else _tag(blind, number, group.size)
                )
                number = number * next_place % group.prime
            answers.append("".join(tags[card] for card in DECK))
        return answers


class Draw:
    """The chooser's part of one deal, which can be checked in the same way."""

    def __init__(self, group: Group, secret: str, hand_size: int) -> None:
        self._group, self.secret = group, secret
        places = [DECK.index(card) for card in shuffled(digest("places", secret), 1)]
        self.shufflers_places, self.choosers_places = places[:hand_size], places[hand_size : 2 * hand_size]
        self.starter_place, *self.spare_places = places[2 * hand_size :]  # for more hands, and a card for the crib
        self._masks = [group.exponent("mask", secret, index) for index in range(hand_size)]

    def blinds(self, locked_deck: list[str]) -> list[str]:
        """The commitment to the secret, and the chooser's places, each hidden by a random factor."""
        group, base = self._group, _base(self._group, locked_deck)
        hidden = (
            pow(base, place, group.prime) * pow(group.generator, mask, group.prime) % group.prime
            for place, mask in zip(self.choosers_places, self._masks, strict=True)
        )
        return [commitment(self.secret), *map(group.write, hidden)]

    def hand(self, locked_deck: list[str], blinds: list[str], answers: list[str]) -> Cards:
        group, base = self._group, _base(self._group, locked_deck)
        cards: list[Card] = []
        for mask, blind, answer in zip(self._masks, blinds[1:], answers, strict=False):
            tags = [answer[start : start + TAG_LENGTH] for start in range(0, len(answer), TAG_LENGTH)]
            if (tag := _tag(blind, pow(base, mask, group.prime), group.size)) in tags:
                cards.append(DECK[tags.index(tag)])
        if len(cards) != len(self._masks):
            raise CheckFailed("stacked-deck", "a card that was dealt is not in the deck")
        return tuple(cards)
