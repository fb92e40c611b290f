"""A reason accounts for much of the difference between two choices. test_coach_claims.py checks that it is true."""

import random
from collections import Counter

import pytest
from coached_games import reason_for

from cribbage.coach.advice import advise
from cribbage.coach.ideas.playouts import sample_holdings
from cribbage.coach.point_cost import HARDLY_MATTERS, point_cost
from cribbage.coach.reason import GENERAL_KINDS
from cribbage.coach.reasons import LEAST_SHARE, LEAST_SHARE_OF_TWO, reason, reason_against_the_obvious
from cribbage.engine.game import Game
from cribbage.engine.position import Position
from cribbage.engine.rules import VARIANTS, Rules

STARTS = [(0, 0)] * 6 + [(113, 112), (110, 117), (117, 108), (84, 113), (112, 85), (105, 108)]


def view_of(text):
    return Position.parse(text).view()


def one_deal(rules, start, seed):
    """The view at each choice of a deal that is played at random."""
    game, rng = Game.from_position(Position.opening(rules, seed % 2, start), str(seed)), random.Random(seed)
    while game.turn.kind in ("throw", "play") and len(game.deals) == 1:
        yield game.view(game.turn.seat)
        game.push(rng.choice(game.legal_moves()))


@pytest.fixture(scope="module")
def advised():
    return [advise(view) for seed, start in enumerate(STARTS) for view in one_deal(Rules(), start, seed)]


def test_an_idea_accounts_for_much_of_a_difference_that_matters(advised):
    for advice in advised:
        for other in advice.options[1:]:
            best, given = advice.best, reason(advice, other)
            if given.other != other.cards or given.kind in ("even", "play-wins"):
                continue
            differences = best.net - other.net, max(HARDLY_MATTERS, point_cost(advice, other)), best.win - other.win
            assert given.gap in (*differences, other.skunked - best.skunked)
            assert (given.also or given).gain >= (LEAST_SHARE_OF_TWO if given.also else LEAST_SHARE) * given.gap > 0


def test_the_sample_of_holdings_adds_up_to_one():
    assert sum(
        chance for _, chance in sample_holdings(view_of("pone 2 4 9 K threw 6 Q starter 7"), None)
    ) == pytest.approx(1)


@pytest.mark.parametrize(
    ("position", "choice", "expected"),
    [
        ("pone 4C 4D 5H KS threw 9C QD starter 7S", None, {"kind": "lead-from-pair", "cards": ("4D",), "points": 6}),
        ("pone 8D 4S KC threw 2C 3D starter 6S played 3H TC", "8D", {"kind": "avoid-twenty-one"}),
        ("dealer 6C 7D 7H 8S KC QD", "7H 8S", {"kind": "keep-double-run", "cards": ("6C", "7D", "7H", "8S")}),
        ("dealer 2H 4H 8H QH 9C KD", "2H 9C", {"kind": "keep-flush"}),
        ("pone 115-117 hand 5H 5C JD 2S 8H 9C", "5H 5C", {"kind": "sure-out", "needed": 6}),
        ("dealer 119-110 hand 7H 2C TS 4H threw AC AD starter KS played 8H", "2C", {"kind": "play-wins"}),
        ("pone 115-119 hand 3C 5H 5D KS threw 9C 8D starter QS", "5H", {"kind": "stop-peg-out", "needed": 2}),
        ("pone 0-0 hand QC QD threw 9C 8D starter AS played 3H 4C KH 2S", None, {"kind": "forced"}),
    ],
)
def test_the_idea_that_a_player_would_name(position, choice, expected):
    given = reason_for(view_of(position), choice and tuple(choice.split()))
    assert given.as_json().items() >= expected.items()


def test_it_says_when_a_choice_hardly_matters():
    twins = advise(view_of("pone 4C 5D 6H KS KC 9S"))
    assert twins.best.cards[0][0] == "9"
    assert reason(twins, twins.options[1]).kind == "even"
    assert reason(twins).as_good[0] == twins.options[1].cards


def test_a_hint_that_passes_up_points_says_why(advised):
    told = 0
    for advice in (each for each in advised if each.view.starter):
        greedy, given = max(advice.options, key=lambda option: option.points), reason(advice)
        if greedy.points > advice.best.points and point_cost(advice, greedy) > 0.3 and advice.grade(greedy) != "best":
            assert (reason_against_the_obvious(advice, given) or given).gives_up > 0
            told += 1
    assert told


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_choice_in_every_variant_has_a_reason(variant):
    rules, kinds = Rules(variant), Counter()
    for seed, score in enumerate((0, 0, rules.target - 6)):
        for advice in map(advise, one_deal(rules, (score,) * rules.variant.sides, seed)):
            kinds.update(reason(advice, option).kind for option in advice.options)
    assert kinds.total() - kinds["even"] - kinds["forced"] > 3 * sum(kinds[kind] for kind in GENERAL_KINDS)


def test_a_pone_whose_hand_is_enough_is_told_to_hold_them_back_and_not_about_points():
    advice = advise(view_of("pone 120-115 hand 7C 8H QC QS threw 2D 3H starter KC"), against="hard")
    assert reason(advice, advice.find(("QC",))).kind == "hold-them"
