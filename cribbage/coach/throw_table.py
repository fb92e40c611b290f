"""What each throw is worth: the crib's mean with those two cards in it, as the evaluator reckons it."""

from functools import cache
from itertools import combinations_with_replacement

from cribbage.ai.distribution import mean
from cribbage.ai.show import CribGuess
from cribbage.engine.cards import DECK, RANKS, Cards, in_order, without
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.engine.view import View

# Those in which a player throws two cards.
TABLE_VARIANTS = tuple(name for name, variant in VARIANTS.items() if variant.thrown == 2)
RANK_PAIRS = tuple(first + second for first, second in combinations_with_replacement(RANKS, 2))


@cache
def crib_worth(variant: str, thrown: Cards, is_own: bool) -> float:
    """With an ordinary player's throw, and knowing no other card."""
    view = View(Rules(VARIANTS[variant]), 0, (0, 0), dealer=0 if is_own else 1, hand=thrown)
    unseen = in_order(without(DECK, thrown))
    return mean(CribGuess(view, unseen, unseen).distribution(thrown, unseen))


def pair_worth(variant: str, ranks: str, is_own: bool) -> float:
    """For one of `RANK_PAIRS`, in different suits."""
    return crib_worth(variant, (ranks[0] + "C", ranks[1] + "D"), is_own)


def suited_bonus(variant: str) -> float:
    """What the chance of a flush adds when the cards share a suit. With a jack it is a little less."""
    return crib_worth(variant, ("2C", "3C"), True) - pair_worth(variant, "23", True)
