"""A challenge link gives the sender's deals and result, from any finished game, and refuses all else clearly."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from functools import cache

import pytest
from staging import as_save, play_out, staged

from cribbage.coach.error_rate import error_rate
from cribbage.coach.study import Study
from cribbage.daily.challenge import better_play, better_result, challenge_from, game_of
from cribbage.daily.challenge_code import LONGEST_CHALLENGE, read_code, write_code
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table.save import Player, Save, read_save
from cribbage.table.session import Session


def played_badly(save, own_choices=("throw", "play")):
    """Play to the end with the first cards that will do."""
    session = Session(save)
    while session.awaits != "over":
        if session.awaits == "continue":
            session.move_on()
        elif session.awaits in own_choices:
            session.choose(session.awaits, session.game.legal_moves()[0])
        else:
            session.let_computer_move()
    return save


@cache
def sent(variant="six-card", target=61, counting="auto", dealer=0, shift=0):
    rules = Rules(VARIANTS[variant], target, counting, counting != "auto")
    others = [Player(level=level) for level in ("easy", "casual", "easy")[: rules.variant.seats - 1]]
    return played_badly(Save(Game(rules, dealer), (Player(), *others), "sent", shift=shift))


def code_of(save, name=""):
    return write_code(replace(challenge_from(Study(save)), name=name))


@cache
def usual_code():
    return code_of(sent())


def accepted(code):
    return game_of(read_code(code), code)


def refusal(code):
    with pytest.raises(CribbageError) as caught:
        read_code(code)
    return caught.value.kind


def contents(code):
    return json.loads(urlsafe_b64decode(code + "=="))


def encoded(text):
    return urlsafe_b64encode(text.encode()).decode().rstrip("=")


def cards(save, seat=0):
    """Each deal as it looks from a seat."""
    return [
        (
            (deal.dealer - seat) % len(deal.hands),
            [set(hand) for hand in deal.hands[seat:] + deal.hands[:seat]],
            deal.starter,
        )
        for deal in save.game.deals
    ]


@pytest.mark.parametrize("setup", [(), ("five-card", 61, "show", 1, 1), ("four-player", 121, "auto", 0, 2)])
def test_the_same_choices_give_the_senders_game_again(setup):
    code = code_of(sent(*setup))
    taken = played_badly(accepted(code))
    assert taken.game.moves == sent(*setup).game.moves
    own, sender = challenge_from(Study(taken)), read_code(code)
    assert (own, better_result(own, sender), better_play(own, sender)) == (sender, None, None)
    assert sender.error_rate == round(error_rate(sent(*setup)), 2) > 0


def test_the_lower_error_rate_and_the_wider_margin_are_the_better():
    careful = replace(read_code(usual_code()), scores=(50, 61), error_rate=0.1)
    lucky = replace(careful, scores=(61, 60), error_rate=0.5)
    assert (better_play(lucky, careful), better_result(lucky, careful)) == (careful, lucky)


def test_a_game_left_to_the_computer_has_no_error_rate_and_outplays_nobody():
    sender = read_code(usual_code())
    own = read_code(code_of(played_badly(accepted(usual_code()), own_choices=())))
    assert (own.error_rate, better_play(own, sender), own.was_helped, sender.was_helped) == (None, None, True, False)


def test_a_friends_game_has_no_seed_so_its_link_holds_the_cards_from_the_senders_seat():
    save = replace(sent(), seed=None, players=(Player("Host", remote=True), Player("Guest")))
    code = code_of(save)
    assert len(code) < 400
    taken = played_badly(accepted(code))
    shared = min(len(cards(save)), len(cards(taken)))
    assert shared > 2
    assert cards(taken)[:shared] == cards(save, seat=1)[:shared]
    assert "preset" in taken.marks
    assert read_code(code).scores == tuple(save.game.scores[::-1])


def test_a_game_from_a_set_score_is_given_from_that_score_and_stays_out_of_the_statistics():
    save = read_save(as_save(play_out(staged("9C TD JH 6S", "KC KD 4H 4S", starter="2C", start=[115, 0]))))
    taken = Session(accepted(code := code_of(save)))
    assert (taken.game.view(0).scores, set(taken.game.view(0).hand)) == ((115, 0), cards(save)[0][1][0])
    assert ("position" in taken.save.marks, read_code(code).skunk) == (True, 2)


def test_an_unfinished_game_is_no_challenge():
    with pytest.raises(CribbageError, match="played to its end"):
        code_of(read_save(as_save(staged("9C TD JH 6S", "KC KD 4H 4S"))))


@pytest.mark.parametrize(
    ("name", "shown"), [("<b>Аня</b> 花子", "<b>Аня</b> 花子"), (" A\n\tB\x00\u202e\ud800", "A B"), ("\x07", "")]
)
def test_a_name_stays_plain_text(name, shown):
    assert read_code(write_code(replace(read_code(usual_code()), name=name))).name == shown
    assert read_code(encoded(json.dumps(contents(usual_code()) | {"name": name}))).name == shown


@pytest.mark.parametrize(
    "change",
    [
        {"name": "N" * 25},
        {"seed": "s" * 101},
        {"scores": [61, 61]},
        {"scores": [61]},
        {"errors": -1},
        {"errors": 0.5},
        {"levels": ["harder"]},
        {"game": ["five-card", 121]},
        {"game": [{}, []]},
        {"start": [61, 0]},
        {"deals": ["abc"]},
        {"deals": ["a" * 13]},
        {"deals": ["abcdefghijkl1"]},
        {"deals": ["abcdefghijklm"] * 61},
        {"dealer": 2},
        {"muggins": True},
    ],
)
def test_a_link_with_a_wrong_part_is_refused(change):
    assert refusal(encoded(json.dumps(contents(usual_code()) | change))) == "bad-challenge"


def test_a_link_that_is_cut_short_too_long_or_newer_says_so():
    code = code_of(sent(), "Аня")
    assert {refusal(code[:length]) for length in range(len(code))} == {"bad-challenge"}
    assert refusal(encoded("[" * 2000)) == "bad-challenge"
    assert refusal("A" * (LONGEST_CHALLENGE + 1)) == "long-challenge"
    assert refusal(encoded('{"v":3}')) == "newer-challenge"


def test_a_version_1_link_still_opens():
    link = {"v": 1, "game": ["six-card", 121], "levels": ["hard"], "seed": "old", "scores": [90, 121], "errors": 31}
    link["deals"] = ["abcdefnopqrsZ"]
    code = encoded(json.dumps(link))
    assert Session(accepted(code)).game.view(0).hand == ("AC", "2C", "3C", "4C", "5C", "6C")
    assert contents(write_code(read_code(code))) == link
