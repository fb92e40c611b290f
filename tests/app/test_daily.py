"""The daily deal and the milestones, as a player meets them."""

import json

from device import PAGE, Device
from staging import as_save, play_out, staged

from cribbage.coach.advice import advise
from cribbage.table.save import read_save

DATE = "2026-03-14"
HAND = {"4H", "4S", "6S", "7H", "9H", "TS"}


def stored(device, day=DATE):
    return device.notes[f"feature:daily:{day}"]


def finished_on_time(device, *days, mark=80):
    for day in days:
        device.notes[f"feature:daily:{day}"] = {"save": "", "began": day, "result": {"mark": mark, "grades": ["slip"]}}


def choose(tab, cards):
    is_throw = tab.prompt == "throw"
    for card in cards:
        tab.press(f'[data-hand] [data-card="{card}"]')
    return tab.press("To crib") if is_throw else tab


def play_well(tab, record):
    while tab.prompt != "over":
        if tab.prompt == "continue":
            tab.press("Continue")
        else:
            choose(tab, advise(read_save(record()).game.view(0)).best.cards)
    return tab


def shared(tab):
    return tab.find("[data-share]").text.split("\n")


def test_a_deal_played_well_is_marked_kept_and_shared_and_the_game_in_progress_waits():
    device = Device()
    tab = device.open().press("Play").play_until("throw")
    game = device.local["game"]
    tab.back().press("Daily deal")
    assert (tab.phase, tab.text("[data-figure=own]"), tab.text("[data-figure=other]")) == ("menu", "84", "79")
    assert "Your opponent's crib" in tab.text()
    assert not tab.all("[data-face], [data-not-today]")

    assert set(tab.key("Enter").hand) == HAND
    hidden = json.loads(stored(device)["save"])["deals"][0]["hands"][1]
    assert [card for card in hidden if f'"{card}"' in tab.html] == []
    kept = choose(tab, advise(read_save(stored(device)["save"]).game.view(0)).best.cards).hand
    assert not tab.all("[data-tool=hint], [data-tool=take-back]")
    assert (tab.reload().phase, tab.hand, stored(device)["result"]) == ("play", kept, None)

    play_well(tab, lambda: stored(device)["save"])
    stars = "★" * len(tab.all("[data-decision=best]"))
    assert tab.find("[data-mark]")["data-mark"] == "100"
    assert shared(tab) == ["Cribbage daily deal, 14 March 2026", f"100/100 {stars}", f"{PAGE}?daily={DATE}"]
    assert (tab.text("[data-figure=streak]"), tab.text(f"[data-date='{DATE}'] strong")) == ("1", "100")
    assert tab.all("[data-milestone=full-mark][data-reached]")
    assert "Today's mark: 100" in tab.key("Enter").text()
    assert (device.local["game"], device.rows) == (game, [])


def test_enter_alone_goes_from_a_link_to_its_mark_and_a_second_try_is_only_practice():
    device = Device(browser={"is_frame": True})
    tab = device.open(f"?daily={DATE}").play_until("over")
    first = stored(device)
    assert (tab.find("[data-mark]")["data-mark"], set(first["result"]["grades"])) == ("0", {"handed-over"})
    assert ("game" in device.local, tab.told("parent.post")) == (False, [])

    kept = choose(tab.press("Try it again"), ["9H", "7H"]).hand
    assert tab.reload().hand == kept
    play_well(tab, lambda: device.local["daily-practice"])
    assert "Your first mark stands" in tab.reload().text()
    assert int(tab.find("[data-mark]")["data-mark"]) > 0
    assert (stored(device), tab.all("[data-share]")) == (first, [])
    assert set(tab.press("Try it again").hand) == HAND


def test_the_shared_text_keeps_its_streak_when_the_deal_ends_after_midnight():
    device = Device(now=f"{DATE}T23:59:00")
    finished_on_time(device, "2026-03-12", "2026-03-13")
    tab = device.open("#/daily").press("Play the deal")
    device.wait(120_000)
    assert shared(tab.play_until("over"))[1].endswith(" · 3 days in a row")


def test_another_days_deal_says_that_it_is_not_todays_and_leads_there():
    for day in ("2026-03-01", "2026-03-15"):
        tab = Device().open(f"?daily={day}")
        assert "not today's deal" in tab.text("[data-not-today]")
        assert tab.press("Today's deal").text("#daily-lead h2") == "14 March 2026"


def test_a_page_left_open_overnight_offers_the_new_days_deal():
    device = Device(now=f"{DATE}T23:50:00")
    tab = device.open("#/daily")
    device.wait(11 * 60_000)
    assert tab.text("#daily-lead h2") == "15 March 2026"


