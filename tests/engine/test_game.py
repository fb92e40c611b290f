import pickle
import random

import pytest
from staging import awards, cards, of_kind, play, play_out, staged

import cribbage
from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.moves import Claim, Play, Throw, Turn
from cribbage.engine.record import outcome, write_record
from cribbage.engine.rules import Rules


def pegged_by(game, card):
    """What one more card brings in the play, as (seat, [(kind, points)])."""
    before = len(game.events)
    game.push(Play(card))
    scored = [event for event in game.events[before:] if isinstance(event, events.Scored) and event.reason == "play"]
    return [(award.seat, [(found.kind, found.points) for found in award.combinations]) for award in scored]


def gos(game):
    return [event.seat for event in of_kind(game, events.SaidGo)]


def test_a_fifteen_and_a_run_are_both_announced_with_their_cards():
    game = staged("4C 5H KC KD", "6D 9C 9D 9H", plays="4C 6D")
    assert pegged_by(game, "5H") == [(0, [("fifteen", 2), ("run", 3)])]
    assert game.events[-1].cards == cards("4C 6D 5H")


def test_one_can_pair_oneself_after_a_go():
    game = staged("KC 9C 8C 8D", "4H 2H 3H AH", plays="KC 4H 9C 2H 3H AH 8C")
    assert gos(game) == [0]
    assert pegged_by(game, "8D") == [(0, [("pair", 2), ("last-card", 1)])]


def test_thirty_one_on_the_last_card_gets_no_extra_point():
    game = staged("9C 4C KC 8H", "9D 7H 5D 8S", plays="9C 9D 4C 7H KC 5D 8H")
    assert pegged_by(game, "8S") == [(1, [("thirty-one", 2), ("pair", 2)])]


def test_fifteen_on_the_last_card_pegs_three():
    game = staged("KC 2C 4C 7H", "9D AD 3D 8C", plays="KC 9D 2C AD 4C 3D 7H")
    assert pegged_by(game, "8C") == [(1, [("fifteen", 2), ("last-card", 1)])]


def test_a_player_with_no_cards_says_nothing():
    game = staged("9C 6C AS 4C", "KC 6D KD TH", dealer=0, plays="KC 9C 6D 6C KD AS TH")
    assert pegged_by(game, "4C") == [(0, [("last-card", 1)])]
    assert gos(game) == []


def test_go_is_said_once_and_the_other_player_then_leads():
    game = staged("9D KD QH 8C", "KC 6S 2C 3H", dealer=0, plays="KC 9D 6S 2C 3H")
    assert gos(game) == [0]
    assert awards(game) == [(1, 1, "play")]
    assert game.turn == Turn("play", 0)
    assert game.view(0).count == 0


def test_the_last_to_play_says_go_too_but_nobody_does_at_31():
    assert gos(staged("KC QC 9C 8C", "KD QD 9D 8D", plays="KC KD QC")) == [1, 0]
    assert gos(staged("KC QC 9C 8C", "KD AD 9D 8D", plays="KC KD QC AD")) == []


def test_no_combination_crosses_the_reset():
    game = staged("KC QC 9C 8C", "KD QD 9D 8D", plays="KC KD QC")
    assert pegged_by(game, "QD") == []


def test_heels_can_win_at_once():
    game = staged("KC QC 9C 8C", "KD QD 9D 8D", starter="JD", start=[100, 119])
    assert awards(game) == [(1, 2, "heels")]
    assert outcome(game) == {"scores": [100, 121], "winner": 1, "skunk": [0, 0]}


def test_the_show_goes_pone_dealer_crib():
    game = play_out(staged("KC QC 9C 8C", "KD QD 9D 8D"))
    assert [(count.seat, count.source) for count in of_kind(game, events.Counted)] == [
        (0, "hand"),
        (1, "hand"),
        (1, "crib"),
    ]


