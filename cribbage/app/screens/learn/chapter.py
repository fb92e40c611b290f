"""One step of a chapter: the table, and beside it the explanation, the task and the buttons.

The address names the step and any right answer, so Back, Forward and a reload keep the learner's place.
"""

from collections.abc import Mapping
from functools import reduce

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Redirect
from cribbage.app.presses import press
from cribbage.app.saved_game import SavedGame
from cribbage.app.table.controls import Choice
from cribbage.app.table.driver import Table
from cribbage.app.table.scene import position_scene
from cribbage.app.widgets.cards import chips
from cribbage.app.widgets.controls import ON_ENTER, button, link
from cribbage.app.widgets.frame import home_link, notices
from cribbage.coach.game_summary import opponent_in
from cribbage.engine.cards import RANK, in_order
from cribbage.engine.moves import to_cards
from cribbage.engine.view import View
from cribbage.lesson.chapters import CHAPTERS, FIRST_GAME, steps_of
from cribbage.lesson.chapters.game import coached_game
from cribbage.lesson.scenes import PLAYERS
from cribbage.lesson.tasks import OPTION_WORDS, Answer, FromHand, Options, Task, Verdict
from cribbage.words import plural, t

from .finished import finished_chapters, mark_finished
from .pictures import with_bold
from .step_table import step_table

LEARN = address("learn")


