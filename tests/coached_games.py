"""Games and positions for the coach's tests."""

import json
import random

from staging import as_save, cards, play_out, random_steps, staged

from cribbage.coach.advice import advise
from cribbage.coach.positions import ThrowPosition
from cribbage.coach.reasons import reason
from cribbage.engine.moves import Claim
from cribbage.engine.record import write_record
from cribbage.engine.rules import Rules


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


def careless_game():
    """The player throws two fives to the other's crib, and counts their hand short."""
    game = staged("2C 4D 8H QS", "AC 3D 7H KS", starter="9S", crib="5C 5D TC TD", start=[108, 108], counting="show")
    play_out(game)
    for claim in (0, 0, 20):
        game.push(Claim(claim))
    return as_save(game, marks=["seed"])


def reason_for(view, cards=None):
    advice = advise(view)
    return reason(advice, cards and advice.find(cards))
