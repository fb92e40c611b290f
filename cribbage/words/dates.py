"""Dates as each language writes them."""

from datetime import date, datetime

from . import t, t_as


def day(when: date) -> str:
    """Such as "14 March 2026"."""
    months = t_as("in a date", "January February March April May June July August September October November December")
    return t("{day} {month} {year}", day=when.day, month=months.split()[when.month - 1], year=str(when.year))


def day_and_time(when: datetime) -> str:
    return f"{day(when)} {when.hour}:{when.minute:02}"
