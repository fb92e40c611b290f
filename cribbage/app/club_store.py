"""Where the board for real cards, the tallies and a club's nights are kept."""

import os
from collections.abc import Callable
from typing import Any

from cribbage.club.people import People
from cribbage.club.results import SAME_PERSON
from cribbage.club.stored import Format, Thing, after, changed_at

from .application import App
from .tasks import Task


def new_id() -> str:
    return os.urandom(8).hex()


class ClubStore:
    def __init__(self, app: App) -> None:
        self._app = app
        self._read: dict[tuple[str, str], tuple[object, Any]] = {}  # each stored value, and what it was read as

    def get(self, kind: Format[Thing], key: str) -> Thing | None:
        value, place = self._app.features.get(kind.feature, key), (kind.feature, key)
        if place not in self._read or self._read[place][0] is not value:
            self._read[place] = value, kind.readable(value)
        thing: Thing | None = self._read[place][1]
        return thing

    def all(self, kind: Format[Thing]) -> dict[str, Thing]:
        return {key: thing for key in self._app.features.all(kind.feature) if (thing := self.get(kind, key))}

    def put(self, kind: Format[Thing], key: str, thing: Thing | None) -> Task[bool]:
        """None removes it."""
        return self.change(kind, key, lambda _: thing)

    def change(
        self, kind: Format[Thing], key: str, change: Callable[[Thing | None], Thing | None], *, is_dated: bool = True
    ) -> Task[bool]:
        """`change` is made again if another tab got there first. Without `is_dated`, the time of change stays."""
        now = self._app.milliseconds

        def changed(value: Any) -> Any:
            time = after(changed_at(value), now) if is_dated else changed_at(value)
            return kind.write(change(kind.readable(value)), time)

        return self._app.features.update(kind.feature, key, changed)

    def people(self) -> People:
        return People(self.all(SAME_PERSON).values(), self._app.settings.player_name)
