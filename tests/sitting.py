"""Games at the table: as a bare session, or on a device's screen."""

import json
from unittest.mock import patch

from device import Device

from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table import session, setup
from cribbage.table.session import Session

QUIET = "KD QD 9D 8D"
TWO_PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]


def quick_handovers():
    """Hard takes far longer."""
    return patch.object(session, "_HANDOVER_LEVEL", "normal")


def new_session(variant="six-card", *, people=1, seed="abc", dealer=None, partner="easy", **rules):
    rules = Rules(VARIANTS[variant], **rules)
    players = setup.seat_players(rules, [""] * people, "easy", partner)
    return Session(setup.first_game(rules, players, linked=seed and setup.LinkedDeals(seed, dealer=dealer)))


def steps(sitting):
    """Yield the session before each step, with every choice left to the computer, and once more at its end."""
    while True:
        yield sitting
        if sitting.awaits == "over":
            return
        with quick_handovers():
            sitting.move_on() if sitting.awaits == "continue" else sitting.let_computer_move()


def sit(save, **settings):
    """A tab that is opened on this saved game."""
    device = Device(settings)
    device.local["game"] = json.dumps({"version": 1, "save": save})
    return device.open()


def tap(tab, *cards):
    for card in cards:
        tab.press(f'[data-hand] [data-card="{card}"]')
    return tab


def marked(tab, selector, attribute="data-card"):
    return [element[attribute] for element in tab.all(selector)]


def scores(tab):
    return [int(score.text) for score in tab.all("[data-score]")]


def marks(tab):
    return tab.device.saved["table"]["marks"]
