"""The chapters' tasks, and the coached game that follows them."""

import json

import pytest
from declared import mismatches
from lesson_answers import answer, every_reply, step_named, steps
from samples import ask

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import score_play
from cribbage.lesson.chapters import CHAPTERS
from cribbage.protocol import game, lesson
from cribbage.storage.features import FEATURES
from cribbage.table import lesson as tips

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


def test_every_chapter_is_short_and_hands_on_and_every_task_is_listed_here():
    tasks = {chapter: [step["name"] for step in steps(chapter) if step["task"]] for chapter in CHAPTERS}
    assert {name for names in tasks.values() for name in names} == {*RIGHT, "crib-what"}
    for chapter in CHAPTERS:
        assert mismatches({"steps": steps(chapter)}, lesson.ChapterReply) == []
        assert len(steps(chapter)) <= 10 and steps(chapter)[-1]["role"] == "summary"
        assert len(tasks[chapter]) >= 3 or chapter == "game"


@pytest.mark.parametrize("name", RIGHT)
def test_a_task_takes_just_its_right_answers_and_can_show_one(name):
    replies, (right, score) = every_reply(name), RIGHT[name]
    assert [" ".join(reply["answer"]) for reply in replies if not reply["mistake"]] == right
    assert all(reply["view"] == step_named(name)["view"] for reply in replies if reply["mistake"])
    shown = answer(name, None)
    assert shown in replies and not shown["mistake"]
    assert shown["view"]["scores"][0] == score
    assert [fault for reply in replies for fault in mismatches(reply, lesson.AnswerReply)] == []


def test_any_two_cards_fill_the_first_crib():
    assert [(reply["mistake"], reply["view"]["cribSize"]) for reply in every_reply("crib-what")] == [(None, 4)] * 15


@pytest.mark.parametrize("name", ["skunks-which", "skunks-double"])
def test_the_skunks_are_those_of_the_rules(name):
    depth = Rules().skunks(tuple(step_named(name)["view"]["scores"]))[1]
    assert RIGHT[name][0] == [("plain-win", "skunk", "double-skunk")[depth]]


def test_a_learner_who_is_stuck_says_go_and_the_computer_pegs_for_it():
    assert step_named("play-stuck")["view"]["playable"] == step_named("play-stuck")["view"]["gone"] == []
    events = [frame["event"] for frame in answer("play-stuck", ["say-go"])["frames"]]
    assert events[0] == {"kind": "said-go", "seat": 0}
    assert (events[-1]["seat"], events[-1]["combinations"][0]["kind"]) == (1, "go")


@pytest.mark.parametrize(
    ("name", "given", "mistake", "facts"),
    [
        ("counting-values", "4C 8D KS", "sum", {"total": 22}),
        ("counting-all", "7", "hand", {"fifteen": 4, "pair": 2, "run": 3}),
        ("throw-keep", "5D KD", "weak-hand", {"points": 6, "most": 12}),
        ("throw-own", "9C KS", "own-crib", {}),
        ("throw-theirs", "9C 9D", "their-crib", {}),
        ("play-fifteen", "KD", "no-points", {"before": 7, "value": 10, "total": 17}),
    ],
)
def test_a_wrong_answer_is_told_why(name, given, mistake, facts):
    reply = answer(name, given.split())
    assert (reply["mistake"], reply["facts"]) == (mistake, facts)


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("play-thirty-one", ["8H"]),
        ("counting-pair", ["QC", "QC"]),
        ("counting-pair", ["QC", "QD"]),
        ("board-leap", []),
        ("board-leap", [7]),
        ("board-end", ["7"]),
    ],
)
def test_an_answer_that_the_step_does_not_offer_is_refused(name, given):
    assert answer(name, given)["error"]["kind"] == "bad-field"


def test_introductions_are_left_out_once_their_terms_are_known():
    def introductions(chapter, *done):
        return [step["name"] for step in steps(chapter, done) if step["role"] == "introduction"]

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


def test_the_coached_game_is_a_whole_marked_game_with_true_advice_at_every_turn(monkeypatch):
    monkeypatch.setattr(tips.os, "urandom", bytes)
    reply, kinds = ask({"op": "game.coached"}), set()
    assert reply["table"]["unfinished"] and reply["table"]["resumable"]
    while (prompt := reply["prompt"])["kind"] != "over":
        assert mismatches(reply, game.Reply) == []
        tip, view, move = prompt["tip"], reply["view"], {"op": "game.auto"}
        kinds.add(tip and tip["kind"])
        if prompt["kind"] == "throw":
            move = {"op": "game.throw", "cards": tip["cards"]}
        elif prompt["kind"] == "play":
            move = {"op": "game.play", "card": tip["cards"][0]}
            pile = [played["card"] for played in view["pile"]]
            assert tip["kind"] == "play-wins" or tip["kind"].startswith("peg-") == bool(
                score_play((*pile, move["card"]))
            )
            assert tip["kind"] != "tip-only" or len(view["playable"]) == 1
            assert not prompt["forced"]
        reply = ask(move | {"save": reply["save"]})
    assert max(reply["view"]["scores"]) == 121
    assert json.loads(reply["finished"]["save"])["table"]["marks"] == ["coached"]
    assert {"tip-keep", "tip-only", "show-pone", "show-dealer", "show-crib"} <= kinds
    assert "tip" not in ask({"op": "game.next", "save": reply["save"]})["prompt"]
