"""The coach at the table: a hint, the question before a costly throw, and the coached game's tips."""

from collections.abc import Callable

import htpy as h

from cribbage.app.application import App, Dialog
from cribbage.app.board.hand_off import HandOff
from cribbage.app.presses import press
from cribbage.app.widgets.advice import best_choice, choices_table, cost_sentence, par_note, sentence, why
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.frame import fold
from cribbage.coach.advice import Advice, advise, cards_of
from cribbage.coach.reason import Reason
from cribbage.coach.tips import tip_from
from cribbage.engine.cards import Cards
from cribbage.table.session import Session
from cribbage.words import t
from cribbage.words.cards import card_names

from .controls import Choice
from .driver import Table

# After this many deals the show needs no more comment, and the list of points gets the room.
_DEALS_WITH_SHOW_TIPS = 2


class Coaching:
    def __init__(self, app: App, table: Table, session: Callable[[], Session]) -> None:
        self.app, self._table, self._session = app, table, session
        self._tip: Reason | None = None

    @property
    def gives_tips(self) -> bool:
        return bool(self._session().save.marks & {"coached", "lesson"})

    def _advice(self) -> Advice:
        view, save = self._table.scene.view, self._session().save
        return advise(view, match=save.match_score, against=save.against(view.seat or 0))

    def _note_help(self) -> None:
        self._session().note_hint()
        self._table.store()

    def show_hint(self) -> None:
        advice, table = self._advice(), self._table
        self._note_help()
        reasons, par = why(advice), par_note(advice)
        # The dialog covers the hand, so the cards stay marked for a player who closes it to move by themselves.
        table.scene.advised = cards_of(advice.best)

        def follow() -> None:
            self.app.close_dialog()
            cards = cards_of(advice.best)
            table.take(Choice("play", cards[0]) if advice.view.starter else Choice("throw", cards))

        def view() -> h.Node:
            label = t("Play this card") if advice.view.starter else t("Throw to the crib")
            return [
                h.div(id="advice")[best_choice(advice), reasons],
                h.div(".row.wide-buttons")[
                    button(label, press(follow), "primary", data_coach="choose", aria_describedby="advice"),
                    button(t("Analyse"), press(self.app.part(HandOff).open), data_open="analysis-as-hint"),
                ],
                par,
                fold(t("Every choice"), choices_table(advice), name="choices"),
            ]

        self.app.open_dialog(Dialog("hint", lambda: t("Hint"), view))
        self.app.focus("[data-coach=choose]")

    def check_throw(self, cards: Cards, throw: Callable[[], None]) -> None:
        """Make the throw, unless it is costly and the player has asked to be warned."""
        advice = self._advice() if self.app.settings.warn and not self.gives_tips else None
        if advice is None or advice.grade(chosen := advice.find(cards)) != "costly":
            throw()
            return
        hinted_before = set(self._session().save.hinted)
        self._note_help()
        reasons = why(advice, chosen)

        def throw_anyway() -> None:
            # The throw was chosen before the warning, so it is the player's own and stays in their rating.
            self._session().save.hinted = hinted_before
            self.app.close_dialog()
            throw()

        def view() -> h.Node:
            return [
                h.p(".why")[cost_sentence(advice, chosen)],
                h.div(".row.wide-buttons")[
                    button(t("Choose again"), press(self.app.close_dialog), "primary", data_coach="rethink"),
                    button(t("Throw anyway"), press(throw_anyway), data_coach="anyway"),
                ],
                fold(t("Show the best throw"), best_choice(advice), reasons, name="best-throw"),
            ]

        self.app.open_dialog(Dialog("warning", lambda: t("A costly throw"), view))
        self.app.focus("[data-coach=rethink]")

    def prepare_tip(self) -> None:
        """Call when the table comes to wait."""
        scene = self._table.scene
        self._tip = tip_from(self._advice()) if self.gives_tips and scene.is_choosing_cards else None
        if self._tip:
            scene.advised = self._tip.best
        self.app.announce(self._tip.text(card_names) if self._tip else self._about_the_show())

    def tip(self) -> h.Node:
        if not self.gives_tips or self._table.scene.has_result:
            return None
        if self._tip and self._table.scene.is_choosing_cards:
            return h.p(".sheet.tip", data_tip=self._tip.kind)[sentence(self._tip)]
        return h.p(".sheet.tip", data_tip="show")[said] if (said := self._about_the_show()) else ""

    def _about_the_show(self) -> str:
        view, asks = self._table.scene.view, self._table.scene.asks
        if not (self.gives_tips and view.shown and view.deal <= _DEALS_WITH_SHOW_TIPS and view.winner is None):
            return ""
        if asks == "claim":
            return t(
                "Your turn. With the starter: 2 for every set that adds to 15, 2 a pair, "
                "and 1 a card in a run of three or more."
            )
        if asks not in ("", "continue"):
            return ""
        if view.shown.source == "crib":
            return t("Last comes the crib, for the dealer. Then the other player deals.")
        if view.shown.seat == view.dealer:
            return t("The dealer's hand is next. Each line lists the cards that score.")
        return t("Now the show. Whoever didn't deal scores first, with the starter as a fifth card.")
