"""Getting to and from the table: Home, links, Back, and stored settings."""

import json

import pytest
from device import Device
from staging import as_save, play_out, staged

from cribbage.engine.shuffle import cut_for_deal

HANDS = "9C TD JH 6S", "KC KD 4H 4S"


def with_game(save, settings=None):
    device = Device(settings)
    device.local["game"] = json.dumps({"version": 1, "save": save})
    return device


def test_enter_plays_a_whole_game_from_home():
    device = Device()
    tab = device.open()
    assert tab.phase == "menu"
    tab.play_until("over")
    assert (tab.phase, 121 in [int(score.text) for score in tab.all("[data-score]")]) == ("over", True)
    assert [row["id"] for row in device.rows] == [device.saved["table"]["id"]]


def test_every_opponent_says_how_strong_it_is():
    tab = Device().open()
    assert [level.text for level in tab.all(".opponent-level")] == ["Easy", "Casual", "Normal", "Strong", "Hard"]


def test_back_and_forward_go_between_home_and_the_table_and_a_reload_stays():
    tab = Device().open().press("Play")
    hand = tab.hand
    assert (tab.back().phase, tab.reload().phase) == ("menu", "menu")
    assert (tab.forward().hand, tab.reload().hand) == (hand, hand)


def test_a_game_in_progress_opens_at_the_table_and_comes_first_on_home():
    tab = with_game(as_save(staged(*HANDS))).open()
    assert tab.phase == "play"
    tab.back()
    assert [button.text for button in tab.all(".button.primary")] == ["Resume"]
    assert tab.press("Resume").hand == ["6S", "9C", "TD", "JH"]


def test_a_new_game_asks_before_it_replaces_one_in_progress():
    device = with_game(as_save(staged(*HANDS)))
    tab = device.open("#/").press("New game").press("Keep my game")
    assert (tab.phase, device.saved["table"]["id"]) == ("menu", "staged")
    tab.press("New game").press("Start a new game")
    assert tab.phase == "discard"
    assert device.saved["table"]["id"] != "staged"


def test_a_game_won_in_the_show_is_recorded_before_continue_and_only_once():
    device = with_game(as_save(play_out(staged(*HANDS, starter="2C", start=[115, 0]))))
    tab = device.open()
    assert (tab.phase, [row["id"] for row in device.rows]) == ("show", ["staged"])
    assert tab.back().press("Resume").phase == "show"
    assert tab.back().press("[data-action=start]").phase == "discard"
    assert [row["id"] for row in device.rows] == ["staged"]


def test_a_result_is_shown_again_until_the_player_has_left_it():
    device = with_game(as_save(play_out(staged(*HANDS, starter="2C", start=[115, 0]))))
    device.open().play_until("over").close()
    tab = device.open()
    assert tab.phase == "over"
    assert (tab.back().all("[data-action=resume]"), device.open().phase) == ([], "menu")


def test_a_links_deals_are_for_one_game_and_its_dealer_counts():
    dealer = 1 - cut_for_deal(2, "once")[0]
    device, link = Device(), f"?pace=instant&seed=once&dealer={dealer}"
    tab = device.open(link).key("Enter")
    first = device.saved
    assert (first["seed"], first["deals"][0]["dealer"], tab.address) == ("once", dealer, "?pace=instant#/game")

    device.open("?seed=once").press("Keep my game")
    tab = device.open(link)
    assert (tab.phase, tab.all("dialog"), device.saved) == ("discard", [], first)

    for _ in range(2):
        tab.back()
        assert not tab.all(".linked")
        tab.press("New game").press("Start a new game").reload()
        assert device.saved["seed"] != "once"


def test_a_link_to_other_deals_asks_once_and_then_plays_them():
    device = with_game(as_save(staged(*HANDS)))
    assert device.open("?seed=club").press("Keep my game").reload().all("dialog") == []
    device.open("?seed=club").press("Play the link's game")
    assert device.saved["seed"] == "club"


def test_a_links_deals_can_be_refused_on_home():
    device = Device()
    device.open("?seed=club").press("Shuffle afresh").press("Play")
    assert device.saved["seed"] != "club"


