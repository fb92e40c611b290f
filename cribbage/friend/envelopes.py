"""One player's messages as signed, encrypted events, and everybody's events as messages again."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NotRequired, TypedDict

from .device import Cipher, Device
from .nostr import MESSAGE_KIND, RECEIPT_KIND, Event, room_of
from .peer import Message, Peer

# Relays refuse an event that is dated too far ahead. Nothing in a game depends on the date, so a device whose clock is
# fast tries these in turn, in seconds. The last allows for a wrong time zone.
_EARLIER_BY = (0, 3600, 27 * 3600)


class Contact(TypedDict):
    """Where messages travel."""

    relays: list[str]
    rooms: list[str]  # the lobby first, and the present game's last
    linkKey: str  # encrypts the lobby
    friend: str | None  # the friend's public key, with which the other rooms are encrypted
    tableKey: NotRequired[str]  # with which they are instead, at a table of three or four


def contact_of(peer: Peer) -> Contact:
    invitation = peer.save.invitation
    link_key, friend = invitation.derive("link-key"), peer.save.friend_key
    contact: Contact = {"relays": list(invitation.relays), "rooms": peer.rooms, "linkKey": link_key, "friend": friend}
    return {**contact, "tableKey": peer.save.table_key} if peer.save.table else contact


class Envelopes:
    def __init__(self, device: Device, signing_key: str) -> None:
        self._device, self._signing_key = device, signing_key
        self.opened: dict[str, Message] = {}  # by the event's id
        self._step = 0  # in `_EARLIER_BY`
        self._step_used: dict[str, int] = {}  # by the event's id
        self._last_receipt_date = 0

    async def seal(self, message: Message, contact: Contact, *, is_receipt: bool = False) -> Event:
        step = self._step
        date = self._device.milliseconds() // 1000 - _EARLIER_BY[step]
        if is_receipt:  # a relay refuses a replacement that isn't from a later second
            date = self._last_receipt_date = max(date, self._last_receipt_date + 1)
        kind = RECEIPT_KIND if is_receipt else MESSAGE_KIND
        header: dict[str, object] = {"kind": kind, "created_at": date, "tags": [["d", message.room]]}
        event = await self._device.seal(message.text, self._cipher(message.room, contact), self._signing_key, header)
        self.opened[event["id"]], self._step_used[event["id"]] = message, step
        return event

    async def open(self, events: Iterable[Event], contact: Contact, *, verify: bool) -> list[Event]:
        """Gives those that are new and sound, oldest first. Their messages are then in `opened`."""
        by_room, sound = defaultdict[str, list[Event]](list), []
        for event in events:
            if event["id"] not in self.opened and room_of(event) in contact["rooms"]:
                by_room[room_of(event)].append(event)
        for room, sealed in by_room.items():
            texts = await self._device.unseal(sealed, self._cipher(room, contact), verify)
            for event, text in zip(sealed, texts, strict=True):
                if text is not None and event["id"] not in self.opened:
                    self.opened[event["id"]] = Message(room, event["pubkey"], text)
                    sound.append(event)
        return sorted(sound, key=lambda event: event["created_at"])

    def try_another_date(self, refused: Event) -> bool:
        """Whether sealing this event's message again would give it a date that hasn't been tried."""
        if self._step_used.get(refused["id"]) == self._step:
            if self._step + 1 == len(_EARLIER_BY):
                return False
            self._step += 1
        self._last_receipt_date = 0
        return True

    def trust_the_clock(self) -> None:
        """The player may have put it right."""
        self._step, self._step_used = 0, {}

    def _cipher(self, room: str, contact: Contact) -> Cipher:
        """The lobby is open to anyone with the link. A game's room needs one of the two players' keys."""
        if room == contact["rooms"][0]:
            return {"key": contact["linkKey"]}
        if "tableKey" in contact:
            return {"key": contact["tableKey"]}
        return {"secret": self._signing_key, "with": contact["friend"] or ""}
