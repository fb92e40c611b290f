"""Whether a card costs what the coach says: each is played out on the true hands, against the real opponent.

Our side goes on with the evaluator's best card against that opponent. Points are net pegging to the end of the play.
The chance of winning is the table's after the deal, or 1 or 0 if the game ends.
"""

import random
from argparse import ArgumentParser
from collections import Counter
from functools import partial
from itertools import repeat
from statistics import fmean
from typing import NamedTuple

from cribbage.ai.analysis import rank_chances
from cribbage.ai.evaluate import evaluate
from cribbage.ai.levels import LEVELS
from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.arena.result import Estimate, ratio
from cribbage.arena.workers import MOST_JOBS, cores, run_all
from cribbage.coach.what_if import prospects
from cribbage.engine.cards import Card
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import as_whole
from cribbage.engine.game import Game
from cribbage.engine.moves import DealCards, Play, Throw, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.rules import Rules
from cribbage.engine.view import View

from ._games import interval

_MOST_TRIES = 2000  # hands that hold the cards played, for each one that the level would have played so


class _Worth(NamedTuple):
    points: float
    chance: float  # of winning, in percent


class _Cost(NamedTuple):
    """Of one choice: the mean over its worse cards."""

    turn: str
    shown: _Worth
    real: _Worth


def _shown(view: View, against: str) -> dict[Card, _Worth]:
    """One card of each rank, best first."""
    by_rank = {each.cards[0][0]: each for each in evaluate(view, against=against)}
    return {each.cards[0]: _Worth(each.net, 100 * (each.win or 0)) for each in by_rank.values()}


def _played_out(game: Game, card: Card, against: str, seed: str) -> _Worth:
    seat, pegged_before, game = game.turn.seat, len(game.whole_position.earned), game.copy()
    game.push(Play(card))
    while game.turn.kind == "play":
        if game.turn.seat != seat:
            move(game, against, seed)
        elif len((view := game.position().view()).playable) == 1:
            game.push(Play(view.playable[0]))
        else:
            game.push(Play(next(iter(_shown(view, against)))))
    end = game.whole_position
    pegs = (points if who == seat else -points for who, stage, points in end.earned[pegged_before:] if stage == "play")
    return _Worth(sum(pegs), 100 * prospects(game.rules, seat, end.scores, end.dealer))


def _best_less_the_rest(worths: list[_Worth]) -> _Worth:
    return _Worth(*(best - fmean(rest) for best, *rest in zip(*worths, strict=True)))


def _costs_in_game(against: str, seed: str, number: int) -> list[_Cost]:
    seat, seed, costs = number % 2, f"{seed}/{number}", []

    def choose(game: Game) -> None:
        view = game.position().view()
        if view.seat != seat or len({card[0] for card in view.playable}) == 1 or not view.starter:
            move(game, "hard" if view.seat == seat else against, seed)
            return
        shown = _shown(view, against)
        real = [_played_out(game, card, against, seed) for card in shown]
        turn = f"{'dealer' if view.dealer == seat else 'pone'}'s card {len(view.played_by(seat)) + 1}"
        costs.append(_Cost(turn, _best_less_the_rest([*shown.values()]), _best_less_the_rest(real)))
        game.push(Play(next(iter(shown))))

    play_game(Rules(), seed, None, choose)
    return costs


def _print_row(name: str, games: list[list[_Cost]]) -> None:
    """Each game is one sample, since its choices share their cards."""
    counts, cells = [len(game) for game in games], []
    for unit in range(len(_Worth._fields)):
        shown = [sum(cost.shown[unit] for cost in game) for game in games]
        real = [sum(cost.real[unit] for cost in game) for game in games]
        cells += [f"{sum(shown) / sum(counts):.2f}", interval(ratio(real, counts)), interval(ratio(real, shown))]
    _print_cells(name, str(sum(counts)), *cells)


def _print_cells(name: str, *cells: str) -> None:
    print(f"{name:<16}" + "".join(f"{cell:>14}" for cell in cells), flush=True)


def _whole_games(against: str, seed: str, count: int, jobs: int) -> None:
    games = run_all(partial(_costs_in_game, against, seed), range(count), jobs, against)
    _print_cells("", "choices", "points shown", "real", "real/shown", "chance shown", "real", "real/shown")
    _print_row("all", games)
    for turn in sorted({cost.turn for game in games for cost in game}):
        _print_row(turn, [[cost for cost in game if cost.turn == turn] for game in games])


