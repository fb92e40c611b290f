"""A friend's game from the link to the result, on two devices."""

import json
import re
from pathlib import Path
from unittest.mock import ANY

import pytest
from device import PAGE
from memory_relays import seal, text_of
from nostr_sdk import Keys, PublicKey, nip44_decrypt
from two_friends import delivery, pile, scores, statuses, stored_games

from cribbage.engine.cards import DECK
from cribbage.friend.messages import PHRASES, read_entries, read_message, write_message

MARKUP = "<img src=x onerror=x()>"
SHORT = {"game": "six-card-61"}


def cards_known_to(tab):
    """Outlines of drawings and long keys are left out."""
    messages = [text_of(event) for event in stored_games(tab)[0]["events"]]
    text = json.dumps([tab.html, tab.announced, tab.device.local, tab.device.notes, messages])
    return set(re.split("[^A-Za-z0-9+/]", re.sub(r' d=\\"[^"]*"|[\w+/-]{40,}', " ", text))) & set(DECK)


def records(tab):
    return [json.loads(row["save"]) for row in tab.device.rows]


def resign(world, tab):
    world.choose(tab, "resign")
    world.press(tab, "[data-answer=yes]")


def test_nothing_is_contacted_or_stored_until_a_player_invites_or_joins(world):
    world.device().open().press("Play")
    assert world.network.contacted == []
    ann, link = world.invite()
    assert (
        link.startswith(f"{PAGE}?openExternalBrowser=1#join=")
        and "name=Ann&relay=one.example" in link
        and ann.prompt == "friend"
    )
    assert "internet address" in ann.text("[data-privacy]") and ann.all(".friend-qr path")
    bob = world.open(world.device(), link + ").")
    assert bob.text("h1") == "Ann invites you to play cribbage" and "internet address" in bob.text("[data-privacy]")
    assert not bob.told("socket.open") and not bob.device.notes


def test_a_whole_game_and_a_rematch(world):
    ann, link = world.invite(SHORT)
    bob = world.join(link, MARKUP)
    assert (ann.prompt, bob.prompt) == ("throw", "throw") and "join" not in bob.address
    assert ann.page["title"].startswith("●") and MARKUP in ann.text() and not ann.all("img[src=x], [data-tool=hint]")

    # Bob's throw arrives while Ann is half-way through hers.
    hands = {ann: ann.hand, bob: bob.hand}
    ann.press(f"[data-hand] [data-card='{hands[ann][0]}']")
    second_card = ann.find(f"[data-hand] [data-card='{hands[ann][1]}']")
    world.move(bob)
    assert (bob.prompt, bob.is_waiting, bob.page["title"].startswith("●")) == ("friend", False, False)
    world.press(ann, second_card, "[data-action=discard]")
    assert ann.hand == hands[ann][2:]
    starter = ann.find("[data-key=deck] [data-face]")["data-face"]
    for tab in (ann, bob):
        assert {*tab.hand, starter} <= cards_known_to(tab) <= {*hands[tab], starter}

    world.press(bob, "[data-tool=say]", "[data-phrase=nice-hand]")
    assert f"{MARKUP}: “Nice hand”" in ann.text()

    # One reads the first count for as long as the other takes to read them all and throw again.
    world.play(ann, bob, until=lambda: ann.prompt == "continue")
    world.play(bob)
    assert ann.prompt == "continue" and "to throw" in bob.text(".friend-waiting")

    world.play(ann, bob)
    assert (ann.prompt, bob.prompt, max(scores(ann))) == ("over", "over", 61) and scores(ann) == scores(bob)[::-1]
    assert "you 1" in (ann if scores(ann)[0] == 61 else bob).text("[data-tally]")
    (anns,), (bobs,) = records(ann), records(bob)
    assert [deal["hands"] for deal in anns["deals"]] == [deal["hands"][::-1] for deal in bobs["deals"]]
    world.choose(ann, "deals")
    assert ann.text("[data-checked]") == f"✓ {len(anns['deals'])} deals checked, all fair"
    world.press(ann, "Close", "[data-open=review]")
    assert anns["table"]["id"] in ann.address and not ann.all("[data-notice=error]")
    ann.back().press("[data-open=challenge]")
    assert "#challenge=" in ann.html
    ann.back()

    world.press(ann, "[data-action=start]")
    assert ann.prompt == "friend" and "would like to play again" in bob.text("[data-news]")
    world.press(bob, "[data-action=start]")
    assert (ann.prompt, bob.prompt, scores(ann), len(records(ann))) == ("throw", "throw", [0, 0], 1)


