"""Adding up games: wins, skunks, streaks and mean points."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from cribbage.ai.levels import LEVELS
from cribbage.engine.rules import SIX_CARD

from .game_summary import MEANS, PARTS, GameSummary

# Who a game was against: computers of any level, of one level, or another person.
OPPONENTS = ("computer", *LEVELS, "people")


@dataclass(frozen=True)
class Filter:
    """Which games the statistics are about."""

    variant: str
    opponent: str | None  # None for any
    unmarked: bool = False

    @classmethod
    def like(cls, latest: GameSummary | None) -> "Filter":
        """What the statistics are about until the player chooses: games of the same kind as the latest."""
        if latest is None:
            return cls(SIX_CARD.name, "computer")
        return cls(latest.variant, "people" if latest.opponent == "people" else "computer")

    def takes(self, game: GameSummary) -> bool:
        is_opponent = self.opponent in (game.opponent, None) or (
            self.opponent == "computer" and game.opponent in LEVELS
        )
        return game.variant == self.variant and is_opponent and not (self.unmarked and game.marks)


class Hand(NamedTuple):
    points: int
    cards: Sequence[str]
    starter: str


@dataclass(frozen=True)
class Results:
    games: int
    wins: int
    marked: int
    skunks: int
    double_skunks: int
    skunked: int
    double_skunked: int
    streak: int  # wins in a row are above zero, losses below
    most_wins: int
    most_losses: int
    best: Hand | None

    @property
    def losses(self) -> int:
        return self.games - self.wins


def results_of(games: Sequence[GameSummary]) -> Results:
    """Of games that are in the order played."""
    streaks = [len(list(run)) * (1 if won else -1) for won, run in groupby(game.won for game in games)]
    given, taken = ([game.skunk for game in games if game.skunk and game.won == won] for won in (True, False))
    best = max((game for game in games if game.best_cards), key=lambda game: game.best_points, default=None)
    return Results(
        games=len(games),
        wins=sum(streak for streak in streaks if streak > 0),
        marked=sum(bool(game.marks) for game in games),
        skunks=len(given),
        double_skunks=given.count(2),
        skunked=len(taken),
        double_skunked=taken.count(2),
        streak=streaks[-1] if streaks else 0,
        most_wins=max([0, *streaks]),
        most_losses=-min([0, *streaks]),
        best=Hand(best.best_points, best.best_cards[:-1], best.best_cards[-1]) if best else None,
    )


def wins_and_losses(games: Sequence[GameSummary]) -> dict[str, tuple[int, int]]:
    """Against each opponent that has been played, weakest first."""
    results: dict[str, list[bool]] = {opponent: [] for opponent in OPPONENTS}
    for game in games:
        results[game.opponent].append(game.won)
    return {opponent: (sum(won), len(won) - sum(won)) for opponent, won in results.items() if won}


def mean_points(games: Sequence[GameSummary]) -> dict[tuple[str, str], tuple[float | None, float | None]]:
    """For each part of a deal and role, the player's mean and the other side's."""
    points = map(sum, zip(*(game.points for game in games), strict=True))
    times = map(sum, zip(*(game.times for game in games), strict=True))
    means = {mean: total / count for mean, total, count in zip(MEANS, points, times, strict=False) if count}
    return {part: (means.get((part, True)), means.get((part, False))) for part in PARTS}
