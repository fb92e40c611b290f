"""The figures for each throw, and the chances of winning."""

import random
from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest
from ai_positions import EVERY_TABLE, playing, throwing, views_of
from staging import win_chance

from cribbage.ai.discard import best_throw, evaluate_throws
from cribbage.ai.levels import choose_throw
from cribbage.ai.pegging import evaluate_plays
from cribbage.engine.cards import DECK, in_order, without
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.scoring import score_show, total


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_every_throw_is_given_with_its_figures(rules):
    variant = rules.variant
    views = [view for view in views_of(rules, "pegs") if not view.starter]
    suited = replace(views[0], hand=("4H", "5H", "6H", "JH", "JS", "KH")[: variant.dealt])
    for view in (suited, *views[-2:]):
        values = evaluate_throws(view)
        assert sorted(value.cards for value in values) == sorted(combinations(view.hand, variant.thrown))
        assert values[0].cards == choose_throw(view, "hard", "")
        ours = variant.side_of(view.seat) == variant.side_of(view.dealer)
        for value in values:
            hands = [total(score_show(without(view.hand, value.cards), card)) for card in without(DECK, view.hand)]
            assert (value.hand_least, value.hand_most) == (min(hands), max(hands))
            assert value.hand_mean == pytest.approx(fmean(hands))
            crib = value.crib_mean if ours else -value.crib_mean / (variant.sides - 1)
            assert value.net == pytest.approx(value.hand_mean + value.pegging + crib)
            assert (value.win is None) == (variant.seats > 2)


@pytest.mark.parametrize("rules", [Rules(), Rules(VARIANTS["five-card"], 61)], ids=["six-card", "five-card"])
def test_the_quick_way_to_the_best_throw_finds_the_first_of_the_whole_ranking(rules):
    chance = random.Random("best throw")
    for _ in range(100):
        hand = " ".join(in_order(chance.sample(DECK, rules.variant.dealt)))
        scores = chance.randrange(rules.target), chance.randrange(rules.target)
        view = throwing(hand, dealer=chance.random() < 0.5, scores=scores, rules=rules)
        match = chance.choice([None, *FORMATS.values()])
        assert best_throw(view, match) == evaluate_throws(view, match)[0].cards


@pytest.mark.parametrize(
    ("hand", "scores", "given_up"), [("6D 7S 8C 9S JD QD", (76, 54), 1.4), ("4D 4H 6C 9C 9H 9S", (96, 97), 3.3)]
)
def test_the_best_throw_is_found_even_when_the_score_makes_it_give_up_points(hand, scores, given_up):
    view = throwing(hand, dealer=False, scores=scores)
    values = evaluate_throws(view, against="hard")
    assert max(value.net for value in values) - values[0].net > given_up
    assert best_throw(view) == evaluate_throws(view)[0].cards


def test_of_throws_that_differ_only_in_suits_the_one_that_may_make_a_flush_goes_to_our_own_crib():
    hand = "2H 3H 3C 4S 4D 5C"
    for dealer in (True, False):
        values = [
            value
            for value in evaluate_throws(throwing(hand, dealer=dealer))
            if value.cards[0] == "2H" and "3" in value.cards[1]
        ]
        assert [value.cards[1] for value in values] == (["3H", "3C"] if dealer else ["3C", "3H"])


def test_a_kept_flush_has_chances_of_its_own():
    wins = {value.cards: value.win for value in evaluate_throws(throwing("2H 4H 8H 8C QH KS", dealer=False))}
    assert wins["8C", "KS"] > wins["8H", "KS"] + 0.03


def test_the_crib_s_owner_decides_the_throw():
    hand = "5H 5C 7D 8S 8H 9C"
    assert choose_throw(throwing(hand, dealer=True), "hard", "") == ("5C", "5H")
    assert evaluate_throws(throwing("5H 5C 2D 3S KH QC", dealer=False))[-1].cards[0][0] == "5"


def test_a_partner_throws_to_the_dealer_s_crib_as_to_its_own():
    rules = EVERY_TABLE["four-player to 121"]
    view = throwing("5H 7C 8D 9S KH", dealer=True, rules=rules)
    assert [choose_throw(replace(view, dealer=dealer), "hard", "") for dealer in (0, 2)] == [("5H",), ("5H",)]
    assert all(value.net < value.hand_mean for value in evaluate_throws(replace(view, dealer=1)))


def test_a_pone_that_counts_first_makes_sure_of_going_out_whatever_the_crib_gets():
    hand = "5H 5C 7D 8S 8H 9C"
    best = evaluate_throws(throwing(hand, dealer=False, scores=(109, 108)))[0]
    assert best.cards == ("5C", "5H") and best.hand_least == 12 and best.win > 0.98


def test_a_dealer_about_to_peg_out_keeps_cards_that_peg():
    hand = "AH 2C 4D KS KH KC"
    kept = without(hand.split(), choose_throw(throwing(hand, dealer=True, scores=(118, 119)), "hard", ""))
    assert sum(card[0] == "K" for card in kept) <= 2


def test_the_dealer_on_120_wins_unless_the_pone_pegs_out():
    assert all(
        value.win == 0 for value in evaluate_throws(throwing("5H 5C 5D JS 2H 9C", dealer=False, scores=(90, 120)))
    )
    assert win_chance(120, 90, True) == 1


def test_win_chances_are_consistent():
    assert (win_chance(121, 120, False), win_chance(120, 121, True)) == (1, 0)
    assert win_chance(10, 25, True, 61) == win_chance(70, 85, True)
    for me in range(120):
        for opp in range(121):
            assert win_chance(me, opp, True) + win_chance(opp, me, False) == pytest.approx(1)
            assert 0 <= win_chance(me, opp, True) <= win_chance(me + 1, opp, True) <= 1
            assert win_chance(me, opp, False) <= win_chance(me + 1, opp, False)


@pytest.mark.parametrize(("scores", "dealer"), [((0, 0), True), ((100, 104), False), ((117, 115), True)])
def test_the_chance_before_a_deal_is_the_mean_of_those_after_it(scores, dealer):
    rng = random.Random(4)
    hands = (" ".join(rng.sample(DECK, 6)) for _ in range(120))
    after = fmean(
        evaluate_throws(throwing(hand, dealer=dealer, scores=scores), against="hard")[0].win for hand in hands
    )
    assert after == pytest.approx(win_chance(*scores, dealer), abs=0.035)


@pytest.mark.parametrize(("scores", "gap"), [((30, 30), 0.015), ((100, 104), 0.04), ((108, 110), 0.06)])
def test_the_chance_after_a_throw_is_the_mean_of_those_after_the_starter(scores, gap):
    hand = "4H 5C 6D 8S QH KC"
    best = evaluate_throws(throwing(hand, dealer=False, scores=scores))[0]
    kept, thrown = " ".join(without(hand.split(), best.cards)), " ".join(best.cards)
    chances = []
    for rank in "A23456789TJQK":
        starters = [card for card in in_order(without(DECK, hand.split())) if card[0] == rank]
        now = (scores[0], scores[1] + 2 * (rank == "J"))
        view = playing(kept, dealer=False, scores=now, thrown=thrown, starter=starters[0])
        chances += [evaluate_plays(view)[0].win] * len(starters)
    assert fmean(chances) == pytest.approx(best.win, abs=gap)
