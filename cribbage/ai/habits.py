"""What the opponent in a two-player game tends to keep and throw: its *habit*.

Each kind of player has one, but an expert's depends on the score. A pone that needs six points keeps other cards than
one in mid-game, and a dealer that needs three keeps cards to peg with. Training sorts all scores into a few groups with
like throws, and records each group's habit.
"""

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import fsum, sqrt
from operator import mul

from cribbage.engine.rules import LONGEST_GAME, Variant
from cribbage.engine.view import View

from .history import needs_before_deal, seat_of
from .kinds import EXPERT
from .odds import score_index
from .pegging_table import TheirPegging
from .ranks import ALL_RANKS, holdings, ways_to_hold
from .reading import read_opponent
from .tables import HABIT_ROWS, HABITS, PEG_CELLS, SHOW_SCORES, TRAITS, Table, load, load_row

# For each kind that the opponent may be: the kind, its row of the tables, and its share.
Rows = tuple[tuple[int, int, float], ...]

_GREATEST_ROOT = 255


@dataclass(frozen=True)
class Habit:
    throws: Table  # by holding: the square root of how often it is thrown, against pure chance
    shows: Table  # by starter, then points: the chance that the hand shows them
    pegging: TheirPegging


@lru_cache(maxsize=1)  # the habit and the belief both ask
def habit_rows(view: View, against: str | None) -> Rows:
    variant, needs, role = view.rules.variant, needs_before_deal(view), int(seat_of(view) != view.dealer)
    experts = load(variant, "habits")[role * LONGEST_GAME**2 + score_index(needs[view.dealer], needs[1 - view.dealer])]
    return tuple(
        (kind, role * HABIT_ROWS + (experts if kind == EXPERT else HABITS + kind), share)
        for kind, share in enumerate(read_opponent(view, against))
        if share
    )


@cache
def frequencies(variant: Variant, name: str, row: int, size: int) -> Sequence[float]:
    """A row of "habit-keeps" or "habit-throws", as the chance of each single set of cards."""
    squares = [root * root for root in load_row(variant, name, row, len(holdings(size)))]
    total: int = sum(map(mul, squares, ways_to_hold(size, [4] * len(ALL_RANKS))))
    return array("d", [square / total for square in squares])


def _blend(length: int, parts: Iterable[tuple[Sequence[float], float]]) -> list[float]:
    """The sum of these rows, each times its share."""
    scaled = ([share * each for each in row] for row, share in parts)
    return list(map(fsum, zip([0] * length, *scaled, strict=True)))


@lru_cache(maxsize=8)
def _mixed(variant: Variant, rows: Rows) -> Habit:
    def blend(name: str, length: int, shares: dict[int, float]) -> Table:
        parts = ((load_row(variant, name, row, length), share) for row, share in shares.items())
        return tuple(map(round, _blend(length, parts)))

    by_kind = ((frequencies(variant, "habit-throws", row, variant.thrown), share) for _, row, share in rows)
    most = max(throws := _blend(len(holdings(variant.thrown)), by_kind))
    roots = tuple(max(1, round(_GREATEST_ROOT * sqrt(each / most))) for each in throws)
    shows = blend("habit-shows", len(ALL_RANKS) * SHOW_SCORES, {row: share for _, row, share in rows})
    # One table has rows only for an expert's habits, and another only for the other kinds.
    role = rows[0][1] // HABIT_ROWS
    expert = {role * HABITS + row % HABIT_ROWS: share for kind, row, share in rows if kind == EXPERT}
    others = {role * EXPERT + kind: share for kind, _, share in rows if kind != EXPERT}
    traits, grid = blend("habit-traits", TRAITS, expert), blend("peg-kinds", PEG_CELLS, others)
    return Habit(roots, shows, TheirPegging(fsum(expert.values()), traits, grid))


def opponent_habit(view: View, against: str | None = None) -> Habit:
    return _mixed(view.rules.variant, habit_rows(view, against))
