"""A summary of each row of the history, kept beside it so that a long history is replayed only once."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from cribbage.coach.game_summary import SUMMARY_VERSION, GameSummary, summarise
from cribbage.engine.errors import CribbageError
from cribbage.table.save import read_finished

from .application import App
from .derived_notes import DerivedNotes, checksum

ROWS_AT_A_TIME = 100


class Row(NamedTuple):
    number: int  # rows are numbered as they are added, and never change
    id: str
    text: str


class Entry(NamedTuple):
    number: int
    id: str
    checksum: int  # of the text that was summarised
    summary: GameSummary | None  # None if it can't be read


@dataclass
class Progress:
    done: int
    total: int


def row_from(stored: dict[str, Any]) -> Row:
    return Row(stored["number"], str(stored.get("id")), str(stored.get("save")))


async def rows_after(app: App, number: int) -> AsyncIterator[Row]:
    """May raise `PortError`."""
    while rows := await app.ports.ask("database.rows", after=number, most=ROWS_AT_A_TIME):
        for stored in rows:
            yield row_from(stored)
        number = rows[-1]["number"]


def entry_for(row: Row) -> Entry:
    try:
        row.text.encode()
        summary = summarise(read_finished(row.text))._replace(id=row.id)
    except (CribbageError, UnicodeError):
        summary = None
    return Entry(row.number, row.id, checksum(row.text), summary)


class Summaries:
    def __init__(self, app: App) -> None:
        self._app, self._notes = app, DerivedNotes(app, "summaries", SUMMARY_VERSION)
        self._entries: dict[int, Entry] | None = None
        self.offered: dict[str, Entry] = {}  # by id, those that an import has just worked out
        self.progress: Progress | None = None

    async def read(self) -> list[Entry]:
        """In the order stored. One call at a time; it may raise `PortError`."""
        numbers: list[int] = await self._app.ports.ask("database.rowNumbers")
        if self._entries is None:
            self._entries = await self._stored() if numbers else {}
        entries = self._entries
        missing = {number for number in numbers if number not in entries}
        try:
            self.progress = progress = Progress(0, len(missing))
            while missing:
                first = min(missing)
                await self._summarise(entries, first - first % ROWS_AT_A_TIME, progress)
                missing = {number for number in missing if number // ROWS_AT_A_TIME != first // ROWS_AT_A_TIME}
        finally:
            self.progress = None
        return [entries[number] for number in numbers if number in entries]

    async def _stored(self) -> dict[int, Entry]:
        entries = {}
        for note in (await self._notes.read()).values():
            for number, game_id, its_checksum, summary in note:
                entries[number] = Entry(number, game_id, its_checksum, summary and GameSummary(*summary))
            await self._app.tasks.breathe()
        return entries

    async def _summarise(self, entries: dict[int, Entry], first: int, progress: Progress) -> None:
        """The rows that share a note with row `first`."""
        stored = await self._app.ports.ask("database.rows", after=first - 1, most=ROWS_AT_A_TIME)
        rows = [row for row in map(row_from, stored) if row.number < first + ROWS_AT_A_TIME]
        for row in rows:
            if row.number not in entries:
                offered = self.offered.pop(row.id, None)
                is_same = offered and offered.checksum == checksum(row.text)
                entries[row.number] = offered._replace(number=row.number) if offered and is_same else entry_for(row)
                progress.done += 1
                await self._app.tasks.breathe()
        self._notes.write(str(first), [entries[row.number] for row in rows])
