"""Throws from a real game, as people write them down."""

import random
from contextlib import suppress

import pytest

from cribbage.club.throw_reader import read_throw
from cribbage.club.throws import REAL_THROW
from cribbage.coach.advice import cards_of
from cribbage.engine.errors import CribbageError
from cribbage.engine.position import Position

PLAIN = read_throw("dealer hand 2 5 5 9 J Q threw 2 9")


@pytest.mark.parametrize(
    "line",
    [
        "my crib 5 5 J Q 2 9 threw 2 9",
        "my crib, threw 9 2, kept 5 5 J Q",
        "- dealt 5 5 J Q 2 9 kept 5 5 J Q my crib",
        "dealer 2-5-5-9-J-Q (2-9)",
        "5-5-J-Q (2-9) dealer",
        "55JQ29 -> 29 mine",
        "5 5 J Q - 2 9 - my crib",
        "1. 5 5 j q / 2 9 dealer",
        "Game 2, hand 3: 5 5 J Q 2 9, I threw the 2 and 9 into my crib",
        "Hand 5, 5, J, Q, 2, 9; my crib; gave 2, 9; cut 5",
        "my deal, 5 5 J Q 2 9, put 2 9 in the crib",
        "kept 5 5 J Q, 2 9 to the crib, dealer",
        "my box 5 5 J Q 2 9 laid away 2 9",
        "my crib threw 2 9 from 5 5 J Q 2 9",
        "2 5 5 9 J Q\tmine\t2 9\t",
        '\ufeff"2 5 5 9 J Q","my\u00a0crib","2 9"',
        "①親 ５、５、Ｊ、Ｑ、２、９ 捨て札 ２、９",
        "мой криб 5 5 В Д 2 9 сброс 2 9",
    ],
)
def test_each_way_of_writing_a_throw_gives_the_same_one(line):
    assert (read_throw(line), read_throw(line).key) == (PLAIN, PLAIN.key)


@pytest.mark.parametrize(
    ("line", "scores"),
    [
        ("pone 5-5-J-Q-2-9 discard 2-9 95-101", (95, 101)),
        ("95-101* 5 5 J Q / 2 9", (95, 101)),
        ("5 5 J Q 2 9 - threw 2 9 - their crib - 95 to 101", (95, 101)),
        ("2 5 5 9 J Q;theirs;2 9;95;101", (95, 101)),
        ("pone 5 5 J Q 2 9 threw 2 9, me 95 them 101", (95, 101)),
        ("pone 5 5 J Q 2 9 threw 2 9, score 8-10", (8, 10)),
        ("pone 8-10 5 5 J Q threw 2 9", (8, 10)),
        ("pone 0-0 5 5 J Q threw 2 9", (0, 0)),
    ],
)
def test_the_score_may_stand_anywhere(line, scores):
    throw = read_throw(line)
    assert (throw.role, throw.scores, throw.hand, throw.thrown) == ("pone", scores, PLAIN.hand, PLAIN.thrown)


@pytest.mark.parametrize(("scores", "read"), [("score 8-10", "8-10"), ("me 95 them 101", "95-101")])
def test_a_position_too_may_name_its_scores_after_its_cards(scores, read):
    assert Position.parse(f"dealer 5 5 J Q 2 9 {scores}") == Position.parse(f"dealer {read} hand 5 5 J Q 2 9")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dealer 5 5 J Q 2 9", "no-throw"),
        ("5 5 J Q 2 9 threw 2 9", "one-role"),
        ("dealer 5 5 J Q 2 threw 2 9", "wrong-deal-size"),
        ("dealer 5 5 J Q 2 9 threw 3 9", "not-dealt"),
        ("dealer dealt 5 5 J Q 2 9 kept 5 5 J Q threw 5 9", "not-dealt"),
        ("dealer 5h 5c J Q 2 9 threw 5s 9", "not-dealt"),
        ("dealer 5 5 J Q 2 9 threw 9", "throw-size"),
        ("dealer 5 5 5 5 5 9 threw 5 9", "too-many-of-rank"),
        ("dealer 121-5 5 5 J Q threw 2 9", "bad-score"),
        ("dealer 8-10 5 5 J Q threw 8 10", "scores-or-cards"),
        ("dealer 5 5 J Q threw 2 9 cut 4 played 5", "not-of-a-throw"),
        ("Tuesday club", "not-of-a-throw"),
        ("5 " * 600, "too-long"),
    ],
)
def test_a_bad_line_is_refused_for_its_own_cause(line, cause):
    with pytest.raises(CribbageError) as refusal:
        read_throw(line)
    assert refusal.value.facts.get("cause", refusal.value.kind) == cause


@pytest.mark.parametrize(
    ("line", "thrown"),
    [
        ("pone 5H 5C 6H 7H 8H KS threw 5 K", ("5C", "KS")),
        ("pone 5H 5C 6H 7H 8H KS threw 5h K", ("5H", "KS")),
        ("five-card pone 5H 5C 6H 7H KS threw K 5", ("5C", "KS")),
        ("three-player second 5H 5C 6H 7H 8H threw 5", ("5C",)),
    ],
)
def test_where_a_thrown_cards_suit_is_left_out_the_better_one_is_taken(line, thrown):
    throw = read_throw(line)
    assert cards_of(throw.chosen_in(throw.position.advice())) == thrown


def test_a_line_that_is_muddled_in_any_way_is_refused_or_can_be_stored():
    chance, read = random.Random(0), 0
    more = "5 X 10h 95 8-10 0* / ( - to them score cut kept from five-card 4 players second muggins 1. go 親 т ♠"
    for _ in range(1500):
        words = chance.choice(["dealer 5 5 J Q 2 9 threw 2 9", "theirs 95-101 5h 5 J X / 2 9"]).split()
        for _ in range(chance.randint(1, 3)):
            place = chance.randrange(len(words))
            words[place : place + chance.randint(0, 1)] = chance.choices(more.split(), k=chance.randint(0, 1))
        with suppress(CribbageError):
            throw = read_throw(" ".join(words))
            assert REAL_THROW.readable(REAL_THROW.write(throw, 1)) == throw
            read += 1
    assert read > 100
