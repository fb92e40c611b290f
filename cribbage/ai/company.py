"""The play with three or four seats: each card is tried against the same sampled hands, played out sensibly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import fsum

from cribbage.engine.rules import Variant
from cribbage.engine.view import View

from .belief import believe, draw, seat_of
from .odds import needs
from .opponent import plain
from .pile import EMPTY, Pile, pile_of
from .ranks import Hand, Ranks, hand_of, rank_of, rank_points, ranks_of
from .show import hand_points

_SAMPLES = 307  # a prime, so that any stride visits them all
_STRIDES = (1, 119, 190, 67)  # by seat, to pair the seats' samples evenly
_GAME = 10  # in points, for a game that ends in this deal
_USUAL_CRIB = 4


@dataclass(frozen=True)
class Outcome:
    merit: float
    reply: float
    net: float


def play_out(variant: Variant, pile: Pile, hands: list[Hand], last: int) -> Iterator[tuple[int, int]]:
    """Each seat and what it pegs, card by card and go by go, as all play sensibly after `last`. Uses up `hands`."""
    seats = variant.seats
    seat, passes = last, 0
    while True:
        seat = (seat + 1) % seats
        hand = hands[seat]
        if hand.lowest <= pile.highest:
            rank = hand.lowest if hand.forced else plain(pile, hand)
            yield seat, pile.points[rank]
            pile, hands[seat], passes = pile.next[rank] or pile.after(rank), hand.without[rank], 0
        elif (passes := passes + 1) == seats:
            if pile is EMPTY:
                return
            yield seat, pile.go
            if variant.single_count:
                return
            pile, passes = EMPTY, 0


def net_points(points: Sequence[int], side: int) -> float:
    """A side's points, less the mean of the other sides'."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def _samples(view: View, seat: int) -> list[tuple[Hand, int]]:
    """What a seat may hold, and what its hand would then show."""
    assert view.starter
    if seat == view.seat:
        return [(hand_of(ranks_of(view.hand)), hand_points(view.kept, view.starter))] * _SAMPLES
    belief, known = believe(view, seat), ranks_of((*view.played_by(seat), view.starter))
    drawn: list[Ranks] = list(draw(belief, fsum(weight for _, weight in belief) / _SAMPLES))
    mixed = (drawn[at * _STRIDES[seat] % _SAMPLES] for at in range(_SAMPLES))
    return [(hand_of(ranks), rank_points(*ranks, *known)) for ranks in mixed]


def _try(view: View, rank: int, deals: list[tuple[tuple[Hand, int], ...]]) -> Outcome:
    variant, me, need = view.rules.variant, seat_of(view), needs(view)
    pile, sides, order = pile_of(view.pile), variant.sides, variant.clockwise_from(view.dealer)
    after, ours, following = pile.after(rank), variant.side_of(me), variant.after(me)
    pegged, wins, replies = [0] * sides, [0] * sides, 0
    for deal in deals:
        hands, points = [hand for hand, _ in deal], [0] * sides
        hands[me], points[ours] = hands[me].without[rank], pile.points[rank]
        winner = ours if points[ours] >= need[ours] else None
        if winner is None:
            if hands[following].lowest <= after.highest:
                replies += after.points[plain(after, hands[following])]
            winner = _first_out(play_out(variant, after, hands, me), points, need)
        pegged = [total + more for total, more in zip(pegged, points, strict=True)]
        if winner is None:
            winner = _first_out(
                iter([*((seat, deal[seat][1]) for seat in order), (view.dealer, _USUAL_CRIB)]), points, need
            )
        if winner is not None:
            wins[winner] += 1
    net = net_points(pegged, ours) / _SAMPLES
    return Outcome(net + _GAME * net_points(wins, ours) / _SAMPLES, replies / _SAMPLES, net)


def _first_out(awards: Iterator[tuple[int, int]], points: list[int], need: list[int]) -> int | None:
    """Add awards to the sides' points until one side has what it needs."""
    for seat, award in awards:
        if award:
            side = seat % len(points)
            points[side] += award
            if points[side] >= need[side]:
                return side
    return None


def outcomes_in_company(view: View) -> dict[int, Outcome]:
    deals = list(zip(*(_samples(view, seat) for seat in range(view.rules.variant.seats)), strict=True))
    return {rank: _try(view, rank, deals) for rank in dict.fromkeys(map(rank_of, view.playable))}
