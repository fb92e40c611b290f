"""What the analysis shows agrees with the evaluator's own figures."""

from statistics import fmean

import pytest
from ai_positions import playing, throwing

from cribbage.ai.analysis import likely_holdings, rank_chances, replies, starter_effects
from cribbage.ai.evaluate import chances_before_deal, evaluate
from cribbage.engine.rules import Rules


def test_the_holdings_leave_out_what_a_go_rules_out():
    view = playing("KC 6S 2C 3H", "KC 9H 6S", dealer=False)
    assert sum(holding.chance for holding in likely_holdings(view)) == pytest.approx(1)
    assert [rank for rank, chance in rank_chances(view).items() if chance] == list("789TJQK")


def test_the_replies_name_the_danger_and_the_answer():
    view = playing("7H 7C 9S KC", dealer=False)
    found = {reply.rank: reply for reply in replies(view, "7H")}
    assert sum(reply.chance for reply in found.values()) == pytest.approx(1)
    assert (found["8"].points, found["8"].answer, found["8"].answer_points) == (2, "9S", 3)
    assert (found["7"].points, found["7"].answer, found["7"].answer_points) == (2, "7C", 6)
    pegged = sum(reply.chance * reply.points for reply in found.values())
    assert pegged == pytest.approx(next(value.reply for value in evaluate(view) if value.card == "7H"), abs=0.1)


def test_the_starters_effects_average_to_the_throw_s_figures():
    view = throwing("5H 5C 7D 8S JH KC", dealer=False, scores=(100, 100))
    best = evaluate(view)[0]
    effects = starter_effects(view, best.cards)
    assert len(effects) == 46
    assert fmean(effect.hand for effect in effects) == pytest.approx(best.hand_mean)
    assert fmean(effect.crib for effect in effects) == pytest.approx(best.crib_mean, abs=0.02)
    assert fmean(effect.win for effect in effects) == pytest.approx(best.win, abs=0.01)


def test_a_finished_game_has_its_skunk():
    assert chances_before_deal(Rules(), 121, 90, dealer=False).skunk == 1
