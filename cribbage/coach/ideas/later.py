"""Why one card is better than another later in the play: what the card that it saves goes on to do."""

from collections.abc import Callable, Iterator

from cribbage.ai.ranks import rank_of
from cribbage.coach.reason import Reason
from cribbage.engine.cards import VALUE, Card

from .pegging import Outlook
from .playouts import Peg, Playout, mean_points
from .sharing import sharing

_LOW = 5
_NOTICEABLE = 0.03  # a smaller difference in mean points may come from one hand of the sample


def _ideas(best: Outlook, other: Outlook, after_best: list[Playout], after_other: list[Playout]) -> Iterator[Reason]:
    def more(counts: Callable[[Peg], bool]) -> float:
        return mean_points(after_best, counts) - mean_points(after_other, counts)

    def more_late(*kinds: str, ours: bool = True) -> float:
        """pegging.py measures the first three cards exactly, all but the point for a go."""
        return more(lambda peg: peg.is_ours == ours and peg.kind in kinds and (peg.is_late or peg.points == 1))

    def more_by(card: Card, kind: str) -> float:
        return more(lambda peg: peg.is_ours and peg.turn > 0 and (peg.kind, peg.rank) == (kind, rank_of(card)))

    if more(lambda peg: peg.is_ours and peg.kind == "go") > _NOTICEABLE:
        is_low = VALUE[other.card] < VALUE[best.card] and VALUE[other.card] <= _LOW
        gain = more_late("go") - more_late("go", ours=False)
        yield Reason("save-low" if is_low else "save-for-go", gain, cards=(other.card,))

    for kind in ("pair", "fifteen", "run"):
        gains = {card: more_by(card, kind) for card in best.left} if (gain := more_late(kind)) > 0 else {}
        if gains and gains[card := max(gains, key=gains.__getitem__)] > _NOTICEABLE:
            alike = tuple(held for held in best.left if held[0] == card[0])
            if kind == "pair" and len(alike) > 1:
                yield Reason("save-pair", gain, "attack", cards=alike)
            else:
                yield Reason(f"save-for-{kind}", gain, "attack", cards=(card,))

    # What the opponent pegs on the better card, when it has been left until later.
    risk = -more(lambda peg: not peg.is_ours and peg.kind != "go" and peg.after == rank_of(best.card))
    if risk > _NOTICEABLE:
        yield Reason("shed-risk", min(risk, -more_late("fifteen", "pair", "run", ours=False)), "defend")


def later_ideas(
    best: Outlook, other: Outlook, after_best: list[Playout], after_other: list[Playout]
) -> Iterator[Reason]:
    """The evaluator says how much the later play gains in all, and the playouts say where that comes from."""
    whole = (best.play.net - best.mean_net) - (other.play.net - other.mean_net)
    return sharing(whole, _ideas(best, other, after_best, after_other))
