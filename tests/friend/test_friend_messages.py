"""Joining, bad messages, versions, resigning, rematches, and one player on two devices."""

import json
import random

import pytest
from friend_devices import assert_same_game, catch_up, guest_of, play, settle, two_devices

from cribbage.engine.errors import CribbageError
from cribbage.engine.match import standing
from cribbage.engine.moves import Play, Throw
from cribbage.engine.rules import Rules
from cribbage.friend.dealing import digest
from cribbage.friend.invitation import read_invitation, read_relay, read_relays
from cribbage.friend.log import MOST_ENTRIES_A_PLAYER
from cribbage.friend.messages import LONGEST_MESSAGE, clean_name, write_message
from cribbage.friend.peer import MOST_PHRASES, Message
from cribbage.friend.record import match_scores, record
from cribbage.friend.remote_game import FRIEND, ME
from cribbage.friend.save import write_save
from cribbage.friend.summary import summary

SHORT = Rules("five-card")


def state(device):
    peer = device.peer
    return write_save(peer.save), list(peer.log.sizes), list(peer.remote.game.events), peer.needs_update


def at_the_lead(seed=0):
    """The pone, who is to lead, and the dealer."""
    devices = two_devices(seed)
    play(*devices, until=lambda: devices[0].view.starter)
    return devices if devices[0].choice else devices[::-1]


def test_a_third_person_is_told_that_the_seat_is_taken_while_the_host_is_away():
    host, guest = two_devices()
    settle(host, guest)
    third = guest_of(host, "third")
    catch_up(third, guest)
    assert summary(third.peer)["status"] == "taken"
    assert third.peer.rooms == [host.peer.lobby]


def test_of_two_who_join_at_once_the_first_has_the_seat():
    host, guest = two_devices()
    third = guest_of(host, "third", "Cy")
    guest.advance(), third.advance()
    play(host, guest, third)
    assert (host.peer.save.friend_name, guest.peer.save.friend_name) == ("Bob", "Ann")
    assert third.peer.seating.is_taken and third.peer.remote is None
    assert_same_game(host.peer.ended_game, guest.peer.ended_game)


def test_only_the_host_can_give_the_seat_and_only_with_its_promised_cut():
    host, guest = two_devices()
    welcome = {"guest": guest.peer.save.key, "name": "Ann", "cut": digest("cut", host.peer.save.seed)}
    for sender, changes in ((digest("stranger"), {}), (host.peer.save.key, {"cut": digest("another")})):
        assert not guest.receive(Message(guest.peer.lobby, sender, write_message(welcome=welcome | changes)))
    guest.advance()
    assert guest.peer.remote is None
    assert guest.receive(Message(guest.peer.lobby, host.peer.save.key, write_message(welcome=welcome)))


def test_a_forged_oversized_or_malformed_message_changes_nothing():
    pone, dealer = at_the_lead()
    (good,) = pone.move(Play(pone.view.hand[0]))
    body = json.loads(good.text)
    _, after, card = body["entries"][0]
    entries = [
        [["play", after, "ZZ"]],
        [["play", after, card], ["play", after]],
        [["play", after, card], ["shout", after, ""]],
        [["play", "../" * 11, card]],
        [["play", after, [card]]],
        [["say", after, "0 <b>hello</b>"]],
        [["play", after, card]] * 25,
        {"play": card},
    ]
    texts = [
        *("", "null", "[]", "{}", good.text[:-3], "[" * 5000, good.text + " " * LONGEST_MESSAGE, "9" * 9000),
        *(json.dumps(body | changes) for changes in ({"v": 0}, {"v": "1"}, {"received": -1}, {"received": None})),
        *(json.dumps(body | {"entries": bad, "received": 999}) for bad in entries),
    ]
    forged = [good._replace(sender=digest("stranger")), good._replace(room=digest("room")[:32])]
    before = state(dealer)
    for message in (*forged, good._replace(room=dealer.peer.lobby), *(good._replace(text=text) for text in texts)):
        assert not dealer.receive(message), message.text[:80]
        assert dealer.advance() == []
        assert state(dealer) == before
    assert dealer.receive(good)
    dealer.advance()
    assert dealer.view.pile == (card,)


