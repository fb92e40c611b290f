"""Cards, written as rank then suit ("5H", "TD", "AS"), and reading those that are given in full."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from .card_reader import cards_in, not_a_card
from .errors import CribbageError, quote
from .words import LONGEST_TYPED, split_words

_Item = TypeVar("_Item")

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11

_SUIT_LETTERS = str.maketrans("♣♦♥♠", SUITS)


class Card(str):
    """A card equals its text.

    >>> card = Card("10♥")
    >>> card, card.rank, card.suit, card.value
    ('TH', 'T', 'H', 10)
    """

    __slots__ = ()

    def __new__(cls, text: str) -> "Card":
        return UNKNOWN if text == UNKNOWN else parse_card(text)

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def value(self) -> int:
        """What it adds to the count. An unknown card has 0."""
        return VALUE.get(self, 0)


Cards = tuple[Card, ...]
# Each card that was filled in, with what was typed for it: ("TC", "X").
Assumed = tuple[tuple[Card, str], ...]

# The one object for each card, by its text.
CARDS = {rank + suit: str.__new__(Card, rank + suit) for suit in SUITS for rank in RANKS}
DECK: Cards = tuple(CARDS.values())
IN_ORDER: Cards = tuple(CARDS[rank + suit] for rank in RANKS for suit in SUITS)
RANK: dict[str, int] = {card: RANKS.index(card[0]) + 1 for card in DECK}
VALUE = {card: min(rank, 10) for card, rank in RANK.items()}
# A card that is face down to us: one in another player's hand, or in the crib.
UNKNOWN: Card = str.__new__(Card, "??")

_place_in_order = {card: place for place, card in enumerate((*IN_ORDER, UNKNOWN))}.__getitem__


def _respelt(text: str) -> str:
    return text.upper().replace("10", "T").translate(_SUIT_LETTERS)


def parse_cards_or_ranks(text: str, *, needs_suits: bool = False) -> list[str]:
    """Each card in the text, or just its rank where no suit is given. X is any ten-card.

    >>> parse_cards_or_ranks("♥5 10 D, jsq, 78c x")
    ['5H', 'TD', 'JS', 'Q', '7C', '8C', 'X']
    """
    if not isinstance(text, str):
        raise not_a_card(text)
    # Most cards are spelt plainly, and shouldn't wait for the grammar.
    if len(text) <= LONGEST_TYPED and RANK.keys() >= set(plain := _respelt(text).split()):
        return plain
    words = split_words(text, "cards")
    cards = cards_in(words[1:] if words and words[0].meaning == "hand" else words)
    for card in cards if needs_suits else ():
        if card not in RANK:
            raise not_a_card(card, "needs a rank" if card[0] == "X" else "needs a suit", "needs-suit")
    return cards


def parse_card(text: str) -> Card:
    """One card in any spelling that people type.

    >>> parse_card("10♥"), parse_card("ａｓ"), parse_card("♦Д")
    ('TH', 'AS', 'QD')
    """
    if isinstance(text, str) and text in CARDS:
        return CARDS[text]
    if len(cards := parse_cards_or_ranks(text, needs_suits=True)) != 1:
        raise not_a_card(text)
    return CARDS[cards[0]]


def parse_cards(text: str) -> Cards:
    """Different cards, each with its suit, run together or with spaces, commas or dashes between them.

    >>> parse_cards("5h, 10♦ js"), parse_cards("5h5c")
    (('5H', 'TD', 'JS'), ('5H', '5C'))
    """
    return distinct(parse_cards_or_ranks(text, needs_suits=True))


def at_most_a_deck(items: Iterable[_Item]) -> list[_Item]:
    """The items of a list of cards or hands, which a caller may have made endless."""
    if not isinstance(items, Iterable):
        raise CribbageError("unknown-card", f"{quote(items)} is not a list of cards", text=quote(items))
    if len(listed := list(islice(items, len(DECK) + 1))) > len(DECK):
        raise CribbageError("too-long", f"more cards than the {len(DECK)} of a deck", limit=len(DECK))
    return listed


def distinct(cards: Iterable[str]) -> Cards:
    """The same cards, if each is a real one and none comes twice."""
    seen: list[Card] = []
    for card in cards:
        if card not in RANK:
            raise not_a_card(card)
        if card in seen:
            raise CribbageError("duplicate-card", f"{card} appears twice", card=card)
        seen.append(CARDS[card])
    return tuple(seen)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted as a hand is held: by rank, then suit. Unknown cards come last."""
    return tuple(sorted(cards, key=_place_in_order))


def known(cards: Iterable[Card]) -> Cards:
    return without(cards, (UNKNOWN,))


def without(cards: Iterable[Card], removed: Cards) -> Cards:
    return tuple([card for card in cards if card not in removed])


def count_of(cards: Iterable[Card]) -> int:
    return sum(map(VALUE.__getitem__, cards))
