"""What both pages of Analyse share."""

from collections.abc import Mapping

import htpy as h

from cribbage.ai.levels import LEVELS
from cribbage.analysis.positions import helps_with
from cribbage.app.address import HOME, address
from cribbage.app.application import App, Screen
from cribbage.app.presses import on_input
from cribbage.app.saved_game import SavedGame
from cribbage.app.widgets.controls import icon, link
from cribbage.app.widgets.frame import fold, home_link
from cribbage.engine.assumptions import has_assumed_ranks
from cribbage.engine.cards import Assumed
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules
from cribbage.words import t
from cribbage.words.cards import rank_label
from cribbage.words.game import LEVEL_NAMES, name_and_level


def ten_cards_note(assumed: Assumed) -> str:
    ranks = " ".join(rank_label(card) for card, typed in assumed if typed[0] == "X")
    return t("X is taken as {ranks}, making no pair or run.", ranks=ranks) * has_assumed_ranks(assumed)


def _level_named(name: str | None) -> str | None:
    return name if name in LEVELS else None


class AnalyseScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        # Back leads out of Analyse, to where it was opened from.
        self.back: str = app.address_left
        if self.back.startswith(address("analyse")):
            self.back = app.screen.back if isinstance(app.screen, AnalyseScreen) else HOME
        self._is_hint = False
        self.against = _level_named(parameters.get("against"))

    def title(self) -> str:
        return t("Analyse")

    def phase(self) -> str:
        return "analysis"

    def ways_out(self) -> h.Node:
        back = link([icon("back"), t("Back")], self.back, "quiet", data_analysis="back")
        return home_link(data_analysis="back") if self.back == HOME else [home_link(), back]

    def set_against(self, name: str) -> None:
        self.against = _level_named(name)

    def opponent_choice(self, rules: Rules) -> h.Node:
        """With three or four seats, the figures are the same against anyone."""
        names = {"": t("Unknown person"), **{level: name_and_level(level) for level in LEVEL_NAMES}}
        chosen = self.against or ""
        options = [h.option(value=value, selected=value == chosen)[name] for value, name in names.items()]
        return rules.variant.seats == 2 and fold(
            t("Opponent: {name}", name=names[chosen]),
            h.p(".muted")[t("What they hold and how they reply depend on how well they play.")],
            h.label(".field")[t("Opponent"), h.select(on_input(self.set_against), name="against")[options]],
            name="against",
        )

    def count_as_hint(self, position: Position, *, always: bool = False) -> None:
        """However it came here, showing the hand that the player holds in the saved game is a hint."""
        saved = self.app.part(SavedGame)
        if not self._is_hint and (session := saved.open()) and (always or helps_with(position, session.save)):
            self._is_hint = True
            saved.claim()
            session.note_hint()
            saved.write(session)

    def hint_note(self) -> h.Node:
        hint = t("This is your hand in the game that you are playing, so it counts as a hint.")
        return self._is_hint and h.p(".muted", data_analysis="as-hint")[hint]

    def notes(self, position: Position) -> h.Node:
        lacks_suits = any(len(typed) == 1 for _, typed in position.assumed)
        suits = t("Cards without a suit were given suits that make no flush or nobs.") * lacks_suits
        return [
            self.hint_note(),
            position.suits_assumed
            and h.p(".muted", data_analysis="suits")[ten_cards_note(position.assumed), " ", suits],
        ]
