"""What the player's own choices cost in one game, by part of the game and by habit, and the mistakes among them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum
from typing import Any, NamedTuple

from cribbage.ai.evaluate import EVALUATOR_VERSION
from cribbage.engine import events
from cribbage.engine.scoring import total

from .advice import cards_of, is_mistake
from .habits import area_of, habit_of
from .point_cost import matters
from .rating import Errors
from .review import miscounted_hand
from .study import Decision, Study, player_seat
from .what_if import DealWhatIf, Miscount

# Raise the first part when the coach's costs, its reasons or these fields change. Stored games are then graded again.
GRADING_VERSION = f"7.{EVALUATOR_VERSION}"


class Mistake(NamedTuple):
    """One that is bad enough to come back to. It is stored as JSON."""

    game: str
    number: int  # the game's place in the database
    at: int  # the index of its event
    area: str
    habit: str | None
    cost: float  # in points
    position: dict[str, Any]  # as a drill stores it
    cards: Sequence[str]  # those in the hand, or the hand that was miscounted and its starter
    chosen: Sequence[str] = ()
    best: Sequence[str] = ()
    claimed: int = 0
    worth: int = 0


class GameGrades(NamedTuple):
    errors: Errors
    areas: dict[str, float]  # points lost
    habits: dict[str, tuple[float, int]]  # points lost, and in how many choices
    mistakes: list[Mistake]
    chances: dict[str, int]  # to lose points: in each area, and in all throws ("throw") and all plays ("play")

    @classmethod
    def from_json(cls, stored: list[Any]) -> "GameGrades":
        errors, areas, habits, mistakes, chances = stored
        return cls(Errors(*errors), areas, habits, [Mistake(*mistake) for mistake in mistakes], chances)


class _Loss(NamedTuple):
    area: str
    habit: str | None
    points: float
    details: dict[str, Any] | None  # of a mistake


def _choice_loss(study: Study, decision: Decision) -> _Loss:
    advice, view = decision.evaluate(), decision.view
    chosen, habit, details = advice.find(decision.cards), None, None
    if matters(advice, chosen):
        habit = habit_of(decision.explain().kind)
        if is_mistake(advice.grade(chosen)):
            details = {"at": decision.at, "position": study.drill_position(decision).as_json(), "cards": view.hand}
            details |= {"chosen": decision.cards, "best": cards_of(advice.best)}
    return _Loss("endgame" if habit == "ignores-score" else area_of(view), habit, decision.point_cost, details)


def _counting_loss(what_if: DealWhatIf, miscount: Miscount) -> _Loss:
    count, hand = miscount.count, miscounted_hand(what_if, miscount)
    worth, claimed = total(count.combinations), count.claimed or 0
    short = worth - claimed
    if miscount.kind == "call":
        points, claimed = abs(short - count.called), claimed + count.called
    else:
        points = max(0, short) + abs(short) * what_if.rules.muggins
    if not hand:
        return _Loss("counting", "miscounts", points, None)
    details = {"at": miscount.at, "position": hand.as_json(), "cards": (*hand.hand, hand.starter)}
    return _Loss("counting", "miscounts", points, details | {"claimed": claimed, "worth": worth})


def _miscounts(study: Study, seat: int) -> Iterator[tuple[DealWhatIf, Miscount]]:
    for what_if in (DealWhatIf(study.rules, history) for history in study.deals):
        yield from ((what_if, miscount) for miscount in what_if.miscounts() if miscount.seat == seat)


def _counts_to_check(study: Study, seat: int) -> int:
    """The seat's own claims, and with muggins everyone's."""
    claims = (event for event in study.game.events if isinstance(event, events.Counted) and event.claimed is not None)
    return sum(claim.seat == seat or study.rules.muggins for claim in claims)


def weigh(decision: Decision) -> None:
    """Do the slow part of grading one decision, so that a caller can pause between them."""
    advice = decision.evaluate()
    if matters(advice, advice.find(decision.cards)):
        decision.explain()


def grade_game(study: Study, number: int = 0) -> GameGrades:
    seat = player_seat(study.save)
    own = study.own_decisions(seat)
    choices = [_choice_loss(study, decision) for decision in own]
    chances = Counter([*(made.kind for made in own), *(loss.area for loss in choices)])
    chances += Counter(counting=_counts_to_check(study, seat))
    costs = [loss.points for loss in choices]
    grades = GameGrades(Errors(len(costs), fsum(costs), fsum(cost * cost for cost in costs)), {}, {}, [], dict(chances))
    for area, habit, points, details in (*choices, *(_counting_loss(*each) for each in _miscounts(study, seat))):
        grades.areas[area] = grades.areas.get(area, 0) + points
        if habit:
            lost, times = grades.habits.get(habit, (0, 0))
            grades.habits[habit] = lost + points, times + 1
        if details:
            grades.mistakes.append(Mistake(study.save.id, number, area=area, habit=habit, cost=points, **details))
    return grades
