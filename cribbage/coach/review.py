"""The review of a game from one seat: the graph, luck against skill, and what each decision cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from cribbage.engine.scoring import total

from .advice import GRADES, grade_of
from .error_rate import error_rate_in
from .luck import Swing, swing
from .positions import CountPosition
from .rating import rating_for
from .study import Decision, Study
from .what_if import DealWhatIf, Miscount, prospects

# The split is shown in tenths of a percent, or of a point.
_STEPS_IN_A_UNIT = {"win": 1000, "points": 10}


@dataclass(frozen=True)
class Split:
    """The way from one chance of winning or lead to another, in parts that add up to the last digit shown."""

    start: float
    deals: float
    starters: float
    held: float
    choices: tuple[float, ...]  # by seat
    luck: float
    skill: float
    end: float


@dataclass(frozen=True)
class WrongCount:
    """A wrong claim or muggins call."""

    kind: str  # "claim" or "call"
    at: int  # the index of its event
    deal: int
    seat: int
    cost: float
    grade: str
    claimed: int
    called: int
    worth: int
    hand: CountPosition | None  # None for points in the play


@dataclass(frozen=True)
class GraphPoint:
    x: float  # in deals: the moments of deal 3 are spread evenly from 2 to 3
    value: float
    at: int
    grade: str | None  # the worst of the seat's choices and counts since the last point


@dataclass(frozen=True)
class Review:
    study: Study
    seat: int
    result: str  # "won", "lost" or "unfinished"
    story: str | None  # see `story_of`
    split: Split
    deal_splits: list[Split]
    graph: list[GraphPoint]
    decisions: list[Decision | WrongCount]  # of every seat that is judged, worst first
    error_rate: float | None  # the mean cost in points of a throw or play that the seat chose unaided
    rating: int | None

    def from_our_side(self, scores: Sequence[int]) -> list[int]:
        side = self.study.rules.variant.side_of(self.seat)
        return [*scores[side:], *scores[:side]]

    @property
    def lapses(self) -> list[Decision | WrongCount]:
        """The seat's decisions that weren't the best, worst first."""
        return [made for made in self.decisions if made.seat == self.seat and made.grade != "best"]


def miscounted_hand(what_if: DealWhatIf, miscount: Miscount) -> CountPosition | None:
    """The hand or crib that was counted, unless it was points in the play."""
    deal, count = what_if.history.deal, miscount.count
    if count.source == "play" or deal.starter is None:
        return None
    is_crib = count.source == "crib"
    return CountPosition(what_if.history.crib if is_crib else deal.kept(count.seat), deal.starter, is_crib)


def _wrong_count(what_if: DealWhatIf, miscount: Miscount, unit: str) -> WrongCount:
    count, cost = miscount.count, what_if.cost(miscount)
    grade = grade_of(cost, unit)
    return WrongCount(
        miscount.kind,
        miscount.at,
        what_if.history.number,
        miscount.seat,
        cost,
        "close" if grade == "best" else grade,
        claimed=count.claimed or 0,
        called=count.called,
        worth=total(count.combinations),
        hand=miscounted_hand(what_if, miscount),
    )


def wrong_counts(study: Study) -> list[WrongCount]:
    what_ifs = (DealWhatIf(study.rules, history) for history in study.deals)
    return [_wrong_count(what_if, miscount, study.unit) for what_if in what_ifs for miscount in what_if.miscounts()]


def _decisions(study: Study) -> list[Decision | WrongCount]:
    made: list[Decision | WrongCount] = [*study.decisions, *wrong_counts(study)]
    return sorted(made, key=lambda decision: (-decision.cost, decision.at))


def _graph(own: Sequence[Decision | WrongCount], swings: Sequence[Swing], start: float) -> list[GraphPoint]:
    """Each of the seat's `own` choices is marked at the first moment that shows its effect."""
    waiting, points = sorted(own, key=lambda made: -made.at), [GraphPoint(0, start, 0, None)]
    for done, moved in enumerate(swings):
        for step, moment in enumerate(moved.moments, 1):
            grades = []
            while waiting and waiting[-1].at <= moment.at - (moment.kind == "dealt"):
                grades.append(waiting.pop().grade)
            grade = max(grades, key=GRADES.index, default=None)
            points.append(GraphPoint(done + step / len(moved.moments), moment.value, moment.at, grade))
    return points


def _split(study: Study, swings: Sequence[Swing], start: float) -> Split:
    """Each part is rounded as it is anywhere else. What the others held is the rest, so it takes up the error."""
    steps, seats = _STEPS_IN_A_UNIT[study.unit], range(study.rules.variant.seats)
    first, last = round(start * steps), round((swings[-1].after if swings else start) * steps)
    deals = round(steps * fsum(moved.deals for moved in swings))
    starters = round(steps * fsum(moved.starters for moved in swings))
    choices = [round(steps * fsum(moved.choices[seat] for moved in swings)) for seat in seats]
    luck = last - first - sum(choices)
    return Split(
        start=first / steps,
        deals=deals / steps,
        starters=starters / steps,
        held=(luck - deals - starters) / steps,
        choices=tuple(part / steps for part in choices),
        luck=luck / steps,
        skill=sum(choices) / steps,
        end=last / steps,
    )


def story_of(luck: float, skill: float, result: str) -> str | None:
    """What decided the game: mostly the "cards" or the "choices", or "both" if neither did twice the other's share."""
    if result != "won":
        luck, skill = -luck, -skill
    # Of three players, a loser may finish ahead of the others' mean, and then the split doesn't explain the loss.
    if result == "unfinished" or luck + skill <= 0:
        return None
    return "choices" if skill > 2 * luck else "both" if skill > luck / 2 else "cards"


def review(study: Study, seat: int, swings: Sequence[Swing] | None = None) -> Review:
    """The deals' `swings` take most of the time, so a caller that works in slices brings its own."""
    game, winner = study.game, study.save.winner
    swings = [swing(study, history, seat) for history in study.deals] if swings is None else swings
    start = swings[0].before if swings else prospects(study.rules, seat, tuple(game.scores), game.first_dealer)
    result = "unfinished" if winner is None else "won" if winner == study.rules.variant.side_of(seat) else "lost"
    split, error_rate = _split(study, swings, start), error_rate_in(study, seat)
    decisions = _decisions(study)
    return Review(
        study,
        seat,
        result,
        # Neither cards nor choices decided a game that somebody resigned.
        story_of(split.luck, split.skill, result) if game.is_over else None,
        split,
        [_split(study, [moved], moved.before) for moved in swings],
        _graph([made for made in decisions if made.seat == seat], swings, start),
        decisions,
        error_rate,
        None if error_rate is None else rating_for(error_rate),
    )
