"""Studies a finished game a slice at a time, for its review and for the result at the table."""

from collections.abc import Callable

import htpy as h

from cribbage.coach.advice import is_mistake
from cribbage.coach.luck import swing
from cribbage.coach.review import Review, WrongCount, review, wrong_counts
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


async def costliest_choice(app: App, save: Save, seat: int) -> Decision | WrongCount | None:
    """The seat's own throw, play or count that cost most, if that was a mistake."""
    study = study_for(save)
    counts = [count for count in wrong_counts(study) if count.seat == seat]
    made: list[Decision | WrongCount] = [*study.own_decisions(seat), *counts]
    mistakes = []
    for each in made:
        await app.tasks.breathe()
        mistakes += [each] * is_mistake(each.grade)
    return max(mistakes, key=lambda mistake: mistake.cost, default=None)


def costliest_line(costliest: Decision | WrongCount | None) -> h.Node:
    if costliest is None:
        return None
    if isinstance(costliest, WrongCount):
        if costliest.kind == "call":
            return h.p(data_costliest=True)[t("Worth another look: their count in deal {deal}.", deal=costliest.deal)]
        return h.p(data_costliest=True)[t("Worth another look: your count in deal {deal}.", deal=costliest.deal)]
    facts = {"cards": marked(costliest.cards), "deal": costliest.deal}
    if costliest.kind == "throw":
        line = t("Worth another look: throwing {cards} in deal {deal}.", **facts)
    else:
        line = t("Worth another look: playing {cards} in deal {deal}.", **facts)
    return h.p(data_costliest=True)[with_cards(line)]


def review_link(save: Save) -> h.Element:
    return link(t("Review"), address("review", game=save.id), data_open="review")
