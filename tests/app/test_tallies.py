"""One tally with each person."""

import json
from pathlib import Path

import pytest
from device import Device
from real_cards import add_game, bring_in, export, features, fill, go, peg, set_up
from stored_games import archive, ending

FIXTURE = (Path(__file__).parent.parent / "fixtures/real-cards-1.json").read_text("utf-8")


@pytest.fixture
def tab():
    return Device().open()


def tallies(tab):
    """By the two names: wins, skunks, streak and spread."""
    return {
        " ".join(name.text for name in table.select("bdi")): " ".join(cell.text for cell in table.select("td"))
        for table in go(tab, "tallies").all(".tally")
    }


def between(players, own, other, game_id):
    record = json.loads(ending(own, other))
    record["table"] |= {"players": players, "id": game_id, "began": "2026-01-01T00:00:00Z"}
    return json.dumps(record)


def test_real_cards_one_device_and_links_make_one_tally_and_leave_the_rating_alone():
    tab = Device({"playerName": "Ann"}).open()
    on_one_device = between([{"name": "bob"}, {"name": "Ann"}], 119, 100, "a")
    by_link = between([{}, {"name": "Bob", "remote": True}], 119, 80, "b")
    bring_in(tab, archive([on_one_device, by_link, ending(119, 0)]))
    before = go(tab, "games").text()
    peg(set_up(go(tab, "board"), side_1="Bob"), 0, 29, 29, 29, 29, 29)
    add_game(tab, "BOB", 121, 118)
    assert tallies(tab.reload()) == {"Ann Bob": "3 1 2 0 3 – +144 −144"}
    assert go(tab, "games").text() == before


def test_a_win_leaves_the_tally_when_undone_and_can_be_named_afterwards(tab):
    peg(go(tab, "board"), 1, 29, 29, 29, 29, 5)
    assert tallies(tab) == {}
    fill(go(tab, "board").press("Add names"), side_1="Bob").press("Save")
    assert tallies(tab) == {"You Bob": "0 1 0 1 – 1 −121 +121"}
    assert tallies(go(tab, "board").press("Undo")) == {}
    peg(go(tab, "board"), 1, 6)
    fill(tab.press("Set up"), side_1="Cy").press("New game")
    assert [*tallies(tab)] == ["You Bob"]


def test_the_winner_of_three_beats_each_of_the_others(tab):
    set_up(go(tab, "board"), sides="3", side_1="Bob", side_2="Cy")
    peg(peg(tab, 1, 29, 29, 29, 4), 2, 29, 29, 29, 29, 5)
    assert tallies(tab) == {"You Cy": "0 1 0 1 – 1 −121 +121", "Bob Cy": "0 1 0 0 – 1 −30 +30"}


@pytest.mark.parametrize(
    ("opponent", "scores", "cause"),
    [
        ("Bob", (120, 100), "Nobody has reached 121"),
        ("Bob", (121, 121), "Only one side"),
        ("Bob", (121, "-3"), "Enter a number"),
        ("", (121, 3), "Enter a name"),
    ],
)
def test_an_impossible_game_is_refused_with_its_cause_and_what_was_typed_stays(tab, opponent, scores, cause):
    assert cause in add_game(tab, opponent, *scores).text(".form-refusal")
    assert tab.find("[name=score-0]")["value"] == str(scores[0])


def test_a_correction_and_a_removal_outlast_an_older_export_even_with_a_slow_clock(tab):
    add_game(tab, "Bob", 121, 100, day="2026-01-02")
    add_game(tab, "Bob", "１２４", " 90 ")
    older = export(tab)
    tab.device.time -= 10**9
    fill(go(tab, "tally", other="bob").press("Correct"), score_0="99", score_1="121").press("Save")
    assert tallies(bring_in(tab, older)) == {"You Bob": "1 1 0 0 – 1 −1 +1"}
    go(tab, "tally", other="bob").press("Correct").press("Remove").press("[data-answer=yes]")
    assert tallies(bring_in(tab, older)) == {"You Bob": "1 0 0 0 1 – +21 −21"}
    assert tallies(bring_in(bring_in(Device().open(), older), export(tab))) == tallies(tab)


def test_a_tally_starts_from_a_figure_which_counts_once_and_can_be_corrected(tab):
    other = Device().open()
    for each in tab, other:
        fill(go(each, "tally-start"), name_1="Bob", wins_0="1,204", wins_1="1187", skunks_1="40").press("Save")
    add_game(bring_in(tab, export(other)), "Bob", 121, 90)
    assert tallies(tab) == {"You Bob": "1,205 1,187 1 40 1 – +31 −31"}
    fill(tab.press("Games and corrections").press("Start from a figure"), wins_1="39").press("Save")
    assert "more skunks than wins" in tab.text(".form-refusal")
    assert tallies(fill(tab, wins_1="1188").press("Save"))["You Bob"].startswith("1,205 1,188 1 40")


def test_two_spellings_are_merged_and_parted_again(tab):
    add_game(add_game(tab, "Bob", 121, 100), "Robert", 110, 121)
    fill(go(tab, "tallies"), spelling="=Bob", kept="=Robert").press("Merge")
    assert tallies(tab) == {"You Robert": "1 1 0 0 – 1 +10 −10"}
    merged = export(tab)
    assert [*tallies(bring_in(go(tab, "tallies").press("Separate"), merged))] == ["You Robert", "You Bob"]


def test_the_first_stored_formats_open_whole_and_a_second_import_adds_nothing(tab):
    bring_in(bring_in(tab, FIXTURE), FIXTURE)
    assert features(export(tab)) == features(FIXTURE)
    assert tallies(tab) == {"You Bob": "13 8 3 0 1 – +20 −20"}
    assert go(tab, "board").text("[data-log]") == "Bob +12 Bob Crib Red +5 Red +2"
    assert len(go(tab, "club").press("Open").all("[data-pairing][data-won-by]")) == 2
