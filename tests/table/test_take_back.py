import json

import pytest
from game_requests import ask, finished, replies, start
from samples import ask as ask_any
from staging import as_save, play_out, staged


def until_players_turn(reply):
    while reply["prompt"]["kind"] == "computer":
        reply = ask("auto", reply)
    return reply


def without_marks(reply):
    record = json.loads(reply["save"])
    return record | {
        "table": record["table"] | {"marks": None, "hinted": None, "handedOver": record["table"].get("handedOver", [])}
    }


@pytest.mark.parametrize(
    "setup", [{"target": 61}, {"variant": "five-card", "counting": "all", "muggins": True}, {"variant": "four-player"}]
)
def test_a_take_back_restores_the_last_choice_of_the_deal_exactly(setup):
    chosen_at, tried = None, set()
    for reply in replies(start(**setup)):
        prompt = reply["prompt"]
        if reply["view"]["deal"] > 2:
            break
        if prompt["kind"] == "throw" or chosen_at is None or chosen_at["view"]["deal"] < reply["view"]["deal"]:
            assert "canTakeBack" not in prompt
            assert ask("undo", reply)["error"]["kind"] == "no-take-back"
        else:
            assert prompt["canTakeBack"]
            back = ask("undo", reply)
            assert without_marks(back) == without_marks(chosen_at)
            assert (back["view"], back["prompt"], back["frames"]) == (chosen_at["view"], chosen_at["prompt"], [])
            assert back["log"] == ask("open", chosen_at)["log"]
            assert "take-back" in json.loads(back["save"])["table"]["marks"]
            tried.add((prompt["kind"], back["prompt"]["kind"]))
        if prompt["kind"] in ("throw", "play", "claim", "call") and not prompt.get("forced"):
            chosen_at = reply
    assert {"throw", "play"} <= {kind for _, kind in tried}
    assert {"continue", "computer"} <= {kind for kind, _ in tried}


@pytest.mark.parametrize("dealer", [0, 1])
def test_a_throw_can_be_taken_back_at_once(dealer):
    first = until_players_turn(start(dealer=dealer))
    thrown = ask("throw", first, cards=first["view"]["hand"][:2])
    assert thrown["prompt"]["canTakeBack"]
    assert ask("undo", thrown)["view"] == first["view"]


def test_the_cards_stay_the_same_and_the_game_counts_as_helped():
    first = start(target=61)
    back = ask("undo", until_players_turn(ask("throw", first, cards=first["view"]["hand"][:2])))
    assert json.loads(back["save"])["table"]["marks"] == ["seed", "take-back"]
    assert json.loads(finished(back)["save"])["deals"] == json.loads(finished(first)["save"])["deals"]


def test_there_is_none_for_two_people_in_the_lesson_or_against_a_friend():
    game = staged("7H 8C 8D 9S", "2C 4D QH KC")
    assert "error" not in ask("undo", {"save": as_save(game)})
    for save in (as_save(game, people=2), as_save(game, marks=["lesson"])):
        assert "canTakeBack" not in ask("open", {"save": save})["prompt"]
        assert ask("undo", {"save": save})["error"]["kind"] == "no-take-back"
    assert ask("undo", {"save": as_save(game, players=[{}, {"remote": True}])})["error"]["kind"] == "not-playable"


def test_there_is_none_once_the_result_is_recorded_and_the_offer_does_not_give_the_ending_away():
    reply = ask("open", {"save": as_save(play_out(staged("2C 2D QH KC", "7H 8C 8D 9S", start=(60, 112))))})
    assert (reply["prompt"]["kind"], reply["prompt"]["canTakeBack"], "finished" in reply) == ("continue", True, True)
    assert ask("undo", reply)["error"]["kind"] == "result-recorded"
    assert "canTakeBack" not in finished(reply)["prompt"]


def test_the_statistics_count_it_apart_as_they_do_a_hint():
    first = start(target=61)
    ended = json.loads(finished(first)["save"])

    def figures(*marks):
        help_given = {"marks": marks, "handedOver": [], "hinted": []}
        game = {"number": 1, "id": "one", "save": json.dumps(ended | {"table": ended["table"] | help_given})}
        folded = ask_any({"op": "coach.fold", "games": [game]})
        notes = {"totals": folded["totals"], **ask_any({"op": "coach.grade", "game": game})}
        every, unmarked = (ask_any({"op": "coach.statistics", **notes, "unmarked": flag}) for flag in (False, True))
        assert folded["records"] == [{"level": "easy", "wins": every["wins"], "losses": every["losses"]}]
        return every["marked"], unmarked["games"], every["rating"]["helped"]

    assert figures() == (0, 1, 0)
    assert (figures("take-back"), figures("hint")) == ((1, 0, 1), (1, 0, 0))
