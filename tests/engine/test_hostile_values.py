"""What the library returns can cross between processes, and no argument can hang it or raise another error."""

import itertools
import multiprocessing
import pickle
from functools import reduce

import pytest

import cribbage
from cribbage import CribbageError, Game, Position, Rules

THROW = "pone 5 5 X 2 3 9"
HOSTILE = {
    "endless": lambda: itertools.repeat("5H"),
    "endless lists": lambda: itertools.repeat(["5H"]),
    "endless inside": lambda: [itertools.repeat("5H")] * 2,
    "deep list": lambda: reduce(lambda inner, _: [inner], range(20_000), []),
    "deep dict": lambda: reduce(lambda inner, _: {"a": inner}, range(20_000), {}),
    "deep JSON": lambda: "[" * 100_000,
    "wide": lambda: reduce(lambda inner, _: [inner] * 10, range(30), []),
    "huge": lambda: 10**100_000,
    "huge inside": lambda: [10**100_000, 0],
    "huge range": lambda: range(10**30),
    "digits": lambda: "9" * 5000,
}
ENTRIES = [
    *(cribbage.parse_cards, cribbage.new_game, cribbage.from_record, cribbage.analyse, cribbage.play_match),
    *(cribbage.Computer, cribbage.Computer().choose, Rules, Position.parse, Game.from_position),
    *(cribbage.Play, cribbage.TurnStarter, cribbage.Throw, cribbage.Reveal, cribbage.DealCards),
    *(cribbage.Claim, cribbage.Call, Position.parse(THROW).apply, Position.parse(THROW).seen_by),
    *(cribbage.new_game().push, cribbage.new_game().position),
    lambda value: cribbage.score(value, "5S"),
    lambda value: cribbage.score("5 5 5 J", value),
    lambda value: cribbage.score("5 5 5 J", "5", value),
    lambda value: cribbage.analyse(THROW, value),
    lambda value: cribbage.from_record(cribbage.new_game().to_record(), value),
    lambda value: cribbage.Throw("5H", value),
    lambda value: cribbage.DealCards([], value),
    lambda value: Game(value, 0),
    lambda value: Game(Rules(), value),
    lambda value: Game(Rules(), 0, value),
    lambda value: Game.from_position(Position.parse(THROW), value),
    *(lambda value, key=key: cribbage.Computer(**{key: value}) for key in ("seed", "match")),
    *(
        lambda value, key=key: cribbage.new_game(**{key: value})
        for key in ("seed", "start", "target", "counting", "muggins", "dealer")
    ),
    *(
        lambda value, key=key: cribbage.play_match("easy", **{key: value})
        for key in ("opponent", "games", "variant", "target", "start", "seed", "jobs")
    ),
]


@pytest.mark.parametrize("make", HOSTILE.values(), ids=HOSTILE)
def test_every_entry_refuses_it_briefly(make):
    value = make()
    for entry in ENTRIES:
        with pytest.raises(CribbageError) as refusal:
            entry(value)
        assert len(str(refusal.value)) < 200


def test_a_bad_move_in_a_process_pool_comes_back_as_its_error():
    with multiprocessing.get_context("spawn").Pool(1) as pool, pytest.raises(CribbageError) as refusal:
        pool.apply_async(cribbage.parse_cards, ["5H 5H"]).get(timeout=60)
    assert (refusal.value.kind, refusal.value.facts) == ("duplicate-card", {"card": "5H"})
    assert str(refusal.value) == "5H appears twice"


def test_all_that_the_library_returns_can_be_pickled():
    game = cribbage.new_game(seed=1, start=(110, 110), counting="all", muggins=True)
    while not game.is_over:
        values = game.position(), game.legal_moves(), game.turn, game.rules, game.moves, game.events
        assert pickle.loads(pickle.dumps(values)) == values
        game = pickle.loads(pickle.dumps(game))
        game.push(cribbage.Computer("easy").choose(game.position()))
    assert pickle.loads(pickle.dumps(cribbage.from_record(game.to_record()))).to_record() == game.to_record()
    values = cribbage.score("5 5 X X", "5"), cribbage.analyse(THROW), cribbage.Computer()
    values += (cribbage.play_match("easy", "easy", games=2, start=115),)
    assert pickle.loads(pickle.dumps(values)) == values
    assert pickle.loads(pickle.dumps(Position.parse(THROW))).suits_assumed


def test_analyse_says_that_it_assumed_suits():
    assert repr(cribbage.analyse(THROW)[0]).endswith(", suits assumed>")
    assert not cribbage.analyse("pone 5H 5C TD 2S 3S 9S")[0].suits_assumed
