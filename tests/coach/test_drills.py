"""The drills' puzzles, and the record that adapts to the player and is merged on import."""

import json
from pathlib import Path
from zlib import crc32

import pytest

from cribbage.coach import drills, puzzles
from cribbage.coach.game_grades import Mistake
from cribbage.coach.habits import drill_for, habit_of, is_endgame
from cribbage.coach.point_cost import point_cost
from cribbage.coach.positions import read_position
from cribbage.coach.practice_note import MOST_WAITING, merge_notes, read_practice, write_practice
from cribbage.coach.reasons import reason
from cribbage.coach.stance_puzzles import other_way
from cribbage.coach.standing import standing_of
from cribbage.engine.cards import DECK
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.scoring import score_show


def fresh(drill, asked, level, habit=None):
    return [*puzzles.search(drill, "test", asked, level, habit)][-1]


def hand_to_count(number):
    return {"kind": "count", "hand": ["2C", "4D", "8H", "QS"], "starter": DECK[26 + number % 5], "crib": False}


def mistake(position, area="counting", number=1):
    return Mistake("game", number, 0, area, None, 1.0, position, ())


def practise(practice, results, name="count"):
    """The positions asked. A fresh one is stood in for by the number of its question."""
    asked, drill = [], practice.drills[name]
    for right in results:
        waiting = drills.mistake_to_ask(drill)
        asked.append(waiting.position if waiting else {"kind": name, "fresh": drill.asked})
        drills.note_answer(practice, name, asked[-1], right=right)
    return asked


def test_a_wrong_answer_comes_back_until_it_is_answered_rightly_twice():
    asked = practise(practice := read_practice(None), [False] + [True] * 29)
    assert [turn for turn, position in enumerate(asked) if position == asked[0]] == [0, 3, 12]
    assert (practice.drills["count"].right, practice.drills["count"].waiting) == (29, [])


def test_a_mistake_that_was_queued_without_its_opponent_opens_and_is_not_queued_again():
    practice = read_practice(json.loads((Path(__file__).parents[1] / "fixtures" / "practice-1.json").read_bytes()))
    (waiting,) = practice.drills["play"].waiting
    assert read_position(Fields(waiting.position, "a position")).advice().against is None
    drills.take_mistakes(practice, [mistake(waiting.position | {"against": "easy"}, "replies")])
    assert practice.drills["play"].waiting == [waiting]


def test_a_backlog_of_mistakes_is_bounded_and_mixed_with_fresh_hands():
    drills.take_mistakes(practice := read_practice(None), [mistake({"kind": "count", "n": n}) for n in range(99)])
    assert len(practice.drills["count"].waiting) == MOST_WAITING
    assert ["fresh" in position for position in practise(practice, [True] * 6)] == [False, False, True] * 2


def test_a_mistake_in_the_endgame_joins_that_drill_too():
    drills.take_mistakes(practice := read_practice(None), [mistake({"kind": "play"}, "endgame")])
    assert [name for name, drill in practice.drills.items() if drill.waiting] == ["play", "endgame"]


def test_a_cleared_mistake_stays_cleared_when_its_game_is_graded_again():
    drills.take_mistakes(practice := read_practice(None), [mistake(hand_to_count(0))])
    practise(practice, [True] * 10)
    drills.take_mistakes(practice, [mistake(hand_to_count(0), number=2)])
    assert practice.drills["count"].waiting == []


def test_right_answers_bring_harder_questions_and_a_wrong_one_easier():
    practice, levels = read_practice(None), []
    for right in [True] * 7 + [False]:
        practise(practice, [right])
        levels.append(practice.drills["count"].level)
    assert levels == [1, 1, 2, 2, 2, 3, 3, 2]
    easy, middling, hard = (len(score_show((p := fresh("count", 0, level)).hand, p.starter)) for level in (1, 2, 3))
    assert easy < 3 <= middling < 5 <= hard


def test_a_wrong_answer_brings_more_questions_about_the_same_habit_until_one_is_right():
    practice = read_practice(None)
    drills.note_answer(practice, "play", {"n": 1}, right=False, habit="gives-runs")
    assert drills.habit_to_test(practice.drills["play"], "play") == "gives-runs"
    drills.note_answer(practice, "play", {"n": 2}, right=True, habit="gives-runs")
    assert practice.drills["play"].misses == {}


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("drill", ["throw", "play", "endgame"])
def test_a_generated_position_has_one_clearly_best_choice(drill, level):
    advice = fresh(drill, 0, level).advice()
    view, (best, *others) = advice.view, advice.options
    rivals = [other for other in others if not view.starter or other.card[0] != best.card[0]]
    assert view.seat == 0
    assert point_cost(advice, rivals[0]) >= 0.5
    assert is_endgame(view) == (drill == "endgame")
    assert drill == "endgame" or bool(view.starter) == (drill == "play")
    assert drill != "endgame" or all(best.win - rival.win >= 0.03 for rival in rivals)


