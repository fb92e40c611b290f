"""Which trained weights make up a card's appeal in policy.py.

Each aim has a block of weights for each stage of the play. A block is several small tables laid end to end, and a
*feature* is an index into it. All describe the position just after the card is played.
"""

from functools import lru_cache
from itertools import accumulate

from cribbage.engine.rules import MAX_COUNT

from .pile import Pile
from .ranks import ALL_RANKS, VALUES

STAGES = 9

_RANKS = len(ALL_RANKS)
_NO_CARD = _RANKS  # in place of the last card, once nothing can pair it or run with it
_MOST_DANGER = 23
_ROOMS = 3  # the count is up to 11, up to 21, or more
_GAPS = 6  # the card before the last is from 2 below it to 2 above, or out of reach
_STEPS = 9  # the kept card is from 4 below the last to 4 above
_POINTS = 16
_MOST_HOLDINGS = 455  # of three cards

(
    _UNUSED,  # its weight is always 0
    _COUNT_AND_LAST,
    _DANGER,  # the points for pairs and runs that all replies together would peg
    _COUNT_AND_KEPT,
    _LAST_AND_KEPT,
    _RUN_WITH_KEPT,
    _KEPT_WOULD_PEG,  # if the other says go
    DETAIL_START,  # count, last card and kept card together; to save room, only the even aim has weights here
    POINTS_START,  # the points pegged by this card
    KEPT_START,  # the kept cards taken together
    BLOCK_SIZE,
) = accumulate(
    (
        1,
        (MAX_COUNT + 1) * (_RANKS + 1),
        _MOST_DANGER + 1,
        (MAX_COUNT + 1) * _RANKS,
        _ROOMS * (_RANKS + 1) * _RANKS,
        _ROOMS * _GAPS * _STEPS,
        _POINTS,
        (MAX_COUNT + 1) * (_RANKS + 1) * _RANKS,
        _POINTS,
        _MOST_HOLDINGS,
    ),
    initial=0,
)

Features = tuple[tuple[int, int, int, int, int], ...]


def stage_of(cards: int, other_cards: int, alone: bool) -> int:
    """For a player with two or more cards. It is `alone` if the other has said go, or has no cards."""
    return 3 * (cards - 2) + (2 if alone or not other_cards else other_cards >= cards)


def features_of(pile: Pile) -> Features:
    """Five features for each rank that may be kept, then five for an empty place in the hand, and five for the pile."""
    return _features(pile.count, pile.latest[-2:], pile.points)


@lru_cache(maxsize=256)  # all of them would take 30 MB
def _features(count: int, latest: tuple[int, ...], points: bytes) -> Features:
    last = latest[-1] if latest else _NO_CARD
    count_and_last = count * (_RANKS + 1) + last
    room = (count > 11) + (count > 21)
    gap = latest[0] - last + 2 if len(latest) == 2 and abs(latest[0] - last) <= 2 else _GAPS - 1
    danger = sum(pegged - 2 * (count + VALUES[rank] in (15, MAX_COUNT)) for rank, pegged in enumerate(points))

    def for_kept(rank: int) -> tuple[int, int, int, int, int]:
        is_near = bool(latest) and abs(rank - last) <= _STEPS // 2
        return (
            _COUNT_AND_KEPT + count * _RANKS + rank,
            _LAST_AND_KEPT + (room * (_RANKS + 1) + last) * _RANKS + rank,
            _RUN_WITH_KEPT + (room * _GAPS + gap) * _STEPS + rank - last + _STEPS // 2 if is_near else _UNUSED,
            _KEPT_WOULD_PEG + points[rank] if rank < len(points) else _UNUSED,
            DETAIL_START + count_and_last * _RANKS + rank,
        )

    for_pile = (_COUNT_AND_LAST + count_and_last, _DANGER + min(danger, _MOST_DANGER), _UNUSED, _UNUSED, _UNUSED)
    return (*map(for_kept, ALL_RANKS), (_UNUSED,) * 5, for_pile)
