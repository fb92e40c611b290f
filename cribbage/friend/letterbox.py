"""Carries invitations between two lasting friends.

Each letter is signed by a key that is made for it alone, so no key ties it to either player's games. Only the two
friends have its cipher, which is what shows who wrote it.
"""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Protocol
from urllib.parse import parse_qsl

from cribbage.engine.errors import CribbageError

from .device import Cipher
from .invitation import read_invitation
from .messages import read_message, write_message
from .nostr import MESSAGE_KIND, Event, room_of
from .person import MOST_INVITATIONS, Channel, Person
from .post import Delivery, Post
from .relay import Relays

_LONGEST_LINK = 4000
_LETTERS_KEPT = 5
# Letters are dated this long ago, so that a fast clock doesn't stop them.
_SECONDS_EARLIER = 3600


class Keeper(Protocol):
    """Where one person is stored."""

    def read(self) -> Person: ...
    def update(self, change: Callable[[Person], Person]) -> Awaitable[object]: ...
    def relays_for(self, listed: list[str]) -> list[str]: ...
    def on_change(self) -> None: ...


def _cipher(channel: Channel) -> Cipher:
    return {"secret": channel["signingKey"], "with": channel["friendKey"]}


def _offers(link: str, invitation_id: str) -> bool:
    """Anything else would sit on Home with no way to answer it. A newer release's link is kept for after the update."""
    try:
        return link.isascii() and read_invitation(parse_qsl(link.removeprefix("#"))).id == invitation_id
    except CribbageError as error:
        return error.kind == "newer-protocol"


class Letterbox:
    def __init__(self, relays: Relays, keeper: Keeper) -> None:
        self._device, self._keeper = relays.device, keeper
        self._post = Post(relays, self._on_news)
        self._seen: set[str] = set()

    def refresh(self) -> None:
        """Call it when the person has changed."""
        channels, letters = self._keeper.read()["channels"], list(self._keeper.read()["sent"].values())
        urls = dict.fromkeys(url for channel in channels for url in self._keeper.relays_for(channel["relays"]))
        self._post.carry(list(urls), {one["room"]: () for one in channels}, letters, {one["id"] for one in letters})

    async def send(self, invitation_id: str, link: str, new_secret: Callable[[], Awaitable[str]]) -> None:
        """`link` is the invitation's fragment. An empty one takes the invitation back."""
        letters = {}
        for channel in self._keeper.read()["channels"]:
            text = write_message(sender=channel["key"], invitation=invitation_id, link=link)
            date = self._device.milliseconds() // 1000 - _SECONDS_EARLIER
            header: dict[str, object] = {"kind": MESSAGE_KIND, "created_at": date, "tags": [["d", channel["room"]]]}
            letter = await self._device.seal(text, _cipher(channel), await new_secret(), header)
            letters[f"{invitation_id} {channel['room']}"] = letter

        def with_letters(person: Person) -> Person:
            newest = sorted((person["sent"] | letters).items(), key=lambda item: item[1]["created_at"])
            return {**person, "sent": dict(newest[-_LETTERS_KEPT * len(letters) :])}

        await self._keeper.update(with_letters)

    def delivery(self, invitation_id: str) -> Delivery | None:
        """None if no letter offers that invitation."""
        letters = [letter for key, letter in self._keeper.read()["sent"].items() if key.startswith(invitation_id)]
        if any(self._post.is_held(letter, False) for letter in letters):
            return "sent"
        return self._post.trouble or "sending" if letters else None

    def _on_news(self) -> None:
        if arrived := [event for event in self._post.take_arrived() if event["id"] not in self._seen]:
            self._device.start(self._open(arrived))
        self._keeper.on_change()

    async def _open(self, events: list[Event]) -> None:
        links: dict[str, str] = {}
        for channel in self._keeper.read()["channels"]:
            sealed = [event for event in events if room_of(event) == channel["room"]]
            for event, text in zip(sealed, await self._device.unseal(sealed, _cipher(channel), True), strict=True):
                with suppress(CribbageError):
                    letter = read_message(text or "")
                    self._seen.add(event["id"])
                    if letter.text("sender") == channel["friendKey"]:
                        invitation_id, link = (
                            letter.text("invitation", longest=24),
                            letter.text("link", "", _LONGEST_LINK),
                        )
                        if not link or _offers(link, invitation_id):
                            links[invitation_id] = links.get(invitation_id, link) and link

        def with_links(person: Person) -> Person:
            received = dict(person["received"])
            for invitation_id, link in links.items():
                has_room = sum(map(bool, received.values())) < MOST_INVITATIONS
                if not link or (invitation_id not in received and has_room):
                    received[invitation_id] = link
            return person if person["isRemoved"] else {**person, "received": received}

        if with_links(person := self._keeper.read()) != person:
            await self._keeper.update(with_links)
