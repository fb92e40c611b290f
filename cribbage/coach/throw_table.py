"""What each throw is worth: the crib's mean with those two cards in it, as the evaluator reckons it."""

from itertools import combinations_with_replacement

from cribbage.ai.rough_throws import usual_crib
from cribbage.engine.cards import RANKS
from cribbage.engine.rules import VARIANTS

# Those in which a player throws two cards.
TABLE_VARIANTS = tuple(name for name, variant in VARIANTS.items() if variant.thrown == 2)
RANK_PAIRS = tuple(first + second for first, second in combinations_with_replacement(RANKS, 2))


def pair_worth(variant: str, ranks: str, is_own: bool) -> float:
    """For one of `RANK_PAIRS`, in different suits."""
    return usual_crib(VARIANTS[variant], (ranks[0] + "C", ranks[1] + "D"), is_own)


def suited_bonus(variant: str) -> float:
    """What the chance of a flush adds when the cards share a suit. With a jack it is a little less."""
    return usual_crib(VARIANTS[variant], ("2C", "3C"), True) - pair_worth(variant, "23", True)
