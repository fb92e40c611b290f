"""A night as it goes on: its games, its standings, its players, and what there is to print."""

from collections.abc import Iterator, Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.presses import press
from cribbage.app.tasks import Task
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.app.widgets.switch import switch
from cribbage.club.night import Night
from cribbage.club.spreadsheets import results_csv, standings_csv, tie_text
from cribbage.club.standings import standings
from cribbage.words import number, t, t_as
from cribbage.words.dates import day

from . import sheets
from .common import CLUB, NightReader, download_csv
from .roster import Roster

_PAPERS = ("seating", "cards")


def _here(night: Night) -> tuple[int, ...]:
    return tuple(player for player, quota in enumerate(night.quotas) if quota)


class NightScreen(NightReader):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._roster = Roster(self)
        self._drawing: Task[None] | None = None
        unfinished = (str(game.round) for game in self.night.games if not game.is_played)
        self._open_round = parameters.get("round") or next(unfinished, "")
        self.show(parameters.get("section", ""))

    def title(self) -> str:
        return day(self.night.day)

    def is_waiting(self) -> bool:
        return not self._drawing or self._drawing.is_done

    def show(self, section: str) -> None:
        self._section = section if section in ("standings", "players", *_PAPERS) else "games"
        if section:
            self.app.set_address(address("night", night=self.id, section=self._section))
        self._drawing = self.start(self._draw_papers()) if self._section in _PAPERS else None

    async def _draw_papers(self) -> None:
        for _ in self._papers():
            await self.app.tasks.breathe()

    def print_out(self) -> None:
        self.app.ports.tell("page.print")

    def download(self, what: str) -> None:
        text = results_csv(self.night) if what == "results" else standings_csv(standings(self.night))
        download_csv(self.app, what, text)

    def _games(self) -> h.Node:
        night, rounds = self.night, []
        for at, games in night.rounds.items():
            done = t("{done} of {total} played", done=sum(game.is_played for game in games), total=len(games))
            summary = [t("Round {number}", number=at), " · ", h.span(".muted")[done]]
            rows = sheets.round_games(self.id, night.names, _here(night), games)
            rounds.append(fold(summary, rows, name=f"round-{at}", is_open=str(at) == self._open_round))
        return panel(None, rounds, id="games")

    def _standings(self) -> h.Node:
        rows = [
            (
                row.place,
                row.name,
                tie_text(row.tie),
                (row.points, f"{row.won}/{row.played}", number(row.spread, signed=True)),
            )
            for row in standings(self.night)
        ]
        return panel(
            None,
            sheets.ranking((t("Game points"), t_as("games", "Won"), t("Spread")), rows),
            h.p(".muted")[t("Players rank by game points, then games won, then spread.")],
            h.div(".row")[
                button(t("Standings as CSV"), press(self.download, "standings"), data_action="standings-csv"),
                button(t("Results as CSV"), press(self.download, "results"), data_action="results-csv"),
                link(t("The season and all nights"), address("season", season=self.night.season), data_open="season"),
            ],
            id="standings",
        )

    def _papers(self) -> Iterator[h.Node]:
        night, heading = self.night, f"{self.app.title} · {self.title()}"
        if self._section == "seating":
            yield from (sheets.round_on_paper(night.names, _here(night), games) for games in night.rounds.values())
        else:
            for player in sorted(_here(night), key=night.names.__getitem__):
                games = tuple(game for game in night.games if player in (game.dealer, game.pone))
                yield sheets.score_card(heading, night.names, player, games)

    def _printing(self) -> h.Node:
        papers = switch({"seating": t("Seating"), "cards": t("Score cards")}, self._section, self.show, "data-paper")
        print_it = button(
            t("Print"), press(self.print_out), "primary", data_action="print", disabled=not self.is_waiting()
        )
        heading = self._section == "seating" and h.h2[f"{self.app.title} · {self.title()}"]
        return [
            panel(None, papers, print_it, id="printing"),
            self.is_waiting() and h.div(".paper", data_shows=self._section)[heading, h.div[[*self._papers()]]],
        ]

    def view(self) -> h.Node:
        paper = self._section if self._section in _PAPERS else _PAPERS[0]
        labels = {"games": t("Games"), "standings": t("Standings"), "players": t("Players"), paper: t("To print")}
        views = {"games": self._games, "standings": self._standings, "players": self._roster.view}
        return page(
            self.app,
            self.title(),
            h.div(".sheet.sections")[switch(labels, self._section, self.show, "data-section")],
            views.get(self._section, self._printing)(),
            name="club-page",
            up=(t("Club night"), CLUB),
        )
