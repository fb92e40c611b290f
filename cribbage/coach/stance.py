"""Whether to play on or play off: what a point of ours is worth beside one of theirs, in the evaluator's ranking."""

from typing import Literal

from cribbage.ai.evaluate import ThrowValue

from .advice import Advice, Option
from .point_cost import VISIBLE

Stance = Literal["on", "off"]

# A stance is advised when one side's points are worth this many times the other's.
CLEAR_RATIO = 1.25
# Where no point moves the chance of winning by this much, the game is as good as decided.
_LEAST_WORTH = 0.008


def takes_and_gives(advice: Advice, option: Option) -> tuple[float, float]:
    """The mean points for us and for them that depend on the choice."""
    assert option.pegs is not None and option.gives is not None
    if not isinstance(option, ThrowValue):
        return option.pegs, option.gives
    is_own_crib = advice.view.seat == advice.view.dealer
    takes, gives = option.hand_mean + option.pegs, option.gives
    return (takes + option.crib_mean, gives) if is_own_crib else (takes, gives + option.crib_mean)


def _misleads(advice: Advice, stance: Stance) -> bool:
    """Whether it would put a worse choice above the best, for taking more or giving less at a fair price."""
    best_takes, best_gives = takes_and_gives(advice, advice.best)

    def is_preferred(option: Option) -> bool:
        takes, gives = takes_and_gives(advice, option)
        more, less = takes - best_takes, best_gives - gives
        gain, price = (more, -less) if stance == "on" else (less, -more)
        return gain >= VISIBLE and gain >= price

    return any(advice.grade(option) != "best" and is_preferred(option) for option in advice.options)


def stance_of(advice: Advice) -> Stance | None:
    """None where points count alike for both sides, or where means don't tell which choice is best.

    That happens near the end: a sure 8 may beat a mean of 9, however much our points are worth.
    """
    if advice.unit != "win":
        return None
    ours, theirs = advice.point_worths
    if max(ours, theirs) < max(_LEAST_WORTH, CLEAR_RATIO * min(ours, theirs)):
        return None
    stance: Stance = "on" if ours > theirs else "off"
    return None if _misleads(advice, stance) else stance