def test_enter_hands_nothing_to_the_computer(world):
    ann, _ = world.seat_both()
    before = len(world.relay.events)
    for control in ann.all("[data-enter]:not([disabled])"):
        world.press(ann, control)
    assert (ann.prompt, len(ann.hand), len(world.relay.events)) == ("throw", 6, before)


def test_a_deal_between_players_who_are_never_online_together(world):
    """Every step is a new visit. The game is five-card, counted by hand with muggins."""
    ann, link = world.invite({"game": "five-card", "counting": "show", "muggins": True})
    world.close(ann)
    bob = world.join(link)
    assert delivery(bob) == "sent"
    world.close(bob)
    made, found = [], {}
    for device in [ann.device, bob.device] * 15:
        tab = world.open(device)
        while tab.prompt != "friend" and not (tab.prompt == "throw" and "continue" in made):
            made.append(world.move(tab))
        if tab.prompt == "throw":
            found[device] = scores(tab)
        world.close(tab)
    assert found[ann.device] == found[bob.device][::-1] and sum(found[ann.device]) > 3
    assert (made.count("throw"), made.count("claim"), made.count("continue")) == (2, 3, 6)


def test_a_player_who_comes_back_is_shown_what_they_missed_and_only_once(world):
    pone, dealer = world.at_the_lead()
    world.close(dealer)
    world.move(pone)
    world.open(dealer.device, "#/").close()
    first, again = world.open(dealer.device, dealer.address), world.open(dealer.device, dealer.address)
    assert len(first.told("sound.play")) == 1 and not again.told("sound.play") and pile(again) == pile(pone)


def test_a_resignation_is_said_and_recorded_and_an_offer_to_play_again_does_not_hide_it(world):
    ann, bob = world.seat_both()
    resign(world, bob)
    world.press(bob, "[data-action=start]")
    assert ann.prompt == "over" and "Bob resigned" in ann.text() and "would like to play again" in ann.text()
    assert ann.text(".result h2") == "You win!" and not ann.all(".final") and "you 1" in ann.text("[data-tally]")
    assert [record["table"]["resigned"] for tab in (ann, bob) for record in records(tab)] == [1, 0]
    home = world.open(ann.device, "#/")
    assert statuses(home) == ["again-offered"] and "Bob resigned" in home.text("[data-friend-game]")
    games = world.open(ann.device, "#/games")
    assert "resigned" in games.text("[data-game]").lower()
    assert not world.open(ann.device, f"#/review?game={records(ann)[0]['table']['id']}").all("[data-notice=error]")


def test_the_tally_outlasts_removing_a_game_and_follows_the_person(world):
    ann, bob = world.seat_both()
    world.relay.stop()
    resign(world, bob)
    world.choose(bob, "home")
    world.press(bob, "[data-open=friends]", "Remove", "[data-answer=yes]")
    world.relay.is_up = True
    world.wait(2)
    assert "Bob resigned" in ann.text() and statuses(bob) == []
    tally = {"name": "Ann", "person": ANY, "won": 0, "lost": 1}
    assert stored_games(bob) == [{"version": 2, "summary": tally, "games": [ANY]}]
    world.press(bob, "Invite a friend")
    ann = world.join(bob.text("[data-invite]"), "Annie", ann.device)
    resign(world, ann)
    assert bob.text("[data-tally]") == "Games won: you 1, Annie 1"
    bob = world.open(bob.device, "#/invite")
    resign(world, world.join(bob.text("[data-invite]"), "Ann"))
    assert bob.text("[data-tally]") == "Games won: you 1, Ann 0"


