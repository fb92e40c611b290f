"""Which cards are worth points."""

from cribbage.lesson.scenes import cards, count_of_shown, shown
from cribbage.lesson.steps import Chapter, Step
from cribbage.lesson.tasks import Choose, CountPoints, Find
from cribbage.words import later

from .introductions import NINE_POINTS

_TWO_JACKS = shown("2S 7H JC JD", "4D")

CHAPTER = Chapter(
    later("Counting a hand"),
    later("Which cards are worth points"),
    (),
    (
        Step(
            "counting-fifteen",
            cards("2S 6H 9C TD"),
            later(
                "Cards score when they fit together. Any cards that add up to 15 are called a **fifteen**, and are "
                "worth 2 points."
            ),
            Find("fifteen", 2),
            later("Press two cards that add up to 15, to pick them. Then press “Check”."),
            later("6 and 9 make 15. That is 2 points."),
            explains=("fifteen",),
        ),
        Step(
            "counting-values",
            cards("AH 4C 8D KS"),
            later("An ace counts 1. A jack, a queen or a king counts 10. A fifteen can take more than two cards."),
            Find("fifteen", 3),
            later("Pick three cards that add up to 15."),
            later("The ace, the 4 and the king: 1, 4 and 10 make 15. That is 2 points too."),
        ),
        Step(
            "counting-pair",
            cards("TD JS QC QH"),
            later("Two cards with the same number or letter are a **pair**, worth 2 points."),
            Find("pair", 2),
            later("Pick the pair."),
            later(
                "Two queens: 2 points. **Three of a kind** holds three different pairs, so it scores 6. Four of a kind "
                "scores 12."
            ),
            explains=("pair", "of-a-kind"),
        ),
        Step(
            "counting-run",
            cards("9D TS JH KC"),
            later(
                "Three or more cards in a row, such as 4, 5, 6, are a **run**. Each card in it is worth a point. The "
                "suits don't matter."
            ),
            Find("run", 3),
            later("Pick the three cards that make a run."),
            later("9, 10, jack: 3 points. An ace is always low, so ace, 2, 3 is a run, but queen, king, ace is not."),
            explains=("run",),
        ),
        Step(
            "counting-starter",
            shown("2C 9H TD KS", "5S"),
            later(
                "Your hand is four cards. One more, the **starter**, is turned up from the deck, and both players use "
                "it as a fifth card. A card can be in more than one fifteen."
            ),
            CountPoints(("2", "4", "6"), later("Try the 5 with each card that counts 10. Every fifteen is worth 2.")),
            later("How many points do these five cards make?"),
            later("The 5 makes a fifteen with the 10, and another with the king: 4 points."),
            explains=("starter",),
        ),
        Step(
            "counting-flush",
            shown("2H 4H 8H QH", "KS"),
            later(
                "When all four cards in your hand are of one suit, that is a **flush**: 4 points. If the starter is of "
                "that suit too, it is 5."
            ),
            CountPoints(("0", "4", "5"), later("Your four cards are hearts. Is the starter a heart?")),
            later("How many points is this hand worth?"),
            later("Four hearts score 4. The starter is a spade, so it adds nothing."),
            explains=("flush",),
        ),
        Step(
            "counting-nobs",
            _TWO_JACKS,
            later(
                "One last, small prize. A jack in your hand, of the same suit as the starter, is called **nobs**. It "
                "is worth 1 point."
            ),
            Choose(("JC", "JD"), "JD", later("Look at the starter's suit."), (count_of_shown(_TWO_JACKS.view),)),
            later("Which of your jacks is nobs?"),
            later(
                "The starter is a diamond, so the jack of diamonds scores 1. With the pair of jacks, the hand makes 3."
            ),
            explains=("nobs",),
        ),
        Step(
            "counting-all",
            shown(*NINE_POINTS),
            later(
                "Scoring the hands is called **the show**. Take it in order: first the fifteens, then the pairs, then "
                "the runs."
            ),
            CountPoints(("5", "7", "9", "11")),
            later("How many points are here altogether?"),
            later("Two fifteens make 4, the pair makes it 6, and the run of three makes it 9."),
            explains=("show",),
        ),
        Step(
            "counting-end",
            shown(*NINE_POINTS, counted=True),
            later(
                "Look for fifteens, pairs and runs, then for a flush and nobs. In a game the adding is done for you, "
                "and listed just like this."
            ),
        ),
    ),
)
