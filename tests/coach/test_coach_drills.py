"""The drills: the player's own mistakes, generated puzzles, and the record that adapts and is exported."""

import json
from zlib import crc32

import pytest
from coached_games import careless_game, coach, random_game, stored
from staging import as_save

from cribbage.coach import drills, puzzles
from cribbage.coach.habits import drill_for, habit_of, is_endgame
from cribbage.coach.notes import write_note
from cribbage.coach.point_cost import point_cost
from cribbage.coach.reasons import reason
from cribbage.engine.errors import CribbageError
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import score_show
from cribbage.storage.features import FEATURES

merge = FEATURES["practice"]


def test_the_drills_bring_back_a_games_mistakes_once():
    note = coach("grade", game=stored(careless_game())[0])["progress"]
    throw = coach("drill", drill="throw", progress=note)
    assert (throw["source"], throw["question"]["scores"]) == ("game", [108, 108])
    assert throw["question"]["hand"] == ["2C", "4D", "5C", "5D", "8H", "QS"]
    count = coach("drill", drill="count", progress=note, practice=throw["practice"])
    assert (count["source"], count["question"]["hand"]) == ("game", ["2C", "4D", "8H", "QS"])
    assert count["tally"]["waiting"] == 1


def test_a_wrong_answer_comes_back_until_it_is_answered_rightly_twice():
    practice, asked = None, []
    for turn in range(30):
        drill = coach("drill", drill="count", practice=practice, seed="drill")
        worth = coach("mark", position=drill["position"], answer=0)["total"]
        answer = coach("answer", position=drill["position"], answer=worth + (turn == 0), practice=drill["practice"])
        practice = answer["practice"]
        asked.append(drill["position"])
    assert [turn for turn, position in enumerate(asked) if position == asked[0]] == [0, 3, 12]
    assert answer["tally"] == {"asked": 30, "right": 29, "waiting": 0}


def test_a_backlog_of_mistakes_is_bounded_and_mixed_with_fresh_hands():
    practice, sources = drills.no_practice(), []
    drills.take_mistakes(practice, [{"number": n, "position": {"kind": "throw", "n": n}} for n in range(1, 99)])
    assert drills.tally(practice, "throw")["waiting"] == drills.MOST_WAITING
    for _ in range(6):
        position, source = drills.next_position(practice, "throw", "seed")
        drills.note_answer(practice, position, right=True)
        sources.append(source)
    assert sources == ["game", "game", "fresh"] * 2


@pytest.mark.parametrize("answer", ["", "30", "-1", "two", "9" * 5000])
def test_an_answer_that_is_no_count_is_asked_for_again(answer):
    position = coach("drill", drill="count")["position"]
    assert coach("answer", position=position, answer=answer)["error"]["kind"] == "bad-claim"


def answer_to(drill, *, right):
    if drill["question"]["kind"] == "count":
        return coach("mark", position=drill["position"], answer=0)["total"] + (not right)
    question = drill["question"]
    options = coach("mark", position=drill["position"], answer=question["allowed"][: question["pick"]])["options"]
    return options[0 if right else -1]["cards"]


def practise(name, results, practice=None, **wanted):
    """Each question asked, and the last answer's reply."""
    asked = []
    for right in results:
        asked.append(drill := coach("drill", drill=name, practice=practice, **{"seed": "drill", **wanted}))
        answer = answer_to(drill, right=right)
        reply = coach("answer", drill=name, position=drill["position"], answer=answer, practice=drill["practice"])
        assert reply["verdict"]["right"] == right
        practice = reply["practice"]
    return asked, reply


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("drill", ["throw", "play", "endgame"])
def test_a_generated_position_has_one_clearly_best_choice(drill, level):
    for asked in range(1 + (level == 1)):
        advice = puzzles.fresh_position(drill, "test", asked, level).advice()
        view, (best, *others) = advice.view, advice.options
        rivals = [other for other in others if not view.starter or other.card[0] != best.card[0]]
        assert rivals
        assert view.seat == 0
        assert point_cost(advice, rivals[0]) >= 0.5
        assert is_endgame(view) == (drill == "endgame")
        assert drill == "endgame" or bool(view.starter) == (drill == "play")
        assert drill != "endgame" or all(best.win - rival.win >= 0.03 for rival in rivals)


@pytest.mark.parametrize("drill", ["throw", "play"])
def test_the_first_stage_rewards_the_obvious_choice_and_the_last_does_not(drill):
    def obvious_is_best(level, asked):
        options = puzzles.fresh_position(drill, "test", asked, level).advice().options
        points = [option.points if drill == "play" else option.hand_mean for option in options]
        return points[0] == max(points) > min(points)

    assert sum(obvious_is_best(1, asked) for asked in range(3)) >= 2
    assert sum(obvious_is_best(3, asked) for asked in range(3)) <= 1


def test_right_answers_bring_harder_questions_and_a_wrong_one_easier():
    asked, reply = practise("count", [True] * 7 + [False])
    assert ([drill["level"] for drill in asked], reply["level"]) == ([1, 1, 1, 2, 2, 2, 3, 3], 2)
    found = [len(score_show(tuple(each["position"]["hand"]), each["position"]["starter"])) for each in asked]
    assert max(found[:3]) < 3 <= min(found[3:6]) <= max(found[3:6]) < 5 <= min(found[6:])


