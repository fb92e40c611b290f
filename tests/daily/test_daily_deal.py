"""The daily deal: the same for everyone, marked on decisions, and kept as a streak and a calendar."""

import json
from dataclasses import replace
from datetime import date, timedelta

import pytest
from daily_deals import DATE, best_move, move, opened, played, worst_move
from samples import ask
from staging import staged

from cribbage.daily.deal import dealer_and_scores, new_deal
from cribbage.daily.marking import marked_decisions
from cribbage.engine.errors import CribbageError
from cribbage.storage.features import FEATURES


def done(began, mark=80):
    return {"save": "", "began": began, "result": {"mark": mark, "grades": ["slip"]}}


def on_time(*dates):
    return {day: done(day) for day in dates}


def calendar(days, today=DATE, **choices):
    return ask({"op": "daily.calendar", "today": today, "days": days, **choices})


def test_a_dates_deal_never_changes_and_does_not_depend_on_when_it_is_played():
    view = opened()["table"]["view"]
    assert (view["hand"], view["scores"], view["dealer"]) == (["4H", "4S", "6S", "7H", "9H", "TS"], [84, 79], 1)
    assert opened(today="2031-01-01")["table"]["save"] == opened()["table"]["save"]
    assert opened("2026-03-15")["table"]["view"]["hand"] != view["hand"]
    assert calendar({})["opening"] == {"scores": view["scores"], "isOwnCrib": view["dealer"] == 0}


def test_scores_are_close_and_leave_room_to_play():
    openings = [dealer_and_scores(date(2026, 1, 1) + timedelta(days=later)) for later in range(1000)]
    assert all(60 <= min(scores) <= max(scores) <= min(112, min(scores) + 8) for _, scores in openings)
    assert 400 < sum(dealer for dealer, _ in openings) < 600


@pytest.mark.parametrize("day", [DATE, "2026-03-15"])
def test_the_best_choices_get_full_marks_whoever_scores_and_the_worst_do_not(day):
    best, worst = played(day, best_move), played(day, worst_move)
    assert best["day"]["result"] == {"mark": 100, "grades": ["best"] * len(best["decisions"])}
    assert worst["day"]["result"]["mark"] == max(0, 100 - sum(one["loss"] for one in worst["decisions"])) < 70
    assert len(json.loads(best["day"]["save"])["deals"]) == 1
    assert "finished" not in best["table"]


def test_the_starter_and_the_other_hand_have_no_part_in_a_throws_mark():
    def loss(other, starter):
        game = staged("5C 5D JH 2S", other, starter=starter, start=[80, 80])
        return marked_decisions(replace(new_deal(date(2026, 3, 14)), game=game))[0]

    lucky, unlucky = loss("KC KD 4H 4S", "5H"), loss("6C 7D 8H 9S", "QD")
    assert lucky["hand"] == unlucky["hand"]
    assert lucky == unlucky


def test_choices_left_to_the_computer_lose_marks_but_an_only_card_does_not():
    deal = played(DATE, lambda _: {"kind": "auto"})
    assert deal["day"]["result"] == {"mark": 0, "grades": ["handed-over"] * len(deal["decisions"])}
    only_cards = played(DATE, lambda reply: {"kind": "auto"} if reply["prompt"].get("forced") else best_move(reply))
    assert only_cards["day"]["result"]["mark"] == 100


def test_nothing_is_marked_and_no_unseen_card_is_named_before_the_end():
    deal = opened()
    hidden = json.loads(deal["day"]["save"])["deals"][0]["hands"][1]
    shown = json.dumps([{**deal["table"], "save": ""}, deal["decisions"], calendar({})])
    assert (deal["decisions"], deal["day"]["result"], [card for card in hidden if card in shown]) == (None, None, [])


def test_a_deal_resumes_and_only_a_finished_one_begins_again_as_practice():
    thrown = move(opened(), best_move(opened()["table"]))["day"]
    assert opened(day=thrown, today="2026-03-15", again=True)["day"] == thrown
    first = played(DATE, worst_move)
    assert opened(day=first["day"])["decisions"] == first["decisions"]
    again = played(DATE, best_move, day=first["day"], again=True)["day"]
    assert (again["isPractice"], again["result"]["mark"]) == (True, 100)


def test_a_damaged_day_begins_afresh_and_hides_no_other():
    other_days = opened("2026-03-15")["day"]
    for damaged in "text", {"began": 7}, {"save": "{", "began": DATE}, other_days:
        assert opened(day=damaged)["day"] == opened()["day"]
    assert opened(day=done(DATE))["day"]["isPractice"]
    assert calendar({"x": done(DATE), "2026-03-13": [], DATE: done(DATE)})["played"] == 1


@pytest.mark.parametrize("text", ["2026-02-30", "20260314", "2026-3-14", "２０２６-03-14", "0001-01-01", "<b>", ""])
def test_what_is_not_a_date_is_refused(text):
    assert calendar({}, date=text)["error"]["kind"] == "bad-date"


@pytest.mark.parametrize(
    ("days", "today", "streaks"),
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
def test_a_streak_is_of_deals_that_were_not_begun_late(days, today, streaks):
    found = calendar(days, today)
    assert (found["streak"], found["longestStreak"]) == streaks


def test_the_calendar_lists_a_month_and_stops_at_today():
    days = on_time("2026-03-01") | {"2026-03-02": done(DATE), "2026-03-03": {"began": DATE}}
    march = calendar(days)
    assert [day["state"] for day in march["days"]] == ["done", "done-late", "begun", *["new"] * 11, *["future"] * 17]
    assert (march["earlier"], march["later"]) == ("2026-02-01", None)
    february = calendar(days, month=march["earlier"])
    assert (len(february["days"]), february["later"], february["featured"]["date"]) == (28, "2026-03-01", DATE)
    assert calendar({}, today="1970-01-01")["earlier"] is None


def test_an_import_keeps_the_first_try_that_was_finished():
    merge_day = FEATURES["daily"]
    first, better, begun = done(DATE, 40), done("2026-03-20", 100), {"save": "{}", "began": DATE, "result": None}
    further = {**begun, "save": "{...}"}
    for kept, dropped in (first, better), (better, begun), (further, begun):
        assert merge_day(kept, dropped) == merge_day(dropped, kept) == merge_day(kept, kept) == kept
    assert merge_day(first, done(DATE, 100)) == merge_day(None, first) == merge_day("damaged", first) == first
    with pytest.raises(CribbageError):
        merge_day(first, done(DATE, 101))


def test_a_deal_keeps_the_streak_that_it_made_however_late_it_is_shared():
    days = on_time("2026-03-12", "2026-03-13", "2026-03-14") | {"2026-03-11": done("2026-03-12")}
    shared = [calendar(days, "2026-03-20", date=day)["featuredStreak"] for day in sorted(days)]
    assert shared == [0, 1, 2, 3]
