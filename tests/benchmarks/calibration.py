"""Whether a player who follows the coach against hard wins as often as it says, at the throw and at the first card.

Each sample is one deal from a random score. Its result is 1 or 0 if the game ends, and otherwise the table's chance
from the new score. The row "table" checks that table in the same way, so the rows together cover whole games.
Each deal is played twice, with the player in each seat.
"""

import random
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cribbage.ai.evaluate import chances_before_deal, evaluate
from cribbage.arena.players import move
from cribbage.arena.result import ratio
from cribbage.arena.workers import MOST_JOBS, cores, run_all
from cribbage.engine.fields import as_whole
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards, Play, Throw, TurnStarter
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import lay_out

_ROLES = ("pone", "dealer")
_PHASES = ("mid-game", "last deal")


class _Said(NamedTuple):
    """One seat's chances through one deal."""

    table: float
    throw: float
    first_card: float
    result: float


_BANDS = {"all": (0.0, 1.01), "behind": (0.0, 0.35), "level": (0.35, 0.65), "ahead": (0.65, 1.01)}
# Each comparison: the chance that was said, and what came of it.
_GAPS: dict[str, Callable[[_Said], tuple[float, float]]] = {
    "table to result": lambda said: (said.table, said.result),
    "throw to first card": lambda said: (said.throw, said.first_card),
    "throw to result": lambda said: (said.throw, said.result),
    "first card to result": lambda said: (said.first_card, said.result),
}


def _one_deal(phase: str, seed: str, seat: int, number: int) -> _Said:
    """Seat 1 deals."""
    rng, rules = random.Random(f"{seed}/{phase}/{number}"), Rules()
    middle = rng.randint(20, 80)
    scores = [rng.randint(108, 119) if phase == "last deal" else middle + rng.randint(-12, 12) for _ in _ROLES]
    game, layout = Game(rules, 1, scores), lay_out(rules.variant, f"{seed}/{phase}", number + 1)
    said = [chances_before_deal(rules, scores[seat], scores[1 - seat], dealer=seat == 1).win]
    game.push(DealCards(layout.hands, layout.crib))
    while game.turn.kind not in ("deal", "over"):
        if game.turn.kind == "starter":
            game.push(TurnStarter(layout.starter))
        elif game.turn.seat != seat:
            move(game, "hard", "")
        else:
            best = evaluate(game.position().view(), against="hard")[0]
            said.append(best.win or 0.0)
            if game.turn.kind == "throw":
                game.push(Throw(best.cards))
            else:
                game.push(Play(best.cards[0]))
    result = chances_before_deal(rules, game.scores[seat], game.scores[1 - seat], dealer=seat == 0).win
    # If heels ends the game, there is no first card, and the result stands in for it.
    table, throw, first_card, *_ = *said, result
    return _Said(table, throw, first_card, result)


def _gap(pairs: list[tuple[float, float]]) -> str:
    if len(pairs) < 30:
        return "too few"
    gap = ratio([100 * (came - said) for said, came in pairs], [1] * len(pairs))
    return f"{gap.mean:+.1f} ± {gap.margin:.1f}"


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks calibration", description=__doc__)
    parser.add_argument("--deals", type=int, default=4000, help="in the last deal; half as many in mid-game")
    parser.add_argument("--phase", choices=_PHASES, help="only this one")
    parser.add_argument("--seed", default="bench", metavar="TEXT")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    options = parser.parse_args(args)
    deals, jobs = as_whole(options.deals, "--deals", 2, 1_000_000), as_whole(options.jobs, "--jobs", 1, MOST_JOBS)
    print("What came, less what was said, in percentage points with 95% intervals. Level is from 35% to 65%.")
    for phase in [options.phase] if options.phase else _PHASES:
        count = deals if phase == "last deal" else deals // 2
        print(f"\n{f'{phase}, {count} deals':<30}" + "".join(f"{band:>14}" for band in _BANDS))
        for seat, role in enumerate(_ROLES):
            samples = run_all(partial(_one_deal, phase, options.seed, seat), range(count), jobs, phase)
            for name, pair_of in _GAPS.items():
                pairs = [pair_of(sample) for sample in samples]
                gaps = (_gap([pair for pair in pairs if low <= pair[0] < high]) for low, high in _BANDS.values())
                print(f"{f'{role}, {name}':<30}" + "".join(f"{gap:>14}" for gap in gaps), flush=True)
