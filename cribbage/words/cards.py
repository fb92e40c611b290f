"""What cards are called."""

from collections.abc import Iterable
from contextvars import ContextVar

from . import language, later, listed, t

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
RANK_NAMES = {
    "A": later("ace"),
    "2": later("two"),
    "3": later("three"),
    "4": later("four"),
    "5": later("five"),
    "6": later("six"),
    "7": later("seven"),
    "8": later("eight"),
    "9": later("nine"),
    "T": later("ten"),
    "J": later("jack"),
    "Q": later("queen"),
    "K": later("king"),
}
SUIT_NAMES = {"C": later("clubs"), "D": later("diamonds"), "H": later("hearts"), "S": later("spades")}
_RUSSIAN_INDICES = {"J": "В", "Q": "Д", "K": "К", "A": "Т"}
_AS_TEXT = "\ufe0e"  # keeps a suit from turning into an emoji

wants_russian_indices = ContextVar("wants_russian_indices", default=False)


def rank_label(card: str) -> str:
    """What the card's corner shows. A rank alone will do for the card."""
    rank = "10" if card[0] == "T" else card[0]
    return _RUSSIAN_INDICES.get(rank, rank) if wants_russian_indices.get() and language() == "ru" else rank


def card_label(card: str) -> str:
    """Such as 10♥."""
    return rank_label(card) + SUIT_SIGNS[card[1]] + _AS_TEXT


def card_name(card: str) -> str:
    """Such as "ten of hearts", for a screen reader."""
    return t("{rank} of {suit}", rank=t(RANK_NAMES[card[0]]), suit=t(SUIT_NAMES[card[1]]))


def card_names(cards: Iterable[str]) -> str:
    return listed(map(card_name, cards))
