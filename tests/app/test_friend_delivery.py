"""What a friend's table says of a move's journey is true, whatever the relays do."""

import pytest
from memory_relays import seal, text_of
from two_friends import delivery, pile, statuses, stored_games

from cribbage.friend.connection import FULL_PAGE
from cribbage.friend.dealing import digest
from cribbage.friend.exchange import MOST_LOBBY_EVENTS
from cribbage.friend.invitation import DEFAULT_RELAYS, FORMER_DEFAULT_RELAYS
from cribbage.friend.nostr import MESSAGE_KIND

MINUTE = 60_000


def status_at_home(world, tab):
    home = world.open(tab.device, "#/")
    world.close(home)
    return statuses(home)


def test_a_move_is_sent_while_the_friend_is_away_and_delivered_once_they_are_back(world):
    pone, dealer = world.at_the_lead()
    world.close(dealer)
    world.move(pone)
    world.wait(5)
    assert (delivery(pone), status_at_home(world, pone)) == ("sent", ["their-move"])
    dealer = world.open(dealer.device)
    assert pile(dealer) == pile(pone) and delivery(pone) == "sent"
    world.wait(3)
    assert delivery(pone) == "delivered"


def refuse(reason):
    return lambda relay: setattr(relay, "refusal", lambda event: reason)


