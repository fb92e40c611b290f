"""One game's relays together: what they are to carry, and the truth about how far this player's messages have got."""

from collections.abc import Callable, Container, Sequence
from typing import Literal

from .nostr import Event, Rooms, room_of
from .relay import Mail, Relay, Relays, RelayState, Trouble

Delivery = Literal["sending", "checking", "sent", "delivered"] | Trouble

# The most useful to know comes first.
_TROUBLES: tuple[Trouble, ...] = ("busy", "clock", "refusing", "forgetful", "forbidden", "unreachable")


class Post:
    def __init__(self, all_relays: Relays, on_news: Callable[[], None]) -> None:
        self._all_relays, self.mail = all_relays, Mail(on_news)
        self.relays: dict[str, Relay] = {}

    def carry(self, urls: Sequence[str], rooms: Rooms, events: list[Event], awaited: Container[str]) -> None:
        mail, new_rooms = self.mail, rooms.keys() - self.mail.rooms
        newest_first = sorted(events, key=lambda event: event["created_at"])[::-1]
        mail.rooms = rooms
        mail.awaited = [event for event in newest_first if event["id"] in awaited]
        mail.others = [event for event in newest_first if event["id"] not in awaited]
        for url in [url for url in self.relays if url not in urls]:
            del self.relays[url]
            self._all_relays.leave(url, mail)
        for url in urls:
            # Another seat on this device may have read the same rooms already, but this one hasn't had their events.
            unread = new_rooms if url in self.relays else set(rooms)
            if url not in self.relays:
                self.relays[url] = self._all_relays.join(url, mail)
            self.relays[url].refresh(unread)

    def close(self) -> None:
        self.carry([], {}, [], ())

    def take_arrived(self) -> list[Event]:
        arrived, self.mail.arrived = self.mail.arrived, []
        return arrived

    def take_misdated(self) -> dict[str, Event]:
        misdated, self.mail.misdated = self.mail.misdated, {}
        return misdated

    def has_read(self, room: str) -> bool:
        return any(relay.has_read(room) for relay in self.relays.values())

    def is_held(self, event: Event, was_held: bool) -> bool:
        """Whether any relay has it. One that can't be asked just now is taken to have what it had."""
        relays = self.relays.values()
        has_asked_all = bool(relays) and all(relay.has_read(room_of(event)) for relay in relays)
        return any(relay.holds(event) for relay in relays) or (was_held and not has_asked_all)

    @property
    def states(self) -> dict[str, RelayState]:
        return {url: relay.state_for(self.mail) for url, relay in self.relays.items()}

    @property
    def trouble(self) -> Trouble | None:
        """Why no relay will take a message just now."""
        kinds = {state.kind for state in self.states.values()}
        if kinds & {"connecting", "connected"}:
            return None
        return next((trouble for trouble in _TROUBLES if trouble in kinds), None)
