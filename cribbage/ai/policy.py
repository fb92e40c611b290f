"""The trained model of how a good player pegs in a two-player game. It sees its own cards, the pile and the score.

The score acts through an *aim*, such as "peg all I can" or "give nothing away". Each aim has its own weights, and a
trained table gives the aim for each score and hand.
"""

from collections.abc import Sequence
from functools import cache

from cribbage.engine.rules import LONGEST_GAME, Variant

from .chooser import Chooser
from .pile import Pile
from .policy_features import BLOCK_SIZE, KEPT_START, POINTS_START, STAGES, features_of
from .tables import AIMS, MOST_SHOWN_FOR_AIM, SHOW_SCORES, load_compact

EVEN_AIM = 0  # a point pegged and a point given away count the same
TEMPERATURE, IMITATION_TEMPERATURE = 5, 6
AIM_STRIDE = LONGEST_GAME + 1  # in `Policy.aims`

Choosers = list[list[Chooser]]  # by aim, then stage


def _chooser(w: Sequence[int], temperature: int) -> Chooser:
    def row_of(pile: Pile) -> list[int]:
        return [w[a] + w[b] + w[c] + w[d] + w[e] for a, b, c, d, e in features_of(pile)]

    return Chooser(row_of, w[POINTS_START:KEPT_START], w[KEPT_START:], temperature)


def _blocks(variant: Variant, name: str, temperature: int) -> list[Chooser]:
    weights = load_compact(variant, name)
    return [_chooser(weights[at : at + BLOCK_SIZE], temperature) for at in range(0, len(weights), BLOCK_SIZE)]


class Policy:
    def __init__(self, variant: Variant) -> None:
        blocks, self._aims = _blocks(variant, "policy", TEMPERATURE), load_compact(variant, "aims")
        # By stage: a model of the cards that early_cards.py leads to, which is quick enough to try on every holding.
        self.imitation = _blocks(variant, "imitation", IMITATION_TEMPERATURE)
        self.choosers: Choosers = [blocks[aim * STAGES : (aim + 1) * STAGES] for aim in range(AIMS)]

    def _aims_start(self, dealing: bool, shown: int) -> int:
        return (dealing * (MOST_SHOWN_FOR_AIM + 1) + min(shown, MOST_SHOWN_FOR_AIM)) * AIM_STRIDE**2

    def aims(self, dealing: bool, shown: int) -> memoryview:
        """For a player whose hand will show these points, its aim at index `own need * AIM_STRIDE + other's need`."""
        start = self._aims_start(dealing, shown)
        return memoryview(self._aims)[start : start + AIM_STRIDE**2]

    def aims_by_show(self, dealing: bool, need: int, other_need: int) -> Sequence[int]:
        start, end = (self._aims_start(dealing, shown) + need * AIM_STRIDE + other_need for shown in (0, SHOW_SCORES))
        aims = self._aims[start : end + 1 : AIM_STRIDE**2]
        return aims + aims[-1:] * (SHOW_SCORES + 1 - len(aims))


@cache
def policy_for(variant: Variant) -> Policy:
    return Policy(variant)
