"""Checking and merging what the page stores about friends, when it comes from a file."""

from typing import Any, get_args

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_whole
from cribbage.protocol.friend import Status

from .invitation import read_relays
from .messages import LONGEST_MESSAGE, as_hex, clean_name
from .peer import Peer
from .replies import contact_json, terms_json
from .save import LONGEST_SAVE, VERSION, read_save, write_save

Json = dict[str, Any]


def _read_event(value: object) -> Json:
    """A Nostr event. The page drops it if it can't be decrypted."""
    event = Fields(value, "a message")
    tag = event.items("tags", length=1)[0]
    if not (isinstance(tag, list) and len(tag) == 2 and all(isinstance(part, str) for part in tag)):
        raise CribbageError("bad-message", "a message has a malformed tag")
    return {
        "id": as_hex(event.get("id"), "id"),
        "pubkey": as_hex(event.get("pubkey"), "pubkey"),
        "created_at": event.whole("created_at", 0, 10**12),
        "kind": event.whole("kind", 0, 65535),
        "tags": [tag],
        "content": event.text("content", longest=4 * LONGEST_MESSAGE),
        "sig": event.text("sig", longest=128),
    }


def _read_stored(value: object) -> Json:
    """What says where messages go is worked out again from the save, and not taken from the file."""
    stored = Fields(value, "a friend's game")
    if (version := stored.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    line = stored.child("summary")
    tally = {
        "name": clean_name(line.text("name")),
        "won": line.whole("won", 0, 10**6),
        "lost": line.whole("lost", 0, 10**6),
    }
    if "save" not in stored:  # the player has removed the game, and only its tally is kept
        return {"version": version, "summary": tally}
    peer = Peer(save := read_save(stored.text("save", longest=LONGEST_SAVE)))
    return {
        "version": version,
        "save": stored.get("save"),
        "progress": save.progress,
        "signingKey": as_hex(stored.get("signingKey"), "signingKey"),
        "contact": contact_json(peer),
        "summary": tally
        | {
            "id": save.invitation.id,
            "status": line.choice("status", get_args(Status)),
            "terms": terms_json(save.invitation),
            "scores": [as_whole(score, "a score", 0, 999) for score in line.items("scores", length=2)],
        },
        "events": [_read_event(event) for event in stored.items("events")],
        "cursor": stored.text("cursor", "", 100),
        "heard": stored.text("heard", "", 100),
        "changed": stored.whole("changed", 0, 10**15),
    }


def _better_seat(ours: Json, theirs: Json) -> Json:
    """Of two players under one invitation. A request to join gives way to a seat, and to an earlier request."""
    games = [(read_save(game["save"]), game) for game in (ours, theirs)]
    games.sort(key=lambda pair: (not pair[0].is_host and not pair[0].friend_key, pair[0].began))
    (save, game), (other, _) = games
    if other.is_host or other.friend_key:
        raise CribbageError("other-seat", "this device already holds the other seat of a friend's game in the file")
    if save.is_host and not save.friend_key and other.key not in save.own_requests:
        save.own_requests.append(other.key)  # or the host would give the seat to a key that no device has
        return game | {"save": write_save(save)}
    return game


def merge_game(ours: Any, theirs: Any) -> Any:
    """The save that has got further, with the messages of both."""
    incoming = _read_stored(theirs)
    if ours is None or ("save" in incoming and "save" not in ours):
        return incoming
    if "save" not in incoming:
        return ours
    if incoming["signingKey"] != ours["signingKey"]:
        return _better_seat(ours, incoming)
    ahead = incoming if incoming["progress"] > ours["progress"] else ours
    events = {event["id"]: event for event in (*ours["events"], *incoming["events"])}
    return ahead | {"events": [event for event in events.values() if event["tags"][0][1] in ahead["contact"]["rooms"]]}


def merge_settings(ours: Any, theirs: Any) -> Any:
    """The name and relays that this device lacks are taken from the file."""
    fields = Fields(theirs, "the settings for friends")
    incoming: Json = {"name": clean_name(fields.text("name", "")), "open": fields.text("open", "", 100)}
    if "relays" in fields:
        incoming["relays"] = list(read_relays(fields.items("relays")))
    return {key: value for settings in (incoming, ours or {}) for key, value in settings.items() if value}
