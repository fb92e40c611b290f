import random

import pytest
from coached_games import coach, dealt
from staging import as_save, cards, random_steps, staged

from cribbage.ai.levels import choose_play, choose_throw
from cribbage.coach.advice import advise, cards_of
from cribbage.coach.answers import advice_json
from cribbage.engine.cards import DECK, without
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.scoring import score_show, total


def waiting_to_throw(own, other, dealer=0, start=None):
    game = Game(Rules(), dealer, start)
    game.push(DealCards([cards(own), cards(other)]))
    return as_save(game)


@pytest.fixture(scope="module")
def advice_through_a_game():
    rules, found = Rules(target=61), []
    for seed in range(3):
        steps = random_steps(rules, random.Random(seed))
        found += (advise(game.view(game.turn.seat)) for game in steps if game.turn.kind in ("throw", "play"))
    return found


def test_a_throw_hint_lists_every_choice_with_the_hand_counted_over_all_starters():
    hand = "5H 5C JD 2S 8H KC"
    hint = coach("hint", save=waiting_to_throw(hand, "AC AD 3C 3D 9C 9D"))
    assert len({tuple(option["cards"]) for option in hint["options"]}) == 15
    assert hint["options"][0]["cards"] == hint["reason"]["best"] == ["2S", "8H"]
    for option in hint["options"]:
        points = [total(score_show(tuple(option["kept"]), starter)) for starter in without(DECK, cards(hand))]
        assert (option["least"], option["most"]) == (min(points), max(points))
        assert option["mean"] == pytest.approx(sum(points) / 46)
        assert option["net"] == pytest.approx(option["mean"] + option["crib"] + option["pegging"])
    chances = [option["win"] for option in hint["options"]]
    assert chances == pytest.approx(sorted(chances, reverse=True), abs=0.001)  # skunks and points break near ties


def test_a_hint_is_the_same_whatever_the_other_seat_holds():
    others = "AC AD 3C 3D 9C 9D", "5D 5S JH JC TC TD"
    first, second = (coach("hint", save=waiting_to_throw("5H 5C JD 2S 8H KC", other)) for other in others)
    assert first == second
    games = (staged("4C 6D 9H KS", other, crib="2C 2D 3H 3S", starter="8S") for other in ("AC AD 3C 7D", "5D 5S JH JC"))
    first, second = (coach("hint", save=as_save(game)) for game in games)
    assert first == second
    assert first["kind"] == "play"


def test_there_is_no_hint_about_the_computers_cards():
    game = staged("4C 6D 9H KS", "AC AD 3C 7D", dealer=0)
    assert coach("hint", save=as_save(game))["error"]["kind"] == "nothing-to-advise"


def test_the_best_choice_is_the_hard_players(advice_through_a_game):
    for advice in advice_through_a_game[:30]:
        view = advice.view
        hard = (choose_play(view, "hard", ""),) if view.starter else choose_throw(view, "hard", "")
        assert cards_of(advice.best) == hard


def test_a_worse_choice_is_answered_in_its_own_terms():
    verdict = advice_json(dealt("5H 5C JD 2S 8H KC", True).advice(), ("5C", "5H"))
    assert (verdict["chosen"]["grade"], verdict["right"]) == ("costly", False)
    assert (verdict["reason"]["kind"], verdict["reason"]["other"]) == ("keep-five", ("5C", "5H"))


def test_it_says_when_points_and_position_disagree():
    disagreements = 0
    for seed in range(25):
        hand = " ".join(random.Random(seed).sample(DECK, 6))
        plain, on_the_brink = (advice_json(dealt(hand, True, score).advice()) for score in (None, (118, 118)))
        assert plain["byPoints"] is None
        if richest := on_the_brink["byPoints"]:
            disagreements += 1
            best = on_the_brink["options"][0]
            assert richest["gain"] == pytest.approx(max(each["net"] for each in on_the_brink["options"]) - best["net"])
            assert richest["cards"] != best["cards"]
            assert richest["cost"] > 0
    assert disagreements > 3


