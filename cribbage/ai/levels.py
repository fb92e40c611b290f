"""The five levels. Hard takes the evaluator's best choice. The others ignore the score, and misjudge close choices."""

from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256

from cribbage.engine.cards import Card, Cards, in_order, without
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.scoring import total
from cribbage.engine.view import View

from .chooser import POINT
from .discard import best_throw
from .distribution import mean
from .history import seat_of
from .odds import needs
from .pegging import best_card, wins_outright
from .pile import pile_of
from .policy import EVEN_AIM, policy_for
from .policy_features import stage_of
from .ranks import hand_of, rank_of, rank_points, ranks_of
from .stakes import Match
from .throws import crib_weight, throws

LEVELS = ("easy", "casual", "normal", "strong", "hard")

_CardJudge = Callable[[View, int], float]  # what playing a rank seems worth, in points


def _points_now(view: View, rank: int) -> float:
    return pile_of(view.pile).points[rank]


def _points_less_reply(view: View, rank: int) -> float:
    return pile_of(view.pile).appeal(rank)


def _trained_appeal(view: View, rank: int) -> float:
    """The trained model's opinion, where there is one."""
    if view.rules.variant.seats > 2:
        return _points_less_reply(view, rank)
    opponent = 1 - seat_of(view)
    stage = stage_of(len(view.hand), view.held[opponent], opponent in view.gone)
    chooser = policy_for(view.rules.variant).choosers[EVEN_AIM][stage]
    return chooser.appeal(pile_of(view.pile), hand_of(ranks_of(view.hand)), rank) / POINT


@dataclass(frozen=True)
class _Skill:
    sees_starter_and_crib: bool
    judge_card: _CardJudge
    # The most that it misjudges a choice by, in points.
    throw_error: float
    play_error: float
    short_counts: float  # the share of claims that overlook something, when muggins is on


_SKILLS = {
    "easy": _Skill(False, _points_now, throw_error=3.8, play_error=2.0, short_counts=0.2),
    "casual": _Skill(True, _points_less_reply, throw_error=2.6, play_error=1.4, short_counts=0.13),
    "normal": _Skill(True, _points_less_reply, throw_error=1.2, play_error=0.45, short_counts=0.07),
    "strong": _Skill(True, _trained_appeal, throw_error=0.5, play_error=0.25, short_counts=0.02),
}
_OBVIOUS_LOSS = 4  # no level makes a throw that is this many points worse than the best


def _skill(level: str) -> _Skill | None:
    """None for hard."""
    if level not in LEVELS:
        message = f'"{quote(level)}" is not a level; choose {", ".join(LEVELS)}'
        raise CribbageError("bad-field", message, field="level", found=quote(level))
    return _SKILLS.get(level)


def _random_fraction(view: View, seed: str, subject: object) -> float:
    """From 0 up to 1, and always the same for this seed, position and subject."""
    position = (in_order(view.hand), view.seat == view.dealer, view.scores[0] + view.scores[1], view.pile)
    digest = sha256(f"{seed}|{position}|{subject}".encode("utf-8", "surrogatepass")).digest()
    return int.from_bytes(digest[:4], "big") / (1 << 32)


def _misjudged(view: View, seed: str, cards: Cards, worth: float, most_error: float) -> float:
    return worth + most_error * (2 * _random_fraction(view, seed, ranks_of(cards)) - 1)


def _points_in_hand(kept: Cards) -> int:
    return rank_points(*ranks_of(kept)) + len(kept) * (len({card[1] for card in kept}) == 1)


def choose_throw(view: View, level: str, seed: str, match: Match = None) -> Cards:
    if not (skill := _skill(level)):
        return best_throw(view, match)
    worths = {throw.cards: mean(throw.hand) + crib_weight(view) * throw.crib_mean for throw in throws(view)}

    def seeming_worth(cards: Cards) -> float:
        worth = worths[cards] if skill.sees_starter_and_crib else _points_in_hand(without(view.hand, cards))
        return _misjudged(view, seed, cards, worth, skill.throw_error)

    least = max(worths.values()) - _OBVIOUS_LOSS
    return max((cards for cards, worth in worths.items() if worth > least), key=seeming_worth)


def choose_play(view: View, level: str, seed: str, match: Match = None) -> Card:
    skill, cards = _skill(level), in_order(view.playable)
    if rank_of(cards[0]) == rank_of(cards[-1]):
        return cards[0]
    if not skill:
        return best_card(view, match)

    def seeming_worth(card: Card) -> tuple[bool, float]:
        worth = skill.judge_card(view, rank_of(card))
        return wins_outright(view, card), _misjudged(view, seed, (card,), worth, skill.play_error)

    return max(cards, key=seeming_worth)


def choose_claim(view: View, level: str, seed: str) -> int:
    """The true count; but under muggins, the levels below hard now and then overlook one small combination."""
    skill, found = _skill(level), view.at_stake()
    worth, small = total(found), [combination.points for combination in found if combination.points <= 3]
    if not (skill and view.rules.muggins and small) or worth >= needs(view)[seat_of(view)]:
        return worth
    if _random_fraction(view, seed, ("overlook", view.shown and view.shown.cards)) >= skill.short_counts:
        return worth
    return worth - small[int(_random_fraction(view, seed, "which") * len(small))]


def choose_call(view: View, level: str, seed: str) -> int:
    """Every level calls muggins for exactly what was missed. 0 lets the claim stand."""
    assert view.claim, "there is no claim to call"
    return max(0, total(view.at_stake()) - view.claim.points)
