"""Duplicate matches: the same deals are played once with the first player on each side, which cancels much luck.

With two players, arena_luck.py measures much of the luck that is left, and the report also gives results without it.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from math import sqrt
from statistics import fmean

from cribbage.ai.multiplayer import net_points
from cribbage.ai.odds import chances_before_deal
from cribbage.engine import events
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.match import FORMATS, Format, win_worth
from cribbage.engine.moves import DealCards, TurnStarter
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import Layout, lay_out

from .luck import luck_of
from .players import Player, move, name_of
from .workers import run_all

MOST_GAMES = 100_000
STAGES = ("play", "hand", "crib")

_CLUB = FORMATS["club"].worth
# The measure of luck has noise of its own, and taking out this share of it leaves the least. No share adds any bias.
_LUCK_SHARE = 0.6


@dataclass(frozen=True)
class Match:
    players: tuple[Player, Player]  # the first has one side, and the second all the others
    rules: Rules
    seed: str
    start: int | None = None
    form: Format | None = None  # the kind of match whose points the levels play for
    by_deal: bool = False  # see `play_set_by_deal`


@dataclass
class Tally:
    """What the first player got in one set, which is the same deals played once from each side."""

    games: int = 0
    wins: float = 0
    deals: int = 0
    lead: dict[str, float] = field(default_factory=lambda: dict.fromkeys(STAGES, 0.0))
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))
    club_points: float = 0  # the lead on a club card
    # With two players, how much of the wins and of that lead came from the cards.
    lucky_wins: float = 0.0
    lucky_club_points: float = 0.0


@dataclass(frozen=True)
class Estimate:
    mean: float
    margin: float  # half the 95% interval


@dataclass(frozen=True)
class Timing:
    mean: float
    p99: float


@dataclass(frozen=True)
class Result:
    games: int
    wins: Estimate
    even: float  # what an equal player would win
    points: dict[str, Estimate]  # ahead, a deal, by stage and in "all"
    milliseconds: tuple[Timing, Timing]
    title: str = ""  # who played, and under what rules
    # These have the luck of the cards taken out, and are None with three or four seats.
    adjusted_wins: Estimate | None = None
    club_points: Estimate | None = None  # ahead, a game, on a club card
    luck: Estimate | None = None  # what was taken from the wins; its true mean is 0

    def __str__(self) -> str:
        wins = f"wins {self.wins.mean:.1%} ± {100 * self.wins.margin:.1f} (an equal wins {self.even:.1%})"
        points = ", ".join(f"{stage} {lead.mean:+.2f} ± {lead.margin:.2f}" for stage, lead in self.points.items())
        times = " v ".join(f"mean {time.mean:.1f}, p99 {time.p99:.1f}" for time in self.milliseconds)
        lines = [f"{self.title}: {self.games} games, {wins}"]
        if (fair := self.adjusted_wins) and (club := self.club_points):
            lead = f"club-card points ahead a game {club.mean:+.3f} ± {club.margin:.3f}"
            lines.append(f"adjusted for luck: wins {fair.mean:.1%} ± {100 * fair.margin:.1f}, {lead}")
        return "\n  ".join((*lines, f"points ahead a deal: {points}", f"ms a decision: {times}"))


def _play_deal(game: Game, layout: Layout, choose: Callable[[Game], None]) -> Game:
    game.push(DealCards(layout.hands, layout.crib))
    while game.turn.kind not in ("deal", "over"):
        if game.turn.kind == "starter":
            game.push(TurnStarter(layout.starter))
        else:
            choose(game)
    return game


def _new_game(rules: Rules, start: int | None) -> Game:
    return Game(rules, 0, None if start is None else [start] * rules.variant.sides)


def play_game(rules: Rules, seed: str, start: int | None, choose: Callable[[Game], None]) -> Game:
    """Deal from the seed until the game ends. `choose` makes every move that isn't the deck's."""
    game = _new_game(rules, start)
    while game.turn.kind != "over":
        _play_deal(game, lay_out(rules.variant, seed, len(game.deals) + 1), choose)
    return game


def _timed_move(match: Match, side: int, seed: str, tally: Tally, game: Game) -> None:
    player = int(match.rules.variant.side_of(game.turn.seat) != side)
    began = time.perf_counter()
    move(game, match.players[player], seed, match.form)
    tally.seconds[player].append(time.perf_counter() - began)


def _club_lead(wins: float, skunks: float) -> float:
    """What more wins, and more skunks less times skunked, add. Turning a loss into a win is two wins' worth."""
    win, skunk, _ = _CLUB
    return 2 * win * wins + (skunk - win) * skunks


