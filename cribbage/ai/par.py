"""Board position at six-card: the par holes, how far each side is from them, and whether to play on or play off.

All of it is read from the table of winning chances. docs/analysis.md compares it with the theory of 26.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Literal

from cribbage.engine.rules import SIX_CARD, Rules
from cribbage.engine.scoring import score_show, total
from cribbage.engine.view import View

from .evaluate import chances_before_deal

Stance = Literal["on", "off", "either"]

_FULL_GAME = Rules(SIX_CARD)
# Outside these holes, one side is the favourite whatever the other's score.
_CONTESTED = range(5, 118)
# A hole's worth is measured over this many holes on each side of it, since single holes are uneven.
_REACH = 2
# The par hole before another is looked for this far back, which is about two deals.
_TWO_DEALS = range(22, 31)
# Playing on or off is advised when one side's points are worth this many times the other's.
_CLEAR_RATIO = 1.25
_TRADED_POINTS = 2
# A deal's means between good players, for pone and dealer.
_MEAN_HAND = (8.1, 7.9)
_MEAN_PEGGING = (2.1, 3.5)


@dataclass(frozen=True)
class ParHoles:
    """Where each role should stand as a deal begins, lowest first. Some lie before the start of the board."""

    dealer: tuple[int, ...]
    pone: tuple[int, ...]


@dataclass(frozen=True)
class BoardPosition:
    own: int  # holes ahead of par; behind is below zero
    other: int
    stance: Stance


def _chance(rules: Rules, own: int, other: int, is_dealer: bool) -> float:
    last = rules.target - 1
    return chances_before_deal(rules, min(own, last), min(other, last), dealer=is_dealer).win


def _even_score(own: int, is_dealer: bool) -> float:
    """The opponent's score that makes the game even, between holes."""

    def chance(other: int) -> float:
        return _chance(_FULL_GAME, own, other, is_dealer)

    worse = bisect_left(range(_FULL_GAME.target - 1), True, lo=1, key=lambda other: chance(other) < 0.5)
    above, below = chance(worse - 1), chance(worse)
    return worse - 1 + (above - 0.5) / (above - below)


def _holes_of(is_dealer: bool) -> tuple[int, ...]:
    """The holes where a step forward makes up for the most steps by the opponent."""
    even = {own: _even_score(own, is_dealer) for own in _CONTESTED}
    worth = {own: even[own + _REACH] - even[own - _REACH] for own in _CONTESTED[_REACH:-_REACH]}
    holes = [max(worth, key=worth.__getitem__)]
    while holes[-1] - _TWO_DEALS[-1] in worth:
        holes.append(max((holes[-1] - back for back in _TWO_DEALS), key=worth.__getitem__))
    # Near the start nothing can be measured, so the last gap is repeated.
    while holes[-1] > 0:
        holes.append(2 * holes[-1] - holes[-2])
    return tuple(reversed(holes))


@cache
def par_holes(target: int) -> ParHoles:
    """A shorter game is the end of a game to 121."""
    if target == _FULL_GAME.target:
        return ParHoles(_holes_of(is_dealer=True), _holes_of(is_dealer=False))
    full, shift = par_holes(_FULL_GAME.target), _FULL_GAME.target - target
    return ParHoles(tuple(hole - shift for hole in full.dealer), tuple(hole - shift for hole in full.pone))


def against_par(target: int, dealer_score: int, pone_score: int) -> tuple[int, int]:
    """How far the dealer and the pone are ahead of par as a deal begins.

    Both are measured in the same race: from the nearest pair of par holes that come one after the other.
    """
    par = par_holes(target)
    in_order = sorted([*par.dealer, *par.pone])
    pairs = ((low, high) if low in par.dealer else (high, low) for low, high in pairwise(in_order))
    margins = ((dealer_score - dealer, pone_score - pone) for dealer, pone in pairs)
    return min(margins, key=lambda margin: margin[0] ** 2 + margin[1] ** 2)


def stance_at(rules: Rules, own: int, other: int, is_dealer: bool) -> Stance:
    """Play on where a point for each side raises the chance of winning, and off where it lowers it."""

    def chance(own_gain: int, other_gain: int) -> float:
        return _chance(rules, max(0, own + own_gain), max(0, other + other_gain), is_dealer)

    now = chance(0, 0)
    gained, lost = chance(_TRADED_POINTS, 0) - now, now - chance(0, _TRADED_POINTS)
    return "on" if gained > _CLEAR_RATIO * lost else "off" if lost > _CLEAR_RATIO * gained else "either"


def _hand_points(view: View) -> int:
    return total(score_show(view.kept, view.starter, crib=False)) if view.starter else 0


def _as_if_before_the_deal(view: View, seat: int) -> int:
    """The score from which an average deal would end where this one seems likely to."""
    if view.starter is None:
        return view.scores[seat]
    is_dealer = seat == view.dealer
    played = 1 - sum(view.held) / (2 * SIX_CARD.kept)
    score = view.scores[seat] - played * _MEAN_PEGGING[is_dealer]
    if seat == view.seat:
        score += _hand_points(view) - _MEAN_HAND[is_dealer]
    return round(score)


def board_position(view: View) -> BoardPosition | None:
    """For a seat that is to throw or play. In the play it allows for the seat's own hand and the pegging so far.

    There is none in the other variants.
    """
    if view.rules.variant != SIX_CARD or view.seat is None:
        return None
    is_dealer = view.seat == view.dealer
    own, other = _as_if_before_the_deal(view, view.seat), _as_if_before_the_deal(view, 1 - view.seat)
    stance = stance_at(view.rules, own, other, is_dealer)
    if is_dealer:
        return BoardPosition(*against_par(view.rules.target, own, other), stance)
    # The pone counts first, so with enough in hand only the dealer's pegging can matter.
    has_enough = view.scores[view.seat] + _hand_points(view) >= view.rules.target
    dealer_margin, pone_margin = against_par(view.rules.target, other, own)
    return BoardPosition(pone_margin, dealer_margin, "off" if has_enough else stance)
