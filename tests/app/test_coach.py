"""The coach at the table: hints, the warning before a costly throw, and the coached game's tips."""

import json

import pytest
from device import Device
from staging import as_save, staged

from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards
from cribbage.engine.rules import Rules

HAND, OTHER = "5H 5C JD 2S 8H KC", "AC 3D 7H 9S QC 4D"


def at_table(save, **settings):
    device = Device(settings)
    device.local["game"] = json.dumps({"version": 1, "save": save})
    return device.open("#/game")


def dealt(own=HAND, other=OTHER, start=(100, 104), **table):
    """Near the end of a game, with two fives to keep out of the computer's crib."""
    game = Game(Rules(), 1, start)
    game.push(DealCards([own, other]))
    return as_save(game, **table)


def throw(tab, *cards):
    for card in cards:
        tab.press(f'[data-hand] [data-card="{card}"]')
    return tab.press("[data-action=discard]")


def faces(tab, selector):
    return [card["data-face"] for card in tab.all(f"{selector} [data-face]")]


def test_a_hint_gives_the_best_throw_why_and_every_choice_and_can_be_followed():
    tab = at_table(dealt()).press("Hint")
    assert faces(tab, "[data-coach=best] figure:first-child") == ["2S", "8H"]
    assert tab.text("[data-coach=why]").endswith(".")
    assert "games in 10 from here" in tab.text("[data-coach=par]")
    assert "That is hand" not in tab.text("[data-coach=hole]")
    assert len(tab.all("[data-choice]")) == 15
    assert tab.device.saved["table"]["marks"] == ["hint"]
    tab.press("Throw to the crib").press("Hint")
    assert set(tab.device.saved["deals"][0]["discards"][0]) == {"2S", "8H"}
    advised = faces(tab, "[data-coach=best]")
    assert tab.press("Play this card").device.saved["deals"][0]["plays"][:1] == advised


def test_a_hint_that_is_closed_leaves_its_cards_marked_until_the_move():
    tab = at_table(dealt()).press("Hint").press("Close")
    assert [card["data-card"] for card in tab.all("[data-advised]")] == ["2S", "8H"]
    assert not throw(tab, "2S", "KC").all("[data-advised]")


def test_a_hint_is_the_same_whatever_the_other_seat_holds():
    throws = [dealt(other=other) for other in (OTHER, "5D 5S JH JC TC TD")]
    plays = [
        as_save(staged("4C 6D 9H KS", held, crib="2C 2D 3H 3S", starter="8S"))
        for held in ("AC AD 3C 7D", "5D 5S JH JC")
    ]
    for saves in (throws, plays):
        first, second = (str(at_table(save).press("Hint").soup.dialog) for save in saves)
        assert first == second


def test_a_hint_leads_to_the_board_and_back():
    tab = at_table(dealt(start=(100, 108))).press("Hint").press("[data-open=analysis-as-hint]")
    assert "That is hand" in tab.text("[data-coach=hole]")
    assert (tab.phase, len(tab.hand)) == ("analysis", 6)
    assert tab.back().prompt == "throw"


def test_a_hint_for_three_players_says_that_it_goes_by_points():
    game = staged("5C 5D JH KS", "2C 4D 8H QS", "AC 3D 7H 9S", variant="three-player", dealer=2)
    tab = at_table(as_save(game)).press("Hint")
    assert tab.text("[data-coach=points-only]").startswith("This variant is judged by points")
    assert not tab.all("[data-coach=par]")


def test_a_costly_throw_is_questioned_and_can_be_changed_or_made():
    tab = throw(at_table(dealt(), warn=True), "5H", "5C")
    assert "lowers your chance of winning by" in tab.text("[data-dialog=warning]")
    assert faces(tab, "details:not([open]) [data-coach=best] figure:first-child") == ["2S", "8H"]
    assert tab.press("Choose again").prompt == "throw"
    assert tab.device.saved["table"]["marks"] == ["hint"]
    tab.press("[data-action=discard]").press("Throw anyway")
    assert set(tab.device.saved["deals"][0]["discards"][0]) == {"5H", "5C"}


def test_a_throw_that_is_made_in_spite_of_the_warning_is_still_rated():
    table = throw(at_table(dealt(), warn=True), "5H", "5C").press("Throw anyway").device.saved["table"]
    assert (table["marks"], table["hinted"]) == (["hint"], [])


@pytest.mark.parametrize(("warn", "cards"), [(True, ("2S", "8H")), (False, ("5H", "5C"))])
def test_any_other_throw_is_made_at_once_and_marks_nothing(warn, cards):
    tab = throw(at_table(dealt(), warn=warn), *cards)
    assert (tab.prompt, tab.soup.dialog, tab.device.saved["table"].get("marks", [])) == ("play", None, [])


@pytest.mark.parametrize("lang", ["en", "ja", "ru"])
def test_the_coached_game_has_a_tip_at_every_choice_and_keeps_it_after_a_reload(lang):
    tab, kinds = at_table(dealt(start=(90, 90), marks=["coached"]), lang=lang, playForced=True, warn=True), []
    assert tab.text("[data-tip]") == tab.reload().text("[data-tip]")
    while tab.prompt != "over":
        advised = [card["data-card"] for card in tab.all("[data-advised]")]
        kinds += [tip["data-tip"] for tip in tab.all("[data-tip]")]
        if tab.prompt in ("throw", "play"):
            assert advised and set(advised) <= set(faces(tab, "[data-tip]"))
        if tab.prompt == "throw":
            throw(tab, *advised)
        else:
            tab.press(f'[data-hand] [data-card="{advised[0]}"]') if advised else tab.key("Enter")
    assert {"tip-only", "show"} <= set(kinds)
    assert tab.device.saved["table"]["marks"] == ["coached"]
    assert not tab.press("[data-action=start]").play_until("throw").all("[data-tip]")


def test_the_coached_game_keeps_the_room_for_a_tip_between_turns_and_explains_a_count_as_it_is_read():
    tab, seen = at_table(dealt(start=(0, 0), marks=["coached"]), pace="normal"), set()
    while tab.prompt != "continue":
        tab.key("Enter") if tab.is_waiting else tab.device.wait(200)
        seen.add((tab.phase == "show", tab.is_waiting, tab.find(".places").get("data-tips")))
    assert seen == {(False, False, "empty"), (False, True, "shown"), (True, False, "shown"), (True, True, "shown")}
    assert not at_table(dealt()).all("[data-tips]")


def test_a_tip_is_read_out():
    tab = at_table(dealt(marks=["coached"]))
    assert tab.announced[-1].startswith("Try throwing two of spades and eight of hearts.")
