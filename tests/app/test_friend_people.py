"""Lasting friends, whose move it is, and moving a seat to another browser."""

import json
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from memory_relays import text_of
from real_cards import bring_in, export, go
from two_friends import delivery, pile, scores, statuses, stored_games

from cribbage.friend.messages import write_message
from cribbage.friend.person import merge_person
from cribbage.friend.save import read_save
from cribbage.friend.seat_link import seat_fragment


def after_a_game(world):
    """Both at the list of friends. Ann won."""
    ann, bob = world.seat_both()
    world.choose(bob, "resign")
    world.press(bob, "[data-answer=yes]")
    for tab in (ann, bob):
        world.choose(tab, "home")
        world.press(tab, "[data-open=friends]", "Remove", "[data-answer=yes]")
    return ann, bob


def invite_again(world, tab, game="five-card"):
    tab.press("[data-person] a").fill("[name=game]", game)
    world.press(tab, "Send the invitation")


def test_a_friend_is_invited_again_under_other_rules_and_finds_it_on_their_home(world):
    ann, bob = after_a_game(world)
    first_keys = {event["pubkey"] for event in world.relay.events.values()}
    world.relay.events.clear()
    world.close(ann)
    invite_again(world, bob)
    assert delivery(bob) == "sent" and bob.text("h1") == "Waiting for Ann"
    world.close(bob)

    ann = world.open(ann.device, "#/")
    assert statuses(ann) == ["invites"] and ann.page["title"].startswith("●")
    world.press(ann, "[data-status=invites]")
    assert "Five-card" in ann.text()
    world.press(ann, "[data-action=join]")
    bob = world.open(bob.device)
    assert (ann.prompt, bob.prompt, len(ann.hand)) == ("throw", "throw", 5)
    world.choose(bob, "resign")
    world.press(bob, "[data-answer=yes]")
    assert ann.text("[data-tally]") == "Games won: you 2, Bob 0"

    (letter,) = (event for event in world.relay.events.values() if '"link"' in text_of(event))
    game_keys = {event["pubkey"] for event in stored_games(ann)[-1]["events"]}
    assert not first_keys & game_keys and letter["pubkey"] not in first_keys | game_keys
    ann = world.open(ann.device, "#/friends")
    assert len(ann.all("[data-person]")) == 1 and "invites" not in statuses(ann)


@pytest.mark.parametrize("how", ["cancelled", "declined", "removed"])
def test_an_invitation_leaves_home_for_good(world, how):
    ann, bob = after_a_game(world)
    if how == "removed":
        world.press(ann, "[data-action=remove-person]", "[data-answer=yes]")
    invite_again(world, bob)
    if how == "cancelled":
        world.press(bob, "Cancel invitation", "[data-answer=yes]")
    elif how == "declined":
        world.press(ann, "[data-status=invites]", "No, thank you")
    assert statuses(ann) == statuses(world.open(ann.device, "#/")) == []


def test_a_removed_friend_cannot_call_the_player_back_to_a_game_that_was_kept(world):
    ann, bob = world.seat_both()
    world.choose(bob, "resign")
    world.press(bob, "[data-answer=yes]")
    world.choose(ann, "home")
    world.press(bob, "[data-action=start]")
    assert statuses(ann) == ["again-offered"] and ann.page["title"].startswith("●")
    world.press(ann, "[data-open=friends]", "[data-action=remove-person]", "[data-answer=yes]")
    for tab in (ann, world.open(ann.device, "#/")):
        assert statuses(tab) == ["finished"] and not tab.page["title"].startswith("●")


def two_friends_of_ann(world):
    ann, bob = after_a_game(world)
    world.press(ann, "[data-action=invite]")
    cy = world.join(ann.text("[data-invite]"), "Cy")
    world.choose(cy, "resign")
    world.press(cy, "[data-answer=yes]")
    world.choose(cy, "home")
    world.choose(ann, "home")
    world.press(ann, "[data-open=friends]", "[aria-label='Invite: Bob']")
    ann.fill("[name=game]", "three-player")
    world.press(ann, "Send the invitation")
    assert "Sent. Bob will find it" in ann.text() and statuses(cy) == ["lost"]
    world.press(ann, "Invite Cy")
    assert "Sent. Cy will find it" in ann.text()
    return ann, bob, cy


