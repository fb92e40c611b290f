"""The belief, and the figures for each card."""

import random
from dataclasses import replace
from statistics import fmean

import pytest
from ai_positions import EVERY_TABLE, dealt, pegged, playing, views_of
from device import Device

from cribbage.ai import caches
from cribbage.ai.belief import believe
from cribbage.ai.kind_belief import forget_readings
from cribbage.ai.levels import LEVELS, choose_play, choose_throw
from cribbage.ai.multiplayer import play_out
from cribbage.ai.pegging import evaluate_plays
from cribbage.ai.pile import EMPTY, pile_of, piles_made
from cribbage.ai.ranks import hand_of, rank_of, ranks_of, unseen_cards
from cribbage.ai.weighed import TOTAL_WEIGHT, thinned
from cribbage.engine.cards import DECK, in_order, parse_cards, without
from cribbage.engine.moves import Play
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import score_play, total
from cribbage.engine.view import View


def sensible(view):
    return max(view.playable, key=lambda card: pile_of(view.pile).preference()(rank_of(card)))


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_a_play_out_pegs_what_the_engine_does(rules):
    variant, rng = rules.variant, random.Random(2)
    for _ in range(30):
        cards = rng.sample(DECK, variant.seats * variant.kept)
        kept = [cards[seat :: variant.seats] for seat in range(variant.seats)]
        game, points = dealt(rules, kept), [0] * variant.seats
        while game.turn.kind == "play":
            game.push(Play(sensible(game.view(game.turn.seat))))
        for seat, award in play_out(variant, EMPTY, [hand_of(ranks_of(hand)) for hand in kept], variant.seats - 1):
            points[seat] += award
        assert points == pegged(game), kept


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_the_true_holding_is_never_ruled_out_however_oddly_it_is_played(rules):
    variant, rng = rules.variant, random.Random(3)
    for _ in range(8):
        cards = rng.sample(DECK, variant.seats * variant.kept)
        game = dealt(rules, [cards[seat :: variant.seats] for seat in range(variant.seats)])
        while game.turn.kind == "play":
            view, other = game.view(game.turn.seat), variant.after(game.turn.seat)
            assert dict(believe(view, other))[ranks_of(game.view(other).hand)] > 0
            game.push(Play(rng.choice(view.playable)))


def chance_of_holding(view, card, against=None):
    belief = believe(view, 1, against)
    return sum(weight for ranks, weight in belief if rank_of(card) in ranks) / sum(weight for _, weight in belief)


def test_a_go_rules_out_every_card_that_fits():
    view = playing("KC 6S 2C 3H", "KC 9H 6S", dealer=False)
    assert chance_of_holding(view, "6C") == chance_of_holding(view, "AC") == 0
    assert chance_of_holding(view, "7C") > 0.1


def test_a_fifteen_passed_over_makes_a_five_unlikely():
    assert chance_of_holding(playing("KC 6S 2C 3H", dealer=False), "5C") > 0.3
    assert chance_of_holding(playing("KC 6S 2C 3H", "KC 9H", dealer=False), "5C") < 0.05


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_chance_of_a_pair_behind_a_lead_is_what_really_happens(level):
    """Whoever holds two fours might have led the other one, so seeing this one is no sign of a pair."""
    view, rng, pairs = playing("7C 8S 9H 9S", "4H", dealer=True, thrown="2D KC", starter="6D"), random.Random(1), []
    unseen = unseen_cards(view)
    for number in range(1200):
        theirs = View(view.rules, 1, (0, 0), hand=in_order(("4H", *rng.sample(unseen, 5))), held=(6, 6))
        kept = without(theirs.hand, choose_throw(theirs, level, str(number)))
        fours = [card for card in kept if card[0] == "4"]
        lead = choose_play(replace(theirs, hand=kept, held=(4, 4), starter="6D"), level, str(number))
        if lead[0] == "4" and rng.choice(fours) == "4H":
            pairs.append(len(fours) > 1)
    assert chance_of_holding(view, "4C", level) == pytest.approx(fmean(pairs), abs=0.05)


def test_thinning_keeps_the_chance_of_each_rank():
    view = playing("KC 6S 2C 3H", dealer=False)
    few = thinned(believe(view, 1), 200)
    assert 195 <= len(few) <= 200
    for card in DECK[:13]:
        share = sum(weight for ranks, weight in few if rank_of(card) in ranks) / TOTAL_WEIGHT
        assert share == pytest.approx(chance_of_holding(view, card), abs=0.06)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("kept", "plays", "dealer", "score", "winner"),
    [
        ("7H 2C TS 4H", "8H", True, 119, "7H"),
        ("8C 7H AS 9S", "4H 8C 4S 7H 7S", True, 119, "AS"),
        ("KC 5S 4C 6H", "KC 4D", False, 119, "4C"),
        ("4C 5S 3H 9S", "4C 6D", False, 116, "5S"),
        ("KC 3S 3C AH", "KC TH 3S", False, 118, "3C"),  # the pair, and the go that is then sure
    ],
)
def test_every_level_takes_a_peg_that_wins(level, kept, plays, dealer, score, winner):
    view = playing(kept, plays, dealer=dealer, scores=(score, 100))
    assert {choose_play(view, level, str(seed)) for seed in range(1 if level == "hard" else 40)} == {winner}


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_every_level_takes_a_peg_that_wins_at_every_table(rules):
    chances = [view for view in views_of(rules, "pegs") if view.pile and len(view.playable) > 1]
    tried = 0
    for view in chances:
        points = {card: total(score_play((*view.pile, card))) for card in view.playable}
        if (most := max(points.values())) > min(points.values()) and (tried := tried + 1) <= 6:
            scores = [rules.target - 1] * rules.variant.sides
            scores[rules.variant.side_of(view.seat)] = rules.target - most
            for level in LEVELS:
                assert points[choose_play(replace(view, scores=tuple(scores)), level, "")] == most
    assert tried


