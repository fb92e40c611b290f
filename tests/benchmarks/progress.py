"""How often a player who doesn't change is told that they have, and how soon one who does is told.

A simulated player's games are drawn from a level's graded games, and the player looks after every one.
"""

import random
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from math import inf, sqrt

from cribbage.coach.change import Change
from cribbage.coach.game_grades import GameGrades, grade_game
from cribbage.coach.leaks import EVERYTHING, changes_in
from cribbage.coach.study import Study
from cribbage.engine.fields import as_whole

from ._games import played

_LEVELS = ("easy", "normal", "strong")
_STEPS = (("easy", "normal"), ("easy", "strong"), ("normal", "strong"))
_GAMES_BEFORE, _GAMES_AFTER = 30, 70
_NEWS: dict[str, Callable[[str, Change], bool]] = {
    "anything": lambda leak, change: change.is_better,
    "a leak": lambda leak, change: change.is_better and leak != EVERYTHING,
}


def _share(count: int, total: int) -> str:
    """With Wilson's interval, which suits rare events."""
    middle, margin = count + 1.92, 1.96 * sqrt(count * (total - count) / total + 0.96)
    low, high = max(0, middle - margin) / (total + 3.84), (middle + margin) / (total + 3.84)
    return f"{count / total:.1%} ({low:.1%} to {high:.1%})"


def _median(waits: Sequence[float]) -> str:
    ordered, margin = sorted(waits), 0.98 / sqrt(len(waits))
    middle, low, high, most = (ordered[int(share * len(waits))] for share in (0.5, 0.5 - margin, 0.5 + margin, 0.9))
    return f"{middle} ({low} to {high}), and 9 in 10 by {most}".replace("inf", f"over {_GAMES_AFTER}")


def _ways_told(games: list[GameGrades]) -> set[bool]:
    return {change.is_better for end in range(len(games)) for change in changes_in(games[: end + 1]).values()}


def _waits(games: list[GameGrades]) -> dict[str, float]:
    waits: dict[str, float] = {}
    for wait in range(1, _GAMES_AFTER + 1):
        changes = changes_in(games[: _GAMES_BEFORE + wait]).items()
        waits = {name: wait for name, is_news in _NEWS.items() if any(is_news(*each) for each in changes)} | waits
        if len(waits) == len(_NEWS):
            break
    return waits


def measure(pools: dict[str, list[GameGrades]], players: int, looks: int) -> None:
    rng = random.Random("progress")
    told = [_ways_told(rng.choices(pools[level], k=looks)) for level in _LEVELS for _ in range(players)]
    print(f"Of {len(told)} players who don't change, those told at any time in {looks} games, with 95% intervals")
    for way, is_better in (("better", True), ("worse", False)):
        print(f"  that they are {way}: {_share(sum(is_better in ways for ways in told), len(told))}", flush=True)
    print(f"After {_GAMES_BEFORE} games at one level, the median games at the next until the player is told")
    for before, after in _STEPS:
        careers = (
            rng.choices(pools[before], k=_GAMES_BEFORE) + rng.choices(pools[after], k=_GAMES_AFTER)
            for _ in range(players)
        )
        waits = [*map(_waits, careers)]
        for name in _NEWS:
            print(f"  {before} to {after}, that {name} has improved: {_median([w.get(name, inf) for w in waits])}")


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks progress", description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="to grade for each level (default 50)")
    parser.add_argument("--players", type=int, default=50, help="for each level (default 50)")
    parser.add_argument("--looks", type=int, default=200, help="games for one who doesn't change (default 200)")
    options = parser.parse_args(args)
    numbers = range(as_whole(options.games, "--games", 2, 100_000))
    pools = {
        level: [grade_game(Study(played(level, "normal", f"progress/{level}/{number}"), 0)) for number in numbers]
        for level in _LEVELS
    }
    measure(pools, as_whole(options.players, "--players", 10, 100_000), as_whole(options.looks, "--looks", 1, 100_000))
