"""The review of one game. Lists of scores begin with the side that is being coached."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from .advice import Count, CountQuestion, Grade, MoveQuestion, Unit
from .game import Mark, Player, SaveRequest, Variant
from .reason import Reason


class Heading(TypedDict):
    id: str
    began: str
    variant: Variant
    target: int
    players: Sequence[Player]
    seat: int
    marks: Sequence[Mark]
    scores: Sequence[int]
    result: Literal["won", "lost", "unfinished"]
    skunk: int


class GradedDecision(TypedDict):
    at: int  # the index of its event
    deal: int
    seat: int
    cost: float
    grade: Grade


class Move(GradedDecision):
    kind: Literal["throw", "play"]
    chosen: Sequence[str]
    best: Sequence[str]
    reason: Reason
    question: MoveQuestion


class Miscount(GradedDecision):
    kind: Annotated[str, ("claim", "call")]
    claimed: int
    called: int
    worth: int
    question: CountQuestion | None


Decision = Move | Miscount


class Split(TypedDict):
    start: float
    deals: float
    starters: float
    held: float
    choices: Sequence[float]
    luck: float
    skill: float
    end: float


class Moment(TypedDict):
    kind: Annotated[str, ("start", "dealt", "throw", "play", "scored", "end")]
    deal: int
    at: int  # the index of its event
    x: float
    value: float
    cards: NotRequired[Sequence[str]]
    grade: NotRequired[Grade]


class Holding(TypedDict):
    seat: int
    crib: bool
    cards: Sequence[str]
    thrown: Sequence[str]
    count: Count | None
    counted: bool


class PlayedCard(TypedDict):
    seat: int
    card: str
    count: int
    points: int


class Deal(TypedDict):
    number: int
    dealer: int
    before: Sequence[int]
    after: Sequence[int]
    starter: str | None
    heels: bool
    counts: Sequence[Sequence[PlayedCard]]
    hands: Sequence[Holding]
    split: Split


class Review(Heading):
    unit: Unit
    viewpoints: Sequence[int]
    judged: Sequence[int]
    graph: Sequence[Moment]
    split: Split
    error_rate: float | None  # the mean cost in points of a throw or play that the seat chose unaided
    rating: int | None  # what that error rate would earn; None if the seat made no choice
    story: Literal["cards", "choices", "both"] | None
    decisions: Sequence[Decision]  # worst first
    deals: Sequence[Deal]


class StudyRequest(SaveRequest, total=False):
    own: bool
    done: int


class StudyReply(TypedDict):
    done: int
    total: int


class ReviewRequest(SaveRequest, total=False):
    seat: int


class RetryRequest(SaveRequest):
    at: int
    answer: Sequence[str] | str
