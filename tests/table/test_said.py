"""The table says what happened, as players say it, until the player moves again."""

import random

import pytest
from device import Device
from sitting import QUIET, marked, new_session, quick_handovers, scores, sit, tap
from staging import as_save, cards, play_out, random_steps, staged

from cribbage.app.table.aloud import count_aloud
from cribbage.app.table.felt import finished_counts
from cribbage.engine import events
from cribbage.engine.cards import DECK
from cribbage.engine.moves import Call, Claim, Play
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.scoring import score_play, score_show, total
from cribbage.table.save import write_save
from cribbage.words import speaking


def points_beside(tab):
    return {points["data-points-for"]: points.text for points in tab.all("[data-points-for]")}


@pytest.mark.parametrize(
    ("shown", "said"),
    [
        ("4C 5D 6H 8S QS", "Fifteen two, fifteen four, and a run of three is seven."),
        ("5C 5D 5S JH 5H", "Fifteen two, four, six, eight, ten, twelve, fourteen, sixteen, four of a kind is"),
        (
            "7C 8D 7H 8S 9C",
            "Fifteen two, four, six, eight, two pairs make twelve, and four runs of three make twenty-four.",
        ),
        ("2C 4D 8H JS QS", "One for his nobs."),
        ("5C 2D KH QS 9S", "Fifteen two, fifteen four."),
    ],
)
def test_a_hand_is_counted_aloud(shown, said):
    *hand, starter = cards(shown)
    assert count_aloud(score_show(tuple(hand), starter, crib=False)).startswith(f"“{said}")


def test_every_count_said_aloud_ends_on_its_total():
    chance = random.Random(1)
    with speaking("ru"):  # which has digits
        for _ in range(2000):
            *hand, starter = chance.sample(DECK[:26], 5)
            for found in filter(None, (score_show(tuple(hand), starter, crib=False), score_play(tuple(hand[:3])))):
                assert count_aloud(found).endswith(f" {total(found)}».")


def test_points_stay_beside_their_card_through_the_reply_and_a_reload_until_the_next_move():
    tab = tap(sit(as_save(staged("4C 5H AC AS", "6D 9D 9H 8D", plays="4C 6D"))), "5H")
    assert len(tab.all("[data-pile] [data-card]")) == 4
    for _ in range(2):
        assert tab.text("[data-said]") == "You peg 5: “Fifteen two, and a run of three is five.”"
        assert points_beside(tab) == {"5H": "+5"}
        tab.reload()
    assert "You peg 5" not in tap(tab, "AC").text("[data-said]")
    assert "5H" not in points_beside(tab)


def test_points_that_ended_a_count_stay_beside_the_card_among_the_finished_counts():
    tab = tap(sit(as_save(staged("KC 9S 5H 2C", "QD JD 9D 8D", plays="KC QD"))), "9S")
    assert (tab.text("[data-said]"), tab.text(".seat .go")) == ("Acorn can't play: “Go.”", "Go")
    tap(tab, "2C")
    assert tab.text("[data-said]") == "You peg 2: “Thirty-one for two.”"
    assert marked(tab, ".finished-count [data-points-for]", "data-points-for") == ["2C"]
    assert marked(tab, ".finished-count .name-tag", "data-by") == ["0", "1", "0", "0"]
    assert marked(tab, ".pile .name-tag", "data-by") == ["1"]


def test_points_that_were_claimed_stand_beside_the_claimed_card_and_not_the_reply():
    game = staged("7C 2C 4C 9S", QUIET, dealer=0, counting="all", plays="8D")
    for move in Claim(0), Play("7C"):
        game.push(move)
    tab = sit(as_save(game)).key("2").key("Enter")
    assert (len(tab.all("[data-pile] [data-card]")), points_beside(tab)) == (3, {"7C": "+2", "9D": "+3"})


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_peg_moves_unexplained_in_a_whole_game(variant):
    tab = sit(write_save(new_session(variant).save))
    with quick_handovers():
        while tab.prompt != "over":
            before = sum(scores(tab))
            said = [line.text.split() for line in tab.key("Enter").all("[data-said] > span:has(.token)")]
            if max(scores(tab)) not in (61, 121):
                assert sum(int(words[2].strip(":")) for words in said) == sum(scores(tab)) - before
    assert tab.all("[data-said] .token")


