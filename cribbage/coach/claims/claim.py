"""The kinds of claim. A `choice` is the cards of a throw, or the one card of a play."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from cribbage.coach.reason import Reason
from cribbage.engine.cards import Cards


@dataclass(frozen=True)
class Line:
    """A line of play that is legal to its end, with the game still going until its last card."""

    choice: Cards
    then: tuple[str, ...] = ()  # each is a card of ours, a rank that the next seat plays, or its "go"
    makes: str | None = None  # with the last card: "fifteen", "thirty-one", "pair", "three" (or four) or "run"
    points: int | None = None  # all that the last card pegs
    at_least: int = 0
    count: int | None = None
    wins: bool = False


@dataclass(frozen=True)
class Count:
    """A measure that has exactly this value. What is true has the value 1."""

    measure: str
    value: int | None
    choice: Cards = ()
    about: tuple[str, ...] | str | int | None = None  # the cards, ranks or points that it measures


@dataclass(frozen=True)
class Chance:
    """The chance that the next seat replies to a choice with one of these ranks, with "go", or by pegging "out"."""

    reply: str
    value: float | None
    choice: Cards


@dataclass(frozen=True)
class Exceeds:
    """A measure that is greater after one choice than after another, by this much if that is said."""

    measure: str
    choice: Cards
    other: Cards
    by: float | None = None
    about: tuple[str, ...] | str | int | None = None


Claim = Line | Count | Chance | Exceeds
ClaimsByKind = dict[str, Callable[[Reason], Iterable[Claim]]]


def better(reason: Reason, measure: str, about: tuple[str, ...] | str | int | None = None) -> Exceeds:
    """The best choice has more of something good."""
    return Exceeds(measure, reason.best, reason.other, reason.margin, about)


def safer(reason: Reason, measure: str, about: tuple[str, ...] | str | int | None = None) -> Exceeds:
    """The best choice has less of something bad."""
    return Exceeds(measure, reason.other, reason.best, reason.margin, about)


def keeps(reason: Reason) -> Count:
    return Count("in hand", 1, reason.best, reason.cards)
