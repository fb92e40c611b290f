"""The `analysis.*` requests. A `position` is the text that `Position.parse` reads."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict, cast

from cribbage.engine.rules import VARIANTS
from cribbage.engine.words import LONGEST_TYPED

from . import Operation
from .advice import Advice
from .game import CONSTANTS as GAME_CONSTANTS
from .game import BeginRequest, GameEvent, Level, Link, MatchFormat, Prompt, Reply, SaveRequest, Table, View
from .reason import Reason

CONSTANTS = {
    "LONGEST_POSITION": LONGEST_TYPED,
    # The games whose positions can be set up by tapping.
    "TWO_PLAYER_GAMES": [
        {**game, "dealt": variant.dealt, "thrown": variant.thrown}
        for game in cast("list[dict[str, object]]", GAME_CONSTANTS["GAMES"])
        if (variant := VARIANTS[str(game["variant"])]).seats == 2
    ],
}


class Step(TypedDict):
    """A moment at which the board can stop."""

    at: int  # the number of events before it
    view: View
    prompt: Prompt  # "throw" or "play" if the choice is the viewer's, and otherwise "none"
    news: Sequence[GameEvent]  # since the step before
    position: str | None  # None where nothing is to be chosen, as in the show
    made: Sequence[str] | None  # the cards of the move that the line goes on with; none at all for a go


class MatchSoFar(TypedDict):
    """It decides what a skunk is worth."""

    format: MatchFormat
    points: Sequence[int]  # by side, before this game


class Line(TypedDict):
    table: Table
    steps: Sequence[Step]
    start: int  # the index of the step to show first
    suitsAssumed: bool
    asTyped: NotRequired[dict[str, str]]  # for each card whose suit was assumed
    match: NotRequired[MatchSoFar]


class FairDeals(TypedDict):
    seed: str
    fingerprint: str
    link: Link


class GameLine(Line):
    fairDeals: FairDeals | None  # None until the game is over, and for a game that no seed dealt


class RankChance(TypedDict):
    rank: str
    chance: float


class LikelyHand(TypedDict):
    ranks: str
    chance: float


class Opponent(TypedDict):
    ranks: Sequence[RankChance]  # of holding at least one, from ace to king
    hands: Sequence[LikelyHand]  # the likeliest few, once few cards are left


class Replies(TypedDict):
    """Replies that peg the same, and that the same card answers."""

    ranks: str
    chance: float
    points: int
    answer: str | None
    answerPoints: int


class Dangers(TypedDict):
    scoring: Sequence[Replies]  # the costliest first
    harmless: float  # the chance of a card that pegs nothing
    go: float


class StarterEffect(TypedDict):
    """The mean over the starters of one rank."""

    rank: str
    left: int  # how many of them are unseen
    hand: float
    least: int
    most: int
    crib: float  # below zero if it is the opponent's
    win: float | None


class Waiting(TypedDict):
    """What the board needs to be told when the next card is not the viewer's."""

    seat: int | None  # who is to play; None for the starter
    cards: Sequence[str]  # that it could be
    canGo: bool


class Evaluation(TypedDict):
    advice: Advice | None  # if the choice is the viewer's
    waiting: Waiting | None  # if it isn't
    opponent: Opponent | None  # in the play
    starters: Sequence[StarterEffect] | None  # when the starter is due


class Explanation(TypedDict):
    reason: Reason
    skunk: float | None  # the chance of giving one
    skunked: float | None
    dangers: Dangers | None  # for a card
    starters: Sequence[StarterEffect] | None  # for a throw


class Here(TypedDict):
    position: str | None  # None if no person is to throw or play
    match: MatchSoFar
    isPrivate: bool  # another person uses this device, so the address and its history mustn't hold the hand


class Helped(TypedDict):
    id: str | None  # the game's, if the position has the hand that a person holds in it


class PositionRequest(TypedDict):
    position: str


class HelpsRequest(PositionRequest, SaveRequest):
    pass


class MoveRequest(PositionRequest):
    cards: Sequence[str]  # none for a go. A rank alone will do for a card that the viewer doesn't hold


class EvaluateRequest(PositionRequest, total=False):
    match: MatchSoFar | None


class ExplainRequest(EvaluateRequest):
    cards: Sequence[str]


class GameRequest(SaveRequest, total=False):
    seat: int


class PlayOnRequest(PositionRequest, BeginRequest):
    level: Level
    seed: NotRequired[str]


class Operations(TypedDict):
    open: Operation[PositionRequest, Line]
    move: Operation[MoveRequest, Line]
    game: Operation[GameRequest, GameLine]
    here: Operation[SaveRequest, Here]
    helps: Operation[HelpsRequest, Helped]
    evaluate: Operation[EvaluateRequest, Evaluation]
    explain: Operation[ExplainRequest, Explanation]
    play: Operation[PlayOnRequest, Reply]
