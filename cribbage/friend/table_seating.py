"""Who sits at a table of three or four: the guests in the order in which they ask, and computers in the seats left.

Each guest and the host agree on a secret by Diffie and Hellman's exchange. Under it the guest is given the key to the
table's rooms, and later their places in each deal.
"""

from typing import NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_list, as_text

from .dealing import Group, digest
from .invitation import link_secret
from .messages import as_hex, clean_name, read_value
from .save import FriendSave, Guest
from .seating import NOBODY, Seating


class _Table(NamedTuple):
    name: str  # the host's
    cut: str
    share: str  # the host's half of the exchange
    guests: list[Guest]
    locked_keys: list[str]  # the table's key, as each guest alone can read it


def _locked(key: str, secret: str) -> str:
    """Locking it again unlocks it."""
    return f"{int(key, 16) ^ int(digest('table-key', secret), 16):064x}"


class TableSeating(Seating):
    def __init__(self, save: FriendSave, group: Group) -> None:
        super().__init__(save, str)
        self._group, self._exponent = group, group.exponent("share", save.seed)
        self._asking: dict[str, tuple[str, str]] = {}  # names and shares by key, in order of arrival
        self._table: _Table | None = None

    @property
    def is_taken(self) -> bool:
        return bool(self._table) and not self._save.is_host and not self._save.friend_key

    @property
    def waiting(self) -> list[Guest]:
        """For the host, those who have asked so far and have a seat."""
        guests = [Guest(key, name) for key, (name, _) in self._asking.items() if key not in self._save.own_requests]
        return guests[: self._save.seats - 1]

    def receive(self, sender: str, message: Fields) -> bool:
        save = self._save
        if sender != save.invitation.host:
            join = message.child("join")
            self._asking.setdefault(sender, (clean_name(join.text("name")), self._read_share(join)))
            return save.is_host or sender == save.key
        if "table" not in message:
            return message.child("welcome").get("guest") == NOBODY and super().receive(sender, message)
        table = message.child("table")
        rows = [as_list(row, "a guest", 3) for row in table.items("guests")]
        guests = [Guest(as_hex(key, "a guest"), clean_name(as_text(name, "a name"))) for key, name, _ in rows]
        keys, cut = {sender, *(guest.key for guest in guests)}, as_hex(table.get("cut"), "cut")
        if not 1 < len(keys) == 1 + len(guests) <= save.seats or link_secret(cut) != save.invitation.secret:
            raise CribbageError("bad-message", "a message seats the wrong players")
        locked = [as_hex(row[2], "a key") for row in rows]
        self._table = self._table or _Table(
            clean_name(table.text("name")), cut, self._read_share(table), guests, locked
        )
        return True

    def cancel(self) -> None:
        if not self._table:
            super().cancel()

    def start(self) -> None:
        """The host seats those who have asked. It takes one, since two devices must deal."""
        save, guests = self._save, self.waiting
        if guests and not self._table and not self.is_cancelled:
            key = digest("table", save.seed)
            rows = [[*guest, _locked(key, self._secret_with(self._asking[guest.key][1]))] for guest in guests]
            self._post(
                "table", {"name": save.name, "cut": digest("cut", save.seed), "share": self._share()}, guests=rows
            )

    def fill_seat(self) -> bool:
        save = self._save
        if save.is_host and len(self.waiting) == save.seats - 1:
            self.start()
        if not (table := self._table):
            if not save.is_host and save.key not in self._asking and not self.is_cancelled:
                self._post("join", {"name": save.name, "share": self._share()})
            return False
        keys = [guest.key for guest in table.guests]
        if save.is_host and self._asking.keys() >= set(keys):
            save.table_key = digest("table", save.seed)
            save.pads = {key: self._secret_with(self._asking[key][1]) for key in keys}
        elif save.key in keys:
            save.pads = {save.key: self._secret_with(table.share)}
            save.table_key = _locked(table.locked_keys[keys.index(save.key)], save.pads[save.key])
        else:
            return False
        save.table = [Guest(save.invitation.host, table.name), *table.guests]
        others = [guest for guest in save.table if guest.key != save.key]
        save.friend_key, save.friend_name = others[0].key, clean_name(", ".join(one.name for one in others if one.name))
        save.cut, save.acquaintances = digest("first-dealer", table.cut, *keys), {}
        return True

    def _share(self) -> str:
        return self._group.write(pow(self._group.generator, self._exponent, self._group.prime))

    def _read_share(self, fields: Fields) -> str:
        self._group.read(share := read_value("share", fields.text("share")))
        return share

    def _secret_with(self, share: str) -> str:
        return digest("shared", pow(self._group.read(share), self._exponent, self._group.prime))
