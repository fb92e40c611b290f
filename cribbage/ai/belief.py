"""What another seat may still hold, judged from what players keep, the cards seen, each go and each card played."""

from collections.abc import Callable
from math import exp

from cribbage.engine.view import View

from .history import PastTurn, owns_crib, past_turns
from .kind_belief import believe_by_kind
from .ranks import Ranks, holdings, rank_of
from .tables import load_half
from .weighed import Belief, possible, with_ranks

_Likelihood = Callable[[Ranks], float]  # of one card played, given the ranks that the seat holds now

# With three or four seats, players go by `Pile.appeal`. A card that appeals this many points less is played 1/e as
# often, and this share of plays follows no reason.
_RULE_OF_THUMB_TEMPERATURE = 0.3
_RULE_OF_THUMB_RANDOM_SHARE = 0.03


def _by_rule_of_thumb(turn: PastTurn, then_unplayed: Ranks) -> _Likelihood:
    assert turn.rank is not None
    pile, played = turn.pile, turn.rank
    # Rounded, since the last bit of `exp` may differ between platforms.
    odds = [
        round(1e6 * exp(min(pile.appeal(rank), 3) / _RULE_OF_THUMB_TEMPERATURE)) + 1 for rank in range(pile.highest + 1)
    ]

    def likelihood(ranks: Ranks) -> float:
        fitting = [odds[rank] for rank in {*ranks, *then_unplayed} if rank <= pile.highest]
        by_reason = odds[played] / sum(fitting)
        return (1 - _RULE_OF_THUMB_RANDOM_SHARE) * by_reason + _RULE_OF_THUMB_RANDOM_SHARE / len(fitting)

    return likelihood


def believe(view: View, seat: int, against: str | None = None) -> Belief:
    variant = view.rules.variant
    if variant.seats == 2:
        return believe_by_kind(view, against).weighed()
    played, ways = tuple(map(rank_of, view.played_by(seat))), possible(view, seat)
    size = variant.kept - len(played)
    roots = with_ranks(tuple(sorted(played)), size)(load_half(variant, "keeps", owns_crib(view, seat)))
    belief: Belief = [
        (ranks, count * root * root) for ranks, count, root in zip(holdings(size), ways, roots, strict=True) if count
    ]
    for number, turn in enumerate(turn for turn in past_turns(view) if turn.seat == seat and turn.rank is not None):
        chance = _by_rule_of_thumb(turn, played[number:])
        belief = [(ranks, weight * chance(ranks)) for ranks, weight in belief]
    return belief
