"""The daily deals on this device."""

from datetime import date

from cribbage.daily.days import Day, Days, as_date, nearest_with_a_deal, read_days, readable_day
from cribbage.engine.errors import CribbageError
from cribbage.words import t
from cribbage.words.refusals import explain

from .address import address
from .application import App, Notice, Redirect

FEATURE = "daily"
# A second try at a deal is kept only until the next one, and isn't exported.
PRACTICE_KEY = "daily-practice"


def today(app: App) -> date:
    return nearest_with_a_deal(app.now.date())


def stored_day(app: App, day: date) -> Day | None:
    return readable_day(app.features.get(FEATURE, day.isoformat()))


def stored_days(app: App) -> Days:
    return read_days(app.features.all(FEATURE))


def todays_mark(app: App) -> str:
    """For Home. A deal that hasn't been played is never pointed out."""
    stored = stored_day(app, today(app))
    return t("Today's mark: {mark}", mark=stored.result.mark) if stored and stored.result else ""


def day_address(screen: str, day: date, *, is_practice: bool = False) -> str:
    return address(screen, day=day.isoformat(), practice=1 if is_practice else None)


def day_in_address(app: App, text: str) -> date:
    """What isn't a date is explained, and leads to today's deal."""
    try:
        return as_date(text)
    except CribbageError as error:
        refusal = error
        app.notify("daily", Notice(lambda: explain(refusal)))
        raise Redirect(address("daily")) from None
