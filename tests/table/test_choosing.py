"""Making moves at the table: cards, claims, the cut, and the pauses between them."""

import pytest
from device import Device
from sitting import QUIET, marked, marks, new_session, scores, sit, tap
from staging import as_save, play_out, staged

from cribbage.engine.moves import Claim
from cribbage.table.save import write_save

PILE = "[data-pile] [data-card]"
CLAIMED_BY_HAND = {"starter": "2C", "counting": "show", "muggins": True}


def picked(tab):
    return marked(tab, "[data-hand] [aria-pressed=true]")


def test_never_three_are_picked_and_half_a_throw_hands_nothing_over():
    tab = sit(write_save(new_session(dealer=1).save))
    hand = tab.hand
    assert tab.text("[data-crib] strong") == "Puddle's crib"
    assert (tab.key("1").key("Enter").prompt, tab.find("[data-action=discard]").has_attr("disabled")) == ("throw", True)
    assert picked(tap(tab, *hand[1:3])) == picked(tab.reload()) == hand[1:3]
    assert (tab.press("To crib").hand, marks(tab)) == ([hand[0], *hand[3:]], ["seed"])


def test_a_card_that_would_pass_31_is_refused_with_the_reason():
    tab = tap(sit(as_save(staged("KC 9S 5H AC", "KD QD JD 9D", plays="KC KD 5H"))), "9S")
    assert (marked(tab, "[data-playable]"), marked(tab, "[data-too-high][aria-disabled=true]")) == (["AC"], ["9S"])
    assert tab.text("[data-said]") == tab.announced[-1] == "The nine of spades would take the count past 31."
    assert tab.text("[data-count]") == "25"


@pytest.mark.parametrize(
    ("order", "hand"), [("rising", "AC 2H 3S 4C"), ("falling", "4C 3S 2H AC"), ("suit", "3S 2H AC 4C")]
)
def test_the_hand_is_in_the_chosen_order_and_keys_count_from_its_left(order, hand):
    tab = sit(as_save(staged("AC 2H 4C 3S", QUIET)), handOrder=order)
    assert tab.hand == hand.split()
    assert marked(tab.key("2"), PILE)[0] == hand.split()[1]


def test_with_confirming_a_tap_only_picks_a_card_and_a_drag_plays_it():
    tab = tap(sit(as_save(staged("AC 2H 4C 3S", "AD 2D 3D 4D")), confirmPlay=True), "AC", "2H")
    assert (picked(tab), tab.all(PILE)) == (["2H"], [])
    assert picked(tab.key("Escape")) == []
    assert marked(tap(tab, "2H").press("Play this card"), PILE)[0] == "2H"
    assert marked(tap(tab, "AC", "AC"), PILE)[2] == "AC"
    tab.send(type="press", name=tab.find('[data-card="4C"]')["data-drop"])
    assert marked(tab, PILE)[4] == "4C"


def test_a_tap_during_a_pause_ends_it_and_is_no_move():
    tab = tap(sit(as_save(staged("AC 2C 4C 9S", QUIET)), pace="slow"), "AC")
    for laid in 1, 2:
        assert (len(tab.all(PILE)), tab.is_waiting, tab.all("[data-hand] [data-press]")) == (laid, False, [])
        tab.press(".game")
    assert (tab.prompt, tab.hand) == ("play", ["2C", "4C", "9S"])


def test_a_count_is_listed_a_line_at_a_time_and_stays_and_29_is_cheered():
    tab = sit(as_save(play_out(staged("7C 8D 7H 8S", "5C 5D 5S JH", starter="5H"))), pace="slow")
    tab.press("Continue").key("Enter")
    assert (
        marked(tab, ".count [data-lit] .chip", "data-face")
        == marked(tab, ".middle [data-lit]", "data-key")
        == ["5C", "JH"]
    )
    assert (len(tab.all(".count li[data-unread]")), "Acorn's hand" in tab.text(".log")) == (9, False)
    tab.device.wait(60_000)
    assert (tab.prompt, tab.text("[data-total]"), tab.all("[data-unread]")) == ("continue", "29", [])
    assert "The perfect hand!" in tab.text(".count")
    assert tab.told("table.celebrate") == [{"occasion": "twenty-nine"}]


