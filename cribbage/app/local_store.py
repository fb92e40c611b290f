"""localStorage, whose writes are done before a tab can close. It holds the game at the table and the settings.

The application reads its own copy, which the page keeps up with other tabs.
"""

import json
from collections.abc import Callable
from typing import Any

from .ports import PortError, Ports
from .tasks import Future

VERSION = 1
OnTrouble = Callable[[str], None]  # "blocked", "full", "unreadable" or "set-aside"


def parse_object(text: str | None) -> dict[str, Any]:
    """The JSON object in a stored text, or an empty one."""
    try:
        value = json.loads(text or "")
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def write_trouble(error: PortError) -> str:
    return "full" if error.name == "QuotaExceededError" else "blocked"


class LocalStore:
    def __init__(self, ports: Ports, stored: dict[str, str], on_trouble: OnTrouble, now: Callable[[], int]) -> None:
        self._ports, self._texts, self._on_trouble, self._now = ports, dict(stored), on_trouble, now
        ports.listen("local.changed", self._remember)
        ports.listen("local.holds", lambda held: ports.signal("local.changed", dict.fromkeys(self._texts) | held))
        ports.listen("local.refused", lambda name: on_trouble(write_trouble(PortError(name))))

    def _remember(self, changes: dict[str, str | None]) -> None:
        self._texts = {key: text for key, text in (self._texts | changes).items() if text is not None}

    def get(self, key: str) -> str | None:
        return self._texts.get(key)

    def entries(self, start: str = "") -> list[tuple[str, str]]:
        return sorted((key, text) for key, text in self._texts.items() if key.startswith(start))

    def set(self, key: str, text: str | None) -> None:
        """None removes the key."""
        if text != self.get(key):
            self.write({key: text})

    def write(self, changes: dict[str, str | None], expect: dict[str, str] | None = None) -> Future[Any]:
        """Store these in order. Once one is refused the rest stay in memory too, so a copy is safe before its
        original goes. If a key in `expect` holds something else, nothing is stored and the signal "local.changed" gives
        what is. The answer is whether all were stored."""
        self._remember(changes)
        return self._ports.ask("local.write", changes=list(changes.items()), expect=expect or {})

    def new_key(self, kind: str) -> str:
        """ "KIND:TIME", with a time that no key of that kind has yet."""
        time = self._now()
        while self.entries(f"{kind}:{time}"):
            time += 1
        return f"{kind}:{time}"

    def read_versioned(self, key: str, field: str, kind: type) -> Any:
        """A field of what the key holds, or None. What is damaged or from a newer release is set aside."""
        stored = parse_object(self.get(key))
        if stored.get("version") == VERSION and isinstance(stored.get(field), kind):
            return stored[field]
        is_newer = isinstance(stored.get("version"), int) and stored["version"] > VERSION
        self.set_aside(key, "newer-version" if is_newer else "damaged")
        return None

    def set_aside(self, key: str, cause: str) -> None:
        if (text := self.get(key)) is None:
            return
        stored = parse_object(text)
        # A game is kept as its bare record where there is one, which can be imported or mended.
        bare = stored["save"] if stored.get("version") == VERSION and isinstance(stored.get("save"), str) else text
        self.write({f"{self.new_key('aside')}:{cause}": bare, key: None})
        self._on_trouble("set-aside")


def versioned(**fields: object) -> str:
    return json.dumps({"version": VERSION, **fields}, separators=(",", ":"))
