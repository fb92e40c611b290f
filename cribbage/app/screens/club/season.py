"""A season's standings and its nights."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Redirect, Screen
from cribbage.app.club_store import ClubStore
from cribbage.app.presses import on_input, press
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.frame import page, panel
from cribbage.club.spreadsheets import season_csv
from cribbage.club.standings import QUALIFYING_CARD, season_standings
from cribbage.words import t

from .common import CLUB, download_csv, nights
from .lobby import night_row
from .sheets import ranking


class SeasonScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        every = dict(nights(app))
        self._seasons = [*dict.fromkeys(night.season for night in every.values())]
        if not every:
            raise Redirect(CLUB)
        self._season = parameters["season"] if parameters.get("season") in self._seasons else self._seasons[0]
        self._nights = {key: night for key, night in every.items() if night.season == self._season}
        self._standings = season_standings(self._nights.values(), app.part(ClubStore).people())

    def title(self) -> str:
        return t("Season {name}", name=self._season)

    def choose(self, season: str) -> None:
        self.app.go(address("season", season=season), replace=True)

    def download(self) -> None:
        download_csv(self.app, "season", season_csv(self._standings))

    def view(self) -> h.Node:
        options = [h.option(value=season, selected=season == self._season)[season] for season in self._seasons]
        rows = [(row.place, row.name, "", (row.points, row.cards, row.nights)) for row in self._standings]
        rule = t("A card of {points} game points or more adds them to the season.", points=QUALIFYING_CARD)
        return page(
            self.app,
            self.title(),
            panel(
                None,
                len(options) > 1
                and h.label(".field")[t("Season"), h.select(on_input(self.choose), name="season")[options]],
                ranking((t("Season points"), t("Cards that counted"), t("Nights")), rows),
                h.p(".muted")[rule],
                h.div(".row")[
                    button(t("Standings as CSV"), press(self.download), data_action="season-csv"),
                    link(t("Two names for one person"), address("tallies", section="names")),
                ],
            ),
            panel(t("Nights"), h.ul(".entries")[[night_row(*each) for each in self._nights.items()]]),
            name="club-page",
            up=(t("Club night"), CLUB),
        )
