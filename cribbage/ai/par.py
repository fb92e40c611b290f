"""Board position at six-card: the par holes, and the hole that each side has to reach.

The holes are read from the table of winning chances. docs/analysis.md compares them with the theory of 26.
"""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from math import sqrt
from typing import Literal

from cribbage.engine.rules import SIX_CARD, Rules
from cribbage.engine.view import View

from .averages import ToCome, points_to_come, usual_pone_deal
from .evaluate import Choice, ThrowValue, chances_before_deal
from .history import seat_of

# When a hole is to be reached: before the side next deals, in this deal, or by pegging before the pone counts.
Deadline = Literal["next-deal", "this-deal", "play"]

_FULL_GAME = Rules(SIX_CARD)
# Outside these holes, one side is the favourite whatever the other's score.
_CONTESTED = range(5, 118)
# A hole's worth is measured over this many holes on each side of it, since single holes are uneven.
_REACH = 2
# The par hole before another is looked for this far back, which is about two deals.
_TWO_DEALS = range(22, 31)
# The standard deviation of the points that are still in doubt, for each square root of their mean.
_DEVIATION = 1.4
# A dealer who needs no more than this has a better hope of pegging out than of a pone's falling short.
_PEGGING_DISTANCE = 6
# A pone that needs no more than this all but always counts out.
_SURELY_OUT = 2
_JUST_SHORT = 5
# A later hole is given once a side's cards average no more than this short of it.
_WITHIN_REACH = 3
_USUAL_TWO_DEALS = 26


@dataclass(frozen=True)
class ParHoles:
    """Where each role should stand as a deal begins, lowest first. Some lie before the start of the board."""

    dealer: tuple[int, ...]
    pone: tuple[int, ...]


@dataclass(frozen=True)
class Goal:
    """The hole that one side has to reach."""

    hole: int
    need: int  # below 1 once it has been reached
    by: Deadline
    # The mean points that come before then: "pegging", "hand", "crib", and "as-pone" for the following deal.
    sources: dict[str, int]
    sure: int  # of those, what the seat's own hand is certain to score

    @property
    def average(self) -> int:
        return sum(self.sources.values())

    @property
    def _deviation(self) -> float:
        return _DEVIATION * sqrt(self.average - self.sure + 1)

    @property
    def is_close_call(self) -> bool:
        return self.need > 0 and abs(self.need - self.average) <= self._deviation

    @property
    def is_out_of_reach(self) -> bool:
        return self.need > self.average + 2 * self._deviation


def _even_score(own: int, is_dealer: bool) -> float:
    """The opponent's score that makes the game even, between holes."""

    def chance(other: int) -> float:
        return chances_before_deal(_FULL_GAME, own, other, dealer=is_dealer).win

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


def holes_to_deal_from(target: int) -> tuple[int, ...]:
    """The dealer's par holes that are on the board, and then the target."""
    return (*(hole for hole in par_holes(target).dealer if hole > 0), target)


def _holes_in_the_race(target: int, pone_ends: float, dealer_ends: float) -> tuple[int, int]:
    """The holes for the pone's next deal and for the dealer's, given where average cards would take each by then.

    Whoever deals from a par hole goes out just in time, and the pone deals sooner. So the chances to win come in turn:
    the pone's at the target, the dealer's there, the pone's at the last par hole, and so on down. Average cards take
    one of them first, and the race is between the two closest calls that come together around it.
    """
    chances = [(hole, ends - hole) for hole in holes_to_deal_from(target)[::-1] for ends in (pone_ends, dealer_ends)]
    taken = next((at for at, (_, spare) in enumerate(chances) if spare >= 0), len(chances) - 1)
    # The side that takes it is shown the hole beyond only if it falls just short of that.
    first = taken - 2 if taken > 1 and chances[taken - 2][1] >= -_JUST_SHORT else taken - 1
    pairs = pairwise(range(len(chances))[max(0, first) : taken + 2])
    closest = min(pairs, key=lambda pair: sum(chances[at][1] ** 2 for at in pair))
    pones, dealers = sorted(closest, key=lambda at: at % 2)
    return chances[pones][0], chances[dealers][0]


