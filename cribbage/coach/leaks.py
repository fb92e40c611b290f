"""Where the player's points go: by part of the game, and the one habit that costs most."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from .game_grades import GameGrades, Mistake
from .habits import AREAS, HABITS
from .rating import recent_games

# Habits change, so only the latest games count.
LEAK_GAMES = 30
_EXAMPLES = 3


@dataclass(frozen=True)
class Habit:
    name: str
    cost: float  # points a game
    times: int
    examples: list[Mistake]


@dataclass(frozen=True)
class Leaks:
    games: int
    areas: dict[str, float]  # points lost a game
    recent_games: int  # 0 until there are enough for a trend
    recent_areas: dict[str, float]
    habit: Habit | None


def _costliest_habit(games: Sequence[GameGrades]) -> Habit | None:
    """A habit is named only if it has led to a real mistake, which can be shown."""
    made = sorted((mistake for game in games for mistake in game.mistakes), key=lambda mistake: -mistake.cost)
    shown = {mistake.habit for mistake in made}
    losses = {habit: [game.habits.get(habit, (0, 0)) for game in games] for habit in HABITS if habit in shown}
    costs = {habit: fsum(points for points, _ in lost) / len(games) for habit, lost in losses.items()}
    if not any(costs.values()):
        return None
    name = max(costs, key=costs.__getitem__)
    examples = [mistake for mistake in made if mistake.habit == name][:_EXAMPLES]
    return Habit(name, costs[name], sum(times for _, times in losses[name]), examples)


def _costs_by_area(games: Sequence[GameGrades]) -> dict[str, float]:
    return {area: fsum(game.areas.get(area, 0) for game in games) / len(games) for area in AREAS if games}


def leaks_in(games: Sequence[GameGrades]) -> Leaks | None:
    """From games that are given oldest first."""
    if not (games := [game for game in games if game.areas][-LEAK_GAMES:]):
        return None
    recent = recent_games(len(games))
    recent_areas = _costs_by_area(games[len(games) - recent :])
    return Leaks(len(games), _costs_by_area(games), recent, recent_areas, _costliest_habit(games))
