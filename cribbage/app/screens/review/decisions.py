"""A list of decisions that weren't the best. The better choice stays hidden until the player tries again or asks."""

from collections.abc import Sequence

import htpy as h

from cribbage.app.address import address
from cribbage.app.presses import press
from cribbage.app.widgets.advice import (
    amount,
    cost_figure,
    cost_sentence,
    grade_badge,
    marked,
    par_note,
    sentence,
    with_cards,
)
from cribbage.app.widgets.cards import labelled_cards
from cribbage.app.widgets.controls import button, link
from cribbage.coach.advice import cards_of
from cribbage.coach.review import WrongCount
from cribbage.coach.study import Decision
from cribbage.words import t, t_as

from .reviewed import Reviewed


def what_was_done(made: Decision | WrongCount) -> h.Node:
    if isinstance(made, Decision):
        facts = {"deal": made.deal, "cards": marked(made.cards)}
        is_throw = made.kind == "throw"
        return with_cards(
            t("Deal {deal}: threw {cards}", **facts) if is_throw else t("Deal {deal}: played {cards}", **facts)
        )
    if made.kind == "call":
        return t(
            "Deal {deal}: called {called} on a claim of {claimed}",
            deal=made.deal,
            called=made.called,
            claimed=made.claimed,
        )
    return t("Deal {deal}: claimed {claimed}", deal=made.deal, claimed=made.claimed)


def _explanation(reviewed: Reviewed, made: Decision) -> h.Node:
    view = made.view
    best, score = cards_of(made.evaluate().best), reviewed.score(view.scores)
    is_own_crib = reviewed.seats.side_of(view.dealer) == reviewed.seats.side_of(made.seat)
    where = t("Your crib, at {score}", score=score) if is_own_crib else t("Their crib, at {score}", score=score)
    return [
        h.p(".muted", data_coach="where")[where],
        labelled_cards((t("Your hand"), view.hand), (t("On the table"), view.pile), (t("Best was"), best)),
        h.p(data_coach="why")[sentence(made.explain())],
        par_note(made.evaluate()),
        h.div(".row.wide-buttons")[link(t("See it on the board"), reviewed.address(at=made.at), data_coach="show")],
    ]


def _cost(reviewed: Reviewed, made: Decision | WrongCount) -> tuple[h.Node, h.Node]:
    """A figure to stand beside the grade, or else a sentence to follow it."""
    if isinstance(made, WrongCount):
        return h.b(data_coach="cost")[amount(-made.cost, reviewed.unit)], None
    advice = made.evaluate()
    if figure := cost_figure(advice, chosen := advice.find(made.cards)):
        return h.b(data_coach="cost")[figure], None
    return None, made.seat == reviewed.review.seat and h.p(data_coach="cost")[cost_sentence(advice, chosen)]


def _row(reviewed: Reviewed, made: Decision | WrongCount, look: str) -> h.Element:
    save, is_own = reviewed.save, made.seat == reviewed.review.seat
    is_explained = made.at in reviewed.explained
    can_retry = made.seat in save.people and (isinstance(made, Decision) or made.hand is not None)
    if isinstance(made, WrongCount):
        answer: h.Node = not can_retry and t("It was worth {worth}.", worth=made.worth)
    elif is_own:
        answer = button(t("See why"), press(reviewed.toggle_reason, made.at), aria_expanded=str(is_explained).lower())
    else:
        answer = with_cards(t("Better: {cards}", cards=marked(cards_of(made.evaluate().best))))
    figure, cost = _cost(reviewed, made)
    return h.li(data_decision=made.kind, data_grade=made.grade)[
        h.p[
            h.span[
                not is_own and [h.bdi[reviewed.seats.name(made.seat)], " · "],
                what_was_done(made),
                reviewed.was_helped(made) and [" ", h.small(".muted")[t("with help")]],
            ],
            h.span(".together")[grade_badge(made.grade), " ", figure],
        ],
        cost,
        h.div(".row.wide-buttons")[
            can_retry
            and link(
                t_as("a choice", "Try again"), address("practice", game=save.id, at=made.at), look, data_coach="retry"
            ),
            answer,
        ],
        is_explained and isinstance(made, Decision) and _explanation(reviewed, made),
    ]


def decision_list(reviewed: Reviewed, decisions: Sequence[Decision | WrongCount], first_look: str = "") -> h.Element:
    return h.ol(".decisions")[[_row(reviewed, made, first_look * (made is decisions[0])) for made in decisions]]