def test_the_calendar_lists_a_month_up_to_today_and_a_past_day_mends_no_streak():
    device = Device()
    finished_on_time(device, "2026-03-01")
    device.notes["feature:daily:2026-03-03"] = {"began": DATE}
    tab = device.open("#/daily").press("[data-date='2026-03-02']").play_until("over")
    assert [day["data-state"] for day in tab.all("[data-date]")] == ["done", "done-late", "begun", *["new"] * 11]
    assert (tab.text("[data-figure=longest-streak]"), tab.text("[data-figure=played]")) == ("1", "2")
    assert tab.find("[data-month=later]")["aria-disabled"] == "true"
    assert len(tab.press("Earlier").reload().all("[data-date]")) == 28
    assert tab.text(".calendar-head h2") == "February 2026"


def test_the_week_begins_as_it_does_where_the_player_lives():
    firsts = [
        Device(browser={"languages": [tag]}).open("#/daily").text(".calendar-days small") for tag in ("en-US", "en-GB")
    ]
    assert firsts == ["Sun", "Mon"]


def test_a_device_whose_clock_is_far_out_gets_the_nearest_deal():
    tab = Device(now="1970-01-02T00:00:00").open("#/daily")
    assert (tab.text("#daily-lead h2"), tab.find("[data-month=earlier]")["aria-disabled"]) == ("1 January 2000", "true")


def test_a_second_tab_cannot_take_a_throw_back():
    for hears_in_time in (True, False):
        device = Device()
        first, second = (device.open(f"?daily={DATE}").key("Enter") for _ in range(2))
        if not hears_in_time:
            first.close()
        kept = choose(second, ["4H", "4S"]).hand
        if not hears_in_time:
            device.tabs.append(first)
        assert choose(first, ["9H", "TS"]).hand == kept


def test_a_damaged_day_begins_afresh_but_a_mark_stands():
    other = Device()
    other.open("?daily=2026-03-15").key("Enter")
    for damaged in "text", {"began": 7}, {"save": "{", "began": DATE}, stored(other, "2026-03-15"):
        (device := Device()).notes[f"feature:daily:{DATE}"] = damaged
        assert set(device.open("#/daily").key("Enter").hand) == HAND
    finished_on_time(device, DATE)
    assert device.open(f"#/daily-deal?day={DATE}").find("[data-mark]")["data-mark"] == "80"


def test_the_deal_can_be_played_while_storage_is_blocked():
    (device := Device()).database_error = "SecurityError"
    assert device.open("#/daily").play_until("over").all("[data-mark]")


def test_a_bad_date_is_explained():
    tab = Device().open("?daily=2026-02-30")
    assert "“2026-02-30”" in tab.text("[data-notice=daily]")
    assert tab.text("#daily-lead h2") == "14 March 2026"


def reached(*games, device=None, **table):
    device = device or Device()
    for number, game in enumerate(games, 1):
        device.rows.append({"number": number, "id": str(number), "save": as_save(game, id=str(number), **table)})
    return {row["data-milestone"] for row in device.open("#/daily").all("[data-reached]")}


def won_with(hand, starter, other_score):
    return play_out(staged(hand, "KC KD 9H 9S", starter=starter, dealer=1, start=[108, other_score]))


def test_milestones_are_for_wins_skunks_and_great_hands_of_the_players_own():
    perfect = won_with("5C 5D 5H JS", "5S", 0)
    assert reached() == reached(perfect, marks=["handover"]) == set()
    assert reached(won_with("4C 5D 5H 6S", "TC", 95)) == {"win"}
    assert reached(won_with("7C 7D 8H 8S", "6C", 70), level="hard") == {"win", "skunk", "hand-24", "beat-hard"}
    assert reached(*[perfect] * 5) == {"win", "skunk", "double-skunk", "hand-24", "hand-29", "winning-run"}


def test_a_week_of_daily_deals_is_a_milestone():
    finished_on_time(device := Device(), *(f"2026-03-0{day}" for day in range(1, 7)))
    assert "6 so far" in device.open("#/daily").text("[data-milestone=streak]")
    finished_on_time(device, "2026-03-07", mark=100)
    assert reached(device=device) == {"streak", "full-mark"}


def test_the_opponent_has_one_name_throughout_and_a_play_is_shown_with_the_cards_that_it_met():
    tab = Device().open().press("Daily deal")
    assert "Midnight" in tab.text()
    assert "Midnight" in tab.press("Play the deal").text()
    assert "Computer" not in tab.text()
    assert "On the table" in tab.play_until("over").text()
