"""The coach's grades, costs and reasons, as every screen shows them."""

from collections.abc import Callable

import htpy as h

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import ThrowValue
from cribbage.app.presses import Attributes
from cribbage.coach.advice import Advice, Option, cards_of, unit_of
from cribbage.coach.point_cost import VISIBLE, best_by_points
from cribbage.coach.reason import Reason
from cribbage.coach.reasons import reason, reason_against_the_obvious
from cribbage.coach.standing import STANCE_MEANINGS, STANCE_NAMES, standing_of
from cribbage.engine.cards import Cards, without
from cribbage.words import later, number, percent, plural, t, t_as
from cribbage.words.game import name_and_level

from .cards import card_face, chips
from .frame import fold

_MARK = "\uffff"  # no message holds it
_SKUNK_RISK_WORTH_TELLING = 0.005
_COST_SENTENCES = {
    "points": later("{cards} costs you {cost} points on average."),
    "match": later("{cards} costs you {cost} of a win, counting what a skunk is worth here."),
    "win": later("{cards} lowers your chance of winning by {cost}."),
    "skunk": later("{cards} hardly changes who wins, but adds {cost} to your risk of being skunked."),
    "spare-points": later("{cards} hardly changes who wins, but costs you {cost} points on average."),
    "nothing": later("{cards} hardly changes who wins."),
}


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
        nodes += [h.span(".together")[chips(cards.split()), after[:stop]], after[stop:]]
    return nodes


def sentence(why: Reason) -> h.Node:
    return with_cards(why.text(marked))


def grade_badge(grade: str) -> h.Element:
    names = {"best": t_as("grade", "Best"), "close": t_as("grade", "Close"), "slip": t("Slip"), "costly": t("Costly")}
    return h.span(".grade", data_grade=grade)[names[grade]]


def amount(value: float, unit: str, *, signed: bool = False) -> str:
    """A chance of winning, or a number of points."""
    return percent(value, 1, signed=signed) if unit == "win" else number(value, 1, signed=signed)


def _cost_to_show(advice: Advice, option: Option) -> tuple[str, float]:
    """Its kind and its size. Where the chance of winning doesn't visibly move, it is what the choice does give up."""
    if advice.unit == "points" or round(advice.cost(option), 3):
        return "match" if advice.skunks_pay else advice.unit, advice.cost(option)
    if (risk := (option.skunked or 0) - (advice.best.skunked or 0)) >= _SKUNK_RISK_WORTH_TELLING:
        return "skunk", risk
    points = advice.best.net - option.net
    return ("spare-points", points) if points >= VISIBLE else ("nothing", 0)


def cost_figure(advice: Advice, option: Option) -> str | None:
    """To stand beside the grade. None if what the choice gives up isn't what it is graded on: that takes a sentence."""
    kind, cost = _cost_to_show(advice, option)
    return None if kind in ("skunk", "spare-points") else amount(-cost, advice.unit)


def cost_sentence(advice: Advice, option: Option) -> h.Node:
    kind, cost = _cost_to_show(advice, option)
    size = amount(cost, "points" if kind == "spare-points" else advice.unit)
    return with_cards(t(_COST_SENTENCES[kind], cards=marked(cards_of(option)), cost=size))


def points_only_note() -> h.Element:
    return h.p(".muted", data_coach="points-only")[
        t(
            "This variant is judged by points, with a bonus for going out. "
            "Only games for two are judged by the chance of winning."
        )
    ]


def why(advice: Advice, chosen: Option | None = None) -> h.Node:
    """Why the best choice beats the `chosen` one, or else the runner-up and the one that scores most at once."""
    given = reason(advice, chosen)
    obvious = None if chosen else reason_against_the_obvious(advice, given)
    paragraphs = [
        h.p(".why", data_coach="why")[sentence(given)],
        obvious is not None and h.p(data_coach="obvious")[sentence(obvious)],
    ]
    if richest := best_by_points(advice):
        facts = {"cards": marked(cards_of(richest)), "gain": number(richest.net - advice.best.net, 1)}
        by_points = t("By points alone {cards} is better, by {gain}, but not at this score.", **facts)
        paragraphs.append(h.p(".muted", data_coach="by-points")[with_cards(by_points)])
    return [paragraphs, unit_of(advice.view.rules) == "points" and points_only_note()]


def best_choice(advice: Advice) -> h.Element:
    view, cards = advice.view, cards_of(advice.best)
    groups = [(t_as("this card", "Play") if view.starter else t_as("these cards", "Throw"), cards)]
    groups += [] if view.starter else [(t("Keep"), without(view.hand, cards))]
    return card_groups(*groups, data_coach="best")


def card_groups(*groups: tuple[str, Cards], **attributes: str) -> h.Element:
    """Cards on a strip of felt, each group under its caption. The first is the largest."""
    return h.div(".card-groups.felt", **attributes)[
        [h.figure[h.figcaption[caption], h.div[[*map(card_face, cards)]]] for caption, cards in groups if cards]
    ]


