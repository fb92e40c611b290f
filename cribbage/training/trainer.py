"""Every table of a variant."""

from dataclasses import dataclass

import numpy as np

from cribbage.engine.rules import Variant

from . import habits
from .deals import Ints, deal
from .multiplayer import rank_values
from .two_players import Round, train_two_players


@dataclass(frozen=True)
class Effort:
    deals: int  # thrown by an ordinary player; the other samples grow with it
    guesses: int  # how many of the opponent's holdings each hand is played against in the last round
    early_deals: int  # played to train the network for the first cards

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Each is larger than the one before, since only the last one's noise stays in the tables."""
        deals, guesses, step = self.deals, self.guesses, 1 if self.deals >= FULL.deals else 4
        return (
            Round(deals // 2, max(4, guesses // 24), deals // 100, deals // 5, 2 * step),
            Round(deals, max(4, guesses // 12), deals // 64, deals // 4, step),
            Round(3 * deals, guesses, deals // 16, deals, step),
        )


FULL = Effort(deals=1_000_000, guesses=2000, early_deals=24_000_000)
ROUGH = Effort(deals=50_000, guesses=100, early_deals=100_000)


def train(variant: Variant, seed: int, effort: Effort, jobs: int = 1) -> dict[str, Ints]:
    """One variant is trained in one process, whatever `jobs` is."""
    rng = np.random.default_rng([seed, *variant.name.encode()])
    style = habits.settle(variant, effort.deals // 4, rng)
    deals = deal(variant, effort.deals, style, rng)
    tables = {
        "keeps": habits.as_table(habits.keeps(variant, deals)),
        "cribs": habits.as_table(habits.cribs(variant, deals)),
        "spares": habits.spares_table(variant, deals),
    }
    if variant.seats > 2:
        return {**tables, "worths": rank_values(variant, deals)}
    return tables | train_two_players(variant, deals, style, effort.rounds, effort.early_deals, rng)
