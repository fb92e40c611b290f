"""The `friend.*` requests. The page carries and stores messages; it passes them all in, decrypted, every time."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from . import Operation
from .game import Counting, Finished, Frame, GameEvent, MatchFormat, Setup, Snapshot, Variant

PHRASES = ("hello", "good-luck", "nice-hand", "well-played", "ouch", "thanks", "back-soon", "good-game")
MOST_RELAYS = 8

CONSTANTS = {"PHRASES": PHRASES, "MOST_RELAYS": MOST_RELAYS}

Phrase = Annotated[str, PHRASES]
# The first six have no table. In "again-offered" the friend asks for another game, and in "again-asked" this player.
Status = Literal[
    "invited", "joining", "taken", "cancelled", "update", "failed",
    "your-move", "their-move", "won", "lost", "again-offered", "again-asked",
]  # fmt: skip
Awaited = Literal["deal", "throw", "cut", "play", "claim", "call", "show", "again"]


class Terms(TypedDict):
    variant: Variant
    target: int
    counting: Counting
    muggins: bool
    match: MatchFormat


class Tally(TypedDict):
    name: str  # the friend's; empty if they gave none
    won: int
    lost: int


class Summary(Tally):
    """A line in the list of games."""

    id: str
    status: Status
    terms: Terms
    scores: Sequence[int]


class Contact(TypedDict):
    """Where messages travel."""

    relays: Sequence[str]
    rooms: Sequence[str]  # the lobby first, and the present game's last
    linkKey: str  # encrypts the lobby
    friend: str | None  # the friend's public key, with which the other rooms are encrypted


class Outgoing(TypedDict):
    room: str
    text: str


class Incoming(Outgoing):
    sender: str


class Failure(TypedDict):
    kind: str
    deal: int
    seat: int
    card: NotRequired[str]
    actual: NotRequired[str]
    count: NotRequired[int]


class CheckedDeal(TypedDict):
    number: int
    hands: Sequence[Sequence[str]]
    discards: Sequence[Sequence[str]]
    starter: str


class FriendTable(Snapshot):
    cursor: str  # how far the frames go; the next request passes it back
    reset: bool  # the frames don't follow from what the table shows
    log: NotRequired[Sequence[GameEvent]]  # before the frames
    frames: Sequence[Frame]
    awaited: Awaited | None
    delivered: bool
    resigned: int | None
    checked: Sequence[CheckedDeal]
    unchecked: int | None  # the number of a deal that has begun and hasn't been checked
    phrases: Sequence[Phrase]  # all that the friend has said in this game
    tally: Tally  # over every invitation with this friend
    record: str | None  # for the review, once the game is over and checked


class FriendReply(TypedDict):
    save: str
    progress: int  # of two saves, the one with more is kept
    summary: Summary
    contact: Contact
    link: Sequence[Sequence[str]]  # the invitation's fragment, as names and values
    outgoing: Sequence[Outgoing]  # to store, and then send
    receipt: Outgoing | None  # to send, and not store
    refused: Sequence[int]  # indexes of messages to throw away
    finished: Sequence[Finished]
    failure: Failure | None
    screen: FriendTable | None  # if the request has `watch`, and there is a game


class Action(TypedDict):
    kind: Literal["throw", "play", "claim", "call", "continue", "next", "resign", "say", "rename", "relays", "cancel"]
    cards: NotRequired[Sequence[str]]
    card: NotRequired[str]
    points: NotRequired[int | str]
    phrase: NotRequired[Phrase]
    name: NotRequired[str]
    relays: NotRequired[Sequence[str]]


class Watch(TypedDict):
    cursor: str  # empty if nothing has been shown
    opening: bool  # the table is empty
    others: Sequence[Tally]  # of the other invitations


class UpdateRequest(TypedDict):
    save: str
    now: str  # ISO 8601
    messages: Sequence[Incoming]  # of the lobby and the present game, oldest first
    receipts: NotRequired[Sequence[Incoming]]  # those that have come since the last request
    action: NotRequired[Action | None]
    watch: NotRequired[Watch | None]


class NewPlayer(TypedDict):
    key: str  # a new public key
    seed: str  # new, random and secret: all of this player's shuffles come from it
    name: str
    now: str


class InviteRequest(NewPlayer):
    setup: Setup
    relays: Sequence[str]


class LinkRequest(TypedDict):
    link: Sequence[Sequence[str]]


class JoinRequest(NewPlayer, LinkRequest):
    pass


class InvitationReply(TypedDict):
    id: str
    name: str
    terms: Terms
    relays: Sequence[str]


class Relays(TypedDict):
    relays: Sequence[str]


class Operations(TypedDict):
    invite: Operation[InviteRequest, FriendReply]
    read: Operation[LinkRequest, InvitationReply]
    join: Operation[JoinRequest, FriendReply]
    update: Operation[UpdateRequest, FriendReply]
    relays: Operation[Relays, Relays]
