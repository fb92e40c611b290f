"""The chances in a two-player game after a throw, summed over the starter, both hands, the crib and the play.

Points count in their true order: heels, the play, the pone's hand, then the dealer's hand and crib. How each player
pegs depends on what its hand will show, so the shows are first grouped by the *aims* that they lead to. An aim is a
style of pegging, such as "peg all I can" or "give nothing away" (policy.py).

Each distribution of points is one integer, with a field of NARROW_BITS for each score's weight (distribution.py).
Multiplying two gives the distribution of their sum, and shifting by a field adds a point. The weights are kept small
enough that no field overflows. An `Outcome` is likewise a packed set of chances, and a `Prospect` is one unpacked.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import mul

from cribbage.engine.rules import SKUNK_LINES
from cribbage.engine.view import View

from .distribution import NARROW_BITS, pack_narrow, scaled, unpack, unpack_narrow
from .habits import Habit
from .history import HEELS
from .outcome import Outcome, Prospect, after_deal, unpack_outcome
from .pegging_table import Grid, PeggingTable
from .policy import policy_for
from .ranks import JACK_RANK, rank_of, ranks_of
from .stakes import Stakes
from .tables import CERTAIN, DEALER_TOTALS, MOST_PEGGED, PONE_TOTALS, SHOW_SCORES, Table, load
from .throws import Throw

_HAND_WEIGHT = 1 << 11  # of the opponent's show, for one starter
_CRIB_WEIGHT = 1 << 15
_DROPPED_BITS = 13  # from the weights of the shows, to make room for those of the play
_FIELDS = 2 * SHOW_SCORES + HEELS
_HALVES = pack_narrow([1 << _DROPPED_BITS - 1] * _FIELDS)
_KEPT_BITS = pack_narrow([(1 << NARROW_BITS - _DROPPED_BITS) - 1] * _FIELDS)
_FIELD = (1 << NARROW_BITS) - 1
_EVEN_FIELDS = pack_narrow([_FIELD, 0] * SHOW_SCORES)
# While both sides need more than this, the chances change smoothly with the score. The pone's odd totals are then
# shared between their even neighbours, which keeps every mean and more than halves the work.
FAR = 34

_Group = tuple[int, int, int]  # heels, the pone's aim, the dealer's aim
_Shows = dict[int, int]  # by the pone's show: the distribution of the dealer's hand and crib together


@lru_cache(maxsize=8)
def _by_starter(shows: Table) -> list[int]:
    return [pack_narrow(scaled(shows[at : at + SHOW_SCORES], _HAND_WEIGHT)) for at in range(0, len(shows), SHOW_SCORES)]


class ThrowOutcomes:
    """What all the throws of one hand share. `prospect` then values each."""

    def __init__(self, view: View, stakes: Stakes, habit: Habit) -> None:
        variant, target = view.rules.variant, view.rules.target
        self._variant, self._target, self._dealing = variant, target, view.seat == view.dealer
        self._pone_score, self._dealer_score = view.scores[1 - view.dealer], view.scores[view.dealer]
        self._pone_need, self._dealer_need = target - self._pone_score, target - self._dealer_score
        # By the pone's score and then the dealer's, once the deal is over.
        self._outcome_at = after_deal(variant, target, stakes, self._dealing)
        self.pegging = PeggingTable(variant, self._dealing, habit.pegging)
        self._their_hands = _by_starter(habit.shows)
        # Heels can simply be added to the crib, unless they may help the dealer to peg out or to escape a skunk.
        may_be_skunked = self._pone_need < PONE_TOTALS + SHOW_SCORES and self._dealer_score < SKUNK_LINES[target][0]
        self._heels_come_first = may_be_skunked or self._dealer_need < DEALER_TOTALS + HEELS
        self._step = 2 if min(self._pone_need, self._dealer_need) > FAR else 1
        self._aims = {heels: self._aims_after(heels) for heels in (0, HEELS)}

    def _aims_after(self, heels: int) -> tuple[Sequence[int], dict[int, int]]:
        """The pone's aim by its show; and by the dealer's aim, a mask of the fields of the shows that lead to it."""
        policy, pone_need, dealer_need = policy_for(self._variant), self._pone_need, max(1, self._dealer_need - heels)
        masks: defaultdict[int, int] = defaultdict(int)
        for shown, aim in enumerate(policy.aims_by_show(True, dealer_need, pone_need)):
            masks[aim] |= _FIELD << NARROW_BITS * shown
        return policy.aims_by_show(False, pone_need, dealer_need), masks

    def _shows(self, throw: Throw) -> dict[_Group, _Shows]:
        """The weight of each pair of shows, over all the starters."""
        groups: defaultdict[_Group, _Shows] = defaultdict(lambda: defaultdict(int))
        for cut in throw.cuts:
            mine = pack_narrow(unpack(cut.hand))
            theirs = sum([self._their_hands[rank_of(starter)] for starter in cut.starters])
            pone_hand, dealer_hand = (theirs, mine) if self._dealing else (mine, theirs)
            if self._step == 2:
                odd = pone_hand & ~_EVEN_FIELDS
                pone_hand = 2 * (pone_hand - odd) + (odd >> NARROW_BITS) + (odd << NARROW_BITS)
            # Both hands have a weight for each starter, so the crib's is divided by their number.
            crib = pack_narrow(scaled(unpack(cut.crib), _CRIB_WEIGHT / len(cut.starters)))
            heels = HEELS * (rank_of(cut.starters[0]) == JACK_RANK)
            if not self._heels_come_first:
                crib, heels = crib << NARROW_BITS * heels, 0
            pone_aims, dealer_masks = self._aims[heels]
            pone_shows = [(shown, weight) for shown, weight in enumerate(unpack_narrow(pone_hand)) if weight]
            for dealer_aim, mask in dealer_masks.items():
                if dealer_shows := (dealer_hand & mask) * crib:
                    for shown, weight in pone_shows:
                        groups[heels, pone_aims[shown], dealer_aim][shown] += weight * dealer_shows
        return groups

    def _pegged_out(self, grid: Grid, heels: int) -> Outcome:
        """Summed over the cells of the grid in which the game ends before the show."""
        target, pone_need, dealer_need = self._target, self._pone_need, self._dealer_need - heels
        outcome_at, total, both_go_out = self._outcome_at, 0, 0
        for pegged in range(0 if dealer_need < DEALER_TOTALS else pone_need, PONE_TOTALS):
            cells = grid[pegged * DEALER_TOTALS : (pegged + 1) * DEALER_TOTALS]
            if pegged < pone_need:
                total += sum(cells[dealer_need:]) * outcome_at[self._pone_score + pegged][target]
            else:
                total += sum(map(mul, cells[:dealer_need], outcome_at[target][self._dealer_score + heels :]))
                both_go_out += sum(cells[dealer_need:])
        if both_go_out:
            chance_pone_first = load(self._variant, "races")[(dealer_need - 1) * MOST_PEGGED + pone_need - 1]
            pone_first = round(both_go_out * chance_pone_first / CERTAIN)
            total += (
                pone_first * outcome_at[target][target - 1]
                + (both_go_out - pone_first) * outcome_at[target - 1][target]
            )
        return total

    def _dealer_pegging(self, grid: Grid, heels: int) -> list[int]:
        """Entry i is the distribution of the dealer's heels and pegging, when the pone pegs i times `_step`.

        Pegging that ends the game is left out.
        """
        length, rows = min(self._dealer_need - heels, DEALER_TOTALS), min(self._pone_need, PONE_TOTALS)
        starts = range(0, rows * DEALER_TOTALS, DEALER_TOTALS)
        dealer_pegging = [pack_narrow(grid[at : at + length]) << NARROW_BITS * heels for at in starts]
        if self._step == 1:
            return dealer_pegging
        padded = [0, *dealer_pegging, 0, 0]
        return [padded[at] + 2 * padded[at + 1] + padded[at + 2] for at in range(0, rows + 1, 2)]

    def prospect(self, throw: Throw) -> Prospect:
        outcome_at, pone_need, step, kept = self._outcome_at, self._pone_need, self._step, ranks_of(throw.kept)
        total = total_weight = 0
        # By the pone's points in the whole deal, up to its need: the distribution of the dealer's.
        points: defaultdict[int, int] = defaultdict(int)
        for (heels, *aims), shows in self._shows(throw).items():
            # Round every field to fewer bits.
            shows = {shown: (precise + _HALVES) >> _DROPPED_BITS & _KEPT_BITS for shown, precise in shows.items()}
            grid, weight = self.pegging.grid(kept, *aims), _total_weight(sum(shows.values())) * step
            total_weight += weight * sum(grid)
            if heels >= self._dealer_need:
                total += weight * sum(grid) * outcome_at[self._pone_score][self._target]
                continue
            total += weight * self._pegged_out(grid, heels)
            dealer_pegging = self._dealer_pegging(grid, heels)
            for shown, dealer_shows in shows.items():
                falling_short = range(shown, pone_need, step)
                for pone_points, dealer_pegs in zip(falling_short, dealer_pegging, strict=False):
                    points[pone_points] += dealer_pegs * dealer_shows
                if going_out := dealer_pegging[len(falling_short) :]:  # and then the dealer's shows don't count
                    points[pone_need] += sum(going_out) * _total_weight(dealer_shows)
        for pone_points, dealer_points in points.items():
            outcomes = outcome_at[self._pone_score + pone_points][self._dealer_score :]
            total += sum(map(mul, unpack_narrow(dealer_points), outcomes))
        return unpack_outcome(total, total_weight)


def _total_weight(distribution: int) -> int:
    """The sum of the fields, just as a number and the sum of its digits leave the same remainder by 9."""
    return distribution % _FIELD
