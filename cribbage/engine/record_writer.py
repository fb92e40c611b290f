"""A game's moves, gathered into deals and written as a record."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from .cards import UNKNOWN, Card, Cards, in_order, without
from .errors import CribbageError
from .moves import PLAYS, STARTERS, Call, Claim, DealCards, Move, Play, Throw, Turn, TurnStarter, throw_of
from .rules import Rules
from .state import State

FORMAT = "cribbage-record"
VERSION = 1

_CHOICES: dict[str, Callable[[Any], Move]] = {"play": PLAYS.__getitem__, "claim": Claim, "call": Call}


class _UnderWay(Protocol):
    @property
    def rules(self) -> Rules: ...

    @property
    def turn(self) -> Turn: ...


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

    def moves(self, game: _UnderWay) -> Iterator[Move]:
        """Each must be made in the game before the next is asked for, since the order depends on whose turn it is."""
        due = game.turn.seat
        yield DealCards.of(self.hands, self.crib)
        if self.dealer != due:
            raise CribbageError("wrong-dealer", f"the deal passes to seat {due}, not seat {self.dealer}")
        for seat, cards in enumerate(self.discards):
            if seat == game.turn.seat and len(cards) == game.rules.variant.thrown:
                yield throw_of(cards)
            elif cards:
                yield Throw(cards, None if seat == game.turn.seat else seat)
        if self.starter:
            yield STARTERS[self.starter]
        if not (self.claims or self.calls):
            yield from map(PLAYS.__getitem__, self.plays)
            return
        left: dict[str, deque[Any]] = {
            "play": deque(self.plays),
            "claim": deque(self.claims),
            "call": deque(self.calls),
        }
        for _ in range(sum(map(len, left.values()))):
            if not left.get(kind := game.turn.kind):
                # With none of the kind that is due, any other is offered, so that the game says why it doesn't fit.
                kind = next(kind for kind in left if left[kind])
            yield _CHOICES[kind](left[kind].popleft())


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
