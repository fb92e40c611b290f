"""The game at this device's own table: against the computer, or two people passing it between them."""

from collections.abc import Mapping
from functools import partial

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.application import App, Redirect
from cribbage.app.board.hand_off import HandOff
from cribbage.app.embedder import Embedder
from cribbage.app.grades import Grades
from cribbage.app.history import History
from cribbage.app.presses import press
from cribbage.app.reviews import costliest_choice, costliest_line, review_link
from cribbage.app.saved_game import GAME, SavedGame
from cribbage.app.table.coaching import Coaching
from cribbage.app.table.controls import Choice
from cribbage.app.table.driver import Table
from cribbage.app.table.fair_deals import open_fair_deals
from cribbage.app.table.view import Parts
from cribbage.app.tasks import Task
from cribbage.app.widgets.challenge import challenge_link, open_comparison
from cribbage.app.widgets.changes import good_news
from cribbage.app.widgets.controls import ON_ENTER, button, link
from cribbage.app.widgets.frame import page, panel
from cribbage.coach.change import Change
from cribbage.coach.review import WrongCount
from cribbage.coach.study import Decision
from cribbage.engine.errors import CribbageError
from cribbage.table import setup, take_back
from cribbage.table.session import Session
from cribbage.words import t
from cribbage.words.refusals import explain


class GameScreen(Table):
    can_hand_over = True
    has_characters = True
    is_sociable = True
    session: Session

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.saved = app.part(SavedGame)
        if not (session := self.saved.open()):
            raise Redirect
        self.saved.claim()
        begun, self.saved.just_begun = self.saved.just_begun, None
        self._offers_take_back = False
        self._costliest: Decision | WrongCount | None = None
        self._good_news: tuple[str, Change] | None = None
        self._adding: Task[bool] | None = None  # to the history
        self.coach = Coaching(app, self, lambda: self.session)
        self.sit_down(session, from_start=bool(begun), with_cut=bool(begun and begun[1]))
        self.makes_plain_moves = not self.coach.gives_tips
        self.store()

    def store(self) -> None:
        if not self.saved.is_ours:
            return
        self.saved.write(self.session)
        # A game goes into the history as soon as it is won, which may be a count or two before the player sees that.
        if self.session.game.is_over:
            self._adding = self.app.part(History).add(self.session.save)
        if self.session.awaits != "over":
            self.app.part(Embedder).expect_result(self.session.save)
            # The offer stays until the result, since its going would give the ending away.
            self._offers_take_back = take_back.is_offered(self.session)

    def parts(self) -> Parts:
        can_take_back = self._offers_take_back and self.scene.asks != "over"
        can_cover = len(self.session.save.people) > 1 and self.scene.is_choosing_cards
        return Parts(
            message=h.p(".said")[t("That's a whole deal!")] if self.scene.asks == "lesson-over" else None,
            result=self.scene.asks == "over" and self._after_the_result(),
            hint=self.coach.show_hint,
            tip=self.coach.tip(),
            take_back=self.take_back if can_take_back else None,
            cover=self.cover_hand if can_cover else None,
            menu=self._menu_entries,
            note="position" in self.session.save.marks
            and h.span(data_from_position=True)[t("From a position: not in your statistics")],
        )

    def _after_the_result(self) -> h.Node:
        save = self.session.save
        # Good news comes alone.
        line = good_news(*self._good_news) if self._good_news else costliest_line(self._costliest)
        return [line, h.div(".row")[review_link(save), challenge_link(save)]]

    async def _find_what_to_tell(self) -> None:
        if len(people := self.session.save.people) == 1:
            self._costliest = await costliest_choice(self.app, self.session.save, people[0])
            if self._adding:
                await self._adding
            self._good_news = await self.app.part(Grades).good_news(self.session.save.id)

    def take(self, choice: Choice) -> None:
        if choice.kind == "throw" and isinstance(choice.value, tuple):
            self.coach.check_throw(choice.value, partial(super().take, choice))
        else:
            super().take(choice)

    def _menu_entries(self) -> h.Node:
        analyse = (
            button(t("Analyse (a hint)"), press(self.app.part(HandOff).open), data_open="analysis-as-hint")
            if self.scene.is_choosing_cards
            else link(t("Analyse"), address("analyse"), data_open="analysis")
        )
        return [analyse, button(t("Fair deals"), press(self.show_fair_deals), data_open="deals")]

    def show_fair_deals(self) -> None:
        open_fair_deals(self.app, self.scene, self.session.save, self.play_other_seat)

    def play_other_seat(self) -> None:
        self.saved.begin(setup.from_other_seat(self.session.save))

    def take_back(self) -> None:
        try:
            self.sit_down(take_back.take_back(self.session))
        except CribbageError as error:
            self.scene.message = explain(error)
        else:
            self.store()
            self.scene.message = t("Taken back. That counts as help, like a hint.")
        self.app.announce(self.scene.message)

    def on_asked(self) -> None:
        self.coach.prepare_tip()
        if self.scene.asks == "over":
            self.start(self._find_what_to_tell())
            self.app.part(Embedder).tell_if_due(self.session.save)
            self.start(open_comparison(self.app, self.session.save))

    def on_end(self) -> None:
        if self.session.is_lesson_over:
            self.app.go(HOME)
        else:
            self.saved.begin(setup.next_game(self.session.save))

    def leave(self) -> None:
        super().leave()
        self.app.part(Embedder).tell_if_due(self.session.save)
        if self.scene.asks in ("over", "lesson-over") and self.saved.is_ours:
            self.app.local.set("left", self.session.save.id)

    def view(self) -> h.Node:
        if self.saved.is_ours:
            return super().view()
        play_here = button(t("Play here"), press(self.app.go, GAME) | ON_ENTER, "primary", data_action="play-here")
        why = h.p[t("One tab at a time holds the game, so that no move is lost.")]
        return page(self.app, t("Playing in another tab"), panel(None, why, play_here, role="alert"), name="halt")

    def phase(self) -> str:
        return super().phase() if self.saved.is_ours else "elsewhere"

    def prompt(self) -> str:
        return super().prompt() if self.saved.is_ours else ""

    def is_waiting(self) -> bool:
        return self.saved.is_ours and super().is_waiting()
