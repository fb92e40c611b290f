"""Which position a drill asks next: the player's own mistakes, mixed with fresh ones that suit their results."""

from collections.abc import Iterable
from dataclasses import replace

from .game_grades import Mistake
from .habits import drill_for
from .practice_note import MOST_SEEN, MOST_WAITING, DrillRecord, Json, Practice, Waiting, key_of
from .puzzles import LEVELS

# How many questions later a mistake comes back: after a wrong answer, then after a first right one.
_GAPS = (3, 8)
_FRESH_EVERY = 3
_RIGHT_TO_MOVE_UP = 3


def _queue(practice: Practice, name: str, entry: Waiting) -> None:
    drill, key = practice.drills[name], entry.key
    others = [other for other in drill.waiting if other.key != key]
    drill.waiting = [*others, entry][-MOST_WAITING:]
    practice.seen = [*(other for other in practice.seen if other != key), key][-MOST_SEEN:]


def take_mistakes(practice: Practice, mistakes: Iterable[Mistake]) -> None:
    """Queue the mistakes from games that the drills haven't had yet. One from the endgame joins that drill too."""
    seen = set(practice.seen)
    for mistake in mistakes:
        position = mistake.position
        if key_of(position) in seen or (mistake.number <= practice.taken and position["kind"] != "play"):
            continue
        for name in (position["kind"], "endgame")[: 1 + (mistake.area == "endgame")]:
            _queue(practice, name, Waiting(position, practice.drills[name].asked, 0, "game", mistake.habit))


def mistake_to_ask(drill: DrillRecord, habit: str | None = None) -> Waiting | None:
    """None if it is the turn of a fresh position."""
    if not habit and (drill.asked + 1) % _FRESH_EVERY == 0:
        return None
    due = [each for each in drill.waiting if each.due <= drill.asked and habit in (None, each.habit)]
    # The most recent first, so that a long backlog doesn't keep it waiting until it is forgotten.
    return max(reversed(due), key=lambda entry: entry.due, default=None)


def habit_to_test(drill: DrillRecord, name: str) -> str | None:
    """The habit behind most wrong answers gets every other fresh position."""
    if drill.misses and drill.asked % 2:
        return max(drill.misses, key=drill.misses.__getitem__)
    return "ignores-score" if name == "endgame" and drill.level == 1 else None


def _adapt(drill: DrillRecord, *, right: bool) -> None:
    """Three right answers in a row move the drill up a level, and a wrong one moves it down."""
    drill.streak = drill.streak + 1 if right else 0
    if not right:
        drill.level = max(1, drill.level - 1)
    elif drill.streak >= _RIGHT_TO_MOVE_UP:
        drill.level, drill.streak = min(LEVELS, drill.level + 1), 0


def note_answer(practice: Practice, name: str, position: Json, *, right: bool, habit: str | None = None) -> None:
    """`habit` is the one that a wrong answer showed, or that a right one avoided."""
    drill, key = practice.drills[name], key_of(position)
    earlier = next((entry for entry in drill.waiting if entry.key == key), None)
    passes = 0 if not right else earlier.passes + 1 if earlier else len(_GAPS)
    if passes < len(_GAPS):
        entry = earlier or Waiting(position, 0, 0, "drill", habit)
        _queue(practice, name, replace(entry, due=drill.asked + _GAPS[passes], passes=passes))
    elif earlier:
        drill.waiting.remove(earlier)
    if not earlier:
        _adapt(drill, right=right)
    if (habit := earlier.habit if earlier and right else habit) and drill_for(habit) == name != "count":
        misses = drill.misses | {habit: drill.misses.get(habit, 0) + (-1 if right else 1)}
        drill.misses = {each: times for each, times in misses.items() if times > 0}
    drill.asked += 1
    drill.right += right


def forget(practice: Practice, position: Json) -> None:
    """As if it had never been a mistake."""
    forgotten = key_of(position)
    practice.seen = [key for key in practice.seen if key != forgotten]
    for drill in practice.drills.values():
        drill.waiting = [entry for entry in drill.waiting if entry.key != forgotten]
