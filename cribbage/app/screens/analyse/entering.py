"""Entering cards, by taps or typing. The answer comes as soon as there are enough of them."""

import unicodedata
from collections.abc import Mapping

import htpy as h

from cribbage.analysis.entry import GAMES, Entry
from cribbage.analysis.hand_count import HandCount, count_hand
from cribbage.analysis.positions import awaits
from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.board.panel import ROWS_AT_FIRST, thinking
from cribbage.app.presses import on_input, press
from cribbage.app.table.aloud import count_aloud
from cribbage.app.table.counts import count_sheet
from cribbage.app.tasks import Task
from cribbage.app.widgets.advice import choices_table, marked, with_cards
from cribbage.app.widgets.controls import ON_ENTER, button, link
from cribbage.app.widgets.frame import page, panel
from cribbage.coach.advice import Advice, advise, cards_of
from cribbage.engine import events
from cribbage.engine.assumptions import what_was_assumed
from cribbage.engine.errors import CribbageError
from cribbage.engine.position import Position
from cribbage.engine.scoring import is_short_flush, total
from cribbage.engine.words import LONGEST_TYPED
from cribbage.words import later, plural, t, t_as
from cribbage.words.refusals import explain

from . import entry_fields
from .common import AnalyseScreen, ten_cards_note

_SUIT_QUESTIONS = {
    "flush": later("The cards in the hand are all of one suit"),
    "full-flush": later("The hand and the starter are all of one suit"),
    "nobs": later("A jack in the hand has the starter's suit"),
}


