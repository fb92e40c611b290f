"""One connection to a relay. It reads the rooms, and then sends whatever the relay lacks, one event at a time.

Relays limit the requests that may be open at once, so one request listens to every room, and each room's stored events
are read by a request that then ends.
"""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, Protocol

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import parse_json

from .device import Device
from .nostr import LONGEST_CONTENT, Event, Rooms, filters_for, read_event, refusal_in, room_of

Failure = Literal["unreachable", "forbidden", "refusing"]

MOST_EVENTS = 8000  # in one game
# Relays answer with only the newest events, usually 500. After this many, we ask whether there are older ones.
FULL_PAGE = 50
_ROOMS_READ_AT_ONCE = 4
_BEAT_SECONDS = 10
_BEATS_FOR_AN_ANSWER = 2
_BEATS_BEFORE_PING = 3
_FIRST_BACKOFF, _LONGEST_BACKOFF = 2.5, 60  # seconds
_MOST_TRIES_TO_KEEP = 3
_NO_EVENT = "0" * 64
_LIVE = "live"  # begins the name of the request that listens


class Owner(Protocol):
    """What a connection carries, and who hears of it."""

    def rooms(self) -> Rooms: ...
    def to_send(self) -> Iterable[Event]:
        """All that the relay should have, the most urgent first."""

    def is_awaited(self, event: Event) -> bool:
        """Whether somebody is waiting for it. The relay's "OK" isn't enough for such an event."""

    def on_events(self, room: str | None, events: list[Event]) -> None:
        """With no events, how things stand has changed: in that room, or with None in all of them."""

    def on_refusal(self, event: Event, reason: str | None) -> None:
        """For good. None means that the relay said "OK" and kept nothing."""

    def on_failure(self, failure: Failure, reason: str = "") -> None: ...


@dataclass
class _Room:
    request: str = ""  # the name of the request that is reading it
    waiting: dict[str, Event] = field(default_factory=dict)  # until the last of the stored events has come
    before_page: int = 0  # how many had come before the page that is being read
    is_read: bool = False


