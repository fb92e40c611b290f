"""A day's deal, to play or with its result, above the calendar and the milestones."""

from collections.abc import Mapping
from datetime import date

import htpy as h

from cribbage.app.address import HOME, address
from cribbage.app.application import App, Redirect, Screen
from cribbage.app.daily_days import PRACTICE_KEY, day_address, day_in_address, stored_day, stored_days, today
from cribbage.app.history import History
from cribbage.app.widgets.controls import link
from cribbage.app.widgets.frame import page, panel
from cribbage.app.widgets.sharing import share_box
from cribbage.coach.game_summary import GameSummary
from cribbage.daily.days import Days, Result, streak_lengths, streaks
from cribbage.daily.deal import DAILY_LEVEL, dealer_and_scores, resume_deal
from cribbage.daily.marking import MarkedDecision, marked_decisions, result_of
from cribbage.daily.milestones import milestones
from cribbage.table.save import Save
from cribbage.words import dates, t
from cribbage.words.game import character_name

from .calendar import calendar_panel
from .milestones import milestones_fold
from .result import decision_row, mark_ring, shared_text

_A_MINUTE = 60_000


def _figures(*figures: tuple[str, str, int]) -> h.Element:
    """Each as its name, its label and its number."""
    return h.dl(".daily-figures")[[h.div[h.dt[label], h.dd(data_figure=name)[value]] for name, label, value in figures]]


def _scores(own: int, other: int) -> h.Element:
    return _figures(("own", t("You"), own), ("other", character_name(DAILY_LEVEL), other))


class DailyScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.day = day_in_address(app, parameters["day"]) if "day" in parameters else today(app)
        self.month = day_in_address(app, parameters["month"]) if "month" in parameters else min(self.day, today(app))
        self.is_practice = "practice" in parameters
        self._parameters = parameters
        self._decisions: list[MarkedDecision] | None = None
        self._games: list[GameSummary] | None = None
        self._is_after_reset = False
        stored = stored_day(app, self.day)
        text = app.local.get(PRACTICE_KEY) if self.is_practice else stored.save if stored and stored.result else None
        session = resume_deal(text or "", self.day)
        self._finished = session.save if session and session.is_over else None
        if self._finished:
            self.start(self._read_decisions(self._finished))
        elif self.is_practice:
            raise Redirect(day_address("daily", self.day))
        self.start(self._read_games())
        self.start(self._keep_up_with_the_date())

    async def _read_decisions(self, save: Save) -> None:
        decisions = []
        for marked in marked_decisions(save):
            marked.decision.explain()
            decisions.append(marked)
            await self.app.tasks.breathe()
        self._decisions = decisions

    async def _read_games(self) -> None:
        history = self.app.part(History)
        games = await history.games()
        self._games = history.counted(games)
        self._is_after_reset = history.since is not None

    async def _keep_up_with_the_date(self) -> None:
        """A page that was left open overnight must offer the new day's deal. Each waking draws it again."""
        while "day" in self._parameters or self.day == today(self.app):
            await self.app.sleep(_A_MINUTE)
        self.app.go(address("daily"), replace=True)

    def show_month(self, month: str) -> None:
        self.month = date.fromisoformat(month)
        self.app.set_address(address("daily", **{**self._parameters, "month": month}))

    @property
    def result(self) -> Result | None:
        if self.is_practice:
            return None if self._decisions is None else result_of(self._decisions)
        stored = stored_day(self.app, self.day)
        return stored.result if stored else None

    def title(self) -> str:
        return t("Daily deal")

    def phase(self) -> str:
        return "over" if self.result or self.is_practice else "menu"

    def prompt(self) -> str:
        return "over" if self.result else ""

    def is_waiting(self) -> bool:
        return not self._finished or self._decisions is not None

    def view(self) -> h.Node:
        app, days, now = self.app, stored_days(self.app), today(self.app)
        streak, longest = streaks(days, now)
        lead = panel(
            dates.day(self.day),
            self.day != now
            and h.p(data_not_today=True)[
                h.strong[t("This is not today's deal.")],
                " ",
                link(t("Today's deal"), address("daily"), data_open="daily"),
            ],
            self._result(result, days) if (result := self.result) else not self.is_practice and self._opening(days),
            id="daily-lead",
        )
        record = panel(
            None,
            _figures(
                ("streak", t("Days in a row"), streak),
                ("longest-streak", t("Most in a row"), longest),
                ("played", t("Deals played"), sum(day.result is not None for day in days.values())),
            ),
            self._games is not None
            and milestones_fold(milestones(self._games, days, now), is_after_reset=self._is_after_reset),
        )
        calendar = calendar_panel(app, days, self.month, self.day, self.show_month)
        column = h.div(".daily-column")
        return page(app, self.title(), column[lead, self._choices()], column[record, calendar], name="daily")

    def _opening(self, days: Days) -> h.Node:
        dealer, scores = dealer_and_scores(self.day)
        label = t("Resume the deal") if self.day in days else t("Play the deal")
        return [
            _scores(*scores),
            h.p[
                h.strong[t("Your opponent's crib.") if dealer else t("Your crib.")],
                " ",
                t(
                    "Everyone plays this one deal from this score, with no hints. "
                    "Your choices are marked, not your luck."
                ),
            ],
            link(label, day_address("daily-deal", self.day), "primary", data_action="start", data_enter=True),
        ]

    def _result(self, result: Result, days: Days) -> h.Node:
        app, day = self.app, self.day
        again = link(
            t("Try it again, for practice"), day_address("daily-deal", day, is_practice=True), data_action="again"
        )
        if self.is_practice:
            about: h.Node = h.p[t("This was practice. Your first mark stands.")]
        else:
            text = shared_text(app, day, result, streak_lengths(days).get(day, 0))
            about = [
                h.p[t("The mark is for your choices. The cards that fell have no part in it.")],
                share_box(app, t("Share it. This gives nothing away:"), text, data_share=True),
            ]
        look = "" if app.browser.can_share and not self.is_practice else "primary"
        done = link(t("Done"), HOME, look, data_action="continue", data_enter=True)
        return [mark_ring(result.mark), about, h.div(".row")[again, done]]

    def _choices(self) -> h.Node:
        if not self._finished or self._decisions is None:
            return None
        return panel(
            t("Your choices"),
            h.ol(".daily-decisions")[map(decision_row, self._decisions)],
            h.h3[t("The score after the deal")],
            _scores(*self._finished.game.scores),
        )
