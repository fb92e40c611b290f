"""A month of daily deals. Any day up to today can be played, or its result seen again."""

from calendar import MONDAY, SUNDAY, Calendar
from collections.abc import Callable
from datetime import date, timedelta

import htpy as h

from cribbage.app.application import App
from cribbage.app.daily_days import day_address, today
from cribbage.app.presses import Attributes, press
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.frame import panel
from cribbage.daily.days import FIRST_DATE, Day, Days
from cribbage.words import dates, language, later, t, t_as

from .result import mark_text

_STATES = {
    "new": later("not played"),
    "begun": later("begun"),
    "done": later("played on the day"),
    "done-late": later("played later"),
}


def _first_weekday(app: App) -> int:
    tag = next((tag for tag in app.browser.languages if tag.startswith(language())), language())
    return SUNDAY if language() == "ja" or tag in ("en", "en-US", "en-CA") else MONDAY


def _month_name(day: date) -> str:
    names = t_as("a month", "January February March April May June July August September October November December")
    return t("{month} {year}", month=names.split()[day.month - 1], year=str(day.year))


def _cell(day: date, stored: Day | None, now: date, shown: date) -> h.Element:
    if not stored and day > now:
        return h.span(".muted")[day.day]
    result = stored.result if stored else None
    state = "new" if not stored else "begun" if not result else "done" if stored.began <= day else "done-late"
    mark = mark_text(result.mark) if result else ""
    spoken = h.span(".unseen")[", ".join(filter(None, (dates.day(day), mark, t(_STATES[state]))))]
    return h.a(
        href=day_address("daily", day),
        data_date=day.isoformat(),
        data_state=state,
        data_keys={-1: "ArrowLeft", 1: "ArrowRight"}.get((day - shown).days),
        aria_current="date" if day == now else None,
    )[h.span[day.day], " ", h.strong[result.mark if result else "…" * (state == "begun")], " ", spoken]


def calendar_panel(app: App, days: Days, month: date, shown: date, show_month: Callable[[str], None]) -> h.Element:
    """`shown` is the day that the page is about."""
    now, weeks, first = today(app), Calendar(_first_weekday(app)), month.replace(day=1)
    earlier, following = first - timedelta(days=1), (first + timedelta(days=31)).replace(day=1)
    weekdays = t("Mon Tue Wed Thu Fri Sat Sun").split()

    def turn(label: str, way: str, to: date) -> h.Element:
        # At either end the button stays, so that the keyboard's focus isn't lost.
        action: Attributes = press(show_month, to.isoformat()) if FIRST_DATE <= to <= now else {"aria-disabled": "true"}
        return button(label, action, id=f"month-{way}", data_month=way)

    return panel(
        None,
        h.div(".calendar-head")[
            h.h2(aria_live="polite")[_month_name(month)],
            h.div(".row")[
                turn(t_as("a month", "Earlier"), "earlier", earlier), turn(t_as("a month", "Later"), "later", following)
            ],
        ],
        h.div(".calendar-days")[
            [h.small(aria_hidden="true")[weekdays[weekday]] for weekday in weeks.iterweekdays()],
            [
                _cell(day, days.get(day), now, shown) if day.month == month.month else h.span
                for day in weeks.itermonthdates(month.year, month.month)
            ],
        ],
        h.p(".muted")[
            t("Choose any past day to play it. Filled days were played on the day, and count as days in a row.")
        ],
    )
