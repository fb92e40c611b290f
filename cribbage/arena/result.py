"""A match's result, with 95% intervals."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS
from cribbage.engine.record import parse_record, replay

from .luck import luck_of
from .workers import run_all

STAGES = ("play", "hand", "crib")
CLUB = FORMATS["club"].worth

# The measure of luck has noise of its own, and taking out this share of it leaves the least. No share adds any bias.
_LUCK_SHARE = 0.6


@dataclass
class Tally:
    """What the first player got in one set, which is the same deals played once from each side."""

    games: int = 0
    wins: float = 0
    deals: int = 0
    lead: dict[str, float] = field(default_factory=lambda: dict.fromkeys(STAGES, 0.0))
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    club_points: float = 0  # the lead on a club card
    packed_records: list[bytes] = field(default_factory=list)  # by the first player's side

    def keep(self, game: Game) -> None:
        self.packed_records.append(zlib.compress(game.to_record().encode(), 1))


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float  # half the 95% interval


@dataclass(frozen=True)
class Timing:
    mean: float
    p99: float


class _WithoutLuck(NamedTuple):
    wins: Estimate | None = None
    club_points: Estimate | None = None
    luck: Estimate | None = None
    wins_by_set: Sequence[float] = ()


def ratio(amounts: Sequence[float], sizes: Sequence[float]) -> Estimate:
    """The sum of the amounts over the sum of the sizes, where each pair is an independent sample."""
    mean, samples = sum(amounts) / sum(sizes), len(sizes)
    squares = sum((amount - mean * size) ** 2 for amount, size in zip(amounts, sizes, strict=True))
    return Estimate(mean, 1.96 * sqrt(squares * samples / (samples - 1)) / sum(sizes))


def _timing(seconds: list[float]) -> Timing:
    return Timing(1000 * fmean(seconds), 1000 * sorted(seconds)[len(seconds) * 99 // 100])


def club_lead(wins: float, skunks: float) -> float:
    """What more wins, and more skunks less times skunked, add. Turning a loss into a win is two wins' worth."""
    win, skunk, _ = CLUB
    return 2 * win * wins + (skunk - win) * skunks


def _luck_in_set(seed: str, packed_records: list[bytes]) -> tuple[float, float]:
    """How much of the first player's wins, and of its lead on a club card, came from the cards."""
    wins = club_points = 0.0
    for side, packed in enumerate(packed_records):
        luck = luck_of(replay(parse_record(zlib.decompress(packed).decode())), side, seed)
        wins += _LUCK_SHARE * luck.win
        club_points += _LUCK_SHARE * club_lead(luck.win, luck.skunks)
    return wins, club_points


@dataclass(frozen=True)
class Result:
    games: int
    wins: Estimate
    even: float  # what an equal player would win
    points: dict[str, Estimate]  # ahead, a deal, by stage and in "all"
    milliseconds: tuple[Timing, Timing]
    title: str  # who played, and under what rules

    @classmethod
    def of(cls, tallies: Sequence[Tally], title: str, *, sides: int, luck_seed: str | None, jobs: int) -> "Result":
        """`luck_seed` is None where luck can't be measured."""
        deals, games = [tally.deals for tally in tallies], [tally.games for tally in tallies]
        points = {stage: ratio([tally.lead[stage] for tally in tallies], deals) for stage in STAGES}
        points["all"] = ratio([sum(tally.lead.values()) for tally in tallies], deals)
        first, second = (_timing([each for tally in tallies for each in tally.seconds[player]]) for player in (0, 1))
        wins = ratio([tally.wins for tally in tallies], games)
        result = cls(sum(games), wins, 1 / sides, points, (first, second), title)
        vars(result).update(_tallies=tallies, _luck_seed=luck_seed, _jobs=jobs)
        return result

    @cached_property
    def records(self) -> list[str]:
        """Each game's. The first player takes each side in turn, beginning with side 0."""
        return [zlib.decompress(packed).decode() for tally in vars(self)["_tallies"] for packed in tally.packed_records]

    @cached_property
    def _without_luck(self) -> _WithoutLuck:
        """It takes longer than the games between quick players do, so it waits until it is asked for."""
        tallies, seed, jobs = (vars(self)[name] for name in ("_tallies", "_luck_seed", "_jobs"))
        if seed is None:
            return _WithoutLuck()
        sets, games = [tally.packed_records for tally in tallies], [tally.games for tally in tallies]
        wins, club_points = zip(*run_all(partial(_luck_in_set, seed), sets, jobs, "luck", is_logged=False), strict=True)
        fair_wins = [tally.wins - lucky for tally, lucky in zip(tallies, wins, strict=True)]
        return _WithoutLuck(
            ratio(fair_wins, games),
            ratio([tally.club_points - lucky for tally, lucky in zip(tallies, club_points, strict=True)], games),
            ratio(wins, games),
            fair_wins,
        )

    @property
    def adjusted_wins(self) -> Estimate | None:
        """With the luck of the cards taken out. This and the next two are None with three or four seats."""
        return self._without_luck.wins

    @property
    def club_points(self) -> Estimate | None:
        """Ahead, a game, on a club card, with the luck taken out."""
        return self._without_luck.club_points

    @property
    def luck(self) -> Estimate | None:
        """What was taken from the wins. Its true mean is 0."""
        return self._without_luck.luck

    @property
    def adjusted_by_set(self) -> Sequence[float]:
        """Each set's wins without its luck, by which two matches on one seed can be compared in pairs."""
        return self._without_luck.wins_by_set

    def __str__(self) -> str:
        wins = f"wins {self.wins.mean:.1%} ± {100 * self.wins.margin:.1f} (an equal wins {self.even:.1%})"
        points = ", ".join(f"{stage} {lead.mean:+.2f} ± {lead.margin:.2f}" for stage, lead in self.points.items())
        times = " v ".join(f"mean {time.mean:.1f}, p99 {time.p99:.1f}" for time in self.milliseconds)
        lines = [f"{self.title}: {self.games} games, {wins}"]
        if (fair := self.adjusted_wins) and (club := self.club_points):
            lead = f"club-card points ahead a game {club.mean:+.3f} ± {club.margin:.3f}"
            lines.append(f"adjusted for luck: wins {fair.mean:.1%} ± {100 * fair.margin:.1f}, {lead}")
        return "\n  ".join((*lines, f"points ahead a deal: {points}", f"ms a decision: {times}"))
