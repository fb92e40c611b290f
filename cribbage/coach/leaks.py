"""Where the player's points go: each leak over time, those that have really changed, and the habit that costs most.

A *leak* is a part of the game or a habit.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, fsum

from .change import FOR_ONE_FIGURE, FOR_ONE_OF_MANY, LEAST_GAMES, Change, Loss, change_in, points_a_game
from .game_grades import GameGrades, Mistake
from .habits import AREAS, HABITS, drill_for
from .rating import RATED_GAMES

EVERYTHING = "everything"  # every throw and play together, as the rating has them
_LEAKS = (*HABITS, *AREAS)
# Habits change, so only the latest games say which costs most.
_HABIT_GAMES = 30
_EXAMPLES = 3
_MOST_PERIODS = 5
# A change that is only just sure comes and goes. It is news again only after this many games without it.
_QUIET_GAMES = 20


@dataclass(frozen=True)
class Habit:
    name: str
    cost: float  # points a game
    times: int
    examples: list[Mistake]


@dataclass(frozen=True)
class Leaks:
    games_needed: int  # before a change can be told from chance
    period: int  # the games in each figure of `over_time`
    over_time: dict[str, list[float | None]]  # points lost a game, oldest first; None where there was no chance
    changes: dict[str, Change]
    habit: Habit | None


def _losses(games: Sequence[GameGrades], leak: str) -> list[Loss]:
    if leak == EVERYTHING:
        return [(game.errors.cost, game.errors.decisions) for game in games]
    if leak in AREAS:
        return [(game.areas.get(leak, 0), game.chances.get(leak, 0)) for game in games]
    kind = "counting" if drill_for(leak) == "count" else drill_for(leak)
    return [(game.habits.get(leak, (0, 0))[0], game.chances.get(kind, 0)) for game in games]


def _latest(games: Sequence[GameGrades]) -> list[GameGrades]:
    return [game for game in games if game.chances][-RATED_GAMES:]


def _change(games: Sequence[GameGrades], leak: str) -> Change | None:
    return change_in(_losses(games, leak), FOR_ONE_FIGURE if leak == EVERYTHING else FOR_ONE_OF_MANY)


def changes_in(games: Sequence[GameGrades]) -> dict[str, Change]:
    """By leak, and for `EVERYTHING`. The surest comes first."""
    games = _latest(games)
    found = [(leak, change) for leak in (*_LEAKS, EVERYTHING) if (change := _change(games, leak))]
    return dict(sorted(found, key=lambda each: -each[1].strength))


def has_just_improved(games: Sequence[GameGrades], leak: str) -> bool:
    """Whether it is the last of these games that has made an improvement sure."""

    def had_improved(games_ago: int) -> bool:
        change = _change(_latest(games[: max(0, len(games) - games_ago)]), leak)
        return change is not None and change.is_better

    return had_improved(0) and not any(map(had_improved, range(1, _QUIET_GAMES + 1)))


def _habit(games: Sequence[GameGrades], name: str, change: Change | None) -> Habit:
    """One that has changed is judged only by the games since."""
    games = games[-min(_HABIT_GAMES, change.games if change else _HABIT_GAMES) :]
    made = [mistake for game in games for mistake in game.mistakes if mistake.habit == name]
    points, times = zip(*(game.habits.get(name, (0, 0)) for game in games), strict=True)
    return Habit(name, fsum(points) / len(games), sum(times), sorted(made, key=lambda each: -each.cost)[:_EXAMPLES])


def leaks_in(games: Sequence[GameGrades]) -> Leaks | None:
    """From games that are given oldest first."""
    if not (games := _latest(games)):
        return None
    changes, period = changes_in(games), ceil(len(games) / _MOST_PERIODS)
    periods = [slice(start, start + period) for start in range(len(games) % period, len(games), period)]
    figures = {leak: points_a_game(_losses(games, leak), periods) for leak in _LEAKS}
    over_time = {leak: each for leak, each in figures.items() if each.count(None) < len(periods)}
    # A habit is named only if it has led to a real mistake, which can be shown.
    habits = [habit for name in HABITS if (habit := _habit(games, name, changes.get(name))).examples and habit.cost]
    costliest = max(habits, key=lambda habit: habit.cost, default=None)
    return Leaks(max(0, LEAST_GAMES - len(games)), period, over_time, changes, costliest)
