"""The controls for entering cards."""

from collections.abc import Callable

import htpy as h

from cribbage.analysis.entry import GAMES, GO, Entry
from cribbage.app.presses import on_input, press
from cribbage.app.widgets.switch import suit_sign, switch
from cribbage.engine.cards import RANKS, SUITS
from cribbage.engine.position_text import roles_in
from cribbage.engine.words import LONGEST_TYPED
from cribbage.words import later, t, t_as
from cribbage.words.cards import RANK_NAMES, card_name, rank_label
from cribbage.words.game import game_text

_ROW_NAMES = {
    "starter": later("Starter"),
    "hand": later("The cards you kept, played or not"),
    "played": later("Played so far, by everyone, in order"),
    "threw": later("Your throw, if you remember it"),
}
_SCORE_NAMES = ("own", "other", "third")


def instruction(entry: Entry) -> str:
    variant = entry.rules.variant
    if entry.is_play:
        return t("Tap the starter, the cards you kept, then each card played.")
    if variant.seats > 2:
        return t("Tap the {dealt} cards dealt, to find the best throw.", dealt=variant.dealt)
    return t(
        "Tap {kept} cards and the starter to count them, or all {dealt} dealt to find the best throw.",
        kept=variant.kept,
        dealt=variant.dealt,
    )


def stages(entry: Entry, choose: Callable[[str], None]) -> h.Element:
    labels = {"throw": t("Count or throw"), "play": t("Pegging")}
    return switch(labels, "play" if entry.is_play else "throw", choose, "data-set-up")


def slot_face(card: str) -> h.Node:
    """A card as it was entered, a go, or nothing."""
    if card in ("", GO):
        label, face = (t("Go"), h.small[t("Go")]) if card else (t("Empty place"), h.small)
    else:
        label = card if card[0] == "X" else card_name(card) if card[1:] else t(RANK_NAMES[card])
        face = h.span[rank_label(card), card[1:] and suit_sign(card[1])]
    return [h.span(aria_hidden="true")[face], h.span(".unseen")[label]]


def _slot(entry: Entry, row: str, index: int) -> h.Element:
    card = "".join(entry.rows[row][index : index + 1])
    is_starter = entry.is_count and index == len(entry.rows[row]) - 1
    return h.button(
        ".entry-slot",
        press(entry.point_at, row, index),
        type="button",
        data_slot=card,
        aria_current=str(entry.cursor == (row, index)).lower(),
    )[slot_face(card), is_starter and h.em[t("Starter")]]


def card_rows(entry: Entry) -> h.Element:
    def row(name: str) -> h.Element:
        room = entry.room_in(name)
        slots = range(min(room, len(entry.rows[name]) + 1) if name == "played" else room)
        legend = h.legend[t(_ROW_NAMES[name])] if entry.is_play else h.legend(".unseen")[t("Your cards")]
        return h.fieldset(data_row=name)[legend, h.div[[_slot(entry, name, index) for index in slots]]]

    return h.div(".entry-cards")[[row(name) for name in entry.shown_rows]]


def keypad(entry: Entry, tap: Callable[[str], None], last_button: h.Element) -> h.Element:
    def key(name: str, face: h.Node, keys: str, *, is_off: bool = False) -> h.Element:
        attributes = {"data-pad": name, "data-keys": keys, "data-guard": "brief"}
        return h.button(press(tap, name), attributes, type="button", aria_disabled=str(is_off).lower())[face]

    # Of a typed "10", the 1 does nothing and the 0 gives the ten.
    ranks = [key(rank, rank_label(rank), "t 0" if rank == "T" else rank.lower()) for rank in RANKS]
    return h.div(".keypad", role="group", aria_label=t("Cards"))[
        ranks,
        key("erase", h.small[t_as("key", "Erase")], "Backspace Delete"),
        [key(suit, suit_sign(suit), suit.lower(), is_off=not entry.latest) for suit in SUITS],
        entry.is_play and key(GO, h.small[t_as("key", "Go")], "g"),
        last_button,
    ]


def role_and_scores(entry: Entry, set_role: Callable[[str], None], set_score: Callable[[int, str], None]) -> h.Node:
    variant = entry.rules.variant
    roles = {"dealer": t("My crib"), "pone": t("Their crib")}
    if variant.seats > 2:
        names = {"pone": t("I play first"), "second": t("I play second"), "third": t("I play third")}
        roles = {role: names.get(role, roles["dealer"]) for role in roles_in(entry.rules)}
    labels = [t("Your score"), *([t("Their score")] if variant.sides == 2 else [t("On your left"), t("On your right")])]
    scores = [
        h.label[
            label,
            h.input(
                on_input(set_score, side),
                type="text",
                name=_SCORE_NAMES[side],
                value=entry.scores[side],
                inputmode="numeric",
                maxlength=3,
                autocomplete="off",
                placeholder="0",
            ),
        ]
        for side, label in enumerate(labels)
    ]
    return [switch(roles, entry.role, set_role, "data-set-up"), h.div(".entry-scores")[scores]]


def text_field(entry: Entry, type_in: Callable[[str], None]) -> h.Element:
    field = h.input(
        on_input(type_in),
        type="text",
        name="position",
        value=entry.text() if entry.typed is None else entry.typed,
        maxlength=LONGEST_TYPED,
        placeholder=t("pone 105-98 hand 5 5 7 8 J K"),
        autocomplete="off",
        autocapitalize="off",
        spellcheck="false",
    )
    return h.label(".entry-text")[t("Or type"), field]


def game_field(entry: Entry, choose: Callable[[str], None]) -> h.Element:
    options = [
        h.option(value=index, selected=rules == entry.rules)[game_text(rules)] for index, rules in enumerate(GAMES)
    ]
    return h.label(".field")[t("Game"), h.select(on_input(choose), name="position-game")[options]]
