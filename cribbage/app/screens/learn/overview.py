"""Learn: first what to do next, then the chapters, the drills and the handbook."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.grades import Grades
from cribbage.app.real_throws import RealThrows
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.drill_list import drill_list
from cribbage.app.widgets.frame import page, panel
from cribbage.coach.habits import drill_for
from cribbage.coach.leaks import Habit
from cribbage.lesson.chapters import CHAPTERS, FIRST_GAME
from cribbage.words import later, t
from cribbage.words.habits import HABIT_NAMES

from .finished import finished_chapters
from .handbook import Handbook

_FURTHER_DOWN = {
    "rules": later("Rules"),
    "strategy": later("Strategy"),
    "drills": later("Drills"),
    "terms": later("Terms"),
}


class LearnScreen(Handbook):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.habit: Habit | None = None
        self.is_loaded = False
        self.start(self._find_habit())
        self.start(app.part(RealThrows).catch_up())

    async def _find_habit(self) -> None:
        """Once found it stays, so that the main button does not keep changing as more games are graded."""
        grades, finished = self.app.part(Grades), finished_chapters(self.app)
        await grades.load()
        self.is_loaded = True
        if finished and FIRST_GAME not in finished:
            return  # The player is part of the way through the chapters.
        self.habit = grades.costliest_habit()
        await grades.catch_up()
        self.habit = self.habit or grades.costliest_habit()

    def title(self) -> str:
        return t("Learn")

    def phase(self) -> str:
        return "lesson"

    def prompt(self) -> str:
        return "chapters"

    def is_waiting(self) -> bool:
        return self.is_loaded

    def view(self) -> h.Node:
        finished = finished_chapters(self.app)
        real_throws = link(t("Throws from a real game"), address("real-throws"), data_open="real-throws")
        return page(
            self.app,
            self.title(),
            self._next_step(finished),
            h.div(".learn-parts")[
                [link(t(label), address("learn", section=name), "quiet") for name, label in _FURTHER_DOWN.items()]
            ],
            panel(
                t("Lessons"),
                h.p(".muted")[t("Short chapters, about two minutes each. Take them in any order.")],
                h.ol(".chapter-list")[[_chapter(number, name, finished) for number, name in enumerate(CHAPTERS, 1)]],
            ),
            self.rules_panel(),
            self.strategy_panel(),
            panel(t("Drills"), drill_list(self.app), h.p[real_throws], id="learn-drills"),
            self.reference_panel(),
            name="learn",
        )

    def _next_step(self, finished: set[str]) -> h.Element:
        chapter = next((name for name in CHAPTERS if name not in finished), None)
        if habit := self.habit:
            title, about = t("Your costliest habit"), t(HABIT_NAMES[habit.name])
            label, to = t("Practise this"), address("practice", drill=drill_for(habit.name), habit=habit.name)
        elif chapter:
            title, about = t(CHAPTERS[chapter].title), t(CHAPTERS[chapter].about)
            label = t("Next chapter") if finished else t("Start the first chapter")
            to = address("chapter", name=chapter)
        else:
            title, about = (
                t("Every chapter is finished"),
                t("Play a few games, and your costliest habit will be named here."),
            )
            label, to = t("Practise the throw"), address("practice", drill="throw")
        main = link(label, to, "primary", data_action="next", data_enter=True)
        return panel(title, h.p[about], main, id="learn-next")


def _chapter(number: int, name: str, finished: set[str]) -> h.Element:
    chapter, is_done = CHAPTERS[name], name in finished
    mark = h.span(".chapter-mark", role="img", aria_label=t("Finished"))["✓"]
    label: h.Node = [
        mark if is_done else h.span(".chapter-mark", aria_hidden="true")[number],
        h.strong[t(chapter.title)],
        " ",
        h.span[t(chapter.about)],
    ]
    return h.li[link(label, address("chapter", name=name), data_chapter=name, data_done=is_done)]
