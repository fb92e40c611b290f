"""Cards, written as rank then suit: "5H", "TD", "AS"."""

import re
import unicodedata
from collections.abc import Iterable

from .errors import CribbageError, quote

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK = {card: RANKS.index(card[0]) + 1 for card in DECK}
VALUE = {card: min(rank, 10) for card, rank in RANK.items()}

LONGEST_TYPED = 1000
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\ufeff\u200b")


def _plain(text: str) -> str:
    if len(text) > LONGEST_TYPED:
        raise CribbageError("too-long", f"cards: more than {LONGEST_TYPED} characters", limit=LONGEST_TYPED)
    return unicodedata.normalize("NFKC", text).translate(_SUIT_SIGNS).strip()


def parse_card(text: str) -> Card:
    """One card in any spelling that people type.

    >>> parse_card("10♥"), parse_card("ａｓ")
    ('TH', 'AS')
    """
    if text in RANK:
        return text
    card = _plain(text).upper().replace("10", "T")
    if card not in RANK:
        raise CribbageError("unknown-card", f'"{quote(text)}" is not a card', text=quote(text))
    return card


def parse_cards(text: str) -> Cards:
    """Different cards, with commas or spaces between them.

    >>> parse_cards("5h, 10♦ js")
    ('5H', 'TD', 'JS')
    """
    return distinct(parse_card(word) for word in re.split(r"[\s,、]+", _plain(text)) if word)


def distinct(cards: Iterable[Card]) -> Cards:
    """The same cards, if each is a real one and none comes twice."""
    seen: list[Card] = []
    for card in cards:
        if card not in RANK:
            raise CribbageError("unknown-card", f'"{quote(card)}" is not a card', text=quote(card))
        if card in seen:
            raise CribbageError("duplicate-card", f"{card} appears twice", card=card)
        seen.append(card)
    return tuple(seen)


def in_order(cards: Iterable[Card]) -> Cards:
    """Sorted as a hand is held: by rank, then suit."""
    return tuple(sorted(cards, key=lambda card: (RANK[card], card[1])))


def without(cards: Iterable[Card], removed: Cards) -> Cards:
    return tuple(card for card in cards if card not in removed)


def count_of(cards: Iterable[Card]) -> int:
    return sum(VALUE[card] for card in cards)
