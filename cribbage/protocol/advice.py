"""Hints, counts and the analyser. Lists of scores begin with the side that is being coached."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from cribbage.ai.par import par_holes
from cribbage.engine.rules import SIX_CARD

from .game import Counting, CountLine, SaveRequest, Variant
from .reason import Reason

CONSTANTS = {
    "PAR_HOLES": [
        {"variant": SIX_CARD.name, "target": target, "role": role, "hole": hole}
        for target in SIX_CARD.targets
        for role, holes in vars(par_holes(target)).items()
        for hole in holes
        if hole > 0
    ]
}

Unit = Literal["win", "points"]
Grade = Annotated[str, ("best", "close", "slip", "costly")]


class Option(TypedDict):
    cards: Sequence[str]
    net: float
    win: float | None
    skunk: float | None  # the chance of giving one
    skunked: float | None
    cost: float
    grade: Grade


class ThrowOption(Option):
    kept: Sequence[str]
    mean: float
    least: int
    most: int
    crib: float
    pegging: float


class PlayOption(Option):
    points: int
    reply: float


class BestByPoints(TypedDict):
    cards: Sequence[str]
    gain: float
    cost: float


class Par(TypedDict):
    own: int  # holes ahead of par; behind is below zero
    other: int
    stance: Literal["on", "off", "either"] | None  # None where the ranking of the choices disagrees


class Advice(TypedDict):
    kind: Literal["throw", "play"]
    unit: Unit
    pointsOnly: bool  # the variant has no advice by position
    options: Sequence[ThrowOption | PlayOption]  # best first
    reason: Reason
    obvious: Reason | None  # why not take the most points at once, if `reason` leaves that open
    byPoints: BestByPoints | None
    par: Par | None  # at six-card, if the score is known
    chosen: NotRequired[ThrowOption | PlayOption]
    right: NotRequired[bool]


class CountQuestion(TypedDict):
    kind: Literal["count"]
    hand: Sequence[str]
    starter: str
    crib: bool


class Count(CountQuestion):
    lines: Sequence[CountLine]
    total: int
    shortFlush: bool
    claimed: int | None
    right: bool


class MoveQuestion(TypedDict):
    kind: Literal["throw", "play"]
    variant: Variant
    target: int
    scores: Sequence[int] | None
    ownCrib: bool
    hand: Sequence[str]
    allowed: Sequence[str]
    pick: int
    starter: str | None
    pile: Sequence[str]
    spent: Sequence[str]
    thrown: Sequence[str]
    count: int


class HintRequest(SaveRequest):
    cards: NotRequired[Sequence[str]]


class AnalyseRequest(TypedDict):
    task: Literal["throw", "count"]
    cards: NotRequired[Sequence[str] | str]
    tapped: NotRequired[str]  # a card to add to them, or to take away if it is there
    variant: NotRequired[Variant]
    target: NotRequired[int]
    counting: NotRequired[Counting]
    muggins: NotRequired[bool]
    crib: NotRequired[bool]
    own: NotRequired[str]
    other: NotRequired[str]


class AnalyseReply(TypedDict):
    cards: Sequence[str]
    typed: Sequence[str]  # the same cards, or just the rank where no suit was given
    suitsAssumed: bool
    wanted: int
    variants: Sequence[Variant]
    result: Advice | Count | None
