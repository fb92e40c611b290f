"""The stored days: reading and merging them, the streak, and a month of the calendar."""

import re
from contextlib import suppress
from datetime import date, timedelta

from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, as_choice
from cribbage.protocol import daily as wire

FIRST_DATE, LAST_DATE = date(2000, 1, 1), date(2199, 12, 31)
_LONGEST_SAVE = 5000
_MOST_DECISIONS = 5
_ONE_DAY = timedelta(days=1)

Days = dict[date, wire.Day]


def as_date(value: object) -> date:
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value, re.ASCII):
        with suppress(ValueError):
            if FIRST_DATE <= (day := date.fromisoformat(value)) <= LAST_DATE:
                return day
    message = f'"{quote(value)}" is not a date such as 2026-03-14, from {FIRST_DATE.year} to {LAST_DATE.year}'
    raise CribbageError("bad-date", message, found=quote(value), first=str(FIRST_DATE.year), last=str(LAST_DATE.year))


def read_today(fields: Fields, key: str = "today") -> date:
    """A device whose clock is far out can still play: its date is taken as the nearest one that has a deal."""
    return as_date(min(max(fields.text(key), FIRST_DATE.isoformat()), LAST_DATE.isoformat()))


def _read_result(result: Fields) -> wire.DayResult:
    grades = [as_choice(grade, "a grade", wire.GRADES) for grade in result.items("grades")[:_MOST_DECISIONS]]
    return {"mark": result.whole("mark", 0, wire.FULL_MARK), "grades": grades}


def read_day(value: object) -> wire.Day:
    fields = Fields(value, "a daily deal")
    return {
        "save": fields.text("save", "", _LONGEST_SAVE),
        "began": as_date(fields.get("began")).isoformat(),
        "result": _read_result(fields.child("result")) if "result" in fields else None,
    }


def readable_day(value: object) -> wire.Day | None:
    try:
        return read_day(value)
    except CribbageError:
        return None


def read_days(stored: Fields) -> Days:
    """A damaged day is passed over, so that it can't hide the others."""
    days = {}
    for key, value in stored.raw.items():
        with suppress(CribbageError):
            days[as_date(key)] = read_day(value)
    return days


def merge_day(ours: object, theirs: object) -> object:
    """The first try that was finished stands. Of two that aren't finished, the one that has gone further does."""

    def standing(day: wire.Day) -> tuple[bool, int]:
        return (True, -date.fromisoformat(day["began"]).toordinal()) if day["result"] else (False, len(day["save"]))

    own, other = readable_day(ours), read_day(theirs)
    return ours if own and standing(own) >= standing(other) else other


def _is_on_time(day: date, stored: wire.Day) -> bool:
    """A deal begun before midnight counts, and so does one from a friend whose day began earlier."""
    return stored["result"] is not None and stored["began"] <= day.isoformat()


def streak_lengths(days: Days) -> dict[date, int]:
    """For each deal that was played on time, the streak that it made. That is what its shared text says."""
    lengths: dict[date, int] = {}
    for day in sorted(days):
        if _is_on_time(day, days[day]):
            lengths[day] = lengths.get(day - _ONE_DAY, 0) + 1
    return lengths


def streaks(days: Days, today: date) -> tuple[int, int]:
    """The present streak and the longest. The present one isn't broken until today is over."""
    lengths = {day: length for day, length in streak_lengths(days).items() if day <= today}
    return lengths.get(today) or lengths.get(today - _ONE_DAY, 0), max(lengths.values(), default=0)


def calendar_day(days: Days, day: date, today: date) -> wire.CalendarDay:
    if (stored := days.get(day)) is None:
        return {"date": day.isoformat(), "state": "future" if day > today else "new", "result": None}
    return {
        "date": day.isoformat(),
        "state": "done" if _is_on_time(day, stored) else "done-late" if stored["result"] else "begun",
        "result": stored["result"],
    }


def month_of(day: date) -> list[date]:
    dates = (day.replace(day=1) + timedelta(days=later) for later in range(31))
    return [other for other in dates if other.month == day.month]


def months_beside(day: date, today: date) -> tuple[str | None, str | None]:
    """The first days of the months before and after, where those have deals that can be chosen."""
    month = month_of(day)
    before, after = (month[0] - _ONE_DAY).replace(day=1), month[-1] + _ONE_DAY
    return before.isoformat() if before >= FIRST_DATE else None, after.isoformat() if after <= today else None
