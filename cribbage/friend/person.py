"""A lasting friend: someone whom this player has played, and can invite again with no link."""

from typing import Any, TypedDict

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_text

from .invitation import read_relays
from .messages import ID_LENGTH, as_hex, clean_name
from .nostr import Event, read_event
from .save import FriendSave

VERSION = 1
MOST_INVITATIONS = 5  # that wait for an answer, from one friend


class Channel(TypedDict):
    """What two people have in common since the game in which they met."""

    room: str
    relays: list[str]
    proof: str  # by which each knows the other in a later invitation's lobby
    key: str  # this player's public key in that game
    signingKey: str  # with `friendKey`, it gives a cipher that only the two of them have
    friendKey: str


class Person(TypedDict):
    version: int
    name: str
    isRenamed: bool  # by this player, so the friend's own spelling no longer counts
    isRemoved: bool
    channels: list[Channel]
    sent: dict[str, Event]  # by an invitation's id, the letter that offers it or takes it back
    received: dict[str, str]  # likewise, the fragment of its link; empty once it is answered or taken back


def new_person(name: str) -> Person:
    return {
        "version": VERSION,
        "name": name,
        "isRenamed": False,
        "isRemoved": False,
        "channels": [],
        "sent": {},
        "received": {},
    }


def after_meeting(person: Person | None, save: FriendSave, signing_key: str) -> Person:
    """The person, once this game has its friend."""
    person = person or new_person(save.friend_name)
    if not person["name"] and not person["isRenamed"]:
        person = {**person, "name": save.friend_name}
    guest = save.friend_key if save.is_host else save.key
    channel: Channel = {
        "room": save.invitation.derive("letters", guest)[:ID_LENGTH],
        "relays": list(save.invitation.relays),
        "proof": save.invitation.derive("friendship", guest),
        "key": save.key,
        "signingKey": signing_key,
        "friendKey": save.friend_key or "",
    }
    if person["isRemoved"] or save.was_recognised or any(one["room"] == channel["room"] for one in person["channels"]):
        return person
    return {**person, "channels": [*person["channels"], channel]}


def without_contact(person: Person) -> Person:
    """Once the player has removed them. Their name stays, for the tally."""
    return {**new_person(person["name"]), "isRenamed": person["isRenamed"], "isRemoved": True}


def _read_channel(value: object) -> Channel:
    fields = Fields(value, "a channel")
    return {
        "room": fields.text("room", longest=ID_LENGTH),
        "relays": list(read_relays(fields.items("relays"))),
        "proof": as_hex(fields.get("proof"), "proof"),
        "key": as_hex(fields.get("key"), "key"),
        "signingKey": as_hex(fields.get("signingKey"), "signingKey"),
        "friendKey": as_hex(fields.get("friendKey"), "friendKey"),
    }


def read_person(value: object) -> Person:
    fields = Fields(value, "a friend")
    if (version := fields.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    return {
        "version": version,
        "name": clean_name(fields.text("name")),
        "isRenamed": fields.flag("isRenamed"),
        "isRemoved": fields.flag("isRemoved"),
        "channels": [_read_channel(channel) for channel in fields.items("channels")],
        "sent": {key: read_event(event) for key, event in fields.child("sent").raw.items()},
        "received": {key: as_text(link, "a link", 4000) for key, link in fields.child("received").raw.items()},
    }


def merge_person(ours: Any, theirs: Any) -> Person:
    """Someone who was removed on either device stays removed, and an invitation that was answered stays answered."""
    incoming = read_person(theirs)
    own = incoming if ours is None else read_person(ours)
    named = incoming if incoming["isRenamed"] and not own["isRenamed"] else own
    if own["isRemoved"] or incoming["isRemoved"]:
        return without_contact(named)
    channels = {channel["room"]: channel for channel in (*own["channels"], *incoming["channels"])}
    answered = {key: "" for key, link in incoming["received"].items() if not link}
    return {
        **named,
        "channels": list(channels.values()),
        "sent": incoming["sent"] | own["sent"],
        "received": incoming["received"] | own["received"] | answered,
    }