def _ranks_played(view: View) -> list[tuple[int, str | None]]:
    return [(seat, card and card[0]) for seat, card in view.history]


def _game_reaching(position: Position, against: str, seed: str) -> Game:
    """With a random hand from which the level really makes the opponent's plays, in any suits."""
    view, seat, rng = position.view(), position.turn.seat, random.Random(seed)
    theirs, ours, size = view.played_by(1 - seat), view.played_by(seat), view.rules.variant.dealt
    assert view.starter
    cards, needed, goal = position.unseen + theirs, Counter(card[0] for card in theirs), _ranks_played(view)
    dealt = (tuple(rng.sample(cards, size)) for _ in repeat(None))
    holding = (hand for hand in dealt if needed <= Counter(card[0] for card in hand))
    for attempt in range(_MOST_TRIES):
        hand = next(holding)
        game, mind = Game(view.rules, view.dealer, position.scores_at_deal), f"{seed}/{attempt}"
        game.push(DealCards([view.kept + view.thrown if each == seat else hand for each in (0, 1)]))
        game.push(Throw(view.thrown, seat))
        move(game, against, mind)
        game.push(TurnStarter(view.starter))
        while game.turn.kind == "play":
            now = game.position(seat).view()
            if (played := _ranks_played(now)) == goal and game.turn.seat == seat:
                return game
            if played != goal[: len(played)]:
                break
            if game.turn.seat == seat:
                game.push(Play(ours[len(now.played_by(seat))]))
            else:
                move(game, against, mind)
    raise CribbageError("never-reached", f"{against} didn't play those cards from any of {_MOST_TRIES} hands")


def _one_hand(text: str, cards: list[Card], against: str, seed: str, number: int) -> tuple[set[str], list[_Worth]]:
    """The ranks that the opponent holds, and what comes of each card."""
    game = _game_reaching(Position.parse(text), against, seed := f"{seed}/{number}")
    held = {card[0] for card in game.whole_position.hands[1 - game.turn.seat]}
    return held, [_played_out(game, card, against, seed) for card in cards]


def _mean(samples: list[float]) -> Estimate:
    return ratio(samples, [1] * len(samples))


def _one_position(text: str, against: str, seed: str, count: int, jobs: int) -> None:
    position = Position.parse(text)
    view, turn = position.view(), position.turn
    if view.rules.variant.seats > 2 or (turn.kind, turn.seat) != ("play", view.seat) or not view.thrown:
        raise CribbageError("no-choice", "--position needs two players, your throw, and your turn to play a card")
    shown = _shown(view, against)
    hands = run_all(partial(_one_hand, text, [*shown], against, seed), range(count), jobs, against)
    best = next(iter(shown.values()))
    _print_cells("", "points shown", "real", "cost shown", "real", "chance shown", "real", "cost shown", "real")
    for at, (card, worth) in enumerate(shown.items()):
        cells = []
        for unit, said in enumerate(worth):
            real = _mean([worths[at][unit] for _, worths in hands])
            cost = _mean([worths[0][unit] - worths[at][unit] for _, worths in hands])
            cells += [f"{said:.2f}", interval(real), f"{best[unit] - said:.2f}", interval(cost)]
        _print_cells(card, *cells)
    _print_cells("opponent holds", "believed", "real")
    for rank, chance in rank_chances(view, against).items():
        _print_cells(rank, f"{chance:.2f}", interval(_mean([rank in held for held, _ in hands])))


def run(args: list[str]) -> None:
    parser = ArgumentParser(prog="python -m tests.benchmarks costs", description=__doc__)
    parser.add_argument("--against", choices=LEVELS, action="append", help="may be repeated (default: hard, normal)")
    parser.add_argument("--games", type=int, default=400, help="or with --position, the opponent's hands (default 400)")
    parser.add_argument("--position", metavar="TEXT", help="only this one, with hands that would really have led to it")
    parser.add_argument("--seed", default="bench", metavar="TEXT")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes (default: one a core)")
    options = parser.parse_args(args)
    games, jobs = as_whole(options.games, "--games", 2, 100_000), as_whole(options.jobs, "--jobs", 1, MOST_JOBS)
    measure = partial(_one_position, options.position) if options.position else _whole_games
    for against in options.against or ("hard", "normal"):
        print(f"Against {against}, with 95% intervals. Chances are in percentage points.")
        measure(against, options.seed, games, jobs)
