"""The part of Nostr (NIP-01) that the game uses: events, the filters that ask for them, and a relay's refusals."""

import re
from typing import Literal, TypedDict

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_list, as_text

from .messages import as_hex

# Not NIP-78's kinds for an app's data, 78 and 30078, which a relay may serve to their author alone.
MESSAGE_KIND = 7078
# In the range where a relay keeps only an author's latest event for each room.
RECEIPT_KIND = 37078
LONGEST_CONTENT = 24_000  # the longest message, once it is padded and encoded

_MOST_TAG_PARTS = 32  # ours have two, but another program may add a proof of work, or its own name

Rooms = dict[str, tuple[str, ...]]  # each with the keys that may write there, or none if anybody may
Refusal = Literal["busy", "clock", "refusing"]
_ABOUT_THE_DATE = re.compile(
    r"created.?at|creation|timestamp|future|\bdated?\b|too (?:late|early|old|far)", re.IGNORECASE
)


class Event(TypedDict):
    id: str
    pubkey: str
    created_at: int
    kind: int
    tags: list[list[str]]
    content: str
    sig: str


def _names_room(tag: list[str]) -> bool:
    return len(tag) > 1 and tag[0] == "d"


def room_of(event: Event) -> str:
    return next(filter(_names_room, event["tags"]))[1]


def read_event(value: object) -> Event:
    """Only the fields that are signed, since a relay may add others. The signature is checked when it is opened."""
    event = Fields(value, "a message")
    tags = [[as_text(part, "a tag") for part in as_list(tag, "a tag")] for tag in event.items("tags")]
    if not any(map(_names_room, tags)) or sum(map(len, tags)) > _MOST_TAG_PARTS:
        raise CribbageError("bad-message", "a message has malformed tags")
    return {
        "id": as_hex(event.get("id"), "id"),
        "pubkey": as_hex(event.get("pubkey"), "pubkey"),
        "created_at": event.whole("created_at", 0, 10**12),
        "kind": event.whole("kind", 0, 65535),
        "tags": tags,
        "content": event.text("content", longest=LONGEST_CONTENT),
        "sig": event.text("sig", longest=128),
    }


def filters_for(rooms: Rooms) -> list[dict[str, object]]:
    """One for the rooms that anybody may write in, and one for the rest."""
    kinds = [MESSAGE_KIND, RECEIPT_KIND]
    anybodys, private = ([room for room in rooms if bool(rooms[room]) == has_authors] for has_authors in (False, True))
    authors = sorted({author for authors in rooms.values() for author in authors})
    filters: list[dict[str, object]] = [
        {"kinds": kinds, "#d": anybodys},
        {"kinds": kinds, "#d": private, "authors": authors},
    ]
    return [each for each in filters if each["#d"]]


def refusal_in(reason: str) -> Refusal:
    """Only "busy" passes by itself. Relays have no agreed words for a date that they don't believe.

    >>> [refusal_in(text) for text in ("rate-limited: slow down", "invalid: created_at too late", "blocked: pay")]
    ['busy', 'clock', 'refusing']
    """
    if reason.startswith("rate-limited"):
        return "busy"
    return "clock" if _ABOUT_THE_DATE.search(reason) else "busy" if reason.startswith("error") else "refusing"
