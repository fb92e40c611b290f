import copy
import doctest
import json
import pickle
import random
from pathlib import Path

import pytest
from staging import EVERY_RULES

import cribbage
from cribbage import Computer, CribbageError, Game, Play, Position, Rules, Throw
from cribbage.engine.cards import UNKNOWN, VALUE

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_in_the_docs_run(page):
    found = doctest.testfile(str(ROOT / page), module_relative=False, optionflags=doctest.ELLIPSIS, encoding="utf-8")
    assert (found.failed, found.attempted > 4) == (0, True)


def test_every_public_name_is_documented():
    page = (ROOT / "docs/library.md").read_text("utf-8")
    assert [name for name in cribbage.__all__ if name not in page or not hasattr(cribbage, name)] == []


def state(game):
    return game.whole_position, game.turn, list(game.scores), game.winner, list(game.events), game.to_record()


def random_game(rules, steps=None, seed=0):
    game, rng = cribbage.new_game(rules, seed, start=[rules.target - 30] * rules.variant.sides), random.Random(seed)
    while not game.is_over and len(game.moves) != steps:
        yield game
        game.push(rng.choice(game.legal_moves()))
    yield game


@pytest.mark.parametrize("rules", EVERY_RULES, ids=repr)
def test_every_choice_can_be_taken_back_and_made_again(rules):
    states = [(state(game := each), each.view(0)) for each in random_game(rules)]
    reread = cribbage.from_record(game.to_record())
    moves = []
    for expected in states[-2::-1]:
        moves.append(game.pop())
        assert (state(game), game.view(0)) == expected
        assert (reread.pop(), state(reread)) == (moves[-1], expected[0])
    with pytest.raises(CribbageError, match="none can be taken back"):
        game.pop()
    for move in reversed(moves):
        game.push(move)
    assert state(game) == states[-1][0]


@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_goes_its_own_way(duplicate):
    *_, game = random_game(Rules(), steps=6)
    before, other = state(game), duplicate(game)
    assert state(other) == before
    while not other.is_over:
        other.push(other.legal_moves()[0])
    assert state(game) == before


def test_a_record_without_a_seed_gives_its_own_cards_again_and_no_others():
    *_, game = random_game(Rules(), steps=13)
    record = json.loads(game.to_record())
    del record["seed"]
    record["deals"] = record["deals"][:1]
    reread = cribbage.from_record(text := json.dumps(record))
    assert (reread.turn.kind, reread.legal_moves(), reread.to_record()) == ("deal", [], text)
    with pytest.raises(CribbageError, match="a record without a seed needs one"):
        Computer().choose(reread.position())
    while reread.turn.kind != "throw":
        throw = reread.pop()
    reread.push(throw)
    assert reread.position().starter == record["deals"][0]["starter"]
    assert cribbage.from_record(text.encode("utf-16"), seed="more").turn.kind == "throw"


def test_a_save_from_the_page_keeps_its_table():
    text = (ROOT / "tests/fixtures/save-1.json").read_text()
    assert json.loads(cribbage.from_record(text).to_record()) == json.loads(text)


@pytest.mark.parametrize("rules", EVERY_RULES[::3], ids=repr)
def test_a_game_goes_on_from_any_position(rules):
    for game in random_game(rules, steps=40):
        if game.turn.kind in ("throw", "play"):
            position = game.position()
            assert Game.from_position(position).position() == position
            dealt = Game.from_position(position, seed="on")
            assert dealt.position() == position
            assert cribbage.from_record(dealt.to_record()).whole_position == dealt.whole_position


def test_unknown_cards_are_dealt_in_keeping_with_a_go():
    position = Position.parse("pone 50-50 hand 2H 3H starter AS played KC 8D 4H go")
    hands = [Game.from_position(position, seed=str(seed)).whole_position.hands[1] for seed in range(30)]
    assert all(UNKNOWN not in hand and min(map(VALUE.get, hand)) == 10 for hand in hands)
    assert len(set(hands)) > 20


@pytest.mark.parametrize(
    "rules", [Rules(), Rules("five-card", counting="all", muggins=True), Rules("four-player")], ids=repr
)
def test_the_computer_makes_legal_moves_and_hard_the_best_of_the_analysis(rules):
    game = cribbage.new_game(rules, "demo", start=(rules.target - 16, rules.target - 23))
    while not game.is_over:
        position = game.position()
        move = Computer("hard").choose(position)
        assert move in game.legal_moves()
        if game.turn.kind in ("throw", "play"):
            choices = cribbage.analyse(game.whole_position)
            assert {choice.move for choice in choices} == set(game.legal_moves())
            assert [card[0] for card in str(choices[0].move).split()] == [card[0] for card in str(move).split()]
            assert rules.variant.seats == 2 or choices[0].win is None
        game.push(move)


