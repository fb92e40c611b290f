"""Whether the review's luck averages zero against hard, part by part, and what each level's choices cost.

Each set of deals is played from both sides. The arena's luck of the hands and of the starters has a mean of exactly
zero, so whatever follows those two is taken out of each part, which leaves its mean as it was.
"""

from argparse import ArgumentParser
from functools import partial

import numpy as np

from cribbage.ai.levels import LEVELS
from cribbage.arena.luck import luck_of
from cribbage.arena.result import Estimate
from cribbage.arena.workers import MOST_JOBS, cores, run_all
from cribbage.coach.review import review
from cribbage.coach.study import Study
from cribbage.engine.fields import as_whole

from ._games import interval, played

_PARTS = ("deals", "starters", "held", "luck", "skill")


def _one_set(level: str, seed: str, number: int) -> list[list[float]]:
    """For each side, the review's parts and then the arena's two."""
    sides = []
    for seat in (0, 1):
        save = played(level, "hard", f"{seed}/{level}/{number}", seat)
        split, cards = review(Study(save), seat).split, luck_of(save.game, seat, seed)
        sides.append([*(getattr(split, part) for part in _PARTS), cards.win - cards.by_starters, cards.by_starters])
    return sides


def _steadied(samples: np.ndarray, controls: np.ndarray) -> Estimate:
    """The fitted value where the controls are zero."""
    inputs = np.column_stack([np.ones(len(samples)), controls])
    fit = np.linalg.lstsq(inputs, samples)[0]
    variance = np.sum((samples - inputs @ fit) ** 2) / (len(samples) - len(fit))
    return Estimate(fit[0], 1.96 * np.sqrt(variance * np.linalg.inv(inputs.T @ inputs)[0, 0]))


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks luck", description=__doc__)
    parser.add_argument("--games", type=int, default=600, help="for each level (default 600)")
    parser.add_argument("--level", choices=LEVELS, help="only this one")
    parser.add_argument("--seed", default="bench", metavar="TEXT")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    options = parser.parse_args(args)
    games, jobs = as_whole(options.games, "--games", 10, 100_000), as_whole(options.jobs, "--jobs", 1, MOST_JOBS)
    print("Percentage points of the chance of winning, a game, with 95% intervals")
    for level in [options.level] if options.level else LEVELS:
        sets = 100 * np.mean(run_all(partial(_one_set, level, options.seed), range(games // 2), jobs, level), axis=1)
        means = (f"{part} {interval(_steadied(sets[:, at], sets[:, -2:]))}" for at, part in enumerate(_PARTS))
        print(f"{level}:", ", ".join(means), flush=True)
