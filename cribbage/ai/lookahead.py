"""The way that most people peg: take points, fear the reply, and keep an answer to it, such as a third of a pair."""

from functools import cache
from typing import Any, TypeVar

from .pile import Pile
from .ranks import NO_RANK, Hand

_ANSWER_WEIGHT = 0.018  # for each point that a card still in hand would peg after one possible reply
_SCORING_REPLY_WEIGHT = 3  # a reply that scores is this many times as likely

_Value = TypeVar("_Value")
_copies: dict[object, Any] = {}


def _shared(value: _Value) -> _Value:
    """Many piles have equal figures, and keeping one copy saves most of the memory."""
    shared: _Value = _copies.setdefault(value, value)
    return shared


@cache
def _figures(pile: Pile) -> tuple[tuple[float, tuple[int, ...]], ...]:
    """By each rank that fits: its `Pile.appeal`, and the answers that it would set up."""
    return tuple(_shared((pile.appeal(rank), _answers(pile.after(rank)))) for rank in range(pile.highest + 1))


@cache
def _answers(pile: Pile) -> tuple[int, ...]:
    """By each rank that may be kept, and then `NO_RANK`: what it would peg in answer to every reply.

    Each reply has a stretch of bits, in which the points are written as that many ones. So `|` takes the better of two
    ranks' answers to every reply at once, and `bit_count` adds them up.
    """
    answers, start = [0] * (NO_RANK + 1), 0
    for reply, scored in enumerate(pile.points):
        weight, replied = _SCORING_REPLY_WEIGHT if scored else 1, pile.after(reply)
        for rank, pegged in enumerate(replied.points):
            if pegged:
                answers[rank] |= (1 << pegged * weight) - 1 << start
        start += replied.most_points * weight
    return _shared(tuple(answers))


def forget_answers() -> None:
    _figures.cache_clear()
    _answers.cache_clear()
    _copies.clear()


def lookahead_choice(pile: Pile, hand: Hand) -> int:
    """The rank to play, from a hand that can play."""
    figures, best, most = _figures(pile), hand.lowest, -99.0
    for rank, first, second, third, _ in hand.options:
        if rank > pile.highest:
            break
        appeal, answers = figures[rank]
        appeal += _ANSWER_WEIGHT * (answers[first] | answers[second] | answers[third]).bit_count()
        if appeal > most:
            best, most = rank, appeal
    return best
