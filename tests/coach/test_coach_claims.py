"""Every sentence of advice is true. `python -m tests.benchmarks advice` makes the same check in more positions."""

import pickle
from dataclasses import replace
from itertools import cycle, islice

import pytest
from coached_games import reason_for
from fact_checker import FactChecker, is_late, positions

from cribbage.ai.analysis import replies
from cribbage.coach.advice import advise, is_mistake
from cribbage.coach.claims import CLAIMS
from cribbage.coach.reasons import reason
from cribbage.coach.tips import tip
from cribbage.engine.position import Position
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.words.reasons import SENTENCES

POSITIONS = 500  # in each variant


def view_of(text):
    return Position.parse(text).view()


def said_about(text):
    return FactChecker(Position.parse(text)).all_that_is_said()


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_claim_holds_when_it_is_played_through_the_engine(variant):
    kinds, late = set(), 0
    opponents = cycle((None, "hard", "easy"))
    for position in islice(positions(Rules(variant), "test"), POSITIONS):
        checker, late = FactChecker(position, next(opponents)), late + is_late(position)
        advice, said = checker.advice, checker.all_that_is_said()
        for given in said:
            assert checker.false_claims(given) == [], (position, given)
            assert "None" not in str(given), given
            kinds.add(given.kind)
        assert checker.false_about_the_score() == [], position
        for option in advice.options:
            shown = round(advice.cost(option) * (100 if advice.unit == "win" else 1), 1)
            assert shown > 0 or not is_mistake(advice.grade(option)), position
    assert late == pytest.approx(POSITIONS / 2, abs=20)
    assert len(kinds) > 45


@pytest.mark.parametrize(
    ("text", "other", "lie"),
    [
        ("pone 4C 4D 5H KS threw 9C QD starter 7S", None, {"points": 12}),
        ("pone 4C 4D 5H KS threw 9C QD starter 7S", None, {"kind": "answer-run", "ranks": "3"}),
        ("pone 8D 4S KC threw 2C 3D starter 6S played 3H TC", "8D", {"ranks": "9"}),
        ("pone 115-117 hand 5H 5C JD 2S 8H 9C", "5H 5C", {"other_times": 45}),
        ("pone 115-119 hand 3C 5H 5D KS threw 9C 8D starter QS", "5H", {"other_chance": 0.5}),
        ("dealer 6C 7D 7H 8S KC QD", "7H 8S", {"kind": "keep-run-chance", "ranks": "59"}),
        ("dealer 6C 7D 7H 8S KC QD", "7H 8S", {"kind": "more-in-hand", "margin": 1.0}),
        (
            "pone 105-119 hand 3S 7D 7H 9C threw 4C QD starter TC",
            None,
            {"kind": "lead-from-pair", "best": ("7D",), "cards": ("7H",), "points": 6},
        ),
    ],
)
def test_the_check_catches_a_false_reason(text, other, lie):
    checker, true = FactChecker(Position.parse(text)), reason_for(view_of(text), other and tuple(other.split()))
    assert not checker.false_claims(true)
    assert checker.false_claims(replace(true, **lie))


@pytest.mark.parametrize(
    ("text", "card", "winning_reply"),
    [
        ("pone 105-119 hand 3S 7D 7H 9C threw 4C QD starter TC", "7D", "7"),
        ("pone 106-120 hand 2S 6H 7C 8S threw 4D JH starter AH", "8S", "7"),
        ("pone 119-119 hand 6S 9C TS JH threw 7C KH starter AD", "6S", "9"),
    ],
)
def test_a_reply_that_wins_the_game_has_no_answer(text, card, winning_reply):
    checker = FactChecker(Position.parse(text))
    assert [reply.answer for reply in replies(checker.view, card) if reply.rank == winning_reply] == [None]
    assert not [claim for given in checker.all_that_is_said() for claim in checker.false_claims(given)]


def test_every_sentence_has_its_claims():
    assert SENTENCES.keys() == CLAIMS.keys()


def test_a_hand_with_a_run_does_not_hope_for_one():
    assert "keep-run-chance" not in {given.kind for given in said_about("dealer 28-33 hand KD QC JS TC JD 7C")}


def test_a_card_to_throw_is_not_named_among_those_to_keep_out_of_their_crib():
    named = [given for given in said_about("pone 21-28 hand AC AH 4H 8H JS QC") if given.kind.startswith("their-crib")]
    assert named
    assert not any(set(given.cards) <= set(given.best) for given in named)


def test_a_card_that_wins_the_game_costs_nothing():
    advice = advise(view_of("four-player pone 120-114 hand 3H 8S KS threw TC starter QH played 8H JD 2C AH"))
    assert advice.grade(advice.find(("KS",))) == "best"


@pytest.mark.parametrize(
    ("text", "kind", "points"),
    [
        ("pone hand 3D 4H 7H 9H QH QS", "tip-keep", 4),
        ("pone hand JD QS KS threw 2C 3D starter 8S played QD AH", "tip-avoid-pair", None),
        ("pone hand 5H 9C KD threw 2C 3D starter 8S played 4D 6S", "peg-run-and-count", 5),
    ],
)
def test_a_tip_counts_a_flush_and_both_combinations_and_never_calls_21_safe(text, kind, points):
    given = tip(view_of(text))
    assert (given.kind, given.points) == (kind, points)


def test_a_tip_gives_the_coachs_reason_where_there_is_no_simpler_one():
    forced = tip(view_of("pone hand 9D 9S threw KC QC starter 6H played 3S 7D 4H 6D"))
    peg_out = tip(view_of("dealer 117-116 hand AC 2D 4S 7H KC KD"))
    assert "the only rank that you can play" in str(forced)
    assert "You need only 4, so keep cards for the play" in str(peg_out)


def test_a_reason_can_be_pickled():
    given = reason(advise(view_of("dealer 6C 7D 7H 8S KC QD")))
    assert pickle.loads(pickle.dumps(given)) == given
