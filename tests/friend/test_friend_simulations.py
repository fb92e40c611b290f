"""Seeded games over a network that drops, repeats and reorders messages. FRIEND_BATCHES=10 plays a thousand."""

import json
import os
import random

import pytest
from friend_devices import assert_same_game, record_of, settle, two_devices

import cribbage
from cribbage.engine.rules import Rules

BATCHES, GAMES_A_BATCH = int(os.environ.get("FRIEND_BATCHES", "1")), 100
ALL_RULES = [
    Rules(variant, target, counting, muggins)
    for variant, target in (("six-card", 61), ("five-card", 61), ("six-card", 121))
    for counting, muggins in (("auto", False), ("show", False), ("show", True), ("all", False), ("all", True))
]


def simulate(seed):
    """Gives each device's games. One invitation in ten goes on to a rematch, and one game in twenty is resigned."""
    chance = random.Random(seed)
    # Six in seven are of the quickest kind.
    devices = list(
        two_devices(
            seed, chance.choice(ALL_RULES) if seed % 7 == 0 else ALL_RULES[0], protocols=(2, 1 + (seed % 9 > 0))
        )
    )
    games, resign_at = 1 + (seed % 10 == 3), chance.randrange(200) if seed % 20 == 7 else None
    in_flight = []

    def send(sender, messages):
        for message in messages:
            copies = chance.choices((0, 1, 2), (0.2, 0.65, 0.15))[0]
            in_flight.extend([(1 - sender, message)] * copies)

    def is_done(device):
        return device.peer.ended_game and device.peer.save.game_number == games

    send(1, devices[1].advance())
    for step in range(100_000):
        if all(map(is_done, devices)):
            settle(*devices)  # A move may have crossed a resignation, and still be on its way.
            return [[*device.ended, device.peer.ended_game] for device in devices]
        seat = chance.randrange(2)
        device, peer = devices[seat], devices[seat].peer
        assert peer.save.failure is None
        if chance.random() < 0.001:
            devices[seat] = device.copy()
            send(seat, devices[seat].advance())
        elif resign_at is not None and step >= resign_at and peer.remote and not peer.result:
            resign_at = None
            peer.resign()
            send(seat, device.advance())
        elif peer.result and peer.save.game_number < games and not peer.wants_another(0):
            peer.ask_for_another()
            send(seat, device.advance())
        elif device.choice:
            send(seat, device.move(device.random_move(chance)))
        elif in_flight:
            to, message = in_flight.pop(chance.randrange(len(in_flight)))
            if message.room in devices[to].peer.rooms:
                devices[to].receive(message)
                send(to, devices[to].advance())
        elif not devices[1 - seat].choice:  # all is quiet, so each sends again what the other lacks
            for sender, other in ((0, 1), (1, 0)):
                send(sender, [one for one in devices[sender].messages if one not in devices[other].messages])
    raise AssertionError(f"game {seed} never ended")


@pytest.mark.parametrize("batch", range(BATCHES))
def test_both_sides_end_with_the_same_record(batch):
    ended, seeds = [], iter(range(batch * GAMES_A_BATCH, (batch + 1) * GAMES_A_BATCH))
    while len(ended) < GAMES_A_BATCH:
        for hosts, guests in zip(*simulate(next(seeds)), strict=True):
            assert_same_game(hosts, guests)
            ended.append(hosts)
    assert any(game.number == 2 for game in ended)
    assert {(game.result.winner, game.result.ending) for game in ended} >= {(0, "target"), (1, "target")}
    assert any(game.result.ending == "resigned" for game in ended)
    for game in [game for game in ended if game.result.ending == "target"][:10]:
        assert tuple(cribbage.from_record(json.dumps(record_of(game.game))).scores) == game.result.scores
