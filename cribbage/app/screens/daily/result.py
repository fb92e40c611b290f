"""A finished daily deal: its mark, the text to share, and each decision with the coach's reason."""

from datetime import date

import htpy as h

from cribbage.app.application import App
from cribbage.app.widgets.advice import grade_badge, sentence
from cribbage.app.widgets.cards import labelled_cards
from cribbage.coach.advice import cards_of
from cribbage.daily.days import FULL_MARK, GRADE_SIGNS, Result
from cribbage.daily.marking import MarkedDecision
from cribbage.words import dates, number, plural, t

_CIRCLE = h.Element("circle")


def mark_text(mark: int) -> str:
    return t("Mark: {mark} out of {full}", mark=mark, full=FULL_MARK)


def mark_ring(mark: int) -> h.Element:
    return h.div(".mark-ring", data_mark=str(mark), role="img", aria_label=mark_text(mark))[
        h.svg(viewBox="-50 -50 100 100", aria_hidden="true")[
            _CIRCLE(r=45),
            _CIRCLE(r=45, pathLength=FULL_MARK, stroke_dasharray=f"{mark} {FULL_MARK}", transform="rotate(-90)"),
        ],
        h.strong[mark],
        " ",
        h.small(".muted")[t("out of {full}", full=FULL_MARK)],
    ]


def shared_text(app: App, day: date, result: Result, streak: int) -> str:
    """It names no card and no score, and not who won."""
    signs = "".join(GRADE_SIGNS[grade] for grade in result.grades)
    run = " · " + plural("{count} day in a row", "{count} days in a row", streak) if streak > 1 else ""
    heading = t("Cribbage daily deal, {date}", date=dates.day(day))
    return f"{heading}\n{result.mark}/{FULL_MARK} {signs}{run}\n{app.public_link(daily=day.isoformat())}"


def decision_row(marked: MarkedDecision) -> h.Element:
    decision, view = marked.decision, marked.decision.view
    best, is_handed_over = cards_of(decision.evaluate().best), marked.grade == "handed-over"
    when = t("At a count of {count}", count=view.count) if view.count else t("Your lead")
    facts = [
        (t("Your hand"), view.hand),
        (t("On the table"), view.pile),
        (t("Left to the computer") if is_handed_over else t("You chose"), decision.cards),
    ]
    if marked.grade != "best" and best != decision.cards:
        facts.append((t("Best was"), best))
    return h.li(data_decision=marked.grade)[
        h.div(".decision-head")[
            h.h3[when if view.starter else t("The throw")],
            not is_handed_over and grade_badge(marked.grade),
            bool(marked.loss) and h.strong[number(-marked.loss)],
        ],
        labelled_cards(*facts),
        h.p[sentence(decision.explain())],
    ]
