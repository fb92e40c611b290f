"""Every tally, and the names that have been merged."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.presses import press
from cribbage.app.real_board import THE_BOARD
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.form import Form
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.club.night import NIGHT
from cribbage.club.people import People
from cribbage.club.results import SAME_PERSON, key_for
from cribbage.club.tally import Tally
from cribbage.engine.errors import CribbageError
from cribbage.words import t

from .reading import TallyReader, figures, shown_name

_AT_A_TIME = 12


class TalliesScreen(TallyReader):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._form, self._shown = Form(app, {}), _AT_A_TIME
        self._is_merging = parameters.get("section") == "names"

    def title(self) -> str:
        return t("Tallies")

    def show_more(self) -> None:
        self._shown += _AT_A_TIME

    def merge(self) -> None:
        with self._form.refusing():
            # The lists' values begin with a sign, since the owner's name may be empty.
            spelling, name = self._form["spelling"], self._form["kept"]
            if not spelling or not name or spelling == name:
                raise CribbageError("two-names", "choose two different names")
            self.store.put(SAME_PERSON, key_for(spelling[1:], name[1:]), (spelling[1:], name[1:]))
            self._form = Form(self.app, {})

    def part(self, key: str) -> None:
        self.store.put(SAME_PERSON, key, None)

    def _merging(self, found: list[Tally], people: People) -> h.Node:
        everyone = {who for tally in found for who in tally.pair}
        everyone |= {people.who(name) for night in self.store.all(NIGHT).values() for name in night.names}
        choices = [("", ""), *((f"={people.name(who)}", shown_name(people, who)) for who in sorted(everyone))]
        merged = [
            h.li[
                t("{spelling} is {name}", spelling=spelling or t("You"), name=name or t("You")),
                button(t("Separate"), press(self.part, key), data_action="separate"),
            ]
            for key, (spelling, name) in self.store.all(SAME_PERSON).items()
        ]
        content = [
            self._form.choice("spelling", t("This name"), choices),
            self._form.choice("kept", t("is the same person as"), choices),
            self._form.refusal(),
            button(t("Merge"), press(self.merge), data_action="merge"),
            bool(merged) and h.ul(".entries")[merged],
        ]
        title = t("Two names for one person")
        return bool(everyone or merged) and panel(None, fold(title, content, name="names", is_open=self._is_merging))

    def _tally(self, tally: Tally, people: People) -> h.Element:
        details = link(t("Games and corrections"), address("tally", one=tally.pair[0], other=tally.pair[1]))
        return panel(None, figures(tally, people), details, data_tally=True)

    def view(self) -> h.Node:
        found, people = self.read()
        about = t("A tally counts two people's games: with real cards, on this device, and by link.")
        return page(
            self.app,
            self.title(),
            panel(
                None,
                not found and h.p[about],
                h.div(".row")[
                    link(t("Add a game"), address("tally-game"), "primary", data_open="add-game"),
                    link(t("Start from a figure"), address("tally-start"), data_open="start-figure"),
                ],
            ),
            [
                [self._tally(tally, people) for tally in found[: self._shown]],
                len(found) > self._shown and button(t("Show more"), press(self.show_more), "quiet"),
                self._merging(found, people),
            ]
            if self.is_waiting()
            else panel(None, h.p[t("Working it out…")]),
            name="club-page",
            up=(t("Board"), THE_BOARD),
        )
