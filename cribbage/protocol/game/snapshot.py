"""The table at one moment: who is playing, what a seat can see, and what is asked of the player."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from .events import Count, SeatCard, SeatPoints, ShownCards
from .names import CountSource, Level, MatchFormat, Phase, PromptKind, SeatRole, SideRole, Variant


class FinishedCount(TypedDict):
    """An earlier count of the deal's play."""

    cards: Sequence[SeatCard]
    total: int


class View(TypedDict):
    """What one seat can see. The fields are those of `cribbage.engine.view.View`."""

    phase: Phase
    seat: int | None
    scores: Sequence[int]
    backPegs: Sequence[int]
    deal: int
    dealer: int
    hand: Sequence[str]
    kept: Sequence[str]
    playable: Sequence[str]
    held: Sequence[int]
    cribSize: int
    starter: str | None
    count: int
    pile: Sequence[SeatCard]
    spent: Sequence[str]  # played in the deal's earlier counts
    finishedCounts: NotRequired[Sequence[FinishedCount]]  # the same cards, by count; a stored view may lack it
    plays: Sequence[SeatCard]  # every card played in the deal
    gone: Sequence[int]
    shown: ShownCards | None
    counted: Count | None
    shortFlush: bool


class Player(TypedDict):
    name: str
    level: Level | None  # None for a person
    side: int
    role: SeatRole
    number: int  # which person a "player" is, or whose partner a "partner-of" is, counting from 1
    character: NotRequired[Annotated[int, (0, 1, 2)]]  # which of its level's three characters a computer is


class Side(TypedDict):
    role: SideRole


class Match(TypedDict):
    format: MatchFormat
    game: int
    points: Sequence[int]
    won: Sequence[int]  # games
    spread: Sequence[int]
    over: bool
    winner: int | None


class Link(TypedDict):
    """The query parameters that fix a game's deals."""

    seed: str
    variant: NotRequired[Variant]
    target: NotRequired[int]
    dealer: NotRequired[int]
    seat: NotRequired[int]
    level: NotRequired[Level]


class Table(TypedDict):
    """Who is playing what."""

    id: str
    variant: Variant
    target: int
    skunkLines: Sequence[int]
    players: Sequence[Player]
    sides: Sequence[Side]
    fingerprint: str
    link: Link | None
    fromPosition: NotRequired[bool]  # it began on the analysis board, so no link or seat gives its deals again
    isChallenge: NotRequired[bool]  # it began from a challenge link
    hasPresetDeals: NotRequired[bool]  # its cards were listed in that link, so its seed doesn't give them
    lesson: bool  # the prompts carry tips: it is the one-deal lesson, or a coached game
    match: Match
    unfinished: bool  # starting another game would abandon this one, or its match
    resumable: bool  # there is more to play, or counts still to read


class Outcome(TypedDict):
    scores: Sequence[int]
    winner: int
    skunk: Sequence[Annotated[int, (0, 1, 2)]]


class Result(Outcome):
    seed: str
    link: Link


CoachedTipKind = Annotated[
    str,
    (
        "tip-keep",
        "tip-own-crib",
        "tip-their-crib",
        "tip-hope",
        "tip-only",
        "tip-play",
        "tip-lead-low",
        "tip-from-pair",
        "tip-avoid-fifteen",
        "tip-avoid-thirty-one",
        "tip-avoid-pair",
        "tip-safer",
        "tip-force-go",
        "tip-save-low",
        "tip-stop-peg-out",
        "tip-pass-up",
        "play-wins",
        "peg-fifteen",
        "peg-thirty-one",
        "peg-pair",
        "peg-three",
        "peg-run",
        "peg-pair-and-count",
        "peg-three-and-count",
        "peg-run-and-count",
        *("show-pone", "show-dealer", "show-crib"),
    ),
]


class Tip(TypedDict):
    kind: CoachedTipKind | Annotated[str, ("throw", "claim-hand", "claim-crib", "their-hand")]
    cards: NotRequired[Sequence[str]]  # the ones to point at
    points: NotRequired[int]
    total: NotRequired[int]
    other: NotRequired[Sequence[str]]
    opening: NotRequired[bool]


class Prompt(TypedDict):
    """What the table waits for."""

    kind: PromptKind
    seat: int
    count: NotRequired[int]  # of cards to throw
    forced: NotRequired[bool]  # only one card can be played, and `game.forced` plays it
    source: NotRequired[CountSource | Literal["last-play"]]  # of a claim or call
    claim: NotRequired[SeatPoints | None]  # the one that may be called
    canTakeBack: NotRequired[bool]  # `game.undo` has a choice to take back
    result: NotRequired[Result]
    tip: NotRequired[Tip | None]


class Snapshot(TypedDict):
    """All that is needed to draw the table."""

    table: Table
    view: View
    prompt: Prompt
