"""The trained model of how a good player pegs in a two-player game.

The model sees its own cards, the pile and the score. It gives each card an *appeal*, the sum of a few trained weights,
and mostly plays the card that appeals most. The belief, the play-outs and the search all use this one model.

The score acts through an *aim*, such as "peg all I can" or "give nothing away". Each aim has its own weights, and a
trained table gives the aim for each score and hand. The opponent may be no expert, so it often pegs as most people do
(lookahead.py).
"""

from collections.abc import Sequence
from copy import copy
from functools import cache
from hashlib import shake_128
from math import exp, log

from cribbage.engine.rules import LONGEST_GAME, Variant

from .lookahead import lookahead_choice
from .pile import Pile
from .policy_features import BLOCK_SIZE, KEPT_START, PILE_PLACE, POINTS_START, ROW_ZERO, STAGES, features_of
from .ranks import ALL_RANKS, Hand
from .tables import AIMS, MOST_SHOWN_FOR_AIM, SHOW_SCORES, load_compact

EVEN_AIM = 0  # a point pegged and a point given away count the same
POINT = 32  # one point of appeal, in the units of the weights
TEMPERATURE = 5  # a card that appeals this much less than another is played 1/e as often
# A good player strays from the model more often than that, but for reasons that the model can't see, and so loses no
# more. In reading a card that has been played, this temperature fits hard's own choices best.
READING_TEMPERATURE = 11
RANDOM_SHARE = 0.02  # of plays, which follow no reason: a person may play anything
# How many of the opponent's plays follow lookahead.py: with the even aim, and with the others.
_LOOKAHEAD_SHARE, _LATE_LOOKAHEAD_SHARE = 0.45, 0.25

Noise = Sequence[float]  # by rank, a random amount added to its appeal; then a random share, from 0 up to 1
_SHARE_PLACE = len(ALL_RANKS)
_NO_APPEAL: float = -1 << 29
NOISE_COUNT = 1021  # a prime, so that any step through the list visits all of it

# By temperature, then by how much less a card appeals than the best. Whole numbers are the same on every platform.
_MOST_LESS = 1 << 12
_ODDS = {
    temperature: [round(1e6 * exp(-less / temperature)) for less in range(16 * temperature)] + [0] * _MOST_LESS
    for temperature in (TEMPERATURE, READING_TEMPERATURE)
}


class Chooser:
    """The model for one aim at one stage of the play. `need` is how many points would win the game."""

    def __init__(self, weights: Sequence[int]) -> None:
        self.weights, self.lookahead_share = weights, 0.0
        self._by_points, self._by_kept = tuple(weights[POINTS_START:KEPT_START]), tuple(weights[KEPT_START:])
        self._rows: dict[int, bytes] = {}  # by kind of pile

    def mixed(self, lookahead_share: float) -> "Chooser":
        """The same model, but this share of its plays follows lookahead.py."""
        twin = copy(self)  # which shares the rows
        twin.lookahead_share = lookahead_share
        return twin

    def _new_row(self, pile: Pile) -> bytes:
        """For the pile after a play: what each rank kept in hand adds to the appeal, then what the pile itself adds."""
        w = self.weights
        sums = [ROW_ZERO + w[a] + w[b] + w[c] + w[d] + w[e] for a, b, c, d, e in features_of(pile)]
        row = bytes(sums if 0 <= min(sums) <= max(sums) <= 255 else (min(255, max(0, s)) for s in sums))
        self._rows[pile.kind] = row
        return row

    def appeals(self, pile: Pile, hand: Hand) -> dict[int, int]:
        """By each rank that fits."""
        appeals = {}
        for rank, first, second, third, kept in hand.options:
            if rank > pile.highest:
                break
            after = pile.next[rank] or pile.after(rank)
            row = self._rows.get(after.kind) or self._new_row(after)
            from_cards = row[PILE_PLACE] + row[first] + row[second] + row[third]
            appeals[rank] = from_cards + self._by_points[pile.points[rank]] + self._by_kept[kept]
        return appeals

    def chances(self, pile: Pile, hand: Hand, need: int, temperature: int = TEMPERATURE) -> dict[int, float]:
        """By each rank that fits, how often it is played."""
        if hand.second_lowest > pile.highest:
            return {hand.lowest: 1.0}
        if need <= pile.most_points and (winning := _winning_rank(pile, hand, need)) is not None:
            return {winning: 1.0}
        appeals, by_gap, by_model = self.appeals(pile, hand), _ODDS[temperature], 1 - self.lookahead_share
        best, total = max(appeals.values()), 0
        for appeal in appeals.values():
            total += by_gap[best - appeal]
        scale, at_random = by_model * (1 - RANDOM_SHARE) / total, by_model * RANDOM_SHARE / len(appeals)
        chances = {}
        for rank, appeal in appeals.items():
            chances[rank] = by_gap[best - appeal] * scale + at_random
        if self.lookahead_share:
            chances[lookahead_choice(pile, hand)] += self.lookahead_share
        return chances

    def choose(self, pile: Pile, hand: Hand, need: int, noise: Noise) -> int:
        """One draw from `chances`. Most of hard's time is spent here, so the sum in `appeals` is written out again."""
        if need <= pile.most_points and (winning := _winning_rank(pile, hand, need)) is not None:
            return winning
        if noise[_SHARE_PLACE] < self.lookahead_share:
            return lookahead_choice(pile, hand)
        best, most = 0, _NO_APPEAL
        for rank, first, second, third, kept in hand.options:
            if rank > pile.highest:
                break
            after = pile.next[rank] or pile.after(rank)
            row = self._rows.get(after.kind) or self._new_row(after)
            from_cards = row[PILE_PLACE] + row[first] + row[second] + row[third]
            if (appeal := from_cards + self._by_points[pile.points[rank]] + self._by_kept[kept] + noise[rank]) > most:
                best, most = rank, appeal
        return best