FAULTS = {
    "down": (lambda relay: relay.stop(), "unreachable"),
    "silent": (lambda relay: setattr(relay, "answers", False), "unreachable"),
    "says OK and keeps nothing": (lambda relay: setattr(relay, "keeps", False), "forgetful"),
    "wants payment": (refuse("blocked: pay first"), "refusing"),
    "limits the rate": (refuse("rate-limited: slow down"), "busy"),
    "believes no date": (refuse("invalid: created_at too early"), "clock"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_move_that_no_relay_holds_is_never_called_sent_and_goes_when_it_can(world, fault):
    pone, dealer = world.at_the_lead()
    world.close(dealer)
    sound, posts, (spoil, shown) = dict(vars(world.relay)), world.relay.posts, FAULTS[fault]
    spoil(world.relay)
    world.move(pone)
    for _ in range(40):
        assert delivery(pone) not in ("sent", "delivered")
        world.wait(1)
    assert delivery(pone) == shown and world.relay.posts - posts < 8
    assert status_at_home(world, pone) == ["unsent"]

    vars(world.relay).update({name: sound[name] for name in ("is_up", "keeps", "answers", "refusal")})
    pone.signal("socket.resumed", True)
    world.wait(45)
    assert delivery(pone) == "sent"
    assert pile(world.open(dealer.device)) == pile(pone) != []


def test_a_move_stops_being_sent_if_the_relay_loses_it_and_will_not_take_it_again(world):
    pone, dealer = world.at_the_lead()
    world.close(dealer)
    world.move(pone)
    world.relay.stop()
    world.relay.is_up = True
    refuse("restricted: members only")(world.relay)
    world.wait(3)
    assert (delivery(pone), status_at_home(world, pone)) == ("refusing", ["unsent"])


def test_an_unsent_welcome_is_not_hidden_by_the_game_that_follows_it(new_world):
    for seed in range(4):
        world = new_world(seed=seed)
        ann, link = world.invite()
        world.relay.refusal = lambda event: "blocked: no" if "welcome" in text_of(event) else ""
        world.join(link)
        assert delivery(ann) == "refusing"


@pytest.mark.parametrize("minutes_fast", [16, 5 * 60, 24 * 60])
def test_a_fast_clock_blocks_nothing(world, minutes_fast):
    ann, link = world.invite()
    world.relay.refusal = lambda event: (
        "invalid: created_at too late" if event["created_at"] > ann.device.time / 1000 + 900 else ""
    )
    device = world.device()
    device.time += minutes_fast * MINUTE
    bob = world.join(link, device=device)
    world.reload(bob)
    world.move(ann)
    world.wait(3)
    assert delivery(ann) == "delivered"
    world.move(bob)
    assert "play" in (ann.prompt, bob.prompt)


def test_one_working_relay_is_enough_and_an_emptied_one_is_refilled(new_world):
    world = new_world("dead", "working")
    dead, working = world.relays
    dead.stop()
    pone, dealer = world.at_the_lead()
    world.move(pone)
    assert delivery(pone) == "sent" and dealer.prompt == "play"
    working.stop()
    dead.is_up = True
    world.wait(4)
    assert {event["id"] for event in stored_games(pone)[0]["events"]} <= dead.events.keys()


def test_a_relay_that_gives_only_its_newest_events_is_asked_for_the_older_ones(world):
    pone, dealer = world.at_the_lead()
    world.close(dealer)
    world.move(pone)
    for _ in range(FULL_PAGE + 5):
        pone.device.time += 1000
        world.press(pone, "[data-tool=say]", "[data-phrase=hello]")
    world.close(pone)
    world.relay.page_size = FULL_PAGE
    assert world.open(dealer.device).prompt == "play"


def test_forged_and_malformed_events_are_dropped_and_a_newer_version_asks_for_an_update(world):
    pone, dealer = world.at_the_lead()
    (game,) = stored_games(pone)
    secret, contact = game["signingKey"], game["contact"]

    def event(text, **changes):
        header = {"kind": MESSAGE_KIND, "created_at": 1, "tags": [["d", contact["rooms"][-1]]]}
        return seal(text, {"secret": secret, "with": contact["friend"]}, secret, header) | changes

    before, newer = stored_games(dealer)[0]["events"], '{"v":2}'
    for bad in (
        event(newer, sig="0" * 128),
        event(newer + " " * 30_000),
        event(newer, created_at=-1),
        event('{"v":1,"received":0,"entries":[["resign","x",""]]}'),
        event("not JSON"),
    ):
        world.relay.pass_on(bad)
    for junk in ("", "[]", "[" * 999, '["OK"]', '["EOSE",3]', '["EOSE","x"]', '["EVENT","x",null]', '["NOTICE","hi"]'):
        dealer.signal("socket.message", {"number": 1, "text": junk})
    world.settle()
    assert stored_games(dealer)[0]["events"] == before and dealer.prompt == "friend"
    world.relay.pass_on(event(newer))
    world.settle()
    assert "newer version" in dealer.text("[data-friend=update]")


def test_a_flood_in_the_lobby_is_not_stored(world):
    ann, _ = world.invite()
    contact = stored_games(ann)[0]["contact"]
    header = {"kind": MESSAGE_KIND, "created_at": 1, "tags": [["d", contact["rooms"][0]]]}
    for number in range(2 * MOST_LOBBY_EVENTS):
        world.relay.pass_on(seal('{"v":1,"join":{"name":""}}', {"key": contact["linkKey"]}, digest(number), header))
    world.settle()
    assert 1 < len(stored_games(ann)[0]["events"]) <= MOST_LOBBY_EVENTS + 1


def test_a_message_is_stored_before_it_is_sent(world):
    pone, _ = world.at_the_lead()
    pone.effects.clear()
    world.move(pone)
    (event_id,) = (event["id"] for event in stored_games(pone)[0]["events"][-1:])
    naming_it = [effect["port"] for effect in pone.effects if event_id in str(effect)]
    assert naming_it[0] == "database.write" and "socket.send" in naming_it


def test_a_site_whose_policy_blocks_the_relays_says_so(world):
    _, link = world.invite()
    world.relay.is_forbidden = True
    assert "security policy" in world.join(link).text("[data-trouble=forbidden]")


def test_ten_games_share_one_socket_on_a_relay_that_limits_connections_and_requests(world):
    guest = world.device().open()
    for _ in range(10):
        ann, link = world.invite()
        world.close(ann)
        world.press(guest.send(type="go", address=link[link.index("#") :]), "[data-action=join]")
    world.relay.most_sockets = 1
    world.reload(guest)
    assert delivery(guest) == "sent" and len(world.relay.sockets) == 1
    assert all(all(game["outbox"].values()) for game in stored_games(guest)) and len(stored_games(guest)) == 10


def test_after_a_lasting_refusal_a_relay_is_sent_no_more_and_its_reason_is_shown(new_world):
    world = new_world("fussy", "working")
    pone, dealer = world.at_the_lead()
    refuse("pow: <b>difficulty</b> 28 is required")(world.relay)
    world.close(dealer)
    before = world.relay.posts
    world.move(pone)
    for _ in range(3):
        world.press(pone, "[data-tool=say]", "[data-phrase=hello]")
    world.relay.stop()
    world.relay.is_up = True
    world.wait(3)
    assert world.relay.posts - before == 2  # one of each player's
    world.choose(pone, "deals")
    world.press(pone, "[data-open=relays]")
    assert "fussy.example Refuses messages: “pow: <b>difficulty</b> 28" in pone.text("[data-state=refusing]")


def test_an_event_with_extra_tags_is_accepted(world):
    pone, dealer = world.at_the_lead()

    def seal_with_more(tab, header, **parts):
        return seal(header=header | {"tags": [["nonce", "7", "8"], [*header["tags"][0], "x"], []]}, **parts)

    world.network.ports["crypto.seal"] = seal_with_more
    world.move(pone)
    assert dealer.prompt == "play"


@pytest.mark.parametrize("site_relays", [[], ["wss://one.example"]])
def test_a_game_on_the_former_defaults_uses_the_present_ones_too_unless_the_site_chose(world, site_relays):
    """None of these addresses exists in this network, which is in memory."""
    ann = world.open(world.device(site={"relays": FORMER_DEFAULT_RELAYS}), "#/invite")
    world.network.contacted.clear()
    world.join(ann.text("[data-invite]"), device=world.device(site={"relays": site_relays}))
    assert set(world.network.contacted) == {*FORMER_DEFAULT_RELAYS, *(() if site_relays else DEFAULT_RELAYS)}