def test_lasting_friends_are_invited_to_a_table_of_three_with_no_link(world):
    ann, *guests = two_friends_of_ann(world)
    for guest in guests:
        world.press(guest, "[data-status=invites]", "[data-action=join]")
    assert [(tab.prompt, len(tab.hand)) for tab in (ann, *guests)] == [("throw", 5)] * 3


def test_cancelling_a_table_takes_back_every_friends_invitation(world):
    ann, bob, cy = two_friends_of_ann(world)
    assert (statuses(bob), statuses(cy)) == (["invites"], ["invites", "lost"])
    world.press(ann, "Cancel invitation", "[data-answer=yes]")
    assert (statuses(bob), statuses(cy)) == ([], ["lost"])


def test_a_renamed_friend_keeps_the_name_and_the_tally(world):
    ann, bob = after_a_game(world)
    ann.fill("[name=friend-name]", "Uncle Bob ")
    invite_again(world, bob)
    assert "Uncle Bob Won 1, lost 0" in ann.text("[data-person]")
    world.press(ann, "[data-status=invites]", "[data-action=join]")
    assert "Uncle Bob" in ann.text(".scores")


def test_the_tallies_page_follows_a_friend_whose_name_either_of_them_changes(world):
    ann, bob = after_a_game(world)
    bob.press("[data-person] a").fill("[name=name]", "Robert")
    world.press(bob, "Send the invitation")
    world.press(ann, "[data-status=invites]", "[data-action=join]")
    world.choose(bob, "resign")
    world.press(bob, "[data-answer=yes]")

    def tallies():
        tables = world.open(ann.device, "#/tallies").all(".tally")
        return [(table.select("bdi")[1].text, table.select("td")[0].text) for table in tables]

    assert tallies() == [("Bob", "2")]
    world.open(ann.device, "#/friends").fill("[name=friend-name]", "Uncle Bob")
    assert tallies() == [("Uncle Bob", "2")]
    bring_in(elsewhere := world.device().open(), export(ann))
    assert [name.text for name in go(elsewhere, "tallies").all(".tally bdi")] == ["You", "Uncle Bob"]


@pytest.mark.parametrize("change", [{"link": "\ud800"}, {"link": "#join=x"}, {"invitation": "0" * 24}])
def test_a_letter_that_is_not_the_invitation_it_claims_to_be_is_ignored(world, monkeypatch, change):
    ann, bob = after_a_game(world)
    monkeypatch.setattr("cribbage.friend.letterbox.write_message", lambda **fields: write_message(**fields | change))
    invite_again(world, bob)
    assert statuses(ann) == statuses(world.open(ann.device, "#/")) == []


def test_an_import_neither_brings_back_a_removed_friend_nor_an_answered_invitation(world):
    ann, bob = after_a_game(world)
    invite_again(world, bob)

    def person():
        return next(value for note, value in ann.device.notes.items() if "friend-person" in note)

    waiting = person()
    world.press(ann, "[data-status=invites]", "No, thank you", "[data-open=friends]")
    answered = person()
    world.press(ann, "[data-action=remove-person]", "[data-answer=yes]")
    for later in (answered, person()):
        assert merge_person(later, waiting) == merge_person(waiting, later) == later != waiting


def test_inviting_twice_leaves_one_invitation_and_its_rules_can_be_changed(world):
    ann, link = world.invite()
    world.press(ann, "Home", "[data-action=invite]")
    assert ann.text("[data-invite]") == link and ann.told("storage.persist")
    ann.press("Change").fill("[name=match]", "best-of-3")
    world.press(ann, "Make the link")
    assert "best-of-3&name=Ann" in ann.text("[data-invite]") and len(stored_games(ann)) == 1
    assert world.join(link).all("[data-friend=cancelled]")
    world.press(ann, "Another link")
    assert len(stored_games(ann)) == 2


