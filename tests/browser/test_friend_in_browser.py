"""A friend's game between two browsers, with real sockets, real cryptography and a real relay on loopback."""

import json
import re
from urllib.parse import urlencode

from clipping import clipped_text
from driver import start_test_browser
from friend_pages import Player

from cribbage.site.server import STRICT_POLICY

MARKUP = "<img src=x onerror=x()>"


def invite(player, *relays, **settings):
    player.open_beside()
    player.store("settings", json.dumps({"version": 1, "settings": {"pace": "instant", **settings}}))
    player.open(urlencode([("relay", relay.url) for relay in relays]))
    player.click("[data-action=invite]")
    player.find("[data-friend=invited] [name=name]").send_keys("Ann")
    player.until("document.querySelector('[data-invite]').value.includes('name=Ann&')")
    return player.find("[data-invite]").get_attribute("value")


def faults(player):
    return [*player.accessibility_faults(), *clipped_text(player)]


def test_a_whole_game_and_a_second_invitation_among_relays_that_are_down_refuse_or_limit_sockets(players, new_relay):
    ann, bob = players
    relay, fussy, dead = new_relay().start(), new_relay("proof-of-work").start(), new_relay()
    link = invite(ann, dead, fussy, relay, game="six-card-61", lang="ru")
    assert ann.find(".friend-qr path") and faults(ann) == []

    bob.join(link, MARKUP)
    for player in players:
        player.wait_for("throw")
    hand = ann.hand()
    assert "join" not in bob.driver.current_url and MARKUP in ann.text(".scores") and not ann.all("img[src=x]")
    ann.play_on()
    ann.find("[data-delivery=delivered]")
    assert faults(ann) == []

    bob.reload()
    bob.play_on()
    for player in players:
        player.wait_for("over")
        player.until(player.history)
    assert ann.scores() == bob.scores()[::-1] and max(ann.scores()) == 61
    assert faults(ann) == []

    ann.click("[data-tool=menu]")
    ann.click("[data-open=deals]")
    ann.click("[data-open=relays]")
    ann.click("[data-action=test-relays]")
    assert "pow" in ann.find("[data-state=refusing]").text
    bob.go("#/friends")
    bob.click("[data-person] a")
    bob.click("[data-action=invite]")
    ann.go("#/")
    ann.click("[data-status=invites]")
    ann.click("[data-action=join]")
    bob.find("[data-hand] [data-card]")

    ann.driver.get("about:blank")  # which frees a socket
    events = relay.events()
    on_relay = json.dumps(events)
    assert len(events) > 30 and re.search("join=([^&]{20})", link)[1] not in on_relay
    assert not set(re.split("[^A-Za-z0-9+/]", on_relay)) & {"Ann", "onerror", "entries", "play", *hand}


def test_a_relay_that_says_ok_and_keeps_nothing_is_not_believed(players, new_relay):
    ann, bob = players
    link = invite(ann, new_relay("forgetful").start())
    ann.driver.get("about:blank")
    bob.join(link, "Bob")
    bob.find("[data-trouble=forgetful]")
    assert not bob.all("[data-delivery=sent]")


def test_a_site_whose_security_policy_blocks_relays_says_so(players, new_relay):
    ann, _ = players
    ann.host.policy = STRICT_POLICY
    ann.expected_errors += ["Content Security Policy"]
    ann.open_beside()
    ann.run("return navigator.serviceWorker.getRegistration().then((worker) => worker?.unregister())")
    invite(ann, new_relay())
    ann.find("[data-trouble=forbidden]")


def test_a_whole_game_of_four(players, new_relay):
    drivers = [start_test_browser("chromium") for _ in range(2)]
    try:
        ann, *guests = four = [*players, *(Player(driver, players[0].host) for driver in drivers)]
        link = invite(ann, new_relay().start(), game="four-player-61")
        for count, (guest, name) in enumerate(zip(guests, ("Bob", "Cy", "Di"), strict=True), 1):
            guest.join(link, name)
            ann.find(f"[data-joined='{count}'], [data-hand] [data-card]")
        for player in four:
            player.wait_for("throw")
        assert len({card for player in four for card in player.hand()}) == 20 and faults(ann) == []
        for player in four:
            player.play_on()
        for hole in (20, 40):  # Four browsers on two cores may take longer over a game than one wait allows.
            ann.until(lambda hole=hole: max(ann.scores(), default=0) >= hole)
        for player in four:
            player.wait_for("over")
            player.until(player.history)
        assert [player.scores() for player in four] == [ann.scores(), ann.scores()[::-1]] * 2
        assert max(ann.scores()) == 61
    finally:
        for driver in drivers:
            driver.quit()
