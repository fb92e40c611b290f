"""What another seat may still hold, judged from what players keep, the cards seen, each go and each card played."""

from array import array
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import compress
from math import comb, exp, fsum, prod
from operator import itemgetter, mul
from typing import TypeVar

from cribbage.engine.view import View

from .chooser import Chooser, Move
from .habits import frequencies, habit_rows
from .history import PastTurn, needs_before_play, owns_crib, past_turns, seat_of
from .opponent import RANDOM_SHARE, Choice, choices_made
from .pile import Pile
from .ranks import Ranks, by_rank, hand_of, holdings, rank_of, rank_points, ranks_of, unseen_cards, ways_to_hold
from .tables import SHOW_SCORES, load_half

TOTAL_WEIGHT = 1 << 20

_Item = TypeVar("_Item")
Belief = list[tuple[Ranks, float]]  # each possible set of unplayed ranks, with a weight in no particular unit
_Likelihood = Callable[[Ranks], float]  # of one card played, given the ranks that the seat holds now

# With three or four seats, players go by `Pile.appeal`. A card that appeals this many points less is played 1/e as
# often, and this share of plays follows no reason.
_RULE_OF_THUMB_TEMPERATURE = 0.3
_RULE_OF_THUMB_RANDOM_SHARE = 0.03
_SPREAD = 0.6180339887  # steps of the golden ratio visit every part of a range evenly


def prior(roots: Sequence[int], size: int, unseen: Sequence[int]) -> Belief:
    """Every possible holding, weighed by the cards unseen and by a table of how often players have it."""
    weights = [ways * root * root for ways, root in zip(ways_to_hold(size, unseen), roots, strict=True)]
    return list(compress(zip(holdings(size), weights, strict=True), weights))


@cache
def _with_ranks(known: Ranks, size: int) -> Callable[[Sequence[_Item]], Sequence[_Item]]:
    """From a table by holding, it picks those that each holding of this size makes with the known ranks."""
    places = holdings(size + len(known))
    picked = [places[tuple(sorted(ranks + known))] for ranks in holdings(size)]
    return itemgetter(*picked) if size else lambda table: [table[picked[0]]]


@cache
def _moves(rank: int, size: int) -> list[Move]:
    """This rank, played from beside each holding."""
    return [(hand_of(tuple(sorted((rank, *rest)))), rank) for rest in holdings(size)]


@lru_cache(maxsize=2048)  # the same few first cards recur
def _chances_of_card(chooser: Chooser, pile: Pile, need: int, rank: int, size: int) -> Sequence[float]:
    """By the rest of the hand. A card never rules a holding out, since a person may play anything."""
    return array("f", [chance + RANDOM_SHARE for chance in chooser.chances(pile, need, _moves(rank, size))])


def forget_readings() -> None:
    _chances_of_card.cache_clear()
    believe_by_kind.cache_clear()


@lru_cache(maxsize=256)
def _same_suits(played: Ranks, size: int) -> list[float]:
    """By holding: the chance that a seat which played these ranks chose the very cards that we saw.

    Whoever leads from a pair might as well have led its other card. Without this, pairs seem twice as likely.
    """
    counts = [(rank, played.count(rank)) for rank in dict.fromkeys(played)]
    return [1 / prod(comb(ranks.count(rank) + count, count) for rank, count in counts) for ranks in holdings(size)]


def _possible(view: View, seat: int) -> list[float]:
    """By holding: how likely the unseen cards make it, which is 0 if the seat would have had to play from it."""
    played = ranks_of(view.played_by(seat))
    size = view.rules.variant.kept - len(played)
    ways = list(map(mul, ways_to_hold(size, by_rank(unseen_cards(view))), _same_suits(played, size)))
    gos = [turn.pile.highest for turn in past_turns(view) if turn.seat == seat and turn.rank is None]
    if gos and size:
        highest = max(gos)
        return [count * (ranks[0] > highest) for ranks, count in zip(holdings(size), ways, strict=True)]
    return ways


