"""Matches between bots."""

from collections.abc import Sequence

from cribbage.ai.levels import LEVELS
from cribbage.arena import match as arena
from cribbage.arena import workers
from cribbage.arena.players import Bot
from cribbage.arena.result import Result
from cribbage.engine.fields import as_choice, as_seed, as_whole
from cribbage.engine.rules import Rules

from .games import Position


def play_match(
    bot: Bot | str,
    opponent: Bot | str = "normal",
    games: int = 100,
    *,
    variant: str = "six-card",
    target: int | None = None,
    start: int | Sequence[int] | None = None,
    seed: str | int = "1",
    jobs: int = 1,
) -> Result:
    """Play a bot against a level or another bot, each deal from both sides. Print the result for the arena's report."""
    for player in (bot, opponent):
        if not callable(player):
            as_choice(player, "a player that is not a function", LEVELS)
    rules = Rules(variant, target)
    if isinstance(start, Sequence):
        start = Position.opening(rules, 0, start).scores
    elif start is not None:
        start = as_whole(start, "start", 0, rules.target - 1)
    games, jobs = as_whole(games, "games", 1, arena.MOST_GAMES), as_whole(jobs, "jobs", 1, workers.MOST_JOBS)
    return arena.play_match(arena.Match((bot, opponent), rules, as_seed(seed), start), games, jobs)
