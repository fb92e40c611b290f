"""Who gets the guest's seat. It is settled in the lobby, the room that anyone with the link can read."""

from collections.abc import Callable
from typing import NamedTuple

from cribbage.engine.fields import Fields

from .dealing import digest
from .invitation import link_secret
from .messages import as_hex, clean_name, read_message, read_value, write_message
from .save import FriendSave

# Cancelling gives the seat to this key, which nobody has. A release that knows no cancelling says that it is taken.
NOBODY = "0" * 64


class _Request(NamedTuple):
    name: str
    deck: str  # the first entry of the game, which spares the guest a visit; empty from an earlier release
    proofs: list[object]  # that the guest is a lasting friend of somebody's


class _Welcome(NamedTuple):
    name: str  # the host's
    cut: str  # the host's half of the cut for the first deal
    protocol: int
    proofs: list[object]


class Seating:
    def __init__(self, save: FriendSave, first_deck: Callable[[], str]) -> None:
        self._save, self._first_deck = save, first_deck
        self._requests: dict[str, _Request] = {}  # by key, in order of arrival
        self._welcomes: dict[str, _Welcome] = {}  # by the guest's key
        self.outbox: list[str] = []  # messages to send, for the caller to take

    @property
    def is_cancelled(self) -> bool:
        return not self._save.friend_key and NOBODY in self._welcomes

    @property
    def is_taken(self) -> bool:
        """Whether someone else has the seat that this player asked for."""
        return not self._save.is_host and not self._save.friend_key and bool(self._welcomes.keys() - {NOBODY})

    @property
    def guests_deck(self) -> str:
        """For the host, the entry that came with the request to join."""
        request = self._requests.get(self._save.friend_key or "")
        return request.deck if request and self._save.protocol > 1 else ""

    def receive(self, sender: str, message: Fields) -> bool:
        """Whether the message is worth keeping."""
        invitation = self._save.invitation
        if sender != invitation.host:
            join = message.child("join")
            deck = read_value("deck", join.text("deck")) if "deck" in join else ""
            self._requests.setdefault(sender, _Request(clean_name(join.text("name")), deck, join.items("known", [])))
            return self._save.is_host or sender == self._save.key
        welcome = message.child("welcome")
        guest, cut = as_hex(welcome.get("guest"), "guest"), as_hex(welcome.get("cut"), "cut")
        if link_secret(cut) != invitation.secret or guest == sender:
            return False
        protocol, proofs = welcome.whole("protocol", 1, self._save.protocol, 1), welcome.items("known", [])
        self._welcomes.setdefault(guest, _Welcome(clean_name(welcome.text("name")), cut, protocol, proofs))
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
            save.friend_key, save.friend_name = guest, self._requests[guest].name
            known = self._recognised("guest", guest, self._requests[guest].proofs)
        elif (guest := save.key) in self._welcomes:
            save.friend_key, save.friend_name = save.invitation.host, self._welcomes[guest].name
            known = self._recognised("host", guest, self._welcomes[guest].proofs)
        else:
            if guest not in self._requests and not self._welcomes:
                proofs = sorted(_proof("guest", guest, secret) for secret in save.acquaintances)
                self._post("join", {"name": save.name}, deck=save.protocol > 1 and self._first_deck(), known=proofs)
            return False
        # The host was bound to its half before it saw the guest's key, and the guest chose the key without that half.
        save.cut = digest("first-dealer", self._welcomes[guest].cut, guest)
        save.protocol = self._welcomes[guest].protocol
        save.person = save.acquaintances[known[0]] if known else save.person or save.invitation.id
        save.was_recognised, save.acquaintances = bool(known), {}
        return True

    def _recognised(self, role: str, guest: str, proofs: list[object]) -> list[str]:
        """The secrets that the other player has shown that they share with this one."""
        return [secret for secret in sorted(self._save.acquaintances) if _proof(role, guest, secret) in proofs]

    def _welcome(self, guest: str) -> None:
        save, request = self._save, self._requests.get(guest, _Request("", "", []))
        proofs = [_proof("host", guest, secret) for secret in self._recognised("guest", guest, request.proofs)]
        fields = {"guest": guest, "name": save.name, "cut": digest("cut", save.seed)}
        self._post("welcome", fields, protocol=request.deck and save.protocol > 1 and save.protocol, known=proofs)

    def _post(self, kind: str, fields: dict[str, str], **newer: object) -> None:
        """An earlier release ignores the `newer` fields, and an empty one is left out."""
        self.outbox.append(text := write_message(**{kind: fields | {name: one for name, one in newer.items() if one}}))
        self.receive(self._save.key, read_message(text))


def _proof(role: str, guest: str, secret: str) -> str:
    """It is of use only for this guest's key, and tells nothing to anyone who lacks the secret."""
    return digest("known", role, guest, secret)[:16]
