"""A rating from decisions, on our own scale: 2000 for a player with hard's choices, and less for every error."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, fsum, sqrt
from typing import Literal, NamedTuple

from .change import FOR_ONE_FIGURE, LEAST_GAMES, change_in

Trend = Literal["rising", "falling", "steady"]

RATED_GAMES = 100
TREND_GAMES = 10

_TOP = 2000
# The rating halves for each half a point lost in the mean decision.
_FALL = 1.386
_NORMAL_95 = 1.96
# A few decisions say little about how much a player's costs vary, so this many points of typical errors are added.
_TYPICAL_ERRORS, _TYPICAL_VARIANCE_TO_RATE = 10, 1.2

# By variant, each level's error rate, from `python -m tests.benchmarks rating`.
LEVEL_ERROR_RATES = {
    "six-card": {"easy": 0.48, "casual": 0.3, "normal": 0.18, "strong": 0.09, "hard": 0.0},
    "five-card": {"easy": 0.53, "casual": 0.33, "normal": 0.18, "strong": 0.07, "hard": 0.0},
    "three-player": {"easy": 0.4, "casual": 0.28, "normal": 0.17, "strong": 0.15, "hard": 0.0},
    "four-player": {"easy": 0.53, "casual": 0.36, "normal": 0.21, "strong": 0.14, "hard": 0.0},
}


class Errors(NamedTuple):
    """One game's throws and plays."""

    decisions: int
    cost: float  # the sum of their costs in points
    squares: float  # the sum of the squares of those costs


@dataclass(frozen=True)
class Rating:
    rating: int
    low: int  # the ends of its 95% interval
    high: int
    error_rate: float
    games: int
    decisions: int
    trend: Trend | None  # None until there are enough games
    recent_games: int  # the trend compares this many of the latest games with the rest
    change: int
    levels: dict[str, int]  # each computer's rating, weakest first
    nearest: str


def rating_for(error_rate: float) -> int:
    return round(_TOP * exp(-_FALL * max(0.0, error_rate)))


def error_rate_of(games: Sequence[Errors]) -> float | None:
    decisions = sum(game.decisions for game in games)
    return fsum(game.cost for game in games) / decisions if decisions else None


def _likely_rates(games: Sequence[Errors]) -> tuple[float, float, float]:
    """The error rate, between the ends of its 95% interval.

    Costs vary more for a player who makes more errors, so the interval reaches further up than down. It is Wilson's
    interval for a mean whose variance is in proportion to it.
    """
    decisions, rate = sum(game.decisions for game in games), error_rate_of(games) or 0.0
    deviations = max(0.0, fsum(game.squares for game in games) - decisions * rate * rate)
    variance_to_rate = (deviations + _TYPICAL_ERRORS * _TYPICAL_VARIANCE_TO_RATE) / (decisions * rate + _TYPICAL_ERRORS)
    shift = _NORMAL_95**2 * variance_to_rate / decisions / 2
    margin = sqrt(2 * shift * rate + shift * shift)
    return rate + shift - margin, rate, rate + shift + margin


def _trend(games: Sequence[Errors]) -> tuple[Trend | None, int, int]:
    """With the number of recent games that it goes by, and how much higher they rate than the rest."""
    if len(games) < LEAST_GAMES:
        return None, 0, 0
    if not (change := change_in([(game.cost, game.decisions) for game in games], FOR_ONE_FIGURE)):
        return "steady", TREND_GAMES, 0
    before, now = (plain_rating(some) or 0 for some in (games[: -change.games], games[-change.games :]))
    return "rising" if change.is_better else "falling", change.games, now - before


def plain_rating(games: Sequence[Errors]) -> int | None:
    rate = error_rate_of(games)
    return None if rate is None else rating_for(rate)


def rating_of(games: Sequence[Errors], variant: str) -> Rating | None:
    """From games that are given oldest first. None until one of them has a decision."""
    games = [game for game in games if game.decisions][-RATED_GAMES:]
    if not games:
        return None
    least, rate, most = _likely_rates(games)
    rating, (trend, recent, change) = rating_for(rate), _trend(games)
    levels = {level: rating_for(its_rate) for level, its_rate in LEVEL_ERROR_RATES[variant].items()}
    return Rating(
        rating=rating,
        low=rating_for(most),
        high=rating_for(least),
        error_rate=rate,
        games=len(games),
        decisions=sum(game.decisions for game in games),
        trend=trend,
        recent_games=recent,
        change=change,
        levels=levels,
        nearest=min(levels, key=lambda level: abs(levels[level] - rating)),
    )