@pytest.mark.parametrize("rules", EVERY_TABLE.values(), ids=EVERY_TABLE)
def test_every_legal_card_is_given_with_its_figures(rules):
    for view in [view for view in views_of(rules, "pegs") if view.starter][-14:]:
        values = evaluate_plays(view)
        assert sorted(value.card for value in values) == sorted(view.playable)
        assert values[0].card == choose_play(view, "hard", "")
        assert all(value.points == total(score_play((*view.pile, value.card))) for value in values)
        assert all(0 <= value.reply <= 14 and abs(value.net) < 20 for value in values)
        chances = [value.win for value in values]
        if rules.variant.seats == 2:
            assert chances[0] == pytest.approx(max(chances), abs=0.005)
            assert all(0 <= value.skunk <= value.win <= 1 - value.skunked + 1e-9 for value in values)
        else:
            assert set(chances) == {None}


def test_leading_a_five_is_worst_and_the_reply_says_why():
    values = evaluate_plays(playing("5H 4C 9S KC", dealer=False))
    assert values[-1].card == "5H"
    assert values[-1].reply > 1 > 0.7 > next(value.reply for value in values if value.card == "4C")


def test_the_last_card_of_the_deal_is_counted_exactly():
    view = playing("TC AS 8C 2S", "KH TC QH AS 2H 2S 4H", dealer=True)
    assert [(value.card, value.points, value.reply, value.net) for value in evaluate_plays(view)] == [("8C", 0, 0, 1)]


def test_hard_declines_a_pair_when_its_show_will_win_anyway():
    def reply_to_a_four(scores):
        view = playing("KC 4C QS JH", "KC 4H", dealer=False, scores=scores, thrown="4D 9D", starter="5D")
        return choose_play(view, "hard", "")

    assert reply_to_a_four((20, 20)) == "4C"
    assert reply_to_a_four((115, 115)) != "4C"


def test_a_partner_s_pegs_count_for_the_side():
    # Only seat 0 and its partner have a card left, so all that remains to be pegged is theirs.
    rules = EVERY_TABLE["four-player to 121"]
    view = replace(
        playing("TC AS 8C 2S", dealer=False),
        rules=rules,
        dealer=3,
        hand=("8C",),
        held=(1, 0, 1, 0),
        history=(
            *zip([0, 1, 0, 1, 0, 1, 1], parse_cards("TC KH AS QH 2S JH TH"), strict=True),
            *zip([2, 2, 2, 3, 3, 3, 3], parse_cards("KS QS JS TS 9S 9H 9C"), strict=True),
        ),
        pile=(),
    )
    (value,) = evaluate_plays(view)
    assert value.reply == 0 and value.net > 1


def test_a_typed_position_may_leave_out_the_throw():
    view = playing("KC 6S 2C 3H", "KC 9H", dealer=False, scores=(60, 60))
    known, unknown = evaluate_plays(view), evaluate_plays(replace(view, thrown=()))
    assert len(unknown) == len(known) and unknown[0].win == pytest.approx(known[0].win, abs=0.05)


def test_only_an_expert_is_expected_to_keep_low_cards_when_it_must_peg_out():
    def chance_of_a_king(scores, against):
        return chance_of_holding(playing("7C 6S 8C 9H", dealer=False, scores=scores), "KC", against)

    assert chance_of_a_king((117, 118), "hard") < 0.8 * chance_of_a_king((20, 20), "hard")
    assert chance_of_a_king((117, 118), "normal") == chance_of_a_king((20, 20), "normal")


def test_a_belief_is_the_same_whatever_was_worked_out_before():
    views = [view for view in views_of(Rules(), "read", 108) if view.starter]
    after_others = [believe(view, 1 - view.seat) for view in views]
    for view, expected in zip(views, after_others, strict=True):
        forget_readings()
        assert believe(view, 1 - view.seat) == expected


def test_a_new_game_forgets_the_piles_once_there_are_many_and_no_figure_changes(monkeypatch):
    views = [view for view in views_of(Rules(), "read", 108) if view.starter][:6]
    before = list(map(evaluate_plays, views))
    monkeypatch.setattr(caches, "MOST_PILES", made := piles_made())
    assert Device({"level": "easy"}).open().press("Play").phase == "discard" and piles_made() == made
    monkeypatch.setattr(caches, "MOST_PILES", made - 1)
    assert Device({"level": "easy"}).open().press("Play").phase == "discard" and piles_made() == 0
    assert list(map(evaluate_plays, views)) == before
