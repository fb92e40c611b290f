"""What the first release did, as data. The tests beside this file hold later code to it."""

import gzip
import hashlib
import json
import random
from dataclasses import asdict
from pathlib import Path

from staging import random_steps

from cribbage.engine.record import write_record
from cribbage.engine.rules import VARIANTS
from cribbage.engine.shuffle import cut_for_deal, lay_out

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-1"
GAMES_FOR_EACH_RULES = 4


def load(name):
    return json.loads(gzip.decompress((FIXTURES / f"{name}.json.gz").read_bytes()))


def digest(value):
    text = json.dumps(value, default=lambda item: [type(item).__name__, asdict(item)])
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def label(rules):
    return f"{rules.variant.name}-{rules.target}-{rules.counting}-{rules.muggins}"


def random_game(rules, number):
    """A digest of the turn and the number of events at each step, then the events, the views and the record."""
    steps = []
    for game in random_steps(rules, random.Random(f"{label(rules)}/{number}")):
        steps.append((game.turn.kind, game.turn.seat, len(game.events), list(game.scores), game.winner))
    return digest([steps, game.events, game.deals, write_record(game)])


def seeded_deals():
    return {
        name: digest([[lay_out(variant, f"s{n}", n + 1), cut_for_deal(variant.seats, f"s{n}")] for n in range(50)])
        for name, variant in VARIANTS.items()
    }