class ChapterScreen(Table):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.name, wanted = parameters.get("name", ""), parameters.get("step")
        if self.name not in CHAPTERS:
            raise Redirect(LEARN)
        self.chapter, self.steps = CHAPTERS[self.name], steps_of(self.name, finished_chapters(app))
        if any(step.name == wanted and step not in self.steps for step in self.chapter.introductions):
            self.steps = steps_of(self.name, ())
        self.index = next((index for index, step in enumerate(self.steps) if step.name == wanted), 0)
        self.step = step = self.steps[self.index]
        self.verdict: Verdict | None = None  # on the latest answer
        self.wrong_answers: set[Answer] = set()
        self.was_shown = self.has_too_few = False
        self.lay_table(position_scene(step.scene.view, PLAYERS))
        if isinstance(step.task, FromHand):
            self.scene.picks = step.task.size
        self._ask_step()
        if not self._recall(tuple(parameters.get("answer", "").split())):
            app.announce(f"{t(step.says)} {step.asks and t(step.asks)}".replace("**", ""))

    @property
    def task(self) -> Task | None:
        """What is still to do at this step."""
        return None if self.verdict and not self.verdict.mistake else self.step.task

    @property
    def is_last(self) -> bool:
        return self.step is self.steps[-1]

    def title(self) -> str:
        return t(self.chapter.title)

    def phase(self) -> str:
        return "lesson"

    def prompt(self) -> str:
        return "lesson-over" if self.is_last else self.task.kind if self.task else "continue"

    # Answering

    def take(self, choice: Choice) -> None:
        """A card has been played."""
        self.answer((str(choice.value),))

    def check_picked(self) -> None:
        self.has_too_few = len(self.scene.picked) != self.scene.picks
        if self.has_too_few:
            self.app.announce(self._cards_missing())
        else:
            self.answer(in_order(self.scene.picked))

    def answer(self, given: Answer | None) -> None:
        """None asks to be shown the answer."""
        if self.task:
            self.scene.asks = ""
            self.start(self._judge(self.task, given))

    async def _judge(self, task: Task, given: Answer | None) -> None:
        await self.app.tasks.after_showing()
        view = self.step.scene.view
        answer = given or task.solution(view)
        verdict = task.check(view, answer)
        if verdict.mistake:
            self.wrong_answers.add(answer)
        else:
            self.app.set_address(address("chapter", name=self.name, step=self.step.name, answer=" ".join(answer)))
        for event in verdict.events:
            await self.playback.show(event, self.scene.view.after(event))
        await self.playback.end_of_pause()
        self.was_shown = given is None
        self._accept(answer, verdict)
        self.app.announce(" ".join(self._feedback(verdict)).replace("**", ""))

    def _recall(self, answer: Answer) -> bool:
        """Show the step as it stood after this answer, if that is a right one."""
        task, view = self.step.task, self.step.scene.view
        if not task or answer not in task.answers(view) or (verdict := task.check(view, answer)).mistake:
            return False
        self.scene.view, self.scene.news = reduce(View.after, verdict.events, view), [*verdict.events]
        self._accept(answer, verdict)
        return True

    def _accept(self, answer: Answer, verdict: Verdict) -> None:
        self.scene.clear_choice()
        if not verdict.mistake and self.prompt() == "pick":
            self.scene.advised = to_cards(answer)
        self.verdict, self.has_too_few = verdict, False
        self._ask_step()

    def _ask_step(self) -> None:
        self.scene.asks = {"pick": "throw", "throw": "throw", "play": "play"}.get(self.prompt(), "continue")
        self.scene.step = f"{self.step.name} {self.prompt()}"

    async def finish(self) -> None:
        saved = self.app.part(SavedGame)
        if self.name != FIRST_GAME:
            mark_finished(self.app, self.name)
            self.app.go(LEARN)
            self.app.announce(self.title() + ": " + t("Finished"))
        elif await saved.may_replace():
            mark_finished(self.app, self.name)
            save = coached_game()
            if "level" not in self.app.stored_settings():
                # Until a beginner chooses another opponent, Home offers this one again.
                self.app.store_settings({"level": opponent_in(save)})
            saved.begin(save)

    # The view

    def view(self) -> h.Node:
        setting, scene = self.step.scene, self.scene
        hurry = {} if scene.asks else press(self.playback.hurry)
        return h.main(
            ".lesson.felt",
            hurry,
            data_step=self.step.name,
            data_layout=setting.layout,
            data_question=scene.step if scene.asks else "",
            data_hides_scores=setting.hides_scores and bool(self.task),
            data_close_up=bool(setting.close_up),
            data_style=setting.close_up and f"--peg-across: {setting.close_up}%",
        )[
            h.header(".step-head")[
                home_link(), h.h1(tabindex="-1")[self.title()], link(t("Chapters"), LEARN, "quiet", data_tool="close")
            ],
            h.div(".step-table")[step_table(setting, scene, self.controls)],
            h.section(".sheet.step-panel")[
                h.div(".step-words")[self._words()],
                self._options(),
                h.div(".step-buttons", id=f"buttons-{self.prompt()}")[self._buttons()],
            ],
            bool(hurry) and h.span(hurry | ON_ENTER, hidden=True, data_guard="brief"),
            notices(self.app),
        ]

    def _feedback(self, verdict: Verdict) -> tuple[str, str]:
        if verdict.mistake:
            return t("Not quite."), t(verdict.mistake, **verdict.facts)
        return t("Here is the answer.") if self.was_shown else t("Well done."), t(self.step.if_right, **verdict.facts)

    def _cards_missing(self) -> str:
        missing = (self.scene.picks or 0) - len(self.scene.picked)
        return plural("Pick {count} more card first.", "Pick {count} more cards first.", missing) if missing else ""

    def _words(self) -> h.Node:
        step, feedback = self.step, None
        if self.has_too_few and (missing := self._cards_missing()):
            feedback = h.p(".step-feedback")[missing]
        elif self.verdict:
            outcome, reason = self._feedback(self.verdict)
            feedback = h.p(".step-feedback", data_feedback="wrong" if self.verdict.mistake else "right")[
                h.strong[outcome], " ", with_bold(reason)
            ]
        label = t("Step {step} of {steps}", step=self.index + 1, steps=len(self.steps))
        if step in self.chapter.introductions:
            label += " · " + t("Before we begin")
        elif self.is_last and self.name != FIRST_GAME:
            label += " · " + t("To remember")
        return [
            h.p(".step-label")[label],
            h.p(".step-explanation")[with_bold(t(step.says))],
            bool(self.task) and h.p(".step-task", id="step-task")[t(step.asks)],
            feedback,
        ]

    def _options(self) -> h.Node:
        def option(value: str) -> h.Element:
            is_wrong = (value,) in self.wrong_answers
            return button(
                t(OPTION_WORDS[value]) if value in OPTION_WORDS else chips([value]) if value in RANK else value,
                press(self.answer, (value,)) if self.scene.asks and not is_wrong else {},
                "" if value in OPTION_WORDS else "figure",
                data_option=value,
                aria_disabled="true" if is_wrong else None,
            )

        if not isinstance(self.task, Options) or len(self.task.options) == 1:
            return None
        return h.div(".step-options", role="group", aria_labelledby="step-task")[map(option, self.task.options)]

    def _address_of(self, index: int) -> str:
        return address("chapter", name=self.name, step=self.steps[index].name) if index >= 0 else LEARN

    def _buttons(self) -> h.Node:
        task, picked = self.task, self.scene.picked
        back = link(t("Back"), self._address_of(self.index - 1), data_action="back")
        if not self.scene.asks:
            return back
        if self.is_last:
            label = t("Deal the cards") if self.name == FIRST_GAME else t("Finish the chapter")
            return [back, button(label, press(self.finish) | ON_ENTER, "primary", data_action="continue")]
        if not task:
            ahead = self._address_of(self.index + 1)
            return [back, link(t("Next"), ahead, "primary", data_action="continue", data_enter=True)]
        if isinstance(task, Options) and len(task.options) == 1:
            only = press(self.answer, task.options) | ON_ENTER
            return [back, button(t(OPTION_WORDS[task.options[0]]), only, "primary", data_action="check")]
        # With nothing picked, Enter shows the answer, much as it lets the computer choose in a game.
        show_me = button(t("Show me"), press(self.answer, None), data_action="show-me", data_enter=not picked)
        if isinstance(task, Options) or (task.kind == "play" and not picked):
            return [back, show_me]
        label = {"pick": t("Check"), "throw": t("To crib"), "play": t("Play this card")}[task.kind]
        check = button(label, press(self.check_picked), "primary", data_action="check", data_enter=bool(picked))
        return [back, show_me, check]