def test_a_wrong_answer_brings_more_questions_about_the_same_habit(monkeypatch):
    (first,), reply = practise("play", [False])
    habit, wanted, find = habit_of(reply["verdict"]["reason"]["kind"]), [], drills.fresh_position
    monkeypatch.setattr(drills, "fresh_position", lambda *given: wanted.append(given[-1]) or find(*given))
    asked, _ = practise("play", [True] * 3, reply["practice"])
    assert habit is not None
    assert wanted[0] == habit
    assert (asked[2]["position"], asked[2]["source"]) == (first["position"], "drill")


@pytest.mark.parametrize("habit", ["feeds-crib", "breaks-runs", "gives-fifteen", "loses-go", "ignores-score"])
def test_a_drill_for_a_habit_asks_about_that_habit(habit):
    advice = puzzles.fresh_position(drill_for(habit), "test", 0, 1, habit).advice()
    assert habit in {habit_of(reason(advice, option).kind) for option in advice.options[1:]}


def test_pegging_and_endgame_mistakes_from_a_game_come_back_as_they_were():
    save = as_save(random_game(Rules(target=61), 2))
    note, decisions = coach("grade", game=stored(save)[0])["progress"], coach("review", save=save)["decisions"]
    mistakes = [made["question"] for made in decisions if made["seat"] == 0 and made["grade"] in ("slip", "costly")]
    for name in ("play", "endgame"):
        drill = coach("drill", drill=name, progress=note)
        assert drill["source"] == "game"
        assert drill["question"] in mistakes
        assert drill["snapshot"]["view"]["hand"] == drill["question"]["hand"]
        linked = Position.parse(drill["analysis"])
        assert (list(linked.hand), list(linked.scores)) == (drill["question"]["hand"], drill["question"]["scores"])
    assert max(drill["question"]["scores"]) >= 61 - 15


def test_a_cleared_mistake_stays_cleared_when_its_game_is_graded_again():
    note = coach("grade", game=stored(careless_game())[0])["progress"]
    _, reply = practise("count", [True] * 10, progress=note)
    again = coach("grade", game=stored(None, careless_game())[1])["progress"]
    assert reply["tally"]["waiting"] == 0
    assert coach("drill", drill="count", progress=again, practice=reply["practice"])["source"] == "fresh"


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"position": {"kind": "play", "text": "pone 5H 5C 7D 8S JH KC"}}, "nothing-to-advise"),
        ({"position": {"kind": "play", "text": "dealer 5H 5C 7D 8S starter 2C"}}, "nothing-to-advise"),
        ({"position": {"kind": "play", "text": "who knows"}}, "unreadable-position"),
        (
            {"position": {"kind": "play", "text": "pone 5H 5C 7D 8S threw A K starter 2C"}, "drill": "count"},
            "not-a-choice",
        ),
    ],
)
def test_a_position_that_is_no_question_is_refused(fields, kind):
    assert coach("answer", answer=["5H"], **fields)["error"]["kind"] == kind


def tallies(note):
    return {each["drill"]: (each["asked"], each["waiting"]) for each in coach("drills", practice=note)["drills"]}


def test_the_first_releases_record_opens_whole():
    position = {"kind": "count", "hand": ["2C", "4D", "8H", "QS"], "starter": "9S", "crib": False}
    waiting = [{"position": position, "due": 0, "passes": 1, "source": "game"}]
    drill = {"asked": 9, "right": 7, "waiting": waiting}
    text = json.dumps({"taken": 4, "throw": drill | {"waiting": []}, "count": drill}, separators=(",", ":"))
    note = {"version": 1, "reached": None, "text": text, "check": crc32(f"1:practice:{text}".encode())}
    assert tallies(note) == {"throw": (9, 0), "play": (0, 0), "endgame": (0, 0), "count": (9, 1)}
    assert coach("drill", drill="count", practice=note)["position"] == position


def test_imported_progress_joins_this_devices_and_a_second_import_changes_nothing():
    ours = practise("count", [False, True, True])[1]["practice"]
    theirs = practise("throw", [False], practise("count", [False], seed="other")[1]["practice"])[1]["practice"]
    merged = merge(ours, theirs)
    assert tallies(merged) == {"throw": (1, 1), "play": (0, 0), "endgame": (0, 0), "count": (3, 2)}
    assert merge(merged, theirs) == merge(merged, ours) == merged
    assert tallies(merge(None, theirs)) == tallies(merge("damaged", theirs)) == tallies(theirs)


def waiting_for(position):
    return write_note("practice", {"play": {"waiting": [{"position": position, "passes": 0, "source": "game"}]}})


@pytest.mark.parametrize(
    "note",
    [
        7,
        {"text": "{}", "check": 1},
        write_note("practice", {"count": {"asked": "many"}}),
        write_note("practice", {"count": {"level": 9}}),
        waiting_for({"kind": "count"}),
        waiting_for({"kind": "play", "text": "pone 5H"}),
    ],
)
def test_damaged_progress_in_an_import_is_refused(note):
    with pytest.raises(CribbageError):
        merge(None, note)
