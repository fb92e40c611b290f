"""Games and positions for the coach's tests."""

import json
import random

from samples import ask
from staging import cards, random_steps

from cribbage.coach.positions import ThrowPosition
from cribbage.engine.record import write_record
from cribbage.engine.rules import Rules


def coach(name, **fields):
    return ask({"op": f"coach.{name}", **fields})


def bare(game):
    return json.dumps(write_record(game))


def random_game(rules, seed, deals=1000):
    """Random choices, up to the end of the game or of that many deals."""
    for game in random_steps(rules, random.Random(seed)):
        if len(game.deals) == deals and game.turn.kind == "deal":
            break
    return game


def dealt(hand, deals, score=None):
    return ThrowPosition.typed(Rules(), cards(hand), deals=deals, score=score)
