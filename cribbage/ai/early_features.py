"""What the network in early_cards.py is told of a card that is played early, while no go has been possible.

The inputs are several small tables laid end to end. A *feature* is an index into them, and may occur more than once.
"""

from itertools import accumulate
from typing import Any

from cribbage.engine.rules import MAX_COUNT, Variant

from .kinds import KINDS
from .pile import Pile
from .ranks import ALL_RANKS, VALUES, Hand

TURNS = 3  # the lead, the reply and the pone's second card
# The network gives three figures for each: the opponent's kind, then a rank that it can't hold, then the lean.
HEADS = len(KINDS) + len(ALL_RANKS) + 1
FIGURES = 3  # our points after this card, their points, and those of their reply alone

_RANKS = len(ALL_RANKS)
_STEPS = 9  # one card is from 4 below another to 4 above
_SIZES = 5
_SIZE_OF = (0, 0, 1, 2, 3, 3) + (4,) * 10  # by points: none, 2, 3, 4 or 5, or more

(
    _PLAYED,  # by turn
    _THEIRS,  # their latest card, by turn
    _LEAD,  # the value of our lead
    _COUNT,
    _KEPT,  # by turn
    _KEPT_AGAIN,  # a second or third of a rank
    _KEPT_NEAR_PLAYED,
    _KEPT_NEAR_THEIRS,
    _COUNT_WITH_KEPT,
    _TWO_KEPT,  # their values together
    _PEGGED,
    _THEY_PEG,  # by reply, once for each size
    _WE_ANSWER,  # likewise
    _EXCHANGE,  # by the sizes of a reply and of our best answer to it
    INPUTS,
) = accumulate(
    (
        TURNS * _RANKS,
        (TURNS - 1) * _RANKS,
        10,
        MAX_COUNT,
        TURNS * _RANKS,
        _RANKS,
        _STEPS,
        _STEPS,
        MAX_COUNT + 1,
        19,
        _SIZES,
        _RANKS,
        _RANKS,
        _SIZES * _SIZES,
    ),
    initial=0,
)


def _near(start: int, rank: int, other: int) -> list[int]:
    return [start + rank - other + _STEPS // 2] if abs(rank - other) <= _STEPS // 2 else []


def features_of(turn: int, pile: Pile, hand: Hand, rank: int) -> list[int]:
    after, kept = pile.after(rank), hand.without[rank].ranks
    found = [_PLAYED + turn * _RANKS + rank, _COUNT + after.count, _PEGGED + _SIZE_OF[pile.points[rank]]]
    if turn:
        found.append(_THEIRS + (turn - 1) * _RANKS + pile.latest[-1])
    if turn == 2:
        found.append(_LEAD + pile.count - VALUES[pile.latest[-1]] - 1)
    for at, card in enumerate(kept):
        found += _KEPT + turn * _RANKS + card, _COUNT_WITH_KEPT + min(after.count + VALUES[card] - 1, MAX_COUNT)
        found += [_KEPT_AGAIN + card] * (card in kept[:at])
        found += [_TWO_KEPT + VALUES[card] + VALUES[other] - 2 for other in kept[:at]]
        found += _near(_KEPT_NEAR_PLAYED, card, rank)
        found += _near(_KEPT_NEAR_THEIRS, card, pile.latest[-1]) if turn else []
    for reply, points in enumerate(after.points):
        answers = after.after(reply).points
        theirs = _SIZE_OF[points]
        ours = _SIZE_OF[max([answers[card] for card in kept if card < len(answers)], default=0)]
        if theirs or ours:
            found += [_THEY_PEG + reply] * theirs + [_WE_ANSWER + reply] * ours + [_EXCHANGE + theirs * _SIZES + ours]
    return found


def is_early(variant: Variant, cards: Any, other_cards: Any) -> Any:
    """Whether the network judges this turn: the opponent holds too many cards to search. Training passes arrays."""
    return (other_cards >= 3) & (cards + other_cards > 2 * variant.kept - TURNS)


def widths(variant: Variant) -> tuple[int, ...]:
    """Of the inputs, each hidden layer and the outputs. Five-card has only the lead to judge."""
    return (INPUTS, *((96, 64) if variant.kept > 3 else (32, 24)), FIGURES * HEADS)
