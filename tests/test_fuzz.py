"""Whatever the parsers are given, only our own error may come out. FUZZ_ROUNDS=50 makes a long run."""

import copy
import json
import os
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import OPERATIONS, good_request, start, whole_game

from cribbage import api
from cribbage.engine.cards import DECK, parse_cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import COUNTING, VARIANTS
from cribbage.site.python import browser_sources
from cribbage.storage import archive
from cribbage.table.save import read_finished, read_save, write_save

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))
ARCHIVE = (Path(__file__).parent / "fixtures" / "archive-1.json").read_bytes()
ODDITIES = [
    *(None, True, False, 0, 1, 2, 3, -1, 31, 61, 120, 121, 10**30, 0.5, 1e308, float("nan"), float("inf")),
    *("", " ", "\x00", "\ud800", "²", "５", "x" * 3000, "5H", "5H 5H", "5H 5C 5D JS", "AS 2S 3S 4S 5S 6S", "hard"),
    *([], [[]], [None], [0, 0], [120, 120], [0, 0, 0], [[], []], ["5H"], [{}], [{}, {}], {}, {"": {}}),
    *VARIANTS,
    *COUNTING,
]


def keys_read_by(*layers):
    """Every key that the code reads from untrusted JSON, so that new ones are fuzzed as they are added."""
    sources = [
        source.decode()
        for path, source in browser_sources().items()
        if re.match(rf"cribbage/({'|'.join(layers)})/.*py$", path)
    ]
    return sorted(set(re.findall(r'\.(?:get|whole|text|choice|flag|items|cards?|child)\("(\w+)"', "".join(sources))))


KEYS = keys_read_by("engine", "table", "coach")


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for child in value.values() if isinstance(value, dict) else value:
            yield from containers(child)


def mutated(value, chance):
    """A copy with one to three things replaced, added, dropped or repeated."""
    value = copy.deepcopy(value)
    for _ in range(chance.randint(1, 3)):
        found = list(containers(value))
        target = chance.choice(found if chance.random() < 0.5 else [each for each in found if isinstance(each, dict)])
        new = copy.deepcopy(chance.choice(chance.choice((ODDITIES, ODDITIES, DECK, found))))
        places = list(target) if isinstance(target, dict) else range(len(target))
        if places and (kind := chance.randrange(3)) < 2:
            target.pop(chance.choice(places)) if kind else target.__setitem__(chance.choice(places), new)
        elif isinstance(target, dict):
            target[chance.choice(KEYS)] = new
        else:
            target.insert(chance.randint(0, len(target)), new)
    return value


def answer(request):
    """The door's reply, which the page must be able to parse: JSON has no NaN."""
    return json.loads(api.handle(json.dumps(request)), parse_constant=lambda word: pytest.fail(f"{word}: {request}"))


@pytest.fixture(scope="module")
def saves():
    """Saves at many steps, of every variant, with counting by hand too."""
    found = [reply["save"] for reply in whole_game(level="easy", seed="fuzz")[::-4]]
    for variant in VARIANTS:
        reply = answer(start(variant=variant, level="easy", seed="fuzz", counting=COUNTING[-1], muggins=True))
        for _ in range(30):
            found.append(reply["save"])
            reply = answer({"op": "game.auto", "save": reply["save"]})
    return found


@settings(max_examples=300 * ROUNDS)
@given(st.text(st.characters()) | st.text("A210TJQKcdhsCS♣♥５ｈ\ufe0f, 、"))
def test_cards(text):
    with suppress(CribbageError):
        assert set(parse_cards(text)) <= set(DECK)


def test_records(saves):
    chance, accepted, tries = random.Random(1), 0, 1500 * ROUNDS
    for _ in range(tries):
        try:
            save = read_save(json.dumps(mutated(json.loads(chance.choice(saves)), chance)))
        except CribbageError:
            continue
        accepted += 1
        assert read_save(write_save(save)).game.scores == save.game.scores
    assert 0.02 < accepted / tries < 0.9


def test_files():
    chance, refusals = random.Random(2), set()
    for turn in range(400 * ROUNDS):
        data = bytearray(json.dumps(mutated(json.loads(ARCHIVE), chance)).encode(chance.choice(("utf-8", "utf-16"))))
        if turn % 2:
            at = chance.randrange(len(data))
            data[at : at + chance.choice((0, 1, 9, 10**6))] = chance.randbytes(chance.randrange(3))
        try:
            list(map(read_finished, archive.read_file(bytes(data)).games))
        except CribbageError as refusal:
            refusals.add(refusal.kind)
    assert {"not-text", "not-json", "cut-off", "bad-field", "unknown-card"} <= refusals


@settings(max_examples=200 * ROUNDS)
@given(st.text(st.characters()) | st.text('{}[]":,\\ op0-1eu'))
def test_request_text(text):
    assert "error" in json.loads(api.handle(text))


@pytest.mark.parametrize("operation", OPERATIONS)
def test_requests(operation, saves):
    chance, refused = random.Random(operation), set()
    for _ in range(40 * ROUNDS):
        request = good_request(operation)
        if "save" in request and chance.random() < 0.5:
            save = json.loads(chance.choice((request["save"], chance.choice(saves))))
            text = json.dumps(mutated(save, chance) if chance.random() < 0.7 else save)
            request = json.loads(json.dumps(request).replace(json.dumps(request["save"]), json.dumps(text)))
        else:
            request = mutated(request | {key: chance.choice(ODDITIES) for key in chance.sample(KEYS, 2)}, chance)
        refused.add("error" in answer(request | {"op": operation}))
    refused.add("error" in answer({key: [0] for key in KEYS} | {"op": operation}))
    # The list of drills reads only stored notes, and a damaged note is begun again, not refused.
    assert refused == ({False} if operation == "coach.drills" else {True, False})
