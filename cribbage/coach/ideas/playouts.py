"""The rest of a two-player play, played out quickly against a sample of the hands that the opponent may hold.

Both sides follow a simple rule here, so the results only say where later points come from. How many there are is
the evaluator's to say.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cribbage.ai.analysis import likely_holdings
from cribbage.ai.odds import needs
from cribbage.ai.ranks import VALUES, Ranks, rank_of, ranks_of
from cribbage.engine.cards import RANKS, Card, without
from cribbage.engine.rules import MAX_COUNT
from cribbage.engine.view import View

_SAMPLE_SIZE = 48


class Peg(NamedTuple):
    is_ours: bool
    turn: int  # how many cards after the one being judged
    is_late: bool  # whether it comes after the card being judged, the reply and our answer in the same count
    rank: int  # of the card that pegged
    after: int  # the rank of the card before it in the count, if the other side played that; or -1
    kind: str  # "fifteen", "pair", "run", or "go" for 31, a go and the last card alike
    points: int


class Playout(NamedTuple):
    chance: float
    pegs: list[Peg]


def sample_holdings(view: View, against: str | None) -> list[tuple[Ranks, float]]:
    """A holding at each equal step through the chances, so the sample is even and always the same."""
    holdings, sample, reached = likely_holdings(view, 4 * _SAMPLE_SIZE, against), [], 0.5
    if len(holdings) <= _SAMPLE_SIZE:
        return [(tuple(map(RANKS.index, holding.ranks)), holding.chance) for holding in holdings]
    for holding in sorted(holdings, key=lambda holding: holding.ranks):
        steps, reached = divmod(reached + holding.chance * _SAMPLE_SIZE, 1)
        if steps:
            sample.append((tuple(map(RANKS.index, holding.ranks)), steps / _SAMPLE_SIZE))
    return sample


@lru_cache(maxsize=8192)
def _pair_or_run(pile: tuple[int, ...]) -> tuple[str, int]:
    for size in range(len(pile), 1, -1):
        ranks = set(pile[-size:])
        if len(ranks) == 1:
            return "pair", size * (size - 1)
        if size >= 3 and len(ranks) == size == max(ranks) - min(ranks) + 1:
            return "run", size
    return "", 0


def choose(pile: tuple[int, ...], count: int, hand: Ranks) -> int:
    """Take points; else keep off 5 and 21 and away from runs; else play high. A lead is best low or from a pair."""
    best, most = hand[0], -9.0
    for rank in hand:
        total = count + VALUES[rank]
        if total > MAX_COUNT:
            break
        worth = 0.01 * rank - 0.9 * (total in (5, 21)) - 0.3 * (5 < total < 15) + 0.3 * (hand.count(rank) > 1)
        if pile:
            worth += 2 * (total in (15, MAX_COUNT))
            if abs(rank - pile[-1]) <= len(pile):
                worth += _pair_or_run((*pile, rank))[1] or -0.4 * (abs(rank - pile[-1]) <= 2)
        if worth > most:
            best, most = rank, worth
    return best


def _pegs(pile: tuple[int, ...], first: int, hands: dict[bool, Ranks], *, single_count: bool) -> Iterator[Peg]:
    """`hands` has ours under True, without `first`, and theirs under False."""
    count, is_ours, rank = sum(VALUES[played] for played in pile), True, first
    turn, is_late, was_ours = 0, False, False
    while True:
        before = pile[-1] if pile and was_ours != is_ours else -1
        pile, count = (*pile, rank), count + VALUES[rank]
        if count == 15:
            yield Peg(is_ours, turn, is_late, rank, before, "fifteen", 2)
        if (found := _pair_or_run(pile))[1]:
            yield Peg(is_ours, turn, is_late, rank, before, *found)
        was_ours = is_ours
        theirs, own = hands[not is_ours], hands[is_ours]
        if theirs and count + VALUES[theirs[0]] <= MAX_COUNT:
            is_ours = not is_ours
        elif not (own and count + VALUES[own[0]] <= MAX_COUNT):
            yield Peg(is_ours, turn, is_late, rank, before, "go", 1 + (count == MAX_COUNT))
            if single_count or not (own or theirs):
                return
            pile, count, is_ours, is_late = (), 0, is_ours != bool(theirs), True
        hand = hands[is_ours]
        rank = hand[0] if len(hand) == 1 else choose(pile, count, hand)
        at = hand.index(rank)
        hands[is_ours], turn = hand[:at] + hand[at + 1 :], turn + 1
        is_late = is_late or turn > 2 or (turn == 2 and (was_ours or not is_ours))


def _until_out(pegs: Iterator[Peg], need: dict[bool, int]) -> list[Peg]:
    """Nothing is pegged after the card that wins the game."""
    made: list[Peg] = []
    for peg in pegs:
        if min(need.values()) <= 0 and (peg.turn > made[-1].turn or peg.points == 1):
            break
        need[peg.is_ours] -= peg.points
        made.append(peg)
    return made


def play_out(view: View, card: Card, holdings: list[tuple[Ranks, float]]) -> list[Playout]:
    assert view.seat is not None
    pile, left = tuple(map(rank_of, view.pile)), ranks_of(without(view.hand, (card,)))
    ours, theirs, playouts = needs(view)[view.seat], needs(view)[1 - view.seat], []
    for held, chance in holdings:
        pegs = _pegs(pile, rank_of(card), {True: left, False: held}, single_count=view.rules.variant.single_count)
        playouts.append(Playout(chance, _until_out(pegs, {True: ours, False: theirs})))
    return playouts


def mean_points(playouts: list[Playout], counts: Callable[[Peg], bool]) -> float:
    return sum(chance * peg.points for chance, pegs in playouts for peg in pegs if counts(peg))
