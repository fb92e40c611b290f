"""One question on the table: a throw, a card or a count. Once answered, it is marked and explained."""

from dataclasses import dataclass

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.presses import press
from cribbage.app.table.controls import Choice, Controls
from cribbage.app.table.scene import position_scene
from cribbage.app.table.seats import Seats
from cribbage.app.table.sentences import state_sentences
from cribbage.app.table.view import Parts, table_view
from cribbage.app.widgets.advice import choices_table, cost_sentence, grade_badge, par_note, why
from cribbage.app.widgets.cards import labelled_cards
from cribbage.app.widgets.controls import ON_ENTER, button, link
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.coach.advice import Advice, Option, cards_of, is_mistake
from cribbage.coach.positions import DrillPosition, analysis_text
from cribbage.engine import events
from cribbage.engine.cards import Cards
from cribbage.engine.scoring import total
from cribbage.table.save import Player
from cribbage.words import t, t_as


@dataclass
class Question:
    position: DrillPosition
    advice: Advice | None  # None for a count
    note: str = ""  # the English of where it comes from
    answer: Cards | int | None = None
    is_settled: bool = False  # whether the right answer is on show
    seats: Seats | None = None  # those of the game that it comes from

    @property
    def chosen(self) -> Option | None:
        return self.advice.find(self.answer) if self.advice and isinstance(self.answer, tuple) else None

    @property
    def is_right(self) -> bool:
        if self.advice and (chosen := self.chosen):
            return not is_mistake(self.advice.grade(chosen))
        return self.answer == total(self.position.view.at_stake())


class _Latest:
    """The question last shown, so that Back from the analysis board finds it as it was left."""

    def __init__(self, app: App) -> None:
        self.address = ""
        self.question: Question | None = None


class QuestionScreen(Screen):
    """A subclass finds the questions, and says what follows an answer."""

    question: Question | None = None
    up: tuple[str, str]

    def on_answer(self, question: Question) -> None:
        raise NotImplementedError

    def on_continue(self) -> None:
        raise NotImplementedError

    def continue_label(self) -> str:
        return t("Next hand")

    def guidance(self, question: Question) -> h.Node:
        """Shown until the question is settled."""

    def reasons(self, advice: Advice, chosen: Option | None) -> h.Node:
        """Shown once a choice of cards is settled."""
        return [why(advice, chosen), par_note(advice)]

    def _explanation(self, question: Question) -> h.Node:
        if not (advice := question.advice):
            return None
        position = analysis_text(question.position)
        board = address("analyse", against=advice.against, position=position)
        return [
            self.reasons(advice, question.chosen),
            fold(t("Compare every choice"), choices_table(advice, question.chosen), name="choices"),
            position and h.p[link(t("Analyse"), board, data_open="analysis")],
        ]

    def footnote(self) -> h.Node:
        """Shown always."""

    def show_again(self) -> bool:
        """Put back the question that this address last had, if there is one."""
        latest = self.app.part(_Latest)
        if latest.address == self.app.address and latest.question:
            self.show(latest.question)
        return self.question is not None

    def show(self, question: Question) -> None:
        latest, view = self.app.part(_Latest), question.position.view
        latest.address, latest.question, self.question = self.app.address, question, question
        players = tuple(Player(level=None if seat == view.seat else "hard") for seat in range(len(view.held)))
        asks = "claim" if view.shown else "play" if view.starter else "throw"
        self.scene = scene = position_scene(view, players, "continue" if question.is_settled else asks)
        scene.seats = question.seats or scene.seats
        scene.step = f"{question.position.as_json()} {question.answer} {scene.asks}"
        self.controls = Controls(self.app, scene, self.take)
        if not question.is_settled:
            self.app.announce(" ".join(state_sentences(scene)))
        elif question.advice:
            yours = question.answer if isinstance(question.answer, tuple) else ()
            scene.labels = dict.fromkeys(yours, t("Yours")) | dict.fromkeys(
                cards_of(question.advice.best), t_as("on a card", "Best")
            )
        elif view.shown:
            claimed = question.answer if isinstance(question.answer, int) else None
            scene.view = view.after(events.Counted(0, view.shown.source, view.at_stake(), claimed))

    def take(self, choice: Choice) -> None:
        if question := self.question:
            question.answer = (choice.value,) if isinstance(choice.value, str) else choice.value
            self.on_answer(question)
            self.show(question)

    def phase(self) -> str:
        return self.scene.phase if self.question else "page"

    def prompt(self) -> str:
        return self.scene.asks if self.question else ""

    def is_waiting(self) -> bool:
        return self.question is not None

    def view(self) -> h.Node:
        if not (question := self.question):
            return page(self.app, self.title(), panel(None, h.p[t("Working it out…")]), name="drill", up=self.up)
        notes = panel(
            None,
            h.p(role="status", data_drill_verdict=True)[_verdict(question)],
            self._explanation(question) if question.is_settled else self.guidance(question),
            _earlier_cards(question),
            self.footnote(),
        )
        go_on = button(self.continue_label(), press(self.on_continue) | ON_ENTER, "primary", data_action="continue")
        mark = h.p(".drill-result")[("✓ ", t("Right")) if question.is_right else ("✗ ", t("Wrong"))]
        parts = Parts(buttons=go_on, message=mark, is_inset=True) if question.is_settled else Parts(is_inset=True)
        ignores_score = not question.advice or question.advice.ignores_score
        table = h.div(data_ignores_score=ignores_score)[table_view(self.app, self.scene, self.controls, parts)]
        return page(self.app, self.title(), table, notes, name="drill", up=self.up)


def _verdict(question: Question) -> h.Node:
    if question.answer is None:
        return None
    if (advice := question.advice) and (chosen := question.chosen):
        grade = advice.grade(chosen)
        return [
            grade_badge(grade),
            " ",
            t("Nothing does better.") if grade == "best" else cost_sentence(advice, chosen),
        ]
    worth = total(question.position.view.at_stake())
    if question.is_right:
        return t("It scores {total}.", total=worth)
    return t("It scores {total}, not {claimed}.", total=worth, claimed=question.answer)


def _earlier_cards(question: Question) -> h.Node:
    """What a player would remember of the deal. A small table has no room for it."""
    view = question.position.view
    if not (question.advice and view.starter):
        return None
    spent = [(seat, card) for seat, card in view.history if card and card not in view.pile]
    return labelled_cards(
        (t("You threw"), view.thrown),
        (t("You played earlier"), tuple(card for seat, card in spent if seat == view.seat)),
        (t("They played earlier"), tuple(card for seat, card in spent if seat != view.seat)),
    )
