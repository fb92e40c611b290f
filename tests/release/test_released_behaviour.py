"""The first release's events, records, deals and saves stay as they were."""

import json

import pytest
from device import Device
from released import GAMES_FOR_EACH_RULES, label, load, random_game, seeded_deals
from staging import EVERY_RULES


@pytest.mark.parametrize("rules", [rules for rules in EVERY_RULES if label(rules) in load("games")], ids=label)
def test_random_games_give_the_same_turns_events_and_records(rules):
    assert [random_game(rules, number) for number in range(GAMES_FOR_EACH_RULES)] == load("games")[label(rules)]


def test_a_seed_gives_the_same_deals():
    assert seeded_deals() == load("deals")


def test_its_saves_open_at_the_same_step():
    saves = load("saves")
    assert len(saves) > 20
    for saved in saves:
        device = Device()
        device.local["game"] = json.dumps({"version": 1, "save": saved["save"]})
        tab = device.open()
        scores = [int(score.text) for score in tab.all("[data-score]")]
        assert (tab.prompt, scores) == (saved["prompt"], saved["scores"])
        assert tab.phase == "show" or tab.prompt not in ("throw", "play") or tab.hand == saved["hand"]
