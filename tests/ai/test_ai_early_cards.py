"""The network that values the first cards, against playing them out."""

from dataclasses import replace
from math import sqrt
from statistics import fmean

import pytest
from ai_positions import EVERY_TABLE, playing, views_of

from cribbage.ai import pegging, sampling
from cribbage.ai.early_features import is_early
from cribbage.ai.evaluate import MatchScore, evaluate, point_worths
from cribbage.ai.pegging import best_card
from cribbage.engine.match import FORMATS

TABLES = ["six-card to 121", "five-card to 121"]


def early_views(table):
    views = (view for view in views_of(EVERY_TABLE[table], "early") if view.starter and max(view.scores) < 80)
    return [view for view in views if is_early(view.rules.variant, len(view.hand), view.held[1 - view.seat])]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("against", ["normal", "strong"])
def test_its_figures_are_those_of_many_play_outs(table, against, monkeypatch):
    views = early_views(table)[:9]
    said = [{each.card: each for each in evaluate(view, against=against)} for view in views]
    monkeypatch.setattr(pegging, "LATE", 121)
    monkeypatch.setattr(sampling, "_SAMPLE_SIZE", 150)
    monkeypatch.setattr(sampling, "_is_settled", lambda *_: False)
    pairs = [
        (own[each.card], each)
        for view, own in zip(views, said, strict=True)
        for each in evaluate(view, against=against)
    ]
    for name, most in (("net", 0.3), ("pegs", 0.25), ("reply", 0.12), ("win", 0.008)):
        assert 0 < sqrt(fmean((getattr(own, name) - getattr(found, name)) ** 2 for own, found in pairs)) < most, name


@pytest.mark.parametrize("table", TABLES)
def test_cards_are_ranked_by_what_each_side_s_points_are_worth_and_hard_takes_the_first(table):
    for view in early_views(table):
        for match in None, MatchScore(FORMATS["club"], (0, 0)):
            ranked = evaluate(view, match)
            ours, theirs = point_worths(view, ranked[0], match)
            worths = [ours * each.pegs - theirs * each.gives for each in ranked]
            assert worths == sorted(worths, reverse=True) and best_card(view, match) == ranked[0].card


def test_a_game_that_is_nearly_decided_is_never_called_certain():
    view = playing("7C 7D 7H 8S", "7S", dealer=True)
    for scores in (90, 55), (95, 50), (50, 98):
        assert all(0 < each.win < 1 for each in evaluate(replace(view, scores=scores)))


def test_a_card_that_was_thrown_cannot_be_feared():
    def risk_of_pairing(thrown):
        view = playing("4C 7D 9S KC", "4H", dealer=True, thrown=thrown, starter="TD")
        return next(each.reply for each in evaluate(view) if each.card == "4C")

    assert risk_of_pairing("QC QD") > risk_of_pairing("4D QD") + 0.3 > risk_of_pairing("4D 4S") + 0.6
