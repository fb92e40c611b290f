import copy
import json
import pickle
import random

import pytest

import cribbage
from cribbage.engine.errors import CribbageError
from cribbage.engine.record import MAX_RECORD_SIZE, outcome, parse_record, replay

DEAL = {
    "dealer": 0,
    "hands": [["JS", "2C", "KH", "AH", "3D", "2D"], ["4C", "6S", "QC", "5H", "AC", "JC"]],
    "discards": [["2D", "3D"], ["5H", "JC"]],
    "starter": "9C",
    "plays": ["4C", "AH", "QC"],
}
RECORD = {
    "format": "cribbage-record",
    "version": 1,
    "rules": {"variant": "six-card", "target": 121},
    "start": [100, 95],
    "deals": [DEAL],
}


def changed(deal=(), **changes):
    return json.dumps(copy.deepcopy(RECORD) | {"deals": [DEAL | dict(deal)]} | changes)


def test_an_unfinished_record_is_scored_as_far_as_it_goes():
    assert outcome(replay(parse_record(changed()))) == {"scores": [100, 97], "winner": None, "skunk": [0, 0]}
    assert outcome(replay(parse_record(changed(deals=[], start=[100.0, 95]))))["scores"] == [100, 95]


def test_a_forced_card_is_not_played():
    game = replay(parse_record(changed({"plays": ["4C", "AH", "QC", "KH", "AC"]})))
    assert game.view(0).playable == ("2C",)
    assert game.deals[0].plays[-1] == "AC"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (changed({"starter": "JS"}), "deal 1: JS appears twice"),
        (changed({"hands": [DEAL["hands"][0]] * 2}), "deal 1: JS appears twice"),
        (changed({"hands": DEAL["hands"][:1]}), "deal 1: six-card needs 2 hands of 6 cards"),
        (changed({"crib": ["7D"]}), "deal 1: in six-card the crib takes 0 from the deck, not 1"),
        (changed({"discards": [["2D", "4C"], ["5H", "JC"]]}), "deal 1: it is seat 0's turn, and it doesn't hold 4C"),
        (changed({"discards": [["2D"], ["5H", "JC"]]}), "deal 1: seat 0 must throw 2 to the crib, not 1"),
        (changed({"plays": ["4C", "2D"]}), "deal 1: it is seat 0's turn, and it doesn't hold 2D"),
        (changed({"plays": ["4C", "0H"]}), 'deal 1: "0H" is not a card: write cards like 5H, 10♦ or JS'),
        (changed({"plays": ["QC", "KH", "4C", "JS"]}), "deal 1: JS would take the count to 34, past 31"),
        (changed({"starter": None}), "deal 1: 4C comes while the game waits for seat 0's starter"),
        (changed({"claims": [2]}), "deal 1: a claim comes while the game waits for seat 0's play"),
        (changed({"plays": ["4C", "AH", "QC", "2C"]}, start=[0, 120]), "deal 1: 2C comes after the end of the game"),
        (changed(deals=[DEAL, DEAL]), "deal 1: it is unfinished, but another deal follows"),
        (
            changed(deals=[DEAL | {"plays": "4C AH QC KH AC 2C 6S JS"}, DEAL], start=None),
            "deal 2: the deal passes to seat 1, not seat 0",
        ),
        (changed(start=[121, 0]), "start must be a whole number from 0 to 120, not 121"),
        (changed(start=[1]), "start needs 2 scores"),
        (changed(version=2), "version 2 needs a newer release to read it"),
        (changed(format="pgn"), 'not a game record: its format must be "cribbage-record"'),
        (changed(rules={"lowball": True}), '"lowball" is not a known rule'),
        (changed(rules={"variant": "five-card", "target": 120}), "a game is played to 61, 91 or 121, not 120"),
        (changed(rules={"muggins": True}), 'muggins needs counting by hand ("show" or "all")'),
        (changed()[:-20], "the JSON is cut off before its end"),
        (changed().replace('"version"', "version"), "not valid JSON at line 1, column 31"),
        (changed()[:-1] + ', "start": [0, 0]}', 'the key "start" appears twice'),
        ("[" * 33, "nested more than 32 levels deep"),
        (" " * (MAX_RECORD_SIZE + 1), "larger than the limit of 1,000,000 bytes"),
    ],
    ids=lambda value: value[:40] if value[0].isalpha() else "",
)
def test_a_broken_record_is_refused_with_its_cause(text, cause):
    with pytest.raises(CribbageError) as refusal:
        replay(parse_record(text))
    assert str(refusal.value) == cause


@pytest.mark.parametrize(
    "rules", [cribbage.Rules(target=61), cribbage.Rules("three-player", 61, "all", muggins=True)], ids=repr
)
def test_a_replayed_game_is_the_game_that_was_played_however_it_is_taken_apart(rules):
    game, rng = cribbage.new_game(rules, seed="apart"), random.Random(1)
    while not game.is_over:
        game.push(rng.choice(game.legal_moves()))
    read, popped = cribbage.from_record(game.to_record()), cribbage.from_record(game.to_record())
    assert [each.earned for each in read.after_each_deal()] == [each.earned for each in game.after_each_deal()]
    assert (read.copy().events, pickle.loads(pickle.dumps(read)).played()) == (game.events, game.played())
    for _ in range(len(game.moves) // 2):
        assert (popped.pop(), popped.whole_position) == (game.pop(), game.whole_position)
    popped.push(move := game.legal_moves()[0])
    game.push(move)
    assert (popped.to_record(), popped.events) == (game.to_record(), game.events)