def test_a_nudge_opens_the_game_and_holds_no_secret(world):
    pone, dealer = world.at_the_lead()
    world.choose(dealer, "home")
    world.close(dealer)
    world.move(pone)
    link = pone.press("Nudge").clipboard.split()[-1]
    assert re.fullmatch("/friend\\?game=[0-9a-f]{24}", urlsplit(link).fragment)
    assert world.open(dealer.device, link).prompt == "play"
    stranger = world.open(world.device(), link)
    assert stranger.all("[data-missing]") and not stranger.told("socket.open")


def test_home_shows_the_games_that_wait_first_and_an_installed_app_counts_them(world):
    ann = world.device(browser={"is_installed": True}).open()
    links = [world.open(ann.device, "#/invite?another=1").text("[data-invite]") for _ in range(5)]
    for tab in ann.device.tabs[1:]:
        world.close(tab)
    world.join(links[0])
    assert statuses(ann) == ["your-move", "invited", "invited"] and ann.told("page.badge")[-1] == {"count": 1}
    world.press(ann, "All 5", "[data-status=your-move]")
    world.move(ann)
    assert ann.told("page.badge")[-1] == {"count": 0}


@pytest.mark.parametrize(
    ("browser", "start"),
    [
        ({"user_agent": "Mozilla/5.0 (Linux; Android 9; wv) Chrome/99"}, "intent://cards.example/"),
        ({"user_agent": "Mozilla/5.0 (iPhone) [FBAN/FBIOS]", "is_ios": True}, "x-safari-https://cards.example/"),
        ({"user_agent": "Mozilla/5.0 (iPhone) Safari Line/13.1", "is_ios": True}, "https://cards.example/"),
    ],
)
def test_a_chat_apps_browser_offers_the_real_one(world, browser, start):
    _, link = world.invite()
    way_out = world.open(world.device(browser=browser), link).find("[data-action=open-in-browser]")["href"]
    assert way_out.startswith(start) and link[link.index("?") :] in way_out
    assert not world.open(world.device(), link).all("[data-action=open-in-browser]")


def test_a_seat_goes_on_at_another_device_by_a_private_link(world):
    pone, dealer = world.at_the_lead()
    world.move(pone)
    world.choose(dealer, "deals")
    world.press(dealer, "Continue on another device")
    link = dealer.text("[data-seat-link]")
    assert "private" in dealer.text("dialog") and dealer.all(".friend-qr") and len(link) < 1200
    world.close(dealer)
    assert world.open(world.device(), link.replace("#join=e", "#join=f")).all("[data-friend=bad-invitation]")

    moved = world.open(world.device(), link + ".")
    assert not moved.device.notes
    world.press(moved, "Continue here")
    assert (moved.hand, pile(moved), "join" in moved.address) == (dealer.hand, pile(dealer), False)
    world.move(moved)
    assert len(pile(pone)) == 2


def test_a_seat_link_with_an_id_that_no_address_can_hold_is_refused(world):
    (game,) = stored_games(world.seat_both()[0])
    link = seat_fragment(replace(read_save(game["save"]), person="\ud800"), game["signingKey"])
    assert world.open(world.device(), link).all("[data-friend=bad-invitation]")


def test_a_guest_who_is_still_waiting_can_move_their_request(world):
    ann, link = world.invite()
    world.close(ann)
    bob = world.join(link)
    world.press(bob, "Continue on another device")
    world.close(bob)
    moved = world.open(world.device(), bob.text("[data-seat-link]"))
    world.press(moved, "Continue here")
    assert (world.open(ann.device).prompt, moved.prompt) == ("throw", "throw")


def test_what_version_2_stored_opens(world):
    """Its events are sealed as this network in memory seals them."""
    device = world.device()
    device.notes = json.loads((Path(__file__).parents[1] / "fixtures/friend-2.json").read_text("utf-8"))
    tab = world.open(device)
    assert (tab.prompt, scores(tab), len(tab.hand)) == ("throw", [6, 10], 5)
    assert "Bob Won 1, lost 0" in world.open(device, "#/friends").text("[data-person]")
