"""What the coach's benchmarks share: games between computer levels, as the page would store them."""

from functools import partial

from cribbage.arena.match import play_game
from cribbage.arena.players import move
from cribbage.arena.result import Estimate
from cribbage.engine.game import Game
from cribbage.engine.rules import Rules
from cribbage.table.save import Player, Save


def _move(levels: tuple[str, ...], seed: str, game: Game) -> None:
    move(game, levels[game.turn.seat], seed)


def played(own: str, other: str, seed: str, seat: int = 0) -> Save:
    """A finished six-card game against the level `other`, saved as a person's, whose moves the level `own` chose."""
    order = -1 if seat else 1
    game = play_game(Rules(), seed, None, partial(_move, (own, other)[::order], seed))
    return Save(game, (Player(), Player(level=other))[::order], seed, id=seed)


def interval(estimate: Estimate) -> str:
    return f"{estimate.mean:.2f} ± {estimate.margin:.2f}"
