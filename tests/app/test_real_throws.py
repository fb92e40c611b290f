"""Throws from a real game: entered, graded, drilled and kept."""

from pathlib import Path

import pytest
from device import Device
from real_cards import bring_in, export, features, go
from sitting import tap
from test_coach import at_table, dealt

FIXTURE = (Path(__file__).parent.parent / "fixtures/real-throws-1.json").read_text("utf-8")
GOOD, BAD = "my crib 5 5 J Q 2 9 threw 2 9", "their crib 60-55 5H 5C JD QD 2S 9C threw 5 5"


def enter(tab, *lines):
    go(tab, "real-throws", way="list").fill("[name=throws]", "\r\n".join(lines))
    return tab.press("Grade them")


def grades(tab):
    return [badge["data-grade"] for badge in tab.all("[data-throw] .grade")]


def waiting(tab):
    return go(tab, "learn").text("[data-drill=throw] small")


@pytest.fixture
def tab():
    return Device().open()


def test_from_the_board_a_throw_is_tapped_in_graded_and_explained(tab):
    tab.press("[data-open=board]").press("[data-open=real-throws]")
    for key in "55JQ2":
        tab.press(f'[data-pad="{key}"]')
    assert not tab.all("[data-thrown], [data-analysis=answer]")
    tab.press('[data-pad="9"]').reload().press("Their crib")
    assert not grades(tab.press("Grade it")) and "Best" not in tab.text()
    for place in (5, 0, 1):
        tab.press(tab.all("[data-thrown]")[place])
    tab.press("Grade it")
    assert (grades(tab), tab.all("[data-thrown]")) == (["costly"], [])
    assert [card["data-rank"] for card in tab.all("[data-throw] dl .chip")] == [*"29JQ", *"55", *"29"]
    assert (tab.text("[data-added]"), len(tab.told("page.reveal"))) == ("1 throw was added.", 1)
    assert "costs you" in tab.text("[data-throw] [data-coach=why]")
    assert enter(tab, "pone 5 5 J Q 2 9 threw 5 5").text("[data-added]").endswith("here.")


def test_analyse_hands_its_cards_over(tab):
    go(tab, "analyse").fill("[name=position]", "dealer 95-101 5 5 J Q 2 9").press("[data-open=real-throws]")
    tab.press('[data-thrown="2"]').press('[data-thrown="9"]').press("Grade it")
    assert tab.text("[data-throw] strong") == "Your crib · 95–101"
    assert len(grades(tab.press("Analyse").press("Back"))) == 1
    assert not tab.all("[data-analysis=back][href^='#/real-throws']")


def test_bad_lines_stay_in_the_box_with_their_causes_even_after_a_reload(tab):
    enter(tab, "<b>Tuesday</b>", GOOD, "", "---", "dealer 5 5 J Q 2 9", BAD, GOOD)
    assert (grades(tab), tab.text("[data-added]")) == (
        ["costly", "best"],
        "2 throws were added. 1 throw was already here.",
    )
    assert "<b>Tuesday</b>" in tab.text(".list-faults") and "Say which cards you threw" in tab.text(".list-faults")
    assert tab.device.open("#/real-throws").find("[name=throws]").text == "<b>Tuesday</b>\ndealer 5 5 J Q 2 9"


def test_the_limits_are_stated_and_lose_nothing(tab, monkeypatch):
    enter(tab, *[GOOD] * 101)
    assert (tab.text(".list-faults"), grades(tab)) == ("Enter up to 100 lines at a time.", [])
    assert tab.find("[name=throws]").text.count(GOOD) == 101
    monkeypatch.setattr("cribbage.app.real_throws.MOST_THROWS", 1)
    assert "The list is full" in enter(tab, GOOD, BAD).text(".list-faults")
    assert (grades(tab), tab.find("[name=throws]").text) == (["best"], BAD)


