"""The figures behind the board's pictures: what the opponent holds, the replies to a card, and each starter."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from math import fsum
from typing import NamedTuple

from cribbage.ai import analysis
from cribbage.coach.reasons import owns_crib
from cribbage.engine.cards import RANKS, Card, Cards
from cribbage.engine.view import View

# With more cards than this in hand, no one hand is likely enough to be worth naming.
_FEW_CARDS = 2
_HANDS_NAMED = 3


class Opponent(NamedTuple):
    chances: dict[str, float]  # by rank, of holding at least one
    likeliest: Sequence[analysis.Holding]


class Replies(NamedTuple):
    """Ranks that peg the same, and have the same answer."""

    ranks: str
    chance: float
    points: int
    answer: Card | None
    answer_points: int


class Dangers(NamedTuple):
    scoring: list[Replies]  # the worst first
    harmless: float
    go: float


class Starter(NamedTuple):
    """Means over the rank's unseen suits."""

    rank: str
    left: int
    hand: float
    least: int
    most: int
    crib: float  # less than 0 for an opponent's crib
    win: float | None


def opponent(view: View, against: str | None) -> Opponent | None:
    """The next seat's unplayed cards, if it has any."""
    assert view.seat is not None
    held = view.held[view.rules.variant.after(view.seat)]
    if view.starter is None or not held:
        return None
    likeliest = analysis.likely_holdings(view, against=against)[:_HANDS_NAMED] if 1 < held <= _FEW_CARDS else []
    return Opponent(analysis.rank_chances(view, against), likeliest)


def dangers(view: View, card: Card, against: str | None) -> Dangers:
    replies = analysis.replies(view, card, against)
    alike: defaultdict[tuple[int, Card | None, int], dict[str, float]] = defaultdict(dict)
    for reply in replies:
        if reply.rank and reply.points:
            alike[reply.points, reply.answer, reply.answer_points][reply.rank] = reply.chance
    scoring = [
        Replies("".join(sorted(chances, key=RANKS.index)), fsum(chances.values()), *outcome)
        for outcome, chances in alike.items()
    ]
    return Dangers(
        sorted(scoring, key=lambda group: -group.points * group.chance),
        harmless=fsum(reply.chance for reply in replies if reply.rank and not reply.points),
        go=fsum(reply.chance for reply in replies if not reply.rank),
    )


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)


def _mean_effect(rank: str, effects: list[analysis.StarterEffect], crib_sign: int) -> Starter:
    hands, wins = [each.hand for each in effects], [each.win for each in effects if each.win is not None]
    crib = crib_sign * _mean([each.crib for each in effects])
    return Starter(rank, len(effects), _mean(hands), min(hands), max(hands), crib, _mean(wins) if wins else None)


def starters(view: View, thrown: Cards, against: str | None) -> list[Starter]:
    """`view` is from before the throw. A rank whose four cards have all been seen is left out."""
    by_rank = groupby(analysis.starter_effects(view, thrown, against), key=lambda effect: effect.starter[0])
    return [_mean_effect(rank, list(effects), 1 if owns_crib(view) else -1) for rank, effects in by_rank]
