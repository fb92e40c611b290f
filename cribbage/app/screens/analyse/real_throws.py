"""Entering throws from a real game: one at a time on Analyse's keypad, or typed as a list."""

from collections.abc import Mapping

import htpy as h

from cribbage.analysis.entry import DealtEntry
from cribbage.app.address import HOME, address
from cribbage.app.application import App
from cribbage.app.presses import on_input, press
from cribbage.app.real_throws import RealThrows
from cribbage.app.tasks import Task
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.frame import page, panel
from cribbage.app.widgets.switch import switch
from cribbage.club.throw_reader import read_throw
from cribbage.club.throws import MOST_THROWS, RealThrow, in_typed_order
from cribbage.engine.errors import CribbageError
from cribbage.engine.position import Position
from cribbage.words import plural, t
from cribbage.words.refusals import explain

from . import entry_fields
from .entering import EntryScreen
from .throw_list import ThrowList

_MOST_LINES = 100
_LONGEST_LIST = 20_000  # characters
_DRAFT = "typed-throws"  # in local storage, so that a list that is half typed outlasts the page


class RealThrowsScreen(EntryScreen):
    route, entry_kind = "real-throws", DealtEntry

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        self._draft = app.local.get(_DRAFT) or ""
        self._way = parameters.get("way") or ("list" if self._draft and "hand" not in parameters else "taps")
        self._picked: list[int] = []  # the places of the cards thrown
        self._faults: list[tuple[str, CribbageError]] = []  # each with its line
        self._reading: Task[None] | None = None
        super().__init__(app, {name: text for name, text in parameters.items() if name != "typed"})
        self._throws, self._list = app.part(RealThrows), ThrowList(self)
        self.back = HOME if self.back.startswith(address(self.route)) else self.back

    def title(self) -> str:
        return t("Throws from a real game")

    @property
    def _is_reading(self) -> bool:
        return self._reading is not None and not self._reading.is_done

    def is_waiting(self) -> bool:
        return self._list.is_ready and not self._is_reading

    # The player's changes

    def set_way(self, way: str) -> None:
        self._way, self._faults = way, []
        self._update()

    def tap(self, key: str) -> None:
        super().tap(key)
        if self.entry.is_unfinished:
            self._picked = []

    def set_game(self, index: str) -> None:
        super().set_game(index)
        self._picked = []

    def pick(self, place: int) -> None:
        others = [other for other in self._picked if other != place]
        self._picked = others if place in self._picked else [*others, place][-self.entry.rules.variant.thrown :]

    def type_list(self, text: str) -> None:
        self._draft = text
        if len(text) <= _LONGEST_LIST:
            self.app.local.set(_DRAFT, text or None)

    def _update(self, refusal: CribbageError | None = None) -> None:
        super()._update(refusal)
        way = self._way if self._way == "list" or self._draft else None
        self.app.set_address(address(self.route, **self.entry.parameters(), way=way))

    async def _advise(self, position: Position) -> None:
        """The best throw isn't shown until the player has given their own."""

    def _keep(self, throw: RealThrow, added: tuple[int, int]) -> bool:
        is_new = self._throws.add(throw, added)
        self.count_as_hint(
            Position.parse(f"{throw.rules.variant.name} {throw.role} hand {' '.join(throw.position.hand)}")
        )
        return is_new

    def grade_tapped(self) -> None:
        entry, hand = self.entry, self.entry.rows["hand"]
        if not self._position or len(self._picked) != entry.rules.variant.thrown:
            return
        typed = entry.scores[: entry.rules.variant.sides]
        scores = tuple(int(score or 0) for score in typed) if any(typed) else None
        thrown = in_typed_order([hand[place] for place in self._picked])
        try:
            throw = RealThrow(entry.rules, entry.role, scores, in_typed_order(hand), thrown)
            is_new = self._keep(throw, (self.app.milliseconds, 0))
        except CribbageError as error:
            self._refusal, self._is_insisting = error, True
        else:
            self.tap("clear")
            self._list.note_added([is_new])
            self._list.turn_to(0)

    def grade_list(self) -> None:
        if not self._is_reading:
            self._reading = self.start(self._read_list())

    async def _read_list(self) -> None:
        """The lines that can't be read stay in the box, to be put right."""
        text, now = self._draft, self.app.milliseconds
        lines = [line for line in text.splitlines() if any(map(str.isalnum, line))]
        if len(text) > _LONGEST_LIST:
            self._faults = [("", CribbageError("too-long", "the list is too long", limit=_LONGEST_LIST))]
        elif len(lines) > _MOST_LINES:
            self._faults = [("", CribbageError("too-many-lines", "the list has too many lines", limit=_MOST_LINES))]
        else:
            are_new, faults = [], []
            for number, line in enumerate(lines):
                try:
                    are_new.append(self._keep(read_throw(line), (now, number)))
                except CribbageError as error:
                    faults.append((line, error))
                await self.app.tasks.breathe()
            self._faults = faults
            if self._draft == text:
                self.type_list("\n".join(line for line, _ in faults))
            if are_new:
                self._list.note_added(are_new)
                self._list.turn_to(0, goes_there=not faults)
        if self._faults:
            self.app.focus(".list-faults")

    # The view

    def _instruction(self) -> str:
        return t("Tap the {dealt} cards dealt. Suits are optional.", dealt=self.entry.rules.variant.dealt)

    def _status(self) -> h.Element:
        if self._refusal:
            return super()._status()
        return h.p(".entry-status", role="status")[t("Below, tap what you threw, and say whose crib it was.")]

    def _by_taps(self) -> h.Node:
        entry = self.entry
        cards = [
            h.button(
                ".entry-slot",
                press(self.pick, place),
                type="button",
                data_thrown=card,
                aria_pressed=str(place in self._picked).lower(),
            )[entry_fields.slot_face(card)]
            for place, card in enumerate(entry.rows["hand"])
        ]
        is_whole = self._position is not None and len(self._picked) == entry.rules.variant.thrown
        return [
            entry_fields.card_rows(entry),
            self._status(),
            entry_fields.keypad(entry, self.tap, button(t("Clear"), press(self.tap, "clear"))),
            not entry.is_unfinished
            and h.div(".entry-cards")[h.fieldset[h.legend[t("Tap what you threw")], h.div[cards]]],
            entry_fields.role_and_scores(entry, self.set_role, self.set_score),
            button(
                t("Grade it"), press(self.grade_tapped) | ON_ENTER, "primary", aria_disabled=str(not is_whole).lower()
            ),
            entry_fields.game_field(entry, self.set_game),
        ]

    def _as_a_list(self) -> h.Node:
        field = h.textarea(
            on_input(self.type_list),
            name="throws",
            rows=6,
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
        )
        examples = t("my crib 5 5 J Q 2 9 threw 2 9"), t("their crib 95-101 kept 7 8 8 9 threw A K")
        faults = [h.li[line and h.code[line[:80]], " ", explain(error)] for line, error in self._faults]
        stayed = plural(
            "{count} line was not added. You can correct it above:",
            "{count} lines were not added. You can correct them above:",
            len(faults),
        )
        return [
            h.p[t("One hand a line: whose crib, the cards, and what you threw. Suits and the score are optional.")],
            h.p[[h.code[example] for example in examples]],
            h.label(".names-field")[t("Your hands"), field[self._draft]],
            bool(faults)
            and h.div(".list-faults", role="alert", tabindex="-1")[self._faults[0][0] and h.p[stayed], h.ul[faults]],
            button(t("Working it out…") if self._is_reading else t("Grade them"), press(self.grade_list), "primary"),
            h.p(".muted")[
                t(
                    "Give your own score first. Up to {lines} lines at a time, and {most} throws in all.",
                    lines=_MOST_LINES,
                    most=MOST_THROWS,
                )
            ],
        ]

    def view(self) -> h.Node:
        is_list = self._way == "list"
        ways = {"taps": t("Tap the cards"), "list": t("Type a list")}
        return page(
            self.app,
            self.title(),
            panel(
                None,
                switch(ways, "list" if is_list else "taps", self.set_way, "data-way"),
                self._as_a_list() if is_list else self._by_taps(),
                self.hint_note(),
                data_enter_from_fields=True,
            ),
            self._list.view(),
            name="entry-page real-throws",
            nav=self.ways_out(),
        )
