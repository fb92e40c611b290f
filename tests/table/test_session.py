"""A saved game as the table runs it."""

import json
from pathlib import Path

import pytest
from sitting import new_session, steps
from staging import as_save, play_out, staged

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import SIX_CARD
from cribbage.engine.shuffle import cut_for_deal, lay_out
from cribbage.table import setup
from cribbage.table.save import read_save, write_save
from cribbage.table.session import Session
from cribbage.table.setup import LinkedDeals

FIXTURES = Path(__file__).parents[1] / "fixtures"
HANDS = "9C TD JH 6S", "KC KD 4H 4S"


def opened(record):
    return Session(read_save(record if isinstance(record, str) else json.dumps(record)))


def refusal(action, *arguments):
    with pytest.raises(CribbageError) as raised:
        action(*arguments)
    return raised.value.kind


@pytest.mark.parametrize("rules", [{"target": 61}, {"variant": "five-card", "counting": "all", "muggins": True}])
def test_every_save_reopens_at_the_same_step(rules):
    for session in steps(new_session(**rules)):
        again = opened(text := write_save(session.save))
        assert (write_save(again.save), again.awaits, again.events_shown) == (
            text,
            session.awaits,
            session.events_shown,
        )


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_other_seat_and_a_link_give_the_same_deals(dealer):
    first = new_session(dealer=dealer).save
    swapped = Session(setup.from_other_seat(first)).save
    deal, other = first.game.deals[0], swapped.game.deals[0]
    assert (list(other.hands), other.dealer) == (list(deal.hands)[::-1], 1 - deal.dealer)
    for save in first, swapped:
        link = setup.link_to(save)
        deals = LinkedDeals(link["seed"], link.get("seat"), link.get("dealer"))
        linked = Session(setup.first_game(save.game.rules, save.players, linked=deals)).game.deals[0]
        assert (linked.hands, linked.dealer) == (save.game.deals[0].hands, save.game.deals[0].dealer)


def test_help_of_any_kind_marks_the_game():
    own, hinted, handed_over = (new_session(seed=None) for _ in range(3))
    own.choose("throw", own.game.view(0).hand[:2])
    hinted.note_hint()
    handed_over.let_computer_move()
    found = [session.save.marks for session in (own, hinted, handed_over, new_session())]
    assert found == [set(), {"hint"}, {"handover"}, {"seed"}]


def test_a_move_out_of_turn_is_refused_and_changes_nothing():
    session = new_session()
    before = write_save(session.save)
    assert refusal(session.move_on) == refusal(session.play_forced_card) == "out-of-turn"
    assert refusal(session.choose, "play", session.game.view(0).hand[0]) == "out-of-turn"
    assert write_save(session.save) == before


def test_a_version_1_save_opens_whole():
    text = (FIXTURES / "save-1.json").read_text("utf-8")
    assert json.loads(write_save(read_save(text))) == json.loads(text)
    session = opened(text)
    shown = session.game.view(None, session.events_shown).scores
    assert (session.awaits, shown, session.save.match_score.points) == ("continue", (10, 21, 6), (3, 0, 0))


@pytest.mark.parametrize(
    ("score", "table", "is_unfinished"),
    [
        (0, {}, True),
        (115, {}, False),
        (115, {"read": 1, "match": {"format": "best-of-3"}}, True),
        (115, {"match": {"format": "best-of-3", "earlier": [[121, 100]]}}, False),
        (0, {"marks": ["lesson"]}, False),
    ],
)
def test_a_game_is_unfinished_while_it_or_its_match_has_no_winner(score, table, is_unfinished):
    text = as_save(play_out(staged(*HANDS, starter="2C", start=[score, 0])), **table)
    assert read_save(text).is_unfinished == is_unfinished


@pytest.mark.parametrize("is_thrown", [False, True])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_record_whose_hand_holds_its_seeds_starter_can_be_played_on(seat, is_thrown):
    record = json.loads(write_save(new_session(dealer=0).save))
    (deal,) = record["deals"]
    deal["hands"][seat][-1] = lay_out(SIX_CARD, "abc", 1).starter
    if is_thrown:
        deal["discards"] = [hand[:2] for hand in deal["hands"]]
    starter = next(card for session in steps(opened(record)) if (card := session.game.view(0).starter))
    assert starter not in deal["hands"][0] + deal["hands"][1]


def test_a_record_in_which_the_second_seat_threw_first_can_be_played_on():
    record = json.loads(write_save(new_session(dealer=0).save))
    record["deals"][0]["discards"][1] = record["deals"][0]["hands"][1][:2]
    session = opened(record)
    session.let_computer_move()
    assert session.game.view(0).starter
    assert [session.game.events[index].seat for index in session.save.handed_over] == [0]


def test_a_link_matches_only_a_game_with_its_rules_cards_seat_and_dealer():
    cut = cut_for_deal(2, "abc")[0]
    usual, uncut = new_session().save, new_session(dealer=1 - cut).save

    def matches(save, seed="abc", **link):
        return setup.is_dealt_by(save, LinkedDeals(seed, **link))

    assert matches(usual)
    assert matches(usual, dealer=cut, seat=0, game=("six-card", 121))
    assert matches(uncut, dealer=1 - cut)
    assert matches(usual, dealer=3, seat=2)  # seats that the game doesn't have are ignored
    assert not matches(usual, dealer=1 - cut)
    assert not matches(uncut)
    assert not matches(usual, seat=1)
    assert not matches(usual, seed="other")
    assert not matches(usual, game=("five-card", 61))
    assert not matches(usual, game=("six-card", 61))


def test_a_friends_resigned_game_keeps_its_seats_and_winner_and_is_not_played_on():
    text = as_save(staged(*HANDS), players=[{"name": "Ann", "remote": True}, {}], resigned=0)
    save = read_save(write_save(read_save(text)))
    assert (save.people, save.winner, save.is_unfinished) == ([1], 1, False)
    assert refusal(opened, text) == "not-playable"
