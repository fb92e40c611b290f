"""Importing a file, in slices: every game is checked before anything is stored."""

from collections.abc import Callable
from dataclasses import replace

from cribbage.coach.game_summary import summarise
from cribbage.engine.errors import CribbageError, within
from cribbage.storage.archive import Contents, StoredGame, read_in_steps, stored_form
from cribbage.storage.merge import Changes, Incoming, Stored, merge
from cribbage.table.save import read_finished

from .application import App
from .derived_notes import checksum
from .history import History
from .ports import PortError
from .saved_game import GAME, SavedGame
from .summaries import Entry, rows_after

OnProgress = Callable[[float], None]

_READING_SHARE = 0.1  # of the whole time


class HistoryUnreadable(Exception):
    """The database couldn't be read."""


async def _read(app: App, data: bytes, skip_faults: bool, on_progress: OnProgress) -> Contents:
    steps = read_in_steps(data, skip_faults=skip_faults)
    try:
        while True:
            on_progress(_READING_SHARE * min(1, next(steps) / len(data)))
            await app.tasks.breathe()
    except StopIteration as end:
        contents: Contents = end.value
        return contents


async def _check(app: App, contents: Contents, known: dict[str, str], on_progress: OnProgress) -> list[StoredGame]:
    """The finished games as they are stored. `known` gives the ids of the texts that are here already."""
    games, offered = [], app.part(History).summaries.offered
    for number, text in enumerate(contents.games, 1):
        on_progress(_READING_SHARE + (1 - _READING_SHARE) * number / len(contents.games))
        await app.tasks.breathe()
        if text in known:
            games.append(StoredGame(known[text], text))
            continue
        try:
            with within("game", number):
                games.append(game := stored_form(save := read_finished(text)))
        except CribbageError:
            if not contents.skips_faults:
                raise
            contents.unreadable.append(text)
        else:
            offered[game.id] = Entry(0, game.id, checksum(game.text), summarise(save))
    return games


async def _finished_games(app: App) -> dict[str, str]:
    try:
        return app.part(History).unsaved | {row.id: row.text async for row in rows_after(app, 0)}
    except PortError:
        raise HistoryUnreadable from None


async def _merge(app: App, finished: dict[str, str], incoming: Incoming) -> Changes:
    history, saved = app.part(History), app.part(SavedGame)
    first, added = None, list[StoredGame]()
    # Play may go on while games are being stored, so the rest is worked out again once they are.
    while True:
        stored = Stored(finished, saved.text, history.items())
        changes = merge(stored, incoming, app.timestamp)
        first = first or changes
        await history.store(changes.games)
        added += changes.games
        finished |= dict(changes.games)
        if (stored.table, stored.items) == (saved.text, history.items()):
            break
    writes = [app.features.set(*place, value) for place, value in changes.items.items()]
    if changes.table != stored.table:
        saved.replace(changes.table, keep_old=False)
        if app.address == GAME:
            app.go(GAME)
    for write in writes:
        await write
    return replace(changes, games=added, known=first.known)


async def import_file(
    app: App, data: bytes, on_progress: OnProgress, *, skip_faults: bool, restore_removed: bool
) -> tuple[Changes, bool]:
    """What changed, and whether any setting did. If it raises, nothing has.

    A faulty game raises `CribbageError`, and a database that is full or blocked `PortError`.
    """
    history = app.part(History)
    try:
        contents = await _read(app, data, skip_faults, on_progress)
        sound = {(entry.id, entry.checksum) for entry in await history.entries() if entry.summary}
        here = await _finished_games(app)
        known = {text: game_id for game_id, text in here.items() if (game_id, checksum(text)) in sound}
        games = await _check(app, contents, known, on_progress)
        await history.put_away_replaced()
        incoming = Incoming(games, contents.current, contents.items, contents.unreadable, restore_removed)
        changes = await _merge(app, await _finished_games(app), incoming)
        settings = app.stored_settings()
        if has_new_settings := settings | contents.settings != settings:
            app.store_settings(contents.settings)
        history.note_change()
        await history.entries()
    finally:
        history.summaries.offered.clear()
    return changes, has_new_settings
