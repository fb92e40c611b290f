"""What lies behind the evaluator's figures, for the coach and the analysis board. A rank is a letter, such as "T"."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from math import fsum

from cribbage.engine.cards import RANKS, Card, Cards, in_order, without
from cribbage.engine.view import View

from .belief import believe
from .chooser import Pick
from .distribution import certain, mean
from .habits import opponent_habit
from .history import seat_of
from .kind_belief import believe_by_kind
from .multiplayer import by_rule_of_thumb
from .odds import needs
from .opponent import Situation
from .pile import pile_of
from .ranks import ALL_RANKS, Ranks, hand_of, rank_of, unseen_cards
from .show import CribGuess, hand_points
from .stakes import Stakes
from .throw_outcome import ThrowOutcomes
from .throws import Cut, Throw
from .weighed import Belief, thinned

_MOST_REPLYING = 200  # holdings from which the replies are worked out


@dataclass(frozen=True, slots=True)
class Holding:
    ranks: str  # the unplayed cards, lowest first, such as "45J"
    chance: float


@dataclass(frozen=True)
class Reply:
    rank: str | None  # None when the opponent can't play
    chance: float  # that this is the reply
    held: float  # that the opponent holds the rank at all
    points: int  # what the reply pegs
    answer: Card | None  # our card that would then peg the most, if it is our turn and any pegs
    answer_points: int


@dataclass(frozen=True)
class StarterEffect:
    starter: Card
    hand: int
    crib: float  # the mean, whoever owns it
    win: float | None  # None with three or four seats


@cache
def _letters(ranks: Ranks) -> str:
    return "".join(RANKS[rank] for rank in ranks)


def _next_seat_belief(view: View, most: int | None = None, against: str | None = None) -> Belief:
    """With weights that add up to 1."""
    belief = believe(view, view.rules.variant.after(seat_of(view)), against)
    weighed = belief if most is None else thinned(belief, most)
    total = fsum([weight for _, weight in weighed])
    return [(ranks, weight / total) for ranks, weight in weighed]


def likely_holdings(view: View, most: int | None = None, against: str | None = None) -> list[Holding]:
    """During the play, all that the next seat may still hold, likeliest first; or a fair sample of `most` of them."""
    belief = sorted(_next_seat_belief(view, most, against), key=lambda item: -item[1])
    return [Holding(_letters(ranks), chance) for ranks, chance in belief]


def _held(belief: Belief) -> list[float]:
    held = [0.0] * len(ALL_RANKS)
    for ranks, chance in belief:
        for rank in hand_of(ranks).choices:
            held[rank] += chance
    return held


def rank_chances(view: View, against: str | None = None) -> dict[str, float]:
    """During the play, for each rank from ace to king, the chance that the next seat holds at least one."""
    return dict(zip(RANKS, _held(_next_seat_belief(view, None, against)), strict=True))


@lru_cache(maxsize=1)  # it is asked for each card of one view
def _replying(view: View, against: str | None) -> tuple[Belief, list[float]]:
    belief = _next_seat_belief(view, _MOST_REPLYING, against)
    return belief, _held(belief)


def _reply_chances(view: View, card: Card, against: str | None, picks: list[Pick]) -> list[float]:
    variant, seat, after = view.rules.variant, seat_of(view), pile_of((*view.pile, card))
    if variant.seats > 2:
        return [by_rule_of_thumb(after, hand) == rank for hand, rank in picks]
    my_need = max(1, needs(view)[seat] - pile_of(view.pile).points[rank_of(card)])
    situation = Situation(
        variant, seat != view.dealer, after, needs(view)[1 - seat], my_need, view.held[1 - seat], len(view.hand) - 1
    )
    return believe_by_kind(view, against).chances(situation, picks)


def replies(view: View, card: Card, against: str | None = None) -> list[Reply]:
    """What the next seat may do after this card, likeliest first. The chances add up to 1."""
    pile, left = pile_of((*view.pile, card)), in_order(without(view.hand, (card,)))
    belief, held = _replying(view, against)
    chances: defaultdict[int | None, float] = defaultdict(float)
    picks, weights = [], []
    for ranks, chance in belief:
        fitting = [(hand_of(ranks), rank) for rank in hand_of(ranks).choices if rank <= pile.highest]
        picks += fitting
        weights += [chance] * len(fitting)
        if not fitting:
            chances[None] += chance
    for (_, played), weight, share in zip(picks, weights, _reply_chances(view, card, against, picks), strict=True):
        if share:
            chances[played] += weight * share
    variant, found, total = view.rules.variant, [], fsum(chances.values())  # rounded odds may add up to a trace more
    their_need = needs(view)[variant.side_of(variant.after(seat_of(view)))]
    for rank, weight in chances.items():
        chance = weight / total
        after = pile if rank is None else pile.after(rank)
        is_our_turn = variant.seats == 2 and (rank is None or pile.points[rank] < their_need)
        pegs = {ours: after.points[rank_of(ours)] for ours in left if is_our_turn and rank_of(ours) <= after.highest}
        most = max(pegs.values(), default=0)
        answer = next((ours for ours, points in pegs.items() if points == most > 0), None)
        if rank is None:
            found.append(Reply(None, chance, 0.0, 0, answer, most))
        else:
            found.append(Reply(RANKS[rank], chance, held[rank], pile.points[rank], answer, most))
    return sorted(found, key=lambda reply: -reply.chance)


def starter_effects(view: View, thrown: Cards, against: str | None = None) -> list[StarterEffect]:
    """Before a throw, how it would fare with each card that may be turned, from ace to king."""
    unseen, kept, effects = in_order(unseen_cards(view)), in_order(without(view.hand, thrown)), []
    habit = opponent_habit(view, against) if view.rules.variant.seats == 2 else None
    cribs = CribGuess(view, unseen, unseen, habit.throws if habit else ())
    outcomes = ThrowOutcomes(view, Stakes(), habit) if habit else None
    for starter in unseen:
        hand, crib = hand_points(kept, starter), cribs.distribution(thrown, (starter,))
        win = outcomes.prospect(Throw(thrown, kept, [Cut((starter,), certain(hand), crib)])).win if outcomes else None
        effects.append(StarterEffect(starter, hand, mean(crib), win))
    return effects
