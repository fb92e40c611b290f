"""Which cards to keep."""

from dataclasses import replace

from cribbage.lesson.scenes import COMPUTER, YOU, dealt, shown
from cribbage.lesson.steps import Chapter, Step
from cribbage.lesson.tasks import Throw
from cribbage.words import later

from .introductions import CRIB, SCORING, STARTER

_SAME_SIX = "2H 3S 4D 9C 9D KS"  # Throwing 9-9 or 9-K keeps five points, so only the crib decides between them.

CHAPTER = Chapter(
    later("The throw"),
    later("Which cards to keep"),
    (STARTER, SCORING),
    (
        replace(CRIB, name="throw-six"),
        Step(
            "throw-keep",
            CRIB.scene,
            later(
                "First look for the four cards that score most together. Cards in a row are strong, and a 5 is the "
                "best card of all."
            ),
            Throw(),
            later("Pick the two cards that you don't need, then press “To crib”."),
            later(
                "The 9 and the king can be spared. 4, 5, 6, 6 holds two fifteens, a pair and two runs: 12 points, even "
                "without the starter."
            ),
        ),
        Step(
            "throw-own",
            dealt(_SAME_SIX, dealer=YOU),
            later(
                "When you are the dealer, the crib scores for you. So give it something good: a pair, a 5, or two "
                "cards that add up to 15."
            ),
            Throw(),
            later("This is your crib. Keep the run, and throw two cards that score."),
            later("The pair of nines scores 2 in your crib, and your hand still has a run and a fifteen."),
        ),
        Step(
            "throw-theirs",
            dealt(_SAME_SIX, dealer=COMPUTER),
            later(
                "When the computer deals, the crib scores against you. Give it cards that are far apart, and try not "
                "to give a 5 or a pair."
            ),
            Throw(),
            later("The same six cards, but now it is the computer's crib. Throw two."),
            later("A 9 and a king rarely help each other, and your hand still has a run and a fifteen."),
        ),
        Step(
            "throw-end",
            shown("2H 3S 4D 9C", "KH", counted=True),
            later(
                "Keep the four cards that score together, and the starter may add more. Before you throw, always look "
                "at whose crib it is."
            ),
        ),
    ),
)
