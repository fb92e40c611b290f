"""Short steps that explain a few terms each, for a chapter that borrows them from another."""

from cribbage.lesson.scenes import YOU, Deal, board, dealt, shown
from cribbage.lesson.steps import Step
from cribbage.words import later

NINE_POINTS = "3C 4D 5H KS", "KD"

PEGS = Step(
    "intro-pegs",
    board((23, 18), (15, 12)),
    later(
        "Cribbage is a race to 121 points, kept on this board. Each point is one hole. Little pins called **pegs** "
        "mark the scores, so to score is to peg."
    ),
    explains=("peg",),
)
STARTER = Step(
    "intro-starter",
    shown(*NINE_POINTS),
    later(
        "Your hand is four cards. One more, the **starter**, is turned up from the deck. Both players use it as a "
        "fifth card when they add up their points."
    ),
    explains=("starter",),
)
SCORING = Step(
    "intro-scoring",
    shown(*NINE_POINTS, counted=True),
    later(
        "Cards that add up to 15 are a **fifteen**: 2 points. An ace counts 1; a jack, queen or king 10. Two alike are "
        "a **pair**: 2 points. Three or more in a row are a **run**: a point a card."
    ),
    explains=("fifteen", "pair", "run"),
)
RARER = Step(
    "intro-rarer",
    shown("2H 4H 8H JH", "KH", counted=True),
    later(
        "A hand all of one suit is a **flush**: a point a card. The jack of the starter's suit is **nobs**: 1 point. "
        "**Three of a kind** scores 6, and four of a kind 12."
    ),
    explains=("flush", "nobs", "of-a-kind"),
)
CRIB = Step(
    "intro-crib",
    dealt("4C 5D 6H 6S 9C KD", dealer=YOU),
    later(
        "You are dealt six cards, and give up two. That is **the throw**. Both players' thrown cards make the "
        "**crib**, an extra hand for the **dealer**. You take turns to deal."
    ),
    explains=("throw", "crib", "dealer"),
)
PLAY = Step(
    "intro-play",
    Deal("9D 8H 2C 6S", "QS KC TH 7D", "9D QS 8H").scene(),
    later(
        "In **the play**, you take turns laying a card. Their total is **the count**, and can't pass 31. Making 15 or "
        "31 scores, as does a pair or a run. A player who is stuck says **“go”**, and the last to lay a card pegs 1."
    ),
    explains=("play", "count", "go"),
)
SHOW = Step(
    "intro-show",
    shown("2C 6D 7H KS", "JD"),
    later(
        "Each deal ends with **the show**, when the hands are scored. The player who didn't deal, the **pone**, is "
        "first. One bonus comes earlier: a jack turned up as starter gives the dealer 2, called **heels**."
    ),
    explains=("show", "pone", "heels"),
)
SKUNK = Step(
    "intro-skunk",
    board((121, 84), (113, 78), close_up=18, skunk_lines=True),
    later(
        "Losing with 90 points or fewer is a **skunk**: a heavy defeat. With 60 or fewer it is a **double skunk**. A "
        "line across the board marks each."
    ),
    explains=("skunk", "double-skunk"),
)
