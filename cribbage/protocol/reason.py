"""Why one choice is better than another. The page has a message for each kind, `reason.<kind>`."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

IdeaKind = Literal[
    # The throw: what is kept
    "keep-double-run",
    "keep-run",
    "keep-flush",
    "keep-three",
    "keep-pair",
    "keep-five",
    "keep-fifteens",
    "keep-run-chance",
    "keep-run-growth",
    "keep-fifteen-chance",
    "keep-jack",
    "keep-low",
    "keep-close",
    "keep-pair-to-peg",
    "keep-sum-five",
    # The throw: to one's own crib, and to an opponent's
    "own-crib-five",
    "own-crib-pair",
    "own-crib-fifteen",
    "own-crib-sum-five",
    "own-crib-close",
    "own-crib-middle",
    "own-crib-king",
    "their-crib-five",
    "their-crib-pair",
    "their-crib-fifteen",
    "their-crib-sum-five",
    "their-crib-close",
    "their-crib-middle",
    "their-crib-jack",
    "their-crib-king",
    # The play: points now
    "peg-fifteen",
    "peg-thirty-one",
    "peg-pair",
    "peg-three",
    "peg-run",
    "peg-pair-and-count",
    "peg-three-and-count",
    "peg-run-and-count",
    # The play: the opponent's reply
    "lead-low",
    "lead-not-five",
    "avoid-five",
    "pass-fifteen",
    "avoid-fifteen",
    "avoid-twenty-one",
    "avoid-thirty-one",
    "avoid-run",
    "avoid-three",
    "pair-cannot-fit",
    "pair-seen",
    "pair-unlikely",
    # The play: our answer to that reply
    "lead-from-pair",
    "play-from-pair",
    "answer-fifteen",
    "answer-thirty-one",
    "answer-pair",
    "answer-run",
    # The play: the go, and the cards saved for later
    "force-go",
    "after-go",
    "after-go-thirty-one",
    "stay-in",
    "save-low",
    "save-for-go",
    "save-pair",
    "save-for-pair",
    "save-for-fifteen",
    "save-for-run",
    "shed-risk",
    # The endgame
    "play-wins",
    "sure-out",
    "likely-out",
    "near-out",
    "sure-past-skunk",
    "likely-past-skunk",
    "near-past-skunk",
    "keep-to-peg-out",
    "keep-to-stop-them",
    "stop-peg-out",
    "hold-them",
    "must-peg",
    "must-peg-first",
    "must-peg-past-skunk",
]
# For when no one idea accounts for enough of the difference.
GeneralKind = Literal[
    "more-in-hand", "more-in-crib", "less-in-crib", "better-pegging", "better-overall", "position", "position-skunk"
]


class Facts(TypedDict, total=False):
    cards: Sequence[str]  # those that the idea is about
    ranks: str  # of the starters or replies that it is about, such as "69"
    points: int
    total: int  # the count in the play, or in an endgame idea what the hand scores
    needed: int
    times: int  # how many fifteens, starters or cards there are with the better choice
    otherTimes: int
    outOf: int
    chance: float
    otherChance: float
    margin: float  # a difference in mean points


class Reason(Facts):
    """Why `best` is better than `other`. With "even" it hardly is, and with "forced" there is no other.

    "best" and "better" name no idea because none was looked for.
    """

    kind: IdeaKind | GeneralKind | Literal["even", "forced", "best", "better"]
    best: Sequence[str]
    other: Sequence[str]
    gap: float  # the whole difference between the two: in points, or for an endgame idea as a chance
    gain: float  # how much of it the idea accounts for; more than all of it, if something else pulls the other way
    also: NotRequired["Reason"]  # a second idea, when it takes two to account for enough
    aim: NotRequired[Literal["attack", "defend"]]  # present when the score, not points alone, makes `best` better
    pegs: NotRequired[int]  # what `best` pegs at once, when the idea is about something else
    givesUp: NotRequired[float]  # points that `other` would keep in hand or peg at once, beyond those of `best`
    asGood: NotRequired[Sequence[Sequence[str]]]  # for the best choice, the others that are as good
