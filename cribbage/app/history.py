"""The games that have left the table: finished ones as the database's rows, unfinished ones as a feature's data."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cribbage.coach.game_summary import GameSummary
from cribbage.coach.totals import wins_and_losses
from cribbage.engine.errors import CribbageError
from cribbage.storage.archive import StoredGame
from cribbage.storage.copies import original_id
from cribbage.storage.items import REMOVED, UNFINISHED, Unfinished, read_unfinished
from cribbage.storage.merge import Incoming, Items, Stored, merge
from cribbage.table.save import Save, played_at, read_save, write_save
from cribbage.table.session import pauses

from .application import App
from .local_store import parse_object, write_trouble
from .opponent_records import games_covered, store_records
from .ports import PortError
from .summaries import ROWS_AT_A_TIME, Entry, Row, Summaries, entry_for, row_from
from .tasks import Future, Task


def id_in(record: str | None) -> str:
    table = parse_object(record).get("table")
    return str(table.get("id", "")) if isinstance(table, dict) else ""


class History:
    def __init__(self, app: App) -> None:
        self.app, self.summaries = app, Summaries(app)
        self.unsaved: dict[str, str] = {}  # by id, finished games that the database has yet to take
        self.is_whole = True  # whether the database could be read when it was last tried
        self.next_change = Future[None]()
        self._entries: list[Entry] = []
        self._is_stale = True
        self._reading: Task[None] | None = None
        self._putting_away: Task[None] | None = None
        self._put_away: set[str] = set()
        self._has_asked_to_persist = False
        app.ports.listen("database.changed", self._on_other_tabs_change)

    def note_change(self) -> None:
        self._is_stale, changed, self.next_change = True, self.next_change, Future()
        changed.finish()

    def _on_other_tabs_change(self, change: dict[str, Any]) -> None:
        if change["hasOtherRows"] or any(UNFINISHED in note or "statistics" in note for note in change["notes"]):
            self.note_change()

    # Reading

    async def entries(self) -> list[Entry]:
        """Every finished game, in the order played. Those that can't be read come first."""
        self._is_stale |= not self.is_whole
        while (is_reading := self._reading and not self._reading.is_done) or self._is_stale:
            if not (self._reading and is_reading):
                self._is_stale, self._reading = False, self.app.tasks.start(self._read())
            await self._reading
        return self._entries

    async def games(self) -> list[GameSummary]:
        """The finished games that can be read, in the order played."""
        return [entry.summary for entry in await self.entries() if entry.summary]

    async def _read(self) -> None:
        try:
            entries, self.is_whole = await self.summaries.read(), True
        except PortError:
            entries, self.is_whole = [], False
            self.app.report_trouble("unreadable")
        unsaved = self.unsaved.keys() - {entry.id for entry in entries}
        entries += [entry_for(Row(0, game_id, text)) for game_id, text in self.unsaved.items() if game_id in unsaved]
        self._entries = sorted(entries, key=lambda entry: played_at(entry.summary and entry.summary.began))
        await self.app.tasks.breathe()
        if self.is_whole:
            counted = self.counted([entry.summary for entry in self._entries if entry.summary])
            store_records(self.app.local, wins_and_losses(counted), len(entries))

    @property
    def since(self) -> str | None:
        """When the statistics were reset."""
        reset = self.app.features.get("statistics", "reset")
        return since if isinstance(reset, dict) and isinstance(since := reset.get("since"), str) else None

    def counted(self, games: Sequence[GameSummary]) -> list[GameSummary]:
        """Those that the statistics count."""
        since = self.since and played_at(self.since)
        return [game for game in games if game.is_counted and not (since and played_at(game.began) < since)]

    def unfinished(self) -> dict[str, Unfinished]:
        found = {}
        for game_id, value in self.app.features.all(UNFINISHED).items():
            with suppress(CribbageError):
                found[game_id] = read_unfinished(value)
        return found

    async def _starting_with(self, start: str) -> dict[str, str]:
        """The finished games whose ids begin so. May raise `PortError`."""
        unsaved = {game_id: text for game_id, text in self.unsaved.items() if game_id.startswith(start)}
        rows = map(row_from, await self.app.ports.ask("database.rowsById", start=start))
        return unsaved | {row.id: row.text for row in rows}

    async def text_of(self, game_id: str) -> str | None:
        """A finished game's record, or else an unfinished one's."""
        text, unfinished = self.unsaved.get(game_id), self.unfinished().get(game_id)
        try:
            text = (await self._starting_with(game_id)).get(game_id) if game_id else None
        except PortError:
            self.app.report_trouble("unreadable")
        return unfinished["save"] if text is None and unfinished else text

    async def find(self, game_id: str) -> Save | None:
        try:
            return read_save(await self.text_of(game_id) or "")
        except CribbageError:
            return None

    async def count(self) -> int:
        """How many games are finished. Home's wins and losses are brought up to date if they cover another number."""
        try:
            count = len(await self.app.ports.ask("database.rowNumbers") or ()) + len(self.unsaved)
        except PortError:
            return len(self.unsaved)
        if count != games_covered(self.app.local):
            self._is_stale = True
            await self.entries()
        return count

    # Adding

    def add(self, save: Save) -> Task[bool]:
        """A game enters the history once, however often this is called. The result is whether it did so now."""
        text = write_save(replace(save, read=len(pauses(save.game))))
        return self.app.tasks.start(self._add(StoredGame(save.id, text)))

    async def _add(self, game: StoredGame) -> bool:
        if self.app.features.get(REMOVED, game.id):
            return False
        is_new = game.id not in self.unsaved
        self.unsaved.setdefault(game.id, game.text)
        waiting = [StoredGame(*each) for each in self.unsaved.items()]
        try:
            is_new &= game.id in await self.store(waiting)
        except PortError as error:
            self.app.report_trouble(write_trouble(error))
        else:
            for stored in waiting:
                self.unsaved.pop(stored.id, None)
        self.note_change()
        return is_new

    async def store(self, games: Sequence[StoredGame]) -> list[str]:
        """Gives the ids of those that were new. If it raises `PortError`, none of them is stored."""
        added: list[str] = []
        try:
            for first in range(0, len(games), ROWS_AT_A_TIME):
                rows = [{"id": game.id, "save": game.text} for game in games[first : first + ROWS_AT_A_TIME]]
                added += (await self.app.ports.ask("database.write", rows=rows))["added"]
        except PortError:
            self.app.ports.tell("database.write", remove=added)
            raise
        if added and not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            self.app.ports.tell("storage.persist")
        return added

    def items(self) -> Items:
        everything = self.app.features.everything()
        return {(feature, key): value for feature, values in everything.items() for key, value in values.items()}

    def put_away_replaced(self) -> Task[None]:
        """Move the games that have left the table to where they belong. Until then they wait in localStorage."""
        self._putting_away = self.app.tasks.start(self._put_all_away(after=self._putting_away))
        return self._putting_away

    async def _put_all_away(self, after: Task[None] | None) -> None:
        if after:
            await after
        for key, text in self.app.local.entries("replaced:"):
            # If the database fails, the game stays where it is, and an export still has it.
            with suppress(PortError):
                if key not in self._put_away:
                    await self._put_away_one(key, text)

    async def _put_away_one(self, key: str, text: str) -> None:
        replaced = {name: value for name, value in parse_object(text).items() if isinstance(value, str)}
        record = replaced.get("save", text)
        game_id = original_id(id_in(record))
        history = await self._starting_with(game_id) if game_id else {}
        items = {place: value for place, value in self.items().items() if original_id(place[1]) == game_id}
        incoming = Incoming(replaced=record, successor=replaced.get("next"))
        changes = merge(Stored(history, items=items), incoming, replaced.get("when", self.app.timestamp))
        for game in changes.games:
            await self._add(game)
        writes = [self.app.features.set(*place, value) for place, value in changes.items.items()]
        self._put_away.add(key)
        if all([await write for write in writes]) and not self.unsaved:
            self.app.local.set(key, None)
        self.note_change()

    # Removing

    async def remove(self, game_id: str) -> tuple[str | None, Any] | None:
        """Gives what `restore` needs, or None if it couldn't be removed. An import won't bring the game back."""
        features = self.app.features
        try:
            removed = (await self._starting_with(game_id)).get(game_id), features.get(UNFINISHED, game_id)
            if game_id not in self.unsaved:
                await self.app.ports.ask("database.write", remove=[game_id])
        except PortError as error:
            self.app.report_trouble(write_trouble(error))
            return None
        self.unsaved.pop(game_id, None)
        features.set(UNFINISHED, game_id, None)
        features.set(REMOVED, game_id, self.app.timestamp)
        self.note_change()
        return removed

    async def restore(self, game_id: str, finished: str | None, unfinished: Any) -> None:
        self.app.features.set(REMOVED, game_id, None)
        self.app.features.set(UNFINISHED, game_id, unfinished)
        if finished is not None:
            await self._add(StoredGame(game_id, finished))
        self.note_change()
