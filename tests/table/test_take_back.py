import json

import pytest
from sitting import marks, new_session, scores, sit, steps, tap
from staging import as_save, play_out, staged

from cribbage.engine.errors import CribbageError
from cribbage.table.save import read_save, write_save
from cribbage.table.session import Session
from cribbage.table.take_back import is_offered, take_back

BUTTON = "[data-tool=take-back]"


def without_marks(save):
    record = json.loads(write_save(save))
    return record | {"table": {"handedOver": [], **record["table"], "marks": None, "hinted": None}}


@pytest.mark.parametrize(
    "rules", [{"target": 61}, {"variant": "five-card", "counting": "all", "muggins": True}, {"variant": "four-player"}]
)
def test_a_take_back_restores_the_last_choice_of_the_deal_exactly(rules):
    chosen_at, chosen_in, tried = None, 0, set()
    for session in steps(new_session(**rules)):
        copy, deal = Session(read_save(write_save(session.save))), len(session.game.deals)
        if deal > 2:
            break
        assert is_offered(copy) == (chosen_in == deal)
        if chosen_in == deal:
            back = take_back(copy)
            assert without_marks(back.save) == chosen_at
            assert "take-back" in back.save.marks
            tried.add((session.awaits, back.awaits))
        else:
            with pytest.raises(CribbageError, match="no choice"):
                take_back(copy)
        if session.awaits in ("throw", "play", "claim", "call") and not session.has_forced_card:
            chosen_at, chosen_in = without_marks(session.save), deal
    assert {"throw", "play"} <= {kind for _, kind in tried}
    assert {"continue", "computer"} <= {kind for kind, _ in tried}


def test_a_card_and_then_the_throw_are_taken_back_and_the_game_is_marked():
    tab = sit(as_save(staged("9C TD JH 6S", "KC KD 4H 4S")))
    before = tab.hand, scores(tab)
    tap(tab, "6S").press("Take back")
    assert (tab.hand, scores(tab), marks(tab)) == (*before, ["take-back"])
    assert tab.text("[data-said]") == "Taken back. That counts as help, like a hint."
    tab.key("u")
    assert (tab.prompt, len(tab.hand), tab.all(BUTTON)) == ("throw", 6, [])


def test_a_card_is_taken_back_while_the_computer_is_answering_it():
    tab = tap(sit(as_save(staged("9C TD JH 6S", "KC KD 4H 4S")), pace="slow"), "6S")
    assert not tab.is_waiting
    tab.press("Take back").device.wait(10_000)
    assert (tab.prompt, len(tab.hand), tab.all("[data-pile] [data-card]")) == ("play", 4, [])


def test_the_cards_stay_the_same():
    taken_back = new_session(target=61)
    taken_back.choose("throw", taken_back.game.view(0).hand[:2])
    (*_, one), (*_, other) = steps(take_back(taken_back)), steps(new_session(target=61))
    assert without_marks(one.save)["deals"] == without_marks(other.save)["deals"]


@pytest.mark.parametrize("table", [{"people": 2}, {"marks": ["lesson"]}])
def test_there_is_none_for_two_people_or_in_the_lesson(table):
    assert sit(as_save(staged("7H 8C 8D 9S", "2C 4D QH KC"), **table)).all(BUTTON) == []


def test_there_is_none_once_the_result_is_recorded_and_the_offer_does_not_give_the_ending_away():
    tab = sit(as_save(play_out(staged("2C 2D QH KC", "7H 8C 8D 9S", start=(60, 112)))))
    tab.press("Take back")
    assert (tab.prompt, tab.text("[data-said]"), marks(tab)) == (
        "continue",
        "Too late: the result is already recorded.",
        [],
    )
    assert tab.play_until("over").all(BUTTON) == []
