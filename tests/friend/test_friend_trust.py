"""Who has won, when a friend's device withholds or lies; and who gets the seat."""

import json
import random

import pytest
from friend_devices import Device, assert_same_game, catch_up, guest_of, play, settle, two_devices

from cribbage.engine.errors import CribbageError
from cribbage.engine.events import GameEnded
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import digest
from cribbage.friend.peer import Message, join
from cribbage.friend.record import record
from cribbage.friend.remote_game import FRIEND, ME
from cribbage.friend.save import read_save, write_save
from cribbage.friend.stored import first_stored, key_for_import, merge_game
from cribbage.friend.summary import events_shown, summary
from cribbage.table.save import read_save as read_record
from cribbage.table.save import write_save as write_record

SHORT = Rules("six-card", 61)


def without_secret(message):
    body = json.loads(message.text)
    entries = [entry for entry in body.get("entries", []) if entry[0] != "secret"]
    return message._replace(text=json.dumps(body | {"entries": entries}))


def withheld_endings(winner):
    """Honest devices whose friend kept back the last deal's secret, where the cards on the table show this winner."""
    for seed in range(12):
        devices = two_devices(seed, SHORT)
        play(*devices)
        for device, friend in (devices, devices[::-1]):
            last = max(index for index, one in enumerate(device.messages) if is_secret_of(friend, one))
            messages = [without_secret(one) if index == last else one for index, one in enumerate(device.messages)]
            honest = Device(read_save(write_save(device.peer.save)), messages=messages)
            honest.peer.save.read = 99
            honest.advance()
            if honest.peer.remote.game.winner == winner:
                yield honest, friend


def is_secret_of(device, message):
    return message.sender == device.peer.save.key and '["secret"' in message.text


def says(friend, kind, honest):
    friend.peer.remote._add(kind, friend.peer.log.root, "")
    for message in friend.advance():
        honest.receive(message)
    honest.advance()


def test_a_win_counts_only_once_the_winners_last_deal_is_checked():
    endings = list(withheld_endings(FRIEND))
    assert len(endings) >= 6
    for honest, friend in endings:
        peer, line = honest.peer, summary(honest.peer)
        assert (peer.result, peer.game_as_left, line["status"], line["lost"]) == (None, None, "their-move", 0)
        shown = peer.remote.game.events[: events_shown(peer, peer.remote)]
        assert not any(isinstance(event, GameEnded) for event in shown)
        catch_up(honest, friend)
        assert_same_game(peer.ended_game, friend.peer.ended_game)
        assert summary(peer)["lost"] == 1


def test_an_unproven_win_does_not_undo_a_resignation():
    honest, friend = next(withheld_endings(FRIEND))
    says(friend, "resign", honest)
    assert (honest.peer.result.winner, honest.peer.result.ending) == (ME, "resigned")


def test_a_loser_who_withholds_their_secret_or_reports_a_failure_still_loses():
    endings = list(withheld_endings(ME))
    assert len(endings) >= 6
    for honest, friend in endings:
        says(friend, "failed", honest)
        line = summary(honest.peer)
        assert (line["status"], line["won"], honest.peer.ended_game) == ("won", 1, None)
        kept = read_record(write_record(record(honest.peer.save, honest.peer.game_as_left)))
        assert (kept.winner, kept.forfeited) == (ME, True)


def test_a_loser_who_claims_a_newer_version_still_loses():
    devices = two_devices(1, SHORT)
    play(*devices)
    winner, loser = devices if devices[0].peer.result.winner == ME else devices[::-1]
    assert winner.receive(Message(winner.peer.log.root, loser.peer.save.key, '{"v":2}'))
    for device in (winner, winner.copy()):
        assert device.advance() == []
        line = summary(device.peer)
        assert (line["status"], line["won"], device.peer.ended_game.result.winner) == ("update", 1, ME)


def test_a_false_report_of_a_failed_check_stops_nothing():
    host, guest = two_devices(1, SHORT)
    settle(host, guest)
    says(guest, "failed", host)
    assert host.peer.disputer == FRIEND and host.choice == "throw"
    play(host, guest)
    assert_same_game(host.peer.ended_game, guest.peer.ended_game)


