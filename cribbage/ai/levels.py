"""The three levels. Hard takes the best choice; the others look less far and misjudge close ones."""

from dataclasses import dataclass
from hashlib import sha256

from cribbage.engine.cards import Card, Cards, in_order
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.scoring import total
from cribbage.engine.view import View

from .belief import seat_of
from .discard import Throw, crib_weight, evaluate_throws, throws
from .odds import needs
from .pegging import evaluate_plays, wins_outright
from .pile import pile_of
from .ranks import rank_of, rank_points, ranks_of
from .spread import mean

LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class _Habits:
    """A player who ignores the score and what others may hold. A blur is the worst misjudgement, in points."""

    starter_sense: float  # how much of what the starter may add is noticed, from 0 to 1
    crib_sense: float  # likewise for the crib
    reply_sense: float  # and for the reply to a card
    throw_blur: float
    play_blur: float
    short_counts: float  # the share of claims that overlook something, when muggins is on


_HABITS = {
    "easy": _Habits(starter_sense=0.3, crib_sense=0.2, reply_sense=0, throw_blur=2.5, play_blur=1.5, short_counts=0.2),
    "normal": _Habits(starter_sense=1, crib_sense=0.8, reply_sense=1, throw_blur=1.3, play_blur=0.6, short_counts=0.07),
}


def _habits(level: str) -> _Habits | None:
    if level not in LEVELS:
        message = f'"{quote(level)}" is not a level; choose {", ".join(LEVELS)}'
        raise CribbageError("bad-field", message, field="level", found=quote(level))
    return _HABITS.get(level)


def _luck(view: View, seed: str, subject: object) -> float:
    """From 0 up to 1, and always the same for this seed, position and subject."""
    position = (in_order(view.hand), view.seat == view.dealer, view.scores[0] + view.scores[1], view.pile)
    digest = sha256(f"{seed}|{position}|{subject}".encode("utf-8", "surrogatepass")).digest()
    return int.from_bytes(digest[:4], "big") / (1 << 32)


def _blur(view: View, seed: str, cards: Cards) -> float:
    """From -1 to 1, and most often small."""
    return _luck(view, seed, (ranks_of(cards), "over")) - _luck(view, seed, (ranks_of(cards), "under"))


def choose_throw(view: View, level: str, seed: str) -> Cards:
    if not (habits := _habits(level)):
        return evaluate_throws(view)[0].cards

    def seeming_worth(throw: Throw) -> float:
        in_hand = rank_points(*ranks_of(throw.kept)) + len(throw.kept) * (len({card[1] for card in throw.kept}) == 1)
        hand = in_hand + habits.starter_sense * (mean(throw.hand) - in_hand)
        crib = habits.crib_sense * crib_weight(view) * throw.crib_mean
        return hand + crib + habits.throw_blur * _blur(view, seed, throw.cards)

    return max(throws(view), key=seeming_worth).cards


def choose_play(view: View, level: str, seed: str) -> Card:
    habits, cards = _habits(level), in_order(view.playable)
    if rank_of(cards[0]) == rank_of(cards[-1]):
        return cards[0]
    if not habits:
        return evaluate_plays(view)[0].card
    pile = pile_of(view.pile)

    def seeming_worth(card: Card) -> tuple[bool, float]:
        points = pile.points[rank_of(card)]
        worth = points + habits.reply_sense * (pile.appeal(rank_of(card)) - points)
        return wins_outright(view, card), worth + habits.play_blur * _blur(view, seed, (card,))

    return max(cards, key=seeming_worth)


def choose_claim(view: View, level: str, seed: str) -> int:
    """The true count; but under muggins, easy and normal now and then overlook one small combination."""
    habits, found = _habits(level), view.at_stake()
    worth, small = total(found), [combination.points for combination in found if combination.points <= 3]
    if not (habits and view.rules.muggins and small) or worth >= needs(view)[seat_of(view)]:
        return worth
    if _luck(view, seed, ("overlook", view.shown and view.shown.cards)) >= habits.short_counts:
        return worth
    return worth - small[int(_luck(view, seed, "which") * len(small))]


def choose_call(view: View, level: str, seed: str) -> int:
    """Every level calls muggins for exactly what was missed. 0 lets the claim stand."""
    assert view.claim, "there is no claim to call"
    return max(0, total(view.at_stake()) - view.claim.points)
