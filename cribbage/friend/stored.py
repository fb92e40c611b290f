"""All that is stored and exported for one invitation, and how one from a file is checked and merged."""

from typing import Any, NotRequired, TypedDict, TypeGuard, cast, get_args

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_text, as_whole

from .envelopes import Contact, contact_of
from .invitation import read_relays
from .messages import as_hex, clean_name
from .nostr import Event, read_event, room_of
from .peer import Peer
from .save import LONGEST_SAVE, VERSION, FriendSave, person_by_name, read_save, write_save
from .summary import Status, Summary, Tally, summary, write_terms


class Standing(TypedDict):
    """The part that follows from the `Peer`."""

    save: str
    progress: int  # of two saves, the one with more is kept
    contact: Contact
    summary: Summary


class StoredGame(Standing):
    version: int
    signingKey: str
    events: list[Event]  # both players' messages, still encrypted
    # By id, this player's events that the friend may lack, and whether a relay was seen to hold each.
    outbox: NotRequired[dict[str, bool]]
    isRemoved: NotRequired[bool]  # by the player. It is kept only until the friend can learn that
    shared: NotRequired[str]  # when the invitation's link was copied or sent
    cursor: str  # how much the table has shown
    heard: str  # the friend's latest phrase that was shown
    changed: int  # when a message last came or went, in milliseconds


class RemovedGame(TypedDict):
    version: int
    summary: Tally
    games: NotRequired[list[str]]  # their ids in the history


def is_game(value: object) -> TypeGuard[StoredGame]:
    return isinstance(value, dict) and value.get("version") in range(1, VERSION + 1) and "save" in value


def standing_of(peer: Peer) -> Standing:
    save = peer.save
    return {"save": write_save(save), "progress": save.progress, "contact": contact_of(peer), "summary": summary(peer)}


def first_stored(save: FriendSave, signing_key: str, now: int) -> StoredGame:
    return {
        **standing_of(Peer(save)),
        "outbox": {},
        "isRemoved": False,
        "version": VERSION,
        "signingKey": signing_key,
        "events": [],
        "shared": "",
        "cursor": "",
        "heard": "",
        "changed": now,
    }


def what_remains(game: StoredGame) -> RemovedGame | None:
    """Of a game that the player has removed."""
    tally, games = game["summary"], read_save(game["save"]).game_ids
    kept: Tally = {"name": tally["name"], "person": tally["person"], "won": tally["won"], "lost": tally["lost"]}
    return {"version": VERSION, "summary": kept, "games": games} if tally["won"] + tally["lost"] else None


def read_stored(value: object) -> StoredGame | RemovedGame:
    """What says where messages go is worked out again from the save, and not taken on trust."""
    stored = Fields(value, "a friend's game")
    if (version := stored.whole("version", 1, 10**9)) > VERSION:
        raise CribbageError("newer-version", f"version {version} needs a newer release to read it", version=version)
    line = stored.child("summary")
    name, won, lost = clean_name(line.text("name")), line.whole("won", 0, 10**6), line.whole("lost", 0, 10**6)
    tally: Tally = {"name": name, "person": line.text("person", person_by_name(name, "")), "won": won, "lost": lost}
    if "save" not in stored:
        removed: RemovedGame = {"version": version, "summary": tally}
        if "games" in stored:
            removed["games"] = [as_text(game_id, "a game") for game_id in stored.items("games")]
        return removed
    save = read_save(stored.text("save", longest=LONGEST_SAVE))
    game: StoredGame = {
        "version": version,
        "save": stored.get("save"),
        "progress": save.progress,
        "signingKey": as_hex(stored.get("signingKey"), "signingKey"),
        "contact": contact_of(Peer(save)),
        "summary": {
            **tally,
            "person": save.person,
            "id": save.invitation.id,
            "status": cast(Status, line.choice("status", get_args(Status))),
            "terms": write_terms(save.invitation.rules, save.invitation.match),
            "scores": [
                as_whole(score, "a score", 0, 999)
                for score in line.items("scores", length=save.invitation.rules.variant.sides)
            ],
            "resigned": line.whole("resigned", 0, 1) if "resigned" in line else None,
        },
        "events": [read_event(event) for event in stored.items("events")],
        "cursor": stored.text("cursor", "", 100),
        "heard": stored.text("heard", "", 100),
        "changed": stored.whole("changed", 0, 10**15),
    }
    if "outbox" in stored:
        game["outbox"] = {event_id: is_sent is True for event_id, is_sent in stored.child("outbox").raw.items()}
    if "shared" in stored:
        game["shared"] = stored.text("shared", longest=100)
    if "isRemoved" in stored:
        game["isRemoved"] = stored.flag("isRemoved")
    return game


def _has_seat(game: StoredGame) -> bool:
    save = read_save(game["save"])
    return save.is_host or bool(save.friend_key)


def key_for_import(key: str, ours: Any, theirs: Any) -> str:
    """Where a file's game belongs. If this device sits in its other seat, both are kept."""
    incoming = read_stored(theirs)
    if not (is_game(ours) and is_game(incoming)) or ours["signingKey"] == incoming["signingKey"]:
        return key
    return f"{key}-{read_save(incoming['save']).key[:8]}" if _has_seat(ours) and _has_seat(incoming) else key


def _better_seat(ours: StoredGame, theirs: StoredGame) -> StoredGame:
    """Of two players under one invitation. A request to join gives way to a seat, and to an earlier request."""
    game, other = sorted((ours, theirs), key=lambda one: (not _has_seat(one), read_save(one["save"]).began))
    if _has_seat(other):
        raise CribbageError("other-seat", "this device already holds the other seat of a friend's game in the file")
    save, request = read_save(game["save"]), read_save(other["save"]).key
    if save.is_host and not save.friend_key and request not in save.own_requests:
        save.own_requests.append(request)  # or the host would give the seat to a key that no device has
        return {**game, "save": write_save(save)}
    return game


def merge_game(ours: Any, theirs: Any) -> Any:
    """The save that has got further, with the messages of both."""
    incoming = read_stored(theirs)
    if not is_game(incoming):
        return incoming if ours is None else ours
    if not is_game(ours):
        return incoming
    if incoming["signingKey"] != ours["signingKey"]:
        return _better_seat(ours, incoming)
    ahead = incoming if incoming["progress"] > read_save(ours["save"]).progress else ours
    events = {event["id"]: event for event in (*ours["events"], *incoming["events"])}
    kept = [event for event in events.values() if room_of(event) in ahead["contact"]["rooms"]]
    outbox = incoming.get("outbox", {}) | ours.get("outbox", {})
    return {**ahead, "events": kept, **({"outbox": outbox} if outbox else {})}


def merge_settings(ours: Any, theirs: Any) -> Any:
    """The name and relays that this device lacks are taken from the file."""
    fields = Fields(theirs, "the settings for friends")
    incoming: dict[str, object] = {"name": clean_name(fields.text("name", "")), "open": fields.text("open", "", 100)}
    if "relays" in fields:
        incoming["relays"] = list(read_relays(fields.items("relays")))
    return {key: value for settings in (incoming, ours or {}) for key, value in settings.items() if value}
