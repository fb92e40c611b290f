"""A challenge link gives the sender's deals and result, from any finished game, and refuses all else clearly."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import replace
from functools import cache

import pytest
from samples import ask, start, whole_game
from staging import as_save, play_out, staged

from cribbage.coach.error_rate import error_rate
from cribbage.protocol.daily import LONGEST_CHALLENGE
from cribbage.table.save import Player, read_save, write_save


def play_badly(reply):
    """Play to the end with the first cards that will do, and give the last reply."""
    while (kind := reply["prompt"]["kind"]) != "over":
        view, request = reply["view"], {"op": "game.auto", "save": reply["save"]}
        if kind == "throw":
            request |= {"op": "game.throw", "cards": view["hand"][: reply["prompt"]["count"]]}
        elif kind == "play":
            request |= {"op": "game.play", "card": view["playable"][0]}
        reply = ask(request)
    return reply


@cache
def sent(**setup):
    return play_badly(ask(start(**{"seed": "sent", "level": "easy", "target": 61} | setup)))["save"]


def code_of(save, name=""):
    return ask({"op": "daily.challenge", "save": save, "name": name})["code"]


def accepted(save):
    return ask({"op": "daily.accept", "code": code_of(save), "id": "taken"})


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
        for deal in read_save(save).game.deals
    ]


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"variant": "five-card", "seat": 1, "dealer": 1, "counting": "show", "muggins": True},
        {"variant": "four-player", "target": 121, "seat": 2, "partner": "casual"},
    ],
)
def test_the_same_choices_give_the_senders_game_again(setup):
    taken = play_badly(accepted(sent(**setup)))
    assert json.loads(taken["save"])["deals"] == json.loads(sent(**setup))["deals"]
    comparison = ask({"op": "daily.compare", "save": taken["save"]})
    assert comparison["own"] == comparison["sender"]
    assert (comparison["betterResult"], comparison["betterPlay"]) == ("level", "level")
    assert comparison["sender"]["errorRate"] == round(error_rate(sent(**setup)), 2) > 0
    assert taken["table"]["isChallenge"]


def test_a_game_left_to_the_computer_has_no_error_rate_and_outplays_nobody():
    reply = accepted(sent())
    while reply["prompt"]["kind"] != "over":
        reply = ask({"op": "game.auto", "save": reply["save"]})
    found = ask({"op": "daily.compare", "save": reply["save"]})
    assert (found["betterPlay"], found["own"]["wasHelped"], found["sender"]["wasHelped"]) == (None, True, False)
    assert found["own"]["errorRate"] is None
    assert ask({"op": "daily.introduce", "code": code_of(reply["save"])})["sender"]["errorRate"] is None
    assert (found["own"]["scores"], found["sender"]["scores"]) == (
        reply["view"]["scores"],
        read_save(sent()).game.scores,
    )
    assert not ask({"op": "game.next", "save": reply["save"]})["table"]["isChallenge"]


def test_a_friends_game_has_no_seed_so_its_link_holds_the_cards_from_the_senders_seat():
    players = (Player("Host", remote=True), Player("Guest"))
    save = write_save(replace(read_save(sent()), seed=None, players=players))
    assert len(code_of(save)) < 400
    taken = play_badly(accepted(save))
    shared = min(len(cards(save)), len(cards(taken["save"])))
    assert shared > 2
    assert cards(taken["save"])[:shared] == cards(save, seat=1)[:shared]
    assert taken["table"]["hasPresetDeals"]
    assert ask({"op": "daily.compare", "save": taken["save"]})["sender"]["scores"] == read_save(save).game.scores[::-1]


def test_a_game_from_a_set_score_is_given_from_that_score_and_stays_out_of_the_statistics():
    save = as_save(play_out(staged("9C TD JH 6S", "KC KD 4H 4S", starter="2C", start=[115, 0])))
    taken = accepted(save)
    assert (taken["view"]["scores"], set(taken["view"]["hand"])) == ([115, 0], cards(save)[0][1][0])
    assert "position" in read_save(taken["save"]).marks
    sender = ask({"op": "daily.introduce", "code": code_of(save)})["sender"]
    assert (sender["result"], sender["skunk"]) == ("won", 2)


def test_an_unfinished_game_is_no_challenge():
    save = whole_game(level="easy", seed="sample")[3]["save"]
    assert ask({"op": "daily.challenge", "save": save})["error"]["kind"] == "not-finished"


def test_a_link_to_the_game_in_progress_is_recognised_even_with_a_full_stop_after_it():
    def is_in_progress(save):
        return ask({"op": "daily.introduce", "code": code_of(sent()) + ").", "save": save})["isInProgress"]

    saves = accepted(sent())["save"], sent(), "damaged", None
    assert [is_in_progress(save) for save in saves] == [True, False, False, False]


@pytest.mark.parametrize(
    ("name", "shown"), [("<b>Аня</b> 花子", "<b>Аня</b> 花子"), (" A\n\tB\x00\u202e\ud800", "A B"), ("\x07", "")]
)
def test_a_name_stays_plain_text(name, shown):
    assert ask({"op": "daily.introduce", "code": code_of(sent(), name)})["sender"]["name"] == shown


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
    code = encoded(json.dumps(contents(code_of(sent())) | change))
    assert ask({"op": "daily.accept", "code": code})["error"]["kind"] == "bad-challenge"


def test_a_link_that_is_cut_short_too_long_or_newer_says_so():
    def refusal(code):
        return ask({"op": "daily.introduce", "code": code})["error"]["kind"]

    code = code_of(sent(), "Аня")
    assert {refusal(code[:length]) for length in range(len(code))} == {"bad-challenge"}
    assert refusal(encoded("[" * 2000)) == "bad-challenge"
    assert refusal("A" * (LONGEST_CHALLENGE + 1)) == "long-challenge"
    assert refusal(encoded('{"v":2}')) == "newer-challenge"


def test_a_version_1_link_still_opens():
    link = {"v": 1, "game": ["six-card", 121], "levels": ["hard"], "seed": "old", "scores": [90, 121], "errors": 31}
    reply = ask({"op": "daily.accept", "code": encoded(json.dumps(link | {"deals": ["abcdefnopqrsZ"]}))})
    assert reply["view"]["hand"] == ["AC", "2C", "3C", "4C", "5C", "6C"]
    assert contents(read_save(reply["save"]).challenge) == link | {"deals": ["abcdefnopqrsZ"]}
