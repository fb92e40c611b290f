"""Filling in what typed cards leave out, so that it scores nothing: their suits, and which ten-card an X is."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from .card_reader import not_a_card
from .cards import RANKS, SUITS, Assumed, Card, Cards, distinct, parse_cards_or_ranks
from .errors import CribbageError

_TEN_CARDS = "TKQJ"  # those that are least likely to score come first


def _would_score(rank: str, others: Sequence[str]) -> bool:
    """Whether it makes a pair or a run with the other cards."""
    ranks = {card[0] for card in others}
    threes = (RANKS[start : start + 3] for start in range(len(RANKS) - 2))
    return rank in ranks or any(rank in run and set(run) <= ranks | {rank} for run in threes)


def give_ranks(typed: Sequence[str], own: int | None = None) -> list[str]:
    """Give each X a rank that makes no pair or run among the first `own` cards. The rest are a play, in order.

    >>> give_ranks(["5", "X", "XH", "9"])
    ['5', 'T', 'KH', '9']
    """
    cards = list(typed)
    own = len(cards) if own is None else own
    for index, card in enumerate(typed):
        if card[0] != "X":
            continue
        near = cards[:own] if index < own else cards[max(own, index - 2) : index + 3]
        held = Counter(other[0] for other in cards)
        free = [rank for rank in _TEN_CARDS if held[rank] < len(SUITS) and not (card[1:] and rank + card[1] in cards)]
        if not (quiet := [rank for rank in free if not _would_score(rank, near)]):
            message = "whichever ten-cards X stands for, they make a pair or a run: write each as 10, J, Q or K"
            raise CribbageError("unknown-card", message, text="X", cause="which-ten-cards")
        cards[index] = min(quiet, key=held.__getitem__) + card[1:]
    return cards


def give_suits(typed: Sequence[str], *, has_starter: bool = False) -> Cards:
    """Give each lone rank a suit. The suits are spread out, so that they make no flush, and no nobs with the starter.

    The starter, if there is one, comes first.

    >>> give_suits(["5", "J", "5H", "5"], has_starter=True)
    ('5C', 'JD', '5H', '5S')
    """
    cards = give_ranks(typed)
    used = Counter(card[1] for card in distinct(card for card in cards if len(card) != 1))

    def makes_nobs(index: int, card: str) -> bool:
        return has_starter and ("J" + card[1] in cards if index == 0 else card == "J" + cards[0][1])

    for index, rank in enumerate(cards):
        if len(rank) == 1:
            if not (free := [rank + suit for suit in SUITS if rank + suit not in cards]):
                raise CribbageError("too-many-of-rank", f"a deck has only four cards of rank {rank}", rank=rank)
            cards[index] = min((makes_nobs(index, card), used[card[1]], card) for card in free)[2]
            used[cards[index][1]] += 1
    return distinct(cards)


def what_was_assumed(cards: Sequence[Card], typed: Sequence[str]) -> Assumed:
    return tuple((card, given) for card, given in zip(cards, typed, strict=True) if card != given)


def has_assumed_ranks(assumed: Assumed) -> bool:
    return any(given[0] == "X" for _, given in assumed)


@dataclass(frozen=True)
class TypedCards:
    cards: Cards
    starter: Card | None
    assumed: Assumed  # which the reader should be told


def read_cards(text: str, starter: str | None = None) -> TypedCards:
    """Cards, and perhaps a starter, with or without their suits.

    >>> read_cards("5h-X", starter="5")
    TypedCards(cards=('5H', 'TD'), starter='5C', assumed=(('5C', '5'), ('TD', 'X')))
    """
    typed = parse_cards_or_ranks(text)
    if starter is None:
        cards = give_suits(typed)
        return TypedCards(cards, None, what_was_assumed(cards, typed))
    if len(turned := parse_cards_or_ranks(starter)) != 1:
        raise not_a_card(starter, "is not one card")
    # The hand's X cards choose first, so that they are the same with any starter but a ten-card.
    *hand, last = give_ranks(typed + turned)
    cards = give_suits([last, *hand], has_starter=True)
    return TypedCards(cards[1:], cards[0], what_was_assumed(cards, turned + typed))
