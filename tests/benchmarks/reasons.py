"""How often a hint names an idea, over the decisions of games between two hard players."""

from argparse import ArgumentParser
from collections import Counter

from cribbage.arena.match import play_game
from cribbage.arena.result import ratio
from cribbage.coach.advice import advise
from cribbage.coach.claims import CLAIMS
from cribbage.coach.reason import GENERAL_KINDS
from cribbage.coach.reasons import reason
from cribbage.engine.fields import as_whole
from cribbage.engine.game import Game
from cribbage.engine.moves import Play, Throw
from cribbage.engine.rules import VARIANTS, Rules

from ._games import interval

_IDEAS = [kind for kind in CLAIMS if kind not in (*GENERAL_KINDS, "even", "forced") and not kind.startswith("tip-")]


def _kinds_in_a_game(rules: Rules, seed: str) -> Counter[str]:
    """The hint's choice is hard's, so one evaluation both explains a move and makes it."""
    kinds: Counter[str] = Counter()

    def move(game: Game) -> None:
        view = game.view(game.turn.seat)
        if view.starter and len({card[0] for card in view.playable}) == 1:
            game.push(Play(view.playable[0]))
            return
        given = reason(advice := advise(view))
        kinds[given.kind] += 1
        kinds["with two ideas"] += bool(given.also)
        if view.starter:
            game.push(Play(advice.best.cards[0]))
        else:
            game.push(Throw(advice.best.cards))

    play_game(rules, seed, None, move)
    return kinds


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks reasons", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--variant", choices=VARIANTS, default="six-card")
    options = parser.parse_args(args)
    numbers = range(as_whole(options.games, "--games", 2, 100_000))
    games = [_kinds_in_a_game(Rules(VARIANTS[options.variant]), f"reasons/{number}") for number in numbers]
    named, general = ([sum(game[kind] for kind in kinds) for game in games] for kinds in (_IDEAS, GENERAL_KINDS))
    mattering = [sum(both) for both in zip(named, general, strict=True)]
    total = sum(games, Counter[str]())
    print(f"{sum(mattering)} decisions matter, and {total['even']} hardly do, in {len(games)} games")
    print(f"A general reason: {interval(ratio([100 * count for count in general], mattering))}% of those that matter")
    print(f"Two ideas together: {total.pop('with two ideas', 0) / sum(mattering):.1%}")
    print(f"Ideas named: {sum(kind in total for kind in _IDEAS)} of {len(_IDEAS)}")
    print(", ".join(f"{kind} {count}" for kind, count in total.most_common()))
