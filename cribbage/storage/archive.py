"""Reading a file of games, be it one record or an export of everything."""

import json
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cribbage.engine import record, record_writer
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, check_size
from cribbage.engine.json_pieces import JsonReader, compact
from cribbage.engine.shuffle import fingerprint
from cribbage.table.save import Save, read_save, write_save
from cribbage.table.session import Session

FORMAT = "cribbage-archive"
VERSION = 1
MAX_FILE_SIZE = 100_000_000
MAX_GAMES = 40_000
MAX_SETTINGS_SIZE = 50_000
MAX_ITEMS = 40_000  # of features' data
MAX_ITEM_SIZE = 2_000_000

_ID_LENGTH = 24
_MAX_KEYS = 1000
# The lists that may be long: how many entries each may have, and how large each may be.
_LISTS = {"games": (MAX_GAMES, record.MAX_RECORD_SIZE), "features": (MAX_ITEMS, MAX_ITEM_SIZE)}


class StoredGame(NamedTuple):
    id: str
    text: str


@dataclass
class Contents:
    """What a file holds. Games and items are JSON text."""

    games: list[str] = field(default_factory=list)  # finished, and still to be checked
    current: str | None = None  # the game to play on
    settings: dict[str, Any] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)  # of features' data
    unreadable: list[str] = field(default_factory=list)
    skips_faults: bool = False  # whether a faulty part is set aside, instead of refusing the file


def _not_ours() -> CribbageError:
    return CribbageError("not-ours", "neither a game record nor an export from this game")


def _read_list(reader: JsonReader, key: str, room: int) -> Generator[float, None, list[str]]:
    """Each entry as text, which takes a tenth of the memory that it does when parsed."""
    most, largest = _LISTS[key]
    entries = []
    for number in reader.items():
        if number > most and key == "games":
            raise CribbageError("too-many-games", f"more games than the limit of {most:,}", limit=most)
        if number > most:
            raise CribbageError("too-many-values", f"more entries in a list than the limit of {most:,}", limit=most)
        entries.append(reader.text(largest))
        room -= len(entries[-1])
        check_size(MAX_FILE_SIZE - room, MAX_FILE_SIZE)
        yield reader.offset
    return entries


def _parse(data: bytes) -> Generator[float, None, Fields]:
    """The file's top level, with the entries of its long lists left as text."""
    check_size(len(data), MAX_FILE_SIZE)
    reader = JsonReader(data)
    if reader.peek() != b"{":
        try:
            reader.value(record.MAX_RECORD_SIZE)
            reader.finish()
        except CribbageError as error:
            if error.kind not in ("too-large", "too-many-values"):
                raise
        raise _not_ours()
    texts: dict[str, str] = {}
    lists: dict[str, list[str]] = {}
    for key in reader.keys():  # noqa: SIM118 (not a dict)
        if key in _LISTS and reader.peek() == b"[":
            room = MAX_FILE_SIZE - sum(len(text) for each in lists.values() for text in each)
            lists[key] = yield from _read_list(reader, key, room)
        else:
            texts[key] = compact(reader.value(record.MAX_RECORD_SIZE))
            check_size(sum(map(len, texts.values())), 2 * record.MAX_RECORD_SIZE)
        if len(texts) > _MAX_KEYS:
            raise _not_ours()
    reader.finish()
    if texts.get("format") not in (compact(FORMAT), compact(record_writer.FORMAT)):
        raise _not_ours()
    return Fields({key: json.loads(text) for key, text in texts.items()} | lists, "the file")


def read_settings(file: Fields) -> dict[str, Any]:
    """Each is judged when it is used. Here they need only be small, and free of NaN, which the page can't parse."""
    check_size(len(compact(settings := file.child("settings", {}).raw)), MAX_SETTINGS_SIZE)
    try:
        json.dumps(settings, allow_nan=False)
    except ValueError:
        raise CribbageError("huge-number", "a setting is too large a number, or no number") from None
    return settings


def stored_form(save: Save) -> StoredGame:
    """A game without an id is named for its content, so that importing it again adds nothing."""
    save.id = save.id or fingerprint(write_save(save))[:_ID_LENGTH]
    return StoredGame(save.id, write_save(save))


def is_under_way(save: Save) -> bool:
    """Whether there is more to play: the rest of the game, its last counts, or the rest of its match."""
    if any(player.remote for player in save.players):  # a friend's game goes on from its messages, not its record
        return False
    return save.is_unfinished or (save.winner is not None and Session(save).is_paused)


def game_to_resume(text: str) -> str | None:
    """The game as it is stored, or None if there is no more to play. Refuses one that can't be played on."""
    if not is_under_way(save := read_save(text)):
        return None
    Session(read_save(text))  # It may deal, hence the copy.
    return stored_form(save).text


def _one_game(file: Fields) -> Contents:
    save = read_save(text := compact(file.raw))
    if save.winner is None:
        return Contents(current=game_to_resume(text))
    has_next_game = save.is_unfinished and save.seed is not None and save.people
    return Contents([text], game_to_resume(text) if has_next_game else None)


def _everything(file: Fields, skip_faults: bool) -> Contents:
    if (version := file.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    found = Contents(file.items("games"), items=file.items("features", []))
    found.skips_faults = skip_faults or file.flag("unchecked", False)

    def part(key: str, read: Callable[[], Any]) -> Any:
        try:
            return read() if key in file else None
        except CribbageError as error:
            if not found.skips_faults:
                raise CribbageError(error.kind, str(error), **error.facts, part=key) from None
            found.unreadable.append(compact(file.raw[key]))
            return None

    found.current = part("current", lambda: game_to_resume(compact(file.child("current").raw)))
    found.settings = part("settings", lambda: read_settings(file)) or {}
    return found


def read_in_steps(data: bytes, *, skip_faults: bool = False) -> Generator[float, None, Contents]:
    """Yields how many bytes it has read, after each game. An export made without Python always skips faults."""
    file = yield from _parse(data)
    return _everything(file, skip_faults) if file.get("format") == FORMAT else _one_game(file)


def read_file(data: bytes) -> Contents:
    steps = read_in_steps(data)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        contents: Contents = end.value
        return contents
