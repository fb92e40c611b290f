"""Why one throw is better than another for the crib."""

from collections.abc import Iterator

from cribbage.ai.discard import crib_weight
from cribbage.ai.evaluate import ThrowValue
from cribbage.coach.reason import Reason
from cribbage.engine.cards import RANK, Cards, count_of, in_order
from cribbage.engine.view import View


def _features(cards: Cards) -> dict[str, Cards]:
    """What tells in a crib, strongest first, each with the cards that show it."""
    two, apart = cards if len(cards) == 2 else (), abs(RANK[cards[0]] - RANK[cards[-1]])

    def of_ranks(ranks: str) -> Cards:
        return tuple(card for card in cards if card[0] in ranks)

    return {
        "five": of_ranks("5"),
        "pair": two * (apart == 0),
        "fifteen": two * (count_of(cards) == 15),
        "sum-five": two * (count_of(cards) == 5),
        "close": two * (apart in (1, 2)),
        "middle": of_ranks("678"),
        "jack": of_ranks("J"),
        "king": of_ranks("K"),
    }


def crib_ideas(view: View, best: ThrowValue, other: ThrowValue) -> Iterator[Reason]:
    """The crib's gain goes to the strongest feature that one throw has and the other wholly lacks."""
    weight = crib_weight(view)
    is_own = weight > 0
    richer, poorer = (best, other) if is_own else (other, best)
    rich, poor = _features(in_order(richer.cards)), _features(in_order(poorer.cards))
    if is_own:
        del rich["jack"]  # it would score nobs in the hand just as well
    for feature in rich:
        # A king is a weakness, so it tells when the poorer throw has it.
        having, lacking = (poor, rich) if feature == "king" else (rich, poor)
        if having[feature] and not lacking[feature]:
            yield Reason(
                f"{'own' if is_own else 'their'}-crib-{feature}",
                weight * (best.crib_mean - other.crib_mean),
                "attack" if is_own else "defend",
                cards=having[feature],
                margin=richer.crib_mean - poorer.crib_mean,
            )
            return