def test_a_move_out_of_turn_is_never_read():
    pone, dealer = at_the_lead()
    dealer.peer.remote._add("play", dealer.peer.remote._head, dealer.view.hand[0])
    settle(dealer, pone)
    assert pone.choice == "play" and pone.view.pile == ()


def test_a_flood_of_entries_is_refused():
    pone, dealer = at_the_lead()
    room, sender = dealer.peer.log.root, pone.peer.save.key
    flood = (write_message(received=0, entries=[["cut", digest(n)[:32], "0"]]) for n in range(MOST_ENTRIES_A_PLAYER))
    kept = [dealer.peer.receive(Message(room, sender, text)) for text in flood]
    assert kept[0] and not kept[-1]


def test_a_newer_version_asks_for_an_update_and_is_kept():
    pone, dealer = at_the_lead()
    newer = Message(pone.peer.log.root, dealer.peer.save.key, '{"v":2,"unknown":true}')
    assert not pone.receive(newer._replace(sender=digest("stranger")))
    assert pone.receive(newer)
    assert summary(pone.copy().peer)["status"] == "update"
    with pytest.raises(CribbageError):
        pone.peer.playing()
    with pytest.raises(CribbageError, match="needs a newer release"):
        read_invitation([["join", "anything"], ["v", "3"]])


def test_a_link_that_was_cut_short_or_altered_is_refused():
    invitation = two_devices()[0].peer.save.invitation
    text = "&".join("=".join(pair) for pair in invitation.parameters())

    def read(link):
        return read_invitation([part.split("=") for part in link.split("&")])

    assert read(text) == read(text + ".") == invitation
    altered = [text.replace(*pair) for pair in (("six-card", "four-player"), ("121", "99"), ("127.0.0.1", "a.example"))]
    for link in (*(text[:end] for end in range(len(text))), *altered):
        with pytest.raises(CribbageError, match="incomplete or damaged"):
            read(link)
    assert read(text.replace("121", "61")).id != invitation.id


@pytest.mark.parametrize(
    "address",
    [
        *("", "relay", "ws://relay.example", "https://relay.example", "wss://", "wss://a b", "wss://a.example:0"),
        *("ws://127.0.0.1.example", "ws://localhost@a.example", 'wss://a.example/"><', "wss://" + "a." * 200),
    ],
)
def test_a_relay_must_be_encrypted_or_on_loopback(address):
    with pytest.raises(CribbageError, match="not a relay's address"):
        read_relay(address)


def test_relays_are_few_and_in_one_spelling():
    assert read_relays(["A.example", "wss://a.example/", "ws://[::1]:80"]) == ("wss://a.example", "ws://[::1]:80")
    for count in (0, 9):
        with pytest.raises(CribbageError, match="from 1 to 8"):
            read_relays(f"{number}.example" for number in range(count))


def test_a_name_is_short_plain_text():
    assert clean_name(" <b>Zoë</b>\n\u202e山田\0 ") == "<b>Zoë</b>山田"
    assert clean_name("x" * 100) == "x" * 24


@pytest.mark.parametrize("first", [0, 1])
def test_either_may_throw_first_or_both_at_once(first):
    devices = two_devices()
    settle(*devices)
    assert [device.choice for device in devices] == ["throw", "throw"]
    devices[first].move(Throw(devices[first].view.hand[:2], ME))
    other = devices[1 - first]
    crossing = other.copy()
    catch_up(other, devices[first])
    for device in (other, crossing):
        device.advance()
        device.move(Throw(device.view.hand[:2], ME))
        settle(device, devices[first].copy())
        assert device.view.starter
        reloaded = device.copy()
        reloaded.advance()
        assert reloaded.peer.remote.game.events == device.peer.remote.game.events


def test_an_illegal_choice_is_refused_and_sends_nothing():
    pone, dealer = at_the_lead()
    for device, move in ((pone, Play(dealer.view.hand[0])), (dealer, Play(dealer.view.hand[0]))):
        with pytest.raises(CribbageError):
            device.peer.remote.choose(move)
        assert device.advance() == []


def test_a_receipt_or_an_answer_shows_delivery():
    pone, dealer = at_the_lead()
    pone.move(Play(pone.view.hand[0]))
    assert not pone.peer.is_delivered
    catch_up(dealer, pone)
    pone.peer.receive_receipt(dealer.peer.receipt)
    assert pone.peer.is_delivered
    dealer.move(Play(dealer.view.hand[0]))
    assert dealer.peer.receipt is None