@pytest.mark.parametrize("is_waiting", [True, False])
def test_cancelling_tells_the_guest_even_if_no_relay_could_be_reached_at_the_time(world, is_waiting):
    ann, link = world.invite()
    world.relay.stop()
    bob = is_waiting and world.join(link)
    world.press(ann, "Cancel invitation", "[data-answer=yes]")
    assert ann.phase == "menu" and statuses(ann) == []
    world.close(ann)
    world.relay.is_up = True
    world.wait(2)
    ann = world.open(ann.device)
    bob = bob or world.join(link)
    assert "Ann has cancelled" in bob.text("[data-friend=cancelled]") and stored_games(ann) == []
    world.press(bob, "Home")
    assert stored_games(bob) == []


def test_a_host_who_opens_their_own_link_does_not_take_the_seat(world):
    ann, link = world.invite()
    assert world.open(ann.device, link).all("[data-friend=invited]")
    elsewhere = world.join(link, " ann")
    assert "sent this link" in elsewhere.text("[role=alert]") and not elsewhere.device.notes
    assert world.join(link).prompt == "throw"


def test_a_move_in_a_second_tab_is_kept_with_no_relay_and_shows_in_the_first(world):
    pone, dealer = world.at_the_lead()
    world.relay.stop()
    second = world.open(pone.device, pone.address)
    world.move(second)
    world.close(second)
    assert pile(pone) == pile(second) != pile(dealer) and delivery(pone) == "unreachable"
    world.relay.is_up = True
    world.wait(3)
    assert pile(dealer) == pile(pone)


def test_a_seat_moves_to_a_browser_that_had_opened_the_link_and_catches_up_from_the_friend(world):
    ann, link = world.invite()
    bob = world.join(link)
    exporting = world.open(ann.device, "#/games?section=data")
    world.press(exporting, "[data-action=export-all]")
    world.play(ann, bob, until=lambda: len(pile(ann)) == 2)
    for tab in (ann, exporting):
        world.close(tab)
    world.relay.stop()
    world.relay.is_up = True
    world.wait(2)

    taken = world.join(link, "Cy")
    assert taken.text("h1") == "The seat is taken"
    moved = world.open(taken.device, "#/games?section=data")
    moved.choose_file("[type=file]", exporting.files[0])
    world.settle()
    assert "damaged" not in moved.text()
    world.press(moved, "Home", "[data-friend-game]")
    assert (moved.hand, pile(moved)) == (ann.hand, pile(ann))


def test_a_player_whose_card_fails_the_check_forfeits(world):
    pone, dealer = world.at_the_lead()
    world.move(pone)
    world.move(dealer)
    (game,) = stored_games(pone)
    last, secret = game["events"][-1], game["signingKey"]
    (entry,) = read_entries(read_message(text_of(last)), last["pubkey"], 0)
    text = write_message(received=0, entries=[["play", entry.id, dealer.hand[0]]])
    header = {name: last[name] for name in ("kind", "created_at", "tags")}
    world.relay.pass_on(seal(text, {"secret": secret, "with": last["pubkey"]}, secret, header))
    world.settle()
    assert re.match("Deal 1: .* already somewhere else.* forfeits", dealer.text("[data-friend=failed]"))
    assert "You forfeit" in pone.text("[data-friend=failed]")
    assert [(one["table"]["resigned"], one["table"]["forfeited"]) for one in records(dealer)] == [(1, True)]


def test_every_phrase_can_be_said_and_stays_until_the_reader_moves(world):
    ann, bob = world.seat_both()
    for phrase in PHRASES:
        world.press(bob, "[data-tool=say]", f"[data-phrase={phrase}]")
    world.reload(ann)
    assert ann.text("[data-remark]") == "Bob: “Good game”"
    world.move(ann)
    assert not ann.all("[data-remark]")


def test_games_go_on_behind_a_solo_game_and_are_listed_on_home(world):
    ann, link = world.invite()
    world.press(ann, "Copy", "Home", "[data-action=invite]")
    ann.back().forward()
    world.press(ann, "Home", "[data-action=start]")
    hand = ann.hand
    assert not ann.page["title"].startswith("●")
    world.join(link)
    assert ann.page["title"].startswith("●") and ann.hand == hand and "Bob is waiting for your move." in ann.announced
    assert ann.text("[data-tool=menu]").startswith("●")
    world.choose(ann, "home")
    assert statuses(ann) == ["your-move", "invited"]
    world.press(ann, "[data-status=your-move]")
    world.move(ann)
    world.choose(ann, "home")
    assert "Bob" in ann.text("[data-status=their-move]") and ann.press("Resume").hand == hand