class KindBelief:
    """In a two-player game: what the opponent holds, and which kind of player it is."""

    def __init__(self, view: View, against: str | None) -> None:
        assert view.starter
        variant, seat = view.rules.variant, 1 - seat_of(view)
        played, ways = tuple(map(rank_of, view.played_by(seat))), _possible(view, seat)
        self._shown_with, size = (*played, rank_of(view.starter)), variant.kept - len(played)
        self.holdings = list(compress(holdings(size), ways))
        choices, self.by_kind = list(choices_made(view, needs_before_play(view))), {}
        for kind, row, share in habit_rows(view, against):
            keeps = frequencies(variant, "habit-keeps", row, variant.kept)
            weights = map(mul, ways, _with_ranks(tuple(sorted(played)), size)(keeps))
            for at, (choice, rank) in enumerate(choices):
                weights = map(mul, weights, self._read(choice, kind, rank, played[at + 1 :], size))
            self.by_kind[kind] = [share * weight for weight in compress(weights, ways)]
        self.weights = list(map(fsum, zip(*self.by_kind.values(), strict=True)))

    def _read(self, choice: Choice, kind: int, rank: int, later: Ranks, size: int) -> Sequence[float]:
        """By what it holds now, the chance that this kind played that rank."""
        by_show, pick = choice.by_show(kind, reading=True), _with_ranks(tuple(sorted(later)), size)
        need = min(choice.need, choice.pile.most_points + 1)  # any greater need is alike to the model
        read = {each: pick(_chances_of_card(each, choice.pile, need, rank, size + len(later))) for each in set(by_show)}
        if len(by_show) == 1:
            return read[by_show[0]]
        return [read[by_show[self._show(ranks)]][at] for ranks, at in holdings(size).items()]

    @cached_property
    def _places(self) -> dict[Ranks, int]:
        return {ranks: place for place, ranks in enumerate(self.holdings)}

    def _show(self, ranks: Ranks) -> int:
        return min(rank_points(*ranks, *self._shown_with), SHOW_SCORES)  # five of a rank is among the holdings

    def chances(self, choice: Choice, moves: Sequence[Move]) -> list[float]:
        """Of each move, from a hand that it may hold now. Each kind counts as far as that hand suggests it."""
        places = [self._places[hand.ranks] for hand, _ in moves]
        parts = [
            map(
                mul,
                map(weights.__getitem__, places),
                choice.chances(kind, moves, lambda at: self._show(moves[at][0].ranks)),
            )
            for kind, weights in self.by_kind.items()
        ]
        return [fsum(each) / self.weights[place] for place, each in zip(places, zip(*parts, strict=True), strict=True)]

    def sample(self, count: int) -> list[tuple[Ranks, int]]:
        """This many holdings, each as often as it is likely, and with a kind of player."""
        drawn = []
        for number, place in enumerate(sample(list(enumerate(self.weights)), count)):
            left = (number + 0.5) * _SPREAD % 1 * self.weights[place]
            for kind, weights in self.by_kind.items():  # noqa: B007
                if (left := left - weights[place]) < 0:
                    break
            drawn.append((self.holdings[place], kind))
        return drawn


believe_by_kind = lru_cache(maxsize=1)(KindBelief)  # a hint asks again straight after the evaluation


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
        by_kind = believe_by_kind(view, against)
        return list(zip(by_kind.holdings, by_kind.weights, strict=True))
    played, ways = tuple(map(rank_of, view.played_by(seat))), _possible(view, seat)
    size = variant.kept - len(played)
    roots = _with_ranks(tuple(sorted(played)), size)(load_half(variant, "keeps", owns_crib(view, seat)))
    belief: Belief = [
        (ranks, count * root * root) for ranks, count, root in zip(holdings(size), ways, roots, strict=True) if count
    ]
    for number, turn in enumerate(turn for turn in past_turns(view) if turn.seat == seat and turn.rank is not None):
        chance = _by_rule_of_thumb(turn, played[number:])
        belief = [(ranks, weight * chance(ranks)) for ranks, weight in belief]
    return belief


def draw(weighed: Sequence[tuple[_Item, float]], step: float) -> Iterator[_Item]:
    """One item for every `step` of weight. Neighbours in a list of holdings are alike, so this covers them evenly."""
    reached = step / 2
    for item, weight in weighed:
        reached += weight
        while reached >= step:
            reached -= step
            yield item


def sample(weighed: Sequence[tuple[_Item, float]], count: int) -> list[_Item]:
    """This many items, each as often as it is likely."""
    return list(draw(weighed, fsum(weight for _, weight in weighed) / count))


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