def test_a_go_and_the_last_card_have_different_words():
    words = {"en": ("the go", "last card"), "ja": ("ゴー", "最後"), "ru": ("ропуск", "оследняя")}
    for language, (go, last_card) in words.items():
        lines = sit(as_save(play_out(staged("AC 2C 4C 9S", QUIET))), lang=language).all(".log li:has(> .token)")
        assert [(go in line.text, last_card in line.text) for line in lines[:2]] == [(True, False), (False, True)]


def test_the_table_and_the_log_say_when_the_computer_moves_for_the_player():
    note = "The computer chose the card for you."
    tab = sit(as_save(staged("KC 2H 3H AC", "KD QD JD 9D", plays="KC KD"))).key("Enter")
    assert (tab.text("[data-handed-over]"), tab.reload().text(".log").count(note)) == (note, 1)
    assert not tap(tab, marked(tab, "[data-playable]")[0]).all("[data-handed-over]")


def test_an_empty_hand_is_nineteen_and_a_crib_flush_says_why():
    tab = sit(as_save(play_out(staged("QC KD 2C 6S", "9C TD JH 6C", starter="KS", crib="2H 4H 8H QH")), read=2))
    assert "Nineteen" in tab.text(".count")
    assert "in a crib, the starter must be of the same suit" in tab.text(".count")
    assert tab.text("[data-said]") == "Acorn's crib scores nothing."
    assert [len(row.select(".chip")) for row in tab.all(".earlier-counts li")] == [4, 4]


def test_a_hand_that_was_counted_earlier_keeps_the_order_that_it_was_shown_in():
    tab = sit(as_save(play_out(staged("QC KD 2C 6S", "9C TD JH 6C", plays="KD JH"))))
    shown = marked(tab, ".pile [data-face]", "data-face")
    assert marked(tab.key("Enter"), ".earlier-counts [data-face]", "data-face") == shown == ["2C", "6S", "QC", "KD"]


def test_letting_a_short_claim_stand_shows_what_was_missed():
    game = staged("7C 2C 4C 9S", QUIET, counting="all", muggins=True, plays="7C")
    for move in Claim(0), Call(0), Play("8D"), Claim(0):
        game.push(move)
    tab = sit(as_save(game))
    assert tab.text(".question") == "The claim is 0. Was anything missed?"
    tab.key("Enter")
    assert (tab.text(".count [data-missed] .name"), scores(tab)) == ("! Fifteen", [0, 0])


def test_each_card_and_point_of_a_deal_is_announced_once():
    tab = Device().open("?seed=keys&dealer=1").press("Play")
    assert tab.announced[-2].startswith("In your hand: ")
    tab.play_until("continue")
    played = [line for line in tab.announced if ", making " in line]
    assert len(played) == len(set(played)) == 8
    for side, name in enumerate(["You peg ", "Acorn pegs "]):
        awards = [int(line.split()[2].strip(":")) for line in tab.announced if line.startswith(name)]
        assert sum(awards) == scores(tab)[side]
    assert tab.key("s").announced[-1].startswith("The score: You")


@pytest.mark.parametrize("variant", VARIANTS)
def test_finished_counts_are_the_piles_that_were_cleared(variant):
    *_, game = random_steps(Rules(variant), random.Random(variant))
    cleared, checked = [], 0
    for index, event in enumerate(game.events):
        if isinstance(event, events.DealBegan):
            cleared = []
        elif isinstance(event, events.CountEnded):
            cleared.append(game.view(0, index).pile)
            counts = finished_counts(game.view(0, index + 1))
            assert [tuple(card for _, card in count) for count in counts] == cleared
            checked += 1
    assert checked > 3
