"""What a page that has the game in a frame is told."""

import json

import pytest
from device import Device
from staging import as_save, play_out, staged


def framed(parent="https://blog.example", **table):
    """A game that is won by its last count, which the player has yet to reach."""
    device = Device(
        site={"embedders": ["https://club.example"]},
        browser={"is_frame": parent is not None},
        ports={"parent.origin": lambda _: parent},
    )
    game = play_out(staged("2C 2D QH KC", "7H 8C 8D 9S", start=(60, 112)))
    save = as_save(game, players=[{"name": "Annabel"}, {"level": "easy"}], **table)
    device.local["game"] = json.dumps({"version": 1, "save": save})
    return device.open()


@pytest.mark.parametrize(
    ("parent", "addressed_to"),
    [
        ("https://cards.example", "https://cards.example"),
        ("https://club.example", "https://club.example"),
        ("https://club.example.evil.example", "*"),
        ("null", "*"),
        ("", "*"),
    ],
)
def test_names_go_only_to_the_games_own_origin_or_a_listed_one(parent, addressed_to):
    (told,) = framed(parent).play_until("over").told("parent.post")
    assert (told["origin"], "Annabel" in json.dumps(told)) == (addressed_to, addressed_to != "*")
    assert (told["message"]["type"], told["message"]["winner"]) == ("cribbage-result", 1)


def test_it_is_told_at_the_result_and_never_again():
    tab = framed().reload()
    assert tab.told("parent.post") == []
    tab.play_until("over").reload().press("Play again")
    assert len(tab.told("parent.post")) == 1


def test_it_is_told_once_if_the_player_leaves_before_the_result_and_comes_back():
    tab = framed().back()
    assert len(tab.told("parent.post")) == 1
    tab.reload().press("Resume").reload().play_until("over")
    assert len(tab.told("parent.post")) == 1


def test_it_is_told_of_a_won_game_that_another_replaces():
    device = framed().device
    assert len(device.open("#/").press("New game").told("parent.post")) == 1


@pytest.mark.parametrize("options", [{"parent": None}, {"marks": ["position"]}, {"read": 9}])
def test_nothing_is_told_outside_a_frame_for_a_position_or_for_a_game_that_was_over_already(options):
    assert framed(**options).play_until("over").told("parent.post") == []
