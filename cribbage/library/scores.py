"""Counting a hand."""

from collections.abc import Iterable
from typing import NamedTuple

from cribbage.engine.assumptions import read_cards
from cribbage.engine.cards import CARDS, Assumed, Card, Cards, at_most_a_deck
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_flag, as_text
from cribbage.engine.scoring import Combinations, score_show, show_points


class Score(NamedTuple):
    cards: Cards
    starter: Card
    is_crib: bool
    total: int
    assumed: Assumed = ()  # each card that was typed without a suit or as X, and what was typed

    @property
    def combinations(self) -> Combinations:
        """In the order that players count them."""
        return score_show(self.cards, self.starter, crib=self.is_crib)

    @property
    def suits_assumed(self) -> bool:
        return bool(self.assumed)

    def __repr__(self) -> str:
        parts = ", ".join(f"{each.kind} {each.points}" for each in self.combinations) or "nothing"
        note = ", suits assumed" * self.suits_assumed
        return f"<Score {self.total} for {' '.join(self.cards)} with {self.starter}: {parts}{note}>"


def _read(cards: str | Iterable[str], starter: str) -> tuple[Cards, Card, Assumed]:
    if isinstance(cards, Iterable) and not isinstance(cards, str):
        cards = " ".join(as_text(card, "a card") for card in at_most_a_deck(cards))
    typed = read_cards(cards, as_text(starter, "starter"))
    assert typed.starter
    return typed.cards, typed.starter, typed.assumed


def score(cards: str | Iterable[str], starter: str, crib: bool = False) -> Score:
    """Count a hand of four cards, a five-card hand of three, or a crib.

    >>> score("9c 10♦ jh 6s", starter="2C")
    <Score 5 for 9C TD JH 6S with 2C: fifteen 2, run 3>
    """
    crib = crib if crib is False else as_flag(crib, "crib")
    assumed: Assumed = ()
    try:
        # Programs give four different cards as records spell them, and shouldn't wait for the grammar.
        first, second, third, fourth = cards.split(" ", 4) if isinstance(cards, str) else _if_listed(cards)
        hand: Cards = CARDS[first], CARDS[second], CARDS[third], CARDS[fourth]
        turned: Card = CARDS[starter]
        is_plain = len({*hand, turned}) == 5
    except (KeyError, TypeError, ValueError):
        is_plain = False
    if not is_plain:
        hand, turned, assumed = _read(cards, starter)
        if len(hand) not in ((4,) if crib else (3, 4)):
            wanted = "a crib has 4 cards" if crib else "a hand has 4 cards (3 at five-card)"
            raise CribbageError("wrong-hand-size", f"{wanted}, not {len(hand)}")
    return Score(hand, turned, crib, show_points(hand, turned, crib), assumed)


def _if_listed(cards: Iterable[str]) -> Iterable[str]:
    """An iterator can be read only once, so it is left to the grammar."""
    return cards if isinstance(cards, list | tuple) else ()
