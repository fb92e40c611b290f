"""The chapters' tasks."""

from functools import reduce

import pytest

from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import Rules
from cribbage.engine.view import View
from cribbage.lesson.chapters import CHAPTERS, steps_of
from cribbage.storage.features import FEATURES

STEPS = {step.name: step for chapter in CHAPTERS.values() for step in chapter.steps}

# For each task, every answer that is right, and what the learner's score then is.
RIGHT = {
    "board-race": (["peg-4"], 4),
    "board-leap": (["7"], 7),
    "board-read": (["23"], 23),
    "board-finish": (["4"], 121),
    "counting-fifteen": (["6H 9C"], 0),
    "counting-values": (["AH 4C KS"], 0),
    "counting-pair": (["QC QH"], 0),
    "counting-run": (["9D TS JH"], 0),
    "counting-starter": (["4"], 0),
    "counting-flush": (["4"], 0),
    "counting-nobs": (["JD"], 0),
    "counting-all": (["9"], 0),
    "throw-keep": (["9C KD"], 0),
    "throw-own": (["9C 9D"], 0),
    "throw-theirs": (["9C KS", "9D KS"], 0),
    "play-count": (["2C", "7H", "9S", "KD"], 0),
    "play-fifteen": (["8S"], 2),
    "play-pair": (["9S"], 2),
    "play-run": (["3H"], 3),
    "play-thirty-one": (["5D"], 2),
    "play-go": (["2C"], 1),
    "play-stuck": (["say-go"], 0),
    "play-last": (["7H"], 3),
    "crib-whose": (["computer"], 0),
    "crib-count": (["8"], 0),
    "crib-flush": (["2"], 0),
    "crib-order": (["you"], 117),
    "skunks-which": (["skunk"], 121),
    "skunks-double": (["double-skunk"], 121),
    "skunks-escape": (["5"], 91),
}


def check(name, answer):
    return STEPS[name].task.check(STEPS[name].scene.view, tuple(answer.split()))


def verdicts(name):
    answers = map(" ".join, STEPS[name].task.answers(STEPS[name].scene.view))
    return {answer: check(name, answer) for answer in answers}


def view_after(name, verdict):
    return reduce(View.after, verdict.events, STEPS[name].scene.view)


def test_every_chapter_is_short_and_hands_on_and_every_task_is_listed_here():
    assert {name for name, step in STEPS.items() if step.task} == {*RIGHT, "crib-what"}
    for name in CHAPTERS:
        steps = steps_of(name, ())
        assert len(steps) <= 10 and not steps[-1].task
        assert sum(bool(step.task) for step in steps) >= 3 or name == "game"


@pytest.mark.parametrize("name", RIGHT)
def test_a_task_takes_just_its_right_answers_and_can_show_one(name):
    found, (right, score) = verdicts(name), RIGHT[name]
    assert [answer for answer, verdict in found.items() if not verdict.mistake] == right
    assert not any(verdict.events for verdict in found.values() if verdict.mistake)
    solution = " ".join(STEPS[name].task.solution(STEPS[name].scene.view))
    assert solution in right and view_after(name, found[solution]).scores[0] == score


def test_any_two_cards_fill_the_first_crib():
    assert [view_after("crib-what", verdict).crib_size for verdict in verdicts("crib-what").values()] == [4] * 15


@pytest.mark.parametrize("name", ["skunks-which", "skunks-double"])
def test_the_skunks_are_those_of_the_rules(name):
    depth = Rules().skunks(STEPS[name].scene.view.scores)[1]
    assert RIGHT[name][0] == [("plain-win", "skunk", "double-skunk")[depth]]


def test_a_learner_who_is_stuck_says_go_and_the_computer_pegs_for_it():
    view, (first, *_, last) = STEPS["play-stuck"].scene.view, check("play-stuck", "say-go").events
    assert view.playable == view.gone == ()
    assert (first, last.seat, last.combinations[0].kind) == (events.SaidGo(0), 1, "go")


@pytest.mark.parametrize(
    ("name", "answer", "why"),
    [
        ("counting-values", "4C 8D KS", "add up to 22"),
        ("counting-all", "7", "4 points in fifteens, 2 in pairs and 3 in runs"),
        ("throw-keep", "5D KD", "would score 6. A different four would score 12"),
        ("throw-own", "9C KS", "would score for you in the crib"),
        ("throw-theirs", "9C 9D", "would help the computer"),
        ("throw-theirs", "3S KS", "would score 6, but the starter is likelier to help a different four"),
        ("play-fifteen", "KD", "the count 17, and score nothing"),
    ],
)
def test_a_wrong_answer_is_told_why(name, answer, why):
    verdict = check(name, answer)
    assert why in verdict.mistake.format_map(verdict.facts)


def test_introductions_are_left_out_once_their_terms_are_known():
    def introductions(chapter, *finished):
        return [step.name for step in steps_of(chapter, finished) if step in CHAPTERS[chapter].introductions]

    assert introductions("throw") == ["intro-starter", "intro-scoring"]
    assert introductions("throw", "play", "a chapter of a later release") == ["intro-starter"]
    assert introductions("throw", "counting") == []
    assert introductions("game", *list(CHAPTERS)[:-1]) == []


def test_an_import_adds_the_chapters_finished_elsewhere():
    merge = FEATURES["lesson"]
    merged = merge(["crib", "board"], ["play", "board"])
    assert merged == ["board", "crib", "play"] == merge(merged, ["play"])
    assert merge(None, ["play"]) == merge({"damaged": 1}, ["play"]) == ["play"]
    with pytest.raises(CribbageError, match="a chapter must be text"):
        merge(None, [["play"]])
