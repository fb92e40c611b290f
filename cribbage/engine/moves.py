"""Every move that can be made in a position. Cards may be given in any spelling."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from .cards import CARDS, DECK, UNKNOWN, Card, Cards, at_most_a_deck, in_order, parse_card, parse_cards
from .errors import CribbageError, quote
from .fields import as_whole
from .rules import MAX_CLAIM, VARIANTS

_LAST_SEAT = max(variant.seats for variant in VARIANTS.values()) - 1

SpeltCards = str | Iterable[str]


def to_cards(cards: SpeltCards) -> Cards:
    """Cards from one text, or from a list in which any may be `UNKNOWN`."""
    if isinstance(cards, str):
        return parse_cards(cards)
    if type(cards) in (list, tuple) and len(cards) <= len(DECK):  # type: ignore[arg-type]
        try:
            return tuple(map(CARDS.__getitem__, cards))
        except (KeyError, TypeError):
            pass  # They aren't all spelt as records spell them.
    return tuple(map(Card, at_most_a_deck(cards)))


@dataclass(frozen=True, init=False)
class DealCards:
    """The deck's move: a hand for each seat, and any card that goes straight to the crib."""

    hands: tuple[Cards, ...]
    crib: Cards

    def __init__(self, hands: Iterable[SpeltCards], crib: SpeltCards = ()) -> None:
        vars(self).update(hands=tuple(map(to_cards, at_most_a_deck(hands))), crib=to_cards(crib))

    @classmethod
    def of(cls, hands: tuple[Cards, ...], crib: Cards) -> "DealCards":
        """From cards that have been read already."""
        move = object.__new__(cls)
        vars(move).update(hands=hands, crib=crib)
        return move

    def __str__(self) -> str:
        return "a new deal"


@dataclass(frozen=True, init=False, eq=False, repr=False)
class Throw:
    """Cards for the crib, in any order. With `seat`, that seat throws without waiting for its turn."""

    cards: Cards
    seat: int | None

    def __init__(self, cards: SpeltCards, seat: int | None = None) -> None:
        vars(self).update(cards=to_cards(cards), seat=None if seat is None else as_whole(seat, "seat", 0, _LAST_SEAT))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Throw) and (in_order(self.cards), self.seat) == (in_order(other.cards), other.seat)

    def __hash__(self) -> int:
        return hash((in_order(self.cards), self.seat))

    def __str__(self) -> str:
        return " ".join(self.cards)

    def __repr__(self) -> str:
        cards = self.cards if UNKNOWN in self.cards else str(self)
        return f"Throw({cards!r})" if self.seat is None else f"Throw({cards!r}, seat={self.seat})"


@dataclass(frozen=True, init=False, repr=False)
class _OneCard:
    card: Card

    def __init__(self, card: str) -> None:
        vars(self)["card"] = parse_card(card)

    def __str__(self) -> str:
        return self.card

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.card!r})"


class TurnStarter(_OneCard):
    """The deck's move once everyone has thrown."""


class Play(_OneCard):
    """A card in the play."""


@dataclass(frozen=True)
class Go:
    """A seat whose cards we can't see says that none of them fits. For a hand that we can see, go is said for it."""

    def __str__(self) -> str:
        return "a go"


@dataclass(frozen=True)
class CanPlay:
    """The opposite of `Go`, before a claim in the play: the claim includes the go point only if nobody can follow."""

    def __str__(self) -> str:
        return '"I can play"'


@dataclass(frozen=True, init=False)
class Reveal:
    """All the cards of a hand or the crib that is due to be shown, when some of them are unknown."""

    cards: Cards

    def __init__(self, cards: SpeltCards) -> None:
        vars(self)["cards"] = in_order(to_cards(cards))

    def __str__(self) -> str:
        return "showing " + " ".join(self.cards)


@dataclass(frozen=True)
class Claim:
    """The points that a player counts for themselves."""

    points: int

    def __post_init__(self) -> None:
        vars(self)["points"] = as_whole(self.points, "a claim", 0, MAX_CLAIM)

    def __str__(self) -> str:
        return "a claim"


@dataclass(frozen=True)
class Call:
    """Muggins on the last claim for this many points. 0 lets the claim stand."""

    points: int

    def __post_init__(self) -> None:
        vars(self)["points"] = as_whole(self.points, "a muggins call", 0, MAX_CLAIM)

    def __str__(self) -> str:
        return "a muggins call"


Move = DealCards | Throw | TurnStarter | Play | Go | CanPlay | Reveal | Claim | Call

# Moves are immutable, so the common ones are made only once.
STARTERS = {card: TurnStarter(card) for card in DECK}
PLAYS = {card: Play(card) for card in DECK}
CLAIMS = tuple(map(Claim, range(MAX_CLAIM + 1)))
CALLS = tuple(map(Call, range(MAX_CLAIM + 1)))
throw_of = cache(Throw)


@dataclass(frozen=True)
class Turn:
    """What the game waits for. A deal and a starter are the dealer's, but come from the deck."""

    # "deal", "throw", "starter", "play", "claim", "call" or "over".
    # With unknown cards also "go", which asks for `Go` or `CanPlay`, and "reveal".
    kind: str
    seat: int


def to_move(choice: object, turn: Turn) -> Move:
    """A move as it is, or made from the bare cards or points that the turn asks for.

    >>> to_move("5h 10♦", Turn("throw", 0)), to_move(["5h"], Turn("play", 0)), to_move(8, Turn("claim", 1))
    (Throw('5H TD'), Play('5H'), Claim(points=8))
    """
    if isinstance(choice, Move):
        return choice
    if turn.kind == "over":
        raise CribbageError("game-over", f"{quote(choice)} comes after the end of the game")
    if isinstance(choice, int) and turn.kind in ("claim", "call"):
        return Claim(choice) if turn.kind == "claim" else Call(choice)
    if isinstance(choice, str) and choice.strip().lower() == "go":
        return Go()
    if isinstance(choice, str | list | tuple):
        cards = to_cards(choice)
        if turn.kind in ("throw", "reveal"):
            return Throw(cards) if turn.kind == "throw" else Reveal(cards)
        if turn.kind in ("play", "starter") and len(cards) == 1:
            return Play(cards[0]) if turn.kind == "play" else TurnStarter(cards[0])
    raise CribbageError("not-a-move", f"{quote(choice)} is not a move for seat {turn.seat}'s {turn.kind}")
