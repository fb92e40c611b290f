"""Every throw to the crib, with its figures."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cribbage.engine.cards import Cards
from cribbage.engine.view import View

from .distribution import chance_of_reaching, mean, unpack
from .habits import opponent_habit
from .history import seat_of
from .multiplayer import GOING_OUT_BONUS, pegging_of_hand
from .odds import needs
from .ranks import Ranks, ranks_of
from .rough_throws import rough_throws
from .stakes import POINT_WEIGHT, PRACTICALLY_EQUAL, Match, stakes_for
from .throw_outcome import ThrowOutcomes
from .throws import Throw, crib_weight, throws

__all__ = ["ThrowValue", "best_throw", "crib_weight", "evaluate_throws"]

_USUAL_PEGGING = 2  # with three or four seats
# While both sides need more than the first figure, hard skips a throw that gives up more points than the second. In
# 9,000 positions of every kind of match, the best throw never gave up more than 0.7, 1.4 and 3.4.
_HOPELESS = ((48, 1.6), (32, 2.3), (15, 4.5))
_HOLES = 2  # on each side of the score


@dataclass(frozen=True)
class ThrowValue:
    cards: Cards  # those thrown
    hand_mean: float
    hand_least: int
    hand_most: int
    crib_mean: float  # whoever owns it
    pegging: float  # ours minus theirs
    net: float  # hand, pegging and crib; of three players, an opponent's points count half
    # The chances are None with three or four seats.
    win: float | None
    skunk: float | None = None
    skunked: float | None = None
    value: float = 0.0  # what hard ranks by: see `evaluate`
    # With two players, the two parts of `pegging`.
    pegs: float | None = None
    gives: float | None = None


def _in_points(view: View, throw: Throw, pegging: float) -> ThrowValue:
    hand_mean, crib_mean = mean(throw.hand), throw.crib_mean
    possible = [points for points, weight in enumerate(unpack(throw.hand)) if weight]
    net = hand_mean + crib_weight(view) * crib_mean + pegging
    return ThrowValue(throw.cards, hand_mean, possible[0], possible[-1], crib_mean, pegging, net, None)


def _two_player_values(
    view: View, match: Match, against: str | None, only: Iterable[Cards] = ()
) -> Iterator[ThrowValue]:
    habit = opponent_habit(view, against)
    outcomes = ThrowOutcomes(view, stakes_for(match, seat_of(view)), habit)
    # Throws that differ only in suits, with no flush kept, are within a few hundredths of a point. So to save time they
    # all get the chances of the best of them, and their points tell them apart.
    alike: defaultdict[tuple[Ranks, bool], list[tuple[ThrowValue, Throw]]] = defaultdict(list)
    for throw in throws(view, habit.throws, only):
        kept, is_flush = ranks_of(throw.kept), len({card[1] for card in throw.kept}) == 1
        pegs, gives = outcomes.pegging.means(kept)
        alike[kept, is_flush].append((replace(_in_points(view, throw, pegs - gives), pegs=pegs, gives=gives), throw))
    for group in alike.values():
        _, best = max(group, key=lambda pair: pair[0].net)
        ahead = outcomes.prospect(best)
        for points, _ in group:
            value = ahead.value + POINT_WEIGHT * points.net
            yield replace(points, win=ahead.win, skunk=ahead.skunk, skunked=ahead.skunked, value=value)


def _multiplayer_values(view: View) -> Iterator[ThrowValue]:
    for throw in throws(view):
        points = _in_points(view, throw, pegging_of_hand(view, throw.kept))
        going_out = chance_of_reaching(throw.hand, needs(view)[seat_of(view)] - _USUAL_PEGGING)
        yield replace(points, value=points.net + GOING_OUT_BONUS * going_out)


def _ranked(values: Iterator[ThrowValue]) -> list[ThrowValue]:
    left, ranked = sorted(values, key=lambda each: -each.value), []
    while left:
        ranked.append(
            max((each for each in left if left[0].value - each.value < PRACTICALLY_EQUAL), key=lambda each: each.net)
        )
        left.remove(ranked[-1])
    return ranked


def evaluate_throws(view: View, match: Match = None, against: str | None = None) -> list[ThrowValue]:
    """Every throw, best first."""
    two_players = view.rules.variant.seats == 2
    return _ranked(_two_player_values(view, match, against) if two_players else _multiplayer_values(view))


def best_throw(view: View, match: Match = None) -> Cards:
    """The first of `evaluate_throws`, found sooner when the end of the game is far off."""
    hopeless = next((points for need, points in _HOPELESS if min(needs(view)) > need), None)
    if view.rules.variant.seats > 2 or not hopeless:
        return evaluate_throws(view, match)[0].cards
    rough = rough_throws(view.rules.variant, view.hand, view.seat == view.dealer)
    least = max(each.net for each in rough.values()) - hopeless
    hopeful = [cards for cards in rough if rough[cards].net > least]
    return hopeful[0] if len(hopeful) == 1 else _ranked(_two_player_values(view, match, None, hopeful))[0].cards


def worths_at_throw(view: View, thrown: Cards, match: Match, against: str | None) -> tuple[float, float]:
    """After this throw. Single holes are uneven, so a few are measured together."""
    seat, habit = seat_of(view), opponent_habit(view, against)
    throw = next(throws(view, habit.throws, [thrown]))

    def worth(side: int) -> float:
        low, high = max(0, view.scores[side] - _HOLES), min(view.rules.target - 1, view.scores[side] + _HOLES)
        moved = (replace(view, scores=(*view.scores[:side], score, *view.scores[side + 1 :])) for score in (low, high))
        before, after = (ThrowOutcomes(each, stakes_for(match, seat), habit).prospect(throw).value for each in moved)
        return abs(after - before) / (high - low) + POINT_WEIGHT

    return worth(seat), worth(1 - seat)
