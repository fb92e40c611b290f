"""What the evaluator says about a stop. It is worked out a step at a time, so that a press never waits for it all."""

from dataclasses import dataclass, field

import htpy as h
from markupsafe import Markup

from cribbage.ai.evaluate import Match
from cribbage.analysis import pictures
from cribbage.analysis.positions import awaits
from cribbage.analysis.tree import Stop
from cribbage.app.tasks import Scheduler
from cribbage.app.widgets.advice import why
from cribbage.coach.advice import Advice, Option, advise, cards_of
from cribbage.coach.standing import standing_of
from cribbage.engine.cards import Cards


@dataclass(frozen=True)
class Explanation:
    why: Markup
    dangers: pictures.Dangers | None
    starters: list[pictures.Starter] | None


@dataclass
class Figures:
    advice: Advice | None  # where the choice is the seat's own
    opponent: pictures.Opponent | None
    starters: list[pictures.Starter] | None  # where the starter is to be turned
    explanations: dict[Cards, Explanation] = field(default_factory=dict)

    def option(self, cards: Cards | None) -> Option | None:
        """The best, unless another is asked for."""
        if not self.advice:
            return None
        return self.advice.find(cards) if cards else self.advice.best


async def figures_for(stop: Stop, match: Match, against: str | None, tasks: Scheduler) -> Figures:
    position = stop.position
    assert position
    await tasks.after_showing()
    advice = None if awaits(position) == "none" else advise(position.view(), match=match, against=against)
    await tasks.breathe()
    if advice:
        standing_of(advice)  # worked out now, so that drawing the board finds it ready
        await tasks.breathe()
    opponent = pictures.opponent(position.view(), against) if position.turn.kind == "play" else None
    before = stop.previous.position if stop.previous and position.turn.kind == "starter" else None
    return Figures(advice, opponent, pictures.starters(before.view(), position.thrown, against) if before else None)


async def explain_option(figures: Figures, option: Option, tasks: Scheduler) -> None:
    advice = figures.advice
    assert advice
    await tasks.after_showing()
    cards, view = cards_of(option), advice.view
    reasons = Markup(h.fragment[why(advice, None if option is advice.best else option)])
    await tasks.breathe()
    dangers = pictures.dangers(view, cards[0], advice.against) if figures.opponent else None
    figures.explanations[cards] = Explanation(
        reasons, dangers, None if view.starter else pictures.starters(view, cards, advice.against)
    )
