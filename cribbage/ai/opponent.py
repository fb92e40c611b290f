"""Two models of a player who can't see the other hands. Each gives the rank played from a hand that can play."""

from collections.abc import Callable
from math import inf
from typing import Any, TypeVar

from .pile import Pile
from .ranks import ALL_RANKS, Hand

Model = Callable[[Pile, Hand], int]

# What it is worth for each point that a card still in hand would peg after one possible reply.
_ANSWER = 0.018
_TEMPTING = 3  # a reply that scores is this many times as likely

_Value = TypeVar("_Value")
_copies: dict[object, Any] = {}


def plain(pile: Pile, hand: Hand) -> int:
    """Looks as far as the reply."""
    return max(hand.choices, key=pile.liking or pile.preference())


def _shared(value: _Value) -> _Value:
    """Many piles have equal figures, and keeping one copy saves most of the memory."""
    shared: _Value = _copies.setdefault(value, value)
    return shared


def _answers(pile: Pile) -> tuple[int, ...]:
    """By rank, what it would peg after each reply, as a row of 1 bits: `|` then picks the best answer to each."""
    rows, start = [0] * len(ALL_RANKS), 0
    for reply, scored in enumerate(pile.points):
        weight, points = _TEMPTING if scored else 1, pile.after(reply).points
        for rank, pegged in enumerate(points):
            if pegged:
                rows[rank] |= (1 << pegged * weight) - 1 << start
        start += max(points, default=0) * weight
    pile.answers = _shared(tuple(rows))
    return pile.answers


def _prospects(pile: Pile) -> tuple[tuple[float, tuple[int, ...]], ...]:
    """For each rank that fits: its plain appeal, and the answers that it would set up."""
    afters = enumerate(map(pile.after, range(pile.highest + 1)))
    each = (_shared((pile.appeal(rank), after.answers or _answers(after))) for rank, after in afters)
    pile.prospects = _shared(tuple(each))
    return pile.prospects


def wily_appeal(pile: Pile, hand: Hand, rank: int) -> float:
    """What a rank seems worth to a player who also plans an answer to the reply."""
    appeal, answers = (pile.prospects or _prospects(pile))[rank]
    best_answers = 0
    for kept in hand.without[rank].choices:
        best_answers |= answers[kept]
    return appeal + _ANSWER * best_answers.bit_count()


def wily(pile: Pile, hand: Hand) -> int:
    """Leads from a pair, or a seven with a nine behind it."""
    best, highest = hand.lowest, pile.highest
    if hand.forced or hand.choices[1] > highest:
        return best
    most = -inf
    for rank in hand.choices:
        if rank <= highest and (appeal := wily_appeal(pile, hand, rank)) > most:
            best, most = rank, appeal
    return best
