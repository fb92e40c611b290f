"""The relays of this page. Each has one connection for all the games that use it, made again whenever it fails."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

from .connection import Connection, Failure
from .device import Device
from .nostr import MESSAGE_KIND, Event, Refusal, Rooms, refusal_in, room_of

Trouble = Refusal | Failure | Literal["forgetful"]

_FIRST_WAIT, _LONGEST_WAIT = 1.0, 30.0  # seconds
_LONGEST_REASON = 120


class RelayState(NamedTuple):
    kind: Literal["connecting", "connected"] | Trouble
    reason: str = ""  # in the relay's own words


@dataclass(eq=False)
class Mail:
    """What one game has relays carry, and what they have brought it."""

    on_news: Callable[[], None]
    rooms: Rooms = field(default_factory=dict)
    awaited: list[Event] = field(default_factory=list)  # by the friend
    others: list[Event] = field(default_factory=list)  # with which to refill a relay, the most useful first
    arrived: list[Event] = field(default_factory=list)  # for the game to take
    misdated: dict[str, Event] = field(default_factory=dict)  # likewise: by id, those refused for their date


class Relay:
    """It is its connection's `Owner`."""

    def __init__(self, device: Device, url: str) -> None:
        self._device, self._url = device, url
        self.mails: list[Mail] = []
        self._connection: Connection | None = None
        self._failure: RelayState | None = None  # of the last connection; it is shown until another has worked
        # By the id of an event whose date was refused, or by the key of an author who was.
        self._refused: dict[str, RelayState] = {}
        self._wait = _FIRST_WAIT
        self._attempts = 0

    def close(self) -> None:
        self._attempts += 1
        if self._connection:
            self._connection.close()
        self._connection = None

    def connect(self) -> None:
        self.close()
        self._connection = Connection(self._device, self._url, self)

    def refresh(self, read_again: Iterable[str] = ()) -> None:
        if self._connection:
            self._connection.refresh(read_again)

    def try_again(self, *, afresh: bool = False) -> None:
        """The clock may have been put right, or the network be back. `afresh` also forgets the lasting refusals."""
        self._refused = {key: state for key, state in self._refused.items() if state.kind != "clock" and not afresh}
        if afresh:
            self._failure = None
        self.connect() if afresh or not self._connection else self.refresh()
        self.on_events(None, [])

    def has_read(self, room: str) -> bool:
        return bool(self._connection and self._connection.has_read(room))

    def holds(self, event: Event) -> bool:
        return bool(self._connection and event["id"] in self._connection.held)

    def state_for(self, mail: Mail) -> RelayState:
        """A relay that refuses only old messages, which the friend has had, is working."""
        if not self._connection or not any(map(self.has_read, mail.rooms)):
            return self._failure or RelayState("connecting")
        refusals = filter(None, (self._refusal_of(event) for event in mail.awaited if not self.holds(event)))
        return next(refusals, RelayState("busy" if self._connection.is_busy else "connected"))

    def _refusal_of(self, event: Event) -> RelayState | None:
        return self._refused.get(event["pubkey"]) or self._refused.get(event["id"])

    # As an `Owner`

    def rooms(self) -> Rooms:
        return {room: authors for mail in self.mails for room, authors in mail.rooms.items()}

    def to_send(self) -> Iterator[Event]:
        lists = [mail.awaited for mail in self.mails] + [mail.others for mail in self.mails]
        return (event for events in lists for event in events if not self._refusal_of(event))

    def is_awaited(self, event: Event) -> bool:
        return any(event["id"] == other["id"] for mail in self.mails for other in mail.awaited)

    def on_events(self, room: str | None, events: list[Event]) -> None:
        if room:
            self._failure = None
        for mail in [mail for mail in self.mails if room is None or room in mail.rooms]:
            mail.arrived += events
            mail.on_news()

    def on_refusal(self, event: Event, reason: str | None) -> None:
        state = RelayState("forgetful") if reason is None else RelayState(refusal_in(reason), reason[:_LONGEST_REASON])
        # What is only a receipt or a refill mustn't stop the moves.
        is_for_author = state.kind != "clock" and (self.is_awaited(event) or not state.reason.startswith("invalid"))
        self._refused[event["pubkey"] if is_for_author and event["kind"] == MESSAGE_KIND else event["id"]] = state
        for mail in self.mails if state.kind == "clock" else ():
            if room_of(event) in mail.rooms:
                mail.misdated[event["id"]] = event
        self.on_events(room_of(event), [])

    def on_failure(self, failure: Failure, reason: str = "") -> None:
        if self._connection and self._connection.is_idle and failure == "unreachable":
            self._wait = _FIRST_WAIT
        self.close()
        self._failure = RelayState(failure, reason[:_LONGEST_REASON])
        self._device.later(self._wait, partial(self._connect_again, self._attempts))
        self._wait = min(1.5 * self._wait, _LONGEST_WAIT)
        self.on_events(None, [])

    def _connect_again(self, attempt: int) -> None:
        if attempt == self._attempts:
            self.connect()


class Relays:
    def __init__(self, device: Device) -> None:
        self.device = device
        self._by_url: dict[str, Relay] = {}

    def join(self, url: str, mail: Mail) -> Relay:
        if url not in self._by_url:
            self._by_url[url] = Relay(self.device, url)
            self._by_url[url].connect()
        self._by_url[url].mails.append(mail)
        return self._by_url[url]

    def leave(self, url: str, mail: Mail) -> None:
        relay = self._by_url[url]
        relay.mails.remove(mail)
        relay.refresh() if relay.mails else self._by_url.pop(url).close()

    def try_again(self, *, afresh: bool) -> None:
        for relay in list(self._by_url.values()):
            relay.try_again(afresh=afresh)
