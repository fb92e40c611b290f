"""How each feature's own data is merged on import. The page keeps it as JSON values, by feature and key."""

from collections.abc import Callable
from typing import Any

from cribbage.club.board import BOARD, merge_board
from cribbage.club.night import NIGHT, merge_night
from cribbage.club.results import REAL_GAME, SAME_PERSON, START
from cribbage.club.throws import REAL_THROW
from cribbage.coach.practice_note import merge_notes
from cribbage.daily.days import merge_day
from cribbage.engine.fields import Fields, as_list, as_text
from cribbage.friend import stored as friend
from cribbage.friend.person import merge_person

from .items import REMOVED

# Given this device's value (None if it has none) and the file's, it returns the value to keep. It raises
# `CribbageError` if the file's value is unsound, and merging the same value a second time must change nothing.
Merge = Callable[[Any, Any], Any]


def _merge_statistics_reset(ours: Any, theirs: Any) -> Any:
    """The latest reset, or undoing of one, holds."""
    fields = Fields(theirs, "a reset")
    reset = {"since": fields.text("since") if "since" in fields else None, "changed": fields.text("changed")}
    return ours if ours is not None and Fields(ours, "a reset").text("changed") >= fields.text("changed") else reset


def _merge_lesson_chapters(ours: Any, theirs: Any) -> Any:
    """A chapter that is finished on either device is finished. Names from a newer release are kept too."""
    kept = [name for name in ours if isinstance(name, str)] if isinstance(ours, list) else []
    return sorted({*kept, *(as_text(name, "a chapter", 40) for name in as_list(theirs, "the finished chapters"))})


def _merge_removal(ours: Any, theirs: Any) -> Any:
    return ours or as_text(theirs, "the time of a removal", 100)


FEATURES: dict[str, Merge] = {
    "daily": merge_day,
    "friend": friend.merge_game,
    "friend-person": merge_person,
    "friend-settings": friend.merge_settings,
    "lesson": _merge_lesson_chapters,
    "practice": merge_notes,
    REMOVED: _merge_removal,
    "statistics": _merge_statistics_reset,
    BOARD.feature: merge_board,
    NIGHT.feature: merge_night,
    **{kind.feature: kind.keep_latest for kind in (REAL_GAME, REAL_THROW, START, SAME_PERSON)},
}
