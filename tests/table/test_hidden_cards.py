"""What a reply gives away. Its save holds every card, since the page has to store it; nothing else in it may."""

import json
import re

import pytest
from game_requests import ask, replies, start

from cribbage.engine import events
from cribbage.engine.rules import VARIANTS


def cards_in(value):
    return set(re.findall(r"\b[A2-9TJQK][CDHS]\b", json.dumps(value)))


def seen_by_first_seat(record, view):
    """Worked out from the record, and not from the events that replies are made of."""
    if not view["deal"]:
        return set()
    deal = record["deals"][view["deal"] - 1]
    seen = set(deal["hands"][0])
    if view["phase"] != "discard":
        seen |= {deal.get("starter"), *deal.get("plays", ())}
    if shown := view["shown"]:
        kept = [set(hand) - set(thrown) for hand, thrown in zip(deal["hands"], deal["discards"], strict=True)]
        seen |= cards_in([deal["discards"], deal.get("crib")]) if shown["source"] == "crib" else kept[shown["seat"]]
    return seen


def leaks(reply):
    """The cards that a reply names too early, outside the keys that hold the save or a finished game's record."""
    record, rest = json.loads(reply["save"]), dict(reply, save=None)
    if "finished" in rest:
        finished = rest["finished"]
        assert finished["message"]["record"] == finished["save"]
        rest["finished"] = [finished[key] | {"record": None} for key in ("message", "nameless")]
    found = set()
    for frame in rest.pop("frames"):
        # The cut uses another deck, and all the cards of a finished deal are public.
        is_public = frame["event"]["kind"] in ("cut", "deal-ended")
        found |= cards_in(frame["view"] if is_public else frame) - seen_by_first_seat(record, frame["view"])
    view = None
    for entry in rest.pop("log", ()):
        if entry["kind"] == "deal-began":
            view = entry["number"] == reply["view"]["deal"] and reply["view"]
        if view and not view["shown"] and entry["kind"] != "deal-ended":
            found |= cards_in(entry) - seen_by_first_seat(record, view)
    return found | (cards_in(rest) - seen_by_first_seat(record, reply["view"]))


@pytest.mark.parametrize(
    "setup", [*({"variant": name} for name in VARIANTS), {"target": 61, "counting": "all", "muggins": True}]
)
def test_outside_its_save_no_reply_of_a_whole_game_names_an_unseen_card(setup):
    for reply in replies(start(**setup)):
        assert leaks(reply) == leaks(ask("open", reply)) == set()


def test_the_save_does_hold_the_other_hand():
    reply = start()
    other_hand = set(json.loads(reply["save"])["deals"][0]["hands"][1])
    assert len(other_hand) == 6
    assert leaks(reply | {"copy": reply["save"]}) == other_hand


def test_a_private_event_sent_to_the_wrong_seat_is_noticed(monkeypatch):
    monkeypatch.setattr(events, "is_seen_by", lambda event, seat: True)
    assert len(leaks(start())) == 6
