"""The pictures beside the rules and the strategy."""

import htpy as h

from cribbage.ai.par import par_holes
from cribbage.app.address import address
from cribbage.app.widgets.cards import card_face
from cribbage.app.widgets.controls import link
from cribbage.engine.cards import Cards, parse_cards
from cribbage.engine.scoring import total
from cribbage.lesson.rules import Example
from cribbage.lesson.scenes import RULES
from cribbage.lesson.strategy import Maxim
from cribbage.words import number, t
from cribbage.words.cards import card_names

_LINE, _RECT, _TEXT = map(h.Element, ("line", "rect", "text"))


def with_bold(text: str) -> h.Node:
    """What stands between **stars** is bold."""
    return [h.b[part] if index % 2 else part for index, part in enumerate(text.split("**"))]


def _cards(cards: Cards, raised: Cards = (), name: str | None = None) -> h.Element:
    return h.span(".picture-cards", role=name and "group", aria_label=name)[
        [h.span(data_raised=card in raised)[card_face(card)] for card in cards]
    ]


def scoring_example(name: str, example: Example) -> h.Element:
    scoring = tuple(card for combination in example.found for card in combination.cards)
    return h.li(data_example=name)[
        h.p[with_bold(t(example.says))],
        h.div(".picture.picture-row.scoring")[
            _cards(example.cards, scoring),
            example.starter and _cards((example.starter,), scoring, t("Starter")),
            h.strong[number(total(example.found), signed=True)],
        ],
    ]


def maxim_example(name: str, maxim: Maxim, *, with_score: bool) -> h.Element:
    view, best = maxim.view, parse_cards(maxim.best)
    if view.starter:
        situation = t("Played so far, then your hand") if view.pile else t("You lead")
    else:
        situation = t("Your crib") if view.dealer == view.seat else t("Their crib")
    seat = view.seat or 0
    score = t("You {own}, they {other}", own=view.scores[seat], other=view.scores[1 - seat])
    return h.li[
        h.p[with_bold(t(maxim.says))],
        h.figure(".picture")[
            h.figcaption[situation, with_score and f" · {score}"],
            h.div(".picture-row")[bool(view.pile) and _cards(view.pile), _cards(view.hand, best)],
            h.p(".unseen")[t("Best: {cards}", cards=card_names(best))],
        ],
        link(t("Compare the choices"), address("analyse", position=maxim.position), data_guide=name),
    ]


def _par_line(role: str, caption: str, holes: tuple[int, ...]) -> h.Node:
    on_board = [hole for hole in holes if hole > 0]
    marks = [
        h.svg(x=f"{hole / RULES.target:.1%}")[_RECT(x=-5, y=2, width=10, height=20, rx=5), _TEXT(y=42)[hole]]
        for hole in on_board
    ]
    picture = h.svg(role="img", aria_label=", ".join(map(str, on_board)), data_role=role)
    return [h.p[caption], picture[_LINE(x2="100%", y1=12, y2=12), marks]]


def par_picture() -> h.Element:
    holes = par_holes(RULES.target)
    return h.div(".par-picture")[
        _par_line("dealer", t("Par when you deal"), holes.dealer),
        _par_line("pone", t("Par when you are pone"), holes.pone),
    ]
