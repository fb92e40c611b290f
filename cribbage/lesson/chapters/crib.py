"""The extra hand, and who gets it."""

from cribbage.lesson.scenes import COMPUTER, YOU, board, dealt, shown
from cribbage.lesson.steps import Chapter, Step
from cribbage.lesson.tasks import Choose, CountPoints, Throw
from cribbage.words import later

from .introductions import CRIB, SCORING, SHOW, STARTER

_EIGHT_POINTS = "5C 5D 9S QH", "6D"

CHAPTER = Chapter(
    later("The crib"),
    later("An extra hand, and who gets it"),
    (STARTER, SCORING),
    (
        Step(
            "crib-what",
            dealt("AS 5C 5D 7H 8S KC", dealer=YOU),
            CRIB.says,
            Throw(takes_any=True),
            later("You are the dealer. Pick any two cards, then press “To crib”."),
            later(
                "The crib now has four cards: your two and the computer's two. It stays face down until both hands "
                "have been scored."
            ),
            explains=("throw", "crib", "dealer"),
        ),
        Step(
            "crib-whose",
            dealt("2D 3C 6S 9H JS KH", dealer=COMPUTER),
            later(
                "The player who isn't dealing is called the **pone**. The pone throws two cards as well, but has no "
                "crib."
            ),
            Choose(("you", "computer", "both"), "computer", later("The whole crib belongs to the dealer.")),
            later("This time you are the pone. Who gets the crib's points?"),
            later(
                "The computer dealt, so it gets them all, even those from your two cards. Next time the crib is yours."
            ),
            explains=("pone",),
        ),
        Step(
            "crib-count",
            shown(*_EIGHT_POINTS, source="crib"),
            later(
                "At the end, the dealer turns the crib over, and scores it with the starter like any hand: fifteens, "
                "then pairs, then runs."
            ),
            CountPoints(("4", "6", "8", "10")),
            later("How many points are in your crib?"),
            later("Each 5 makes a fifteen with the queen, and the 9 makes one with the 6. With the pair, that is 8."),
        ),
        Step(
            "crib-flush",
            shown("2H 4H 7H 8H", "KS", source="crib"),
            later(
                "One rule is stricter here. In a hand, four cards of one suit are a **flush**, worth 4. In the crib "
                "they score only if the starter matches too."
            ),
            CountPoints(("2", "6", "7"), later("The starter isn't a heart, so look only for fifteens.")),
            later("How many points are in this crib?"),
            later("Just 2, for the 7 and the 8. The starter is a spade, so there is no flush."),
            explains=("flush",),
        ),
        Step(
            "crib-heels",
            SHOW.scene,
            later(
                "The dealer has one more piece of luck to hope for. If the starter is a jack, as it is here, the "
                "dealer scores 2 at once. That is called **heels**."
            ),
            explains=("heels",),
        ),
        Step(
            "crib-order",
            board((117, 117), (109, 111)),
            later(
                "The first to 121 points wins, so order matters. The scoring of hands, **the show**, begins with the "
                "pone. Then comes the dealer's hand, and last the crib."
            ),
            Choose(
                ("you", "computer", "draw"),
                "you",
                later("The game ends the moment someone reaches 121. Who scores first?"),
            ),
            later("The show begins. You both have 117, and each hand is worth 8. You are the pone. Who wins?"),
            later("You score first and pass 121, so the dealer's hand and crib are never scored."),
            explains=("show",),
        ),
        Step(
            "crib-end",
            shown(*_EIGHT_POINTS, source="crib", counted=True),
            later(
                "The crib is the dealer's second hand, made of two cards from each player. It is scored last, and "
                "averages between 4 and 5 points."
            ),
        ),
    ),
)