def test_the_turn_goes_round_a_table_of_four():
    hands = "AC AD 2C 3C", "AH 2D 3D 4C", "AS 2H 3H 4D", "2S 3S 4H KS"
    tab, turns = tap(sit(as_save(staged(*hands, variant="four-player", starter="9S", dealer=3)), pace="fast"), "AC"), {}
    while not tab.is_waiting:
        turns |= {seat["data-seat"]: tab.text(".their-turn") for seat in tab.all(".seat[aria-current]")}
        tab.key("Enter")
    assert turns == {"1": "Acorn's turn", "2": "Conker's turn", "3": "Walnut's turn"}


def test_a_forced_card_and_the_show_can_go_by_themselves_without_marking_the_game():
    tab = sit(as_save(staged("KC 9S 5H AC", QUIET, plays="KC KD 5H")), playForced=True, moveOn=True)
    assert "The only card that fits was played for you." in tab.text(".log")
    assert tab.prompt == "continue"
    tab.device.wait(20_000)
    assert (tab.prompt, marks(tab)) == ("throw", [])


@pytest.mark.parametrize("typed", ["five", "30", "-1", "2.5", "²³⁴", "9" * 5000], ids=range(6))
def test_a_claim_that_is_no_number_is_asked_for_again(typed):
    tab = sit(as_save(play_out(staged("9C TD JH 6S", "KC KD 4H 4S", **CLAIMED_BY_HAND))))
    before = scores(tab)
    tab.fill("[name=points]", typed).press("Claim")
    assert (tab.prompt, tab.text(".refusal"), scores(tab)) == ("claim", "Enter a number from 0 to 29.", before)


def test_a_claim_is_asked_for_without_its_answer_and_muggins_takes_what_it_misses():
    tab = sit(as_save(play_out(staged("9C TD JH 6S", "KC KD 4H 4S", **CLAIMED_BY_HAND)), "hard"))
    you, them = scores(tab)
    assert not tab.all("[data-total], [data-lit], [data-tool=hint]")
    assert tab.key("1").key("2").key("3").key("4").key("Backspace").find("[name=points]")["value"] == "3"
    tab.fill("[name=points]", " ３ ").key("Enter")
    for _ in range(2):
        assert (scores(tab), tab.text(".count [data-missed] .name")) == ([you + 3, them + 2], "! Fifteen")
        tab.reload()


def test_muggins_is_called_on_the_pad_and_can_be_backed_out_of():
    game = play_out(staged("KC KD 4H 4S", "9C TD JH 6S", dealer=0, **CLAIMED_BY_HAND))
    game.push(Claim(3))
    tab = sit(as_save(game))
    you, them = scores(tab)
    assert not tab.press("Muggins!").key("Escape").all(".number-pad")
    assert scores(tab.press("Muggins!").key("2").press("Call")) == [you + 2, them]


def test_cutting_waits_for_the_player_and_changes_no_card():
    link = "?seed=abc&level=easy&dealer=1"
    plain, cutting = (Device({"cutDeck": cuts}).open(link).press("Play").key("Enter") for cuts in (False, True))
    assert (cutting.prompt, cutting.all(".deck [data-face]")) == ("cut", [])
    cutting.press(".deck-spread")
    assert marked(cutting, ".game [data-face]", "data-face") == marked(plain, ".game [data-face]", "data-face")


def test_a_person_cuts_for_the_deal_but_not_for_the_starter_as_dealer():
    assert Device({"cutDeck": True}).open().press("Play").text(".question") == "Cut for the first deal."
    assert Device({"cutDeck": True}).open("?seed=abc&dealer=0").press("Play").key("Enter").prompt == "play"


def test_sounds_are_made_until_muted_and_the_mute_is_remembered():
    tab = tap(sit(as_save(staged("4C 5H AC AS", "6D 9D 9H 8D", plays="4C 6D"))), "5H")
    heard = tab.told("sound.play")
    assert [sound["name"] for sound in heard] == ["card", "peg", "card"]
    assert tap(tab.key("m").reload(), "AC").told("sound.play") == heard
