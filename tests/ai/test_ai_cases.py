"""Positions near the end of a game, where skunks, matches and the order of counting decide."""

import json
import random
from dataclasses import replace

import pytest
from ai_positions import EVERY_TABLE, playing, throwing, views_of

from cribbage.ai.evaluate import MatchScore, chances_before_deal, evaluate
from cribbage.ai.levels import choose_play, choose_throw
from cribbage.ai.stakes import Stakes, stakes_for
from cribbage.arena.players import move
from cribbage.arena.result import ratio
from cribbage.cli.main import main
from cribbage.coach.advice import advise
from cribbage.engine.cards import DECK, parse_cards, without
from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS
from cribbage.engine.moves import DealCards, Play, Throw, TurnStarter
from cribbage.engine.rules import Rules
from cribbage.table.save import Player, Save

FIVE_CARD = EVERY_TABLE["five-card to 61"]


def discard(capsys, words):
    main(["discard", *words.split(), "--json"])
    return json.loads(capsys.readouterr().out)


def ranks(cards):
    return "".join(card[0] for card in cards)


def test_a_lost_pone_keeps_the_hand_that_is_sure_to_pass_the_skunk_line(capsys):
    best, *others = discard(capsys, "5H 5C 7D 8S JH KC --pone --score 81-112")
    assert ranks(best["cards"]) == "78" and best["least"] == 10
    assert best["skunked"] < 0.05 < min(other["skunked"] for other in others)
    main(["discard", "5H 5C 7D 8S JH KC", "--pone", "--score", "81-112"])
    assert capsys.readouterr().out.splitlines()[0].split()[-3:] == ["skunk", "skunked", "win"]


def test_a_hand_that_is_often_short_of_the_skunk_line_is_not_kept(capsys):
    assert ranks(discard(capsys, "AS 4H 5D 5C 9S KH --pone --score 85-114")[0]["cards"]) == "A9"


def test_the_coach_throws_for_the_win_at_five_card(capsys):
    options = discard(capsys, "AC 2H 5S QD QH --dealer --variant five-card --score 58-57")
    by_ranks = {ranks(option["cards"]): option for option in options}
    assert ranks(options[0]["cards"]) == "QQ"
    assert by_ranks["A2"]["win"] < options[0]["win"] - 0.1 and by_ranks["A2"]["grade"] == "costly"


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_the_coach_s_first_choice_is_always_hard_s(rules):
    for view in views_of(rules, "late", rules.target - 9)[:10]:
        advice = advise(view)
        assert advice.options == tuple(evaluate(view)) and advice.grade(advice.best) == "best"
        assert advice.best.cards == (
            (choose_play(view, "hard", ""),) if view.starter else choose_throw(view, "hard", "")
        )


def test_missing_a_win_in_the_play_is_costly_at_five_card():
    view = playing("5H 7C KS", "TD", dealer=True, scores=(59, 58), variant=FIVE_CARD.variant)
    advice = advise(view)
    assert (advice.best.card, advice.best.win) == ("5H", 1)
    assert advice.grade(advice.find(("7C",))) == "costly"


def test_a_bad_throw_in_a_lost_game_is_marked_down_but_not_called_costly_at_no_cost():
    advice = advise(throwing("AC 5S 6D 9H TS QH", dealer=False, scores=(86, 116)))
    bad = advice.find(("5S", "TS"))
    assert advice.best.win < 0.01 and bad.skunked > advice.best.skunked + 0.03
    assert (round(advice.cost(bad), 3), advice.grade(bad)) == (0, "close")


def test_points_still_count_when_nothing_else_can_change():
    advice = advise(throwing("5H 5C 5D JS 2H 9C", dealer=False, scores=(92, 120)))
    assert {(option.win, option.skunked) for option in advice.options} == {(0, 0)}
    assert advice.best.cards == ("2H", "9C") and advice.grade(advice.options[-1]) == "close"


def test_a_crib_that_will_never_be_counted_is_no_mistake():
    advice = advise(throwing("7H 7C 8D 8S 5H 5C", dealer=False, scores=(119, 92)))
    assert advice.grade(advice.find(("5C", "5H"))) == "best"


