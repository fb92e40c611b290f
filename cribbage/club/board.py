"""A board for a game that is played with real cards. It knows only what was pegged, and when the crib was passed."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_list, as_whole
from cribbage.engine.match import next_dealer
from cribbage.engine.rules import MAX_CLAIM, Rules

from .names import as_name
from .stored import Format, Json

MOST_MOVES = 2000


class Move(NamedTuple):
    side: int
    points: int  # 0 when the crib passes to this side


def rules_for(sides: int, target: int) -> Rules:
    return Rules("three-player" if sides == 3 else "six-card", target)


@dataclass(frozen=True)
class Board:
    id: str = ""
    names: tuple[str, ...] = ("", "")  # by side; each may be empty
    target: int = 121
    first_dealer: int = 0
    is_facing: bool = True  # whether the other sides' buttons are turned to face across the table
    moves: tuple[Move, ...] = ()

    @property
    def rules(self) -> Rules:
        return rules_for(len(self.names), self.target)

    @cached_property
    def pegs(self) -> list[tuple[int, int]]:
        """Each side's back peg and front peg."""
        pegs = [(0, 0)] * len(self.names)
        for side, points in self.moves:
            if points:
                pegs[side] = pegs[side][1], min(pegs[side][1] + points, self.target)
        return pegs

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(front for _, front in self.pegs)

    @property
    def winner(self) -> int | None:
        return self.scores.index(self.target) if self.target in self.scores else None

    @property
    def is_under_way(self) -> bool:
        return any(self.scores) and self.winner is None

    @property
    def dealer(self) -> int:
        return next((side for side, points in reversed(self.moves) if not points), self.first_dealer)

    def peg(self, side: int, points: int) -> "Board":
        if self.winner is not None or side >= len(self.names) or len(self.moves) >= MOST_MOVES:
            return self
        return replace(self, moves=(*self.moves, Move(side, points)))

    def pass_crib(self) -> "Board":
        return self.peg((self.dealer + 1) % len(self.names), 0)

    def undo(self) -> "Board":
        return replace(self, moves=self.moves[:-1])

    def next_game(self, game_id: str) -> "Board":
        """The loser deals first."""
        dealer = 0 if self.winner is None else next_dealer(self.rules, self.scores, self.dealer)
        return replace(self, id=game_id, first_dealer=dealer, moves=())

    def set_up(self, names: tuple[str, ...], target: int, is_facing: bool) -> "Board":
        """The same game, if what has been pegged still fits."""
        moves = tuple(move for move in self.moves if move.side < len(names))
        is_too_short = target != self.target and (self.winner is not None or max(self.scores) >= target)
        if is_too_short or any(self.scores[len(names) :]):
            raise CribbageError("needs-new-game", "what has been pegged doesn't fit that board")
        return Board(self.id, names, target, self.first_dealer % len(names), is_facing, moves)


def read_sides(fields: Fields) -> tuple[tuple[str, ...], int]:
    """The names of two or three sides, and the game's length."""
    names = tuple(map(as_name, fields.items("names")))
    return names, rules_for(as_whole(len(names), "sides", 2, 3), fields.whole("target", 1, 999)).target


def _read(fields: Fields) -> Board:
    names, target = read_sides(fields)
    last, listed = len(names) - 1, fields.items("moves")
    as_whole(len(listed), "moves", 0, MOST_MOVES)
    moves, scores = [], [0] * len(names)
    for side, points in (as_list(move, "a move", 2) for move in listed):
        if max(scores) >= target:
            raise CribbageError("game-over", "a move comes after the end of the game")
        moves.append(move := Move(as_whole(side, "a side", 0, last), as_whole(points, "points", 0, MAX_CLAIM)))
        scores[move.side] += move.points
    dealer, is_facing = fields.whole("dealer", 0, last), fields.flag("facing")
    return Board(fields.text("id", longest=100), names, target, dealer, is_facing, tuple(moves))


def _write(board: Board) -> Json:
    sides = {"names": list(board.names), "target": board.target, "dealer": board.first_dealer}
    return {"id": board.id, **sides, "facing": board.is_facing, "moves": [list(move) for move in board.moves]}


BOARD = Format("real-board", _read, _write)


def merge_board(ours: Any, theirs: Any) -> Any:
    """Another game never takes the place of one that is being played here."""
    own, other = BOARD.readable(ours), BOARD.read(theirs)
    is_busy = own and own.is_under_way and not (other and other.id == own.id)
    return ours if is_busy else BOARD.keep_latest(ours, theirs)
