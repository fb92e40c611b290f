"""The mark for a daily deal. Each decision is judged on what the player could see, so luck has no part in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cribbage.coach.advice import grade_of
from cribbage.coach.study import Decision, Study, player_seat
from cribbage.table.save import Save

from .days import FULL_MARK, Result

_MARKS_A_POINT = 20
# The most that one decision can lose. A choice left to the computer loses this much, so that never pays.
_MOST_LOSS = 50


@dataclass(frozen=True)
class MarkedDecision:
    decision: Decision
    grade: str
    loss: int  # marks


def marked_decisions(save: Save) -> Iterator[MarkedDecision]:
    study = Study(save)
    own = study.own_decisions(player_seat(save))
    for decision in study.decisions:
        if decision not in own:
            yield MarkedDecision(decision, "handed-over", _MOST_LOSS)
        elif (grade := grade_of(decision.point_cost, "points")) == "best":
            yield MarkedDecision(decision, grade, 0)
        else:
            yield MarkedDecision(decision, grade, min(_MOST_LOSS, round(decision.point_cost * _MARKS_A_POINT)))


def result_of(decisions: Sequence[MarkedDecision]) -> Result:
    mark = FULL_MARK - sum(decision.loss for decision in decisions)
    return Result(max(0, mark), tuple(decision.grade for decision in decisions))
