"""The `daily.*` requests: the daily deal, challenge links and milestones. A date is written 2026-03-14."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from . import Operation
from .game import BeginRequest, Counting, Level, Reply, SaveRequest, Variant
from .reason import Reason
from .statistics import Note

DAILY_LEVEL = "hard"
FULL_MARK = 100
LONGEST_CHALLENGE = 4000
# The coach's grades, and one for a choice that was left to the computer.
GRADES = ("best", "close", "slip", "costly", "handed-over")
MILESTONES = (
    *("win", "skunk", "double-skunk", "winning-run", "beat-hard"),
    *("hand-24", "hand-29", "games", "full-mark", "streak"),
)

CONSTANTS = {"DAILY_LEVEL": DAILY_LEVEL, "FULL_MARK": FULL_MARK, "LONGEST_CHALLENGE": LONGEST_CHALLENGE}

Grade = Annotated[str, GRADES]
MilestoneName = Annotated[str, MILESTONES]


class DayResult(TypedDict):
    mark: int
    grades: Sequence[Grade]  # one for each decision


class Day(TypedDict):
    """What the page stores for a date."""

    save: str
    began: str  # the player's own date when they began it
    result: DayResult | None
    isPractice: NotRequired[bool]  # a second try, which is never stored


class CalendarRequest(TypedDict):
    today: str
    days: NotRequired[object]  # each stored `Day` by its date; `save` may be left out
    date: NotRequired[str]  # the day to introduce; today if left out
    month: NotRequired[str]  # any date in the month to list; that day's if left out


class CalendarDay(TypedDict):
    date: str
    state: Literal["future", "new", "begun", "done", "done-late"]
    result: DayResult | None


class Opening(TypedDict):
    """What may be known of a deal before it is begun."""

    scores: Sequence[int]
    isOwnCrib: bool


class Calendar(TypedDict):
    featured: CalendarDay
    opening: Opening
    days: Sequence[CalendarDay]  # the whole month
    earlier: str | None  # the first of the month before, if there is one to show
    later: str | None
    streak: int
    featuredStreak: int
    longestStreak: int
    played: int


class OpenRequest(TypedDict):
    date: str
    today: str
    day: NotRequired[object]
    again: NotRequired[bool]


class MoveRequest(TypedDict):
    date: str
    day: Day
    kind: Literal["throw", "play", "forced", "continue", "auto"]
    cards: NotRequired[Sequence[str]]


class MarkedDecision(TypedDict):
    kind: Literal["throw", "play"]
    hand: Sequence[str]
    count: int
    chosen: Sequence[str]
    best: Sequence[str]
    grade: Grade
    loss: int  # marks
    reason: Reason


class DealReply(TypedDict):
    day: Day
    table: Reply
    decisions: Sequence[MarkedDecision] | None  # once the deal is over


class Played(TypedDict):
    """How one player did with a challenge's deals."""

    name: str
    scores: Sequence[int]  # their own side's first
    result: Literal["won", "lost"]
    skunk: int
    errorRate: float | None
    wasHelped: bool


class ChallengeRequest(SaveRequest):
    name: NotRequired[str]


class ChallengeReply(TypedDict):
    code: str  # follows "#challenge=" in the link
    sender: Played


class CodeRequest(TypedDict):
    code: str


class IntroduceRequest(CodeRequest):
    save: NotRequired[str | None]  # the game in progress


class Introduction(TypedDict):
    sender: Played
    variant: Variant
    target: int
    counting: Counting
    muggins: bool
    level: Level  # of the next seat
    isInProgress: bool


class AcceptRequest(CodeRequest, BeginRequest):
    pass


class Comparison(TypedDict):
    own: Played
    sender: Played
    betterResult: Literal["own", "sender", "level"]
    betterPlay: Literal["own", "sender", "level"] | None


class MilestonesRequest(TypedDict):
    today: str
    days: NotRequired[object]
    totals: NotRequired[Note | None]


class Milestone(TypedDict):
    name: MilestoneName
    goal: int
    best: int  # so far
    isReached: bool


class Milestones(TypedDict):
    milestones: Sequence[Milestone]
    since: str | None  # when the statistics were reset


class Operations(TypedDict):
    calendar: Operation[CalendarRequest, Calendar]
    open: Operation[OpenRequest, DealReply]
    move: Operation[MoveRequest, DealReply]
    challenge: Operation[ChallengeRequest, ChallengeReply]
    introduce: Operation[IntroduceRequest, Introduction]
    accept: Operation[AcceptRequest, Reply]
    compare: Operation[SaveRequest, Comparison]
    milestones: Operation[MilestonesRequest, Milestones]
