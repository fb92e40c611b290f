"""Studies a finished game a slice at a time, for its review and for the result at the table."""

from collections.abc import Callable

import htpy as h

from cribbage.coach.advice import is_mistake
from cribbage.coach.luck import swing
from cribbage.coach.review import Review, review
from cribbage.coach.study import Decision, Study, study_of
from cribbage.table.save import Save, write_save
from cribbage.words import t

from .address import address
from .application import App
from .widgets.advice import marked, with_cards
from .widgets.controls import link


def study_for(save: Save) -> Study:
    """The latest two are kept, so a review doesn't repeat the work that was done for the result."""
    return study_of(write_save(save))


async def make_review(app: App, study: Study, seat: int, on_progress: Callable[[float], None]) -> Review:
    swings = []
    for history in study.deals:
        for decision in study.decisions_in(history):
            decision.evaluate()
            await app.tasks.breathe()
        swings.append(swing(study, history, seat))
        on_progress(len(swings) / len(study.deals))
        await app.tasks.after_showing()
    return review(study, seat, swings)


async def costliest_choice(app: App, save: Save, seat: int) -> Decision | None:
    """The seat's own throw or play that cost most, if that was a mistake."""
    mistakes = []
    for decision in study_for(save).own_decisions(seat):
        await app.tasks.breathe()
        mistakes += [decision] * is_mistake(decision.grade)
    return max(mistakes, key=lambda decision: decision.cost, default=None)


def costliest_line(costliest: Decision | None) -> h.Node:
    if costliest is None:
        return None
    facts = {"cards": marked(costliest.cards), "deal": costliest.deal}
    if costliest.kind == "throw":
        line = t("Worth another look: throwing {cards} in deal {deal}.", **facts)
    else:
        line = t("Worth another look: playing {cards} in deal {deal}.", **facts)
    return h.p(data_costliest=True)[with_cards(line)]


def review_link(save: Save) -> h.Element:
    return link(t("Review"), address("review", game=save.id), data_open="review")
