"""What the opponent in a two-player game tends to keep and throw at this score.

A pone that needs six points keeps other cards than one in mid-game, and a dealer that needs three keeps cards to peg
with. Training sorts all scores into a few groups with like throws, and records each group's *habit*.
"""

from dataclasses import dataclass

from cribbage.engine.rules import LONGEST_GAME
from cribbage.engine.view import View

from .history import needs_before_deal, seat_of
from .odds import score_index
from .ranks import ALL_RANKS, holdings
from .tables import HABITS, SHOW_SCORES, TRAITS, Table, load, load_row


@dataclass(frozen=True)
class Habit:
    keeps: Table  # by holding: the square root of how often it is kept, against pure chance
    throws: Table  # the same for what is thrown
    shows: Table  # by starter, then points: the chance that the hand shows them
    traits: Table  # the mean of the kept hands' pegging traits


def opponent_habit(view: View) -> Habit:
    variant, needs, role = view.rules.variant, needs_before_deal(view), int(seat_of(view) != view.dealer)
    at_score = role * LONGEST_GAME**2 + score_index(needs[view.dealer], needs[1 - view.dealer])
    row = role * HABITS + load(variant, "habits")[at_score]
    return Habit(
        load_row(variant, "habit-keeps", row, len(holdings(variant.kept))),
        load_row(variant, "habit-throws", row, len(holdings(variant.thrown))),
        load_row(variant, "habit-shows", row, len(ALL_RANKS) * SHOW_SCORES),
        load_row(variant, "habit-traits", row, TRAITS),
    )
