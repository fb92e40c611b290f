"""Two people's tally, and the games that it counts."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.frame import page, panel
from cribbage.club.people import People
from cribbage.club.tally import Tally, Win
from cribbage.daily.days import FIRST_DATE, LAST_DATE
from cribbage.words import later, t, t_as
from cribbage.words.dates import day

from .reading import TALLIES, TallyReader, figures, shown_name

_AT_A_TIME = 20
_SOURCES = {"cards": later("Real cards"), "device": later("On this device"), "link": later("By link")}


class PairScreen(TallyReader):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._names, self._shown = (parameters.get("one", ""), parameters.get("other", "")), _AT_A_TIME

    def title(self) -> str:
        return t_as("between two people", "Tally")

    def show_more(self) -> None:
        self._shown += _AT_A_TIME

    def _row(self, win: Win, people: People) -> h.Element:
        has_date = FIRST_DATE <= win.when.date() <= LAST_DATE
        notes = [day(win.when.astimezone(self.app.now.tzinfo))] if has_date else []
        notes += [t(_SOURCES[win.source])] + [t("Skunk")] * win.is_skunk
        score = "–".join(map(str, win.scores or ()))
        return h.li(data_tally_game=win.game)[
            h.span[
                h.strong[t("Winner: {name}", name=shown_name(people, win.winner))],
                f" {score} ",
                h.small(".muted")[" · ".join(notes)],
            ],
            win.source == "cards" and link(t_as("verb", "Correct"), address("tally-game", game=win.game)),
        ]

    def _panels(self, tally: Tally, people: People) -> h.Node:
        one, other = map(people.name, tally.pair)
        start = "–".join(map(str, tally.at_start("wins")))
        return [
            panel(
                None,
                figures(tally, people),
                bool(tally.starts) and h.p(".muted")[t("This includes {wins} from before.", wins=start)],
                h.div(".row")[
                    link(t("Add a game"), address("tally-game", one=one, other=other), "primary"),
                    link(t("Start from a figure"), address("tally-start", one=one, other=other)),
                ],
                data_tally=True,
            ),
            bool(tally.games)
            and panel(
                t("Games"),
                h.ul(".entries")[[self._row(win, people) for win in tally.games[: self._shown]]],
                len(tally.games) > self._shown and button(t("Show more"), press(self.show_more)),
            ),
        ]

    def view(self) -> h.Node:
        found, people = self.read()
        pair = set(map(people.who, self._names))
        tally = next((tally for tally in found if set(tally.pair) == pair), None)
        note = t("These two have no games yet.") if self.is_waiting() else t("Working it out…")
        content = self._panels(tally, people) if tally and self.is_waiting() else panel(None, h.p[note])
        return page(self.app, self.title(), content, name="club-page", up=(t("Tallies"), TALLIES))
