"""What every stored value here shares: a version, and the time of its last change, by which two copies are merged.

A removal is stored too, so that an older export can't bring the thing back.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields

VERSION = 1
LATEST_TIME = 2**53 - 1  # milliseconds; the page's numbers are exact up to here

Json = dict[str, Any]
Thing = TypeVar("Thing")


def changed_at(value: object) -> int:
    changed = value.get("changed") if isinstance(value, dict) else None
    return changed if isinstance(changed, int) and 0 <= changed <= LATEST_TIME else 0


def after(earlier: int, now: int) -> int:
    """A change comes after the one that it replaces, even if this device's clock is behind."""
    return min(max(now, earlier + 1), LATEST_TIME)


class Format(Generic[Thing]):
    def __init__(self, feature: str, read: Callable[[Fields], Thing], write: Callable[[Thing], Json]) -> None:
        self.feature, self._read, self._write = feature, read, write

    def write(self, thing: Thing | None, changed: int) -> Json:
        """None is a removal."""
        return {"version": VERSION, "changed": changed} | ({"removed": True} if thing is None else self._write(thing))

    def read(self, value: object) -> Thing | None:
        fields = Fields(value, self.feature)
        if (version := fields.whole("version", 1, 10**9)) > VERSION:
            raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
        fields.whole("changed", 0, LATEST_TIME)
        return None if fields.flag("removed", False) else self._read(fields)

    def readable(self, value: object) -> Thing | None:
        """A damaged value is passed over, so that it can't hide the others."""
        try:
            return self.read(value)
        except CribbageError:
            return None

    def keep_latest(self, ours: Any, theirs: Any) -> Any:
        self.read(theirs)
        try:
            self.read(ours)
        except CribbageError:
            return theirs
        return max(ours, theirs, key=changed_at)
