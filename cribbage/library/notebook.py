"""Positions and reviews for a notebook: the page's own views, with styles in place of its scripts."""

from pathlib import Path

import htpy as h
from markupsafe import Markup

from cribbage.app.screens.review.decisions import what_was_done
from cribbage.app.screens.review.graph import game_graph
from cribbage.app.screens.review.overview import rating_line, verdict
from cribbage.app.widgets.advice import amount, grade_badge, sentence
from cribbage.app.widgets.cards import labelled_cards
from cribbage.coach.review import Review
from cribbage.coach.study import Decision
from cribbage.engine.cards import known
from cribbage.engine.position import Position
from cribbage.words import t

_COSTLIEST_SHOWN = 5


def _styled(*content: h.Node) -> str:
    styles = Markup(Path(__file__).with_name("notebook.css").read_text("utf-8"))
    return "".join(h.div(".cribbage")[h.style[styles], content].iter_chunks())


def position_html(position: Position) -> str:
    hands = [(t("Player {number}", number=seat + 1), known(hand)) for seat, hand in enumerate(position.hands)]
    own = [(t("Hand"), position.hand), (t("Thrown"), known(position.thrown))]
    groups = hands if position.seat is None else own
    groups += [(t("Starter"), (position.starter,) if position.starter else ()), (t("On the table"), position.pile)]
    return _styled(labelled_cards(*groups), h.code[str(position)])


def review_html(review: Review) -> str:
    lapses = [
        h.li[
            [what_was_done(made), " ", grade_badge(made.grade), " ", h.b[amount(-made.cost, review.study.unit)]],
            isinstance(made, Decision) and h.div[sentence(made.explain())],
        ]
        for made in review.lapses[:_COSTLIEST_SHOWN]
    ]
    return _styled(h.p[h.b[verdict(review)]], rating_line(review), game_graph(review), h.ol[lapses])
