"""The chances of winning and of skunks in a two-player game, from the score before a deal."""

from dataclasses import dataclass

from cribbage.engine.errors import CribbageError
from cribbage.engine.rules import LONGEST_GAME, SKUNK_LINES, Rules, Variant
from cribbage.engine.view import View

from .tables import CERTAIN, load


@dataclass(frozen=True)
class Chances:
    win: float
    skunk: float  # of winning by a skunk, doubles included
    skunked: float  # of losing by one


def needs(view: View) -> list[int]:
    """The points that each seat's side still needs."""
    variant = view.rules.variant
    return [view.rules.target - view.scores[variant.side_of(seat)] for seat in range(variant.seats)]


def score_index(dealer_need: int, pone_need: int) -> int:
    """In the tables that go by both needs. A shorter game is the end of the longest."""
    return (dealer_need - 1) * LONGEST_GAME + pone_need - 1


def dealer_chances(variant: Variant, target: int, dealer_score: int, pone_score: int) -> tuple[int, int, int, int, int]:
    """Out of `CERTAIN`: that the dealer wins, skunks, double-skunks, is skunked, and is double-skunked."""
    wins, at = load(variant, "wins"), score_index(target - dealer_score, target - pone_score)
    skunk, double, skunked, double_skunked = load(variant, "skunks")[at :: len(wins)]
    has_doubles = len(SKUNK_LINES[target]) > 1
    return wins[at], skunk, double * has_doubles, skunked, double_skunked * has_doubles


def chances_before_deal(rules: Rules, me: int, opponent: int, *, dealer: bool) -> Chances:
    """Between two players like hard. At five-card, the first pone's score includes its head start."""
    if rules.variant.seats != 2:
        raise CribbageError("two-players-only", f"chances are known for two players, not for {rules.variant.name}")
    if max(me, opponent) >= rules.target:
        mine, theirs = rules.skunks((me, opponent))
        return Chances(float(me >= rules.target), float(theirs > 0), float(mine > 0))
    scores = (me, opponent) if dealer else (opponent, me)
    win, skunk, _, skunked, _ = dealer_chances(rules.variant, rules.target, *scores)
    if not dealer:
        win, skunk, skunked = CERTAIN - win, skunked, skunk
    return Chances(win / CERTAIN, skunk / CERTAIN, skunked / CERTAIN)