def test_phrases_come_in_order_and_are_limited():
    pone, dealer = at_the_lead()
    for phrase in ("hello", "nice-hand", *["thanks"] * (MOST_PHRASES - 2)):
        pone.peer.say(phrase)
    for message in reversed(pone.advance()):
        dealer.receive(message)
    assert dealer.peer.phrases(FRIEND)[:3] == ["hello", "nice-hand", "thanks"]
    with pytest.raises(CribbageError, match="at most"):
        pone.peer.say("hello")


def test_a_match_goes_on_when_both_ask_and_the_loser_deals():
    host, guest = two_devices(3, SHORT, "best-of-3")
    play(host, guest)
    winner = host.peer.result.winner
    host.peer.ask_for_another()
    settle(host, guest)
    guest.peer.save.read = 99
    assert [summary(one.peer)["status"] for one in (host, guest)] == ["again-asked", "again-offered"]
    guest.peer.ask_for_another()
    settle(guest, host)
    assert (host.peer.save.game_number, host.view.dealer) == (2, 1 - winner)
    assert host.peer.remote._hand != host.ended[0].game.deals[0].hands[ME]
    guest.peer.resign()
    settle(guest, host)
    second = record(host.peer.save, host.peer.ended_game)
    match = standing(SHORT, second.match, (*second.earlier, match_scores(SHORT, host.peer.result)))
    assert (list(match.points), match.over) == (([2, 0], True) if winner == ME else ([1, 1], False))


@pytest.mark.parametrize("wins", [True, False])
def test_resigning_counts_unless_a_move_on_its_way_wins_the_game(wins):
    devices, chance = two_devices(2, Rules("five-card", counting="show")), random.Random(1)
    settle(*devices)
    while True:
        mover, other = devices if devices[0].choice else devices[::-1]
        mover.move(mover.random_move(chance))
        if mover.peer.result if wins else mover.view.deal == 2:
            break
        settle(*devices)
    other.peer.resign()
    settle(other, mover)
    assert_same_game(mover.peer.ended_game, other.peer.ended_game)
    assert (mover.peer.result.winner, mover.peer.result.ending) == (ME, "target" if wins else "resigned")


@pytest.mark.parametrize("deals", [0, 2])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_stale_export_catches_up_from_the_friend_alone(seat, deals):
    devices = list(two_devices(5, SHORT))
    devices[1].advance()
    if deals:
        play(*devices, until=lambda: devices[0].peer.remote.deal_number == deals)
    exported = devices[seat].copy()
    play(*devices, until=lambda: devices[0].peer.remote.deal_number == 4)
    hand, devices[seat] = devices[seat].view.hand, exported
    settle(exported, devices[1 - seat])
    assert exported.view.hand == hand
    play(*devices)
    assert_same_game(devices[0].peer.ended_game, devices[1].peer.ended_game)


@pytest.mark.parametrize("is_answered", [True, False])
def test_two_devices_of_one_player_that_make_different_moves_come_to_agree(is_answered):
    for seed in range(6):
        pone, dealer = at_the_lead(seed)
        tablet, (first, second, *_) = pone.copy(), pone.view.hand
        tablet.advance()
        pone.move(Play(first))
        catch_up(dealer, pone)
        if is_answered:
            dealer.move(Play(dealer.view.hand[0]))
        tablet.move(Play(second))
        settle(pone, dealer, tablet)
        assert pone.view.pile == tablet.view.pile == dealer.view.pile
        assert not is_answered or pone.view.pile[0] == first
    play(tablet, dealer, pone)
    assert_same_game(pone.peer.ended_game, dealer.peer.ended_game)


def test_a_throw_cannot_be_changed_once_the_starter_is_known():
    for seed in range(12):
        devices = two_devices(seed)
        settle(*devices)
        spare = devices[0].copy()
        for device in devices:
            device.move(Throw(device.view.hand[:2], ME))
        settle(*devices)
        thrown = devices[0].view.thrown
        spare.advance()
        spare.move(Throw(spare.view.hand[-2:], ME))
        settle(spare, *devices)
        assert spare.view.thrown == devices[0].view.thrown == thrown
