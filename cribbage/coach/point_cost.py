"""What a choice costs in points, on one scale for a level game, a lost game and a won game.

A chance of winning is a poor scale: the same mistake takes 10% from a close finish and nothing from a lost game. So a
lost chance is divided by what one point is worth to that chance at this score.
"""

from math import sqrt

from .advice import Advice, Option, goes_out, is_mistake

# One terrible choice shouldn't outweigh a whole game of good ones.
MOST_COST = 6.0
# A choice that costs fewer points than this hardly matters.
HARDLY_MATTERS = 0.1
# A smaller difference in points would be shown as 0.0.
VISIBLE = 0.05

# The final margin is roughly normal, with this standard deviation for each square root of the points still needed.
_MARGIN_SPREAD = 1.45
# How much each way of measuring counts. A chance counts in proportion to how open it still is.
_POINTS_WEIGHT = 0.15
_SKUNK_WEIGHT = 0.1


def _openness(chance: float) -> float:
    """1 at an even chance and 0 at a certain one. It is close to the height of the normal curve at that quantile."""
    return float(max(0.0, 4 * chance * (1 - chance)) ** 0.8)


def point_cost(advice: Advice, option: Option) -> float:
    """How far a choice falls short of the best, from 0 to `MOST_COST`."""
    best, view = advice.best, advice.view
    if advice.unit == "points" or best.win is None or option.win is None:
        return min(MOST_COST, advice.cost(option))
    needed = view.rules.target - max(view.scores)
    points_for_a_whole_chance = _MARGIN_SPREAD * sqrt(needed + 2) / 0.4
    stakes = [(1.0, best.win, option.win)]
    if best.skunk is not None and option.skunk is not None:
        stakes.append((_SKUNK_WEIGHT, best.skunk, option.skunk))
    if best.skunked is not None and option.skunked is not None:
        stakes.append((_SKUNK_WEIGHT, 1 - best.skunked, 1 - option.skunked))
    lost, weights = _POINTS_WEIGHT * (best.net - option.net), _POINTS_WEIGHT
    for weight, with_best, with_option in stakes:
        lost += weight * (with_best - with_option) * points_for_a_whole_chance
        weights += weight * _openness((with_best + with_option) / 2)
    return min(MOST_COST, max(0.0, lost / weights))


def best_by_points(advice: Advice) -> Option | None:
    """The choice that makes most points, if the score calls for a different one."""
    richest = max(advice.options, key=lambda option: option.net)
    differs = richest.net - advice.best.net >= VISIBLE and matters(advice, richest)
    return richest if differs else None


def matters(advice: Advice, option: Option) -> bool:
    """Whether a choice is worse than the best by enough to be worth a reason."""
    if (grade := advice.grade(option)) == "best" or goes_out(advice.view, option):
        return False
    return is_mistake(grade) or goes_out(advice.view, advice.best) or point_cost(advice, option) >= HARDLY_MATTERS