def test_a_game_that_an_earlier_release_voided_on_the_friends_word_is_restored():
    host, guest = two_devices(1, SHORT)
    play(host, guest)
    host.peer.save.failure = {"kind": "reported", "deal": 4}
    reloaded = host.copy()
    reloaded.advance()
    assert_same_game(reloaded.peer.ended_game, guest.peer.ended_game)


def test_both_devices_agree_on_who_forfeits():
    devices = two_devices()
    play(*devices, until=lambda: devices[0].view.starter)
    pone, dealer = devices if devices[0].choice else devices[::-1]
    pone.peer.remote._add("play", pone.peer.remote._head, dealer.view.hand[0])
    settle(pone, dealer)
    assert [(one.peer.result.winner, one.peer.result.ending) for one in (pone, dealer)] == [
        (FRIEND, "forfeited"),
        (ME, "forfeited"),
    ]


@pytest.mark.parametrize("moves", [0, 14])
def test_a_resignation_is_recorded_as_one_however_early_and_whatever_follows(moves):
    devices, chance = two_devices(), random.Random(0)
    settle(*devices)
    for _ in range(moves):
        mover = next(device for device in devices if device.choice)
        mover.move(mover.random_move(chance))
        settle(*devices)
    host, guest = devices
    guest.peer.resign()
    guest.peer.ask_for_another()
    settle(guest, host)
    kept = read_record(write_record(record(host.peer.save, host.peer.ended_game)))
    assert (kept.resigned, kept.forfeited, kept.winner) == (FRIEND, False, ME)
    assert host.peer.result.ending == "resigned" and host.peer.wants_another(FRIEND)


@pytest.mark.parametrize("has_asked", [True, False])
def test_cancelling_tells_a_guest_who_is_waiting_or_comes_later(has_asked):
    host, guest = two_devices()
    if has_asked:
        guest.advance()
    host.peer.seating.cancel()
    host.advance()
    settle(guest, host)
    for device in (host, guest, host.copy(), guest.copy()):
        assert device.advance() == [] and summary(device.peer)["status"] == "cancelled"


def test_a_seat_that_another_device_gave_meanwhile_outlasts_cancelling():
    host, guest = two_devices(1, SHORT)
    tablet = host.copy()
    tablet.peer.seating.cancel()
    tablet.advance()
    settle(host, guest)
    play(tablet, guest, host)
    assert_same_game(tablet.peer.ended_game, guest.peer.ended_game)


def test_nothing_is_delivered_to_a_guest_who_has_not_had_the_welcome():
    for seed in range(4):
        host, guest = two_devices(seed)
        guest.advance()
        catch_up(host, guest)
        assert host.peer.remote and not host.peer.is_delivered


def test_the_host_cannot_join_under_their_own_name():
    invitation = two_devices()[0].peer.save.invitation
    with pytest.raises(CribbageError, match="can't also accept"):
        join(invitation, digest("key"), digest("seed"), "aNN", "")
    assert join(invitation, digest("key"), digest("seed"), "Ann B", "").name == "Ann B"


def stored(device):
    return first_stored(device.peer.save, digest(device.peer.save.key), 0)


def test_an_imported_seat_replaces_this_browsers_request_to_join():
    host, guest = two_devices()
    settle(host, guest)
    late = stored(guest_of(host, "late"))
    for seat in (stored(host), stored(guest)):
        assert merge_game(late, seat) == merge_game(seat, late) == seat


def test_a_host_who_imports_their_invitation_does_not_seat_their_own_request():
    host, guest = two_devices()
    mistake = guest_of(host, "mistake")
    mistake.advance()
    moved = Device(read_save(merge_game(stored(mistake), stored(host))["save"]))
    catch_up(moved, mistake)
    settle(moved, guest)
    assert moved.peer.save.friend_key == guest.peer.save.key


def test_both_seats_of_one_game_are_kept_under_keys_of_their_own():
    host, guest = two_devices()
    settle(host, guest)
    assert key_for_import("id", stored(guest), stored(host)) == f"id-{host.peer.save.key[:8]}"
    for ours in (None, stored(host), stored(guest_of(host, "late"))):
        assert key_for_import("id", ours, stored(host)) == "id"
