"""Each level's error rate, which the rating shows as landmarks, and how well one game's tells two levels apart."""

from argparse import ArgumentParser
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import fmean, variance

from cribbage.ai.levels import LEVELS
from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.arena.result import Estimate, ratio
from cribbage.coach.rating import Errors, rating_for, rating_of
from cribbage.coach.study import Study
from cribbage.engine.fields import as_whole
from cribbage.engine.game import Game
from cribbage.engine.rules import VARIANTS, Rules
from cribbage.table.save import Player, Save

from ._games import interval

_GAMES_IN_A_BAND = 4
# The chances of winning that count as each state of the game.
_STATES = {"lost": (0.0, 0.1), "close": (0.3, 0.7), "won": (0.9, 1.0)}


@dataclass(frozen=True)
class _Choice:
    points: float  # the cost on the rating's scale
    chance: float  # the cost in the variant's own unit
    win: float | None  # with the best choice


def _choices(rules: Rules, level: str, seed: str) -> list[_Choice]:
    """Seat 0's, in a game against normal."""

    def choose(game: Game) -> None:
        move(game, "normal" if game.turn.seat else level, seed)

    players = (Player(), *[Player(level="normal")] * (rules.variant.seats - 1))
    save = Save(play_game(rules, seed, None, choose), players)
    own = (decision for decision in Study(save, 0).decisions if decision.seat == 0)
    return [_Choice(decision.point_cost, decision.cost, decision.evaluate().best.win) for decision in own]


def _share_ranked_below(weaker: list[float], stronger: list[float]) -> Estimate:
    """Over every pair of one game from each, in percent. The interval allows for each game being in many pairs."""
    by_weaker = [100 * fmean(rate > other for other in stronger) for rate in weaker]
    by_stronger = [100 * fmean(other > rate for other in weaker) for rate in stronger]
    spread = sqrt(variance(by_weaker) / len(weaker) + variance(by_stronger) / len(stronger))
    return Estimate(fmean(by_weaker), 1.96 * spread)


def _errors(game: list[_Choice]) -> Errors:
    costs = [choice.points for choice in game]
    return Errors(len(costs), fsum(costs), fsum(cost**2 for cost in costs))


def _band_holds(games: list[list[_Choice]], variant: str, rating: int) -> list[bool]:
    starts = range(0, len(games) - _GAMES_IN_A_BAND + 1, _GAMES_IN_A_BAND)
    bands = (rating_of([_errors(game) for game in games[at : at + _GAMES_IN_A_BAND]], variant) for at in starts)
    return [band.low <= rating <= band.high for band in bands if band]


def _print_by_state(games: list[list[_Choice]]) -> None:
    for state, (least, most) in _STATES.items():
        made = [[each for each in game if each.win is not None and least <= each.win <= most] for game in games]
        if any(counts := [len(game) for game in made]):
            points = ratio([fsum(each.points for each in game) for game in made], counts)
            chance = ratio([100 * fsum(each.chance for each in game) for game in made], counts)
            print(f"  while the game is {state}: {interval(points)} points; {interval(chance)}% of the chance to win")


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks rating", description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each level (default 100)")
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS[:-1], help="hard's rate is 0")
    options = parser.parse_args(args)
    rules, numbers = Rules(VARIANTS[options.variant]), range(as_whole(options.games, "--games", 2, 100_000))
    rates, holds = {}, []
    print("The mean cost of a decision, with 95% intervals")
    for level in options.levels:
        games = [_choices(rules, level, f"rating/{level}/{number}") for number in numbers]
        rates[level] = [fmean(choice.points for choice in game) for game in games]
        rate = ratio([_errors(game).cost for game in games], [len(game) for game in games])
        print(f"{level}: {rate.mean:.3f} ± {rate.margin:.3f} points, a rating of {rating_for(rate.mean)}", flush=True)
        _print_by_state(games)
        holds += _band_holds(games, options.variant, rating_for(rate.mean))
    if holds:
        print(f"The band from {_GAMES_IN_A_BAND} games holds the level's rating {sum(holds)} times of {len(holds)}")
    if "easy" in rates and "normal" in rates:
        print(f"One game ranks easy below normal in {interval(_share_ranked_below(rates['easy'], rates['normal']))}%")
