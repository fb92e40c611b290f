"""Duplicate matches: the same deals are played once with the first player on each side, which cancels much luck.

With two players, luck.py measures much of the luck that is left, and the report also gives results without it.
"""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count

from cribbage.ai.multiplayer import net_points
from cribbage.ai.odds import chances_before_deal
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.match import Format, win_worth
from cribbage.engine.moves import STARTERS, DealCards
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import Layout, lay_out

from .players import Player, move, name_of
from .result import CLUB, STAGES, Result, Tally, club_lead
from .workers import run_all

MOST_GAMES = 100_000

# The scores at the first deal: by side, or one for all. Side 0 deals first, and the players take each side in turn.
Start = int | Sequence[int] | None


@dataclass(frozen=True)
class Match:
    players: tuple[Player, Player]  # the first has one side, and the second all the others
    rules: Rules
    seed: str
    start: Start = None
    form: Format | None = None  # the kind of match whose points the levels play for
    by_deal: bool = False  # see `play_set_by_deal`
    sends_earlier: bool = False  # whether a command's requests hold the game's earlier deals


def _play_deal(game: Game, layout: Layout, choose: Callable[[Game], None]) -> Game:
    game.push(DealCards.of(layout.hands, layout.crib))
    while game.turn.kind not in ("deal", "over"):
        if game.turn.kind == "starter":
            game.push(STARTERS[layout.starter])
        else:
            choose(game)
    return game


def _new_game(rules: Rules, start: Start) -> Game:
    return Game(rules, 0, [start] * rules.variant.sides if isinstance(start, int) else start)


def play_game(rules: Rules, seed: str, start: Start, choose: Callable[[Game], None]) -> Game:
    """Deal from the seed until the game ends. `choose` makes every move that isn't the deck's."""
    game = _new_game(rules, start)
    while game.turn.kind != "over":
        _play_deal(game, lay_out(rules.variant, seed, game.whole_position.deal + 1), choose)
    return game


def _timed_move(match: Match, side: int, seed: str, tally: Tally, game: Game) -> None:
    player = int(match.rules.variant.side_of(game.turn.seat) != side)
    began = time.perf_counter()
    move(game, match.players[player], seed, match.form, sends_earlier=match.sends_earlier)
    tally.seconds[player].append(time.perf_counter() - began)


def _add_points(tally: Tally, game: Game, side: int) -> None:
    variant = game.rules.variant
    tally.deals += game.whole_position.deal
    points = {stage: [0] * variant.sides for stage in STAGES}
    for after in game.after_each_deal():
        for seat, stage, earned in after.earned:
            points[stage][variant.side_of(seat)] += earned
    for stage in STAGES:
        tally.lead[stage] += net_points(points[stage], side)


def play_set(match: Match, number: int) -> Tally:
    variant, tally, seed = match.rules.variant, Tally(), f"{match.seed}/{number}"
    for side in range(variant.sides):
        game = play_game(match.rules, seed, match.start, partial(_timed_move, match, side, f"mind {number}", tally))
        tally.games += 1
        tally.keep(game)
        tally.wins += game.winner == side
        _add_points(tally, game, side)
        if variant.seats == 2:
            tally.club_points += win_worth(match.rules, tuple(game.scores), CLUB) * (1 if game.winner == side else -1)
    return tally


def play_set_by_deal(match: Match, number: int) -> Tally:
    """For two near equals. Each deal of one game is played again from the same score, with the players changed over.

    What the first player gains in a deal is valued by the table of chances. Over a game, those gains add up to its lead
    in wins, without the noise that two games gather once their scores have parted. Too little luck is left to
    be worth measuring.
    """
    rules, tally, seed = match.rules, Tally(games=2, wins=1), f"{match.seed}/{number}"
    scores = _new_game(rules, match.start).scores
    both = [_new_game(rules, match.start)] * 2
    for deal in count():
        layout, dealer = lay_out(rules.variant, seed, deal + 1), deal % 2
        before, both = both, [Game(rules, dealer, scores) for _ in both]
        for side, game in enumerate(both):
            game.remember(before[side].whole_position)
            _play_deal(game, layout, partial(_timed_move, match, side, f"mind {number}", tally))
            after = chances_before_deal(rules, game.scores[side], game.scores[1 - side], dealer=side != dealer)
            tally.wins += after.win - 0.5
            tally.club_points += club_lead(after.win - 0.5, after.skunk - after.skunked)
            _add_points(tally, game, side)
        if max(scores := both[number % 2].scores) >= rules.target:
            break
    return tally


def play_match(match: Match, games: int, jobs: int) -> Result:
    """At least this many games, in at least two whole sets."""
    variant = match.rules.variant
    if match.by_deal and variant.seats > 2:
        raise CribbageError("two-players-only", f"a match by deal is for two players, not for {variant.name}")
    sets = range(max(2, -(-games // variant.sides)))
    tallies = run_all(partial(play_set_by_deal if match.by_deal else play_set, match), sets, jobs, "sets")
    title = f"{' v '.join(map(name_of, match.players))}, {variant.name} to {match.rules.target}"
    luck_seed = match.seed if variant.seats == 2 else None
    return Result.of(tallies, title, sides=variant.sides, luck_seed=luck_seed, jobs=jobs)
