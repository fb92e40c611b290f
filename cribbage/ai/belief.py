"""What another seat may still hold, judged from what players keep, the cards seen, each go and each card played."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress
from math import exp, fsum

from cribbage.engine.view import View

from .habits import opponent_habit
from .history import PastTurn, needs_before_play, owns_crib, past_turns
from .pile import Pile
from .policy import READING_TEMPERATURE, Chooser, policy_for
from .policy_features import stage_of
from .ranks import Ranks, by_rank, hand_of, holdings, rank_of, rank_points, ranks_of, unseen_cards, ways_to_hold
from .tables import load_half

TOTAL_WEIGHT = 1 << 20

Belief = list[tuple[Ranks, float]]  # each possible set of unplayed ranks, with a weight in no particular unit
_Likelihood = Callable[[Ranks], float]  # of one card played, given the ranks that the seat holds now

# With three or four seats, players go by `Pile.appeal`. A card that appeals this many points less is played 1/e as
# often, and this share of plays follows no reason.
_RULE_OF_THUMB_TEMPERATURE = 0.3
_RULE_OF_THUMB_RANDOM_SHARE = 0.03
_OVERLOOKED_WIN = 1e-3  # even a peg that wins may be missed, so a card played never rules out a holding


def prior(keeps: Sequence[int], kept: int, played: Ranks, unseen: Sequence[int]) -> Belief:
    """Every possible rest of a hand, weighed by the cards unseen and by how often players keep the whole hand."""
    size = kept - len(played)
    ways = ways_to_hold(size, unseen)
    roots = [keeps[place] for place in _places_with(played, size)] if played else keeps
    weights = [count * root * root for count, root in zip(ways, roots, strict=True)]
    return list(compress(zip(holdings(size), weights, strict=True), ways))


@cache
def _places_with(played: Ranks, size: int) -> list[int]:
    """For each holding of this size, the index of the whole hand that it makes with the played ranks."""
    places = holdings(size + len(played))
    return [places[tuple(sorted(ranks + played))] for ranks in holdings(size)]


def _zeros(size: int) -> "array[float]":
    return array("d", [0]) * len(holdings(size))


@lru_cache(maxsize=256)
def _first_card_chances(_chooser: Chooser, _pile: Pile, _rank: int, _need: int, size: int) -> "array[float]":
    """The chance of a seat's first card by the rest of its hand, filled in as needed. The same few cases recur."""
    return _zeros(size)


def forget_readings() -> None:
    _first_card_chances.cache_clear()
    believe.cache_clear()


def _by_policy(view: View, turn: PastTurn, before: list[PastTurn], own: Ranks) -> _Likelihood:
    """`own` is every rank that the seat has played, in order."""
    assert view.starter and turn.rank is not None
    variant, policy, pile, rank = view.rules.variant, policy_for(view.rules.variant), turn.pile, turn.rank
    needs, cards = needs_before_play(view), [variant.kept] * 2
    for earlier in before:
        needs[earlier.seat] -= earlier.points
        cards[earlier.seat] -= earlier.rank is not None
    need, other_need = max(1, needs[turn.seat]), max(1, needs[1 - turn.seat])
    if cards[turn.seat] == 1:
        return lambda _: 1.0
    stage = stage_of(cards[turn.seat], cards[1 - turn.seat], turn.follows_own_card)
    by_show = policy.choosers_by_show(turn.seat == view.dealer, need, other_need, stage)
    show_matters, shown_with = len(set(by_show)) > 1, (*own, rank_of(view.starter))
    need, size = min(need, pile.most_points + 1), cards[turn.seat] - 1  # any greater need is alike to the model
    places, later = holdings(size), own[variant.kept - size :]
    is_first_card = size == variant.kept - 1
    read = {
        chooser: _first_card_chances(chooser, pile, rank, need, size) if is_first_card else _zeros(size)
        for chooser in set(by_show)
    }

    def likelihood(ranks: Ranks) -> float:
        chooser = by_show[rank_points(*ranks, *shown_with) if show_matters else 0]
        rest = tuple(sorted(ranks + later)) if later else ranks
        if not (chance := read[chooser][places[rest]]):
            chances = chooser.chances(pile, hand_of(tuple(sorted((rank, *rest)))), need, READING_TEMPERATURE)
            chance = read[chooser][places[rest]] = chances.get(rank, _OVERLOOKED_WIN)
        return chance

    return likelihood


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


@lru_cache(maxsize=1)  # a hint asks again straight after the evaluation
def believe(view: View, seat: int, against: str | None = None) -> Belief:
    """The caller must not change the list."""
    variant, turns = view.rules.variant, list(past_turns(view))
    own = tuple(map(rank_of, view.played_by(seat)))
    keeps = opponent_habit(view).keeps if variant.seats == 2 else load_half(variant, "keeps", owns_crib(view, seat))
    belief = prior(keeps, variant.kept, ranks_of(view.played_by(seat)), by_rank(unseen_cards(view)))
    for turn in turns:
        if turn.seat == seat and turn.rank is None:
            belief = [(ranks, weight) for ranks, weight in belief if not ranks or ranks[0] > turn.pile.highest]
    plays = ((at, turn) for at, turn in enumerate(turns) if turn.seat == seat and turn.rank is not None)
    for number, (at, turn) in enumerate(plays):
        chance = (
            _by_policy(view, turn, turns[:at], own) if variant.seats == 2 else _by_rule_of_thumb(turn, own[number:])
        )
        belief = [(ranks, weight * chance(ranks)) for ranks, weight in belief]
    return belief


def draw(belief: Belief, step: float) -> Iterator[Ranks]:
    """One holding for every `step` of weight. Neighbours in the list are alike, so this covers them evenly."""
    reached = step / 2
    for ranks, weight in belief:
        reached += weight
        while reached >= step:
            reached -= step
            yield ranks


def sample(belief: Belief, count: int) -> list[Ranks]:
    """This many holdings, each as often as it is likely."""
    return list(draw(belief, fsum(weight for _, weight in belief) / count))


def thinned(belief: Belief, most: int) -> list[tuple[Ranks, int]]:
    """At most about this many holdings, sharing `TOTAL_WEIGHT`. The likely ones all stay, and the rest are sampled."""
    weights = sorted(weight for _, weight in belief)
    total = rest = fsum(weights)
    if len(belief) > most:
        while weights[-1] * most > rest:
            rest, most = rest - weights.pop(), most - 1
        step = rest / most
        light = [(ranks, weight) for ranks, weight in belief if weight < step]
        belief = [(ranks, weight) for ranks, weight in belief if weight >= step]
        belief += ((ranks, step) for ranks in draw(light, step))
    return [(ranks, max(1, round(weight / total * TOTAL_WEIGHT))) for ranks, weight in belief]
