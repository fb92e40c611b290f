"""What one more point pegged by either side is worth, over the range that the rest of the play usually covers."""

from dataclasses import dataclass
from itertools import product
from math import sqrt

from cribbage.engine.view import View

from .early_cards import Pegging
from .endings import STRIDE, Endings, Figures, Payoffs
from .stakes import POINT_WEIGHT

_LEAST_WORTH = POINT_WEIGHT / 2  # in a decided game, noise in the chances of a skunk could make a point seem harmful


def _usual_totals(view: View) -> list[tuple[int, int]]:
    """A low and a high total for us, then for them. The dealer is sure of a point, for a go or the last card."""
    span, is_early = (4, True) if sum(view.held) > 5 else (2, False)
    ours, theirs = (int(is_early and deals) for deals in (view.seat == view.dealer, view.seat != view.dealer))
    return [(ours, ours + span), (theirs, theirs + span)]


def _corners(view: View, payoffs: Payoffs) -> list[int]:
    return [payoffs[ours * STRIDE + theirs] for ours, theirs in product(*_usual_totals(view))]


def _moved(chance: float, change: float) -> float:
    """By about this much, but along a curve that never reaches 0 or 1."""
    if not 0 < chance < 1:
        return chance
    step = change / (chance * (1 - chance))
    odds = (step + sqrt(1 + step * step)) * chance / (1 - chance)  # times about `exp(step)`, which platforms differ on
    return odds / (1 + odds)


@dataclass(frozen=True)
class Slopes:
    """The change in each figure, for a point that we peg and for one that they do."""

    ours: Figures
    theirs: Figures

    @classmethod
    def at(cls, view: View, endings: Endings) -> "Slopes":
        neither, they_peg, we_peg, both = _corners(view, endings.usual())

        def slope(low: int, high: int) -> Figures:
            before, after = endings.mean(low, 2), endings.mean(high, 2)
            span = after.pegs + after.gives - before.pegs - before.gives
            return Figures(*((end - start) / span for start, end in zip(before, after, strict=True)))

        return cls(slope(neither + they_peg, we_peg + both), slope(neither + we_peg, they_peg + both))

    @property
    def worths(self) -> tuple[float, float]:
        """What the `value` gains by a point of ours, and loses by one of theirs. Both are above zero."""
        return max(self.ours.value, _LEAST_WORTH), max(-self.theirs.value, _LEAST_WORTH)

    @property
    def lean(self) -> float:
        """From -1, where only their points matter, to 1, where only ours do."""
        ours, theirs = self.worths
        return (ours - theirs) / (ours + theirs)

    def worth(self, pegging: Pegging) -> float:
        return self.ours.value * pegging.pegs + self.theirs.value * pegging.gives

    def figures(self, usual: Figures, pegging: Pegging) -> Figures:
        """For this pegging, from those for the usual."""
        pegs, gives = pegging.pegs - usual.pegs, pegging.gives - usual.gives
        *by_chance, value = (
            pegs * ours + gives * theirs for ours, theirs in zip(self.ours[:4], self.theirs, strict=False)
        )
        win, skunk, skunked = map(_moved, usual, by_chance)
        return Figures(win, skunk, skunked, usual.value + value, pegging.pegs, pegging.gives, pegging.reply)


def usual_figures(view: View, endings: Endings, payoffs: Payoffs) -> Figures:
    corners = _corners(view, payoffs)
    return endings.mean(sum(corners), len(corners))
