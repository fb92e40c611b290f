"""Questions, advice and counts as JSON for the page and the command line."""

from typing import cast

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import ThrowValue
from cribbage.ai.par import board_position
from cribbage.engine.cards import Cards, without
from cribbage.engine.scoring import is_short_flush, score_show, total
from cribbage.engine.view import View
from cribbage.protocol import advice as wire
from cribbage.protocol.reason import Reason as ReasonJson
from cribbage.table.frames import count_lines

from .advice import Advice, Option, cards_of, is_mistake, unit_of
from .point_cost import best_by_points
from .positions import CountPosition, DrillPosition, ThrowPosition
from .reason import Reason
from .reasons import owns_crib, reason, reason_against_the_obvious
from .stance import stance_of


def unit_json(unit: str) -> wire.Unit:
    return "win" if unit == "win" else "points"


def reason_json(why: Reason) -> ReasonJson:
    return cast(ReasonJson, why.as_json())


def question_json(view: View, *, scored: bool = True) -> wire.MoveQuestion:
    """All that the seat needs to make its choice again."""
    assert view.seat is not None
    variant = view.rules.variant
    side = variant.side_of(view.seat)
    return {
        "kind": "play" if view.starter else "throw",
        "variant": variant.name,
        "target": view.rules.target,
        "scores": [*view.scores[side:], *view.scores[:side]] if scored else None,
        "ownCrib": owns_crib(view),
        "hand": view.hand,
        "allowed": view.playable if view.starter else view.hand,
        "pick": 1 if view.starter else variant.thrown,
        "starter": view.starter,
        "pile": view.pile,
        "spent": without((card for _, card in view.history if card), view.pile),
        "thrown": view.thrown,
        "count": view.count,
    }


def position_question(position: DrillPosition) -> wire.MoveQuestion | wire.CountQuestion:
    if isinstance(position, CountPosition):
        return position.as_json()
    return question_json(position.view, scored=not isinstance(position, ThrowPosition) or position.scores is not None)


def option_json(advice: Advice, option: Option) -> wire.ThrowOption | wire.PlayOption:
    judged: wire.Option = {
        "cards": cards_of(option),
        "net": option.net,
        "win": option.win if advice.unit == "win" else None,
        "skunk": option.skunk if advice.unit == "win" else None,
        "skunked": option.skunked if advice.unit == "win" else None,
        "cost": advice.cost(option),
        "grade": advice.grade(option),
    }
    if not isinstance(option, ThrowValue):
        return wire.PlayOption(**judged, points=option.points, reply=option.reply)
    return wire.ThrowOption(
        **judged,
        kept=without(advice.view.hand, option.cards),
        mean=option.hand_mean,
        least=option.hand_least,
        most=option.hand_most,
        crib=option.crib_mean * crib_weight(advice.view),
        pegging=option.pegging,
    )


def _best_by_points(advice: Advice) -> wire.BestByPoints | None:
    if (richest := best_by_points(advice)) is None:
        return None
    return {"cards": cards_of(richest), "gain": richest.net - advice.best.net, "cost": advice.cost(richest)}


def _par(advice: Advice) -> wire.Par | None:
    found = board_position(advice.view) if advice.unit == "win" else None
    return None if found is None else {"own": found.own, "other": found.other, "stance": stance_of(advice)}


def advice_json(advice: Advice, choice: Cards | None = None) -> wire.Advice:
    """Every option, best first, and why. With a `choice`, also how that one fares."""
    chosen = None if choice is None else advice.find(choice)
    why = reason(advice, chosen)
    obvious = None if chosen else reason_against_the_obvious(advice, why)
    answer: wire.Advice = {
        "kind": "play" if advice.view.starter else "throw",
        "unit": unit_json(advice.unit),
        "pointsOnly": unit_of(advice.view.rules) == "points",
        "options": [option_json(advice, option) for option in advice.options],
        "reason": reason_json(why),
        "obvious": reason_json(obvious) if obvious else None,
        "byPoints": _best_by_points(advice),
        "par": _par(advice),
    }
    if chosen:
        answer["chosen"], answer["right"] = option_json(advice, chosen), not is_mistake(advice.grade(chosen))
    return answer


def count_json(position: CountPosition, claimed: int | None = None) -> wire.Count:
    """A hand counted aloud. With a claim, also which combinations it missed."""
    found = score_show(position.hand, position.starter, crib=position.crib)
    return {
        **position.as_json(),
        "lines": count_lines(found, claimed),
        "total": total(found),
        "shortFlush": position.crib and is_short_flush(position.hand, position.starter),
        "claimed": claimed,
        "right": claimed == total(found),
    }
