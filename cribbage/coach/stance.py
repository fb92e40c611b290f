"""Whether to play on or play off. Par suggests it, and it is said only where the ranking of the choices agrees."""

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import ThrowValue
from cribbage.ai.par import Stance, board_position
from cribbage.ai.show import hand_points

from .advice import Advice, Option
from .point_cost import VISIBLE, best_by_points, matters

# Once a side needs no more than this, the pegging can end the game, and par's averages say nothing about that.
_PEGGING_DISTANCE = 6
_PEGGING_AND_CRIB = 10


def _gives(advice: Advice, option: Option) -> float:
    """What the table of choices shows the opponent scoring from it."""
    if isinstance(option, ThrowValue):
        return option.crib_mean * (crib_weight(advice.view) < 0)
    return option.reply


def _takes(advice: Advice, option: Option) -> float:
    if isinstance(option, ThrowValue):
        return option.hand_mean + option.crib_mean * (crib_weight(advice.view) > 0)
    return option.points


def _goes_against(advice: Advice, stance: Stance, option: Option) -> bool:
    """Whether a player who followed the stance would take this choice over the best."""
    best = advice.best
    takes, gives = _takes(advice, option) - _takes(advice, best), _gives(advice, option) - _gives(advice, best)
    is_as_rich = option.net >= best.net
    if stance == "on":
        return takes >= VISIBLE and (is_as_rich or takes >= gives)
    return gives <= -VISIBLE and (is_as_rich or takes >= gives)


def _stance_for_going_out(advice: Advice) -> Stance | None:
    """With a hand that may take us out, the reasons are about finding the last points, or about holding them back."""
    view, best = advice.view, advice.best
    assert view.seat is not None
    if isinstance(best, ThrowValue):
        least, most = 0, best.hand_most
    else:
        assert view.starter
        least = most = hand_points(view.kept, view.starter)
    needed = view.rules.target - view.scores[view.seat]
    return "off" if least >= needed else "on" if most + _PEGGING_AND_CRIB >= needed else None


def stance_of(advice: Advice) -> Stance | None:
    """None where there is no par, or where following it would lead to a worse choice."""
    view = advice.view
    par = board_position(view) if advice.unit == "win" else None
    if par is None or view.rules.target - max(view.scores) <= _PEGGING_DISTANCE:
        return None
    if _stance_for_going_out(advice) not in (None, par.stance):
        return None
    if par.stance == "either":
        return None if best_by_points(advice) else par.stance
    worse = (option for option in advice.options if matters(advice, option))
    return None if any(_goes_against(advice, par.stance, option) for option in worse) else par.stance