def _add_points(tally: Tally, game: Game, side: int) -> None:
    variant = game.rules.variant
    tally.deals += len(game.deals)
    points = {stage: [0] * variant.sides for stage in STAGES}
    for event in game.events:
        if isinstance(event, events.Scored) and event.reason in STAGES:
            points[event.reason][variant.side_of(event.seat)] += event.points
    for stage in STAGES:
        tally.lead[stage] += net_points(points[stage], side)


def play_set(match: Match, number: int) -> Tally:
    variant, tally, seed = match.rules.variant, Tally(), f"{match.seed}/{number}"
    for side in range(variant.sides):
        game = play_game(match.rules, seed, match.start, partial(_timed_move, match, side, f"mind {number}", tally))
        tally.games += 1
        tally.wins += game.winner == side
        _add_points(tally, game, side)
        if variant.seats == 2:
            tally.club_points += win_worth(match.rules, tuple(game.scores), _CLUB) * (1 if game.winner == side else -1)
            luck = luck_of(game, side, match.seed)
            tally.lucky_wins += _LUCK_SHARE * luck.win
            tally.lucky_club_points += _LUCK_SHARE * _club_lead(luck.win, luck.skunks)
    return tally


def play_set_by_deal(match: Match, number: int) -> Tally:
    """For two near equals. Each deal of one game is played again from the same score, with the players changed over.

    What the first player gains in a deal is valued by the table of chances. Over a game, those gains add up to its lead
    in wins, without the noise that two games gather once their scores have parted. Too little luck is left to
    be worth measuring.
    """
    rules, tally, seed = match.rules, Tally(games=2, wins=1), f"{match.seed}/{number}"
    scores = _new_game(rules, match.start).scores
    for deal in count():
        layout, dealer = lay_out(rules.variant, seed, deal + 1), deal % 2
        both = [
            _play_deal(Game(rules, dealer, scores), layout, partial(_timed_move, match, side, f"mind {number}", tally))
            for side in (0, 1)
        ]
        for side, game in enumerate(both):
            after = chances_before_deal(rules, game.scores[side], game.scores[1 - side], dealer=side != dealer)
            tally.wins += after.win - 0.5
            tally.club_points += _club_lead(after.win - 0.5, after.skunk - after.skunked)
            _add_points(tally, game, side)
        if max(scores := both[number % 2].scores) >= rules.target:
            break
    return tally


def ratio(amounts: Sequence[float], sizes: Sequence[float]) -> Estimate:
    """The sum of the amounts over the sum of the sizes, where each pair is an independent sample."""
    mean, samples = sum(amounts) / sum(sizes), len(sizes)
    squares = sum((amount - mean * size) ** 2 for amount, size in zip(amounts, sizes, strict=True))
    return Estimate(mean, 1.96 * sqrt(squares * samples / (samples - 1)) / sum(sizes))


def _timing(seconds: list[float]) -> Timing:
    return Timing(1000 * fmean(seconds), 1000 * sorted(seconds)[len(seconds) * 99 // 100])


def play_match(match: Match, games: int, jobs: int) -> Result:
    """At least this many games, in at least two whole sets."""
    variant = match.rules.variant
    if match.by_deal and variant.seats > 2:
        raise CribbageError("two-players-only", f"a match by deal is for two players, not for {variant.name}")
    sets = range(max(2, -(-games // variant.sides)))
    return summary(match, run_all(partial(play_set_by_deal if match.by_deal else play_set, match), sets, jobs, "sets"))


def summary(match: Match, tallies: Sequence[Tally]) -> Result:
    variant, deals, games = match.rules.variant, [tally.deals for tally in tallies], [tally.games for tally in tallies]
    points = {stage: ratio([tally.lead[stage] for tally in tallies], deals) for stage in STAGES}
    points["all"] = ratio([sum(tally.lead.values()) for tally in tallies], deals)
    first, second = (_timing([each for tally in tallies for each in tally.seconds[player]]) for player in (0, 1))
    wins = ratio([tally.wins for tally in tallies], games)
    title = f"{' v '.join(map(name_of, match.players))}, {variant.name} to {match.rules.target}"
    result = Result(sum(games), wins, 1 / variant.sides, points, (first, second), title)
    if variant.seats > 2:
        return result
    return replace(
        result,
        adjusted_wins=ratio([tally.wins - tally.lucky_wins for tally in tallies], games),
        club_points=ratio([tally.club_points - tally.lucky_club_points for tally in tallies], games),
        luck=ratio([tally.lucky_wins for tally in tallies], games),
    )
