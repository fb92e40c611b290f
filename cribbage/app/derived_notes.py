"""Notes in the database that only save time: one that is missing, damaged or out of date is worked out again."""

import json
from contextlib import suppress
from typing import Any
from zlib import crc32

from .application import App
from .ports import PortError


def checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"))


class DerivedNotes:
    def __init__(self, app: App, kind: str, version: object) -> None:
        self._app, self._start, self._version = app, f"{kind}:", version

    def _seal(self, key: str, text: str) -> str:
        return f"{checksum(f'{self._version} {key} {text}')} {text}"

    async def read(self) -> dict[str, Any]:
        """By key."""
        found = {}
        with suppress(PortError):
            for name, note in (await self._app.ports.ask("database.notes", start=self._start)).items():
                key, text = name.removeprefix(self._start), str(note).partition(" ")[2]
                if note == self._seal(key, text):
                    found[key] = json.loads(text)
                else:
                    self.write(key, None)
                await self._app.tasks.breathe()
        return found

    def write(self, key: str, value: object) -> None:
        """None removes it."""
        note = None if value is None else self._seal(key, json.dumps(value, separators=(",", ":")))
        self._app.ports.tell("database.write", notes={self._start + key: note})
