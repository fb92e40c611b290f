"""Steps that the journeys with real cards share."""

import json

from cribbage.app.address import address


def peg(tab, side, *counts):
    for points in counts:
        if points > 6:
            tab.press(f'[data-more="{side}"]')
        tab.press(f'[data-peg="{side}"][data-points="{points}"]')
    return tab


def fill(tab, **texts):
    for name, text in texts.items():
        tab.fill(f'[name="{name.replace("_", "-")}"]', text)
    return tab


def go(tab, screen, **parameters):
    return tab.send(type="go", address=address(screen, **parameters))


def set_up(tab, **texts):
    return fill(tab.press("[data-action=set-up]"), **texts).press("[data-action=save]")


def add_game(tab, opponent, own_score, other_score, **more):
    texts = {"name_1": opponent, "score_0": str(own_score), "score_1": str(other_score)}
    return fill(go(tab, "tally-game"), **texts, **more).press("Save")


def seat(tab, names):
    return fill(go(tab, "club"), players="\n".join(names)).press("[data-action=seat]")


def enter_result(tab, pairing, score, winner="data-dealer"):
    return fill(tab.press(pairing).press(pairing[winner]), score=str(score)).press("[data-action=save]")


def export(tab):
    return go(tab, "games", section="data").press("[data-action=export-all]").files[-1]


def bring_in(tab, text):
    return go(tab, "games", section="data").choose_file("#import-file", text)


def features(text):
    return sorted(json.loads(text)["features"], key=lambda item: (item["feature"], item["key"]))
