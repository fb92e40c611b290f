"""One connection to a relay. It reads the rooms, and then sends whatever the relay lacks, one event at a time."""

import json
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, Protocol

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import parse_json

from .device import Device
from .nostr import LONGEST_CONTENT, Event, Refusal, read_event, refusal_in, room_filter, room_of

Failure = Literal["unreachable", "forbidden", "refusing"]

MOST_EVENTS = 8000  # in one game
# Relays answer with only the newest events, usually 500. After this many, we ask whether there are older ones.
FULL_PAGE = 50
BEAT_SECONDS = 10
_BEATS_FOR_AN_ANSWER = 2
_BEATS_BEFORE_PING = 3
_FIRST_BACKOFF, _LONGEST_BACKOFF = 2.5, 60  # seconds
_MOST_TRIES_TO_KEEP = 3
_NO_EVENT = "0" * 64


class Mail(Protocol):
    """What a relay is to carry."""

    def rooms(self) -> dict[str, list[str]]:
        """Each with the keys that may write there, or none if anybody may."""

    def events(self) -> Iterable[Event]:
        """All that a relay should have, the most urgent first."""

    def outbox(self) -> Container[str]:
        """The ids of the events that the friend is waiting for. A relay's "OK" isn't enough for these."""

    def take(self, events: list[Event]) -> None:
        """What has come. With none, a relay's state has changed."""

    def on_wrong_date(self, event: Event) -> None: ...


@dataclass
class _Room:
    filter: dict[str, object]
    waiting: dict[str, Event] = field(default_factory=dict)  # until the last of the stored events has come
    before_page: int = 0  # how many had come before the page that is being read
    is_read: bool = False

    @property
    def page(self) -> str:
        """How the name of the request that is being answered begins."""
        return f"page-{self.before_page}" if self.before_page else "room"


