"""The mean points that each of two players has still to score in a deal, as one seat can tell."""

from dataclasses import dataclass
from functools import cache
from math import fsum

from cribbage.engine.rules import Rules, Variant
from cribbage.engine.view import View

from .belief import believe
from .distribution import mean, pack
from .endings import crib_in_play
from .evaluate import Choice, ThrowValue
from .habits import opponent_habit
from .history import HEELS, seat_of
from .policy import EVEN_AIM
from .ranks import JACK_RANK, by_rank, unseen_cards
from .show import HandGuess, hand_points
from .tables import AIMS, DEALER_TOTALS, PEG_CELLS, SHOW_SCORES, load_row
from .weighed import thinned

_HOLDINGS_COUNTED = 200


@dataclass(frozen=True)
class ToCome:
    pegging: float  # before the starter is turned, with the dealer's heels
    hand: float
    crib: float

    @property
    def total(self) -> float:
        return self.pegging + self.hand + self.crib


def _usual_hand_of_opponent(view: View, against: str | None) -> float:
    shows = opponent_habit(view, against).shows
    return mean(pack([sum(shows[points::SHOW_SCORES]) for points in range(SHOW_SCORES)]))


@cache
def usual_pone_deal(variant: Variant) -> float:
    """The pone's pegging and hand, before any card is seen."""
    grid = load_row(variant, "peg-means", EVEN_AIM * AIMS + EVEN_AIM, PEG_CELLS)
    pegging = sum(chance * (cell // DEALER_TOTALS) for cell, chance in enumerate(grid)) / sum(grid)
    return pegging + _usual_hand_of_opponent(View.opening(Rules(variant), 0, (0, 0)), None)


def _hand_of_opponent(view: View, against: str | None) -> float:
    other = 1 - seat_of(view)
    guess, belief = (
        HandGuess(view, other, unseen_cards(view)),
        thinned(believe(view, other, against), _HOLDINGS_COUNTED),
    )
    shows = [weight * mean(guess.distribution(*guess.kind(ranks))) for ranks, weight in belief]
    return fsum(shows) / fsum(weight for _, weight in belief)


def points_to_come(view: View, choice: Choice, against: str | None = None) -> tuple[ToCome, ToCome]:
    """The seat's own and its opponent's, if it makes this choice."""
    assert choice.pegs is not None and choice.gives is not None
    if isinstance(choice, ThrowValue):
        unseen = unseen_cards(view)
        hand, their_hand, crib = choice.hand_mean, _usual_hand_of_opponent(view, against), choice.crib_mean
        heels = HEELS * by_rank(unseen)[JACK_RANK] / len(unseen)
    else:
        assert view.starter
        hand, their_hand = hand_points(view.kept, view.starter), _hand_of_opponent(view, against)
        crib, heels = mean(crib_in_play(view, unseen_cards(view), opponent_habit(view, against))), 0
    if view.seat == view.dealer:
        return ToCome(choice.pegs + heels, hand, crib), ToCome(choice.gives, their_hand, 0)
    return ToCome(choice.pegs, hand, 0), ToCome(choice.gives + heels, their_hand, crib)