def test_the_pone_s_first_card_wins_about_as_often_as_it_says_in_the_last_deal():
    """A coarse check, in close finishes. `python -m tests.benchmarks calibration` measures it finely."""
    rng, gaps, deals = random.Random(1), [], 6
    while len(gaps) < 25:
        scores, (starter, *hand) = (rng.randint(108, 115), rng.randint(108, 119)), rng.sample(DECK, 7)
        if starter[0] == "J" or not 0.3 < chances_before_deal(Rules(), *scores, dealer=False).win < 0.7:
            continue
        thrown = choose_throw(throwing(" ".join(hand), dealer=False, scores=scores), "hard", "")
        kept = " ".join(without(hand, thrown))
        lead = evaluate(
            playing(kept, dealer=False, scores=scores, thrown=" ".join(thrown), starter=starter), against="hard"
        )[0]
        if not 0.35 < lead.win < 0.65:
            continue
        gaps.append(0)  # summed by position, since the deals of one position share its error
        for _ in range(deals):
            game = Game(Rules(), 1, scores)
            game.push(DealCards([tuple(hand), tuple(rng.sample(without(DECK, (starter, *hand)), 6))]))
            game.push(Throw(thrown))
            move(game, "hard", "")
            game.push(TurnStarter(starter))
            game.push(Play(lead.card))
            while game.turn.kind == "play":
                move(game, "hard", "")
            gaps[-1] += chances_before_deal(game.rules, *game.scores, dealer=True).win - lead.win
    gap = ratio(gaps, [deals] * len(gaps))
    assert abs(gap.mean) < 0.015 + gap.margin


def test_what_a_skunk_is_worth_in_each_match():
    seven = FORMATS["first-to-7"]
    assert stakes_for(None, 0) == stakes_for(FORMATS["single"], 0) == stakes_for(FORMATS["best-of-5"], 0) == Stakes()
    assert stakes_for(seven, 0) == Stakes(0.5, 0.5, 0.5, 0.5)
    assert stakes_for(FORMATS["club"], 0) == Stakes(skunk=0.25, skunked=0.25)
    assert stakes_for(MatchScore(seven, (6, 5)), 0) == stakes_for(MatchScore(seven, (5, 6)), 1) == Stakes(skunked=0.5)


@pytest.mark.parametrize("form", ["club", "first-to-7"])
def test_in_a_match_hard_and_the_coach_give_up_wins_to_save_a_skunk(form, capsys):
    rng = random.Random(2)
    views = (throwing(" ".join(rng.sample(DECK, 6)), dealer=False, scores=(84, 106)) for _ in range(60))
    view = next(view for view in views if evaluate(view)[0].cards != evaluate(view, FORMATS[form])[0].cards)
    single, in_match = evaluate(view)[0], advise(view, match=FORMATS[form]).best
    assert in_match.win < single.win and in_match.skunked < single.skunked
    assert choose_throw(view, "hard", "", FORMATS[form]) == in_match.cards
    listed = discard(capsys, f"{' '.join(view.hand)} --pone --score 84-106 --match {form}")
    assert tuple(listed[0]["cards"]) == in_match.cards


def test_a_save_knows_the_match_score():
    save = Save(Game(Rules(), 0), (Player(), Player()), match=FORMATS["first-to-7"], earlier=((121, 50), (100, 121)))
    assert save.match_score.points == (3, 1)


def test_with_three_seats_the_advice_counts_going_out():
    view = throwing("5H 5C 7D 8S 8H", dealer=False, rules=EVERY_TABLE["three-player to 121"])
    hands = (parse_cards(hand) for hand in ("5H 7C 8S 8H 9D", "5H 2C 3D 4S 4H", "5H 6C 7D 7S 8H"))
    late = [advise(replace(view, hand=hand, scores=(score, 100, 100))) for hand in hands for score in range(105, 116)]
    giving_up_points = [advice for advice in late if advice.best.net < max(option.net for option in advice.options)]
    assert giving_up_points
    assert all(advice.cost(max(advice.options, key=lambda option: option.net)) > 0 for advice in giving_up_points)
