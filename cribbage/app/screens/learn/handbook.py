"""The rules, strategy, terms and keys, as sections that unfold. The address names those that are open."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache

import htpy as h
from markupsafe import Markup

from cribbage.ai.averages import usual_pone_deal
from cribbage.ai.par import holes_to_deal_from
from cribbage.app.address import address, read_address
from cribbage.app.application import App, Screen
from cribbage.app.presses import press
from cribbage.app.table.driver import Table
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.lesson import reference, rules, strategy
from cribbage.lesson.scenes import RULES
from cribbage.words import language, later, t, t_as
from cribbage.words.cards import wants_russian_indices

from .pictures import maxim_example, par_picture, scoring_example, with_bold


def _definitions(entries: Iterable[tuple[str, str]]) -> h.Element:
    return h.dl[[[h.dt[t(name)], h.dd[t(meaning)]] for name, meaning in entries]]


def _scoring(part: str, about: str, examples: Mapping[str, rules.Example]) -> h.Node:
    pictures = [scoring_example(f"{part}-{name}", example) for name, example in examples.items()]
    return [h.p[t(about)], h.ul(".examples")[pictures]]


def _maxims(maxims: Mapping[str, strategy.Maxim], *, with_score: bool = False) -> h.Element:
    return h.ul(".examples")[[maxim_example(name, maxim, with_score=with_score) for name, maxim in maxims.items()]]


def _board_position() -> h.Node:
    maxims = _maxims(strategy.BOARD_POSITION, with_score=True)
    hole, average = holes_to_deal_from(RULES.target)[-3], round(usual_pone_deal(RULES.variant))
    example = t(strategy.HOLE_TO_REACH, score=hole - average + 1, hole=hole, need=average - 1, average=average)
    drill = link(t("Practise this"), address("practice", drill="position"), data_guide="drill")
    return [h.p[t(strategy.ABOUT_PAR)], par_picture(), h.p[example], h.p[t(strategy.USING_PAR)], maxims, h.p[drill]]


def _keys() -> h.Node:
    def key(name: str) -> h.Node:
        return [h.kbd[t_as("key", "Space") if name == "Space" else name], " "]

    rows = [h.tr[h.th(scope="row")[map(key, keys)], h.td[t(does)]] for keys, does in reference.KEYS.items()]
    return [h.p[t(reference.ABOUT_THE_CONTROLS)], h.table(".data")[h.tbody[rows]]]


_SECTIONS: dict[str, tuple[str, Callable[[], h.Node]]] = {
    "show-points": (later("Points in the show"), lambda: _scoring("show", rules.ABOUT_THE_SHOW, rules.IN_THE_SHOW)),
    "play-points": (later("Points in the play"), lambda: _scoring("play", rules.ABOUT_THE_PLAY, rules.IN_THE_PLAY)),
    "games": (later("Other ways to play"), lambda: _definitions(rules.OTHER_GAMES)),
    "throw": (later("What to throw"), lambda: _maxims(strategy.THE_THROW)),
    "play": (later("What to play"), lambda: _maxims(strategy.THE_PLAY)),
    "position": (later("Board position"), _board_position),
    "terms": (later("Terms"), lambda: _definitions(reference.TERMS)),
    "questions": (later("Questions"), lambda: _definitions(reference.QUESTIONS)),
    "keys": (later("Taps and keys"), _keys),
}


@cache
def _drawn(section: str, *lettering: object) -> Markup:
    """The sections hold well over a hundred cards, and change only with the `lettering`."""
    return Markup(h.fragment[_SECTIONS[section][1]()])


class Handbook(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        named = dict.fromkeys(parameters.get("section", "").split())
        self.sections = [name for name in named if name in (*_SECTIONS, "rules", "strategy", "drills")]
        if self.sections:
            heading = f"#learn-{self.sections[-1]} > h2, #fold-{self.sections[-1]} > summary"
            app.focus(heading)
            app.ports.tell("page.reveal", selector=heading, block="start")

    def toggle(self, name: str) -> None:
        others = [each for each in self.sections if each != name]
        self.sections = others if name in self.sections else [*others, name]
        self.app.set_address(address(read_address(self.app.address)[0], section=" ".join(self.sections) or None))

    def _folds(self, *names: str) -> h.Node:
        return [
            fold(
                t(_SECTIONS[name][0]),
                _drawn(name, language(), wants_russian_indices.get()),
                name=name,
                is_open=name in self.sections,
                on_toggle=press(self.toggle, name),
            )
            for name in names
        ]

    def rules_panel(self) -> h.Element:
        return panel(
            t("How to play"),
            h.p[t(rules.AIM)],
            h.ol[[h.li[with_bold(t(part))] for part in rules.PARTS_OF_A_DEAL]],
            [h.p[t(rule)] for rule in rules.START_AND_FINISH],
            self._folds("show-points", "play-points", "games"),
            id="learn-rules",
        )

    def strategy_panel(self) -> h.Element:
        key = h.p[t("In each picture, the raised cards are the best to throw or to play.")]
        table = h.p[link(t("What each throw is worth"), address("throw-table"), data_open="throw-table")]
        return panel(t("Strategy"), table, key, self._folds("throw", "play", "position"), id="learn-strategy")

    def reference_panel(self) -> h.Element:
        return panel(None, self._folds("terms", "questions", "keys"))


class RulesScreen(Handbook):
    """The part of Learn that a player needs in the middle of a game. It reads nothing that is stored."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        self.table = app.address_left if isinstance(app.screen, Table) else None
        super().__init__(app, parameters)

    def title(self) -> str:
        return t("Rules")

    def view(self) -> h.Node:
        more = link(t("Lessons, strategy and drills"), address("learn"), data_open="lesson")
        up = (t("Back to the game"), self.table) if self.table else None
        return page(self.app, self.title(), self.rules_panel(), self.reference_panel(), more, name="learn", up=up)