def _furthest_in_reach(target: int, hole: int, ends: float) -> int:
    return max(each for each in holes_to_deal_from(target) if each == hole or each <= ends + _WITHIN_REACH)


def _goal(hole: int, score: int, by: Deadline, means: dict[str, float], sure: int) -> Goal:
    # Running totals are rounded, so that the parts add up to the rounded whole, and a whole number stays as it is.
    totals = [round(points) for points in accumulate(means.values(), initial=0.0)]
    sources = {name: after - before for name, (before, after) in zip(means, pairwise(totals), strict=True)}
    return Goal(hole, hole - score, by, sources, sure)


def _dealers_deadline(need: int, pone_need: int, dealer: ToCome, pone: ToCome, pone_sure: int) -> Deadline:
    """For going out. The pone counts first, and if it falls just short it pegs out before the dealer counts again."""
    if pone_need <= max(pone_sure, _SURELY_OUT) or (pone.total >= pone_need and need <= _PEGGING_DISTANCE):
        return "play"
    is_enough = dealer.total >= need
    return "this-deal" if is_enough or pone.total + _PEGGING_DISTANCE / 2 >= pone_need else "next-deal"


def goals(view: View, choice: Choice, against: str | None = None) -> tuple[Goal, Goal] | None:
    """The seat's own and its opponent's, if it makes this choice. There are none in the other variants.

    Before it next deals, a pone has this play and its hand. A dealer has its crib too, and then a whole deal as pone.
    """
    if view.rules.variant != SIX_CARD:
        return None
    target, is_dealer = view.rules.target, seat_of(view) == view.dealer
    dealer_score, pone_score = view.scores[view.dealer], view.scores[1 - view.dealer]
    ours, theirs = points_to_come(view, choice, against)
    dealer, pone = (ours, theirs) if is_dealer else (theirs, ours)
    known = choice.hand_least if isinstance(choice, ThrowValue) else round(ours.hand)
    dealer_knows, pone_knows = (known, 0) if is_dealer else (0, known)
    pones = {"hand": pone.hand, "pegging": pone.pegging}
    this_deal = {"hand": dealer.hand, "crib": dealer.crib, "pegging": dealer.pegging}
    dealers: dict[Deadline, dict[str, float]] = {
        "play": {"pegging": dealer.pegging},
        "this-deal": this_deal,
        "next-deal": {"as-pone": usual_pone_deal(SIX_CARD)} | this_deal,
    }
    # The score as the deal began sets the holes, so that they don't change with every card.
    starts = view.scores_at_deal or view.scores
    usual_ends = starts[1 - view.dealer] + usual_pone_deal(SIX_CARD), starts[view.dealer] + _USUAL_TWO_DEALS
    pone_hole, dealer_hole = _holes_in_the_race(target, *usual_ends)
    pone_hole = _furthest_in_reach(target, pone_hole, pone_score + pone.total)
    dealer_ends = dealer_score + sum(dealers["next-deal"].values())
    dealer_hole = _furthest_in_reach(target, max(dealer_hole, pone_hole), dealer_ends)
    if dealer_score + dealer.pegging + dealer.hand >= target:
        pone_hole = target  # the pone is unlikely to deal again
    by: Deadline = "next-deal"
    if pone_hole == target:
        by = _dealers_deadline(target - dealer_score, target - pone_score, dealer, pone, pone_knows)
    dealers_goal = _goal(dealer_hole, dealer_score, by, dealers[by], dealer_knows * (by != "play"))
    pones_goal = _goal(pone_hole, pone_score, "this-deal" if pone_hole == target else "next-deal", pones, pone_knows)
    return (dealers_goal, pones_goal) if is_dealer else (pones_goal, dealers_goal)
