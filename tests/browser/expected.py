"""Games as the application plays them under CPython, to hold the browser's to."""

import json
from functools import cache

from device import Device

from cribbage import from_record

# Seeds with good cards, whose whole games take few deals.
SHORT_FIVE_CARD = "seed=short-2&variant=five-card&pace=instant"
SHORT_SIX_CARD = "seed=short-0&pace=instant"


@cache
def whole_game(query):
    """The save each time the page waits, when Enter is pressed from Home to the end."""
    device = Device(settings=False)
    tab, saves = device.open(f"?{query}"), []
    while tab.prompt != "over":
        tab.key("Enter") if tab.is_waiting else device.wait(500)
        saves += [json.loads(device.local["game"])["save"]] * tab.is_waiting
    return saves


def cards_and_choices(save):
    """A save without its id and the time."""
    record = json.loads(save)
    return record | {"table": record["table"] | {"id": None, "began": None}}


def near_the_end(presses=3):
    """A save with this many presses of Enter left, and the game's final scores."""
    saves = whole_game(f"{SHORT_FIVE_CARD}&level=easy")
    return saves[-1 - presses], final_scores(saves[-1])


def final_scores(save):
    return from_record(save).scores
