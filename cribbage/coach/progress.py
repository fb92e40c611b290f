"""The "progress" note: what the player's choices cost in each graded game, and their latest mistakes."""

from collections import Counter
from collections.abc import Iterator
from math import fsum
from typing import Any, NamedTuple

from cribbage.ai.evaluate import EVALUATOR_VERSION
from cribbage.engine.scoring import total
from cribbage.protocol.statistics import Costs, GradedGame
from cribbage.table.frames import Json

from .advice import is_mistake
from .error_rate import decision_costs
from .habits import area_of, habit_of
from .point_cost import matters
from .positions import PlayPosition, ThrowPosition
from .rating import TREND_GAMES, Errors, error_rate_of, rating_for
from .review import miscounted_hand
from .study import Decision, Study, player_seat
from .totals import is_among, opponent_in
from .what_if import DealWhatIf, Miscount

KEPT_GAMES = 300
KEPT_MISTAKES = 100
# Older mistakes are kept too while they are among the latest few of their habit, so that it has examples.
_KEPT_OF_EACH_HABIT = 3
# Raise it when the coach's costs, reasons or this note's shape change. Stored games are then graded again.
_GRADING_VERSION = 5


class Grades(Errors):
    number: int  # the game's place in the history, in the order played
    began: str
    variant: str
    opponent: str
    cost: float  # of all the player's choices, in the variant's unit
    areas: dict[str, float]  # points lost
    habits: dict[str, tuple[float, int]]  # points lost, and in how many choices


class _Loss(NamedTuple):
    area: str
    habit: str | None
    points: float
    mistake: dict[str, Any] | None  # what a drill and an example need, if it was bad enough to come back to


def made_by() -> str:
    return f"{_GRADING_VERSION}.{EVALUATOR_VERSION}"


def no_progress() -> Json:
    """`passed` has the numbers of stored games that had nothing to grade."""
    return {"reached": None, "madeBy": made_by(), "games": [], "passed": [], "mistakes": []}


def ungraded(progress: Json, numbers: list[int]) -> list[int]:
    """Newest first, so that the rating is soon about how the player plays now."""
    seen = {*progress["passed"], *(game["number"] for game in progress["games"])}
    return sorted(set(numbers) - seen, reverse=True)


def pass_over(progress: Json, number: int) -> None:
    progress["passed"] = sorted([*progress["passed"], number])[-KEPT_GAMES:]


def _choice_loss(study: Study, decision: Decision) -> _Loss:
    advice, view = decision.evaluate(), decision.view
    chosen = advice.find(decision.cards)
    habit, mistake = habit_of(decision.explain().kind) if matters(advice, chosen) else None, None
    if is_mistake(advice.grade(chosen)) and matters(advice, chosen):
        position = PlayPosition(study.position_of(decision)) if view.starter else ThrowPosition.seen_in(view)
        mistake = {"position": position.as_json(), "chosen": decision.cards, "reason": decision.explain().as_json()}
    return _Loss("endgame" if habit == "ignores-score" else area_of(view), habit, decision.point_cost, mistake)


def _counting_loss(what_if: DealWhatIf, miscount: Miscount) -> _Loss:
    count, hand = miscount.count, miscounted_hand(what_if, miscount)
    worth, claimed = total(count.combinations), count.claimed or 0
    short = worth - claimed
    if miscount.kind == "call":
        points, claimed = abs(short - count.called), claimed + count.called
    else:
        points = max(0, short) + abs(short) * what_if.rules.muggins
    mistake = {"position": hand.as_json(), "claimed": claimed, "worth": worth} if hand else None
    return _Loss("counting", "miscounts", points, mistake)


def _miscounts(study: Study, seat: int) -> Iterator[tuple[DealWhatIf, Miscount]]:
    for what_if in (DealWhatIf(study.rules, history) for history in study.deals):
        yield from ((what_if, miscount) for miscount in what_if.miscounts() if miscount.seat == seat)


def _latest(mistakes: list[Json]) -> list[Json]:
    kept: list[Json] = []
    of_habit: Counter[str | None] = Counter()
    for mistake in sorted(mistakes, key=lambda mistake: mistake["number"])[::-1]:
        of_habit[mistake["habit"]] += 1
        if len(kept) < KEPT_MISTAKES or of_habit[mistake["habit"]] <= _KEPT_OF_EACH_HABIT:
            kept.append(mistake)
    return kept[::-1]


def add_grades(progress: Json, study: Study, number: int) -> None:
    save, seat = study.save, player_seat(study.save)
    own, miscounts = study.own_decisions(seat), list(_miscounts(study, seat))
    if not (own or miscounts):
        pass_over(progress, number)
        return
    losses = [*(_choice_loss(study, made) for made in own), *(_counting_loss(*each) for each in miscounts)]
    costs = decision_costs(study, seat)
    game: Grades = {
        "number": number,
        "began": save.began,
        "variant": study.rules.variant.name,
        "opponent": opponent_in(save),
        "marks": sorted(save.marks),
        "cost": round(fsum([*(made.cost for made in own), *(what_if.cost(each) for what_if, each in miscounts)]), 4),
        "decisions": len(costs),
        "errors": round(fsum(costs), 4),
        "squares": round(fsum(cost * cost for cost in costs), 4),
        "areas": {},
        "habits": {},
    }
    for area, habit, points, mistake in losses:
        game["areas"][area] = round(game["areas"].get(area, 0) + points, 4)
        if habit:
            lost, times = game["habits"].get(habit, (0, 0))
            game["habits"][habit] = round(lost + points, 4), times + 1
        if mistake:
            progress["mistakes"].append({"number": number, "area": area, "habit": habit, "cost": points, **mistake})
    progress["games"] = sorted([*progress["games"], game], key=lambda graded: graded["number"])[-KEPT_GAMES:]
    progress["mistakes"] = _latest(progress["mistakes"])


def graded_games(progress: Json, variant: str, opponent: str, *, unmarked: bool, since: str | None) -> list[Grades]:
    """Oldest first."""
    return [
        game
        for game in progress["games"]
        if game["variant"] == variant
        and is_among(game["opponent"], opponent)
        and not (unmarked and game["marks"])
        and game["began"] >= (since or "")
    ]


def _rating(games: list[Grades]) -> int | None:
    rate = error_rate_of(games)
    return None if rate is None else rating_for(rate)


def costs_over_time(progress: Json, variant: str, opponent: str, *, unmarked: bool, since: str | None = None) -> Costs:
    """Oldest first."""
    games, listed = graded_games(progress, variant, opponent, unmarked=unmarked, since=since), list[GradedGame]()
    for index, game in enumerate(games):
        recent = games[max(0, index + 1 - TREND_GAMES) : index + 1]
        listed.append(
            {
                "began": game["began"],
                "variant": game["variant"],
                "opponent": game["opponent"],
                "marks": game["marks"],
                "cost": game["cost"],
                "trend": fsum(earlier["cost"] for earlier in recent) / len(recent),
                "errorRate": error_rate_of([game]),
                "rating": _rating([game]),
                "form": _rating(recent),
            }
        )
    return {"games": listed, "window": TREND_GAMES}
