"""Whatever is typed, linked or stored, only our own error may come out. FUZZ_ROUNDS=50 makes a long run."""

import copy
import json
import os
import random
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pytest
from device import Device
from hypothesis import given, settings
from hypothesis import strategies as st
from memory_relays import Network
from sitting import new_session, steps

from cribbage.app.address import address
from cribbage.app.feature_store import note_key
from cribbage.app.routes import SCREENS
from cribbage.engine.cards import DECK, parse_cards
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import COUNTING, VARIANTS
from cribbage.site.python import browser_sources
from cribbage.storage import archive
from cribbage.table.save import read_finished, read_save, write_save

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1"))
FIXTURES = Path(__file__).parent / "fixtures"
ARCHIVE = (FIXTURES / "archive-1.json").read_bytes()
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


@pytest.fixture(scope="module")
def saves():
    """Saves at many steps, of every variant, with counting by hand too."""
    found = [write_save(each.save) for each in steps(new_session(seed="fuzz"))][::-4]
    for variant in VARIANTS:
        by_hand = new_session(variant, seed="fuzz", counting=COUNTING[-1], muggins=True)
        found += [write_save(each.save) for each in islice(steps(by_hand), 30)]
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


def parameter_names():
    """The parameters that screens read from their addresses, so that new ones are fuzzed as they are added."""
    sources = "".join(
        source.decode() for path, source in browser_sources().items() if re.match("cribbage/app/.*py$", path)
    )
    return sorted(set(re.findall(r'parameters(?:\.get\(|\[)"(\w+)"', sources)))


def with_every_feature(chance=None):
    """A device with each kind of item that the fixtures hold. With `chance`, each is damaged."""
    device = Device(ports=Network().ports)
    for path in sorted(FIXTURES.glob("archive-*.json")):
        for item in json.loads(path.read_bytes()).get("features", []):
            value = mutated({"value": item["value"]}, chance).get("value") if chance else item["value"]
            device.notes[note_key(item["feature"], item["key"])] = as_stored(value)
    return device


def as_stored(value):
    """The page sends Python JSON, which has no NaN."""
    return json.loads(json.dumps(value), parse_constant=lambda _: None)


@pytest.mark.parametrize("screen", SCREENS)
def test_addresses(screen, saves):
    """The test's device fails on any error that the application reports as its own fault."""
    chance, names, device = random.Random(screen), parameter_names(), with_every_feature()
    assert {"game", "position", "code", "section"} <= set(names)
    device.rows = [{"number": 1, "id": "known", "save": saves[0]}]
    values = [
        "known",
        "throw",
        "data",
        "2026-03-14",
        "9999-12-31",
        "0001-01-01",
        "pone 5 5 J Q 2 9",
        *map(str, ODDITIES),
    ]
    tab = device.open()
    for _ in range(12 * ROUNDS):
        chosen = {name: chance.choice(values).replace("\ud800", "") for name in chance.sample(names, len(names) // 2)}
        assert tab.send(type="go", address=address(screen, **chosen)).phase != "error", chosen


@pytest.mark.parametrize("seed", range(8 * ROUNDS))
def test_stored_data(seed, saves):
    chance = random.Random(seed)
    device = with_every_feature(chance)
    at_table, finished = (json.dumps(mutated(json.loads(save), chance)) for save in (chance.choice(saves), saves[0]))
    device.local |= {"game": json.dumps({"version": 1, "save": at_table}), "replaced:1": json.dumps({"save": finished})}
    device.local |= {key: json.dumps(chance.choice(ODDITIES)) for key in ("picked", "records", "replaced:2")}
    device.rows, device.rows_made = [{"number": 1, "id": "damaged", "save": finished}], 1
    tab = device.open()
    for screen in SCREENS:
        assert tab.send(type="go", address=address(screen)).phase != "error", screen
