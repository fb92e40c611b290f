"""Where a game's cards come from: a seed or a record. Cards from another player's device are pushed as moves."""

from dataclasses import dataclass
from typing import Protocol

from .cards import Card
from .moves import STARTERS, DealCards, TurnStarter
from .position import Position
from .shuffle import lay_out, shuffled


class Deck(Protocol):
    """Each method gives None if the deck hasn't those cards, and the game then waits for them to be pushed."""

    @property
    def seed(self) -> str | None:
        """What a record needs in order to go on dealing."""

    def deal(self, position: Position) -> DealCards | None: ...

    def starter(self, position: Position) -> TurnStarter | None: ...


@dataclass(frozen=True)
class SeededDeck:
    """The published shuffle. Seat n is dealt the cards that the seed gives to seat n + `shift`."""

    seed: str
    shift: int = 0

    def deal(self, position: Position) -> DealCards:
        layout = lay_out(position.rules.variant, self.seed, position.deal + 1)
        return DealCards.of(layout.hands[self.shift :] + layout.hands[: self.shift], layout.crib)

    def starter(self, position: Position) -> TurnStarter:
        """The top card after the deal. If the hands didn't come from this seed, the top one that nobody holds."""
        variant, held = position.rules.variant, sum(position.hands, position.crib)
        rest = shuffled(self.seed, position.deal)[variant.seats * variant.dealt + variant.crib_from_deck :]
        return STARTERS[next(card for card in rest if card not in held)]


@dataclass(frozen=True)
class RecordedDeck:
    """The cards of a record, so that a move can be taken back and the same deals come again. Then another deck's."""

    deals: tuple[tuple[DealCards, Card | None], ...]  # each with its starter, if that was turned
    then: Deck | None = None

    @property
    def seed(self) -> str | None:
        return self.then.seed if self.then else None

    def deal(self, position: Position) -> DealCards | None:
        if position.deal < len(self.deals):
            return self.deals[position.deal][0]
        return self.then.deal(position) if self.then else None

    def starter(self, position: Position) -> TurnStarter | None:
        if position.deal <= len(self.deals) and (card := self.deals[position.deal - 1][1]):
            return TurnStarter(card)
        return self.then.starter(position) if self.then else None
