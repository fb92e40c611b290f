"""Strategy: each maxim with a position in which the evaluator agrees with it, as a test checks."""

from dataclasses import dataclass
from functools import cached_property

from cribbage.engine.position import Position
from cribbage.engine.view import View
from cribbage.words import later


@dataclass(frozen=True)
class Maxim:
    says: str
    position: str
    best: str  # the cards to throw or play

    @cached_property
    def view(self) -> View:
        return Position.parse(self.position).view()


THE_THROW = {
    "five": Maxim(
        later(
            "**Keep fives with ten-cards.** Sixteen cards in the deck count 10, so a five nearly always finds a "
            "fifteen."
        ),
        "pone 0-0 hand 2C 5D 8S TH QC KD",
        "2C 8S",
    ),
    "double-run": Maxim(
        later(
            "**Keep a double run.** A run of three with one card paired is worth 8, and many starters add to it. It is "
            "seldom worth breaking."
        ),
        "pone 0-0 hand 2D 6C 9C 9D TS JH",
        "2D 6C",
    ),
    "own-crib": Maxim(
        later(
            "**Feed your own crib.** Fives, pairs, 2-3 and cards that make fifteen do best there. This five and king "
            "are two points already, and any ten-card adds more."
        ),
        "dealer 0-0 hand 2C 5D 7S 8H 9C KD",
        "5D KD",
    ),
    "their-crib": Maxim(
        later(
            "**Starve their crib.** Throw high cards that lie apart, and avoid fives and pairs. A ten and a king need "
            "two more cards for a run, while a seven and an eight would be a gift."
        ),
        "pone 0-0 hand 2C 3D 7S 8H TC KD",
        "TC KD",
    ),
}
THE_PLAY = {
    "lead": Maxim(
        later(
            "**Lead low, or from a pair.** No card makes fifteen on a four, and if they pair it, your other four pegs "
            "6. After a five, any ten-card pegs 2."
        ),
        "pone 20-24 hand 4C 4D 5S KH threw 9C QD starter 7H",
        "4C",
    ),
    "run": Maxim(
        later(
            "**Don't offer a run.** A six on their seven lets a five or an eight peg 3. When you can't score, play a "
            "card far from theirs."
        ),
        "dealer 20-24 hand 2S 5S 6C KH threw 3C QD starter AH played 7S",
        "KH",
    ),
    "twenty-one": Maxim(
        later(
            "**Don't make the count 5 or 21.** Any ten-card would then make 15 or 31. Here the seven makes 21, so play "
            "the queen."
        ),
        "pone 20-24 hand 7C 8D QS threw 2C QD starter KH played 4S TD",
        "QS",
    ),
    "low-cards": Maxim(
        later("**Keep low cards for the go.** An ace or a two often takes the last point, or makes 31."),
        "pone 20-24 hand AC 2D 7S threw 3C QD starter 6H played QS 9D",
        "7S",
    ),
}
BOARD_POSITION = {
    "play-on": Maxim(
        later(
            "**When you are short, play on.** You count first, and may never count again. Keep the most that you can, "
            "even if their crib gets a five and a king."
        ),
        "pone 102-104 hand 5D 7C 7H 8D 9S KS",
        "5D KS",
    ),
    "play-off": Maxim(
        later(
            "**When they are short, play off.** The same cards, but now you have points to spare and they are short. "
            "Only a big crib can save them, so keep the five out of it."
        ),
        "pone 96-86 hand 5D 7C 7H 8D 9S KS",
        "9S KS",
    ),
    "peg-out": Maxim(
        later(
            "**At the end, keep cards that peg.** The pone counts first and will probably go out, so your hand and "
            "crib hardly matter. Keep a spread of ranks, to have an answer to more of their cards."
        ),
        "dealer 117-116 hand AC 2D 4S 7H KC KD",
        "AC KC",
    ),
}
ABOUT_PAR = later(
    "Good players score about 16 as dealer and 10 as pone, so 26 in two deals. Counting back from 121 gives the par "
    "holes: begin a deal there, and average cards take you out just in time."
)
HOLE_TO_REACH = later(
    "Aim at a dealer's hole, to be reached by your next deal. A pone has only this deal to get there. A dealer has "
    "this deal, and another as pone. Say you are pone on {score}: reach {hole} by your next deal. You need {need}, and "
    "average {average}."
)
USING_PAR = later(
    "Do the same sum for your opponent: the closer call decides the race. If it is yours, play on: take points, even "
    "if you give as many back. If it is theirs, play off: pass up points to give fewer away. Hints do the sums for "
    "you, and a setting marks the holes on the board."
)
