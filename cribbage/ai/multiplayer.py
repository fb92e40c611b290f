"""The play with three or four seats, where there is no table of chances and choices are valued in points.

Each card is tried against the same sample of hands, and every seat then plays by the rule of thumb in `Pile.appeal`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cribbage.engine.cards import Cards
from cribbage.engine.rules import Variant
from cribbage.engine.view import View

from .belief import believe
from .history import seat_of
from .odds import needs
from .pile import EMPTY, Pile, pile_of
from .ranks import ALL_RANKS, Hand, hand_of, rank_of, rank_points, ranks_of
from .show import hand_points
from .tables import WORTH_POINT, WORTH_ZERO, load_row
from .weighed import sample

GOING_OUT_BONUS = 10  # in points, for winning the game in this deal

_SAMPLES = 307  # a prime, so that any stride visits them all
_STRIDES = (1, 119, 190, 67)  # each seat steps through its sample differently, so that like hands aren't dealt together
_USUAL_CRIB = 4

_Deal = tuple[tuple[Hand, int], ...]  # by seat: its unplayed cards, and what its hand will show


@dataclass(frozen=True)
class CardResult:
    merit: float  # `net`, with the bonus for going out
    reply: float
    net: float


def pegging_of_hand(view: View, kept: Cards) -> float:
    """The net points that these cards can be expected to peg for the seat's side."""
    variant = view.rules.variant
    by_rank = load_row(variant, "worths", (seat_of(view) - view.dealer - 1) % variant.seats, len(ALL_RANKS))
    return sum(by_rank[rank] - WORTH_ZERO for rank in ranks_of(kept)) / WORTH_POINT


def by_rule_of_thumb(pile: Pile, hand: Hand) -> int:
    """The rank to play, from a hand that can play."""
    return max(hand.choices, key=pile.sort_key or pile.preference())


def play_out(variant: Variant, pile: Pile, hands: list[Hand], last: int) -> Iterator[tuple[int, int]]:
    """Each seat and what it pegs, for every card and go after the seat `last` has played. It uses up `hands`."""
    seats = variant.seats
    seat, passes = last, 0
    while True:
        seat = (seat + 1) % seats
        hand = hands[seat]
        if hand.lowest <= pile.highest:
            rank = hand.lowest if hand.forced else by_rule_of_thumb(pile, hand)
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


def _sampled_hands(view: View, seat: int) -> list[tuple[Hand, int]]:
    assert view.starter
    if seat == view.seat:
        return [(hand_of(ranks_of(view.hand)), hand_points(view.kept, view.starter))] * _SAMPLES
    drawn, known = sample(believe(view, seat), _SAMPLES), ranks_of((*view.played_by(seat), view.starter))
    mixed = (drawn[at * _STRIDES[seat] % _SAMPLES] for at in range(_SAMPLES))
    return [(hand_of(ranks), rank_points(*ranks, *known)) for ranks in mixed]


def _add_until_out(awards: Iterable[tuple[int, int]], points: list[int], need: list[int]) -> int | None:
    """Add each seat's award to its side's points. Stop at the first side that has what it needs, and return it."""
    for seat, award in awards:
        if award:
            side = seat % len(points)
            points[side] += award
            if points[side] >= need[side]:
                return side
    return None


def _try_card(view: View, rank: int, deals: list[_Deal]) -> CardResult:
    variant, me, need = view.rules.variant, seat_of(view), needs(view)
    pile, sides, order = pile_of(view.pile), variant.sides, variant.clockwise_from(view.dealer)
    after, ours, next_seat = pile.after(rank), variant.side_of(me), variant.after(me)
    pegged, wins, replies = [0] * sides, [0] * sides, 0
    for deal in deals:
        hands, points = [hand for hand, _ in deal], [0] * sides
        hands[me], points[ours] = hands[me].without[rank], pile.points[rank]
        winner = ours if points[ours] >= need[ours] else None
        if winner is None:
            if hands[next_seat].lowest <= after.highest:
                replies += after.points[by_rule_of_thumb(after, hands[next_seat])]
            winner = _add_until_out(play_out(variant, after, hands, me), points, need)
        pegged = [total + more for total, more in zip(pegged, points, strict=True)]
        if winner is None:
            shows = [*((seat, deal[seat][1]) for seat in order), (view.dealer, _USUAL_CRIB)]
            winner = _add_until_out(shows, points, need)
        if winner is not None:
            wins[winner] += 1
    net = net_points(pegged, ours) / _SAMPLES
    return CardResult(net + GOING_OUT_BONUS * net_points(wins, ours) / _SAMPLES, replies / _SAMPLES, net)


def try_cards(view: View) -> dict[int, CardResult]:
    """By each rank that the seat can play."""
    deals = list(zip(*(_sampled_hands(view, seat) for seat in range(view.rules.variant.seats)), strict=True))
    return {rank: _try_card(view, rank, deals) for rank in dict.fromkeys(map(rank_of, view.playable))}
