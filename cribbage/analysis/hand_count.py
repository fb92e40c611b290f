"""Counting a hand from its ranks, and asking about suits only where they could change the score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from cribbage.engine.assumptions import give_ranks, give_suits
from cribbage.engine.cards import SUITS, Card, Cards
from cribbage.engine.scoring import Combinations, score_show

# Whether the hand is of one suit; whether the starter is of that suit too; whether a jack has the starter's suit.
QUESTIONS = ("flush", "full-flush", "nobs")


@dataclass(frozen=True)
class HandCount:
    cards: Cards  # the starter is last. Suits that weren't given are only examples
    combinations: Combinations
    questions: dict[str, bool]  # each that is still open, and the answer that the count has taken


def _answers(cards: Cards) -> dict[str, bool]:
    *hand, starter = cards
    is_flush = len({card[1] for card in hand}) == 1
    return {"flush": is_flush, "full-flush": is_flush and hand[0][1] == starter[1], "nobs": "J" + starter[1] in hand}


def count_hand(typed: Sequence[str], answers: Mapping[str, bool], *, is_crib: bool) -> HandCount:
    """The starter is last. A question that hasn't been answered is taken as a no."""
    give_suits(typed)  # refuses a card that comes twice, or a fifth of a rank
    options = [[Card(card)] if card[1:] else [Card(card + suit) for suit in SUITS] for card in give_ranks(typed)]
    deals = [cards for cards in product(*options) if len(set(cards)) == len(cards)]
    possible = [(cards, _answers(cards)) for cards in deals]
    questions = {}
    for name in QUESTIONS:
        # In a crib only a flush of all five counts, so that is the one thing to ask.
        if len({found[name] for _, found in possible}) > 1 and not (is_crib and name == "flush"):
            questions[name] = answers.get(name, False)
            possible = [(cards, found) for cards, found in possible if found[name] == questions[name]]
    cards = max((cards for cards, _ in possible), key=lambda cards: len({card[1] for card in cards}))
    return HandCount(cards, score_show(cards[:-1], cards[-1], crib=is_crib), questions)
