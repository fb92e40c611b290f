"""Counting by hand, and muggins: a test for each sentence of the rule."""

import pytest
from staging import awards, of_kind, play_out, staged

from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.moves import Call, Claim, Play, Turn
from cribbage.engine.rules import Rules

HANDS = "9C TD JH 6S", "KC KD 4H 4S"  # with the starter, the pone's is worth 5


def at_the_show(start=(10, 10), **options):
    """The pone is about to claim."""
    game = play_out(staged(*HANDS, starter="2C", start=start, counting="show", **options))
    assert game.turn == Turn("claim", 0)
    return game


def after(claim, call=None, **options):
    """The awards that a claim, and any call, bring."""
    game = at_the_show(**options)
    before = len(awards(game))
    game.push(Claim(claim))
    if call is not None:
        game.push(Call(call))
    return awards(game)[before:]


def test_both_are_off_by_default():
    assert (Rules().counting, Rules().muggins) == ("auto", False)
    assert play_out(staged(*HANDS)).turn.kind == "deal"


def test_each_hand_and_crib_is_claimed():
    game, asked = at_the_show(), []
    while game.turn.kind == "claim":
        asked.append((game.turn.seat, game.view(None).shown.source))
        game.push(Claim(0))
    assert asked == [(0, "hand"), (1, "hand"), (1, "crib")]


def test_points_in_the_play_are_claimed_if_chosen_and_being_asked_gives_nothing_away():
    game = staged(*HANDS, counting="all", plays="6S")
    assert game.turn == Turn("claim", 0)
    assert staged(*HANDS, counting="show", plays="6S").turn == Turn("play", 1)


def test_one_claim_covers_a_card_and_its_go():
    game = staged("KC QC 9C 8C", "KD QD 9D 8D", counting="all")
    for card, claim in ("KC", 0), ("QD", 0), ("QC", 3):
        game.push(Play(card))
        game.push(Claim(claim))
    assert [found.kind for found in of_kind(game, events.Counted)[-1].combinations] == ["pair", "go"]
    assert game.scores == [3, 0]


def test_the_true_count_is_kept_back_until_the_claim_is_settled():
    game = at_the_show(muggins=True)
    game.push(Claim(3))
    assert not of_kind(game, events.Counted)
    assert game.events[-1].combinations == ()
    game.push(Call(0))
    assert [found.kind for found in of_kind(game, events.Counted)[0].combinations] == ["fifteen", "run"]


def test_the_rest_of_a_short_claim_is_lost():
    assert after(3) == [(0, 3, "hand")]
    assert after(3, call=0, muggins=True) == [(0, 3, "hand")]


@pytest.mark.parametrize(("call", "pegged"), [(1, 1), (2, 2), (9, 2)])
def test_a_call_pegs_the_lesser_of_its_amount_and_the_shortfall(call, pegged):
    assert after(3, call, muggins=True) == [(0, 3, "hand"), (1, pegged, "muggins")]


def test_heels_cannot_be_mugged():
    game = staged(*HANDS, starter="JD", counting="all", muggins=True)
    assert awards(game) == [(1, 2, "heels")]
    assert game.turn == Turn("play", 0)


def test_too_high_a_claim_is_corrected_at_once():
    assert after(9) == [(0, 5, "hand")]


def test_a_false_claim_never_wins():
    game = at_the_show(start=(105, 10))
    game.push(Claim(29))
    assert game.winner is None
    assert game.turn == Turn("claim", 1)


def test_with_muggins_the_opponent_pegs_the_excess():
    assert after(9, muggins=True) == [(0, 5, "hand"), (1, 4, "overclaim")]


def test_a_call_when_nothing_was_missed_pays_the_player_called():
    assert after(5, 4, muggins=True) == [(0, 5, "hand"), (0, 4, "false-call")]


def test_a_true_claim_that_wins_leaves_nothing_to_call():
    game = at_the_show(start=(116, 10), muggins=True)
    game.push(Claim(4))
    assert game.winner == 0


@pytest.mark.parametrize("variant", ["three-player", "four-player"])
def test_the_opponent_next_in_turn_has_the_call(variant):
    hands = ["AC 2C 3C 4C", "AD 2D 3D 4D", "AH 2H 3H 4H", "AS 5S 3S 4S"][: 3 + (variant == "four-player")]
    game, pairs = play_out(staged(*hands, variant=variant, dealer=0, counting="show", muggins=True)), []
    while game.turn.kind == "claim":
        claimant = game.turn.seat
        game.push(Claim(0))
        pairs.append((claimant, game.turn.seat))
        game.push(Call(0))
    assert set(pairs) == {(seat, (seat + 1) % len(hands)) for seat in range(len(hands))}


@pytest.mark.parametrize("points", [-1, 30, "5", 2.5, True, None])
def test_a_claim_that_is_no_number_in_range_costs_nothing(points):
    game = at_the_show(muggins=True)
    before = list(game.events)
    with pytest.raises(CribbageError, match="a claim must be a whole number from 0 to 29"):
        game.push(Claim(points))
    assert (game.events, game.turn) == (before, Turn("claim", 0))