class Connection:
    """All that it knows ends with it, since a relay that comes back may have lost everything."""

    def __init__(self, device: Device, url: str, mail: Mail, on_failure: Callable[[Failure], None]) -> None:
        self._device, self._mail, self._on_failure = device, mail, on_failure
        self.held: set[str] = set()
        self.refused: dict[str, Refusal] = {}
        self._is_backing_off = False
        self._rooms: dict[str, _Room] = {}
        self._sending: Event | None = None
        self._asked_for: str | None = None  # the event that is being read back
        self._times_lost: dict[str, int] = {}
        self._backoff = _FIRST_BACKOFF
        self._quiet_beats = 0
        self._is_open = self._is_closed = False
        self._socket = device.connect(url, self)
        device.later(BEAT_SECONDS, self._beat)

    def has_read(self, room: str) -> bool:
        return room in self._rooms and self._rooms[room].is_read

    @property
    def is_up_to_date(self) -> bool:
        return self._is_open and all(room.is_read for room in self._rooms.values())

    @property
    def is_idle(self) -> bool:
        return self.is_up_to_date and not self._sending and not self._asked_for

    @property
    def is_busy(self) -> bool:
        """Whether the relay has asked us to wait, and has taken nothing since."""
        return self._backoff > _FIRST_BACKOFF

    def close(self) -> None:
        self._is_open, self._is_closed = False, True
        self._socket.close()

    def refresh(self) -> None:
        """Call it when the mail's rooms or events have changed."""
        if not self._is_open:
            return
        wanted = self._mail.rooms()
        for name in [name for name in self._rooms if name not in wanted]:
            del self._rooms[name]
            self._write("CLOSE", f"room:{name}")
        for name in [name for name in wanted if name not in self._rooms]:
            self._rooms[name] = _Room(room_filter(name, wanted[name]))
            self._write("REQ", f"room:{name}", self._rooms[name].filter)
        self._send_next()

    # What the socket says

    def on_open(self) -> None:
        self._is_open = True
        self.refresh()

    def on_close(self, is_forbidden: bool) -> None:
        self._on_failure("forbidden" if is_forbidden else "unreachable")

    def on_text(self, text: str) -> None:
        with suppress(CribbageError):
            match parse_json(text, 2 * LONGEST_CONTENT):
                case ["EVENT", str(subscription), event]:
                    self._on_event(subscription, read_event(event))
                case ["EOSE", str(subscription)]:
                    self._on_end_of_stored(subscription)
                case ["CLOSED", str(subscription), *_]:
                    self._on_dropped(subscription)
                case ["OK", str(event_id), bool(is_taken), *reason] if self._sending:
                    if event_id == self._sending["id"]:
                        self._on_answer(self._sending, is_taken, str(reason[0]) if reason else "")

    # Reading

    def _on_event(self, subscription: str, event: Event) -> None:
        room = self._rooms.get(room_of(event))
        if not room or len(room.waiting) >= MOST_EVENTS:
            return
        if not room.is_read:
            self._quiet_beats = 0
            room.waiting[event["id"]] = event
        # A relay that keeps nothing still passes new events on, so only what it gives when asked shows what it holds.
        is_from_store = not room.is_read or subscription == _read_back_name(event["id"])
        if is_from_store or event["id"] not in self._mail.outbox():
            self.held.add(event["id"])
        if room.is_read:
            self._mail.take([event])

    def _on_end_of_stored(self, subscription: str) -> None:
        purpose, _, name = subscription.partition(":")
        if self._asked_for and subscription == _read_back_name(self._asked_for):
            self._write("CLOSE", subscription)
            self._on_read_back(self._asked_for)
        elif (room := self._rooms.get(name)) and not room.is_read and purpose == room.page:
            if purpose != "room":
                self._write("CLOSE", subscription)
            self._on_page(name, room)

    def _on_dropped(self, subscription: str) -> None:
        """A relay may also end a request because it has answered it in full."""
        purpose, _, name = subscription.partition(":")
        if purpose != "room":
            self._on_end_of_stored(subscription)
        elif name in self._rooms:
            self._on_failure("refusing")

    def _on_page(self, name: str, room: _Room) -> None:
        """A room's stored events are passed on together, so that a game is never acted on while half is to come."""
        if len(room.waiting) - room.before_page >= FULL_PAGE:
            room.before_page = len(room.waiting)
            oldest = min(event["created_at"] for event in room.waiting.values())
            self._write("REQ", f"{room.page}:{name}", room.filter | {"until": oldest})
            return
        events, room.waiting, room.is_read = list(room.waiting.values()), {}, True
        self._send_next()
        self._mail.take(events)

    # Sending

    def _send_next(self) -> None:
        if self._is_open and not (self._sending or self._asked_for or self._is_backing_off):
            self._sending = next(filter(self._is_lacking, self._mail.events()), None)
            if self._sending:
                self._write("EVENT", self._sending)

    def _is_lacking(self, event: Event) -> bool:
        return event["id"] not in self.held and event["id"] not in self.refused and self.has_read(room_of(event))

    def _on_answer(self, event: Event, is_taken: bool, reason: str) -> None:
        self._sending, was_busy = None, self.is_busy
        if is_taken or reason.startswith("duplicate"):
            self._backoff = _FIRST_BACKOFF
            if event["id"] in self._mail.outbox():
                self._ask_for(event["id"])
            else:
                self.held.add(event["id"])
        elif (refusal := refusal_in(reason)) == "busy":
            self._back_off()
        else:
            self.refused[event["id"]] = refusal
            if refusal == "clock":
                self._mail.on_wrong_date(event)
        self._send_next()
        if was_busy or not is_taken:
            self._mail.take([])

    def _ask_for(self, event_id: str) -> None:
        self._asked_for = event_id
        self._write("REQ", _read_back_name(event_id), {"ids": [event_id]})

    def _on_read_back(self, event_id: str) -> None:
        self._asked_for = None
        if event_id not in self.held and event_id != _NO_EVENT:
            self._times_lost[event_id] = self._times_lost.get(event_id, 0) + 1
            if self._times_lost[event_id] < _MOST_TRIES_TO_KEEP:
                self._back_off()  # it may only be slow to store
            else:
                self.refused[event_id] = "refusing"
        self._send_next()
        if event_id != _NO_EVENT:
            self._mail.take([])

    def _back_off(self) -> None:
        self._is_backing_off = True
        self._device.later(self._backoff, self._try_again)
        self._backoff = min(2 * self._backoff, _LONGEST_BACKOFF)

    def _try_again(self) -> None:
        self._is_backing_off = False
        self._send_next()

    def _write(self, *message: object) -> None:
        self._quiet_beats = 0
        self._socket.send(json.dumps(message, separators=(",", ":")))

    def _beat(self) -> None:
        """A connection can die silently, so a quiet one is asked for an event that doesn't exist."""
        if self._is_closed:
            return
        self._quiet_beats += 1
        if not self.is_idle and self._quiet_beats >= _BEATS_FOR_AN_ANSWER:
            self._on_failure("unreachable")
            return
        if self._quiet_beats >= _BEATS_BEFORE_PING:
            self._ask_for(_NO_EVENT)
        self._device.later(BEAT_SECONDS, self._beat)


def _read_back_name(event_id: str) -> str:
    return f"kept:{event_id[:32]}"
