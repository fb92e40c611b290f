"""The days that the player has begun or finished: how each is stored and merged, and the streaks that they make."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from typing import Any

from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.fields import Fields, as_choice

FIRST_DATE, LAST_DATE = date(2000, 1, 1), date(2199, 12, 31)
FULL_MARK = 100
# The coach's grades and one for a choice that was left to the computer. The signs aren't emoji, which some phones lack.
GRADE_SIGNS = {"best": "★", "close": "☆", "slip": "▽", "costly": "▼", "handed-over": "–"}
_LONGEST_SAVE = 5000
_MOST_DECISIONS = 5
_ONE_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Result:
    mark: int
    grades: tuple[str, ...]  # one for each decision


@dataclass(frozen=True)
class Day:
    save: str
    began: date  # on the player's own device
    result: Result | None = None

    def as_json(self) -> dict[str, Any]:
        result = self.result and asdict(self.result) | {"grades": list(self.result.grades)}
        return {"save": self.save, "began": self.began.isoformat(), "result": result}


Days = dict[date, Day]


def as_date(value: object) -> date:
    if isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value, re.ASCII):
        with suppress(ValueError):
            if FIRST_DATE <= (day := date.fromisoformat(value)) <= LAST_DATE:
                return day
    message = f'"{quote(value)}" is not a date such as 2026-03-14, from {FIRST_DATE.year} to {LAST_DATE.year}'
    raise CribbageError("bad-date", message, found=quote(value), first=str(FIRST_DATE.year), last=str(LAST_DATE.year))


def nearest_with_a_deal(day: date) -> date:
    """So that a device whose clock is far out can still play."""
    return min(max(day, FIRST_DATE), LAST_DATE)


def _read_result(result: Fields) -> Result:
    grades = (as_choice(grade, "a grade", GRADE_SIGNS) for grade in result.items("grades")[:_MOST_DECISIONS])
    return Result(result.whole("mark", 0, FULL_MARK), tuple(grades))


def read_day(value: object) -> Day:
    fields = Fields(value, "a daily deal")
    result = _read_result(fields.child("result")) if "result" in fields else None
    return Day(fields.text("save", "", _LONGEST_SAVE), as_date(fields.get("began")), result)


def readable_day(value: object) -> Day | None:
    try:
        return read_day(value)
    except CribbageError:
        return None


def read_days(stored: Mapping[str, object]) -> Days:
    """A damaged day is passed over, so that it can't hide the others."""
    days = {}
    for key, value in stored.items():
        with suppress(CribbageError):
            days[as_date(key)] = read_day(value)
    return days


def merge_day(ours: object, theirs: object) -> object:
    """The first try that was finished stands. Of two that aren't finished, the one that has gone further does."""

    def standing(day: Day) -> tuple[bool, int]:
        return (True, -day.began.toordinal()) if day.result else (False, len(day.save))

    own, other = readable_day(ours), read_day(theirs)
    return ours if own and standing(own) >= standing(other) else other.as_json()


def streak_lengths(days: Days) -> dict[date, int]:
    """For each deal that was played on time, the streak that it made.

    A deal begun before midnight is on time, and so is one from a friend whose day began earlier.
    """
    lengths: dict[date, int] = {}
    for day in sorted(days):
        if days[day].result and days[day].began <= day:
            lengths[day] = lengths.get(day - _ONE_DAY, 0) + 1
    return lengths


def streaks(days: Days, today: date) -> tuple[int, int]:
    """The present streak and the longest. The present one isn't broken until today is over."""
    lengths = {day: length for day, length in streak_lengths(days).items() if day <= today}
    return lengths.get(today) or lengths.get(today - _ONE_DAY, 0), max(lengths.values(), default=0)
