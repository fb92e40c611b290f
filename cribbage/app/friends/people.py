"""This device's lasting friends, and the invitations that they have sent."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.engine.errors import CribbageError
from cribbage.friend.letterbox import Letterbox
from cribbage.friend.person import Person, after_meeting, read_person, without_contact
from cribbage.friend.relay import Relays
from cribbage.friend.save import FriendSave

FEATURE = "friend-person"


@dataclass(frozen=True)
class _Keeper:
    people: "People"
    key: str

    def read(self) -> Person:
        person: Person = self.people.app.features.get(FEATURE, self.key)
        return person

    def update(self, change: Callable[[Person], Person]) -> Awaitable[object]:
        return self.people.app.features.update(FEATURE, self.key, change)

    def relays_for(self, listed: list[str]) -> list[str]:
        return self.people.relays_for(listed)

    def on_change(self) -> None:
        if self.people.on_screen and self.people.letterboxes[self.key].delivery(self.people.on_screen):
            self.people.app.tasks.redraw()


class People:
    def __init__(
        self, app: App, relays: Relays, relays_for: Callable[[list[str]], list[str]], on_change: Callable[[], None]
    ) -> None:
        self.app, self.relays_for, self._relays, self._on_change = app, relays_for, relays, on_change
        self.letterboxes: dict[str, Letterbox] = {}  # one for each stored person who is sound
        self.on_screen = ""  # the invitation whose letters' journeys are being shown

    def start(self) -> None:
        self.app.features.watch(FEATURE, self._on_stored)
        for key in self.app.features.all(FEATURE):
            self._on_stored(key)

    def get(self, key: str) -> Person | None:
        return _Keeper(self, key).read() if key in self.letterboxes else None

    def listed(self) -> dict[str, Person]:
        """Those who can be invited, in an order that renaming doesn't change."""
        people = [(key, person) for key in self.letterboxes if (person := self.get(key)) and person["channels"]]
        return dict(sorted(people, key=lambda pair: pair[0]))

    def acquaintances(self) -> dict[str, str]:
        """For a new `FriendSave`."""
        return {channel["proof"]: key for key, person in self.listed().items() for channel in person["channels"]}

    def invitations(self) -> dict[str, tuple[Person, str]]:
        """By id, those that wait for an answer, each with its sender and the address that opens it."""
        return {
            invitation_id: (person, address("join", link=link))
            for person in self.listed().values()
            for invitation_id, link in person["received"].items()
            if link
        }

    def meet(self, save: FriendSave, signing_key: str) -> None:
        person = self.get(save.person)
        is_unreadable = not person and self.app.features.get(FEATURE, save.person) is not None
        if not is_unreadable and after_meeting(person, save, signing_key) != person:
            self.app.features.update(FEATURE, save.person, partial(after_meeting, save=save, signing_key=signing_key))

    def answer(self, invitation_id: str) -> None:
        """By joining, or by declining."""
        for key, person in self.listed().items():
            if person["received"].get(invitation_id):
                _Keeper(self, key).update(lambda old: {**old, "received": old["received"] | {invitation_id: ""}})

    def rename(self, key: str, name: str) -> None:
        _Keeper(self, key).update(lambda old: {**old, "name": name, "isRenamed": True})

    def remove(self, key: str) -> None:
        _Keeper(self, key).update(without_contact)

    def _on_stored(self, key: str) -> None:
        if key not in self.letterboxes:
            with suppress(CribbageError):  # it stays in storage, and the others go on
                read_person(self.app.features.get(FEATURE, key))
                self.letterboxes[key] = Letterbox(self._relays, _Keeper(self, key))
        if self.get(key):
            self.letterboxes[key].refresh()
            self._on_change()
