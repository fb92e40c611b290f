"""The part of Nostr (NIP-01) that the game uses: events, the filters that ask for them, and a relay's refusals."""

import re
from typing import Literal, TypedDict

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields

from .messages import as_hex

# Not NIP-78's kinds for an app's data, 78 and 30078, which a relay may serve to their author alone.
MESSAGE_KIND = 7078
# In the range where a relay keeps only an author's latest event for each room.
RECEIPT_KIND = 37078
LONGEST_CONTENT = 24_000  # the longest message, once it is padded and encoded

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


def room_of(event: Event) -> str:
    return event["tags"][0][1]


def read_event(value: object) -> Event:
    """Only the fields that are signed, since a relay may add others. The signature is checked when it is opened."""
    event = Fields(value, "a message")
    tag = event.items("tags", length=1)[0]
    if not (isinstance(tag, list) and len(tag) == 2 and all(isinstance(part, str) for part in tag)):
        raise CribbageError("bad-message", "a message has a malformed tag")
    return {
        "id": as_hex(event.get("id"), "id"),
        "pubkey": as_hex(event.get("pubkey"), "pubkey"),
        "created_at": event.whole("created_at", 0, 10**12),
        "kind": event.whole("kind", 0, 65535),
        "tags": [tag],
        "content": event.text("content", longest=LONGEST_CONTENT),
        "sig": event.text("sig", longest=128),
    }


def room_filter(room: str, authors: list[str]) -> dict[str, object]:
    """With no authors, anybody's events."""
    return {"kinds": [MESSAGE_KIND, RECEIPT_KIND], "#d": [room], **({"authors": authors} if authors else {})}


def refusal_in(reason: str) -> Refusal:
    """Only "busy" passes by itself. Relays have no agreed words for a date that they don't believe.

    >>> [refusal_in(text) for text in ("rate-limited: slow down", "invalid: created_at too late", "blocked: pay")]
    ['busy', 'clock', 'refusing']
    """
    if reason.startswith("rate-limited"):
        return "busy"
    return "clock" if _ABOUT_THE_DATE.search(reason) else "busy" if reason.startswith("error") else "refusing"
