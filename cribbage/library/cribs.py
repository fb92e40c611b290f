"""The table of what each throw is worth."""

from cribbage.coach.throw_table import RANK_PAIRS, TABLE_VARIANTS, pair_worth
from cribbage.engine.fields import as_choice


def crib_table(variant: str = "six-card") -> dict[str, tuple[float, float]]:
    """By the two ranks thrown, lower first, in different suits: the mean of your own crib, and of the opponent's.

    >>> [round(worth) for worth in crib_table()["TK"]]
    [3, 4]
    """
    as_choice(variant, "variant", TABLE_VARIANTS)
    return {pair: (pair_worth(variant, pair, True), pair_worth(variant, pair, False)) for pair in RANK_PAIRS}
