"""The variants and options, as data for the one engine."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .errors import CribbageError
from .fields import as_choice, as_flag, as_whole

MAX_COUNT = 31
MAX_CLAIM = 29
# A loser below a line is skunked, once for each line.
SKUNK_LINES = {61: (31,), 91: (61, 31), 121: (91, 61)}
TARGETS = tuple(SKUNK_LINES)
LONGEST_GAME = max(TARGETS)
# The games that version 1 of an invitation or a challenge can name.
_IN_FIRST_LINKS = {("six-card", 121), ("six-card", 61), ("five-card", 61), ("three-player", 121), ("four-player", 121)}
LINK_VERSION = 2
# What players claim for themselves: nothing, hands and cribs, or those and the play.
COUNTING = ("auto", "show", "all")


@dataclass(frozen=True)
class Variant:
    name: str
    seats: int
    sides: int
    dealt: int
    thrown: int
    usual_target: int = 121
    crib_from_deck: int = 0
    head_start: int = 0  # what the first pone pegs before the first deal
    single_count: bool = False  # the play ends with its first count, as at five-card

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    def side_of(self, seat: int) -> int:
        return seat % self.sides

    def after(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def clockwise_from(self, seat: int) -> list[int]:
        """Every seat, beginning with the next and ending with this one."""
        first = (seat + 1) % self.seats
        return [*range(first, self.seats), *range(first)]

    @cached_property
    def rounds(self) -> list[list[int]]:
        """`clockwise_from` each seat."""
        return [self.clockwise_from(seat) for seat in range(self.seats)]


SIX_CARD = Variant("six-card", seats=2, sides=2, dealt=6, thrown=2)
VARIANTS = {
    variant.name: variant
    for variant in (
        SIX_CARD,
        Variant("five-card", seats=2, sides=2, dealt=5, thrown=2, usual_target=61, head_start=3, single_count=True),
        Variant("three-player", seats=3, sides=3, dealt=5, thrown=1, crib_from_deck=1),
        Variant("four-player", seats=4, sides=2, dealt=5, thrown=1),
    )
}


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """A variant and its options. The variant may be given by name, and the target is its usual one unless given."""

    variant: Variant = SIX_CARD
    target: int = 121
    counting: str = "auto"
    muggins: bool = False

    def __init__(
        self,
        variant: Variant | str = SIX_CARD,
        target: int | None = None,
        counting: str = "auto",
        muggins: bool = False,
    ) -> None:
        if not isinstance(variant, Variant):
            variant = VARIANTS[as_choice(variant, "variant", VARIANTS)]
        vars(self).update(
            variant=variant,
            target=variant.usual_target if target is None else as_whole(target, "target", 1, 999),
            counting=as_choice(counting, "counting", COUNTING),
            muggins=as_flag(muggins, "muggins"),
        )
        if self.target not in TARGETS:
            message = f"a game is played to 61, 91 or 121, not {self.target}"
            raise CribbageError("wrong-target", message, variant=variant.name, target=self.target)
        if self.muggins and self.counting == "auto":
            raise CribbageError("muggins-needs-counting", 'muggins needs counting by hand ("show" or "all")')

    def __repr__(self) -> str:
        by_hand = f", counting={self.counting!r}, muggins={self.muggins}" * (self.counting != "auto")
        return f"Rules({self.variant.name!r}, target={self.target}{by_hand})"

    @property
    def link_version(self) -> int:
        """The lowest that can name this game. A release that can't play it then asks to be updated."""
        return 1 if (self.variant.name, self.target) in _IN_FIRST_LINKS else LINK_VERSION

    @property
    def skunk_lines(self) -> tuple[int, ...]:
        return SKUNK_LINES[self.target]

    def skunks(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        """By side, for a finished game: 0, 1 for a skunk or 2 for a double."""
        return tuple(sum(score < line for line in self.skunk_lines) for score in scores)


def skunk_for(side: int, won: bool, skunks: Sequence[int]) -> int:
    """The skunk that a side gave or took. As for match points, the better-placed of two losers decides."""
    return sorted(skunks)[1] if won else skunks[side]
