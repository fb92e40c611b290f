"""Who gets the guest's seat. It is settled in the lobby, the room that anyone with the link can read."""

from typing import NamedTuple

from cribbage.engine.fields import Fields

from .dealing import digest
from .invitation import link_secret
from .messages import as_hex, clean_name, read_message, write_message
from .save import FriendSave

# Cancelling gives the seat to this key, which nobody has. A release that knows no cancelling says that it is taken.
NOBODY = "0" * 64


class _Welcome(NamedTuple):
    name: str  # the host's
    cut: str  # the host's half of the cut for the first deal


class Seating:
    def __init__(self, save: FriendSave) -> None:
        self._save = save
        self._requests: dict[str, str] = {}  # names by key, in order of arrival
        self._welcomes: dict[str, _Welcome] = {}  # by the guest's key
        self.outbox: list[str] = []  # messages to send, for the caller to take

    @property
    def is_cancelled(self) -> bool:
        return not self._save.friend_key and NOBODY in self._welcomes

    @property
    def is_taken(self) -> bool:
        """Whether someone else has the seat that this player asked for."""
        return not self._save.is_host and not self._save.friend_key and bool(self._welcomes.keys() - {NOBODY})

    def receive(self, sender: str, message: Fields) -> bool:
        """Whether the message is worth keeping."""
        invitation = self._save.invitation
        if sender != invitation.host:
            self._requests.setdefault(sender, clean_name(message.child("join").text("name")))
            return self._save.is_host or sender == self._save.key
        welcome = message.child("welcome")
        guest, cut = as_hex(welcome.get("guest"), "guest"), as_hex(welcome.get("cut"), "cut")
        if link_secret(cut) != invitation.secret or guest == sender:
            return False
        self._welcomes.setdefault(guest, _Welcome(clean_name(welcome.text("name")), cut))
        return True

    def cancel(self) -> None:
        """The host withdraws the invitation, and tells whoever has opened it or opens it later."""
        if not self._welcomes:
            self._welcome(NOBODY)

    def fill_seat(self) -> bool:
        """Ask for the seat, or give it. Once the friend is known, they are written into the save."""
        save = self._save
        if save.is_host:
            # If another device of the host has answered already, its guest keeps the seat.
            asking = [key for key in self._requests if key not in save.own_requests]
            if (guest := next((key for key in self._welcomes or asking if key in self._requests), None)) is None:
                return False
            if not self._welcomes:
                self._welcome(guest)
            save.friend_key, save.friend_name = guest, self._requests[guest]
        elif (guest := save.key) in self._welcomes:
            save.friend_key, save.friend_name = save.invitation.host, self._welcomes[guest].name
        else:
            if guest not in self._requests and not self._welcomes:
                self._post(join={"name": save.name})
            return False
        # The host was bound to its half before it saw the guest's key, and the guest chose the key without that half.
        save.cut = digest("first-dealer", self._welcomes[guest].cut, guest)
        return True

    def _welcome(self, guest: str) -> None:
        self._post(welcome={"guest": guest, "name": self._save.name, "cut": digest("cut", self._save.seed)})

    def _post(self, **fields: object) -> None:
        self.outbox.append(text := write_message(**fields))
        self.receive(self._save.key, read_message(text))
