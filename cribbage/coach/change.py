"""Whether a player loses fewer points than they used to, or more, beyond what chance explains.

The latest games are set against the earlier ones by the points lost for each chance to err. Losses are mostly zero and
sometimes large, so the test is a ratio of likelihoods (quasi-Poisson), which allows for that skew as a t-test doesn't.
Its noise is how much whole games differ, so a player whose form varies from game to game needs more proof.
"""

from collections.abc import Iterable, Sequence
from math import expm1, fsum, log
from typing import NamedTuple

# How many of the latest games are tried against the rest. Fewer than ten could be one tired evening.
_SPANS = (10, 15, 20, 30, 40, 50, 70)
_LEAST_ON_EACH_SIDE = _SPANS[0]
LEAST_GAMES = 2 * _LEAST_ON_EACH_SIDE
# The standard errors that a change must reach. The usual 2 would sooner or later be reached by chance, since every span
# is tried again after every game. `python -m tests.benchmarks progress` measures how often these are.
FOR_ONE_FIGURE, FOR_ONE_OF_MANY = 4.0, 4.7
_LEAST_POINTS_A_GAME = 0.2  # a smaller change isn't worth telling, however sure it is


Loss = tuple[float, int]  # in one game: the points lost, and the chances that it gave to lose them


class Change(NamedTuple):
    games: int  # the latest, which differ from those before them
    before: float  # points lost in a game with the usual number of chances
    now: float
    strength: float  # the larger, the surer

    @property
    def is_better(self) -> bool:
        return self.now < self.before


def points_a_game(games: Sequence[Loss], periods: Iterable[slice]) -> list[float | None]:
    """What each period lost, in a game with the usual number of chances. None if it gave no chance."""
    points, chances = zip(*games, strict=True)
    usual = sum(chances) / max(1, len(chances) - chances.count(0))
    return [usual * fsum(points[each]) / sum(chances[each]) if any(chances[each]) else None for each in periods]


def _deviance(lost: float, expected: float) -> float:
    return 2 * lost * log(lost / expected) if lost else 0.0


def change_in(games: Sequence[Loss], sure_at: float) -> Change | None:
    """From games that are given oldest first. One that gave no chance to err says nothing."""
    if len(games) < LEAST_GAMES:
        return None
    points, chances = zip(*games, strict=True)
    if (telling := len(games) - chances.count(0)) < LEAST_GAMES or not (lost := fsum(points)):
        return None
    rate = lost / sum(chances)
    noise = fsum([(each - rate * times) ** 2 for each, times in games]) / lost * telling / (telling - 1)
    # A real change swells the noise too, and most where games are few. This bar allows for that.
    bar = -telling * expm1(-(sure_at**2) / telling)
    found = []
    for span in _SPANS:
        earlier, recent = slice(-span), slice(-span, None)
        telling_before = len(chances[earlier]) - chances[earlier].count(0)
        if min(telling_before, telling - telling_before) < _LEAST_ON_EACH_SIDE:
            continue
        deviance = sum(_deviance(fsum(points[side]), rate * sum(chances[side])) for side in (earlier, recent))
        if noise and deviance > noise * bar:
            before, now = (figure or 0.0 for figure in points_a_game(games, (earlier, recent)))
            if abs(now - before) >= _LEAST_POINTS_A_GAME:
                found.append(Change(span, before, now, deviance / noise))
    surest = max(found, key=lambda change: change.strength, default=None)
    # If the player has changed again since, that is the news.
    return surest and (change_in(games[-surest.games :], sure_at) or surest)
