"""The throws from real games, each with its grade, the better throw and the reason."""

from collections.abc import Callable
from functools import partial
from typing import Any

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import Screen
from cribbage.app.presses import press
from cribbage.app.real_throws import RealThrows, Verdict, judge
from cribbage.app.widgets.advice import cost_sentence, grade_badge, sentence
from cribbage.app.widgets.caching import cached_html
from cribbage.app.widgets.cards import labelled_cards
from cribbage.app.widgets.controls import button, link
from cribbage.app.widgets.drill_list import STORED_AS
from cribbage.app.widgets.frame import panel
from cribbage.club.throws import REAL_THROW, RealThrow, latest_first
from cribbage.coach.advice import cards_of
from cribbage.coach.drills import forget
from cribbage.coach.positions import analysis_text
from cribbage.coach.practice_note import read_practice, write_practice
from cribbage.coach.reasons import owns_crib
from cribbage.engine.cards import without
from cribbage.engine.rules import Rules
from cribbage.words import plural, t
from cribbage.words.game import game_text

from .common import ten_cards_note

_ON_A_PAGE = 10


def _verdict(throw: RealThrow, verdict: Verdict) -> h.Node:
    advice, chosen, why = verdict
    grade, thrown = advice.grade(chosen), cards_of(chosen)
    facts = [
        t("Your crib") if owns_crib(advice.view) else t("Their crib"),
        "–".join(map(str, throw.scores or ())),
        game_text(throw.rules) if throw.rules != Rules() else "",
    ]
    return [
        h.p[grade_badge(grade), " ", h.strong[" · ".join(filter(None, facts))]],
        labelled_cards(
            (t("You kept"), without(advice.view.hand, thrown)),
            (t("You threw"), thrown),
            (t("Better"), () if grade == "best" else cards_of(advice.best)),
        ),
        h.p(data_coach="why")[grade != "best" and [cost_sentence(advice, chosen), " "], sentence(why)],
        (note := ten_cards_note(throw.assumed)) and h.p(".muted")[note],
    ]


class ThrowList:
    def __init__(self, screen: Screen) -> None:
        self._screen, self._app, self._throws = screen, screen.app, screen.app.part(RealThrows)
        self._page, self._goes_there = 0, False
        self._verdicts: dict[str, tuple[Callable[[], h.Node], str | None]] = {}  # its drawing, and text for Analyse
        self._removed: dict[str, RealThrow] = {}  # each keeps its row, from which it can be brought back
        self._added = 0, 0  # the latest to be entered: how many were new, and how many were here already
        self._listed: dict[str, RealThrow] = {}
        self._work = screen.start(self._judge())
        self._app.features.watch(REAL_THROW.feature, self._on_change)

    @property
    def is_ready(self) -> bool:
        return self._work.is_done

    def _on_change(self, _key: str = "") -> None:
        """By this tab or another."""
        if self._app.screen is self._screen:
            self._work.cancel()
            self._work = self._screen.start(self._judge())

    def _shown(self) -> list[tuple[str, RealThrow]]:
        return [*self._listed.items()][self._page * _ON_A_PAGE :][:_ON_A_PAGE]

    async def _judge(self) -> None:
        await self._throws.load()
        kept = self._throws.all()
        self._removed = {key: throw for key, throw in self._removed.items() if key not in kept}
        self._listed = latest_first(kept | self._removed)
        self._page = min(self._page, max(0, len(self._listed) - 1) // _ON_A_PAGE)
        for key, throw in self._shown():
            if key in kept and key not in self._verdicts:
                await self._app.tasks.breathe()
                self._throws.note(key, verdict := judge(throw))
                self._verdicts[key] = cached_html(partial(_verdict, throw, verdict)), analysis_text(throw.position)
        if self._goes_there:
            # Only now is the list long enough to be scrolled to the top.
            self._goes_there = False
            self._app.focus("#real-throws h2")
            self._app.ports.tell("page.reveal", selector="#real-throws h2", block="start")
        await self._throws.catch_up()

    def note_added(self, are_new: list[bool]) -> None:
        self._added = are_new.count(True), are_new.count(False)

    def turn_to(self, page: int, *, goes_there: bool = True) -> None:
        self._page, self._goes_there = page, goes_there
        self._on_change()

    def remove(self, key: str) -> None:
        """It may have been entered wrongly, so it leaves the drills too."""
        self._removed[key], self._added = self._listed[key], (0, 0)
        position = self._listed[key].position.as_json()
        self._throws.remove(key)

        def without_it(note: Any) -> Any:
            forget(practice := read_practice(note), position)
            return note and write_practice(practice)

        self._app.features.update(*STORED_AS, without_it)
        self._app.focus(f'[data-throw="{key}"] button')

    def bring_back(self, key: str) -> None:
        self._throws.add(self._removed[key], self._removed[key].added)

    def _row(self, key: str) -> h.Node:
        if key in self._removed:
            return h.div(".row")[h.span[t("Removed.")], button(t("Undo"), press(self.bring_back, key))]
        if key not in self._verdicts:
            return h.p(".muted")[t("Working it out…")]
        draw, position = self._verdicts[key]
        analyse = position and link(t("Analyse"), address("analyse", position=position))
        return [draw(), h.div(".row")[analyse, button(t("Remove"), press(self.remove, key), data_action="remove")]]

    def _summary(self) -> h.Node:
        (new, known), mistakes = self._added, len(self._throws.mistaken())
        news = [
            plural("{count} throw was added.", "{count} throws were added.", new) * bool(new),
            plural("{count} throw was already here.", "{count} throws were already here.", known) * bool(known),
        ]
        tally = t(
            "Throws: {throws}. Mistakes: {mistakes}.", throws=len(self._listed) - len(self._removed), mistakes=mistakes
        )
        return [
            h.p(role="status", data_added=True)[" ".join(filter(None, news))],
            h.div(".habit")[
                h.p(data_tally=True)[tally if self.is_ready else t("Working it out…")],
                mistakes > 0 and link(t("Practise these"), address("practice", drill="throw"), data_action="drill"),
            ],
        ]

    def view(self) -> h.Node:
        shown, is_last = self._shown(), (self._page + 1) * _ON_A_PAGE >= len(self._listed)
        lacks_suits = any(len(card) == 1 for _, throw in shown for card in throw.hand)
        return panel(
            t("Your throws"),
            bool(shown)
            and [
                self._summary(),
                h.ol(".throw-rows")[[h.li(data_throw=key)[self._row(key)] for key, _ in shown]],
            ],
            h.div(".row")[
                self._page > 0 and button(t("Newer"), press(self.turn_to, self._page - 1)),
                not is_last and button(t("Older"), press(self.turn_to, self._page + 1)),
            ],
            h.p(".muted")[
                t("Mistakes join your throw drill. These hands don't count in your rating or your leaks."),
                lacks_suits and [" ", t("Cards without a suit were given suits that make no flush or nobs.")],
            ],
            id="real-throws",
        )
