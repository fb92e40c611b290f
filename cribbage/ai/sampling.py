"""Playing out each card against one small sample after another, until it is clearly behind the best."""

from math import fsum

from cribbage.engine.view import View

from .endings import Endings, Figures
from .kind_belief import KindBelief
from .pile import pile_of
from .play_outs import PlayOuts
from .ranks import hand_of, ranks_of

_SAMPLE_SIZE = 45
_ORDER = (4, 0, 6, 2, 5, 1, 7, 3)  # each sample takes every eighth guess, so that any first few cover them evenly
_SAMPLES = {4: 8, 3: 4, 2: 4, 1: 1}  # by the cards that we hold
_CLEARLY_BEHIND = 2.5  # standard errors
_LITTLE_AT_STAKE = 0.002  # a card's value is known well enough once its standard error, beside the best, is less


def _is_settled(best: list[float], other: list[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(best, other, strict=True)]
    mean = fsum(gaps) / len(gaps)
    squared_error = fsum([(gap - mean) * (gap - mean) for gap in gaps]) / (len(gaps) * len(gaps))
    return squared_error < max(_LITTLE_AT_STAKE, mean / _CLEARLY_BEHIND) ** 2


def sampled_figures(view: View, belief: KindBelief, endings: Endings) -> dict[int, Figures]:
    """By each rank that fits."""
    pile, hand = pile_of(view.pile), hand_of(ranks_of(view.hand))
    drawn = belief.sample(_SAMPLE_SIZE * len(_ORDER))
    values: dict[int, list[float]] = {rank: [] for rank in hand.choices if rank <= pile.highest}  # of those still in
    totals, replies = dict.fromkeys(values, 0), dict.fromkeys(values, 0)
    # Each card that has dropped out, and the card that then led, with their figures then. It keeps that gap.
    dropped: list[tuple[int, Figures, int, Figures]] = []
    for number, start in enumerate(_ORDER[: _SAMPLES[hand.size]]):
        play_outs = PlayOuts(view, endings, drawn[start :: len(_ORDER)], number * _SAMPLE_SIZE)
        for rank, found in values.items():
            payoffs, reply = play_outs.try_card(rank, pile, hand)
            found += map(endings.value_of, payoffs)
            totals[rank] += sum(payoffs)
            replies[rank] += reply
        figures = {
            rank: endings.mean(totals[rank], len(each), replies[rank] / len(each)) for rank, each in values.items()
        }
        best = max(values, key=totals.__getitem__)
        for rank in [rank for rank in values if rank != best and _is_settled(values[best], values[rank])]:
            dropped.append((rank, figures[rank], best, figures[best]))
            del values[rank]
        if len(values) == 1:
            break
    for rank, own, leader, leaders_then in reversed(dropped):
        moved = (mine + now - then for mine, now, then in zip(own, figures[leader], leaders_then, strict=True))
        figures[rank] = Figures(*moved)._replace(reply=own.reply)
    return figures
