import random

import pytest
from coached_games import dealt
from staging import cards, random_steps, staged

from cribbage.ai.levels import choose_play, choose_throw
from cribbage.coach.advice import advise, cards_of
from cribbage.coach.point_cost import best_by_points
from cribbage.coach.reasons import reason
from cribbage.engine.cards import DECK, without
from cribbage.engine.position import Position
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.scoring import score_show, total


@pytest.fixture(scope="module")
def advice_through_a_game():
    rules, found = Rules(target=61), []
    for seed in range(3):
        steps = random_steps(rules, random.Random(seed))
        found += (advise(game.view(game.turn.seat)) for game in steps if game.turn.kind in ("throw", "play"))
    return found


def test_advice_on_a_throw_lists_every_choice_with_the_hand_counted_over_all_starters():
    hand = "5H 5C JD 2S 8H KC"
    advice = dealt(hand, True, (0, 0)).advice()
    assert len({option.cards for option in advice.options}) == 15
    assert cards_of(advice.best) == reason(advice).best == ("2S", "8H")
    for option in advice.options:
        kept = without(cards(hand), option.cards)
        points = [total(score_show(kept, starter)) for starter in without(DECK, cards(hand))]
        assert (option.hand_least, option.hand_most) == (min(points), max(points))
        assert option.hand_mean == pytest.approx(sum(points) / 46)
        assert option.net == pytest.approx(option.hand_mean + option.crib_mean + option.pegging)
    chances = [option.win for option in advice.options]
    assert chances == pytest.approx(sorted(chances, reverse=True), abs=0.001)  # skunks and points break near ties


def test_the_best_choice_is_the_hard_players(advice_through_a_game):
    for advice in advice_through_a_game[:30]:
        view = advice.view
        hard = (choose_play(view, "hard", ""),) if view.starter else choose_throw(view, "hard", "")
        assert cards_of(advice.best) == hard


def test_a_worse_choice_is_answered_in_its_own_terms():
    advice = dealt("5H 5C JD 2S 8H KC", True).advice()
    chosen = advice.find(("5C", "5H"))
    assert advice.grade(chosen) == "costly"
    assert str(reason(advice, chosen)).startswith("Keep 5♣ 5♥: a five makes fifteen with any ten-card")


def test_it_says_when_points_and_position_disagree():
    disagreements = 0
    for seed in range(25):
        hand = " ".join(random.Random(seed).sample(DECK, 6))
        plain, on_the_brink = (dealt(hand, True, score).advice() for score in (None, (118, 118)))
        assert best_by_points(plain) is None
        if richest := best_by_points(on_the_brink):
            disagreements += 1
            assert richest.net == max(each.net for each in on_the_brink.options) > on_the_brink.best.net
            assert richest.value < on_the_brink.best.value
    assert disagreements > 3


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
def test_a_card_that_pegs_out_comes_first(variant):
    kept, target = VARIANTS[variant].kept, VARIANTS[variant].usual_target
    own, other = (" ".join(cards(hand)[:kept]) for hand in ("7H 2C TS 4H", "8H 9C 9D KS"))
    advice = advise(staged(own, other, dealer=0, start=[target - 2, 9], plays="8H", variant=variant).view(0))
    assert (advice.best.cards, reason(advice).kind) == (("7H",), "play-wins")


@pytest.mark.parametrize("variant", ["three-player", "four-player"])
def test_other_variants_get_advice_by_points(variant):
    advice = advise(Position.parse(f"{variant} pone 5H 5C JD 2S 8H").view())
    assert (advice.unit, best_by_points(advice), {option.win for option in advice.options}) == ("points", None, {None})
    nets = [option.net for option in advice.options]
    assert nets == sorted(nets, reverse=True)
