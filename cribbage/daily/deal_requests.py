"""The requests about the daily deal. They keep nothing: the page stores each day and sends it back."""

from contextlib import suppress
from datetime import date

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.protocol import daily as wire
from cribbage.table import frames
from cribbage.table.replies import reply
from cribbage.table.save import read_save

from .days import (
    as_date,
    calendar_day,
    month_of,
    months_beside,
    read_day,
    read_days,
    read_today,
    readable_day,
    streak_lengths,
    streaks,
)
from .deal import OneDealSession, dealer_and_scores, is_deal_of, new_deal
from .marking import marked_decisions, result_of


def calendar(request: Fields) -> wire.Calendar:
    today, days = read_today(request), read_days(request.child("days", {}))
    featured = as_date(request.get("date", today.isoformat()))
    month = as_date(request.get("month", min(featured, today).isoformat()))
    (dealer, scores), (streak, longest) = dealer_and_scores(featured), streaks(days, today)
    earlier, later = months_beside(month, today)
    return {
        "featured": calendar_day(days, featured, today),
        "opening": {"scores": scores, "isOwnCrib": dealer == 0},
        "days": [calendar_day(days, day, today) for day in month_of(month)],
        "earlier": earlier,
        "later": later,
        "streak": streak,
        "featuredStreak": streak_lengths(days).get(featured, 0),
        "longestStreak": longest,
        "played": sum(day["result"] is not None for day in days.values()),
    }


def _session(stored: wire.Day, day: date) -> OneDealSession:
    if not is_deal_of(save := read_save(stored["save"]), day):
        raise CribbageError("not-playable", f"this save is not the deal of {day}")
    return OneDealSession(save)


def _answer(session: OneDealSession, since: int, stored: wire.Day) -> wire.DealReply:
    table = reply(session, since)
    table.pop("finished", None)  # One deal is not a game for the history, even if it reaches the target.
    table["prompt"].pop("canTakeBack", None)
    decisions = marked_decisions(session.save) if session.is_over else None
    result = stored["result"] or (None if decisions is None else result_of(decisions))
    return {"day": {**stored, "save": table["save"], "result": result}, "table": table, "decisions": decisions}


def open_deal(request: Fields) -> wire.DealReply:
    """The deal where it was left. It begins afresh if asked to or if it is damaged, but a mark that it has stands."""
    day, stored = as_date(request.get("date")), readable_day(request.get("day", None))
    if stored and not (request.flag("again", False) and stored["result"]):
        with suppress(CribbageError):
            session = _session(stored, day)
            answer = _answer(session, session.events_shown, stored)
            answer["table"]["log"] = frames.log(session.game, session.events_shown, session.save.handed_over, 0)
            return answer
    fresh: wire.Day = {"save": "", "began": read_today(request).isoformat(), "result": None}
    if stored and stored["result"]:
        fresh["isPractice"] = True
    return _answer(OneDealSession(new_deal(day)), 0, fresh)


def move(request: Fields) -> wire.DealReply:
    stored = read_day(request.get("day"))
    if request.child("day").flag("isPractice", False):
        stored["isPractice"] = True
    session = _session(stored, as_date(request.get("date")))
    kind, since = request.choice("kind", ("throw", "play", "forced", "continue", "auto")), session.events_shown
    if kind in ("throw", "play"):
        session.choose(kind, request.cards("cards"))
    elif kind == "forced" or (kind == "auto" and session.has_forced_card):
        session.play_forced_card()
    elif kind == "continue":
        session.move_on()
    else:
        session.let_computer_move()
    return _answer(session, since, stored)