def test_moves_take_any_spelling_and_show_how_to_make_them():
    assert Throw("10♦, 5h") == Throw(["5H", "td"]) != Throw("5H TC")
    for value in (
        Throw("5H TD", seat=1),
        Play("♥5"),
        Rules("five-card", counting="all"),
        cribbage.new_game().position(),
    ):
        assert eval(repr(value), vars(cribbage)) == value
    game = cribbage.new_game(seed="demo")
    game.push(Throw(tuple(card.lower() for card in game.position().hand[:2])))
    assert game.turn == cribbage.Turn("throw", 1)


def test_a_function_plays_a_match_like_the_level_that_it_copies():
    def copy_of_hard(position):
        return str(Computer("hard").choose(position)).lower()

    ours, theirs = (cribbage.play_match(bot, "easy", games=4, start=110) for bot in (copy_of_hard, "hard"))
    assert (ours.wins, ours.points) == (theirs.wins, theirs.points)
    assert str(ours).startswith("copy_of_hard v easy, six-card to 121: 4 games, wins")


def throw_out_of_turn(position):
    return Throw(cribbage.new_game(seed="1/0", dealer=0).position(1).hand[:2], seat=1)


@pytest.mark.parametrize(
    ("bad_call", "cause"),
    [
        (lambda: Rules(counting="bogus"), "counting must be one of auto, show, all"),
        (lambda: Rules(counting="show", muggins="no"), "muggins must be true or false"),
        (lambda: Rules(target="121"), "target must be a whole number"),
        (lambda: cribbage.new_game("seven-card"), "variant must be one of"),
        (lambda: cribbage.new_game(Rules(), target=61), "either Rules, or"),
        (lambda: cribbage.new_game(seed=[1]), "seed must be text"),
        (lambda: cribbage.new_game(start=105), "start needs 2 scores"),
        (lambda: cribbage.new_game(start=(121, 0)), "start must be a whole number from 0 to 120"),
        (lambda: cribbage.new_game(dealer=2), "dealer must be a whole number from 0 to 1"),
        (lambda: cribbage.new_game().push(None), "None is not a move for seat 0's throw"),
        (lambda: cribbage.new_game().push([5, 6]), '"5" is not a card'),
        (lambda: cribbage.new_game().push(Play("5H")), "5H comes while the game waits for seat 0's throw"),
        (lambda: cribbage.new_game().position(7), "seat must be a whole number from 0 to 1"),
        (lambda: Game("six-card", 0), "rules must be a Rules"),
        (lambda: Game.from_position("pone"), "is not a position"),
        (lambda: Throw(5), "5 is not a list of cards"),
        (lambda: cribbage.Claim(30), "a claim must be a whole number from 0 to 29"),
        (lambda: cribbage.score("5H 5C", "5S"), r"a hand has 4 cards \(3 at five-card\), not 2"),
        (lambda: cribbage.score("5H 5C 5D", "5S", crib=True), "a crib has 4 cards, not 3"),
        (lambda: cribbage.score("5H 5C 5D JS", "5h"), "5H appears twice"),
        (lambda: cribbage.score("5H 5C 5D JS", None), "starter must be text"),
        (lambda: cribbage.score(None, "5S"), '"None" is not a card'),
        (lambda: cribbage.from_record({}), "a record is JSON text"),
        (lambda: cribbage.from_record("{}"), "not a game record"),
        (lambda: Computer("expert"), "level must be one of"),
        (lambda: Computer(match="best-of-2"), "match must be one of"),
        (lambda: Computer().choose(cribbage.new_game()), "a game's is game.position"),
        (lambda: Computer().choose(cribbage.new_game().position(1)), "it is seat 0's turn"),
        (lambda: cribbage.analyse("pone 121-90"), "the game is over"),
        (lambda: cribbage.play_match("echo hello"), "not a function must be one of"),
        (lambda: cribbage.play_match(lambda position: "AS"), '"<lambda>" chose AS in "dealer 0-0 hand'),
        (lambda: cribbage.play_match(throw_out_of_turn), "only for its own seat"),
    ],
)
def test_bad_input_raises_the_one_error_with_its_cause(bad_call, cause):
    with pytest.raises(CribbageError, match=cause):
        bad_call()
