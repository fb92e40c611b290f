"""The requests that ask and mark the drills' questions."""

import os

from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.rules import MAX_CLAIM
from cribbage.engine.view import View
from cribbage.protocol import practice as wire
from cribbage.protocol.advice import Advice, Count
from cribbage.protocol.game import Snapshot
from cribbage.protocol.statistics import DRILLS, HABITS
from cribbage.table.frames import Json, view_json
from cribbage.table.save import Player
from cribbage.table.snapshot import snapshot

from . import drills
from .analyser import typed_number
from .answers import advice_json, count_json, position_question
from .habits import drill_for, habit_of
from .notes import write_note
from .positions import CountPosition, DrillPosition, analysis_text, read_position
from .practice_note import read_practice, takes
from .puzzles import LEVELS
from .statistics_requests import read_progress


def _with_new_mistakes(request: Fields) -> Json:
    practice = read_practice(request)
    drills.take_mistakes(practice, read_progress(request)["mistakes"])
    return practice


def _snapshot(position: DrillPosition) -> Snapshot:
    view = position.view
    players = [Player(level=None if seat == view.seat else "hard") for seat in range(view.rules.variant.seats)]
    return snapshot(view, players, "claim" if view.shown else "play" if view.starter else "throw")


def list_drills(request: Fields) -> wire.PracticeReply:
    practice = _with_new_mistakes(request)
    return {
        "drills": [
            {"drill": name, "level": practice[name]["level"], **drills.tally(practice, name)} for name in DRILLS
        ],
        "levels": LEVELS,
    }


def ask(request: Fields) -> wire.DrillReply:
    name, practice = request.choice("drill", DRILLS), _with_new_mistakes(request)
    habit = (
        request.choice("habit", [each for each in HABITS if drill_for(each) == name]) if "habit" in request else None
    )
    asked, source = drills.next_position(practice, name, request.text("seed", os.urandom(16).hex()), habit)
    position = read_position(Fields(asked, "a position"))
    return {
        "position": position.as_json(),
        "question": position_question(position),
        "snapshot": _snapshot(position),
        "analysis": analysis_text(position),
        "source": source,
        "tally": drills.tally(practice, name),
        "level": practice[name]["level"],
        "practice": write_note("practice", practice),
    }


def mark(request: Fields) -> Advice | Count:
    position = read_position(request.child("position"))
    if isinstance(position, CountPosition):
        return count_json(position, typed_number(request.get("answer", ""), MAX_CLAIM, "bad-claim"))
    return advice_json(position.advice(), request.cards("answer"))


def _once_answered(position: DrillPosition, verdict: Advice | Count) -> View:
    view = position.view
    if view.shown and verdict["kind"] == "count":
        return view.after(events.Counted(0, view.shown.source, view.at_stake(), verdict["claimed"]))
    return view


def answer(request: Fields) -> wire.AnswerReply:
    """Mark an answer, and add it to the drill's record."""
    verdict, practice = mark(request), read_practice(request)
    asked = read_position(request.child("position"))
    position: Json = dict(asked.as_json())
    name = request.choice("drill", DRILLS, position["kind"])
    if not takes(name, position):
        raise CribbageError("not-a-choice", f"the {name} drill has no {position['kind']} questions")
    habit = "miscounts" if verdict["kind"] == "count" else habit_of(verdict["reason"]["kind"])
    drills.note_answer(practice, position, right=verdict["right"], name=name, habit=habit)
    return {
        "verdict": verdict,
        "view": view_json(_once_answered(asked, verdict)),
        "tally": drills.tally(practice, name),
        "level": practice[name]["level"],
        "practice": write_note("practice", practice),
    }
