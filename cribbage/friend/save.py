"""What a device keeps about one invitation, apart from the messages."""

import json
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_list, as_text, as_whole, parse_json
from cribbage.engine.rules import Rules

from .dealing import digest
from .invitation import Invitation, read_invitation
from .messages import ID_LENGTH, as_hex, clean_name

VERSION = 2
PROTOCOL = 2  # the latest way of dealing. A game is played in the latest that both of its players know
LONGEST_SAVE = 1_000_000
_MOST = 10**6


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]  # by seat
    winner: int
    # "forfeited": the loser's cards failed the check, or were never shown.
    ending: Literal["target", "resigned", "forfeited"] = "target"


class Guest(NamedTuple):
    key: str
    name: str


@dataclass
class FriendSave:
    invitation: Invitation
    key: str  # this player's public key
    seed: str  # the source of this player's secrets
    name: str
    began: str  # when the present game began, in ISO 8601
    friend_key: str | None = None  # None until the seat is taken
    friend_name: str = ""
    cut: str = ""  # the seed of the cut for the first deal
    results: list[Result] = field(default_factory=list)  # of the games before the present one
    protocol: int = PROTOCOL
    person: str = ""  # the friend's id among this device's lasting friends
    was_recognised: bool = False  # as one of those, in the lobby
    acquaintances: dict[str, str] = field(default_factory=dict)  # until seated: those ids, by a secret shared with each
    # For three or four. `friend_key` is then the first other person's, and `friend_name` lists them all.
    table: list[Guest] = field(default_factory=list)  # the people, the host first. Computers follow them
    table_key: str = ""  # encrypts the games' rooms
    pads: dict[str, str] = field(default_factory=dict)  # by a guest's key, the secret that they share with the host
    own_requests: list[str] = field(default_factory=list)  # keys with which the host asked to join, by mistake
    # The rest is about the present game.
    notes: dict[str, str] = field(default_factory=dict)  # see `RemoteGame`
    read: int = 0  # how many counts the player has moved on from
    delivered: int = 0  # how many of this player's entries the friend has
    failure: dict[str, str | int] | None = None  # the check that failed: its kind, deal, seat and facts

    @property
    def is_host(self) -> bool:
        return self.key == self.invitation.host

    @property
    def seats(self) -> int:
        return self.invitation.rules.variant.seats

    @property
    def place(self) -> int:
        """This player's seat, counted from the host's."""
        return [guest.key for guest in self.table].index(self.key) if self.table else int(not self.is_host)

    @property
    def players(self) -> list[Guest]:
        """By seat, beginning with this player. A computer's key is the host's with its place added."""
        if not self.table:
            return [Guest(self.key, self.name), Guest(self.friend_key or "", self.friend_name)]
        computers = [Guest(f"{self.invitation.host}#{place}", "") for place in range(len(self.table), self.seats)]
        return [*self.table[self.place :], *computers, *self.table[: self.place]]

    @property
    def authors(self) -> list[str]:
        return [player.key for player in self.players]

    @property
    def people(self) -> list[int]:
        """The seats that aren't computers'."""
        return [seat for seat, author in enumerate(self.authors) if "#" not in author]

    @property
    def game_number(self) -> int:
        """From 1, or 0 until the seat is taken."""
        return len(self.results) + 1 if self.friend_key else 0

    def room(self, game_number: int) -> str:
        guest = self.table[1].key if self.table else self.friend_key if self.is_host else self.key
        return self.invitation.derive("room", guest, game_number)[:ID_LENGTH]

    def game_id(self, number: int) -> str:
        """The two players' records differ, since each is seat 0 in their own."""
        return self.invitation.derive("game-id", self.key, number)[:24]

    @property
    def game_ids(self) -> list[str]:
        return [self.game_id(number + 1) for number in range(self.game_number)]

    @property
    def progress(self) -> int:
        """Of two saves of one player, the one with more progress is kept."""
        return (self.game_number * 2 + bool(self.failure)) * _MOST + self.read


