"""The review of a finished game: was it me or the cards?

`#/review?game=ID` is the verdict. With `deal=N` it shows that deal face up, and with `at=EVENT` the board at that
moment. `seat` says whose game it is, when two people shared the device.
"""

from collections.abc import Mapping

import htpy as h

from cribbage.analysis.tree import Line
from cribbage.app.address import address, read_address
from cribbage.app.application import App, Screen
from cribbage.app.board.board import Board
from cribbage.app.board.page import board_page
from cribbage.app.board.panel import board_panel
from cribbage.app.history import History
from cribbage.app.presses import press
from cribbage.app.reviews import make_review, study_for
from cribbage.app.widgets.advice import amount
from cribbage.app.widgets.controls import button, icon, link
from cribbage.app.widgets.frame import home_link, page, panel
from cribbage.coach.advice import is_mistake
from cribbage.coach.study import Decision, player_seat
from cribbage.words import t

from .deal import deal_panels
from .graph import game_graph
from .overview import overview_panels
from .reviewed import Reviewed


def _number(text: str | None) -> int | None:
    return int(text) if text and text.isdecimal() and len(text) < 7 else None


class _WayBack:
    """The table that the review was opened from, which outlasts moving among its pages."""

    def __init__(self, _: App) -> None:
        self.table: str | None = None

    def note(self, left: str) -> None:
        if (screen := read_address(left)[0]) not in ("review", "practice", "challenge"):
            self.table = left if screen in ("game", "friend") else None


class ReviewScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.reviewed: Reviewed | None = None
        self.board: Board | None = None
        self.deal = _number(parameters.get("deal"))
        self.progress, self.is_missing = 0.0, False
        app.part(_WayBack).note(app.address_left)
        self._loading = self.start(self._load(parameters))

    async def _load(self, parameters: Mapping[str, str]) -> None:
        save = await self.app.part(History).find(parameters.get("game", ""))
        # An unfinished game can be played on, and its review would show the other hands.
        if save is None or save.winner is None:
            self.is_missing = True
            return
        study, seat = study_for(save), _number(parameters.get("seat"))
        seat = seat if seat is not None and seat in study.viewpoints else player_seat(save)
        self.reviewed = Reviewed(self.app, await make_review(self.app, study, seat, self._note_progress))
        if (at := _number(parameters.get("at"))) is not None:
            self.board = Board(
                self,
                Line.of_game(save.game, seat),
                players=save.players,
                match=save.match_score,
                against=save.against(seat),
                handed_over={made.at for made in study.decisions if made.public_at in save.handed_over},
                on_step=self._note_step,
            )
            self.board.go_to_event(at)
        self.app.focus("h1")

    def _note_progress(self, share: float) -> None:
        self.progress = share

    def _note_step(self) -> None:
        if self.board and self.reviewed and not self.board.is_on_side_line:
            self.app.set_address(self.reviewed.address(at=self.board.stop.at))

    def title(self) -> str:
        return t("Review")

    def phase(self) -> str:
        return "analysis"

    def is_waiting(self) -> bool:
        return self._loading.is_done and not (self.board and self.board.is_busy)

    def view(self) -> h.Node:
        games, reviewed = (t("Your games"), address("games")), self.reviewed
        if self.is_missing:
            why = h.p[t("This game isn't among the finished games on this device.")]
            content: h.Node = panel(None, why, link(*games, "primary"), role="alert")
        elif reviewed is None:
            content = panel(
                None, h.label(".progress")[t("Weighing your choices…"), h.progress(value=f"{self.progress:.2f}")]
            )
        elif self.board:
            return self._on_the_board(reviewed, self.board)
        elif self.deal and self.deal <= len(reviewed.review.deal_splits):
            title = t("Deal {deal} of {total}", deal=self.deal, total=len(reviewed.review.deal_splits))
            return page(self.app, title, deal_panels(reviewed, self.deal), name="review", up=reviewed.up)
        else:
            content = overview_panels(reviewed)
        label, to = (t("Back"), table) if (table := self.app.part(_WayBack).table) else games
        nav = [home_link(), link([icon("back"), label], to, "quiet", data_analysis="back")]
        return page(self.app, self.title(), content, name="review", nav=nav)

    def _on_the_board(self, reviewed: Reviewed, board: Board) -> h.Node:
        review, at = reviewed.review, board.stop.at
        now = next((point for point in reversed(review.graph) if point.at <= at), review.graph[0])
        coming = [
            made.at for made in review.lapses if isinstance(made, Decision) and is_mistake(made.grade) and made.at > at
        ]
        next_mistake = None
        if coming and not board.is_on_side_line:
            next_mistake = button(t("On to the next mistake"), press(board.go_to_event, min(coming)), data_coach="next")
        value = amount(now.value, review.study.unit, signed=review.study.unit == "points")
        graph = game_graph(review, board.go_to_event, now.x, value)
        return board_page(self.app, self.title(), board, board_panel(board), next_mistake, graph, up=reviewed.up)
