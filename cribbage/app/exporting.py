"""Gathering all that this device has stored into one file."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.storage.export import Export, write_export
from cribbage.storage.items import UNFINISHED, UNREADABLE, Item, read_unreadable, unreadable_item
from cribbage.table.save import played_at

from .application import App
from .derived_notes import checksum
from .feature_store import NOTE_STARTS
from .history import History
from .importing import HistoryUnreadable, OnProgress
from .local_store import parse_object
from .ports import PortError
from .saved_game import SavedGame
from .summaries import Row, entry_for, rows_after


class SetAside(NamedTuple):
    text: str
    when: str
    cause: str


def saves_set_aside(app: App) -> list[SetAside]:
    """Those that this device couldn't read, and those that came in a file. Each text is listed once."""
    found = []
    for value in app.features.all(UNREADABLE).values():
        with suppress(CribbageError):
            found.append(SetAside(**read_unreadable(value)["value"]))
    for key, text in app.local.entries("aside:"):
        time, _, cause = key.removeprefix("aside:").partition(":")
        when = ""
        with suppress(ValueError, OverflowError, OSError):
            when = datetime.fromtimestamp(int(time) / 1000, UTC).isoformat()
        found.append(SetAside(text, when, cause))
    return list({save.text: save for save in found}.values())


async def _stored_rows(app: App) -> list[Row]:
    try:
        if not app.features.is_whole:
            for start in NOTE_STARTS:
                app.features.learn(await app.ports.ask("database.notes", start=start))
            app.features.is_whole = True
        return [row async for row in rows_after(app, 0)]
    except PortError:
        raise HistoryUnreadable from None


def _items(app: App) -> list[Item]:
    items = app.part(History).items()
    found = [Item(feature=name, key=key, value=value) for (name, key), value in items.items() if name != UNREADABLE]
    for key, text in app.local.entries("replaced:"):
        replaced = parse_object(text)
        waiting = {"save": replaced.get("save", text), "when": replaced.get("when"), "abandoned": True}
        found.append(Item(feature=UNFINISHED, key=key, value=waiting))
    return found + [unreadable_item(*save) for save in saves_set_aside(app)]


async def export_everything(app: App, on_progress: OnProgress, *, may_lack_history: bool) -> tuple[Export, int]:
    """The file, and how many finished games it has. It raises `HistoryUnreadable` sooner than lack them in silence."""
    history = app.part(History)
    await history.put_away_replaced()
    known = {entry.id: entry for entry in await history.entries()}
    rows = {game_id: Row(0, game_id, text) for game_id, text in history.unsaved.items()}
    try:
        rows |= {row.id: row for row in await _stored_rows(app)}
    except HistoryUnreadable:
        if not may_lack_history:
            raise
    sound, items = [], _items(app)
    for done, row in enumerate(rows.values()):
        on_progress(done / len(rows))
        await app.tasks.breathe()
        entry = known.get(row.id)
        if summary := (entry if entry and entry.checksum == checksum(row.text) else entry_for(row)).summary:
            sound.append((played_at(summary.began), row.text))
        else:
            items.append(unreadable_item(row.text, app.timestamp))
    games = [text for _, text in sorted(sound, key=lambda game: game[0])]
    return write_export(games, app.part(SavedGame).text, app.stored_settings(), items, app.timestamp), len(games)
