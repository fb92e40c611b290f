"""What a release offers and does, as data. The tests beside this file hold later code to it.

To write the fixtures of a release, put its checkout first on the path:

    PYTHONPATH=CHECKOUT:tests python tests/release/released.py tests/fixtures/release-1
"""

import gzip
import hashlib
import json
import random
import sys
from dataclasses import asdict
from pathlib import Path

from staging import EVERY_RULES, random_steps

from cribbage import api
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


def ask(request):
    return json.loads(api.handle(json.dumps(request)))


def _next_request(reply, rng):
    kind, view = reply["prompt"]["kind"], reply["view"]
    if kind == "throw":
        return {"op": "game.throw", "cards": rng.sample(view["hand"], reply["prompt"]["count"])}
    if kind == "play":
        return {"op": "game.play", "card": rng.choice(view["playable"])}
    if kind in ("claim", "call"):
        return {"op": f"game.{kind}", "points": rng.choice((0, 0, 2, 4))}
    return {"op": {"cover": "game.uncover", "continue": "game.continue", "computer": "game.auto"}[kind]}


def exchanges():
    """Requests and their replies over whole games. The computer's own moves are left out, since it may improve."""
    found, rng = [], random.Random(1)
    for setup in (
        {"target": 61, "level": "easy", "match": "best-of-3"},
        {"variant": "five-card", "people": 2, "counting": "all", "muggins": True},
        {"variant": "three-player", "level": "easy", "counting": "show", "dealer": 1, "seat": 2},
        {"variant": "four-player", "level": "easy", "people": 2},
    ):
        request = {"op": "game.start", "id": "frozen", "setup": setup | {"seed": "frozen"}}
        while True:
            reply = ask(request)
            if request["op"] != "game.auto":
                found.append((request, reply))
            if rng.random() < 0.1 or reply["prompt"]["kind"] == "over":
                for other in ({"op": "game.open"}, {"op": "game.play", "card": "XX"}, {"op": "game.hinted"}):
                    found.append((other | {"save": reply["save"]}, ask(other | {"save": reply["save"]})))
            if reply["prompt"]["kind"] == "over":
                break
            request = _next_request(reply, rng) | {"save": reply["save"]}
    return found


if __name__ == "__main__":
    (folder := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    games = {label(rules): [random_game(rules, n) for n in range(GAMES_FOR_EACH_RULES)] for rules in EVERY_RULES}
    fixtures = {"games": games, "deals": seeded_deals(), "replies": exchanges()}
    for name, value in fixtures.items():
        (folder / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(value).encode(), mtime=0))
