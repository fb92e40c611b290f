"""A position on the board, from a link, from the cards entered, or from the game at the table."""

from collections.abc import Mapping

import htpy as h

from cribbage.ai.evaluate import Match
from cribbage.analysis.entry import Entry
from cribbage.analysis.positions import read_for_board, with_automatic_counting
from cribbage.analysis.tree import Line
from cribbage.app.address import address
from cribbage.app.application import App, Redirect
from cribbage.app.board.board import Board
from cribbage.app.board.hand_off import HandOff
from cribbage.app.board.page import board_page
from cribbage.app.board.panel import board_panel
from cribbage.app.saved_game import GAME, SavedGame
from cribbage.app.widgets.controls import link
from cribbage.engine.errors import CribbageError
from cribbage.engine.position import Position
from cribbage.words import t

from .common import AnalyseScreen


class PositionScreen(AnalyseScreen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._is_of_game, self._is_shared = "of" in parameters, False
        match: Match = None
        if self._is_of_game:
            position, match = self._choice_at_the_table()
        else:
            try:
                position = read_for_board(parameters["position"])
            except CribbageError:
                raise Redirect(address("analyse", typed=parameters["position"], against=self.against)) from None
        self.board = Board(self, Line.of_position(position), match=match, against=self.against, on_step=self._on_step)
        self._position = position
        self.count_as_hint(position, always=self._is_of_game)

    def _choice_at_the_table(self) -> tuple[Position, Match]:
        is_handed_off, session = self.app.part(HandOff).take(), self.app.part(SavedGame).open()
        self._is_shared = bool(session and len(session.save.people) > 1)
        if not session or session.awaits not in ("throw", "play") or (self._is_shared and not is_handed_off):
            raise Redirect(GAME)
        self.back, self.against = GAME, session.save.against(session.game.turn.seat)
        return with_automatic_counting(session.game.position()), session.save.match_score

    def _on_step(self) -> None:
        self._position = self.board.stop.latest_position or self._position
        self.count_as_hint(self._position)
        if not self._is_of_game:
            self.app.set_address(self._address())

    def _address(self) -> str:
        return address("analyse", against=self.against, position=str(self._position))

    def set_against(self, name: str) -> None:
        super().set_against(name)
        self.board.set_against(self.against)
        self.app.set_address(self._address(), replace=True)

    def is_waiting(self) -> bool:
        return not self.board.is_busy

    def is_private(self) -> bool:
        return self._is_shared

    def leave(self) -> None:
        super().leave()
        self.app.ports.tell("page.forgetAnnouncements")

    def view(self) -> h.Node:
        entry = Entry()
        if not self._is_shared:
            entry.show(self._position)
        cards = address("analyse", **entry.parameters(), against=self.against)
        set_up = link(t("Change cards"), cards, "quiet", data_analysis="set-up")
        opponent = not self._is_of_game and self.opponent_choice(self._position.rules)
        content = opponent, board_panel(self.board), self.notes(self._position)
        return board_page(self.app, self.title(), self.board, content, tools=set_up, nav=self.ways_out())
