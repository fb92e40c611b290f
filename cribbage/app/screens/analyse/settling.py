"""Settling a count at the board for real cards: Analyse's counter, with a way to peg what it finds."""

from collections.abc import Mapping

import htpy as h

from cribbage.analysis.entry import HandEntry
from cribbage.app.application import App
from cribbage.app.presses import press
from cribbage.app.real_board import THE_BOARD, RealBoard, keep_screen_on, side_name
from cribbage.app.widgets.cards import token
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.frame import page, panel
from cribbage.engine.scoring import total
from cribbage.words import t

from . import entry_fields
from .entering import EntryScreen


class SettlingScreen(EntryScreen):
    route, entry_kind = "count", HandEntry

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, {name: text for name, text in parameters.items() if name != "typed"})
        self._board = app.part(RealBoard)
        keep_screen_on(app, True)

    def leave(self) -> None:
        super().leave()
        keep_screen_on(self.app, False)

    def title(self) -> str:
        return t("Count a hand")

    def peg(self, side: int, points: int) -> None:
        # In this screen's place, so that Back doesn't offer the same count again.
        self.app.go(THE_BOARD, replace=True)
        self._board.peg(side, points)

    def _instruction(self) -> str:
        return t("Tap the four cards, then the starter.")

    def _peg_buttons(self) -> h.Node:
        board, points = self._board.game, total(self._count.combinations) if self._count else 0
        buttons = [
            button(
                [token(side), t("Peg {points} for {name}", points=points, name=side_name(board, side))],
                press(self.peg, side, points),
                "primary",
                data_peg=side,
                data_points=points,
            )
            for side in range(len(board.names))
        ]
        return bool(points) and board.winner is None and h.div(".peg-count")[buttons]

    def view(self) -> h.Node:
        entry = self.entry
        return page(
            self.app,
            self.title(),
            panel(
                None,
                entry_fields.card_rows(entry),
                self._status(),
                entry_fields.keypad(entry, self.tap, button(t("Clear"), press(self.tap, "clear"))),
                self._peg_buttons(),
            ),
            self._counted(self._count) if self._count else None,
            name="entry-page",
            up=(t("Board"), THE_BOARD),
        )