class Connection:
    """All that it knows ends with it, since a relay that comes back may have lost everything."""

    def __init__(self, device: Device, url: str, owner: Owner) -> None:
        self._device, self._owner = device, owner
        self.held: set[str] = set()
        self._listening: Rooms = {}
        self._rooms: dict[str, _Room] = {}
        self._requests, self._live = 0, ""
        self._sending: Event | None = None
        self._reading_back: tuple[str, Event | None] | None = None  # the request, and its event unless it is a ping
        self._times_lost: dict[str, int] = {}
        self._backoff, self._is_backing_off = _FIRST_BACKOFF, False
        self._quiet_beats = 0
        self._is_open = self._is_closed = False
        self._socket = device.connect(url, self)
        device.later(_BEAT_SECONDS, self._beat)

    def has_read(self, room: str) -> bool:
        return room in self._rooms and self._rooms[room].is_read

    @property
    def is_idle(self) -> bool:
        return self._is_open and all(map(self.has_read, self._rooms)) and not (self._sending or self._reading_back)

    @property
    def is_busy(self) -> bool:
        """Whether the relay has asked us to wait, and has taken nothing since."""
        return self._backoff > _FIRST_BACKOFF

    def close(self) -> None:
        self._is_open, self._is_closed = False, True
        self._socket.close()

    def refresh(self, read_again: Iterable[str] = ()) -> None:
        """Call it when the rooms or the events have changed."""
        if not self._is_open:
            return
        wanted = self._owner.rooms()
        for name in (self._rooms.keys() - wanted) | (self._rooms.keys() & read_again):
            if request := self._rooms.pop(name).request:
                self._write("CLOSE", request)
        if wanted and wanted != self._listening:
            # Some relays refuse a name that is in use. The new request opens first, so that nothing falls between.
            self._requests += 1
            old, self._live, self._listening = self._live, f"{_LIVE}{self._requests}", wanted
            self._write("REQ", self._live, *(each | {"limit": 1} for each in filters_for(wanted)))
            if old:
                self._write("CLOSE", old)
        self._rooms = {name: self._rooms.get(name) or _Room() for name in wanted}
        self._go_on()

    # What the socket says

    def on_open(self) -> None:
        self._is_open = True
        self.refresh()

    def on_close(self, is_forbidden: bool) -> None:
        self._owner.on_failure("forbidden" if is_forbidden else "unreachable")

    def on_text(self, text: str) -> None:
        with suppress(CribbageError):
            match parse_json(text, 2 * LONGEST_CONTENT):
                case ["EVENT", str(request), event]:
                    self._on_event(request, read_event(event))
                case ["EOSE", str(request)] if request:
                    self._on_end_of_stored(request)
                case ["CLOSED", str(request), *reason] if request:
                    if request == self._live or any(room.request == request for room in self._rooms.values()):
                        self._owner.on_failure("refusing", str(reason[0]) if reason else "")
                    else:
                        self._on_end_of_stored(request)
                case ["OK", str(event_id), bool(is_taken), *reason] if self._sending:
                    if event_id == self._sending["id"]:
                        self._on_answer(self._sending, is_taken, str(reason[0]) if reason else "")

    # Reading

    def _on_event(self, request: str, event: Event) -> None:
        room = self._rooms.get(room_of(event))
        if not room or len(room.waiting) >= MOST_EVENTS:
            return
        # A relay that keeps nothing still passes new events on, so only what it gives when asked shows what it holds.
        if not request.startswith(_LIVE) or not self._owner.is_awaited(event):
            self.held.add(event["id"])
        if room.is_read:
            self._owner.on_events(room_of(event), [event])
        else:
            self._quiet_beats = 0
            room.waiting[event["id"]] = event

    def _on_end_of_stored(self, request: str) -> None:
        if self._reading_back and request == self._reading_back[0]:
            self._write("CLOSE", request)
            self._on_read_back(self._reading_back[1])
        elif name := next((name for name, room in self._rooms.items() if room.request == request), None):
            self._write("CLOSE", request)
            self._on_page(name, self._rooms[name])

    def _on_page(self, name: str, room: _Room) -> None:
        """A room's stored events are passed on together, so that a game is never acted on while half is to come."""
        if len(room.waiting) - room.before_page >= FULL_PAGE:
            room.before_page = len(room.waiting)
            self._read(name, until=min(event["created_at"] for event in room.waiting.values()))
            return
        self._rooms[name] = _Room(is_read=True)
        self._go_on()
        self._owner.on_events(name, list(room.waiting.values()))

    def _read(self, name: str, **limits: int) -> None:
        self._rooms[name].request = self._request(filters_for({name: self._listening[name]})[0] | limits)

    def _request(self, wanted: dict[str, object]) -> str:
        self._requests += 1
        self._write("REQ", request := str(self._requests), wanted)
        return request

    def _go_on(self) -> None:
        unread = [name for name, room in self._rooms.items() if not room.is_read]
        free = _ROOMS_READ_AT_ONCE - sum(bool(self._rooms[name].request) for name in unread)
        for name in [name for name in unread if not self._rooms[name].request][:free]:
            self._read(name)
        if self._is_open and not (self._sending or self._reading_back or self._is_backing_off):
            lacking = (one for one in self._owner.to_send() if one["id"] not in self.held)
            self._sending = next((event for event in lacking if self.has_read(room_of(event))), None)
            if self._sending:
                self._write("EVENT", self._sending)

    # Sending

    def _on_answer(self, event: Event, is_taken: bool, reason: str) -> None:
        self._sending, was_busy = None, self.is_busy
        if is_taken or reason.startswith("duplicate"):
            self._backoff = _FIRST_BACKOFF
            if self._owner.is_awaited(event):
                self._reading_back = self._request({"ids": [event["id"]]}), event
            else:
                self.held.add(event["id"])
        elif refusal_in(reason) == "busy":
            self._back_off()
        else:
            self._owner.on_refusal(event, reason)
        self._go_on()
        if was_busy != self.is_busy:
            self._owner.on_events(None, [])

    def _on_read_back(self, event: Event | None) -> None:
        self._reading_back = None
        if event and event["id"] not in self.held:
            self._times_lost[event["id"]] = self._times_lost.get(event["id"], 0) + 1
            if self._times_lost[event["id"]] < _MOST_TRIES_TO_KEEP:
                self._back_off()  # it may only be slow to store
            else:
                self._owner.on_refusal(event, None)
        self._go_on()
        if event:
            self._owner.on_events(room_of(event), [])

    def _back_off(self) -> None:
        self._is_backing_off = True
        self._device.later(self._backoff, self._try_again)
        self._backoff = min(2 * self._backoff, _LONGEST_BACKOFF)

    def _try_again(self) -> None:
        self._is_backing_off = False
        if self._is_open:
            self._go_on()

    def _write(self, *message: object) -> None:
        self._quiet_beats = 0
        self._socket.send(json.dumps(message, separators=(",", ":")))

    def _beat(self) -> None:
        """A connection can die silently, so a quiet one is asked for an event that doesn't exist."""
        if self._is_closed:
            return
        self._quiet_beats += 1
        if not self.is_idle and self._quiet_beats >= _BEATS_FOR_AN_ANSWER:
            self._owner.on_failure("unreachable")
            return
        if self._quiet_beats >= _BEATS_BEFORE_PING:
            self._reading_back = self._request({"ids": [_NO_EVENT]}), None
        self._device.later(_BEAT_SECONDS, self._beat)
