"""What a device keeps about one invitation, apart from the messages."""

import json
from dataclasses import dataclass, field
from typing import Literal

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_text, as_whole, parse_json

from .dealing import digest
from .invitation import Invitation, read_invitation
from .messages import as_hex, clean_name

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
    def game_number(self) -> int:
        """From 1, or 0 until the seat is taken."""
        return len(self.results) + 1 if self.friend_key else 0

    def game_id(self, number: int) -> str:
        """The two players' records differ, since each is seat 0 in their own."""
        return self.invitation.derive("game-id", self.key, number)[:24]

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


def _read_result(value: object, target: int) -> Result:
    fields = Fields(value, "a result")
    scores = tuple(as_whole(score, "a score", 0, target) for score in fields.items("scores", length=2))
    result = Result(scores, fields.whole("winner", 0, 1), "resigned" if fields.flag("resigned") else "target")
    if result.ending == "target" and not scores[1 - result.winner] < scores[result.winner] == target:
        raise CribbageError("wrong-result", "an earlier game must have exactly one winner")
    return result


def _read_failure(fields: Fields) -> dict[str, str | int] | None:
    if fields.text("kind") == "reported":  # an earlier release took the friend's word for it
        return None
    facts = {key: fact if isinstance(fact, int) else as_text(fact, key) for key, fact in fields.raw.items()}
    return facts | {"deal": fields.whole("deal", 1, _MOST), "seat": fields.whole("seat", 0, 1, 1)}


def read_save(text: str) -> FriendSave:
    fields = Fields(parse_json(text, LONGEST_SAVE), "a friend's game")
    if (version := fields.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    invitation = read_invitation(fields.items("invitation"))
    is_open_invitation = fields.get("key") == invitation.host and "friend_key" not in fields
    return FriendSave(
        invitation,
        key=as_hex(fields.get("key"), "key"),
        seed=as_hex(fields.get("seed"), "seed"),
        name=clean_name(fields.text("name")),
        began=fields.text("began", longest=100),
        friend_key=as_hex(fields.get("friend_key"), "friend_key") if "friend_key" in fields else None,
        friend_name=clean_name(fields.text("friend_name")),
        cut=fields.text("cut"),
        results=[_read_result(result, invitation.rules.target) for result in fields.items("results")],
        protocol=fields.whole("protocol", 1, PROTOCOL, PROTOCOL if is_open_invitation else 1),
        person=fields.text(
            "person", person_by_name(fields.text("friend_name"), invitation.id) * ("friend_key" in fields)
        ),
        was_recognised=fields.flag("was_recognised", False),
        acquaintances={
            secret: as_text(one, "a friend") for secret, one in fields.child("acquaintances", {}).raw.items()
        },
        own_requests=[as_hex(key, "a key") for key in fields.items("own_requests", [])],
        notes={key: as_text(note, "a note") for key, note in fields.child("notes").raw.items()},
        read=fields.whole("read", 0, _MOST - 1),
        delivered=fields.whole("delivered", 0, _MOST),
        failure=_read_failure(fields.child("failure")) if "failure" in fields else None,
    )
