"""The board between its players, with each side's keys at their own edge."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.club_store import new_id
from cribbage.app.presses import press
from cribbage.app.real_board import RealBoard, is_tallied, keep_screen_on, result_sentences, side_name
from cribbage.app.table.scores import board_picture
from cribbage.app.widgets.cards import token
from cribbage.app.widgets.controls import button, icon, link
from cribbage.app.widgets.frame import home_link, notices
from cribbage.club.board import Board, Move
from cribbage.engine.rules import MAX_CLAIM
from cribbage.words import listed, t, t_as

from .set_up import SetUp

_ON_THE_PAD = 6
_LINES_OF_LOG = 4


def _log_line(board: Board, move: Move) -> h.Element:
    what = f"+{move.points}" if move.points else t("Crib")
    return h.li[token(move.side), h.span[side_name(board, move.side)], h.strong[what]]


class BoardScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._board = app.part(RealBoard)
        self._wants_more: int | None = None  # the side whose larger numbers are showing
        keep_screen_on(app, True)

    def leave(self) -> None:
        super().leave()
        keep_screen_on(self.app, False)

    def title(self) -> str:
        return t("Real cards")

    def phase(self) -> str:
        return "board"

    def is_waiting(self) -> bool:
        return self._board.is_stored

    def peg(self, side: int, points: int) -> None:
        self.show_more(None)
        if side < len(self._board.game.names) and self._board.game.winner is None:
            self._board.peg(side, points)

    def show_more(self, side: int | None) -> None:
        if side is not None:
            self.app.focus(".more-keys button")
        elif self._wants_more is not None:
            self.app.focus(f"[data-more='{self._wants_more}']")
        self._wants_more = side

    def undo(self) -> None:
        self._board.change(Board.undo)
        self.app.announce(self._scores_text(self._board.game))

    def pass_crib(self) -> None:
        self._board.change(Board.pass_crib)
        self.app.announce(t("{name}'s crib", name=side_name(self._board.game, self._board.game.dealer)))

    def play_again(self) -> None:
        game_id = new_id()
        self._board.change(lambda board: board.next_game(game_id))

    def set_up(self) -> None:
        self._wants_more = None
        SetUp(self.app).open()

    def _scores_text(self, board: Board) -> str:
        scores = enumerate(board.scores)
        return listed(t("{name} {score}", name=side_name(board, side), score=score) for side, score in scores)

    def _keys(self, board: Board, side: int, numbers: range) -> list[h.Element]:
        name = side_name(board, side)
        return [
            h.button(
                press(self.peg, side, points),
                type="button",
                aria_label=t("Peg {points} for {name}", points=points, name=name),
                data_peg=side,
                data_points=points,
                data_guard="brief",
            )[points]
            for points in numbers
        ]

    def _pad(self, board: Board, side: int) -> h.Element:
        (back, front), is_over = board.pegs[side], board.winner is not None
        return h.section(".sheet.peg-pad", data_side=side, data_won=side == board.winner)[
            h.header[
                h.strong(data_score=side)[front],
                h.div[
                    h.h2[token(side), h.span[side_name(board, side)]],
                    h.p[
                        front > back and h.span(".muted")[f"+{front - back}"],
                        side == board.dealer and not is_over and h.mark(data_crib=side)[t("Your crib")],
                    ],
                ],
                not is_over and button(t("7 or more"), press(self.show_more, side), data_more=side, data_guard="brief"),
            ],
            h.p(".called", data_result=True)[[h.span[said, " "] for said in result_sentences(board)]]
            if is_over
            else h.div(".peg-keys")[self._keys(board, side, range(1, _ON_THE_PAD + 1))],
        ]

    def _more_keys(self, board: Board) -> h.Node:
        if (side := self._wants_more) is None or side >= len(board.names) or board.winner is not None:
            return None
        cancel = button(t("Cancel"), press(self.show_more, None), data_keys="Escape")
        return h.section(".sheet.peg-pad.more-keys", id="more-keys", data_side=side)[
            h.header[h.h2[token(side), h.span[side_name(board, side)]], cancel],
            h.div(".peg-keys")[self._keys(board, side, range(_ON_THE_PAD + 1, MAX_CLAIM + 1))],
        ]

    def _tools(self, board: Board) -> h.Node:
        label: h.Node = [icon("take-back"), t("Undo")]
        undo = button(label, press(self.undo), "quiet", data_action="undo", aria_disabled=str(not board.moves).lower())
        if board.winner is None:
            return [
                undo,
                button(t("Pass the crib"), press(self.pass_crib), "quiet", data_action="pass-crib"),
                link(t("Count a hand"), address("count"), "quiet", data_open="count"),
            ]
        return [
            undo,
            link(t("See the tally"), address("tallies"), "quiet")
            if is_tallied(board)
            else button(t("Add names for a tally"), press(self.set_up), "quiet"),
            button(t("Play again"), press(self.play_again), "primary", data_action="start"),
        ]

    def view(self) -> h.Node:
        board = self._board.game
        log = [_log_line(board, move) for move in reversed(board.moves[-_LINES_OF_LOG:])]
        return h.main(".real-board.felt", data_sides=len(board.names), data_facing=board.is_facing)[
            h.h1(".unseen", tabindex="-1")[self.title()],
            h.nav[
                home_link(),
                link(t("Tallies"), address("tallies"), "quiet", data_open="tallies"),
                link(t("Club night"), address("club"), "quiet", data_open="club"),
                link(t_as("from a real game", "Throws"), address("real-throws"), "quiet", data_open="real-throws"),
                button(t_as("the board", "Set up"), press(self.set_up), "quiet", data_action="set-up"),
            ],
            h.div(".near-pads")[self._pad(board, 0)],
            h.div(".far-pads")[[self._pad(board, side) for side in range(1, len(board.names))]],
            h.div(".board-place")[
                board_picture(board.rules, board.pegs, self._scores_text(board), self.app.site.title)
            ],
            h.ol(".peg-log", aria_label=t("Pegged last"), data_log=True)[log],
            h.div(".peg-tools")[self._tools(board)],
            self._more_keys(board),
            notices(self.app),
        ]
