"""The settings."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import Screen
from cribbage.app.presses import on_input
from cribbage.app.saved_game import GAME, SavedGame
from cribbage.app.settings import stored_name
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.fields import choice_field, language_field, switch_field
from cribbage.app.widgets.frame import page, panel
from cribbage.words import language, later, t

_THEMES = {"system": later("Like my device"), "light": later("Light"), "dark": later("Dark")}
_PACES = {"slow": later("Slow"), "normal": later("Usual"), "fast": later("Fast"), "instant": later("Instant")}
_ORDERS = {"rising": later("Low to high"), "falling": later("High to low"), "suit": later("By suit")}
_WOODS = {
    "walnut": later("Walnut wood"),
    "maple": later("Maple"),
    "cherry": later("Cherry"),
    "ebony": later("Ebony"),
}
_FELTS = {"green": later("Green"), "blue": later("Blue"), "wine": later("Wine"), "slate": later("Grey")}
_BACKS = {"lattice": later("Lattice"), "rosette": later("Rosette"), "waves": later("Waves"), "night": later("Night")}


class SettingsScreen(Screen):
    def title(self) -> str:
        return t("Settings")

    def view(self) -> h.Node:
        app = self.app
        session = app.part(SavedGame).open()
        return page(
            app,
            self.title(),
            panel(
                t("Easy to see"),
                language_field(app),
                switch_field(app, "larger", t("Larger everything")),
                switch_field(app, "large_index", t("Large numbers on the cards")),
                switch_field(app, "four_colour", t("Four-colour deck")),
                language() == "ru" and switch_field(app, "russian_indices", t("Russian indices: В Д К Т")),
                choice_field(app, "theme", t("Theme"), _THEMES),
            ),
            panel(
                t("During a game"),
                choice_field(app, "pace", t("Pace"), _PACES),
                switch_field(app, "sound", t("Sound")),
                switch_field(app, "table_talk", t("Opponents' table talk")),
                switch_field(app, "cut_deck", t("Let me cut the deck")),
                switch_field(app, "move_on", t("Move on from the show by itself")),
                switch_field(app, "par_holes", t("Mark scores to aim for (par holes)")),
            ),
            panel(
                t("Playing your cards"),
                choice_field(app, "hand_order", t("Order of the hand"), _ORDERS),
                switch_field(app, "confirm_play", t("Pick a card, then confirm it")),
                switch_field(app, "play_forced", t("Play my card when only one fits")),
                switch_field(app, "warn", t("Warn me before a costly throw")),
                switch_field(app, "shortcuts", t("Letter and number shortcuts")),
            ),
            panel(
                t("The look of the table"),
                self._samples("board", t("Board"), _WOODS, "sample"),
                self._samples("felt", t("Felt"), _FELTS, "sample"),
                self._samples("card_back", t("Card backs"), _BACKS, "card back"),
            ),
            h.div(".row")[
                link(t("Your data"), address("games", section="data"), "quiet", data_open="data"),
                app.site.has_friends
                and link(t("Games with friends"), address("friends"), "quiet", data_open="friends"),
                link(t("Licences"), address("licences"), "quiet", data_open="licences"),
            ],
            name="settings",
            up=(t("Back to the game"), GAME) if session and session.save.is_unfinished else None,
        )

    def _samples(self, setting: str, label: str, messages: Mapping[str, str], look: str) -> h.Element:
        """Each sample takes its colours and picture from the styles, by the setting's own attribute."""
        chosen, attribute = getattr(self.app.settings, setting), f"data-{setting.replace('_', '-')}"
        choose = on_input(self.app.choose, setting)
        return h.fieldset(".samples")[
            h.legend[label],
            [
                h.label[
                    h.input(choose, type="radio", name=stored_name(setting), value=value, checked=value == chosen),
                    h.span({attribute: value}, class_=look),
                    t(message),
                ]
                for value, message in messages.items()
            ],
        ]