@pytest.mark.parametrize("variant", ["six-card", "five-card"])
def test_a_card_that_pegs_out_comes_first(variant):
    kept, target = VARIANTS[variant].kept, VARIANTS[variant].targets[0]
    own, other = (" ".join(cards(hand)[:kept]) for hand in ("7H 2C TS 4H", "8H 9C 9D KS"))
    hint = coach("hint", save=as_save(staged(own, other, dealer=0, start=[target - 2, 9], plays="8H", variant=variant)))
    assert (hint["options"][0]["cards"], hint["reason"]["kind"]) == (["7H"], "play-wins")


@pytest.mark.parametrize("variant", ["three-player", "four-player"])
def test_other_variants_get_advice_by_points_and_say_so(variant):
    advice = coach("analyse", task="throw", variant=variant, cards="5H 5C JD 2S 8H", own="40", other="50")["result"]
    assert (advice["unit"], advice["pointsOnly"], advice["byPoints"]) == ("points", True, None)
    assert {option["win"] for option in advice["options"]} == {None}
    nets = [option["net"] for option in advice["options"]]
    assert nets == sorted(nets, reverse=True)


def test_the_analyser_takes_every_spelling_and_waits_for_enough_cards():
    reply = coach("analyse", task="count", cards="5c,５Ｄ 5♠️、jh 5♥")
    assert (reply["cards"], reply["result"]["total"]) == (["5C", "5D", "5S", "JH", "5H"], 29)
    crib = coach("analyse", task="count", cards="2H 4H 8H QH KS", crib=True)["result"]
    assert (crib["total"], crib["shortFlush"]) == (0, True)
    partial = coach("analyse", task="throw", cards="10h")
    assert (partial["cards"], partial["wanted"], partial["result"]) == (["TH"], 6, None)


@pytest.mark.parametrize("typed", ["5h5cjd2s8hkc", "♥5 ♣5 ♦J ♠2 ♥8 ♣K", "5 H 5 C В♦ 2-S 8❤️ К♣"])
def test_the_analyser_reads_cards_as_people_write_them(typed):
    reply = coach("analyse", task="throw", cards=typed)
    assert (reply["cards"], reply["suitsAssumed"]) == (["5H", "5C", "JD", "2S", "8H", "KC"], False)


def test_the_analyser_takes_ranks_alone_as_making_no_flush_or_nobs_and_says_so():
    throw = coach("analyse", task="throw", cards="A-2-7-9-J-Q")
    assert (throw["typed"], throw["suitsAssumed"]) == (list("A279JQ"), True)
    assert all(len({card[1] for card in option["kept"]}) > 1 for option in throw["result"]["options"])
    for typed, points in (("5 5 5 J 5", 28), ("J 2 4 8 6H", 0), ("JH 2H 4H 8 6", 0)):
        count = coach("analyse", task="count", cards=typed)
        assert (count["result"]["total"], count["suitsAssumed"]) == (points, True)


@pytest.mark.parametrize(
    ("typed", "tapped", "after"),
    [("5h 7", "KC", "5H 7 KC"), ("5h kc 7", "KC", "5H 7"), ("", "KC", "KC"), ("A 2 3 4 5 6", "KC", "A 2 3 4 5 KC")],
)
def test_a_tap_in_the_analyser_keeps_the_typed_cards(typed, tapped, after):
    assert coach("analyse", task="throw", cards=typed, tapped=tapped)["typed"] == after.split()


@pytest.mark.parametrize(
    ("fields", "error"),
    [
        ({"cards": "5H 5♥"}, {"kind": "duplicate-card", "card": "5H"}),
        ({"cards": "5H 1X"}, {"kind": "unknown-card", "text": "1X"}),
        ({"cards": "5 5 5 5 5"}, {"kind": "too-many-of-rank", "rank": "5"}),
        ({"own": "121"}, {"kind": "bad-score", "most": 120}),
        ({"other": "-1"}, {"kind": "bad-score", "most": 120}),
    ],
)
def test_the_analyser_names_what_is_wrong(fields, error):
    reply = coach("analyse", task="throw", **{"cards": "5H 5C JD 2S 8H KC", **fields})
    assert reply["error"].items() >= error.items()
