"""Which kind of player is across the table, judged from the earlier deals of this game.

Once a deal has been shown, all six of the opponent's cards are known. Each kind would have made its throw and played
its cards with some chance, and the kinds' shares are weighed by those chances.
"""

from functools import lru_cache
from math import fsum, prod
from operator import mul, sub

from cribbage.engine.cards import without
from cribbage.engine.rules import Rules
from cribbage.engine.view import SeenDeal, View

from .chooser import POINT, odds
from .early_features import LATE
from .history import HEELS, needs_before_deal, seat_of
from .kinds import EXPERT, KINDS, STRANGER, Mixture, mixture_of_level
from .opponent import RANDOM_SHARE, choices_made
from .ranks import JACK_RANK, hand_of, rank_of, rank_points, ranks_of
from .rough_throws import rough_throws

# Nobody is of just one kind, so a deal is taken to be played by any of them this often.
_OUT_OF_CHARACTER = 0.1
_THROWS_FOLLOW_SCORE = 30  # once a side needs no more, a good player may rightly throw away points
_STEPS = 100  # the shares are rounded, which drops the kinds that no longer matter


def _throw_chances(rules: Rules, seat: int, deal: SeenDeal) -> list[float]:
    thrown = without(deal.crib, deal.thrown)
    means, found = rough_throws(rules.variant, deal.hands[1 - seat] + thrown, deal.dealer != seat), []
    for kind in KINDS:
        worths = {cards: round(POINT * (hand + crib * kind.minds_the_crib)) for cards, (hand, crib, _) in means.items()}
        by_gap, best = odds(round(POINT * kind.throw_blur)), max(worths.values())
        by_reason = by_gap[worths[thrown] - best] / sum(by_gap[worth - best] for worth in worths.values())
        found.append((1 - RANDOM_SHARE) * by_reason + RANDOM_SHARE / len(worths))
    return found


def _play_chances(rules: Rules, seat: int, deal: SeenDeal) -> list[list[float]]:
    """By card played, then kind."""
    needs = [rules.target - score for score in deal.scores]
    needs[deal.dealer] -= HEELS * (rank_of(deal.starter) == JACK_RANK)
    hand, found = hand_of(ranks_of(deal.hands[1 - seat])), []
    shown = rank_points(*hand.ranks, rank_of(deal.starter))
    view = View(rules, seat, deal.scores, dealer=deal.dealer, history=deal.history)
    for situation, rank in choices_made(view, needs):
        by_kind = (situation.by_show(kind, reading=True) for kind in range(len(KINDS)))
        models = (by_show[min(shown, len(by_show) - 1)] for by_show in by_kind)
        found.append(
            [model.chances(situation.pile, situation.need, [(hand, rank)])[0] + RANDOM_SHARE for model in models]
        )
        hand = hand.without[rank]
    return found


@lru_cache(maxsize=64)  # both seats' deals, for a game or two
def _chances_of_deal(rules: Rules, seat: int, deal: SeenDeal) -> list[float]:
    """By kind, in no particular unit."""
    by_choice = _play_chances(rules, seat, deal)
    if rules.target - max(deal.scores) > _THROWS_FOLLOW_SCORE:
        by_choice.append(_throw_chances(rules, seat, deal))
    in_character = [prod(each[kind] for each in by_choice) for kind in range(len(KINDS))]
    by_anyone = fsum(map(mul, STRANGER, in_character))
    return [(1 - _OUT_OF_CHARACTER) * chance / by_anyone + _OUT_OF_CHARACTER for chance in in_character]


def read_opponent(view: View, against: str | None = None) -> Mixture:
    """`against` names the opponent's level, where that is known."""
    if against:
        return mixture_of_level(against)
    shares = STRANGER
    for deal in view.earlier:
        weights = list(map(mul, shares, _chances_of_deal(view.rules, seat_of(view), deal)))
        shares = tuple(weight / fsum(weights) for weight in weights)
    if min(needs_before_deal(view)) <= LATE:
        minding = [share * kind.minds_the_end for share, kind in zip(shares, KINDS, strict=True)]
        shares = (*map(sub, shares[:EXPERT], minding), shares[EXPERT] + fsum(minding))
    steps = [round(_STEPS * share) for share in shares]
    return tuple(step / sum(steps) for step in steps)
