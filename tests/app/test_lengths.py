"""Every variant is played to 61, 91 or 121."""

import json
from dataclasses import replace

import pytest
from device import Device

from cribbage.ai.odds import chances_before_deal
from cribbage.ai.par import par_holes
from cribbage.engine.match import FORMATS
from cribbage.engine.position import Position
from cribbage.engine.rules import TARGETS, VARIANTS, Rules
from cribbage.friend.invitation import Invitation, read_invitation

EVERY_GAME = [Rules(variant, target) for variant in VARIANTS for target in TARGETS]


def test_a_chosen_length_goes_with_the_player_to_another_variant():
    device = Device()
    tab = device.open().fill("[name=game]", "five-card")
    assert tab.text("summary").endswith("Five-card to 61")
    tab.fill("[name=target]", "91").fill("[name=game]", "three-player").press("Play")
    assert device.saved["rules"] == {"variant": "three-player", "target": 91}


@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("variant=five-card&target=121", {"variant": "five-card", "target": 121}),
        ("target=91", {"variant": "six-card", "target": 91}),
        ("variant=five-card&target=100", {"variant": "five-card", "target": 61}),
    ],
)
def test_a_link_chooses_the_length(query, rules):
    (device := Device()).open("?" + query).press("Play")
    assert device.saved["rules"] == rules


def test_a_game_to_91_has_its_board_and_is_listed_with_its_length():
    tab = Device({"game": "four-player-91", "level": "easy", "partner": "easy"}).open().press("Play")
    face = json.loads(tab.soup.select_one("[data-board]")["data-board"])
    assert (face["target"], [label for _, label, _ in face["skunkLines"]]) == (91, ["Skunk · 60", "Double skunk · 30"])
    tab.play_until("over")
    assert "Four players to 91" in tab.send(type="go", address="#/games").text("[data-game]")


@pytest.mark.parametrize(
    ("target", "loser", "skunks"), [(91, 61, 0), (91, 60, 1), (91, 31, 1), (91, 30, 2), (61, 31, 0), (61, 0, 1)]
)
def test_skunks_are_measured_from_the_target(target, loser, skunks):
    assert Rules("five-card", target).skunks((target, loser)) == (0, skunks)


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
def test_a_shorter_game_is_the_end_of_a_longer_one(variant):
    short, long = Rules(variant, 91), Rules(variant, 121)
    assert chances_before_deal(short, 10, 25, dealer=True) == chances_before_deal(long, 40, 55, dealer=True)
    assert 0.5 < chances_before_deal(long, 0, 0, dealer=True).win < chances_before_deal(long, 10, 0, dealer=True).win
    assert par_holes(91).dealer[-1] == par_holes(121).dealer[-1] - 30


@pytest.mark.parametrize("rules", EVERY_GAME, ids=repr)
def test_a_typed_position_keeps_its_length(rules):
    hand = "2C 3D 7H 9S JD KC"[: 3 * rules.variant.dealt]
    position = Position.parse(f"{rules.variant.name} to {rules.target} dealer hand {hand}")
    assert Position.parse(str(position)).rules == rules


@pytest.mark.parametrize(("rules", "version"), [(Rules(target=61), "1"), (Rules(target=91), "2")])
def test_an_invitation_to_a_new_length_has_a_version_that_the_first_releases_refuse(rules, version):
    sent = Invitation("a" * 32, "b" * 64, rules, FORMATS["single"], "", ("ws://127.0.0.1:1",))
    assert (dict(sent.parameters())["v"], read_invitation(sent.parameters())) == (version, sent)
    assert dict(replace(sent, rules=Rules("five-card", 121)).parameters())["v"] == "2"