def test_a_game_that_has_been_quiet_for_months_connects_only_when_opened(world):
    ann, _ = world.seat_both()
    world.choose(ann, "home")
    world.close(ann)
    room = stored_games(ann)[0]["contact"]["rooms"][-1]
    ann.device.time += 61 * 24 * 3600 * 1000
    ann = world.open(ann.device)
    assert statuses(ann) == ["your-move"] and room not in str(ann.told("socket.send"))
    world.press(ann, "[data-friend-game]")
    assert ann.prompt == "throw" and room in str(ann.told("socket.send"))


def test_a_pasted_a_damaged_and_a_newer_link(world):
    _, link = world.invite()
    tab = world.device().open("#/settings").press("[data-open=friends]")
    assert "isn't an invitation" in tab.fill("[name=link]", "hello").press("Open").text("[role=alert]")
    assert tab.fill("[name=link]", f"Play with me ({link}). Ann").press("Open").all("[data-friend=join]")
    for changed, kind in ((link[:-9], "bad-invitation"), (link.replace("&v=1", "&v=3"), "newer-protocol")):
        assert world.device().open(changed).all(f"[data-friend={kind}]")
    for address in (link, "#/invite", "#/friends", "#/friend?game=x"):
        without = world.device(site={"has_friends": False}).open(address)
        assert without.phase == "menu" and not without.all("[data-action=invite]")


def test_choosing_and_testing_relays(new_world):
    world = new_world("dead", "working")
    dead, working = world.relays
    dead.stop()
    device = world.device(site={"relays": [dead.url]})
    tab = device.open("#/friends")
    assert "isn't a relay's address" in tab.fill("[name=relay]", "ws://relay.example").press("Add").text()
    tab.fill("[name=relay]", " Working.example/ ").press("Add")
    assert world.network.contacted == []
    world.press(tab, "Test the connection")
    assert [(row["data-relay"], row["data-state"]) for row in tab.all("[data-relay]")] == [
        (dead.url, "unreachable"),
        (working.url, "connected"),
    ]
    assert not working.sockets

    def relays_in(address):
        return re.findall("relay=([^&]+)", world.open(device, address).text("[data-invite]"))

    assert relays_in("#/invite") == ["dead.example", "working.example"]
    assert relays_in("?relay=wss://linked.example&relay=ws://bad.example#/invite") == ["linked.example"]
    tab.press("Restore the usual list")
    assert relays_in("#/invite") == ["dead.example"]


def test_both_players_can_move_a_game_to_another_relay(new_world):
    world = new_world("old", "new")
    ann = world.open(world.device(site={"relays": ["wss://old.example"]}), "#/invite")
    bob = world.join(ann.text("[data-invite]"))
    world.relay.stop()
    for tab in (ann, bob):
        world.move(tab)
        world.choose(tab, "deals")
        world.press(tab, "[data-open=relays]")
        world.press(tab.fill("[name=relay]", "new.example"), "Add", "Close")
    assert "play" in (ann.prompt, bob.prompt)


def test_a_game_that_an_earlier_release_stored_opens_beside_a_damaged_one(world, monkeypatch):
    monkeypatch.undo()  # the fixture was dealt in the real group
    stored = json.loads((Path(__file__).parents[1] / "fixtures/friend-1.json").read_text("utf-8"))
    secret, friend = Keys.parse(stored["signingKey"]).secret_key(), PublicKey.parse(stored["contact"]["friend"])

    def unseal(tab, events, cipher, verify):
        return [None if "key" in cipher else nip44_decrypt(secret, friend, event["content"]) for event in events]

    world.network.ports["crypto.unseal"] = unseal
    device = world.device()
    device.notes = {
        f"feature:friend:{stored['summary']['id']}": stored,
        "feature:friend:damaged": stored | {"save": "{"},
        "feature:friend-settings:own": {"open": stored["summary"]["id"]},
    }
    tab = world.open(device)
    assert (tab.prompt, scores(tab), len(tab.hand)) == ("throw", [13, 5], 5)
    assert device.notes["feature:friend:damaged"]["save"] == "{"
