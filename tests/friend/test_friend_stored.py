"""What earlier releases stored and send, and merging a stored game from a file."""

import json
from pathlib import Path
from unittest.mock import ANY

import pytest
from friend_devices import assert_same_game, play, settle, two_devices
from nostr_sdk import Keys, PublicKey, nip44_decrypt

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import digest
from cribbage.friend.peer import Message, Peer
from cribbage.friend.save import read_save
from cribbage.friend.stored import merge_game, merge_settings

FIXTURE = Path(__file__).parents[1] / "fixtures/friend-1.json"


@pytest.mark.parametrize(
    ("rules", "released"),
    [
        (Rules("six-card", 61), "28b18e79725bfa7b"),
        (Rules("five-card", counting="all", muggins=True), "93435aeb4d4b50b4"),
    ],
)
def test_every_message_is_the_one_that_release_f03dced_sends(rules, released):
    """So a game with a friend who hasn't updated goes on. The hashes came from running that release."""
    host, guest = two_devices(1, rules, protocols=(1, 1))
    play(host, guest)
    for device in (host, guest):
        device.peer.ask_for_another()
    settle(host, guest)
    guest.peer.say("hello")
    guest.peer.resign()
    settle(guest, host)
    assert digest(*host.messages)[:16] == released


def test_every_message_of_protocol_2_stays_as_it_was_released():
    host, guest = two_devices(1, Rules("six-card", 61))
    play(host, guest)
    assert digest(*host.messages)[:16] == "5f1ca30fe78c9e3a"


@pytest.mark.parametrize("protocols", [(1, 2), (2, 1)])
def test_a_player_on_that_release_and_one_on_this_play_its_way(protocols):
    devices = two_devices(1, Rules("five-card"), protocols=protocols)
    play(*devices)
    assert [device.peer.save.protocol for device in devices] == [1, 1]
    assert_same_game(*(device.peer.ended_game for device in devices))


def test_a_game_stored_by_version_1_goes_on():
    """The fixture is a browser's own data, in the second deal. Reading it afresh checks the first deal again."""
    stored = merge_game(None, json.loads(FIXTURE.read_text("utf-8")))
    keys, contact, save = Keys.parse(stored["signingKey"]), stored["contact"], read_save(stored["save"])
    save.notes = {key: note for key, note in save.notes.items() if note in "01"}
    peer = Peer(save)
    for event in stored["events"]:
        if event["tags"][0][1] == contact["rooms"][-1]:
            text = nip44_decrypt(keys.secret_key(), PublicKey.parse(contact["friend"]), event["content"])
            assert peer.receive(Message(event["tags"][0][1], event["pubkey"], text))
    assert peer.advance() == []
    assert (len(peer.remote.checked.deals), peer.remote.choice, save.failure) == (1, "throw", None)
    assert peer.remote.game.scores == stored["summary"]["scores"]


def test_merging_keeps_the_later_save_and_every_message():
    full = json.loads(FIXTURE.read_text("utf-8"))
    earlier_save = json.dumps(json.loads(full["save"]) | {"read": 0})
    older = merge_game(None, full | {"save": earlier_save, "events": full["events"][:-3]})
    newer = merge_game(None, full | {"events": full["events"][3:]})
    for merged in (merge_game(older, newer), merge_game(newer, older)):
        assert merged["save"] == full["save"]
        assert sorted(event["id"] for event in merged["events"]) == sorted(event["id"] for event in full["events"])
        assert merge_game(merged, older) == merge_game(merged, newer) == merged
    removed = {"version": 1, "summary": {"name": "Bob", "person": "one", "won": 1, "lost": 2}}
    assert merge_game(None, removed) == removed
    assert merge_game(removed, full) == merge_game(full, removed) | {"summary": ANY}
    assert merge_game(full, removed) == full
    assert merge_settings({"name": "Ann"}, {"name": "Annie", "relays": ["a.example"]}) == {
        "name": "Ann",
        "relays": ["wss://a.example"],
    }


@pytest.mark.parametrize(
    "changes",
    [{"version": 3}, {"save": "{}"}, {"signingKey": "1"}, {"events": [{}]}, {"events": 3}, {"summary": None}],
)
def test_a_damaged_or_newer_game_is_not_merged(changes):
    stored = json.loads(FIXTURE.read_text("utf-8"))
    with pytest.raises(CribbageError):
        merge_game(stored, stored | changes)
