"""Entering one game's result, or correcting it."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Redirect
from cribbage.app.presses import press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.form import Form
from cribbage.app.widgets.frame import page, panel
from cribbage.app.widgets.switch import switch
from cribbage.club.night import NOBODY, TARGET
from cribbage.club.results import losers_score
from cribbage.engine.errors import CribbageError
from cribbage.words import t

from .common import NightReader


class ResultScreen(NightReader):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        place = parameters.get("round"), parameters.get("table")
        game = next((game for game in self.night.games if (str(game.round), str(game.table)) == place), None)
        if not game:
            raise Redirect(address("night", night=self.id))
        self._game, self._round = game, address("night", night=self.id, round=game.round)
        self._form = Form(app, {"winner": game.winner, "score": game.losers_score} if game.is_played else {})

    def title(self) -> str:
        return t("Round {round}, table {table}", round=self._game.round, table=self._game.table)

    def choose(self, winner: str) -> None:
        self._form.fill("winner", winner)
        self.app.focus("[name=score]")

    def save(self) -> None:
        with self._form.refusing():
            if not self._form["winner"]:
                raise CribbageError("winner-not-chosen", "no winner is chosen")
            self._record(int(self._form["winner"]), losers_score(self._form["score"], TARGET))

    def clear(self) -> None:
        with self._form.refusing():
            self._record(NOBODY, 0)

    def _record(self, winner: int, score: int) -> None:
        game, now = self._game, self.app.milliseconds
        if all(each[:4] != game[:4] for each in self.night.games):
            raise CribbageError("seated-again", "this game is no longer in the seating")
        self.change(lambda night: night.with_result(game, winner, score, now), is_dated=False)
        games = self.night.rounds[game.round]
        is_round_over = all(each.is_played for each in games) and not game.is_played
        self.app.go(address("night", night=self.id) if is_round_over else self._round, replace=True)
        if not is_round_over:
            self.app.focus(f"[data-round='{game.round}'][data-pairing='{game.table}']")

    def view(self) -> h.Node:
        form, game = self._form, self._game
        players = {str(player): self.night.names[player] for player in (game.dealer, game.pone)}
        content = panel(
            t("Who won?"),
            switch(players, form["winner"], self.choose, "data-winner"),
            form.number("score", t("Loser's score")),
            form.refusal(),
            h.div(".row")[
                button(t("Save"), press(self.save) | ON_ENTER, "primary", data_action="save"),
                game.is_played and button(t("Not played yet"), press(self.clear), data_action="clear"),
            ],
            id="result",
            data_enter_from_fields=True,
        )
        return page(self.app, self.title(), content, name="club-page", up=(t("Games"), self._round))
