"""Each feature's own data: JSON values by feature and key, in the database. All of it is exported.

The application reads its own copy, which the page keeps up with other tabs. A value that can't be written stays in
that copy until the page closes.
"""

from collections.abc import Callable
from typing import Any

from .local_store import OnTrouble, write_trouble
from .ports import PortError, Ports
from .tasks import Scheduler, Task

_START = "feature:"
_DRILLS = ("practice", "drills")
_DRILLS_NOTE = "coach.practice"  # where the drills' progress has always been stored
NOTE_STARTS = (_START, _DRILLS_NOTE)  # every feature's note has a key that begins with one of these


def note_key(feature: str, key: str) -> str:
    """Its key in the database's table of notes."""
    return _DRILLS_NOTE if (feature, key) == _DRILLS else f"{_START}{feature}:{key}"


def _feature_and_key(note: str) -> tuple[str, str] | None:
    feature, _, key = note.removeprefix(_START).partition(":")
    return _DRILLS if note == _DRILLS_NOTE else (feature, key) if note.startswith(_START) else None


class FeatureStore:
    def __init__(self, ports: Ports, tasks: Scheduler, notes: dict[str, Any] | None, on_trouble: OnTrouble) -> None:
        """`notes` is None if the database couldn't be read."""
        self._ports, self._tasks, self._on_trouble = ports, tasks, on_trouble
        self._values: dict[str, dict[str, Any]] = {}
        self._stored: dict[str, Any] = {}  # by note, what the database was last known to hold
        self._unstored: dict[str, list[Callable[[Any], Any]]] = {}  # by note, the changes that it has yet to take
        self._latest_write: Task[bool] | None = None
        self._watchers: dict[str, Callable[[str], object]] = {}
        self.is_whole = notes is not None
        self.learn(notes or {})
        ports.listen("database.changed", lambda change: self.learn(change["notes"]))

    def learn(self, notes: dict[str, Any]) -> None:
        """The database holds these now. None is a note that has gone."""
        for note, value in notes.items():
            if place := _feature_and_key(note):
                self._stored[note] = value
                for change in self._unstored.get(note, ()):
                    value = change(value)
                self._hold(*place, value)

    def watch(self, feature: str, listener: Callable[[str], object]) -> None:
        """Tell it the key of each of this feature's values that is changed, by this tab or another."""
        self._watchers[feature] = listener

    def _hold(self, feature: str, key: str, value: Any) -> None:
        self._values.setdefault(feature, {})[key] = value
        if feature in self._watchers:
            self._watchers[feature](key)

    def get(self, feature: str, key: str) -> Any:
        """None if there is none. Don't change the value in place."""
        return self._values.get(feature, {}).get(key)

    def all(self, feature: str) -> dict[str, Any]:
        return {key: value for key, value in self._values.get(feature, {}).items() if value is not None}

    def everything(self) -> dict[str, dict[str, Any]]:
        return {feature: values for feature in self._values if (values := self.all(feature))}

    def set(self, feature: str, key: str, value: Any) -> Task[bool]:
        """None removes it."""
        return self.update(feature, key, lambda _: value)

    def update(self, feature: str, key: str, change: Callable[[Any], Any]) -> Task[bool]:
        """Change a value at once, and store it. Await the result to learn whether it was stored.

        If another tab got there first, `change` is made again on that tab's value, so neither undoes the other.
        """
        note = note_key(feature, key)
        self._hold(feature, key, change(self.get(feature, key)))
        self._unstored.setdefault(note, []).append(change)
        self._latest_write = self._tasks.start(self._store(feature, key, after=self._latest_write))
        return self._latest_write

    async def _store(self, feature: str, key: str, after: Task[bool] | None) -> bool:
        if after:
            await after
        note = note_key(feature, key)
        while changes := len(self._unstored.get(note, ())):
            value = self.get(feature, key)
            try:
                answer = await self._ports.ask(
                    "database.write", notes={note: value}, expect={note: self._stored.get(note)}
                )
            except PortError as error:
                self._on_trouble(write_trouble(error))
                return False
            if "found" not in answer:
                del self._unstored[note][:changes]
            self.learn(answer.get("found", {note: value}))
        return True
