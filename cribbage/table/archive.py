"""The `archive.*` requests: reading a file that a player imports, be it one game or an export of everything.

`read` opens the file, and `check` replays its finished games a batch at a time, so that the page can show progress.
The page stores nothing until every batch has passed.
"""

import binascii
import json
from collections.abc import Callable
from typing import Any

from cribbage.engine import record
from cribbage.engine.errors import CribbageError, within
from cribbage.engine.fields import Fields, as_text, check_size, decode, parse_json
from cribbage.engine.match import standing
from cribbage.engine.shuffle import fingerprint

from .save import Save, read_save, write_save
from .sitting import Sitting

FORMAT = "cribbage-archive"
VERSION = 1
MAX_FILE_SIZE = 100_000_000
MAX_GAMES = 40_000
MAX_SETTINGS_SIZE = 50_000

_ID_LENGTH = 24


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _settings(file: Fields) -> dict[str, Any] | None:
    """The page judges each setting. Here they need only be small, and free of NaN, which the page can't parse."""
    if "settings" not in file:
        return None
    check_size(len(_compact(settings := file.child("settings").raw)), MAX_SETTINGS_SIZE)
    try:
        json.dumps(settings, allow_nan=False)
    except ValueError:
        raise CribbageError("huge-number", "a setting is too large a number, or no number") from None
    return settings


def _entry(save: Save) -> dict[str, str]:
    """A game as it is stored. One without an id is named for its content, so that importing it again adds nothing."""
    save.id = save.id or fingerprint(write_save(save))[:_ID_LENGTH]
    return {"id": save.id, "save": write_save(save)}


def _is_under_way(save: Save) -> bool:
    """Whether there is more to play: the rest of the game, or of its match."""
    if save.game.winner is None:
        return "lesson" not in save.marks
    results = (*save.earlier, tuple(save.game.scores))
    # A game is won before the player has read its last counts, and goes to the history only after.
    return Sitting(save).is_paused or not standing(save.game.rules, save.match, results).over


def _occupant(saved: str) -> str | None:
    """The id of the page's saved game, unless that may be replaced."""
    try:
        save = read_save(saved)
        return save.id if _is_under_way(save) else None
    except CribbageError:
        return ""  # It is still to be set aside.


def _in_progress(save: Save) -> dict[str, str] | None:
    if not _is_under_way(save):
        return None
    Sitting(read_save(write_save(save)))  # Refuses a game that can't be played on. It may deal, hence the copy.
    return _entry(save)


def _one_game(file: Fields) -> dict[str, Any]:
    save = read_save(_compact(file.raw))
    if save.game.winner is None:
        return {"games": [], "current": _in_progress(save), "settings": None}
    return {"games": [write_save(save)], "current": None, "settings": None}


def _everything(file: Fields) -> dict[str, Any]:
    if (version := file.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    if len(games := file.items("games")) > MAX_GAMES:
        raise CribbageError("too-many-games", f"more games than the limit of {MAX_GAMES:,}", limit=MAX_GAMES)
    current = _in_progress(read_save(_compact(file.child("current").raw))) if "current" in file else None
    return {"games": [_compact(game) for game in games], "current": current, "settings": _settings(file)}


def read_file(data: bytes) -> dict[str, Any]:
    """A file's `settings`, its `current` game, and the text of its finished `games`, which are still to be checked."""
    check_size(len(data), MAX_FILE_SIZE)
    content = parse_json(decode(data), MAX_FILE_SIZE)
    kind = content.get("format") if isinstance(content, dict) else None
    if kind not in (FORMAT, record.FORMAT):
        raise CribbageError("not-ours", "neither a game record nor an export from this game")
    return (_everything if kind == FORMAT else _one_game)(Fields(content, "the file"))


def check_games(games: list[Any], first: int = 1) -> list[dict[str, str]]:
    """Finished games as they are stored. `first` is the number of the first of them in its file."""
    entries = []
    for number, text in enumerate(games, first):
        with within("game", number):
            save = read_save(as_text(text, "a game", record.MAX_RECORD_SIZE))
            if save.game.winner is None:
                raise CribbageError("unfinished-game", "it is listed as finished, but nobody has won it")
            entries.append(_entry(save))
    return entries


def _read(request: Fields) -> dict[str, Any]:
    encoded = request.text("base64", longest=MAX_FILE_SIZE * 4 // 3 + 4)
    try:
        data = binascii.a2b_base64(encoded, strict_mode=True)
    except ValueError:
        raise CribbageError("not-text", "the file did not arrive as base64") from None
    saved = request.text("saved", longest=record.MAX_RECORD_SIZE) if "saved" in request else None
    return read_file(data) | {"occupant": None if saved is None else _occupant(saved)}


OPERATIONS: dict[str, Callable[[Fields], object]] = {
    "read": _read,
    "check": lambda request: check_games(request.items("games"), request.whole("first", 1, MAX_GAMES, 1)),
}
