"""The `friend.*` requests. Each carries the save and the messages that it acts on."""

from dataclasses import replace
from typing import cast

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields
from cribbage.engine.moves import Call, Claim, Move, Play, Throw
from cribbage.engine.rules import VARIANTS
from cribbage.engine.shuffle import fingerprint
from cribbage.protocol import friend as wire
from cribbage.table.requests import typed_points
from cribbage.table.session import pauses

from . import replies
from .invitation import Invitation, read_invitation, read_relays, read_terms
from .messages import as_hex, clean_name
from .peer import Message, Peer, invite, join
from .remote_game import ME
from .save import LONGEST_SAVE, FriendSave, read_save, write_save

_MOST_CACHED = 8
_ACTIONS = ("throw", "play", "claim", "call", "continue", "next", "resign", "say", "rename", "relays", "cancel")
# The latest games by their save's text, each with the messages that it has taken, so that a move needs no replay.
_cache: dict[str, tuple[Peer, set[Message]]] = {}


def _messages(request: Fields, key: str) -> list[Message]:
    items = (Fields(item, "a message") for item in request.items(key, []))
    return [Message(item.text("room"), item.text("sender"), item.text("text", longest=LONGEST_SAVE)) for item in items]


def _read_watch(fields: Fields) -> wire.Watch:
    others = (Fields(other, "a tally") for other in fields.items("others", []))
    return {
        "cursor": fields.text("cursor", "", 100),
        "opening": fields.flag("opening", False),
        "others": [
            {"name": other.text("name"), "won": other.whole("won", 0, 10**6), "lost": other.whole("lost", 0, 10**6)}
            for other in others
        ],
    }


def _read_move(kind: str, action: Fields) -> Move:
    if kind in ("claim", "call"):
        return Claim(typed_points(action)) if kind == "claim" else Call(typed_points(action))
    return Throw(action.cards("cards"), ME) if kind == "throw" else Play(action.card("card"))


def _act(peer: Peer, action: Fields) -> None:
    kind, pause = action.choice("kind", _ACTIONS), replies.next_pause(peer)
    if kind == "rename":
        peer.rename(clean_name(action.text("name", "")))
    elif kind == "relays":
        peer.save.invitation = replace(peer.save.invitation, relays=read_relays(action.items("relays")))
    elif kind == "cancel":
        peer.cancel()
    elif kind == "say":
        peer.say(action.choice("phrase", wire.PHRASES))
    elif kind == "resign":
        peer.resign()
    elif kind == "continue" and pause:
        peer.save.read = pauses(peer.playing().game).index(pause) + 1
    elif kind == "continue" or pause:
        raise CribbageError("out-of-turn", "a count is waiting to be read" if pause else "no count is showing")
    elif kind == "next":
        peer.ask_for_another()
    else:
        peer.playing().choose(_read_move(kind, action))


def _reply(
    peer: Peer, outgoing: list[Message], taken: set[Message], refused: list[int], watch: wire.Watch | None
) -> wire.FriendReply:
    save, invitation, receipt = peer.save, peer.save.invitation, peer.receipt
    ended = [*peer.closed_games, *filter(None, [peer.ended_game])]
    peer.closed_games.clear()
    can_play = not save.failure and not peer.needs_update
    screen = replies.screen(peer, peer.remote, watch) if watch and peer.remote and can_play else None
    reply: wire.FriendReply = {
        "save": write_save(save),
        "progress": save.progress,
        "summary": replies.summary(peer),
        "contact": replies.contact_json(peer),
        "link": invitation.parameters(),
        "outgoing": [{"room": message.room, "text": message.text} for message in outgoing],
        "receipt": {"room": receipt.room, "text": receipt.text} if receipt else None,
        "refused": refused,
        "finished": [replies.finished(save, game) for game in ended],
        "failure": cast(wire.Failure | None, save.failure),
        "screen": screen,
    }
    _cache[reply["save"]] = peer, taken.union(outgoing)
    while len(_cache) > _MOST_CACHED:
        del _cache[next(iter(_cache))]
    return reply


def _update(request: Fields) -> wire.FriendReply:
    text, messages = request.text("save", longest=LONGEST_SAVE), _messages(request, "messages")
    # Taken out, so that a request that fails half-way leaves nothing behind.
    peer, taken = _cache.pop(text, (None, set()))
    if peer is None or not taken.issubset(messages):
        peer, taken = Peer(read_save(text)), set()
    refused = []
    for index, message in enumerate(messages):
        if message in taken or peer.receive(message):
            taken.add(message)
        else:
            refused.append(index)
    for receipt in _messages(request, "receipts"):
        peer.receive_receipt(receipt)
    outgoing = peer.advance(now := request.text("now", "", 100))
    if "action" in request:
        _act(peer, request.child("action"))
        outgoing += peer.advance(now)
    return _reply(peer, outgoing, taken, refused, _read_watch(request.child("watch")) if "watch" in request else None)


def _new_player(request: Fields) -> tuple[str, str, str]:
    """A key, a seed and a name."""
    return as_hex(request.get("key"), "key"), fingerprint(request.text("seed")), clean_name(request.text("name", ""))


def _begin(invitation: Invitation, request: Fields) -> wire.FriendReply:
    peer = Peer(FriendSave(invitation, *_new_player(request), request.text("now", "", 100)))
    return _reply(peer, peer.advance(), set(), [], None)


def _invite(request: Fields) -> wire.FriendReply:
    """The start screen's choices are taken as they are, but a game for more than two becomes six-card."""
    setup = request.child("setup", {})
    if VARIANTS[setup.choice("variant", VARIANTS, "six-card")].seats != 2:
        setup = Fields(setup.raw | {"variant": "six-card"}, "setup")
    return _begin(invite(*read_terms(setup), read_relays(request.items("relays")), *_new_player(request)), request)


def _join(request: Fields) -> wire.FriendReply:
    invitation = read_invitation(request.items("link"))
    join(invitation, *_new_player(request), "")
    return _begin(invitation, request)


def _read(request: Fields) -> wire.InvitationReply:
    found = read_invitation(request.items("link"))
    return {"id": found.id, "name": found.name, "terms": replies.terms_json(found), "relays": found.relays}


def _relays(request: Fields) -> wire.Relays:
    return {"relays": read_relays(request.items("relays"))}


OPERATIONS: wire.Operations = {"invite": _invite, "read": _read, "join": _join, "update": _update, "relays": _relays}
