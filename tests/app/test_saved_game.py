"""Nothing is lost: reloads, a second tab, storage that fails, and saves that can't be read."""

import json
from pathlib import Path

import pytest
from device import Device
from staging import as_save, play_out, staged

FIRST_RELEASE = json.loads((Path(__file__).parents[1] / "fixtures" / "local-storage-1.json").read_text("utf-8"))
WON_BY_THE_CRIB = as_save(play_out(staged("2C 4D 8H QS", "2D 4H 8S KC", crib="5C 5D 5H JS", dealer=0, start=[110, 0])))


def near_the_end(settings=None):
    device = Device(settings)
    device.local["game"] = json.dumps({"version": 1, "save": WON_BY_THE_CRIB})
    return device


def table(tab):
    return tab.phase, tab.prompt, tab.hand, [score.text for score in tab.all("[data-score]")], tab.all("[data-said]")


def test_a_reload_at_each_step_of_a_deal_resumes_there():
    device = Device()
    tab, phases = device.open("?seed=sample&level=easy"), set()
    while len(tab.key("Enter").device.saved["deals"]) == 1:
        before, saved = table(tab), device.saved
        phases.add(tab.phase)
        tab.reload()
        assert (table(tab)[:4], device.saved) == (before[:4], saved)
        assert tab.phase == "discard" or table(tab) == before
    assert phases == {"discard", "play", "show"}


def test_a_move_is_stored_before_it_is_shown():
    device = Device({"pace": "slow"})
    tab = device.open("?seed=sample&dealer=1").press("Play").play_until("throw").key("Enter")
    assert (tab.is_waiting, len(device.saved["deals"][0]["discards"][0])) == (False, 2)


def test_a_tab_closed_while_the_last_points_are_pegged_ends_the_game_once():
    device = near_the_end({"pace": "slow"})
    device.open().key("Enter").close()
    tab = device.open().play_until("over").reload()
    assert (tab.text("[data-score='0']"), [row["id"] for row in device.rows]) == ("121", ["staged"])


def test_two_tabs_neither_overwrite_the_game_nor_count_it_twice():
    device = near_the_end()
    first = device.open()
    device.tabs.remove(first)  # It is frozen, and hears nothing of the second.
    second = device.open().key("Enter").key("Enter")
    ahead = device.saved

    device.tabs.append(first)
    assert (first.key("Enter").phase, device.saved) == ("elsewhere", ahead)
    assert first.press("Play here").key("Enter").phase == "over"
    assert second.phase == "elsewhere"
    assert (second.key("Enter").phase, [row["id"] for row in device.rows]) == ("over", ["staged"])


def test_home_left_open_asks_before_replacing_another_tabs_game():
    device = Device()
    stale = device.open()
    device.open().press("Play")
    saved = device.saved
    stale.press("[data-action=start]").press("Keep my game")
    assert device.saved == saved


@pytest.mark.parametrize(("error", "trouble"), [("SecurityError", "blocked"), ("QuotaExceededError", "full")])
def test_without_storage_it_plays_on_says_so_once_and_can_still_export(error, trouble):
    device = near_the_end()
    device.local_error = device.database_error = error
    tab = device.open().play_until("over")
    notice = tab.text(f"[data-notice={trouble}]")
    assert ("save" in notice, "eload" in notice, len(tab.all("[data-notice]"))) == (True, False, 1)
    tab.press("Your data").press("[data-action=export-all]")
    assert [game["table"]["id"] for game in json.loads(tab.files[0])["games"]] == ["staged"]


RECORD = json.loads(WON_BY_THE_CRIB)


@pytest.mark.parametrize(
    ("stored", "kept", "is_newer"),
    [
        ('{"version":1,"save":"{\\"form', None, False),
        ('{"version":2,"table":"<b>?</b>"}', None, True),
        (None, json.dumps(RECORD | {"version": 2}), True),
        (None, json.dumps(RECORD | {"deals": RECORD["deals"] * 2}), False),
    ],
)
def test_a_damaged_or_newer_save_is_set_aside_whole(stored, kept, is_newer):
    device = Device()
    device.local["game"] = stored or json.dumps({"version": 1, "save": kept})
    tab = device.open()
    assert (tab.phase, len(tab.all("[data-notice=set-aside] a"))) == ("menu", 1)
    aside = [(key.endswith("newer-version"), text) for key, text in device.local.items() if key.startswith("aside:")]
    assert (aside, "game" in device.local) == ([(is_newer, kept or stored)], False)


def test_what_the_first_release_stored_still_opens():
    device = Device()
    device.local = {key: json.dumps(value) for key, value in FIRST_RELEASE.items()}
    tab = device.open()
    assert (tab.page["lang"], tab.page["root"]["pace"], tab.phase, tab.hand) == ("ja", "instant", "play", ["9S"])


def test_a_tab_that_wakes_up_learns_what_it_missed_before_it_replaces_the_game():
    device = Device()
    frozen = device.open().press("Play").back()
    device.tabs.remove(frozen)
    device.open().key("Enter").close()
    ahead = device.saved
    device.tabs.append(frozen)
    frozen.signal("local.holds", device.local)
    frozen.press("New game").press("Start a new game")
    assert json.loads(device.notes[f"feature:unfinished:{ahead['table']['id']}"]["save"])["deals"] == ahead["deals"]


def test_a_hint_that_the_second_release_had_yet_to_note_is_noted_once():
    device = Device()
    device.local |= {"game": json.dumps({"version": 1, "save": as_save(staged("2C 4D 8H QS", "2D 4H 8S KC"))})}
    device.local["hint-due"] = "staged"
    device.open()
    assert (device.saved["table"]["marks"], "hint-due" in device.local) == (["hint"], False)
