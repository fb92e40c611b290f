"""The mark for a daily deal. Each decision is judged on what the player could see, so luck has no part in it."""

from collections.abc import Sequence

from cribbage.coach.advice import cards_of, grade_of
from cribbage.coach.answers import reason_json
from cribbage.coach.study import Decision, Study
from cribbage.protocol import daily as wire
from cribbage.table.save import Save

_MARKS_A_POINT = 20
# The most that one decision can lose. A choice left to the computer loses this much, so that never pays.
_MOST_LOSS = 50


def _marked(decision: Decision, save: Save) -> wire.MarkedDecision:
    is_throw, cost = decision.view.starter is None, decision.point_cost
    is_handed_over = not save.is_own_move(decision.seat, decision.public_at)
    grade = "handed-over" if is_handed_over else grade_of(cost, "points")
    loss = _MOST_LOSS if is_handed_over else 0 if grade == "best" else min(_MOST_LOSS, round(cost * _MARKS_A_POINT))
    return {
        "kind": "throw" if is_throw else "play",
        "hand": decision.view.hand,
        "count": decision.view.count,
        "chosen": decision.cards,
        "best": cards_of(decision.evaluate().best),
        "grade": grade,
        "loss": loss,
        "reason": reason_json(decision.explain()),
    }


def marked_decisions(save: Save) -> list[wire.MarkedDecision]:
    return [_marked(decision, save) for decision in Study(save).decisions if decision.seat in save.people]


def result_of(decisions: Sequence[wire.MarkedDecision]) -> wire.DayResult:
    mark = wire.FULL_MARK - sum(decision["loss"] for decision in decisions)
    return {"mark": max(0, mark), "grades": [decision["grade"] for decision in decisions]}
