"""Every choice open to a seat, ranked, with what each costs against the best and its grade."""

from dataclasses import dataclass, field
from functools import cached_property

from cribbage.ai.evaluate import Match, PlayValue, ThrowValue, evaluate, point_worths
from cribbage.ai.pegging import wins_outright
from cribbage.ai.stakes import Stakes, stakes_for
from cribbage.engine.cards import Cards, in_order
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import Rules
from cribbage.engine.view import View

Option = ThrowValue | PlayValue

GRADES = ("best", "close", "slip", "costly")
# By unit, the cost at which each grade after the first begins. Early in a game a point is worth about 0.025.
_GRADE_FLOORS = {"win": (0.0005, 0.007, 0.03), "points": (0.05, 0.3, 1.25)}
# Once either side's chance is below _LOPSIDED, a mistake moves it less, so costs are magnified to match. Below
# _DECIDED, that goes no further, and choices are also graded on the skunks and points that they give up.
_LOPSIDED, _DECIDED = 0.15, 0.02
_LAST_DEAL = 16  # a side that is winning and needs no more than this has no use for spare points


def unit_of(rules: Rules) -> str:
    """What a game is measured in: "win", the chance of winning, or with three or four seats "points"."""
    return "win" if rules.variant.seats == 2 else "points"


def grade_of(cost: float, unit: str) -> str:
    """In an open game. `Advice.grade` also allows for the score."""
    return GRADES[sum(cost >= floor for floor in _GRADE_FLOORS[unit])]


def is_mistake(grade: str) -> bool:
    return grade in ("slip", "costly")


def cards_of(option: Option) -> Cards:
    return in_order(option.cards)


def goes_out(view: View, option: Option) -> bool:
    return isinstance(option, PlayValue) and wins_outright(view, option.card)


def skunk_balance(option: Option) -> float:
    return (option.skunk or 0.0) - (option.skunked or 0.0)


@dataclass(frozen=True)
class Advice:
    view: View
    unit: str
    options: tuple[Option, ...]  # best first
    ignores_score: bool = field(default=False, kw_only=True)
    skunks_pay: bool = field(default=False, kw_only=True)  # in a match, where a skunk is worth more than a win
    match: Match = field(default=None, kw_only=True)
    against: str | None = field(default=None, kw_only=True)  # the opponent's level, or None for an unknown person

    @property
    def best(self) -> Option:
        return self.options[0]

    @cached_property
    def point_worths(self) -> tuple[float, float]:
        """With two players, what the ranking gains from a point for us, and loses from one for them."""
        return point_worths(self.view, self.best, self.match, self.against)

    def worth(self, option: Option) -> float:
        """The figure to show, in the unit."""
        return option.net if self.unit == "points" or option.win is None else option.win

    def _shortfall(self, option: Option) -> float:
        """By hard's ranking, where skunks count at their stakes, and so does going out."""
        if goes_out(self.view, option):
            return 0.0
        return max(0.0, self.best.net - option.net if self.ignores_score else self.best.value - option.value)

    def cost(self, option: Option) -> float:
        """The one figure for what a choice lost. In a single game for two, it is the chance of winning and no more."""
        shortfall = self._shortfall(option)
        if self.unit == "points" or self.skunks_pay or not shortfall:
            return shortfall
        return max(0.0, self.worth(self.best) - self.worth(option))

    def grade(self, option: Option) -> str:
        cost, best = self._shortfall(option), self.best
        if self.unit == "points" or best.win is None or not cost:
            return grade_of(cost, self.unit)
        open_chance = min(best.win, 1 - best.win)
        grades = [grade_of(cost * _LOPSIDED / min(_LOPSIDED, max(_DECIDED, open_chance)), "win")]
        if open_chance < _DECIDED:
            grades.append(grade_of(skunk_balance(best) - skunk_balance(option), "win"))
            if best.win < _DECIDED or self.view.rules.target - max(self.view.scores) > _LAST_DEAL:
                grades.append(grade_of(best.net - option.net, "points"))
        # However many points it wastes, a choice whose cost is shown as 0.0% is not called a mistake.
        worst = "close" if self.cost(option) < _GRADE_FLOORS["win"][0] else "costly"
        return min(max(grades, key=GRADES.index), worst, key=GRADES.index)

    def find(self, cards: Cards) -> Option:
        for option in self.options:
            if cards_of(option) == in_order(cards):
                return option
        raise CribbageError("not-a-choice", f'"{" ".join(cards)}" is not one of the choices here')


def advise(view: View, *, by_points: bool = False, match: Match = None, against: str | None = None) -> Advice:
    """Advice on the throw or play that this seat owes, in hard's own order. `by_points` leaves the score out of it."""
    options = evaluate(view, match, against)
    if not by_points:
        skunks_pay = view.rules.variant.seats == 2 and stakes_for(match, view.seat or 0) != Stakes()
        return Advice(view, unit_of(view.rules), tuple(options), skunks_pay=skunks_pay, match=match, against=against)
    ranked = sorted(options, key=lambda option: (not goes_out(view, option), -option.net, cards_of(option)))
    return Advice(view, "points", tuple(ranked), ignores_score=True, against=against)
