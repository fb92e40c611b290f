"""The drills' record, as it is stored. It travels in exports, so all of it is checked as it is read."""

import json
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Any
from zlib import crc32

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_whole, parse_json

from .habits import DRILLS, HABITS
from .positions import OPPONENT_KEYS, read_position
from .puzzles import LEVELS

Json = dict[str, Any]

MOST_WAITING = 50
MOST_SEEN = 600
_VERSION = 1
_LONGEST_TEXT = 1_000_000
_LARGEST_NUMBER = 2**53
_KINDS = {"throw": ("throw",), "play": ("play",), "count": ("count",)}
_KINDS_IN_MIXED_DRILLS = ("throw", "play")


@dataclass(frozen=True)
class Waiting:
    """A mistake that is to be asked about again."""

    position: Json
    due: int  # the number of questions asked at which it comes back
    passes: int  # right answers since the mistake
    source: str  # "game" or "drill"
    habit: str | None

    @cached_property
    def key(self) -> int:
        return key_of(self.position)


@dataclass
class DrillRecord:
    asked: int
    right: int
    level: int
    streak: int  # right answers in a row at this level
    misses: dict[str, int]  # by habit, the wrong answers that haven't been made up for
    waiting: list[Waiting]


@dataclass
class Practice:
    taken: int  # the first release queued mistakes from the games up to this number in the history
    seen: list[int]  # the keys of positions that have been queued, so that one that was cleared doesn't come back
    drills: dict[str, DrillRecord]


def key_of(position: Json) -> int:
    """Whatever the opponent, so a mistake that is graded again against its own is known to have been queued."""
    cards = {key: value for key, value in position.items() if key not in OPPONENT_KEYS}
    return crc32(json.dumps(cards, sort_keys=True).encode())


def _count(fields: Fields, key: str) -> int:
    return fields.whole(key, 0, _LARGEST_NUMBER, 0)


def _read_waiting(entry: Fields, drill: str) -> Waiting:
    position = entry.child("position")
    position.choice("kind", _KINDS.get(drill, _KINDS_IN_MIXED_DRILLS))
    return Waiting(
        position.raw,
        due=_count(entry, "due"),
        passes=entry.whole("passes", 0, 1),
        source=entry.choice("source", ("game", "drill")),
        habit=entry.choice("habit", HABITS) if "habit" in entry else None,
    )


def _read_drill(drill: Fields, name: str) -> DrillRecord:
    misses, waiting = drill.child("misses", {}), drill.items("waiting", [])[-MOST_WAITING:]
    return DrillRecord(
        asked=_count(drill, "asked"),
        right=drill.whole("right", 0, _count(drill, "asked"), 0),
        level=drill.whole("level", 1, LEVELS, 1),
        streak=_count(drill, "streak"),
        misses={habit: _count(misses, habit) for habit in HABITS if habit in misses},
        waiting=[_read_waiting(Fields(each, "a mistake"), name) for each in waiting],
    )


def _practice_from(contents: object) -> Practice:
    """What an earlier release didn't store takes its starting value."""
    fields = Fields(contents, "the drills' record")
    return Practice(
        taken=_count(fields, "taken"),
        seen=[as_whole(key, "a key", 0, _LARGEST_NUMBER) for key in fields.items("seen", [])[-MOST_SEEN:]],
        drills={name: _read_drill(fields.child(name, {}), name) for name in DRILLS},
    )


def _checksum(text: str) -> int:
    return crc32(f"{_VERSION}:practice:{text}".encode("utf-8", "surrogatepass"))


def _read_note(note: object) -> Practice:
    fields = Fields(note, "the drills' record")
    if fields.get("check") != _checksum(text := fields.text("text", longest=_LONGEST_TEXT)):
        raise CribbageError("bad-field", "the drills' record is damaged", field="check", found=fields.get("check"))
    return _practice_from(parse_json(text, _LONGEST_TEXT))


def read_practice(note: object) -> Practice:
    """A record that is missing or damaged starts afresh."""
    try:
        return _read_note(note)
    except CribbageError:
        return _practice_from({})


def write_practice(practice: Practice) -> Json:
    drills = {name: asdict(drill) for name, drill in practice.drills.items()}
    text = json.dumps({"taken": practice.taken, "seen": practice.seen, **drills}, separators=(",", ":"))
    return {"version": _VERSION, "reached": None, "text": text, "check": _checksum(text)}


def _merge_drill(ours: Practice, theirs: Practice, name: str) -> DrillRecord:
    """The record with more answers holds, and gains the other's mistakes that it has never had."""
    ahead, behind = (theirs, ours) if theirs.drills[name].asked > ours.drills[name].asked else (ours, theirs)
    main, other = ahead.drills[name], behind.drills[name]
    known = {*ahead.seen, *(entry.key for entry in main.waiting)}
    new = [replace(entry, due=main.asked) for entry in other.waiting if entry.key not in known]
    return replace(main, waiting=[*new[: MOST_WAITING - len(main.waiting)], *main.waiting])


def merge_notes(our_note: object, their_note: object) -> Json:
    """This device's record with an imported one, which is refused if it is damaged."""
    ours, theirs = read_practice(our_note), _read_note(their_note)
    for drill in theirs.drills.values():
        for entry in drill.waiting:
            read_position(Fields(entry.position, "a position"))
    known = set(ours.seen)
    unseen = [key for key in theirs.seen if key not in known][: MOST_SEEN - len(ours.seen)]
    drills = {name: _merge_drill(ours, theirs, name) for name in DRILLS}
    return write_practice(Practice(ours.taken, [*unseen, *ours.seen], drills))
