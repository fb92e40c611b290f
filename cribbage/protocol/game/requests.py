"""The `game.*` requests and their reply."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from cribbage.protocol import Operation

from .events import GameEvent, HandedOver
from .names import Counting, Level, MatchFormat, TalkLine, Variant
from .snapshot import Link, Outcome, Snapshot, View


class Remark(TypedDict):
    seat: int
    line: TalkLine


class Frame(TypedDict):
    """An event, and the view just after it."""

    event: GameEvent
    view: View
    logged: bool
    handedOver: NotRequired[HandedOver]  # said and logged before the event
    remark: NotRequired[Remark]  # a computer's table talk
    personCuts: NotRequired[bool]  # the event turns up a card that a person at this device cuts


class ResultPlayer(TypedDict):
    name: str
    level: Level | None
    side: int


class ResultMessage(Outcome):
    """What an embedding site is told."""

    type: str
    version: int
    id: str
    variant: Variant
    target: int
    players: Sequence[ResultPlayer]
    record: str


class Finished(TypedDict):
    """A game that has been won, though its last counts may still be unread."""

    save: str  # for the history: every count is marked as read
    message: ResultMessage
    nameless: ResultMessage


class Reply(Snapshot):
    save: str  # holds every card and the seed; the page stores it and sends it back, and never draws from it
    frames: list[Frame]
    covered: NotRequired[Snapshot]  # in pass-and-play, what a reload may draw: no hand is showing
    finished: NotRequired[Finished]
    log: NotRequired[Sequence[GameEvent]]  # from `game.open` and `game.undo`
    matchesLink: NotRequired[bool]  # from `game.open` with a link


class Setup(TypedDict, total=False):
    variant: Variant
    target: int
    counting: Counting
    muggins: bool
    level: Level
    partner: Level
    people: int
    names: Sequence[str]
    match: MatchFormat
    seed: str
    seat: int
    dealer: int


class BeginRequest(TypedDict, total=False):
    id: str
    began: str  # ISO 8601


class StartRequest(BeginRequest, total=False):
    setup: Setup
    link: Link | None  # its seed, seat and dealer; a seat that the game doesn't have is ignored


class SaveRequest(TypedDict):
    save: str


class FollowOnRequest(SaveRequest, BeginRequest):
    pass


class OpenRequest(SaveRequest):
    link: NotRequired[Link | None]


class ThrowRequest(SaveRequest):
    cards: Sequence[str] | str


class PlayRequest(SaveRequest):
    card: str


class PointsRequest(SaveRequest):
    points: int | str  # as typed


Operations = TypedDict(
    "Operations",
    {
        "start": Operation[StartRequest, Reply],
        "lesson": Operation[BeginRequest, Reply],
        "coached": Operation[BeginRequest, Reply],
        "next": Operation[FollowOnRequest, Reply],
        "swap": Operation[FollowOnRequest, Reply],
        "open": Operation[OpenRequest, Reply],
        "uncover": Operation[SaveRequest, Reply],
        "throw": Operation[ThrowRequest, Reply],
        "play": Operation[PlayRequest, Reply],
        "forced": Operation[SaveRequest, Reply],
        "claim": Operation[PointsRequest, Reply],
        "call": Operation[PointsRequest, Reply],
        "continue": Operation[SaveRequest, Reply],
        "auto": Operation[SaveRequest, Reply],
        "undo": Operation[SaveRequest, Reply],
        "hinted": Operation[SaveRequest, Reply],
    },
)