def test_a_long_list_has_pages_and_every_throw_is_graded(tab):
    enter(tab, *(f"their crib {score}-50 5 5 J Q 2 9 threw 5 5" for score in range(40, 52)))
    assert (len(grades(tab)), tab.text("[data-tally]")) == (10, "Throws: 12. Mistakes: 12.")
    assert [row.text for row in tab.press("Older").all("[data-throw] strong")] == [
        f"Their crib · {n}–50" for n in (50, 51)
    ]


def test_a_mistake_is_drilled_until_it_is_mended_and_is_not_rated(tab):
    enter(tab, GOOD, BAD).press("Practise these").reload()
    assert (sorted(tab.hand), tab.text("[data-aim] strong")) == (
        ["2S", "5C", "5H", "9C", "JD", "QD"],
        "You got this one wrong in a game.",
    )
    assert tap(tab, "2S", "9C").press("To crib").text(".drill-result") == "✓ Right"
    assert go(tab, "games").all("[data-empty]")


def test_a_removal_reaches_the_drill_and_other_tabs_and_can_be_undone(tab):
    other = tab.device.open("#/real-throws")
    tap(enter(tab, BAD, GOOD).press("Practise these"), "5H", "5C").press("To crib")
    assert grades(other) == ["costly", "best"]
    go(tab, "real-throws").press("Remove")
    assert (grades(tab), grades(other), "mistakes" in waiting(other)) == (["best"], ["best"], False)
    assert grades(tab.press("Undo")) == grades(tab.reload()) == ["costly", "best"]
    assert waiting(tab).endswith("Your mistakes to go over: 1")


def test_an_export_merges_without_doubles_and_does_not_bring_back_what_was_removed(tab):
    file = export(enter(tab, GOOD, BAD))
    other = bring_in(enter(Device().open(), "dealer kept 5 5 J Q threw 9 2"), file)
    assert other.text("[data-importing]") == "Your throws from real games were brought up to date."
    assert waiting(other) == "Your mistakes to go over: 1"
    assert sorted(grades(go(bring_in(other, file), "real-throws"))) == ["best", "costly"]
    assert len(grades(go(bring_in(other.press("Remove"), file), "real-throws"))) == 1


def test_the_first_format_opens_whole_and_a_damaged_throw_hides_no_other(tab):
    assert features(export(bring_in(tab, FIXTURE))) == features(FIXTURE)
    assert [row.text for row in go(tab, "real-throws").all("[data-throw] strong")] == [
        "Your crib",
        "Their crib · 60–55",
        "Their crib · Five-card to 61",
    ]
    assert enter(tab, GOOD).text("[data-added]") == "1 throw was already here."
    note = next(key for key, value in tab.device.notes.items() if "real-throw:" in key and value.get("scores"))
    tab.device.notes[note]["thrown"] = ["K", "K"]
    assert len(grades(tab.reload())) == 2


def test_the_throws_are_graded_again_by_a_new_evaluator(tab, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("cribbage.app.real_throws.GRADING_VERSION", "earlier")
        earlier.setattr("cribbage.coach.advice.Advice.grade", lambda *_: "best")
        assert waiting(enter(tab, BAD).reload()) == ""
    assert waiting(tab.reload()) == "Your mistakes to go over: 1"


def test_entering_the_hand_that_is_at_the_table_is_a_hint():
    tab = enter(at_table(dealt()), GOOD)
    assert not tab.device.saved["table"].get("marks")
    assert enter(tab, "pone 5 5 J 2 8 K threw 2 8").device.saved["table"]["marks"] == ["hint"]


@pytest.mark.parametrize("lang", ["en", "ja", "ru"])
def test_the_examples_on_the_page_can_be_entered(lang):
    tab = Device({"lang": lang}).open("#/real-throws?way=list")
    tab.fill("[name=throws]", "\n".join(example.text for example in tab.all("code"))).press(".primary")
    assert (len(grades(tab)), tab.all(".list-faults")) == (2, [])
