"""What a friend's table says of a move's journey is true, whatever the relays do."""

import pytest
from memory_relays import seal, text_of
from two_friends import delivery, pile, statuses, stored_games

from cribbage.friend.connection import FULL_PAGE
from cribbage.friend.dealing import digest
from cribbage.friend.exchange import MOST_LOBBY_EVENTS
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
    "says OK and keeps nothing": (lambda relay: setattr(relay, "keeps", False), "refusing"),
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
    pone.signal("socket.resumed", False)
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
