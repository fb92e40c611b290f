"""One game's relays together: what they are to carry, and the truth about how far this player's messages have got."""

from collections.abc import Callable, Iterable
from typing import Literal

from .connection import Failure
from .device import Device
from .nostr import Event, Refusal, room_of
from .relay import Relay

Trouble = Refusal | Failure
Delivery = Literal["sending", "checking", "sent", "delivered"] | Trouble

# The most useful to know comes first.
_TROUBLES: tuple[Trouble, ...] = ("busy", "clock", "refusing", "forbidden", "unreachable")


class Post:
    """It is the `Mail` of each of its relays."""

    def __init__(self, device: Device, on_news: Callable[[], None]) -> None:
        self._device, self._on_news = device, on_news
        self.relays: dict[str, Relay] = {}
        self.arrived: list[Event] = []  # for the game to take
        self.misdated: dict[str, Event] = {}  # likewise: by id, those that a relay refused for their date
        self._rooms: dict[str, list[str]] = {}
        self._events: list[Event] = []
        self._outbox: set[str] = set()

    def carry(self, urls: list[str], rooms: dict[str, list[str]], events: list[Event], outbox: Iterable[str]) -> None:
        self._rooms, self._outbox = rooms, set(outbox)
        # After those that the friend waits for, the newest, since the friend most likely has the rest.
        self._events = sorted(events, key=lambda event: (event["id"] in self._outbox, event["created_at"]))[::-1]
        for url in [url for url in self.relays if url not in urls]:
            self.relays.pop(url).close()
        for url in urls:
            if url not in self.relays:
                self.relays[url] = Relay(self._device, url, self)
            self.relays[url].refresh()

    def close(self) -> None:
        self.carry([], {}, [], ())

    def reconnect(self, *, even_if_connected: bool) -> None:
        """A connection may have died unnoticed while the device slept."""
        for relay in self.relays.values():
            if even_if_connected or relay.state not in ("connecting", "connected", "busy"):
                relay.connect()

    def has_read(self, room: str) -> bool:
        return any(relay.has_read(room) for relay in self.relays.values())

    def is_held(self, event: Event, was_held: bool) -> bool:
        """Whether any relay has it. One that can't be asked just now is taken to have what it had."""
        relays = self.relays.values()
        has_asked_all = bool(relays) and all(relay.has_read(room_of(event)) for relay in relays)
        return any(relay.holds(event["id"]) for relay in relays) or (was_held and not has_asked_all)

    @property
    def trouble(self) -> Trouble | None:
        """Why no relay will take a message just now."""
        states = {relay.state for relay in self.relays.values()}
        if states & {"connecting", "connected"}:
            return None
        return next((trouble for trouble in _TROUBLES if trouble in states), None)

    # As `Mail`

    def rooms(self) -> dict[str, list[str]]:
        return self._rooms

    def events(self) -> list[Event]:
        return self._events

    def outbox(self) -> set[str]:
        return self._outbox

    def take(self, events: list[Event]) -> None:
        self.arrived += events
        self._on_news()

    def on_wrong_date(self, event: Event) -> None:
        self.misdated[event["id"]] = event