def _odds(chance: float) -> str:
    if (tenths := round(10 * chance)) in (0, 10):
        return t("You win nearly every game from here.") if tenths else t("You seldom win from here.")
    return plural("You win about {count} game in 10 from here.", "You win about {count} games in 10 from here.", tenths)


def par_note(advice: Advice, *, with_sum: bool = False, with_stance: bool = True) -> h.Node:
    """How the game stands, and whether the score calls for playing on or off."""
    if advice.unit != "win":
        return None
    said: list[h.Node] = [h.p[_odds(advice.worth(advice.best))]]
    if standing := standing_of(advice):
        parts = with_sum and [" ", h.span(".muted")[standing.sum_of_average()]]
        said += [
            standing.own is not None and h.p(data_coach="hole")[standing.hole_to_reach(), parts],
            standing.is_their_need_worth_saying and h.p(data_coach="their-hole")[standing.their_need()],
            (skunk := standing.skunk()) and h.p[skunk],
        ]
    stance = standing.stance if standing else None
    if stance and with_stance:
        said.append(h.p[h.strong[t(STANCE_NAMES[stance])], " ", t(STANCE_MEANINGS[stance])])
    return h.div(".par-note", data_coach="par", data_stance=stance)[said]


def _figures(advice: Advice, option: Option) -> dict[str, h.Node]:
    """By the heading of its column."""
    figures: dict[str, h.Node]
    if isinstance(option, ThrowValue):
        figures = {
            t("Hand"): [number(option.hand_mean, 1), h.small[f"{option.hand_least}–{option.hand_most}"]],
            t("Crib"): number(option.crib_mean * crib_weight(advice.view), 1, signed=True),
            t_as("a narrow column", "Pegging"): number(option.pegging, 1, signed=True),
        }
    else:
        # From the rounded figures, so that the row adds up as it is shown.
        rest = round(option.net, 1) - option.points + round(option.reply, 1)
        figures = {
            t("Pegs"): option.points,
            t("Reply"): number(-option.reply, 1, signed=True),
            t_as("in the play", "Later"): number(rest, 1, signed=True),
        }
    figures[t("Net")] = number(option.net, 1, signed=True)
    return figures | ({t_as("the chance", "Win"): percent(advice.worth(option), 1)} if advice.unit == "win" else {})


def _against(advice: Advice) -> str:
    if advice.against:
        return t("The figures are against {name}.", name=name_and_level(advice.against))
    if advice.view.earlier:
        return t("The figures are against your opponent, judged by their play in this game's earlier deals.")
    return t("The figures are against an unknown person.")


def _legend(advice: Advice) -> h.Node:
    if advice.view.starter:
        columns = t(
            "Pegs is what the card scores at once. Reply is what the next card against you scores on average. "
            "Later is your points less theirs in the rest of the play. Net is the three together."
        )
    else:
        columns = t(
            "Hand is the mean over every starter, with the least and the most beneath. Crib is the mean of the whole "
            "crib, for you or against you. Pegging is what you can expect to peg, less what is pegged against you. "
            "Net is the three together. With three players, an opponent's points count half."
        )
    win = advice.unit == "win" and h.p[t("Win is your chance of winning the game, judged only from what you can see.")]
    opponent = advice.view.rules.variant.seats == 2 and h.p(data_coach="against")[_against(advice)]
    return fold(t("What the figures mean"), h.p[columns], win, opponent, name="legend")


def choices_table(
    advice: Advice,
    chosen: Option | None = None,
    *,
    select: Callable[[Cards], Attributes] | None = None,
    selected: Option | None = None,
    rows: int | None = None,
) -> list[h.Node]:
    """Every choice, best first; or the first `rows`, with the chosen and the selected. `select` makes each a button."""

    def row(option: Option) -> h.Element:
        cards, is_selected = cards_of(option), option is selected
        name = [chips(cards), option is chosen and h.small[t("chosen")]]
        label = h.button(select(cards), type="button", aria_pressed=str(is_selected).lower())[name] if select else name
        return h.tr(data_choice=" ".join(cards), data_selected=is_selected, data_chosen=option is chosen)[
            h.th(scope="row")[label], [h.td[figure] for figure in _figures(advice, option).values()]
        ]

    first = t("Card") if advice.view.starter else t_as("these cards", "Throw")
    shown = [option for option in advice.options if option in (*advice.options[:rows], chosen, selected)]
    table = h.table(".data.choices", data_coach="choices")[
        h.thead[h.tr[[h.th(scope="col")[name] for name in (first, *_figures(advice, advice.best))]]],
        h.tbody[[row(option) for option in shown]],
    ]
    return [h.div(".scrolls", role="group", tabindex="0", aria_label=t("Every choice"))[table], _legend(advice)]
