"""How each feature's own data is merged on import. The page keeps it as JSON values, by feature and key."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from cribbage.engine.fields import Fields, as_list, as_text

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


def _merge_practice(ours: Any, theirs: Any) -> Any:
    from cribbage.coach.practice_note import merge_notes  # only now, so that storing a game doesn't load the coach

    return merge_notes(ours, theirs)


def _merge_daily_deal(ours: Any, theirs: Any) -> Any:
    from cribbage.daily.days import merge_day  # only now, so that storing a game doesn't load it

    return merge_day(ours, theirs)


def _for_friends(name: str) -> Merge:
    """The code for friends' games is loaded only for a file that has one."""
    return lambda ours, theirs: getattr(import_module("cribbage.friend.stored"), name)(ours, theirs)


FEATURES: dict[str, Merge] = {
    "daily": _merge_daily_deal,
    "friend": _for_friends("merge_game"),
    "friend-settings": _for_friends("merge_settings"),
    "lesson": _merge_lesson_chapters,
    "practice": _merge_practice,
    "statistics": _merge_statistics_reset,
}