def test_the_pone_wins_before_a_better_hand_is_counted():
    game = play_out(staged("2C 4C 6C 8C", "5C 5D 5S JH", starter="5H", start=[117, 105]))
    assert (game.winner, game.scores[0]) == (0, 121)
    assert [shown.seat for shown in of_kind(game, events.Shown)] == [0]


@pytest.mark.parametrize(
    ("target", "loser", "skunk"),
    [(121, 60, 2), (121, 61, 1), (121, 90, 1), (121, 91, 0), (61, 0, 1), (61, 30, 1), (61, 31, 0)],
)
def test_skunks(target, loser, skunk):
    assert Rules(target=target).skunks((target, loser)) == (0, skunk)


def test_five_card_has_a_head_start_one_count_and_shows_unplayed_cards():
    game = staged("KC QC 9C", "KD QD 9D", variant="five-card", plays="KC QD 9C")
    assert awards(game)[:3] == [(0, 3, "head-start"), (0, 1, "play"), (0, 3, "hand")]
    assert of_kind(game, events.Shown)[0].cards == cards("9C QC KC")
    assert awards(staged("KC QC 9C", "KD QD 9D", variant="five-card", start=[0, 0])) == []


def test_three_players_show_clockwise_and_the_deck_fills_the_crib():
    hands = "AC 2C 3C 4C", "AD 2D 3D 4D", "AH 2H 3H 4H"
    game = staged(*hands, variant="three-player", crib="6C 7C 8C 9C")
    assert game.turn == Turn("play", 2)
    shown = of_kind(play_out(game), events.Shown)
    assert [hand.seat for hand in shown] == [2, 0, 1, 1]
    assert shown[-1].cards == cards("6C 7C 8C 9C")
    assert game.turn == Turn("deal", 2)


def test_partners_share_a_score():
    hands = "AC 2C 3C 4C", "7D 2D 3D 4D", "8H 2H 3H 4H", "8S 9S 3S 4S"
    assert staged(*hands, variant="four-player", dealer=0, plays="7D 8H 8S").scores == [2, 2]


@pytest.mark.parametrize(
    ("move", "choice", "cause"),
    [
        (Play, "9C", "9C would take the count to 34, past 31"),
        (Play, "9D", "it is seat 0's turn, and it doesn't hold 9D"),
        (Play, "ZZ", '"ZZ" is not a card: write cards like 5H, 10♦ or JS'),
        (Throw, ("9C", "AC"), "9C AC comes while the game waits for seat 0's play"),
        (Claim, 2, "a claim comes while the game waits for seat 0's play"),
    ],
)
def test_an_illegal_move_is_refused_and_changes_nothing(move, choice, cause):
    game = staged("KC 2C 9C AC", "KD 3D 9D 8D", starter="4S", plays="KC KD 2C 3D")
    before = write_record(game), list(game.events)
    with pytest.raises(CribbageError) as refusal:
        game.push(move(choice))
    assert str(refusal.value) == cause
    assert (write_record(game), game.events) == before
    assert play(game, "AC").deals[0].plays[-1] == "AC"


def test_copies_and_take_backs_share_nothing_that_changes():
    """Whatever was asked of a game along the way, its lists are those of the same moves made afresh."""
    rng = random.Random(5)
    games = [cribbage.new_game(seed="shared")]
    for _ in range(1500):
        game, roll = rng.choice(games), rng.random()
        if roll < 0.02 and len(games) < 4:
            games.append(pickle.loads(pickle.dumps(game)) if roll < 0.01 else game.copy())
        elif roll < 0.2 and len(game.moves) > 1:
            game.pop()
        elif roll < 0.27:
            fresh = cribbage.Game(game.rules, game.first_dealer)
            for move in game.moves:
                fresh.push(move)
            assert (game.events, game.deals, game.view(1)) == (fresh.events, fresh.deals, fresh.view(1))
            assert game.whole_position == fresh.whole_position
        elif not game.is_over:
            game.push(rng.choice(game.legal_moves()))
    assert len({game.to_record() for game in games}) == 4
