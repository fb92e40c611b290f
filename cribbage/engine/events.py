"""Everything that can happen in a game. A game is a list of these."""

from dataclasses import dataclass

from .cards import Card, Cards
from .scoring import Combinations


@dataclass(frozen=True)
class DealBegan:
    number: int
    dealer: int


@dataclass(frozen=True)
class Received:
    """Private: the cards dealt to a seat."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Chose:
    """Private: the cards that a seat gives to the crib."""

    seat: int
    cards: Cards


@dataclass(frozen=True)
class Threw:
    """What the table sees of a throw."""

    seat: int


@dataclass(frozen=True)
class StarterTurned:
    card: Card


@dataclass(frozen=True)
class Played:
    seat: int
    card: Card


@dataclass(frozen=True)
class SaidGo:
    seat: int


@dataclass(frozen=True)
class CountEnded:
    pass


@dataclass(frozen=True)
class Shown:
    """A hand or the crib is laid face up, not yet counted."""

    seat: int
    source: str  # "hand" or "crib"
    cards: Cards


@dataclass(frozen=True)
class Claimed:
    seat: int
    points: int


@dataclass(frozen=True)
class Called:
    """A muggins call on the last claim; 0 lets it stand."""

    seat: int
    points: int


@dataclass(frozen=True)
class Counted:
    """The true count of a hand, a crib or a claimed play. It comes only once any claim is settled."""

    seat: int
    source: str  # "play", "hand" or "crib"
    combinations: Combinations
    claimed: int | None = None
    called: int = 0


@dataclass(frozen=True)
class Scored:
    """Points pegged. `combinations` is empty unless they add up to exactly these points."""

    seat: int
    points: int
    reason: str  # "head-start", "heels", "play", "hand", "crib", "muggins", "overclaim" or "false-call"
    cards: Cards = ()
    combinations: Combinations = ()


@dataclass(frozen=True)
class DealEnded:
    """Nothing is secret any more: by seat, the cards dealt and thrown."""

    number: int
    hands: tuple[Cards, ...]
    discards: tuple[Cards, ...]


@dataclass(frozen=True)
class GameEnded:
    winner: int  # a side


Event = (
    DealBegan
    | Received
    | Chose
    | Threw
    | StarterTurned
    | Played
    | SaidGo
    | CountEnded
    | Shown
    | Claimed
    | Called
    | Counted
    | Scored
    | DealEnded
    | GameEnded
)


def is_seen_by(event: Event, seat: int | None) -> bool:
    """Whether this seat is shown the event. `None` is an onlooker."""
    return not isinstance(event, Received | Chose) or event.seat == seat
