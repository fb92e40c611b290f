"""A daily deal being played. It is stored apart, so the game in progress is never touched."""

from collections.abc import Mapping
from typing import Any

from cribbage.app.application import App, Redirect
from cribbage.app.daily_days import FEATURE, PRACTICE_KEY, day_address, day_in_address, stored_day, today
from cribbage.app.table.controls import Choice
from cribbage.app.table.driver import Table
from cribbage.app.tasks import Task
from cribbage.daily.days import Day, readable_day
from cribbage.daily.deal import OneDealSession, new_deal, resume_deal
from cribbage.daily.marking import marked_decisions, result_of
from cribbage.table.save import write_save
from cribbage.words import t

from .result import mark_text

# Milliseconds at the normal pace, to see the last peg go in.
_BEFORE_THE_MARK = 900


class DailyTable(Table):
    can_hand_over = True
    has_characters = True
    session: OneDealSession

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.day = day_in_address(app, parameters.get("day", ""))
        stored = stored_day(app, self.day)
        # The first try stands, so only a deal that has its mark can be practised.
        self.is_practice = bool(stored and stored.result)
        if self.is_practice and "practice" not in parameters:
            raise Redirect(day_address("daily", self.day))
        self._text = self._stored_text()  # as this tab last saw it
        resumed = resume_deal(self._text or "", self.day)
        if resumed and resumed.is_over and self.is_practice:
            resumed = None
        self._began = stored.began if stored and resumed else today(app)
        self.sit_down(resumed or OneDealSession(new_deal(self.day)), from_start=not resumed)
        self.store()

    def title(self) -> str:
        return t("Daily deal")

    def store(self) -> None:
        self._write(Day(write_save(self.session.save), self._began))

    def take(self, choice: Choice) -> None:
        if not self._follow_other_tab():
            super().take(choice)

    def on_asked(self) -> None:
        if self.session.is_over:
            self.scene.asks = ""
            self.start(self._mark())

    async def _mark(self) -> None:
        self.playback.start_pause(_BEFORE_THE_MARK)
        decisions = []
        for decision in marked_decisions(self.session.save):
            decisions.append(decision)
            await self.app.tasks.breathe()
        result = result_of(decisions)
        self._write(Day(write_save(self.session.save), self._began, result))
        await self.playback.end_of_pause()
        self.app.go(day_address("daily", self.day, is_practice=self.is_practice), replace=True)
        self.app.announce(mark_text(result.mark))

    def _stored_text(self) -> str | None:
        if self.is_practice:
            return self.app.local.get(PRACTICE_KEY)
        stored = stored_day(self.app, self.day)
        return stored.save if stored else None

    def _write(self, day: Day) -> None:
        before, self._text = self._text, day.save
        if self.is_practice:
            self.app.local.set(PRACTICE_KEY, day.save)
            return

        def unless_played_on(value: Any) -> Any:
            """So that a second tab can't take a move back."""
            found = readable_day(value)
            return value if found and (found.result or found.save not in (before, day.save)) else day.as_json()

        self.start(self._check_once_stored(self.app.features.update(FEATURE, self.day.isoformat(), unless_played_on)))

    async def _check_once_stored(self, storing: Task[bool]) -> None:
        await storing
        self._follow_other_tab()

    def _follow_other_tab(self) -> bool:
        """If another tab has played on, show the deal as it stands there."""
        if is_behind := self._stored_text() != self._text:
            self.app.go(self.app.address)
        return is_behind