@pytest.mark.parametrize("drill", ["throw", "play"])
def test_the_first_stage_rewards_the_obvious_choice_and_the_last_does_not(drill):
    def obvious_is_best(level, asked):
        options = fresh(drill, asked, level).advice().options
        points = [option.points if drill == "play" else option.hand_mean for option in options]
        return points[0] == max(points) > min(points)

    assert sum(obvious_is_best(1, asked) for asked in range(3)) >= 2
    assert sum(obvious_is_best(3, asked) for asked in range(3)) <= 1


@pytest.mark.parametrize("habit", ["feeds-crib", "breaks-runs", "gives-fifteen", "loses-go", "ignores-score"])
def test_a_drill_for_a_habit_asks_about_that_habit(habit):
    advice = fresh(drill_for(habit), 0, 1, habit).advice()
    assert habit in {habit_of(reason(advice, option).kind) for option in advice.options[1:]}


def test_the_score_decides_each_question_on_playing_on_or_off_and_both_answers_are_common():
    stances = []
    for asked in range(10):
        position = fresh("position", asked, 1)
        advice = read_position(Fields(position.as_json(), "a position")).advice()
        stances.append(standing_of(advice).stance)
        wrong, ours, theirs = other_way(advice, stances[-1])
        assert point_cost(advice, wrong) >= 0.4
        assert (wrong.net - advice.best.net) * (1 if stances[-1] == "off" else -1) == pytest.approx(ours - theirs)
    assert min(stances.count("on"), stances.count("off")) >= 2


def note_of(contents):
    text = json.dumps(contents, separators=(",", ":"))
    return {"version": 1, "reached": None, "text": text, "check": crc32(f"1:practice:{text}".encode())}


def tallies(note):
    return {name: (drill.asked, len(drill.waiting)) for name, drill in read_practice(note).drills.items()}


def test_the_first_releases_record_opens_whole():
    waiting = [{"position": hand_to_count(0), "due": 0, "passes": 1, "source": "game"}]
    drill = {"asked": 9, "right": 7, "waiting": waiting}
    note = note_of({"taken": 4, "throw": drill | {"waiting": []}, "count": drill})
    assert tallies(note) == {"throw": (9, 0), "play": (0, 0), "position": (0, 0), "endgame": (0, 0), "count": (9, 1)}
    drills.take_mistakes(practice := read_practice(note), [mistake(hand_to_count(1), number=4)])
    assert [entry.position for entry in practice.drills["count"].waiting] == [hand_to_count(0)]


def test_imported_progress_joins_this_devices_and_a_second_import_changes_nothing():
    def after(*answers):
        practice = read_practice(None)
        for number, right in answers:
            drills.note_answer(practice, "count", hand_to_count(number), right=right)
        return write_practice(practice)

    ours, theirs = after((0, False), (1, True), (2, True)), after((3, False))
    merged = merge_notes(ours, theirs)
    assert tallies(merged)["count"] == (3, 2)
    assert merge_notes(merged, theirs) == merge_notes(merged, ours) == merged
    assert tallies(merge_notes(None, theirs)) == tallies(merge_notes("damaged", theirs)) == tallies(theirs)


def test_progress_in_playing_on_or_off_joins_a_record_from_before_that_drill():
    drills.note_answer(practice := read_practice(None), "position", fresh("position", 0, 1).as_json(), right=False)
    merged = tallies(merge_notes(note_of({"endgame": {"asked": 5, "right": 2}}), write_practice(practice)))
    assert (merged["position"], merged["endgame"]) == ((1, 1), (5, 0))


def waiting_for(position):
    return note_of({"play": {"waiting": [{"position": position, "passes": 0, "source": "game"}]}})


@pytest.mark.parametrize(
    "note",
    [
        7,
        {"text": "{}", "check": 1},
        note_of({"count": {"asked": "many"}}),
        note_of({"count": {"level": 9}}),
        waiting_for({"kind": "count"}),
        waiting_for({"kind": "play", "text": "pone 5H"}),
        waiting_for({"kind": "play", "text": "pone 5H 5C 7D 8S JH KC"}),
        waiting_for({"kind": "play", "text": "who knows"}),
    ],
)
def test_damaged_progress_in_an_import_is_refused(note):
    with pytest.raises(CribbageError):
        merge_notes(None, note)
