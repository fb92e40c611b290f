"""Whether the review's luck averages zero, and what each level's choices cost."""

from argparse import ArgumentParser
from dataclasses import asdict
from typing import Any

from cribbage.ai.levels import LEVELS
from cribbage.arena.luck import luck_of
from cribbage.arena.result import ratio
from cribbage.coach.review import review
from cribbage.coach.study import Study
from cribbage.engine.fields import as_whole

from ._games import interval, played

_STEADIER = "luck less the arena's"


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks luck", description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each level, against hard (default 500)")
    parser.add_argument("--level", choices=LEVELS, help="only this one")
    options = parser.parse_args(args)
    games = as_whole(options.games, "--games", 2, 100_000)
    print("Percentage points of the chance of winning, a game, with 95% intervals")
    for level in [options.level] if options.level else LEVELS:
        splits: list[dict[str, Any]] = []
        for number in range(games):
            save = played(level, "hard", f"{level}/{number}")
            split: dict[str, Any] = asdict(review(Study(save), 0).split)
            # The arena's measure of luck is known to average zero, so this has the same mean and less noise.
            splits.append(split | {_STEADIER: split["luck"] - luck_of(save.game, 0, "bench").win})
        parts = ("deals", "starters", "held", "luck", _STEADIER, "skill")
        means = {part: ratio([100 * split[part] for split in splits], [1] * games) for part in parts}
        print(f"{level}:", ", ".join(f"{part} {interval(mean)}" for part, mean in means.items()), flush=True)
