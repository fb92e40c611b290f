"""Entering a game that was played on a wooden board, or the figure that a tally starts from."""

from collections.abc import Mapping
from datetime import datetime, time

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Redirect, Screen
from cribbage.app.club_store import ClubStore, new_id
from cribbage.app.presses import press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.dialogs import confirm
from cribbage.app.widgets.form import Form
from cribbage.app.widgets.frame import page, panel
from cribbage.club import results
from cribbage.club.names import LONGEST_NAME, typed_name
from cribbage.club.night import as_day
from cribbage.club.results import MOST_WINS, REAL_GAME, START, RealGame, Start, typed_number
from cribbage.club.tally import tallies
from cribbage.daily.days import FIRST_DATE, LAST_DATE
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import TARGETS
from cribbage.table.save import played_at
from cribbage.words import t, t_as

from .reading import TALLIES

_HIGHEST_TYPED = 150  # a winner on 120 who counts a hand of 29, and one over


class _Entering(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.store, self.sides = app.part(ClubStore), range(2)
        names = {"name-0": parameters.get("one", app.settings.player_name), "name-1": parameters.get("other", "")}
        self.form = Form(app, names)

    def names(self) -> tuple[str, ...]:
        """Only the first may be left empty, for the device's owner."""
        people, names = self.store.people(), tuple(typed_name(self.form[f"name-{side}"]) for side in self.sides)
        if not any(names[1:]):
            raise CribbageError("no-name", "the opponent has no name")
        known = [people.who(name) for side, name in enumerate(names) if name or not side]
        if len(set(known)) < len(known):
            raise CribbageError("same-name", "two sides are one person", name=names[1] or names[-1])
        return names

    def show_tally(self, names: tuple[str, ...]) -> None:
        self.app.go(address("tally", one=names[0], other=names[1] or names[-1]), replace=True)

    def name_field(self, side: int) -> h.Element:
        label, empty = (t("Opponent"), "") if side else (t("Player"), t("You"))
        return self.form.field(f"name-{side}", label, maxlength=LONGEST_NAME, placeholder=empty)

    def form_page(self, fields: h.Node, *buttons: h.Node) -> h.Node:
        content = panel(None, fields, self.form.refusal(), h.div(".row")[buttons], data_enter_from_fields=True)
        return page(self.app, self.title(), content, name="club-page", up=(t("Tallies"), TALLIES))


class RealGameScreen(_Entering):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._id = parameters.get("game") or new_id()
        self._game = game = self.store.get(REAL_GAME, self._id)
        if "game" in parameters and not game:
            raise Redirect(TALLIES)
        when = played_at(game.when) if game else app.now
        self._when = when.astimezone(app.now.tzinfo) if FIRST_DATE <= when.date() <= LAST_DATE else app.now
        self.form.texts |= {"target": str(game.target if game else 121), "day": self._when.date().isoformat()}
        if game:
            self.sides = range(len(game.names))
            for side in self.sides:
                self.form.texts |= {f"name-{side}": game.names[side], f"score-{side}": str(game.scores[side])}

    def title(self) -> str:
        return t("Correct a game") if self._game else t("Add a game")

    def save(self) -> None:
        with (form := self.form).refusing():
            names, target, day = self.names(), int(form["target"]), as_day(form["day"])
            scores = [typed_number(form[f"score-{side}"], _HIGHEST_TYPED) for side in self.sides]
            when = self._when if self._game else self.app.now
            when = when if day == when.date() else datetime.combine(day, time(12), when.tzinfo)
            game = RealGame(names, results.final_scores(scores, target), target, when.isoformat())
            self.store.put(REAL_GAME, self._id, game)
            self.show_tally(names)

    async def remove(self) -> None:
        text = t("It will no longer count in the tally.")
        if await confirm(self.app, t("Remove this game?"), text, yes=t("Remove"), no=t("Cancel")):
            self.store.put(REAL_GAME, self._id, None)
            self.app.go(TALLIES, replace=True)

    def view(self) -> h.Node:
        form = self.form
        return self.form_page(
            [
                [
                    h.div(".side")[self.name_field(at), form.number(f"score-{at}", t("Final score"))]
                    for at in self.sides
                ],
                form.choice("target", t("Points to win"), ((target, target) for target in TARGETS)),
                form.field("day", t("Date"), "date"),
            ],
            button(t("Save"), press(self.save) | ON_ENTER, "primary", data_action="save"),
            bool(self._game) and button(t("Remove"), press(self.remove), data_action="remove"),
        )


class StartScreen(_Entering):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        people = self.store.people()
        pair = [people.who(self.form[f"name-{side}"]) for side in self.sides]
        self._replaces: set[str] = set()
        for tally in tallies((), self.store.all(START), people):
            if set(tally.pair) == set(pair):
                self._replaces = set(tally.starts)
                for figure in "wins", "skunks":
                    for who, count in zip(tally.pair, tally.at_start(figure), strict=True):
                        self.form.texts[f"{figure}-{pair.index(who)}"] = str(count)

    def title(self) -> str:
        return t("Start from a figure")

    def save(self) -> None:
        with self.form.refusing():
            names = self.names()
            wins, skunks = (
                tuple(typed_number(self.form[f"{figure}-{side}"].strip() or "0", MOST_WINS) for side in self.sides)
                for figure in ("wins", "skunks")
            )
            start, people = results.checked_start(Start(names, wins, skunks)), self.store.people()
            pair = set(map(people.who, names))
            same = {key for key, other in self.store.all(START).items() if set(map(people.who, other.names)) == pair}
            for key in same | self._replaces:
                self.store.put(START, key, None)
            self.store.put(START, results.key_for(*names), start if any(wins) else None)
            self.show_tally(names)

    def view(self) -> h.Node:
        form = self.form
        sides = [
            h.div(".side")[
                self.name_field(side),
                form.number(f"wins-{side}", t_as("games", "Won")),
                form.number(f"skunks-{side}", t("Skunks given")),
            ]
            for side in self.sides
        ]
        about = h.p[t("Enter the count that you have kept until now. Games here are added to it.")]
        return self.form_page(
            [about, sides], button(t("Save"), press(self.save) | ON_ENTER, "primary", data_action="save")
        )
