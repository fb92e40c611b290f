"""Seeded friends' games with reloads, second tabs, absences, relays that fail, and a friend who keeps a secret back."""

import json
import os
import random

import pytest
from memory_relays import text_of
from two_friends import scores, statuses

RULES = [
    {"game": "five-card", "match": "best-of-3", "playForced": True, "moveOn": True},
    {"game": "six-card-61", "pace": "fast"},
    {"game": "five-card", "counting": "all", "muggins": True},
]
SEEDS = range(int(os.environ.get("FRIEND_BATCHES", "1")))


@pytest.mark.parametrize("seed", SEEDS)
def test_both_devices_record_the_same_game_whatever_befalls_them(new_world, seed):
    world, chance, settings = new_world("one", "two", seed=seed), random.Random(seed), RULES[seed % len(RULES)]
    tabs = list(world.seat_both(settings))
    address = tabs[0].address
    for _ in range(3000):
        if all(tab.prompt == "over" for tab in tabs):
            break
        tab, roll = tabs[seat := chance.randrange(2)], chance.random()
        if roll < 0.02:
            world.reload(tab)
        elif roll < 0.04:
            world.move(second := world.open(tab.device, address))
            world.close(second)
        elif roll < 0.06:
            world.close(tab)
            world.play(tabs[1 - seat])
            tabs[seat] = world.open(tab.device, address)
        elif roll < 0.08:
            chance.choice(world.relays).stop()
        elif not world.move(tab):
            chance.choice(world.relays).is_up = True
            world.wait(2)
        assert not any(tab.all("[data-notice=error], [data-friend]") for tab in tabs)
    assert [tab.prompt for tab in tabs] == ["over", "over"] and scores(tabs[0]) == scores(tabs[1])[::-1]
    for relay in world.relays:
        relay.is_up = True
    world.wait(35)
    (ours,), (theirs,) = ([json.loads(row["save"])["deals"] for row in tab.device.rows] for tab in tabs)
    assert [deal["hands"] for deal in ours] == [deal["hands"][::-1] for deal in theirs]
    assert [deal.get("plays") for deal in ours] == [deal.get("plays") for deal in theirs]


def at_the_end_without_the_last_secrets(world):
    """The winner and the loser. Neither has the other's last secret, though they have the moves beside it."""
    tabs, last = world.seat_both({"game": "six-card-61"}), {}
    world.play(*tabs)
    winner, loser = tabs if scores(tabs[0])[0] == 61 else tabs[::-1]
    for event in world.relay.events.values():
        if '["secret"' in text_of(event):
            last[event["pubkey"]] = event["id"]
    unseal = world.network.ports["crypto.unseal"]

    def without_secret(event, text, cipher):
        if event["id"] != last.get(cipher.get("with")):
            return text
        body = json.loads(text)
        return json.dumps(body | {"entries": [entry for entry in body["entries"] if entry[0] != "secret"]})

    def censored(tab, events, **more):
        return [without_secret(*pair, more["cipher"]) for pair in zip(events, unseal(tab, events, **more), strict=True)]

    world.network.ports["crypto.unseal"] = censored
    for tab in tabs:
        world.close(tab)
        tab.device.rows.clear()
    return winner, loser


def test_without_the_last_secret_a_friends_win_does_not_count_and_their_loss_does(world):
    winner, loser = at_the_end_without_the_last_secrets(world)
    tab = world.open(loser.device)
    assert tab.prompt == "friend" and "to show" in tab.text(".friend-waiting") and not tab.all(".result")
    world.choose(tab, "home")
    assert statuses(tab) == ["their-move"] and not tab.device.rows

    tab = world.open(winner.device)
    assert tab.prompt == "over" and "you 1" in tab.text("[data-tally]") and not tab.all("[data-open=review]")
    world.choose(tab, "log")
    assert "?" not in tab.text("[data-dialog=log]")
    world.press(tab, "Close")
    world.choose(tab, "home")
    assert statuses(tab) == ["won"]
    world.press(tab, "[data-open=friends]", "Remove", "[data-answer=yes]")
    (table,) = (json.loads(row["save"])["table"] for row in tab.device.rows)
    assert (table["resigned"], table["forfeited"]) == (1, True)
