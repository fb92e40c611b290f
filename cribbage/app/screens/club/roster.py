"""A night's players: coming late, leaving early and mending a name. Also its date, and removing it."""

from collections.abc import Callable
from dataclasses import replace

import htpy as h

from cribbage.app.application import Dialog, Notice
from cribbage.app.presses import press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.dialogs import confirm
from cribbage.app.widgets.form import Form
from cribbage.app.widgets.frame import fold, panel
from cribbage.club.names import LONGEST_NAME, typed_name
from cribbage.club.night import NIGHT, Night, as_day
from cribbage.words import t

from .common import CLUB, NightReader
from .lobby import details_fields, season_in


class Roster:
    def __init__(self, screen: NightReader) -> None:
        self._screen, self._app, night = screen, screen.app, screen.night
        self._form, self._details = Form(self._app, {}), Form(self._app, {"day": night.day, "season": night.season})

    def open(self, player: int | None) -> None:
        """None is a latecomer."""
        night = self._screen.night
        name = "" if player is None else night.names[player]
        self._form = Form(self._app, {"name": name, "round": night.next_round})
        self._app.open_dialog(Dialog("player", lambda: name or t("Add a latecomer"), lambda: self._dialog(player)))

    def _seat_again(self, change: Callable[[Night, int], Night]) -> None:
        with self._form.refusing():
            first = int(self._form["round"])
            self._screen.change(lambda night: change(night, first))
            self._app.close_dialog()
            self._app.dismiss("seated")
            self._app.notify(
                "seated",
                Notice(lambda: t("The seating has changed from round {number} on. Print it again.", number=first)),
            )

    def add(self) -> None:
        name = self._form["name"]
        self._seat_again(lambda night, first: night.joined_by(typed_name(name), first))

    def set_here(self, player: int, is_here: bool) -> None:
        self._seat_again(lambda night, first: night.with_player(player, first, is_here=is_here))

    def rename(self, player: int) -> None:
        with self._form.refusing():
            name = typed_name(self._form["name"])
            self._screen.change(lambda night: night.renamed(player, name))
            self._app.close_dialog()

    def save_details(self) -> None:
        with self._details.refusing():
            day, season = as_day(self._details["day"]), season_in(self._details)
            self._screen.change(lambda night: replace(night, day=day, season=season))
            self._app.focus("h1")

    async def remove(self) -> None:
        text = t("Its results will be lost, and will no longer count in the season.")
        if await confirm(self._app, t("Remove this night?"), text, yes=t("Remove"), no=t("Cancel")):
            self._screen.store.put(NIGHT, self._screen.id, None)
            self._app.go(CLUB, replace=True)

    def _dialog(self, player: int | None) -> h.Node:
        form, night = self._form, self._screen.night
        name = form.field("name", t("Name"), maxlength=LONGEST_NAME)
        rounds = range(1, max(night.rounds, default=0) + 2)
        first_round = [
            form.choice("round", t("Seat again from round"), ((at, at) for at in rounds)),
            h.p(".muted")[t("Choose a round that hasn't begun. Earlier rounds and all results stay.")],
        ]
        if player is None:
            add = button(t("Add"), press(self.add) | ON_ENTER, "primary", data_action="add-player")
            return h.div(data_enter_from_fields=True)[name, first_round, form.refusal(), add]
        is_here = bool(night.quotas[player])
        label, action = (t("Leaves now"), "leave") if is_here else (t("Comes back"), "come-back")
        return [
            first_round,
            button(label, press(self.set_here, player, not is_here), "primary", data_action=action),
            h.h3[t("Mend the name")],
            h.div(data_enter_from_fields=True)[
                name, form.refusal(), button(t("Save"), press(self.rename, player) | ON_ENTER, data_action="rename")
            ],
        ]

    def view(self) -> h.Node:
        night = self._screen.night
        players = [
            button(
                [name, not night.quotas[player] and h.small(".muted")[t("has left")]],
                press(self.open, player),
                data_player=name,
            )
            for player, name in sorted(enumerate(night.names), key=lambda each: each[1])
        ]
        details = [
            details_fields(self._details),
            self._details.refusal(),
            h.div(".row")[
                button(t("Save"), press(self.save_details), data_action="save"),
                button(t("Remove this night"), press(self.remove), data_action="remove"),
            ],
        ]
        return [
            panel(
                None,
                button(t("Add a latecomer"), press(self.open, None), "primary", data_action="latecomer"),
                h.p[t("Tap a player who leaves early, or whose name is wrong.")],
                h.div(".row.picks")[players],
                id="players",
            ),
            panel(None, fold(t("Date and season"), details, name="details")),
        ]
