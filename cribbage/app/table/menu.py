"""The table's menu, and the log that it opens."""

from collections.abc import Callable

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.application import App, Dialog
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.frame import fold
from cribbage.words import t

from .log import log_list
from .scene import Scene
from .sentences import state_sentences


def open_log(app: App, scene: Scene) -> None:
    """It follows the game while it is open."""

    def view() -> h.Node:
        position = [h.p[each] for each in state_sentences(scene)]
        return [
            h.div(".log-end", tabindex="0", role="group", aria_label=t("Log"))[log_list(scene)],
            fold(h.span(data_open="state")[t("The position in words")], position, name="state"),
        ]

    app.open_dialog(Dialog("log", lambda: t("Log"), view))


def friends_mark(app: App) -> str:
    """A dot, if it is the player's move in a friend's game at another table."""
    return "●\u00a0" * bool(app.awaited_at - {app.address})


def open_menu(app: App, scene: Scene, own_entries: Callable[[], h.Node] | None) -> None:
    def view() -> h.Node:
        beside_home = t("A friend is waiting") if friends_mark(app) else t("New game")
        return h.nav(".table-menu")[
            link(
                [friends_mark(app), t("Home"), " ", h.small(data_open="new-game")[beside_home]], HOME, data_open="home"
            ),
            own_entries and own_entries(),
            button(t("Log"), press(open_log, app, scene), data_open="log"),
            link(t("How to play"), address("rules"), data_open="help"),
            link(t("Settings"), address("settings"), data_open="settings"),
        ]

    app.open_dialog(Dialog("menu", lambda: t("Menu"), view))
