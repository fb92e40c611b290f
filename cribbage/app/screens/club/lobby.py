"""Making a night from a list of names, and the ways to earlier nights and the season."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.club_store import ClubStore, new_id
from cribbage.app.presses import on_input, press
from cribbage.app.real_board import THE_BOARD
from cribbage.app.widgets.caching import cached_html
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.form import Form
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.club.names import LONGEST_NAME, person, read_names, tidy
from cribbage.club.night import NIGHT, Night, as_day, new_night
from cribbage.engine.errors import CribbageError
from cribbage.words import plural, t
from cribbage.words.dates import day

from .common import nights

_MOST_TO_PICK = 100


def _draft(app: App) -> Form:
    """It outlasts a look at another screen."""
    return Form(app, {})


def details_fields(form: Form) -> h.Node:
    return [form.field("day", t("Date"), "date"), form.field("season", t("Season"), maxlength=LONGEST_NAME)]


def season_in(form: Form) -> str:
    return tidy(form["season"])[:LONGEST_NAME] or str(as_day(form["day"]).year)


def night_row(night_id: str, night: Night) -> h.Node:
    return _night_row(night_id, night.day, len(night.names))


@cached_html
def _night_row(night_id: str, when: date, size: int) -> h.Element:
    players = plural("{count} player", "{count} players", size)
    return h.li[
        h.span[h.strong[day(when)], " ", h.small(".muted")[players]],
        link(t("Open"), address("night", night=night_id), data_night=night_id),
    ]


class ClubScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._form, self._latest = app.part(_draft), next(nights(app), None)
        season = self._latest[1].season if self._latest else str(app.now.year)
        if not self._form["players"]:
            self._form.texts = {"day": app.now.date().isoformat(), "season": season}
        self._known: list[str] = []
        self.start(self._read_nights())

    async def _read_nights(self) -> None:
        """For the names to pick from. It also leaves the season ready to open."""
        await self.app.tasks.after_showing()
        names: dict[str, object] = {}
        for night_id, night in nights(self.app):
            night_row(night_id, night)
            names |= dict.fromkeys(night.names) | night.cards
            await self.app.tasks.breathe()
        people = self.app.part(ClubStore).people()
        known = [*dict.fromkeys(map(people.who, names))][:_MOST_TO_PICK]
        self._known = [name for who in sorted(known) if (name := people.name(who))]

    def title(self) -> str:
        return t("Club night")

    def pick(self, name: str) -> None:
        with self._form.refusing():
            names = read_names(self._form["players"])
            others = [other for other in names if person(other) != person(name)]
            self._form.fill("players", "\n".join(others + [name] * (others == names)))

    def seat(self) -> None:
        with (form := self._form).refusing():
            night = new_night(read_names(form["players"]), as_day(form["day"]), season_in(form), night_id := new_id())
            self.app.part(ClubStore).put(NIGHT, night_id, night)
            form.fill("players", "")
            self.app.go(address("night", night=night_id))

    def _new_night(self) -> h.Element:
        form, names = self._form, list[str]()
        with suppress(CribbageError):
            names = read_names(form["players"])
        chosen = set(map(person, names))
        known = [
            button(name, press(self.pick, name), aria_pressed=str(person(name) in chosen).lower())
            for name in self._known
        ]
        field = h.textarea(on_input(form.fill, "players"), name="players", rows=7, spellcheck="false")
        count = plural("{count} player", "{count} players", len(names))
        return panel(
            t("A new night"),
            h.label(".names-field")[t("Type or paste 4 to 60 names, one a line."), field["\n", form["players"]]],
            bool(self._latest) and fold(t("Pick from earlier nights"), h.div(".row.picks")[known], name="picks"),
            fold([t("Date and season"), " · ", h.span(".muted")[form["season"]]], details_fields(form), name="details"),
            form.refusal(),
            button(t("Seat the players"), press(self.seat), "primary", data_action="seat"),
            bool(names) and h.p(data_names=True)[h.strong[count], " ", h.span(".muted")[" · ".join(names)]],
            id="new-night",
        )

    def view(self) -> h.Node:
        season = link(t("The season and all nights"), address("season"), data_open="season")
        latest = self._latest and panel(t("The latest night"), h.ul(".entries")[night_row(*self._latest)], season)
        return page(self.app, self.title(), latest, self._new_night(), name="club-page", up=(t("Board"), THE_BOARD))
