"""What two devices say to each other. Reading a message checks its form; the game checks its meaning."""

import json
import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_list, as_text, parse_json
from cribbage.table.save import LONGEST_NAME

from .dealing import TAG_LENGTH, digest

VERSION = 1
LONGEST_MESSAGE = 16_000
MOST_ENTRIES = 24  # in one message
ID_LENGTH = 32
PHRASES = ("hello", "good-luck", "nice-hand", "well-played", "ouch", "thanks", "back-soon", "good-game")

HEX_256 = re.compile("[0-9a-f]{64}")
_NUMBER = "[A-Za-z0-9+/]{1,342}"
_TAGS = f"[0-9a-f]{{{52 * TAG_LENGTH}}}"
_CARD = "[A2-9TJQK][CDHS]"
_PLACE = "(?:[1-4]?[0-9]|5[01])"
_POINTS = "[12]?[0-9]"
_PARENTS = re.compile(f"[0-9a-f]{{{ID_LENGTH}}}(?: [0-9a-f]{{{ID_LENGTH}}}){{0,7}}")
# Each kind of entry, and the form of its value.
_VALUES = {
    kind: re.compile(pattern)
    for kind, pattern in {
        "deck": f"{HEX_256.pattern} {_NUMBER}",
        "blinds": f"{HEX_256.pattern}(?: {_NUMBER}){{5,6}}",
        "places": f"{_PLACE}(?: {_PLACE}){{4,5}}",
        "answers": f"{_TAGS}(?: {_TAGS}){{4,5}}",
        "seats": f"{_PLACE}(?: {_PLACE}){{4,9}}",
        "share": _NUMBER,
        "throw": "[0-5](?: [0-5])?",
        "cut": _PLACE,
        "starter": _CARD,
        "play": f"{_CARD}|go",
        "go": "go|can-play",
        "claim": _POINTS,
        "call": _POINTS,
        "secret": HEX_256.pattern,
        "resign": "",
        "again": "",
        "failed": "",
        "say": f"[0-9]{{1,3}} (?:{'|'.join(PHRASES)})",
    }.items()
}


class Entry(NamedTuple):
    """One step of a game. Its id is a hash of the rest, so it also fixes every step that it follows."""

    id: str
    seat: int  # 0 for this device's player
    kind: str
    after: str  # the ids of the entries that it follows, sorted, with spaces between
    value: str


def make_entry(author: str, seat: int, kind: str, after: str, value: str) -> Entry:
    """`author` is the sender's public key."""
    return Entry(digest("entry", author, kind, after, value)[:ID_LENGTH], seat, kind, after, value)


def _malformed(what: str) -> CribbageError:
    return CribbageError("bad-message", f"a message has a malformed {what}")


def as_hex(value: object, name: str) -> str:
    """A public key, a hash or a secret."""
    if not isinstance(value, str) or not HEX_256.fullmatch(value):
        raise CribbageError("bad-field", f"{name} must be 64 hexadecimal digits", field=name, found="")
    return value


def clean_name(name: str) -> str:
    """Without the control characters that could hide or reverse the text around it."""
    kept = (char for char in name if unicodedata.category(char) not in ("Cc", "Cf", "Cs") or char == "\u200d")
    return " ".join("".join(kept).split())[:LONGEST_NAME]


def read_message(text: str) -> Fields:
    message = Fields(parse_json(text, LONGEST_MESSAGE), "a message")
    if (version := message.whole("v", 1, 10**9)) > VERSION:
        raise CribbageError("newer-protocol", f"version {version} needs a newer release", version=version)
    return message


def write_message(**fields: object) -> str:
    return json.dumps({"v": VERSION, **fields}, separators=(",", ":"))


def read_value(kind: str, value: str) -> str:
    if kind not in _VALUES or not _VALUES[kind].fullmatch(value):
        raise _malformed("entry")
    return value


def read_entries(message: Fields, author: str, seat: int) -> list[Entry]:
    items = message.items("entries", [])
    if len(items) > MOST_ENTRIES:
        raise _malformed("list of entries")
    entries = []
    for item in items:
        kind, after, value = (as_text(part, "an entry", LONGEST_MESSAGE) for part in as_list(item, "an entry", 3))
        if not _PARENTS.fullmatch(after):
            raise _malformed("entry")
        entries.append(make_entry(author, seat, kind, after, read_value(kind, value)))
    return entries


def write_entries(entries: Iterable[Entry], **fields: object) -> list[str]:
    """As few messages as the limits allow. Each also has the `fields`."""
    batches: list[list[list[str]]] = []
    room = 0
    for entry in entries:
        parts = [entry.kind, entry.after, entry.value]
        size = sum(map(len, parts)) + 12
        if size > room or len(batches[-1]) == MOST_ENTRIES:
            batches.append([])
            room = LONGEST_MESSAGE - 100
        batches[-1].append(parts)
        room -= size
    return [write_message(**fields, entries=batch) for batch in batches]
