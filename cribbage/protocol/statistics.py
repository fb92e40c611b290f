"""Statistics, the rating and leaks, and the notes in which the page keeps them between requests."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict

from .advice import CountQuestion, MoveQuestion, Unit
from .game import Level, Mark, Variant
from .reason import Reason
from .review import Heading

# The rating goes by at most this many of the latest games, so only those are graded.
RATED_GAMES = 100
CONSTANTS = {"RATED_GAMES": RATED_GAMES}

AREAS = ("own-crib", "their-crib", "leads", "replies", "endgame", "counting")
DRILLS = ("throw", "play", "endgame", "count")
HABITS = (
    "breaks-runs",
    "breaks-fifteens",
    "breaks-pairs",
    "overlooks-suits",
    "starves-crib",
    "feeds-crib",
    "keeps-poor-peggers",
    "misses-points",
    "gives-fifteen",
    "gives-thirty-one",
    "gives-runs",
    "gives-pairs",
    "has-no-answer",
    "loses-go",
    "spends-cards-early",
    "ignores-score",
    "miscounts",
)

Area = Annotated[str, AREAS]
Drill = Annotated[str, DRILLS]
Habit = Annotated[str, HABITS]
Opponent = Level | Literal["computer", "people"]


class ListedGame(Heading):
    opponent: Opponent


class Results(TypedDict):
    games: int
    wins: int
    losses: int
    marked: int
    skunks: int
    doubleSkunks: int
    skunked: int
    doubleSkunked: int
    streak: int
    mostWins: int
    mostLosses: int
    rate: float | None


class OpponentResults(Results):
    opponent: Opponent


class BestHand(TypedDict):
    points: int
    cards: Sequence[str]
    starter: str


class Mean(TypedDict):
    part: Annotated[str, ("hand", "crib", "pegging")]
    role: Annotated[str, ("dealer", "pone")]
    own: float | None
    other: float | None


class GradedGame(TypedDict):
    began: str
    variant: Variant
    opponent: Opponent
    marks: Sequence[Mark]
    cost: float  # of all the player's choices, in the variant's unit
    trend: float  # the mean cost of this game and those just before it
    errorRate: float | None  # None if the game had no throw or play to judge
    rating: int | None  # by this game alone
    form: int | None  # the rating by this game and those just before it


class Costs(TypedDict):
    games: Sequence[GradedGame]
    window: int


class Landmark(TypedDict):
    level: Level
    rating: int


class Rating(TypedDict):
    rating: int
    low: int  # the ends of its 95% interval
    high: int
    errorRate: float
    games: int
    helped: int  # how many of those games had take-backs
    decisions: int
    trend: Literal["rising", "falling", "steady"] | None  # None until there are enough games
    recentGames: int  # the trend compares this many of the latest games with the rest
    change: int
    landmarks: Sequence[Landmark]  # weakest first
    nearest: Level


class AreaCost(TypedDict):
    area: Area
    cost: float  # points a game
    share: float  # of the costliest area's


class MoveExample(TypedDict):
    question: MoveQuestion
    analysis: str | None  # the position for the analysis board
    chosen: Sequence[str]
    cost: float
    reason: Reason


class CountExample(TypedDict):
    question: CountQuestion
    claimed: int
    worth: int


class CostliestHabit(TypedDict):
    habit: Habit
    cost: float  # points a game
    times: int
    drill: Drill
    examples: Sequence[MoveExample | CountExample]


class Leaks(TypedDict):
    games: int
    areas: Sequence[AreaCost]
    habit: CostliestHabit | None


class Totals(Results):
    variant: Variant
    opponent: Opponent
    unmarked: bool
    variants: Sequence[Variant]
    opponents: Sequence[Opponent]
    skipped: int
    best: BestHand | None
    means: Sequence[Mean]
    byOpponent: Sequence[OpponentResults]
    since: str | None  # games begun before this time are left out


class Statistics(Totals):
    unit: Unit
    abandoned: int
    costs: Costs
    rating: Rating | None
    leaks: Leaks | None


class Unfinished(TypedDict):
    save: str
    abandoned: bool


class Place(TypedDict):
    number: int
    id: str


class Reached(Place):
    count: NotRequired[int]


class StoredGame(Place):
    save: str


class Note(TypedDict):
    """What the coach leaves with the page between requests."""

    version: int
    reached: Reached | None
    text: str
    check: int


class ListRequest(TypedDict):
    games: Sequence[StoredGame]


class FoldRequest(ListRequest, total=False):
    totals: Note | None
    since: str | None


class WinsAndLosses(TypedDict):
    level: Level
    wins: int
    losses: int


class FoldReply(TypedDict):
    totals: Note
    records: Sequence[WinsAndLosses]  # against each level that has been played, in all variants together


class GradeRequest(TypedDict):
    game: StoredGame
    progress: NotRequired[Note | None]


class GradeReply(TypedDict):
    progress: Note


class StatisticsRequest(TypedDict, total=False):
    variant: Variant
    opponent: Opponent
    unmarked: bool
    totals: Note | None
    progress: Note | None
    unfinished: Sequence[Unfinished]


class UngradedRequest(TypedDict):
    games: Sequence[Place]  # the latest `RATED_GAMES`
    progress: NotRequired[Note | None]
