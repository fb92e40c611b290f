"""A game's moves, gathered into deals and written as a record."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from .cards import UNKNOWN, Card, Cards, in_order, without
from .errors import CribbageError
from .moves import Call, Claim, DealCards, Move, Play, Throw, TurnStarter
from .rules import Rules
from .state import State

FORMAT = "cribbage-record"
VERSION = 1


@dataclass
class Deal:
    """One deal's cards and choices so far, as a record holds them."""

    dealer: int
    hands: tuple[Cards, ...]
    crib: Cards  # straight from the deck
    discards: list[Cards]
    starter: Card | None = None
    plays: list[Card] = field(default_factory=list)
    claims: list[int] = field(default_factory=list)
    calls: list[int] = field(default_factory=list)

    def kept(self, seat: int) -> Cards:
        return in_order(without(self.hands[seat], self.discards[seat]))

    def unplayed(self, seat: int) -> Cards:
        return without(self.hands[seat], (*self.discards[seat], *self.plays))


def add_to_deals(deals: list[Deal], before: State, move: Move) -> None:
    if isinstance(move, Play):
        deals[-1].plays.append(move.card)
    elif isinstance(move, Throw):
        deals[-1].discards[before.turn.seat if move.seat is None else move.seat] = move.cards
    elif isinstance(move, DealCards):
        deals.append(Deal(before.dealer, move.hands, move.crib, [()] * len(move.hands)))
    elif isinstance(move, TurnStarter):
        deals[-1].starter = move.card
    elif isinstance(move, Claim):
        deals[-1].claims.append(move.points)
    elif isinstance(move, Call):
        deals[-1].calls.append(move.points)


def write_rules(rules: Rules) -> dict[str, Any]:
    written: dict[str, Any] = {"variant": rules.variant.name, "target": rules.target}
    if rules.counting != "auto":
        written |= {"counting": rules.counting, "muggins": rules.muggins}
    return written


def _write_deal(deal: Deal) -> dict[str, Any]:
    written: dict[str, Any] = {"dealer": deal.dealer, "hands": [list(hand) for hand in deal.hands]}
    if deal.crib:
        written["crib"] = list(deal.crib)
    written["discards"] = [list(cards) for cards in deal.discards]
    if deal.starter:
        written |= {"starter": deal.starter, "plays": list(deal.plays)}
    return written | {key: list(made) for key, made in (("claims", deal.claims), ("calls", deal.calls)) if made}


def record_of(rules: Rules, start: Sequence[int] | None, deals: Sequence[Deal]) -> dict[str, Any]:
    if any(UNKNOWN in cards for deal in deals for cards in (*deal.hands, deal.crib)):
        raise CribbageError("unknown-cards", "a game with unknown cards can't be recorded")
    record: dict[str, Any] = {"format": FORMAT, "version": VERSION, "rules": write_rules(rules)}
    if start is not None:
        record["start"] = list(start)
    return record | {"deals": [_write_deal(deal) for deal in deals]}
