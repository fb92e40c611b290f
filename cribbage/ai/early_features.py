"""What the network in early_cards.py is told of a card that is played early, while no go has been possible.

The inputs are several small tables laid end to end. A *feature* is an index into them, and may occur more than once.
"""

from itertools import accumulate
from typing import Any

from cribbage.engine.rules import MAX_COUNT, Variant

from .kinds import KINDS
from .pile import Pile
from .ranks import ALL_RANKS, VALUES, Hand

LATE = 20  # mean points no longer tell the whole story once a side needs this few
TURNS = 3  # the lead, the reply and the pone's second card
# A rank's *threat* is what it would peg as the reply, with what we would then peg in answer.
_FIFTEEN, _PAIR, _RUN, _FIVE_OR_MORE = range(1, 5)
_ANSWERS = 3  # nothing, 2, or more
_TOO_HIGH = (_FIVE_OR_MORE + 1) * _ANSWERS
THREATS = _TOO_HIGH + 1

# The network gives its figures in parts, or *heads*, which are added up: one for each kind of opponent, times its
# share; one times `Slopes.lean`; and for each rank, its own and its threat's, times the chance that they hold it.
HEADS = len(KINDS) + 1 + len(ALL_RANKS) + THREATS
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
    _REPLY_THREAT,
    _KEPT_THREAT,
    _PLAYED_THREAT,
    _THEIR_THREAT,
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
        *[THREATS] * 4,
    ),
    initial=0,
)


def _near(start: int, rank: int, other: int) -> list[int]:
    return [start + rank - other + _STEPS // 2] if abs(rank - other) <= _STEPS // 2 else []


def features_of(turn: int, pile: Pile, hand: Hand, rank: int) -> tuple[list[int], list[int]]:
    """The features, and each rank's threat."""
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
    threats = [_TOO_HIGH] * _RANKS
    for reply, points in enumerate(after.points):
        answers = after.after(reply).points
        ours = _SIZE_OF[max([answers[card] for card in kept if card < len(answers)], default=0)]
        kind = points and (
            _FIVE_OR_MORE if points >= 5 else _PAIR if reply == rank else _FIFTEEN if points == 2 else _RUN
        )
        threats[reply] = threat = kind * _ANSWERS + min(ours, _ANSWERS - 1)
        if threat:
            found += [_THEY_PEG + reply] * _SIZE_OF[points] + [_WE_ANSWER + reply] * ours + [_REPLY_THREAT + threat]
    found += [_KEPT_THREAT + threats[card] for card in kept] + [_PLAYED_THREAT + threats[rank]]
    return found + ([_THEIR_THREAT + threats[pile.latest[-1]]] if turn else []), threats


def is_early(variant: Variant, cards: Any, other_cards: Any) -> Any:
    """Whether the network judges this turn: the opponent holds too many cards to search. Training passes arrays."""
    return (other_cards >= 3) & (cards + other_cards > 2 * variant.kept - TURNS)


def widths(variant: Variant) -> tuple[int, ...]:
    """Of the inputs, each hidden layer and the outputs. Five-card has only the lead to judge."""
    return (INPUTS, *((112, 80) if variant.kept > 3 else (24, 16)), FIGURES * HEADS)
