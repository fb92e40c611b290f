"""Laying cards in turn, up to 31."""

from cribbage.lesson.scenes import Deal
from cribbage.lesson.steps import Chapter, Step
from cribbage.lesson.tasks import Choose, Play
from cribbage.words import later

from .introductions import PEGS

_CANNOT_PLAY = Deal("9D 6S 7C QD", "KS 8H 3C TH", "KS 9D 8H")


def _play(name: str, deal: Deal, says: str, asks: str, if_right: str, explains: tuple[str, ...] = ()) -> Step:
    return Step(name, deal.scene(), says, Play(deal), asks, if_right, explains)


CHAPTER = Chapter(
    later("The play and go"),
    later("Laying cards in turn, up to 31"),
    (PEGS,),
    (
        _play(
            "play-count",
            Deal("2C 7H 9S KD", "4D 8C TS QH", "4D"),
            later(
                "In **the play**, you take turns laying one card face up. Their total is **the count**. An ace adds 1, "
                "and a jack, a queen or a king adds 10."
            ),
            later("The computer has laid a 4. Press any of your four cards to lay it."),
            later(
                "{before} and {value} make the count {total}. Most cards score nothing, but some do, as you'll see "
                "next."
            ),
            explains=("play", "count"),
        ),
        _play(
            "play-fifteen",
            Deal("2C 8S TH KD", "7D 9C QH 4S", "7D"),
            later("Bringing the count to exactly 15 is called a **fifteen**. It pegs 2 points."),
            later("The count is 7. Make it 15."),
            later("7 and 8 make 15, so you peg 2."),
            explains=("fifteen",),
        ),
        _play(
            "play-pair",
            Deal("2C 6D 9S KD", "9H 3S 5H 8C", "2C 9H"),
            later("Matching the card that was just laid makes a **pair**. That pegs 2 points as well."),
            later("The computer has just laid a 9. Make a pair."),
            later(
                "Two nines peg 2. But take care: another 9 would be **three of a kind**, and peg 6 for the computer."
            ),
            explains=("pair", "of-a-kind"),
        ),
        _play(
            "play-run",
            Deal("2D 3H 7S KD", "4C 6H 9C QS", "2D 4C"),
            later(
                "When the last three or more cards could be put in a row, like 4, 5, 6, they are a **run**. It pegs a "
                "point a card, in whatever order they were laid."
            ),
            later("A 2 and a 4 are on the table. Make a run."),
            later("2, 4, 3 is a run of three, so you peg 3."),
            explains=("run",),
        ),
        _play(
            "play-thirty-one",
            Deal("9H 2C 5D 8H", "KC 7S AD QH", "KC 9H 7S"),
            later("The count may never pass 31, so a card that is too big is dimmed. Making exactly 31 pegs 2 points."),
            later("The count is 26. Make it 31."),
            later("Exactly 31: you peg 2. The count then starts again from 0, with the cards that are left."),
        ),
        _play(
            "play-go",
            Deal("9D 8H 2C 6S", "QS KC TH 7D", "9D QS 8H"),
            later(
                "A player whose cards would all pass 31 says **“go”**. The other lays any cards that fit. Whoever laid "
                "the last one pegs 1, or 2 for exactly 31."
            ),
            later("The computer has said “go” at 27. Lay the card that fits."),
            later("Nobody can add to 29. You laid the last card, so you peg 1 for the go."),
            explains=("go",),
        ),
        Step(
            "play-stuck",
            _CANNOT_PLAY.scene(),
            later("Now it happens to you. The count is 27, and your smallest card is a 6."),
            Choose(
                ("play-anyway", "say-go", "take-card"),
                "say-go",
                later("The count may not pass 31, and nobody takes new cards."),
                _CANNOT_PLAY.after("3C"),
            ),
            later("What do you do?"),
            later(
                "You say “go”; the game says it for you. The computer lays a 3 and pegs 1. Then you start again from 0."
            ),
        ),
        _play(
            "play-last",
            Deal("KD QD 9S 7H", "TS AC 4H 6D", "TS KD AC QD 4H 9S 6D"),
            later("The play lasts until all eight cards are laid. The very last card pegs 1, or 2 for exactly 31."),
            later("Lay your last card."),
            later(
                "You peg 1 for the last card. Now both players pick their four cards up again, to score them as a hand."
            ),
        ),
        Step(
            "play-end",
            Deal("2C 8S TH KD", "7D 9C QH 4S", "7D 8S").scene(),
            later(
                "Make 15 or 31, a pair or a run, and try to lay the last card. If a card fits, you must play. If none "
                "does, it is a go."
            ),
        ),
    ),
)
