"""Every table of a variant, in the order that they depend on each other."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from cribbage.ai.ranks import holdings
from cribbage.engine.rules import Variant
from cribbage.host.workers import run_all

from . import habits, play, race
from .deals import Deals, Floats, Ints, deal


@dataclass(frozen=True)
class Effort:
    deals: int
    guesses: int  # how many of the opponent's holdings each hand is searched against


FULL = Effort(deals=1_000_000, guesses=1820)
ROUGH = Effort(deals=20_000, guesses=20)


def _search_every_hand(variant: Variant, keeps: Ints, guesses: int, jobs: int) -> Floats:
    by_role = []
    for dealing, role in enumerate(("pone", "dealer")):
        search = partial(play.searched, variant, keeps[1 - dealing].tolist(), bool(dealing), guesses)
        by_role.append(run_all(search, list(holdings(variant.kept)), jobs, f"{variant.name}: the {role}'s hands"))
    return np.array(by_role)


def train(variant: Variant, seed: int, effort: Effort, jobs: int) -> dict[str, Ints]:
    rng = np.random.default_rng([seed, *variant.name.encode()])
    style = habits.settle(variant, effort.deals // 4, rng)
    deals = deal(variant, effort.deals, style, rng)
    tables = {
        "keeps": habits.as_table(habits.keeps(variant, deals)),
        "cribs": habits.as_table(habits.cribs(variant, deals)),
        "spares": habits.spares_table(variant, deals),
    }
    if variant.seats > 2:
        return {**tables, "worths": play.worths_table(variant, deals, play.play(variant, deals))}
    over = _search_every_hand(variant, tables["keeps"], effort.guesses, jobs)
    samples: list[list[tuple[Deals, play.Plays]]] = []
    count = effort.deals  # for the first pair of aims, which decides all but the last deals of a game
    for row in race.styles(style, over):
        samples.append([])
        for aims in row:
            deals, count = deal(variant, count, aims, rng), effort.deals // 10
            samples[-1].append((deals, play.play(variant, deals)))
    deals, plays = samples[0][0]
    return {
        **tables,
        "pegs": play.pegs_table(over, deals, plays),
        "shows": race.shows_table(deals),
        "races": race.races_table(plays),
        "wins": race.wins_table(variant, samples),
    }