@pytest.mark.parametrize(
    ("untidy", "clean"),
    [
        ("?seed=club&seat=1.", "?seed=club&seat=1"),
        ("?seed=club&level=hard)", "?seed=club&level=hard"),
        ("?level=HARD&seed=club,", "?level=hard&seed=club"),
        ("?seed=club&variant=five-card%E3%80%82", "?seed=club&variant=five-card"),
    ],
)
def test_a_link_as_a_chat_program_leaves_it_begins_the_same_game(untidy, clean):
    def game(link):
        device = Device()
        device.open(link).press("Play")
        return device.saved["deals"], device.saved["rules"], device.saved["table"]["players"]

    assert game(untidy) == game(clean) != game("?seed=club")


def test_an_address_chooses_the_theme_and_the_opponent_until_the_player_does():
    device = Device()
    tab = device.open("?pace=instant&theme=dark&opponent=paprika&level=easy")
    assert (tab.page["root"]["theme"], tab.find("[name=level][checked]")["value"]) == ("dark", "strong")
    tab.fill("[name=level]", "casual")
    assert tab.address == "?pace=instant&theme=dark#/"
    tab.key("Enter")
    assert device.saved["table"]["players"][1] == {"level": "casual"}
    assert "theme" not in json.loads(device.local["settings"])["settings"]


def test_the_other_rules_reach_the_game():
    device = Device()
    tab = device.open().fill("[name=game]", "four-player").fill("[name=partner]", "easy").fill("[name=muggins]", True)
    tab.fill("[name=match]", "club").fill("[name=playerName]", " <b>Ann ")
    assert tab.text("summary") == "Other rules, or two players Four players to 121 · Muggins · Club card of 9"
    tab.press("Play")
    assert device.saved["rules"] == {"variant": "four-player", "target": 121, "counting": "show", "muggins": True}
    opponent = {"level": "normal"}
    assert device.saved["table"]["players"] == [{"name": "<b>Ann"}, opponent, {"level": "easy"}, opponent]
    assert "<b>Ann" in tab.text()


def test_two_people_at_a_table_for_two_need_no_opponent():
    tab = Device().open().fill("[name=passAndPlay]", True)
    assert tab.all(".opponent-choice[disabled]")
    assert not tab.fill("[name=game]", "three-player").all(".opponent-choice[disabled]")


def test_no_stored_setting_stops_the_page_or_a_game_and_unknown_ones_are_kept():
    wrong = {"pace": "constructor", "level": ["hard"], "game": "__proto__", "lang": "toString", "theme": None}
    wrong |= {"sound": "yes", "match": 7, "partner": {}, "muggins": True, "counting": "auto", "fromTheFuture": [1]}
    device = Device(wrong | {"passAndPlay": True, "firstName": "N" * 5000, "secondName": "\ud800"})
    tab = device.open()
    assert tab.page["root"]["pace"] == "normal"
    tab.key("Enter").play_until("cover")
    record = device.saved
    assert (record["rules"], record["table"]["match"]["format"]) == ({"variant": "six-card", "target": 121}, "single")
    assert record["table"]["players"][0]["name"] == "N" * 24
    assert json.loads(device.local["settings"])["settings"]["fromTheFuture"] == [1]


def test_the_language_is_the_players_choice_then_the_links_then_the_browsers():
    device = Device(browser={"languages": ["fr", "ru-RU"]})
    assert device.open().page["lang"] == "ru"
    tab = device.open("?lang=ja")
    assert (tab.page["lang"], tab.page["title"]) == ("ja", "クリベッジ")
    assert tab.fill("[name=lang]", "en").reload().page["lang"] == "en"


def test_a_setting_holds_through_a_reload_and_reaches_another_tab():
    device = Device()
    other, tab = device.open(), device.open().press("Settings")
    tab.fill("[name=larger]", True).fill("[name=cardBack]", "night").reload()
    assert tab.find("[name=larger]").has_attr("checked")
    assert (other.page["root"]["larger"], other.page["root"]["cardBack"]) == ("true", "night")


@pytest.mark.parametrize("address", ["#/nowhere", "#/game", "#elsewhere", "#/?%%%"])
def test_an_address_that_leads_nowhere_shows_home(address):
    assert Device().open(address).phase == "menu"
