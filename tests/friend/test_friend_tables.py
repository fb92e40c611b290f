"""Three or four at a table, some of them computers. FRIEND_BATCHES=10 plays ten times as many games."""

import json
import os
import random
from pathlib import Path

import pytest
from friend_devices import catch_up, guest_of, play, settle, two_devices

from cribbage.engine.errors import CribbageError
from cribbage.engine.moves import Play
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import digest
from cribbage.friend.invitation import read_invitation
from cribbage.friend.messages import make_entry, write_entries
from cribbage.friend.peer import Message
from cribbage.friend.record import record
from cribbage.friend.save import read_save, write_save
from cribbage.friend.summary import status
from cribbage.friend.table_game import TableGame
from cribbage.table.save import read_save as read_record
from cribbage.table.save import write_save as write_record

TABLES = [("three-player", 3), ("three-player", 2), ("four-player", 4), ("four-player", 3), ("four-player", 2)]
COUNTING = [("auto", False), ("show", True), ("all", True)]


def seated(variant, people, seed=0, counting=COUNTING[0]):
    host, first = two_devices(seed, Rules(variant, 61, *counting))
    devices = [host, first, *(guest_of(host, (seed, number), f"Guest {number}") for number in range(2, people))]
    for guest in devices[1:]:
        guest.advance()
        catch_up(host, guest)
    host.peer.seating.start()
    return devices


def from_the_hosts_seat(device):
    deals, place = device.peer.ended_game.game.deals, device.peer.save.place
    return [
        (deal.hands[-place:] + deal.hands[:-place], deal.crib, deal.plays, deal.claims, deal.calls) for deal in deals
    ]


@pytest.mark.parametrize("seed", range(5 * int(os.environ.get("FRIEND_BATCHES", "1"))))
def test_all_end_with_the_same_game_though_messages_are_dropped_repeated_and_reordered(seed):
    chance, in_flight = random.Random(seed), []
    devices = seated(*TABLES[seed % 5], seed, COUNTING[seed % 3])
    while not all(device.peer.ended_game for device in devices):
        device = devices[seat := chance.randrange(len(devices))]
        assert device.peer.save.failure is None
        if chance.random() < 0.0005:
            device = devices[seat] = device.copy()
        elif device.choice:
            device.peer.remote.choose(device.random_move(chance))
        elif in_flight:
            device, message = devices[(sent := in_flight.pop(chance.randrange(len(in_flight))))[0]], sent[1]
            if message.room in device.peer.rooms:
                device.receive(message)
        else:  # all is quiet, so the relays bring it whatever it lacks
            catch_up(device, *devices)
        for message in device.advance():
            in_flight += [(to, message) for to in range(len(devices)) for _ in range(chance.choice((0, 1, 1, 1, 2)))]
    assert all(from_the_hosts_seat(device) == from_the_hosts_seat(devices[0]) for device in devices)
    sides = devices[0].peer.save.invitation.rules.variant.sides
    assert len({(device.peer.result.winner + device.peer.save.place) % sides for device in devices}) == 1
    kept = read_record(write_record(record(devices[-1].peer.save, devices[-1].peer.ended_game)))
    assert kept.people == [0] and kept.winner == devices[-1].peer.result.winner


@pytest.mark.parametrize("variant", ["three-player", "four-player"])
def test_no_device_holds_another_seats_card_a_partners_included(variant):
    devices, looks = seated(variant, Rules(variant).variant.seats), []

    def look():
        for device in devices if devices[0].peer.remote.deal_number == 1 else ():
            everything = write_save(device.peer.save) + "".join(message.text for message in device.messages)
            words = set(everything.replace('"', " ").split()) | set(repr(device.peer.remote.game.events).split("'"))
            hidden = {
                card for other in devices if other is not device for card in (*other.view.hand, *other.view.thrown)
            }
            looks.append(words & hidden)
        return devices[0].peer.remote.deal_number > 1

    play(*devices, until=look)
    assert len(looks) > 30 and not any(looks)


def test_the_key_to_the_rooms_is_not_in_the_lobby_and_a_latecomer_is_told():
    devices = seated("three-player", 3)
    settle(*devices, late := guest_of(devices[0], "late"))
    (key,) = {device.peer.save.table_key for device in devices}
    assert status(late.peer) == "taken" and key not in str([*devices[0].messages, write_save(late.peer.save)])