def person_by_name(name: str, invitation_id: str) -> str:
    """The id of a friend from an earlier release, which knew a friend again only by name."""
    return digest("person", name.casefold())[:24] if name else invitation_id


def write_save(save: FriendSave) -> str:
    results = [{"scores": one.scores, "winner": one.winner, "resigned": one.ending != "target"} for one in save.results]
    fields = vars(save) | {"invitation": save.invitation.parameters(), "results": results}
    return json.dumps({"version": VERSION} | fields, separators=(",", ":"))


def _read_result(value: object, rules: Rules) -> Result:
    fields, target, sides = Fields(value, "a result"), rules.target, rules.variant.sides
    scores = tuple(as_whole(score, "a score", 0, target) for score in fields.items("scores", length=sides))
    result = Result(scores, fields.whole("winner", 0, sides - 1), "resigned" if fields.flag("resigned") else "target")
    if result.ending == "target" and (scores.count(target), scores[result.winner]) != (1, target):
        raise CribbageError("wrong-result", "an earlier game must have exactly one winner")
    return result


def _read_guest(value: object) -> Guest:
    key, name = as_list(value, "a guest", 2)
    return Guest(as_hex(key, "a guest"), clean_name(as_text(name, "a name")))


def _is_table_sound(save: FriendSave) -> bool:
    keys = [guest.key for guest in save.table]
    if save.seats == 2 or not save.friend_key:
        return not keys
    with_pads = set(keys[1:]) if save.is_host else {save.key}
    is_seated = save.key in keys and keys[0] == save.invitation.host and 1 < len(set(keys)) == len(keys) <= save.seats
    return is_seated and bool(save.table_key) and save.pads.keys() == with_pads


def _read_failure(fields: Fields) -> dict[str, str | int] | None:
    if fields.text("kind") == "reported":  # an earlier release took the friend's word for it
        return None
    facts = {key: fact if isinstance(fact, int) else as_text(fact, key) for key, fact in fields.raw.items()}
    return facts | {"deal": fields.whole("deal", 1, _MOST), "seat": fields.whole("seat", 0, 3, 1)}


def read_save(text: str) -> FriendSave:
    fields = Fields(parse_json(text, LONGEST_SAVE), "a friend's game")
    if (version := fields.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    invitation = read_invitation(fields.items("invitation"))
    is_open_invitation = fields.get("key") == invitation.host and "friend_key" not in fields
    save = FriendSave(
        invitation,
        key=as_hex(fields.get("key"), "key"),
        seed=as_hex(fields.get("seed"), "seed"),
        name=clean_name(fields.text("name")),
        began=fields.text("began", longest=100),
        friend_key=as_hex(fields.get("friend_key"), "friend_key") if "friend_key" in fields else None,
        friend_name=clean_name(fields.text("friend_name")),
        cut=fields.text("cut"),
        results=[_read_result(result, invitation.rules) for result in fields.items("results")],
        protocol=fields.whole("protocol", 1, PROTOCOL, PROTOCOL if is_open_invitation else 1),
        person=fields.text(
            "person", person_by_name(fields.text("friend_name"), invitation.id) * ("friend_key" in fields)
        ),
        was_recognised=fields.flag("was_recognised", False),
        acquaintances={
            secret: as_text(one, "a friend") for secret, one in fields.child("acquaintances", {}).raw.items()
        },
        table=[_read_guest(guest) for guest in fields.items("table", [])],
        table_key=fields.text("table_key", "") and as_hex(fields.get("table_key"), "table_key"),
        pads={key: as_hex(pad, "a pad") for key, pad in fields.child("pads", {}).raw.items()},
        own_requests=[as_hex(key, "a key") for key in fields.items("own_requests", [])],
        notes={key: as_text(note, "a note") for key, note in fields.child("notes").raw.items()},
        read=fields.whole("read", 0, _MOST - 1),
        delivered=fields.whole("delivered", 0, _MOST),
        failure=_read_failure(fields.child("failure")) if "failure" in fields else None,
    )
    if not _is_table_sound(save):
        raise CribbageError("bad-field", "the table's players don't fit its game", field="table", found="…")
    return save
