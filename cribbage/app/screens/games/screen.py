"""The page as a whole. Its address holds the filter and the page of the list."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.grades import Grades
from cribbage.app.history import History
from cribbage.app.presses import on_input, press
from cribbage.app.tasks import Task
from cribbage.app.widgets.caching import cached_html
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.dialogs import confirm
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.coach.game_grades import GameGrades
from cribbage.coach.game_summary import GameSummary
from cribbage.coach.leaks import leaks_in
from cribbage.coach.rating import RATED_GAMES
from cribbage.coach.totals import OPPONENTS, Filter
from cribbage.engine.rules import VARIANTS
from cribbage.words import later, plural, t
from cribbage.words.game import VARIANT_NAMES

from .data import DataPanel
from .figures import Figures, figures_view, work_out
from .game_list import GameList
from .leaks import leaks_panels
from .parts import date_text, opponent_name, progress_view
from .rating import rating_details, standing

_UNMARKED = later("Only games without help or chosen deals")


def _which_games(chosen: Filter) -> str:
    which = [t(VARIANT_NAMES[chosen.variant]), opponent_name(chosen.opponent or "computer")]
    return " · ".join(which + [t(_UNMARKED)] * chosen.unmarked)


class GamesScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._parameters = {name: value for name, value in parameters.items() if name != "start"}
        self._history, self._grades = app.part(History), app.part(Grades)
        self._list = GameList(self, parameters.get("page", ""), self._on_page)
        self._data = DataPanel(self, parameters.get("start"))
        self._figures: Figures | None = None
        self._variants: list[str] = []
        self._grading: Task[None] | None = None
        self._drawn_leaks: tuple[list[GameGrades], bool, Callable[[], h.Node]] | None = None
        app.address = address("games", **self._parameters)
        self.start(self._follow_history())

    def title(self) -> str:
        return t("Your games")

    def is_waiting(self) -> bool:
        return self._figures is not None or self._is_for_data

    @property
    def _is_for_data(self) -> bool:
        return self._parameters.get("section") == "data"

    async def _follow_history(self) -> None:
        await self._history.put_away_replaced()
        while True:
            change = self._history.next_change
            await self._grades.load()
            await self._list.load()
            await self._add_up()
            await change

    async def _add_up(self) -> None:
        games, abandoned = (
            self._history.counted(await self._history.games()),
            self._history.counted(self._list.abandoned),
        )
        played = {game.variant for game in (*games, *abandoned)}
        self._variants = [name for name in VARIANTS if name in played]
        self._figures = await work_out(self.app, games, abandoned, self._filter(games or abandoned))
        self._grade()

    def _filter(self, games: list[GameSummary]) -> Filter:
        chosen = replace(Filter.like(games[-1] if games else None), unmarked="unmarked" in self._parameters)
        if self._parameters.get("variant") in self._variants:
            chosen = replace(chosen, variant=self._parameters["variant"])
        if self._parameters.get("opponent") in OPPONENTS:
            chosen = replace(chosen, opponent=self._parameters["opponent"])
        return chosen

    def _grade(self) -> None:
        if self._grading:
            self._grading.cancel()
        self._grading = self.start(self._grades.catch_up(first=self._list.shown_ids()))

    def _remember(self, name: str, value: str | None) -> None:
        self._parameters = {key: text for key, text in {**self._parameters, name: value}.items() if text}
        self.app.set_address(address("games", **self._parameters))

    def _on_page(self, number: int) -> None:
        self._remember("page", str(number))
        self._grade()

    async def narrow(self, name: str, value: str | bool) -> None:
        self._remember(name, "yes" if value is True else value or None)
        await self._add_up()

    async def reset(self) -> None:
        text = t(
            "Your results, rating and leaks will start again from the next game that you begin. No game is deleted, "
            "and you can undo this."
        )
        if await confirm(self.app, t("Reset the statistics?"), text, yes=t("Reset"), no=t("Keep them")):
            self.count_from(self.app.timestamp)

    def count_from(self, since: str | None) -> None:
        self.app.features.set("statistics", "reset", {"since": since, "changed": self.app.timestamp})
        self._history.note_change()
        self.app.focus("h1")

    def view(self) -> h.Node:
        data = self._data.view(self._list.finished_count)
        if figures := self._figures:
            games = self._statistics(figures)
        else:
            games = panel(None, progress_view(t("Adding up your games…"), self._history.summaries.progress), id="wait")
        return page(self.app, self.title(), [data, games] if self._is_for_data else [games, data], name="your-games")

    def _statistics(self, figures: Figures) -> h.Node:
        graded, since = self._grades.graded(figures.games), self._history.since
        count_all = (
            since
            and h.p(".row", data_since=True)[
                t("Counting the games begun since {date}.", date=date_text(self.app, since)),
                button(t("Count all games again"), press(self.count_from, None), data_action="count-all"),
            ]
        )
        if not self._variants:
            nothing = h.p(data_empty=True)[t("Nothing here yet. Finish a game and it will appear.")]
            return [
                (since or self._list.is_empty) and panel(None, nothing, count_all, id="standing"),
                self._list.view(),
            ]
        progress = self._grades.progress
        is_whole = not progress or all(self._grades.of(game.id) for game in figures.games[-RATED_GAMES:])
        abandoned = (
            figures.abandoned > 0
            and h.p(".muted", data_abandoned=True)[
                plural(
                    "{count} game was abandoned. It counts as neither won nor lost.",
                    "{count} games were abandoned. They count as neither won nor lost.",
                    figures.abandoned,
                )
            ]
        )
        more = [
            figures_view(figures),
            abandoned,
            button(t("Reset the statistics"), press(self.reset), data_action="reset"),
        ]
        return [
            panel(
                _which_games(figures.filter) if figures.leaves_some_out else None,
                standing(figures, graded, is_grading=progress is not None),
                progress_view(t("Weighing your choices…"), progress) if progress and progress.total else None,
                count_all,
                rating_details(figures.filter.variant, graded),
                fold(t("More figures"), more, name="figures"),
                self._filter_fold(figures.filter),
                id="standing",
            ),
            self._leaks([grades for _, grades in graded], is_whole=is_whole),
            self._list.view(),
        ]

    def _leaks(self, games: list[GameGrades], *, is_whole: bool) -> h.Node:
        """They take a while to work out and to draw, and seldom change."""
        if not self._drawn_leaks or self._drawn_leaks[:2] != (games, is_whole):
            self._drawn_leaks = games, is_whole, cached_html(partial(leaks_panels, leaks_in(games), is_whole=is_whole))
        return self._drawn_leaks[2]()

    def _filter_fold(self, chosen: Filter) -> h.Element:
        def choice(name: str, label: str, value: str, labels: dict[str, str]) -> h.Element:
            options = [h.option(value=each, selected=each == value)[text] for each, text in labels.items()]
            return h.label(".field")[label, h.select(on_input(self.narrow, name), name=name)[options]]

        opponent = chosen.opponent or "computer"
        return fold(
            [t("Which games"), " ", h.span(".muted")[_which_games(chosen)]],
            choice("variant", t("Game"), chosen.variant, {name: t(VARIANT_NAMES[name]) for name in self._variants}),
            choice("opponent", t("Opponent"), opponent, {name: opponent_name(name) for name in OPPONENTS}),
            h.label(".field")[
                t(_UNMARKED),
                h.input(on_input(self.narrow, "unmarked"), type="checkbox", name="unmarked", checked=chosen.unmarked),
            ],
            name="filter",
        )