class EntryScreen(AnalyseScreen):
    route, entry_kind = "analyse", Entry

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.entry = self.entry_kind.from_parameters(parameters)
        self._answers = dict.fromkeys(parameters.get("yes", "").split(), True)
        self._work: Task[None] | None = None
        self._is_insisting = False
        if "typed" in parameters:
            self.type_in(parameters["typed"])
        else:
            self._update()

    # The player's changes

    def tap(self, key: str) -> None:
        """A key of the pad."""
        entry = self.entry
        if key in ("erase", "clear"):
            (entry.erase if key == "erase" else entry.clear)()
        elif key in ("C", "D", "H", "S"):
            entry.give_suit(key)
        else:
            entry.add(key)
        self._answers.clear()
        self._changed()

    def set_stage(self, stage: str) -> None:
        self.entry.set_stage(stage == "play")
        self._changed()

    def set_role(self, role: str) -> None:
        self.entry.role = role
        self._changed()

    def set_game(self, index: str) -> None:
        self.entry.set_rules(GAMES[int(index)])
        self._changed()

    def set_against(self, name: str) -> None:
        super().set_against(name)
        self._update(self._refusal if self._is_insisting else None)

    def set_score(self, side: int, text: str) -> None:
        self.entry.scores[side] = "".join(char for char in unicodedata.normalize("NFKC", text) if char in "0123456789")[
            :3
        ]
        self._changed()

    def answer(self, question: str, is_so: bool) -> None:
        if question == "crib":
            self.entry.is_crib = is_so
        else:
            self._answers[question] = is_so
        self._changed()

    def type_in(self, text: str) -> None:
        refusal = None
        self._answers.clear()
        try:
            self.entry.type_in(text)
        except CribbageError as error:
            refusal = error
        self._update(refusal)

    def analyse(self) -> None:
        if self._position:
            self.app.go(address("analyse", against=self.against, position=str(self._position)))
        elif self._count:
            self.app.focus("[data-analysis=answer] h2")
        else:
            self._is_insisting = True

    def _changed(self) -> None:
        self.entry.typed = None
        self._update()

    def _update(self, refusal: CribbageError | None = None) -> None:
        entry = self.entry
        self._count: HandCount | None = None
        self._position: Position | None = None
        self._advice: Advice | None = None
        self._refusal, self._is_insisting = refusal, refusal is not None
        if self._work:
            self._work.cancel()
        try:
            if not refusal and entry.is_count:
                self._count = count_hand(entry.rows["hand"], self._answers, is_crib=entry.counts_as_crib)
            elif not refusal:
                self._position = entry.position()
        except CribbageError as error:
            self._refusal = error
        if self._position and awaits(self._position) != "none":
            self._work = self.start(self._advise(self._position))
        typed = {"typed": entry.typed[: LONGEST_TYPED + 1]} if refusal and entry.typed else {}
        answers = " ".join(name for name, is_so in self._answers.items() if is_so) or None
        here = address(self.route, **(typed or entry.parameters()), yes=answers, against=self.against)
        self.app.set_address(here, replace=True)

    async def _advise(self, position: Position) -> None:
        await self.app.tasks.after_showing()
        self.count_as_hint(position)
        self._advice = advise(position.view(), against=self.against)

    # The view

    def is_waiting(self) -> bool:
        return not self._work or self._work.is_done

    def _instruction(self) -> str:
        return entry_fields.instruction(self.entry)

    def _status(self) -> h.Element:
        entry, refusal, is_wrong = self.entry, self._refusal, False
        if self._count:
            text: h.Node = h.strong[plural("{count} point", "{count} points", total(self._count.combinations))]
        elif self._advice:
            cards = marked(cards_of(self._advice.best))
            best = t("Best card: {cards}", cards=cards) if entry.is_play else t("Best throw: {cards}", cards=cards)
            text = h.strong[with_cards(best)]
        elif not refusal:
            text = t("This position is possible. Press “Analyse”.") if self.is_waiting() else t("Working it out…")
        elif self._is_insisting or not entry.is_unfinished or not refusal.kind.endswith("position"):
            text, is_wrong = explain(refusal), True
        else:
            text = self._instruction()
        return h.p(".entry-status", role="status", data_analysis="status", data_wrong=is_wrong)[text]

    def _tick_box(self, question: str, label: str, is_so: bool) -> h.Element:
        box = h.input(on_input(self.answer, question), type="checkbox", name=question, checked=is_so)
        return h.label(".field", id=f"question-{question}")[label, box]

    def _counted(self, count: HandCount) -> h.Node:
        entry, (*hand, starter) = self.entry, count.cards
        is_crib, typed = entry.counts_as_crib, entry.rows["hand"]
        assumed = what_was_assumed(count.cards, typed)
        short_flush = t("No flush: in a crib, the starter must be of the same suit too.")
        return panel(
            t("The count"),
            bool(count.combinations) and h.p(".aloud", data_said=True)[count_aloud(count.combinations)],
            [self._tick_box(name, t(_SUIT_QUESTIONS[name]), is_so) for name, is_so in count.questions.items()],
            len(hand) == 4 and self._tick_box("crib", t("Count it as a crib"), is_crib),
            count_sheet(events.Counted(0, "crib" if is_crib else "hand", count.combinations, None)),
            is_crib and is_short_flush(tuple(hand), starter) and h.p(".muted")[short_flush],
            bool(assumed)
            and h.p(".muted", data_analysis="suits")[
                ten_cards_note(assumed), " ", t("Where you gave no suit, the one shown is only an example.")
            ],
            data_analysis="answer",
        )

    def _own_throw(self) -> h.Node:
        to = address("real-throws", **self.entry.parameters())
        return not self.entry.is_play and link(t("Grade and keep my own throw"), to, data_open="real-throws")

    def view(self) -> h.Node:
        entry, position = self.entry, self._position
        ranked = position is not None and awaits(position) != "none"
        table = choices_table(self._advice, rows=ROWS_AT_FIRST) if self._advice else thinking()
        analyse = button(t_as("button", "Analyse"), press(self.analyse) | ON_ENTER, "primary", data_analysis="analyse")
        return page(
            self.app,
            self.title(),
            panel(
                None,
                entry_fields.stages(entry, self.set_stage),
                entry_fields.card_rows(entry),
                self._status(),
                entry_fields.keypad(entry, self.tap, analyse),
                entry_fields.text_field(entry, self.type_in),
                not entry.is_count and entry_fields.role_and_scores(entry, self.set_role, self.set_score),
                data_enter_from_fields=True,
            ),
            self._counted(self._count) if self._count else None,
            position is not None
            and ranked
            and panel(None, table, self.notes(position), self._own_throw(), data_analysis="answer"),
            panel(
                None,
                entry_fields.game_field(entry, self.set_game),
                not entry.is_count and self.opponent_choice(entry.rules),
                id="entry-game",
            ),
            name="entry-page",
            nav=[self.ways_out(), button(t("Clear"), press(self.tap, "clear"), "quiet", data_analysis="set-up")],
        )
