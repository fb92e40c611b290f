"""The `archive.*` requests: reading a file that a player imports, be it one game or an export of everything.

`read` opens the file, and `check` checks its finished games. `cribbage.storage` builds the page's import on them.
"""

import binascii
import json
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from cribbage.engine import record
from cribbage.engine.errors import CribbageError, within
from cribbage.engine.fields import Fields, as_text, check_size
from cribbage.engine.json_pieces import JsonReader
from cribbage.engine.shuffle import fingerprint
from cribbage.protocol.archive import Operations, ReadReply, StoredGame

from .save import Save, read_save, save_from, tallied_save, write_save
from .session import Session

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


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), check_circular=False)


def played_at(began: object) -> datetime:
    """What games are ordered by. One that doesn't say when it began comes before all the others."""
    try:
        moment = datetime.fromisoformat(str(began))
    except ValueError:
        moment = datetime.min
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _not_ours() -> CribbageError:
    return CribbageError("not-ours", "neither a game record nor an export from this game")


def _read_list(reader: JsonReader, key: str, room: int) -> list[str]:
    """Each entry as text, which takes a tenth of the memory that it does when parsed."""
    most, largest = _LISTS[key]
    entries = []
    for number in reader.items():
        if number > most and key == "games":
            raise CribbageError("too-many-games", f"more games than the limit of {most:,}", limit=most)
        if number > most:
            raise CribbageError("too-many-values", f"more entries in a list than the limit of {most:,}", limit=most)
        entries.append(compact(reader.value(largest)))
        room -= len(entries[-1])
        check_size(MAX_FILE_SIZE - room, MAX_FILE_SIZE)
    return entries


def parse_file(data: bytes) -> Fields:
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
            lists[key] = _read_list(reader, key, MAX_FILE_SIZE - sum(len(t) for each in lists.values() for t in each))
        else:
            texts[key] = compact(reader.value(record.MAX_RECORD_SIZE))
            check_size(sum(map(len, texts.values())), 2 * record.MAX_RECORD_SIZE)
        if len(texts) > _MAX_KEYS:
            raise _not_ours()
    reader.finish()
    if texts.get("format") not in (compact(FORMAT), compact(record.FORMAT)):
        raise _not_ours()
    return Fields({key: json.loads(text) for key, text in texts.items()} | lists, "the file")


def read_settings(file: Fields) -> dict[str, Any] | None:
    """The page judges each setting. Here they need only be small, and free of NaN, which the page can't parse."""
    if "settings" not in file:
        return None
    check_size(len(compact(settings := file.child("settings").raw)), MAX_SETTINGS_SIZE)
    try:
        json.dumps(settings, allow_nan=False)
    except ValueError:
        raise CribbageError("huge-number", "a setting is too large a number, or no number") from None
    return settings


def stored_form(save: Save, deals: list[Any] | None = None) -> StoredGame:
    """A game without an id is named for its content, so that importing it again adds nothing."""
    save.id = save.id or fingerprint(write_save(save, deals))[:_ID_LENGTH]
    return {"id": save.id, "save": write_save(save, deals)}


def is_under_way(save: Save) -> bool:
    """Whether there is more to play: the rest of the game, its last counts, or the rest of its match."""
    if any(player.remote for player in save.players):  # a friend's game goes on from its messages, not its record
        return False
    return save.is_unfinished or (save.winner is not None and Session(save).is_paused)


def game_to_resume(text: str) -> StoredGame | None:
    """The game as it is stored, or None if there is no more to play. Refuses one that can't be played on."""
    if not is_under_way(save := read_save(text)):
        return None
    Session(read_save(text))  # It may deal, hence the copy.
    return stored_form(save)


def _one_game(file: Fields) -> dict[str, Any]:
    save = read_save(text := compact(file.raw))
    if save.winner is None:
        return {"games": [], "current": game_to_resume(text), "settings": None}
    return {"games": [write_save(save)], "current": None, "settings": None}


def _everything(file: Fields, skip_faults: bool) -> dict[str, Any]:
    if (version := file.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    found: dict[str, Any] = {"games": file.items("games"), "current": None, "settings": None}
    if features := file.items("features", []):
        found["features"] = features
    if skip_faults := skip_faults or file.flag("unchecked", False):
        found["unreadable"] = []
    readers: dict[str, Callable[[], object]] = {
        "current": lambda: game_to_resume(compact(file.child("current").raw)),
        "settings": lambda: read_settings(file),
    }
    for key, read in readers.items():
        try:
            found[key] = read() if key in file else None
        except CribbageError as error:
            if not skip_faults:
                raise CribbageError(error.kind, str(error), **error.facts, part=key) from None
            found["unreadable"].append(compact(file.raw[key]))
    return found


def read_file(data: bytes, skip_faults: bool = False) -> dict[str, Any]:
    """A file's `settings`, its `current` game, and the text of its finished `games`, which are still to be checked.

    `features` has the text of each item of features' data, if there are any. If faults are skipped, as asked here or
    by an export that was made without Python, `unreadable` has the text of each faulty part.
    """
    return contents_of(parse_file(data), skip_faults)


def contents_of(file: Fields, skip_faults: bool) -> dict[str, Any]:
    return _everything(file, skip_faults) if file.get("format") == FORMAT else _one_game(file)


def check_game(text: object, number: int) -> StoredGame:
    """A finished game as it is stored. `number` is its place in its file."""
    with within("game", number):
        fields = record.parse_record(as_text(text, "a game", record.MAX_RECORD_SIZE))
        if tallied := tallied_save(fields):
            return stored_form(tallied.bare, tallied.deals)
        if (save := save_from(fields)).winner is None:
            raise CribbageError("unfinished-game", "it is listed as finished, but nobody has won it")
        return stored_form(save)


def check_games(games: list[Any], first: int = 1) -> list[StoredGame]:
    """Finished games as they are stored. `first` is the number of the first of them in its file."""
    return [check_game(text, number) for number, text in enumerate(games, first)]


def file_in(request: Fields) -> bytes:
    try:
        return binascii.a2b_base64(request.text("base64", longest=MAX_FILE_SIZE * 4 // 3 + 4), strict_mode=True)
    except CribbageError:
        raise
    except ValueError:
        raise CribbageError("not-text", "the file did not arrive as base64") from None


def _id_if_under_way(saved: str) -> str | None:
    try:
        save = read_save(saved)
        return save.id if is_under_way(save) else None
    except CribbageError:
        return ""  # It is still to be set aside.


def _read(request: Fields) -> ReadReply:
    """`occupant` is the id of the page's saved game, unless that may be replaced."""
    saved = request.text("saved", longest=record.MAX_RECORD_SIZE) if "saved" in request else None
    found, occupant = read_file(file_in(request)), None if saved is None else _id_if_under_way(saved)
    return {"games": found["games"], "current": found["current"], "settings": found["settings"], "occupant": occupant}


OPERATIONS: Operations = {
    "read": _read,
    "check": lambda request: check_games(request.items("games"), request.whole("first", 1, MAX_GAMES, 1)),
}