def test_everyone_must_ask_for_the_next_game_and_a_computer_need_not():
    devices = seated("four-player", 3)
    play(*devices)
    for device in devices:
        assert device.peer.save.game_number == 1
        device.peer.ask_for_another()
        settle(*devices)
    assert [(device.copy().peer.save.game_number, device.choice) for device in devices] == [(2, "throw")] * 3


def test_when_one_has_left_the_others_can_end_the_game_and_it_counts_for_nobody():
    gone, *others = devices = seated("four-player", 4)
    play(*devices, until=lambda: gone.peer.remote.deal_number == 2)
    others[1].peer.resign()
    settle(*others)
    settle(*devices)
    assert [(status(device.peer), device.peer.game_as_left) for device in devices] == [("ended", None)] * 4


@pytest.mark.parametrize("cheat", ["plays an unheld card", "draws elsewhere", "tells other places"])
def test_a_changed_client_is_found_out_and_nobody_is_given_a_result(cheat, monkeypatch):
    host, _, third = devices = seated("three-player", 3)
    own_draw, padded = TableGame._own_draw, TableGame._padded_places

    def elsewhere(game, deal, told):
        draw = own_draw(game, deal, told)
        if game is third.peer.remote:
            draw.choosers_places.reverse()
        return draw

    if cheat == "draws elsewhere":
        monkeypatch.setattr(TableGame, "_own_draw", elsewhere)
    elif cheat == "tells other places":
        monkeypatch.setattr(TableGame, "_padded_places", lambda game, deal: [one ^ 1 for one in padded(game, deal)])
    else:
        play(*devices, until=lambda: third.choice == "play")
        third.peer.remote._add("play", third.peer.remote._head, str(Play(host.view.hand[0])))
    devices = [device.copy() if cheat != "plays an unheld card" and device is host else device for device in devices]
    play(*devices)
    assert {device.peer.save.failure["deal"] for device in devices if device.peer.save.failure} == {1}
    assert not any(device.peer.result for device in devices)


def test_the_host_cannot_take_back_an_answered_move_by_having_a_computer_answer_another():
    host, guest = devices = seated("three-player", 2)
    play(*devices, until=lambda: guest.peer.remote.deal_number == 2)
    before, key = list(guest.peer.remote.game.events), host.peer.save.key
    thrown, *_ = guest.peer.log.of_kind(guest.peer.save.authors.index(key), "throw")
    rival = min(make_entry(key, 0, "throw", thrown.after, index) for index in "01234")
    assert rival.id < thrown.id
    answer = make_entry(f"{key}#2", 2, "say", rival.id, "0 hello")
    for entry, fields in ((rival, {}), (answer, {"place": 2})):
        (text,) = write_entries([entry], received=0, seen=[0, 0, 0], **fields)
        assert guest.receive(Message(guest.peer.log.root, key, text))
    for device in (guest, guest.copy()):
        assert device.advance() == [] and list(device.peer.remote.game.events) == before


def test_only_the_host_speaks_for_a_computer():
    host, guest = devices = seated("three-player", 2)
    settle(*devices)
    spoken = next(message for message in host.messages if '"place"' in message.text)
    assert guest.peer.receive(spoken) and not host.peer.receive(spoken._replace(sender=guest.peer.save.key))


def test_an_earlier_release_is_asked_to_update_and_a_damaged_table_is_refused():
    host, guest = devices = seated("four-player", 2)
    settle(*devices)
    parameters = host.peer.save.invitation.parameters()
    assert parameters[-1] == ("v", "3")
    with pytest.raises(CribbageError, match="newer release"):
        read_invitation([*parameters[:-1], ("v", "4")])
    saved = json.loads(write_save(guest.peer.save))
    for changes in ({"table": []}, {"table": saved["table"][::-1]}, {"pads": {}}, {"table_key": ""}):
        with pytest.raises(CribbageError):
            read_save(json.dumps(saved | changes))


def test_a_tables_messages_and_save_stay_as_they_were_released():
    devices = seated("four-player", 4)
    play(*devices)
    assert digest(*devices[0].messages)[:16] == "9bae6d3acd16f35c"
    assert (
        read_save((Path(__file__).parents[1] / "fixtures/friend-2-table.json").read_text("utf-8"))
        == devices[2].peer.save
    )
