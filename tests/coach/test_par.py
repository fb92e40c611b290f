"""Par holes, the holes to reach, and the advice to play on or off."""

from itertools import islice
from statistics import fmean

import pytest
from fact_checker import FactChecker, positions

import cribbage
from cribbage.ai.averages import usual_pone_deal
from cribbage.ai.par import holes_to_deal_from, par_holes
from cribbage.coach.advice import advise
from cribbage.coach.standing import standing_of
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import SIX_CARD, Rules

# Colvert's means for a deal, from Play Winning Cribbage: the pone scores 10.2, and the dealer 16.2.
PONE, TWO_DEALS = 10.2, 26.4
*_, THIRD, LAST, _ = holes_to_deal_from(121)
CARDS = "2C 4D 6H 8S TC QD"


def standing(text, **options):
    return standing_of(advise(cribbage.Position.parse(text).view(), **options))


def said(text, **options):
    return " ".join(standing(text, **options).sentences())


def on_the_board(holes):
    return [hole for hole in holes if hole > 0]


def test_par_holes_agree_with_the_theory_of_26():
    par = par_holes(121)
    assert on_the_board(par.dealer) == pytest.approx([121 - TWO_DEALS * n for n in (4, 3, 2, 1)], abs=3)
    assert on_the_board(par.pone) == pytest.approx([121 - PONE - TWO_DEALS * n for n in (4, 3, 2, 1, 0)], abs=3)
    assert usual_pone_deal(SIX_CARD) == pytest.approx(PONE, abs=0.5)


def test_a_pone_has_one_deal_to_reach_its_hole_and_a_dealer_two():
    pone, dealer = f"pone {THIRD - 6}-{THIRD - 16} {CARDS}", f"dealer {THIRD + 2}-{THIRD} {CARDS}"
    assert said(pone).startswith(f"Reach {THIRD} by your next deal. You need 6, and average ")
    assert said(dealer).startswith(f"Reach {LAST} by your next deal. You need {LAST - THIRD - 2}, and average ")
    assert standing(pone).own.sources.keys() == {"hand", "pegging"}
    assert standing(dealer).own.sources.keys() == {"hand", "crib", "pegging", "as-pone"}


def test_a_game_to_61_is_the_second_half_of_a_game_to_121():
    short, full = standing(f"to 61 dealer 30-22 {CARDS}"), standing(f"dealer 90-82 {CARDS}")
    assert (short.own.hole + 60, short.own.need, short.stance) == (full.own.hole, full.own.need, full.stance)


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (f"pone 114-108 {CARDS}", ["Reach 121 in this deal, where you count first. You need 7,", "They need 13 to go"]),
        (
            f"dealer 108-112 {CARDS}",
            ["Reach 121 in this deal. You need 13,", "They count first. They need 9 to go out"],
        ),
        (f"dealer 118-117 {CARDS}", ["Reach 121 in the play, before they count. You need 3,", "They need 4 to go out"]),
        (f"dealer 98-90 {CARDS}", ["Reach 121 by your next deal. You need 23,", "as pone."]),
        (
            "pone 105-117 hand 5 5 J K starter 5",
            ["Your hand is sure to be enough. They need 4 to peg out", "Play off."],
        ),
        ("pone 105-112 hand 2 4 8 K starter 7", ["You need 16,", "That is hand 2 + pegging"]),
        (f"pone {LAST + 6}-{LAST - 1} {CARDS}", [f"You have already reached {LAST},", "They need", "Play off."]),
    ],
)
def test_the_last_holes_are_said_with_who_counts_first(text, sentences):
    assert [sentence for sentence in sentences if sentence not in said(text)] == [], said(text)


def test_the_side_whose_hole_is_a_close_call_plays_on_and_the_other_plays_off():
    close, other = standing("dealer 97-100 hand 3C 4D 5H 9S JC KD"), standing(f"pone 100-95 {CARDS}")
    assert (close.stance, close.own.is_close_call) == ("on", True)
    assert (other.stance, other.theirs.is_close_call) == ("off", True)


def test_the_holes_stay_through_a_deal_unless_good_cards_bring_a_later_one_within_reach():
    def holes(cards):
        found = standing(f"pone {THIRD - 14}-{THIRD - 34} hand {cards}")
        return found.own.hole, found.theirs.hole

    assert {*map(holes, (CARDS, "2 4 8 K starter 6", "5 6 7 K starter 8"))} == {(THIRD, THIRD)}
    rich = standing(f"pone {THIRD}-{THIRD - 10} hand 4 5 5 6 starter 6")
    assert (standing(f"pone {THIRD}-{THIRD - 10} {CARDS}").own.hole, rich.own.hole) == (THIRD, LAST)


def test_the_opponents_hole_is_left_out_where_the_race_does_not_turn_on_it():
    assert "They" not in said(f"pone 0-0 {CARDS}")


def test_the_hand_counts_once_the_starter_is_known():
    poor, rich = (standing(f"pone {LAST - 12}-{LAST - 12} hand {hand} starter 5") for hand in ("A 4 Q K", "5 5 J K"))
    assert (poor.own.sources["hand"], poor.stance) == (8, "on")
    assert rich.own.sources["hand"] >= 20
    assert rich.stance != "on"


def test_a_skunk_in_a_match_is_named_where_it_is_the_reason():
    text = "pone 80-112 hand 3C 4D 7H 8S 9C KS"
    assert "A skunk is at stake: you need 11 to escape it. Play on." in said(text, match=FORMATS["club"])
    assert "skunk" not in said(text)


def test_five_card_has_no_holes_and_three_players_no_stance():
    assert standing("five-card pone 2 4 6 8 K").own is None
    assert standing("three-player pone 2 4 6 8 K") is None


@pytest.mark.parametrize("target", [61, 91, 121])
def test_all_that_is_said_about_the_score_is_true_and_agrees_with_the_ranking(target):
    stances = []
    for position in islice(positions(Rules("six-card", target), "par"), 100):
        checker = FactChecker(position)
        assert checker.false_about_the_score() == [], position
        stances.append((found := standing_of(checker.advice)) and found.stance)
    assert min(stances.count("on"), stances.count("off")) >= 3


def test_the_averages_are_what_is_scored_by_the_next_deal():
    misses = {True: [], False: []}
    for seed in range(60):
        game = cribbage.new_game(seed=seed, start=(20, 20))
        told, starts, computer = [], [], cribbage.Computer("strong")
        while (deal := len(game.deals)) < 3:
            view = game.position().view()
            if deal == 1 and len(view.hand) in (6, 3) and (own := standing_of(advise(view)).own):
                told.append((view.seat, view.seat == view.dealer, view.scores[view.seat] + own.average))
            if deal == 2 and not starts:
                starts.append(game.scores)
            game.push(computer.choose(game.position()))
        for seat, deals, expected in told:
            misses[deals].append((game.scores if deals else starts[0])[seat] - expected)
    assert fmean(misses[False]) == pytest.approx(0, abs=1)
    assert fmean(misses[True]) == pytest.approx(0, abs=2)
