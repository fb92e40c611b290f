"""The board's sides, names and length."""

import htpy as h

from cribbage.app.application import App, Dialog
from cribbage.app.club_store import new_id
from cribbage.app.presses import on_input, press
from cribbage.app.real_board import RealBoard, colour_name, is_tallied
from cribbage.app.widgets.cards import token
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.dialogs import confirm
from cribbage.app.widgets.form import Form
from cribbage.club.board import Board
from cribbage.club.names import LONGEST_NAME, check_different, typed_name
from cribbage.engine.rules import TARGETS
from cribbage.words import t, t_as


class SetUp:
    def __init__(self, app: App) -> None:
        self._app, self._board = app, app.part(RealBoard)
        board = self._board.game
        names = {f"side-{side}": name for side, name in enumerate(board.names)}
        self._form = Form(app, {"sides": len(board.names), "target": board.target, **names})
        self._is_facing = board.is_facing

    def open(self) -> None:
        self._app.open_dialog(Dialog("set-up", lambda: t_as("the board", "Set up"), self._view))

    def set_facing(self, is_facing: bool) -> None:
        self._is_facing = is_facing

    def _chosen(self, board: Board) -> Board:
        names = tuple(typed_name(self._form[f"side-{side}"]) for side in range(int(self._form["sides"])))
        check_different(filter(None, names))
        return board.set_up(names, int(self._form["target"]), self._is_facing)

    def _use(self, board: Board) -> None:
        self._board.change(lambda _: board)
        self._app.close_dialog()

    def save(self) -> None:
        with self._form.refusing():
            self._use(self._chosen(self._board.game if self._board.game.id else Board(new_id())))

    async def new_game(self) -> None:
        with self._form.refusing():
            board = self._chosen(self._board.game.next_game(new_id()))
            if not self._board.game.is_under_way or await confirm(
                self._app,
                t("Begin a new game?"),
                t("The pegs go back to the start, and this game isn't counted."),
                yes=t("New game"),
                no=t("Keep my game"),
            ):
                self._use(board)

    def _view(self) -> h.Node:
        form, board = self._form, self._board.game
        # New names after a game that is in the tally are for the next one.
        can_save = not is_tallied(board)
        facing = h.input(on_input(self.set_facing), type="checkbox", name="facing", checked=self._is_facing)
        names = [
            form.field(f"side-{side}", h.span[token(side), " ", colour_name(side)], maxlength=LONGEST_NAME)
            for side in range(int(form["sides"]))
        ]
        return h.div(data_enter_from_fields=True)[
            h.p(".muted")[t("Names are optional. With them, each game joins a tally. Red with no name is you.")],
            names,
            form.choice("sides", t("Sides"), ((2, 2), (3, 3))),
            form.choice("target", t("Points to win"), ((target, target) for target in TARGETS)),
            h.label(".field.facing-choice")[t("The device lies between us"), facing],
            form.refusal(),
            h.div(".row")[
                can_save and button(t("Save"), press(self.save) | ON_ENTER, "primary", data_action="save"),
                (bool(board.moves) or not can_save)
                and button(t("New game"), press(self.new_game), "" if can_save else "primary", data_action="new-game"),
            ],
        ]
