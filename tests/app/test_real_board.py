"""Pegging a game that is played with real cards."""

import json

import pytest
from device import Device
from real_cards import bring_in, export, fill, go, peg, set_up


@pytest.fixture
def tab():
    return Device().open().press("[data-open=board]")


def scores(tab):
    return [int(score.text) for score in tab.all("[data-score]")]


def crib(tab):
    return int(tab.find("[data-crib]")["data-crib"])


def test_it_opens_ready_and_a_reload_keeps_both_pegs(tab):
    assert (tab.phase, tab.is_waiting, scores(tab), crib(tab)) == ("board", True, [0, 0], 0)
    peg(peg(tab, 0, 2, 5), 1, 29).press("Pass the crib").reload()
    assert json.loads(tab.find(".board")["data-pegs"]) == [[2, 7], [0, 29]]
    assert (scores(tab), crib(tab), tab.text("[data-log]")) == ([7, 29], 1, "Blue Crib Blue +29 Red +5 Red +2")


def test_undo_goes_back_to_the_start(tab):
    peg(peg(tab, 0, 2, 2).press("Pass the crib"), 1, 12)
    steps = [(scores(tab.press("[data-action=undo]")), crib(tab)) for _ in range(5)]
    assert steps == [([4, 0], 1), ([4, 0], 0), ([2, 0], 0), ([0, 0], 0), ([0, 0], 0)]


@pytest.mark.parametrize(
    ("target", "loser", "call"),
    [
        (121, 60, " Red is double-skunked."),
        (121, 61, " Red is skunked."),
        (121, 90, " Red is skunked."),
        (121, 91, ""),
        (91, 60, " Red is skunked."),
        (61, 0, " Red is skunked."),
        (61, 31, ""),
    ],
)
def test_it_calls_the_win_and_any_skunk_and_the_loser_deals_next(tab, target, loser, call):
    set_up(tab, target=str(target)).press("Pass the crib")
    peg(tab, 0, *filter(None, [20] * (loser // 20) + [loser % 20]))
    peg(tab, 1, *[29] * (target // 29 + 1))
    assert (scores(tab), tab.text("[data-result]")) == ([loser, target], "Blue wins!" + call)
    assert not tab.all("[data-points]")
    assert (scores(tab.press("Play again")), crib(tab)) == ([0, 0], 0)


def test_three_sides_pass_the_crib_round_and_a_set_up_never_drops_points(tab):
    set_up(tab, sides="3", side_2="cy")
    assert [crib(tab.press("Pass the crib")) for _ in range(3)] == [1, 2, 0]
    set_up(peg(tab, 2, 4), sides="2")
    assert "Begin a new game" in tab.text(".form-refusal")
    tab.press("New game").press("Keep my game")
    assert (scores(tab), tab.text("[data-side='2'] h2")) == ([0, 0, 4], "Cy")
    fill(tab.press("Set up"), sides="2").press("New game").press("[data-answer=yes]")
    assert scores(tab) == [0, 0]


def test_the_screen_stays_on_only_at_the_board_and_its_counter(tab):
    def is_on():
        return tab.told("screen.keepOn")[-1]["isOn"]

    assert [is_on(), tab.press("Count a hand") and is_on(), tab.press("Home") and is_on()] == [True, True, False]


def test_a_count_is_spoken_and_pegged_with_one_tap_and_only_once(tab):
    tab.press("Count a hand")
    assert tab.text("[data-analysis=status]") == "Tap the four cards, then the starter."
    for key in "9TJ62K":
        tab.press(f'[data-pad="{key}"]')
    assert tab.reload().text("[data-said]") == "“Fifteen two, and a run of three is five.”"
    tab.fill("[name=nobs]", True).press("Peg 6 for Blue")
    assert (tab.phase, scores(tab), tab.back().phase) == ("board", [0, 6], "board")


def test_two_tabs_peg_one_board(tab):
    other = tab.device.open("#/board")
    peg(tab, 0, 3), peg(other, 1, 4), peg(tab, 0, 1)
    assert scores(tab) == scores(other) == [4, 4]


def test_an_import_brings_the_game_but_never_takes_back_points_or_replaces_a_game_under_way(tab):
    early = export(peg(tab, 0, 2))
    late = export(peg(go(tab, "board"), 0, 3))
    fresh, busy = Device().open(), peg(Device(now="2020-01-01").open("#/board"), 1, 6)
    for each in fresh, busy:
        go(bring_in(bring_in(each, late), early), "board")
    assert (scores(fresh), scores(busy)) == ([5, 0], [0, 6])
