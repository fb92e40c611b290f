"""What the board says about the stop on show: the choices and why, or a picker for a card that isn't the player's."""

import htpy as h

from cribbage.app.presses import press
from cribbage.app.widgets.advice import choices_table, cost_sentence, grade_badge, marked, par_note, with_cards
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.switch import suit_sign, switch
from cribbage.coach.advice import Advice, Option, cards_of
from cribbage.engine.cards import RANKS, SUITS
from cribbage.engine.moves import Go, Play, TurnStarter
from cribbage.engine.position import Position
from cribbage.words import percent, t
from cribbage.words.cards import RANK_NAMES

from .board import Board
from .figures import Explanation, Figures
from .pictures import Column, Picker, dangers_picture, holding_picture, rank_row, starters_picture

ROWS_AT_FIRST = 4
_SKUNK_WORTH_TELLING = 0.015


def thinking() -> h.Element:
    return h.p(".muted.thinking")[t("Working it out…")]


def _section(title: h.Node, *content: h.Node) -> h.Element:
    return h.section[h.h2[title], content]


def _verdict(board: Board, advice: Advice, option: Option) -> h.Node:
    cards = cards_of(option)
    title = (
        t("Playing {cards}", cards=marked(cards)) if advice.view.starter else t("Throwing {cards}", cards=marked(cards))
    )
    return h.div(".board-row")[
        h.h2[with_cards(title), " ", grade_badge(advice.grade(option))],
        button(t("Try it"), press(board.move, cards, step=board.scene.step), data_analysis="make"),
    ]


def _skunks(option: Option) -> h.Node:
    given, taken = option.skunk or 0, option.skunked or 0
    text = t(
        "Chance of giving a skunk: {skunk}. Of taking one: {skunked}.", skunk=percent(given), skunked=percent(taken)
    )
    return max(given, taken) >= _SKUNK_WORTH_TELLING and h.p(".muted", data_analysis="skunks")[text]


def _picture(found: Explanation, cards: str) -> h.Node:
    if found.starters:
        title = t("Each starter, after throwing {cards}", cards=cards)
        return _section(with_cards(title), starters_picture(found.starters))
    title = t("Their reply to {cards}", cards=cards)
    return found.dangers and _section(with_cards(title), dangers_picture(found.dangers))


def _own_choice(board: Board, figures: Figures, advice: Advice, option: Option) -> h.Node:
    cards, total = marked(cards_of(option)), len(advice.options)
    found = figures.explanations.get(cards_of(option))
    more = t("Show fewer") if board.shows_all else t("Show all {total}", total=total)
    made = advice.find(board.stop.made) if board.stop.made else None
    rows = None if board.shows_all else ROWS_AT_FIRST
    table, legend = choices_table(
        advice, made, selected=option, select=lambda each: press(board.select, each), rows=rows
    )
    is_worse = advice.grade(option) != "best"
    return [
        table,
        total > ROWS_AT_FIRST
        and button(
            more, press(board.toggle_all), "more", data_analysis="all", aria_expanded=str(board.shows_all).lower()
        ),
        _verdict(board, advice, option),
        h.div(".board-why", aria_live="polite")[
            is_worse and h.p[cost_sentence(advice, option)], found.why if found else thinking()
        ],
        _skunks(option),
        par_note(advice, with_sum=True),
        _picture(found, cards) if found else None,
        figures.opponent and _section(t("What they probably hold"), holding_picture(figures.opponent)),
        legend,
    ]


def _other_card(board: Board, figures: Figures, position: Position) -> h.Node:
    moves, suit = position.legal_moves(), "" if position.starter else board.starter_suit
    allowed = {move.card[0] for move in moves if isinstance(move, Play | TurnStarter) and move.card.endswith(suit)}
    picker = Picker(allowed, "".join(board.stop.made or ())[:1], board.choose_rank)
    plain = rank_row("holding", (Column(rank, t(RANK_NAMES[rank])) for rank in RANKS), picker)
    if not position.starter:
        suits = switch(
            {"": t("Any suit"), **{each: suit_sign(each) for each in SUITS}}, suit, board.set_starter_suit, "data-suit"
        )
        picture = starters_picture(figures.starters, picker) if figures.starters else plain
        return _section(t("Which starter is turned?"), suits, picture)
    return [
        h.div(".board-row")[
            h.h2[t("{name}: which card?", name=board.scene.seats.name(position.turn.seat))],
            Go() in moves and button(t("Go"), press(board.move, (), step=board.scene.step), data_analysis="go"),
        ],
        holding_picture(figures.opponent, picker) if figures.opponent else plain,
    ]


def board_panel(board: Board) -> h.Element:
    stop, figures = board.stop, board.figures
    if not stop.position:
        body: h.Node = h.p(".muted.thinking")[t("There is nothing to choose at this step.")]
    elif not figures:
        body = thinking()
    elif figures.advice and board.option:
        body = _own_choice(board, figures, figures.advice, board.option)
    else:
        body = _other_card(board, figures, stop.position)
    back = t("Back to the game") if board.line.is_record else t("Back to the first")
    return h.div(".board-panel")[
        stop.left_from is not None
        and h.p(".board-row.side-line")[
            t("You are trying another line."),
            button(back, press(board.go, stop.left_from), data_analysis="main-line"),
        ],
        body,
    ]