def _winning_rank(pile: Pile, hand: Hand, need: int) -> int | None:
    return next((rank for rank in hand.choices if rank <= pile.highest and pile.points[rank] >= need), None)


class Policy:
    def __init__(self, variant: Variant) -> None:
        weights, self._aims = load_compact(variant, "policy"), load_compact(variant, "aims")
        blocks = [Chooser(weights[at : at + BLOCK_SIZE]) for at in range(0, len(weights), BLOCK_SIZE)]
        self.choosers = [blocks[aim * STAGES : (aim + 1) * STAGES] for aim in range(AIMS)]  # by aim, then stage
        self.opponent_choosers = [
            [each.mixed(_LOOKAHEAD_SHARE if aim == EVEN_AIM else _LATE_LOOKAHEAD_SHARE) for each in by_stage]
            for aim, by_stage in enumerate(self.choosers)
        ]
        self.stride = LONGEST_GAME + 1

    def _aims_start(self, dealing: bool, shown: int) -> int:
        return (dealing * (MOST_SHOWN_FOR_AIM + 1) + min(shown, MOST_SHOWN_FOR_AIM)) * self.stride**2

    def aims(self, dealing: bool, shown: int) -> memoryview:
        """For a player whose hand will show these points, its aim at index `own need * stride + other's need`."""
        start = self._aims_start(dealing, shown)
        return memoryview(self._aims)[start : start + self.stride**2]

    def aim(self, dealing: bool, shown: int, need: int, other_need: int) -> int:
        return self._aims[self._aims_start(dealing, shown) + need * self.stride + other_need]

    def chooser(self, dealing: bool, shown: int, need: int, other_need: int, stage: int) -> Chooser:
        """For the opponent."""
        return self.opponent_choosers[self.aim(dealing, shown, need, other_need)][stage]

    def choosers_by_show(self, dealing: bool, need: int, other_need: int, stage: int) -> list[Chooser]:
        return [self.chooser(dealing, shown, need, other_need, stage) for shown in range(SHOW_SCORES)]


@cache
def policy_for(variant: Variant) -> Policy:
    return Policy(variant)


@cache
def noises() -> list[Noise]:
    """Fixed draws that make `choose` follow `chances`.

    Taking the best after adding Gumbel noise is the same as drawing by exponential odds. A few of the draws are so
    large that they drown the appeals, and those make the random plays.
    """
    gumbel = [round(-TEMPERATURE * log(-log((step + 0.5) / 256))) for step in range(256)]
    drawn: list[Noise] = []
    for number in range(NOISE_COUNT):
        *uniform, byte = shake_128(b"%d" % number).digest(len(ALL_RANKS) + 1)
        is_random = number % round(1 / RANDOM_SHARE) == 0
        drawn.append([step << 16 if is_random else gumbel[step] for step in uniform] + [byte / 256])
    return drawn
