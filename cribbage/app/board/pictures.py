"""The pictures of a position: what the opponent may hold, the replies that score, and what each starter does."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

import htpy as h

from cribbage.analysis.pictures import Dangers, Opponent, Replies, Starter
from cribbage.app.presses import press
from cribbage.app.widgets.advice import marked, with_cards
from cribbage.words import number, percent, t
from cribbage.words.cards import RANK_NAMES, rank_label


class Picker(NamedTuple):
    """Makes a picture's ranks into buttons."""

    allowed: Collection[str]
    marked: str
    choose: Callable[[str], object]


class Column(NamedTuple):
    rank: str
    label: str  # all of it in words
    fill: float = 0  # how much of its card is coloured in
    figure: str = ""
    detail: str = ""


def _chance(share: float) -> str:
    return "<" + percent(0.01) if 0 < share < 0.005 else percent(share)


def _rank_chips(ranks: Iterable[str]) -> h.Element:
    return h.span(".rank-chips")[[h.span(role="img", aria_label=t(RANK_NAMES[r]))[rank_label(r)] for r in ranks]]


def rank_row(name: str, columns: Iterable[Column], picker: Picker | None) -> h.Element:
    def cell(rank: str, label: str, fill: float, figure: str, detail: str) -> h.Element:
        card = h.b(".rank-card", data_style=f"--fill: {fill:.0%}")[rank_label(rank)]
        picture = h.span(aria_hidden="true")[card, figure and h.strong[figure], detail and h.small[detail]]
        if not picker:
            return h.span(role="img", aria_label=label, title=label, data_rank=rank)[picture]
        is_allowed, is_marked = rank in picker.allowed, str(rank == picker.marked).lower()
        return h.button(
            press(picker.choose, rank), type="button", data_rank=rank, disabled=not is_allowed, aria_current=is_marked
        )[picture, h.span(".unseen")[label]]

    return h.div(".rank-row", data_picture=name)[[cell(*column) for column in columns]]


def holding_picture(opponent: Opponent, picker: Picker | None = None) -> h.Node:
    columns = (
        Column(rank, f"{t(RANK_NAMES[rank])}: {_chance(chance)}", chance, _chance(chance))
        for rank, chance in opponent.chances.items()
    )
    hands = [h.span[_rank_chips(hand.ranks), " ", _chance(hand.chance)] for hand in opponent.likeliest]
    return [
        rank_row("holding", columns, picker),
        h.p(".muted")[t("The chance that they hold at least one of each rank.")],
        bool(hands) and h.p(".likeliest")[h.span[t("Likeliest:")], hands],
    ]


def dangers_picture(dangers: Dangers) -> h.Element:
    def row(tone: str, what: h.Node, chance: float) -> h.Node:
        bar = h.span(".chance-bar", data_style=f"--fill: {chance:.0%}")
        return bool(chance) and h.li(data_tone=tone)[h.div[what], bar, h.strong[_chance(chance)]]

    def danger(replies: Replies) -> h.Node:
        answer = replies.answer and with_cards(
            t("then your {card} pegs {points}", card=marked((replies.answer,)), points=replies.answer_points)
        )
        pegs = h.b[t("pegs {count}", count=replies.points)]
        return row("bad", [_rank_chips(replies.ranks), " ", pegs, answer and h.small[answer]], replies.chance)

    return h.ul(".replies", data_picture="replies")[
        [danger(replies) for replies in dangers.scoring],
        row("good", t("A card that pegs nothing"), dangers.harmless),
        row("good", t("They must say go"), dangers.go),
    ]


def starters_picture(starters: list[Starter], picker: Picker | None = None) -> h.Node:
    highest = max(1, *(starter.hand for starter in starters))

    def column(starter: Starter) -> Column:
        points = "–".join(map(str, sorted({starter.least, starter.most})))
        crib = number(starter.crib, 1, signed=True)
        label = t("{rank}: hand {hand}, crib {crib}.", rank=t(RANK_NAMES[starter.rank]), hand=points, crib=crib)
        if starter.win is None:
            return Column(starter.rank, label, starter.hand / highest, points, crib)
        label += " " + t("Chance of winning {chance}.", chance=percent(starter.win, 1))
        return Column(starter.rank, label, starter.hand / highest, points, percent(starter.win))

    def extreme(which: str, starter: Starter) -> h.Element:
        points = t("hand {hand}, crib {crib}", hand=number(starter.hand, 1), crib=number(starter.crib, 1, signed=True))
        return h.span[which, " ", _rank_chips(starter.rank), " ", points]

    ranked = sorted(starters, key=lambda each: each.hand + each.crib if each.win is None else each.win)
    key = (
        t("Under each starter: the points in your hand, and the crib for or against you.")
        if starters[0].win is None
        else t("Under each starter: the points in your hand, and your chance of winning.")
    )
    return [
        rank_row("starters", map(column, starters), picker),
        h.p(".muted")[key],
        h.p(".likeliest")[extreme(t("Best:"), ranked[-1]), extreme(t("Worst:"), ranked[0])],
    ]
