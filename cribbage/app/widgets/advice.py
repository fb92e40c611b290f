"""The coach's grades, costs and reasons, as every screen shows them."""

import htpy as h

from cribbage.coach.advice import Advice, Option, cards_of, unit_of
from cribbage.coach.point_cost import best_by_points
from cribbage.coach.reason import Reason
from cribbage.coach.reasons import reason, reason_against_the_obvious
from cribbage.engine.cards import Cards
from cribbage.words import number, percent, t, t_as

from .cards import card_chips

_MARK = "\uffff"  # no message holds it


def marked(cards: Cards) -> str:
    """Cards to put in a message, for `with_cards` to draw."""
    return _MARK + " ".join(cards) + _MARK


def with_cards(message: str) -> h.Node:
    """The message must hold no text of a player's."""
    words, *rest = message.split(_MARK)
    nodes: list[h.Node] = [words]
    for cards, after in zip(rest[::2], rest[1::2], strict=True):
        # Punctuation stays on the line of the cards that it follows.
        stop = len(after) - len(after.lstrip(".,:;)。、"))
        nodes += [h.span(".together")[card_chips(tuple(cards.split())), after[:stop]], after[stop:]]
    return nodes


def sentence(why: Reason) -> h.Node:
    return with_cards(why.text(marked))


def grade_badge(grade: str) -> h.Element:
    names = {"best": t_as("grade", "Best"), "close": t_as("grade", "Close"), "slip": t("Slip"), "costly": t("Costly")}
    return h.span(".grade", data_grade=grade)[names[grade]]


def amount(value: float, unit: str, *, signed: bool = False) -> str:
    """A chance of winning, or a number of points."""
    return percent(value, 1, signed=signed) if unit == "win" else number(value, 1, signed=signed)


def cost_text(advice: Advice, option: Option) -> str:
    return amount(-advice.cost(option), advice.unit)


def cost_sentence(advice: Advice, option: Option) -> h.Node:
    facts = {"cards": marked(cards_of(option)), "cost": amount(advice.cost(option), advice.unit)}
    if advice.unit == "points":
        return with_cards(t("{cards} costs you {cost} points on average.", **facts))
    if advice.skunks_pay:
        return with_cards(t("{cards} costs you {cost} of a win, counting what a skunk is worth here.", **facts))
    return with_cards(t("{cards} lowers your chance of winning by {cost}.", **facts))


def points_only_note() -> h.Element:
    return h.p(".muted", data_coach="points-only")[
        t(
            "This variant is judged by points, with a bonus for going out. Only games for two are judged by the chance of winning."
        )
    ]


def why(advice: Advice, chosen: Option | None = None) -> h.Node:
    """Why the best choice beats the `chosen` one, or else the runner-up and the one that scores most at once."""
    given = reason(advice, chosen)
    obvious = None if chosen else reason_against_the_obvious(advice, given)
    paragraphs = [
        h.p(".why", data_coach="why")[sentence(given)],
        obvious and h.p(data_coach="obvious")[sentence(obvious)],
    ]
    if richest := best_by_points(advice):
        facts = {"cards": marked(cards_of(richest)), "gain": number(richest.net - advice.best.net, 1)}
        by_points = t("By points alone {cards} is better, by {gain}, but not at this score.", **facts)
        paragraphs.append(h.p(".muted", data_coach="by-points")[with_cards(by_points)])
    return [paragraphs, unit_of(advice.view.rules) == "points" and points_only_note()]
