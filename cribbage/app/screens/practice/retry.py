"""Another try at a choice or a count from a review. It doesn't enter the drills' record."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.history import History
from cribbage.app.presses import press
from cribbage.app.table.seats import Seats
from cribbage.app.widgets.cards import labelled_cards
from cribbage.app.widgets.controls import button
from cribbage.coach.positions import CountPosition
from cribbage.coach.study import Study
from cribbage.engine import events
from cribbage.engine.cards import Cards, in_order
from cribbage.table.save import Save
from cribbage.words import t

from .question import Question, QuestionScreen


class RetryScreen(QuestionScreen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.up = t("Review"), address("review", game=parameters["game"], at=parameters.get("at"))
        self._made: Cards = ()  # the choice in the game
        self.start(self._open(parameters["game"], parameters.get("at", "")))

    def title(self) -> str:
        return t("Another try")

    async def _open(self, game_id: str, at: str) -> None:
        save = await self.app.part(History).find(game_id)
        # In a game that is still being played, the answer would be a hint, or show another person's hand.
        if not save or save.winner is None or not (question := self._question_at(save, at)):
            self.on_continue()
        elif not (self.show_again() and self.question and self.question.chosen):
            question.seats = Seats(save.game.rules, save.players, question.position.view.seat, has_characters=True)
            self.show(question)

    def _question_at(self, save: Save, at: str) -> Question | None:
        index, event = next((found for found in enumerate(save.game.events) if str(found[0]) == at), (0, None))
        if isinstance(event, events.Counted):
            view = save.game.view(event.seat, index)
            return (
                Question(CountPosition(view.shown.cards, view.starter, event.source == "crib"), None)
                if view.shown and view.starter
                else None
            )
        if not isinstance(event, events.Chose | events.Played):
            return None
        study = Study(save, event.seat)
        if not (decision := next((each for each in study.decisions if each.at == index), None)):
            return None
        self._made = decision.cards
        return Question(study.drill_position(decision), decision.evaluate())

    def on_answer(self, question: Question) -> None:
        if not (advice := question.advice) or not (chosen := question.chosen):
            question.is_settled = True
            return
        is_the_same = in_order(chosen.cards) == self._made
        question.is_settled = advice.grade(chosen) == "best" or (question.is_right and not is_the_same)

    def on_continue(self) -> None:
        self.app.go(self.up[1], replace=True)

    def continue_label(self) -> str:
        return t("Back to the review")

    def show_answer(self, question: Question) -> None:
        question.is_settled, question.answer = True, question.answer or self._made
        self.show(question)

    def guidance(self, question: Question) -> h.Node:
        if not question.advice:
            return h.p(data_aim=True)[t("Count with the starter: fifteens, pairs, runs, flush and nobs.")]
        return [
            h.p(data_aim=True)[t("Not that one. Try another.") if question.answer else t("Find a better choice.")],
            labelled_cards((t("In the game you chose"), self._made)),
            h.p[button(t("Show the answer"), press(self.show_answer, question), data_action="show-answer")],
        ]
