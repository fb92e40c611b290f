"""The daily deal: the same for everyone, marked on decisions, and kept as a streak."""

from dataclasses import replace
from datetime import date, timedelta

import pytest
from staging import staged

from cribbage.coach.advice import advise
from cribbage.daily.days import Result, as_date, merge_day, read_days, streak_lengths, streaks
from cribbage.daily.deal import OneDealSession, dealer_and_scores, new_deal
from cribbage.daily.marking import marked_decisions, result_of
from cribbage.engine.errors import CribbageError

DATE = "2026-03-14"
DAY = date.fromisoformat(DATE)


def done(began, mark=80):
    return {"save": "", "began": began, "result": {"mark": mark, "grades": ["slip"]}}


def on_time(*dates):
    return {day: done(day) for day in dates}


def marked(day, rank):
    """The player makes the choice of this rank, or with None leaves it to the computer."""
    session = OneDealSession(new_deal(day))
    while not session.is_over:
        if session.awaits == "continue":
            session.move_on()
        elif session.awaits == "computer" or rank is None or session.has_forced_card:
            session.let_computer_move()
        else:
            cards = advise(session.game.view(0)).options[rank].cards
            session.choose(session.awaits, cards if session.awaits == "throw" else cards[0])
    assert len(session.game.deals) == 1
    return list(marked_decisions(session.save))


def test_a_dates_deal_never_changes():
    view = OneDealSession(new_deal(DAY)).game.view(0)
    assert (view.hand, view.scores, view.dealer) == (("4H", "4S", "6S", "7H", "9H", "TS"), (84, 79), 1)
    assert OneDealSession(new_deal(date(2026, 3, 15))).game.view(0).hand != view.hand


def test_scores_are_close_and_leave_room_to_play():
    openings = [dealer_and_scores(date(2026, 1, 1) + timedelta(days=later)) for later in range(1000)]
    assert all(60 <= min(scores) <= max(scores) <= min(112, min(scores) + 8) for _, scores in openings)
    assert 400 < sum(dealer for dealer, _ in openings) < 600


@pytest.mark.parametrize("day", [DAY, date(2026, 3, 15)])
def test_the_best_choices_get_full_marks_whoever_scores_and_the_worst_do_not(day):
    best, worst = marked(day, 0), marked(day, -1)
    assert result_of(best) == Result(100, ("best",) * len(best))
    assert result_of(worst).mark == max(0, 100 - sum(one.loss for one in worst)) < 70


def test_the_starter_and_the_other_hand_have_no_part_in_a_throws_mark():
    def throw(other, starter):
        game = staged("2C 4D 9H QS", other, starter=starter, crib="5C 5D TC TD", start=[80, 80])
        found = next(marked_decisions(replace(new_deal(DAY), game=game)))
        return found.grade, found.loss, found.decision.explain()

    assert throw("KC KD 4H 4S", "5H") == throw("6C 7D 8H 9S", "QD")


def test_choices_left_to_the_computer_lose_marks():
    decisions = marked(DAY, None)
    assert result_of(decisions) == Result(0, ("handed-over",) * len(decisions))


def test_a_damaged_day_hides_no_other():
    assert list(read_days({"x": done(DATE), "2026-03-13": [], DATE: done(DATE)})) == [DAY]


@pytest.mark.parametrize("text", ["2026-02-30", "20260314", "2026-3-14", "２０２６-03-14", "0001-01-01", "<b>", ""])
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(CribbageError, match="is not a date"):
        as_date(text)


@pytest.mark.parametrize(
    ("days", "today", "expected"),
    [
        (on_time("2026-03-12", "2026-03-13", "2026-03-14"), "2026-03-14", (3, 3)),
        (on_time("2026-03-12", "2026-03-13"), "2026-03-14", (2, 2)),
        (on_time("2026-03-11", "2026-03-12"), "2026-03-14", (0, 2)),
        (on_time("2026-03-12", "2026-03-14") | {"2026-03-13": done("2026-03-14")}, "2026-03-14", (1, 1)),
        (on_time("2026-03-14") | {"2026-03-15": done("2026-03-14")}, "2026-03-14", (1, 1)),
        (on_time("2026-03-14") | {"2026-03-15": done("2026-03-14")}, "2026-03-15", (2, 2)),
        (on_time("2027-12-31", "2028-01-01"), "2028-01-01", (2, 2)),
        (on_time("2028-02-28", "2028-03-01"), "2028-03-01", (1, 1)),
    ],
)
def test_a_streak_is_of_deals_that_were_not_begun_late(days, today, expected):
    assert streaks(read_days(days), as_date(today)) == expected


def test_each_deal_keeps_the_streak_that_it_made():
    days = read_days(on_time("2026-03-12", "2026-03-13", "2026-03-14") | {"2026-03-11": done("2026-03-12")})
    assert {day.day: length for day, length in streak_lengths(days).items()} == {12: 1, 13: 2, 14: 3}


def test_an_import_keeps_the_first_try_that_was_finished():
    first, better, begun = done(DATE, 40), done("2026-03-20", 100), {"save": "{}", "began": DATE, "result": None}
    further = {**begun, "save": "{...}"}
    for kept, dropped in (first, better), (better, begun), (further, begun):
        assert merge_day(kept, dropped) == merge_day(dropped, kept) == merge_day(kept, kept) == kept
    assert merge_day(first, done(DATE, 100)) == merge_day(None, first) == merge_day("damaged", first) == first
    with pytest.raises(CribbageError):
        merge_day(first, done(DATE, 101))
