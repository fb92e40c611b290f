"""A game: its positions and moves in order, and the events that they brought."""

import json
from collections.abc import Sequence
from copy import copy, deepcopy
from dataclasses import dataclass, field
from functools import reduce
from typing import Any, NamedTuple

from . import events
from .cards import Card, Cards, in_order, without
from .deck import Deck, RecordedDeck, SeededDeck
from .errors import CribbageError, quote
from .fields import as_seed
from .moves import Call, Claim, DealCards, Move, Play, Throw, Turn, TurnStarter, to_move
from .position import Position
from .rebuild import moves_leading_to, with_every_card_known
from .rules import Rules
from .transition import Transition
from .view import View

__all__ = ["Deal", "Game", "Turn"]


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


class Step(NamedTuple):
    """A move, with the position that it was made in and the number of events before it."""

    before: Position
    move: Move
    events_before: int


class Game:
    """With a deck, the game deals and turns starters for itself. Without one, those are pushed like any other move."""

    def __init__(self, rules: Rules, dealer: int, start: Sequence[int] | None = None, deck: Deck | None = None) -> None:
        opening = Position.opening(rules, dealer, start)
        self.rules = rules
        self.first_dealer = opening.dealer
        self.start = None if start is None else opening.scores
        self.moves: list[Move] = []
        self.deals: list[Deal] = []
        self.events: list[events.Event] = []
        self.table: dict[str, Any] = {}  # the record's `table`, which `to_record` writes back
        self._opening = opening
        self._steps: list[Step] = []
        self._views: dict[int | None, tuple[int, View]] = {}
        self.whole_position = opening  # with every card that the game has been told
        self.use_deck(deck)

    @classmethod
    def from_position(cls, position: Position, seed: str | None = None) -> "Game":
        """A game whose first deal has reached this position, so that its moves can be taken back too.

        With a seed, the unknown cards are dealt at random, in keeping with the gos, and the seed gives later deals.
        """
        if not isinstance(position, Position):
            raise CribbageError("not-a-position", f"{quote(position)} is not a position")
        if position.turn.kind not in ("deal", "throw", "starter", "play"):
            raise CribbageError("cannot-start-here", "a game can begin before a deal, at a throw or at a card to play")
        seed = None if seed is None else as_seed(seed)
        start, moves = moves_leading_to(position)
        game = cls(position.rules, position.dealer, start)
        for move in moves if seed is None else with_every_card_known(position, moves, seed):
            game.push(move)
        game.use_deck(None if seed is None else game.recorded_deck(then=SeededDeck(seed)))
        return game

    def __repr__(self) -> str:
        state = f"side {self.winner} won" if self.is_over else f"waiting for seat {self.turn.seat}'s {self.turn.kind}"
        return f"<Game {self.rules.variant.name} {'-'.join(map(str, self.scores))}, deal {len(self.deals)}, {state}>"

    @property
    def turn(self) -> Turn:
        return self.whole_position.turn

    @property
    def scores(self) -> list[int]:
        """By side."""
        return list(self.whole_position.scores)

    @property
    def winner(self) -> int | None:
        """A side."""
        return self.whole_position.winner

    @property
    def is_over(self) -> bool:
        return self.winner is not None

    @property
    def steps(self) -> Sequence[Step]:
        """Each move with its position. Most games are never asked, so the positions are worked out again on demand."""
        while len(self._steps) < len(self.moves):
            before, events_before = self._opening, 0
            if self._steps:
                last = self._steps[-1]
                before, happened = last.before.apply(last.move)
                events_before = last.events_before + len(happened)
            self._steps.append(Step(before, self.moves[len(self._steps)], events_before))
        return tuple(self._steps)

    def position(self, seat: int | None = None) -> Position:
        """What a seat knows, by default the seat to move. `whole_position` has every seat's cards."""
        return self.whole_position.seen_by(self.turn.seat if seat is None else seat)

    def view(self, seat: int | None, upto: int | None = None) -> View:
        """What a seat knows now, or knew after the first `upto` events."""
        upto = len(self.events) if upto is None else upto
        done, view = self._views.get(seat, (0, None))
        if view is None or done > upto:
            done, view = 0, View.opening(self.rules, seat, self._opening.scores)
        view = reduce(View.after, self.events[done:upto], view)
        self._views[seat] = upto, view
        return view

    def legal_moves(self) -> list[Move]:
        return self.whole_position.legal_moves()

    def push(self, move: Move | str | Sequence[str] | int) -> None:
        """Make a move, which may be given as bare cards or points. A refused move changes nothing."""
        self._make(to_move(move, self.turn))
        self._draw_from_deck()

    def pop(self) -> Move:
        """Take back the last choice, with any cards that the deck gave after it, and return that choice."""
        index = len(self.moves) - 1
        while index >= 0 and self.deck and isinstance(self.moves[index], DealCards | TurnStarter):
            index -= 1
        if index < 0:
            raise CribbageError("nothing-to-undo", "no move has been made, so none can be taken back")
        last = self.steps[index]
        del self.moves[index:], self._steps[index:], self.events[last.events_before :]
        self._views.clear()
        self.whole_position = last.before
        self.deals = []
        for step in self._steps:
            self._add_to_deals(step.before, step.move)
        return last.move

    def copy(self) -> "Game":
        return copy(self)

    def __copy__(self) -> "Game":
        # Positions, moves and events are immutable, so the two games share them.
        other = object.__new__(type(self))
        vars(other).update(vars(self), moves=list(self.moves), _steps=list(self._steps), events=list(self.events))
        vars(other).update(deals=deepcopy(self.deals), table=deepcopy(self.table), _views=dict(self._views))
        return other

    def __deepcopy__(self, memo: object) -> "Game":
        return copy(self)

    def use_deck(self, deck: Deck | None) -> None:
        """Take cards from this deck from now on, beginning with any that are due."""
        self.deck = deck
        self._draw_from_deck()

    def recorded_deck(self, then: Deck | None = None) -> RecordedDeck:
        """A deck that gives this game's cards again, and then another deck's."""
        return RecordedDeck(tuple((DealCards(deal.hands, deal.crib), deal.starter) for deal in self.deals), then)

    def to_record(self) -> str:
        """The game's record, as JSON text."""
        from .record import write_record  # which imports this module

        extras = {"seed": self.deck.seed if self.deck else None, "table": self.table or None}
        return json.dumps(write_record(self) | {key: value for key, value in extras.items() if value is not None})

    def _make(self, move: Move) -> None:
        position, happened = Transition(self.whole_position).make(move)
        self.moves.append(move)
        self.events += happened
        self._add_to_deals(self.whole_position, move)
        self.whole_position = position

    def _draw_from_deck(self) -> None:
        if self.deck and self.turn.kind in ("deal", "starter"):
            draw = self.deck.deal if self.turn.kind == "deal" else self.deck.starter
            if move := draw(self.whole_position):
                self._make(move)

    def _add_to_deals(self, before: Position, move: Move) -> None:
        if isinstance(move, Play):
            self.deals[-1].plays.append(move.card)
        elif isinstance(move, Throw):
            self.deals[-1].discards[before.turn.seat if move.seat is None else move.seat] = move.cards
        elif isinstance(move, DealCards):
            self.deals.append(Deal(before.dealer, move.hands, move.crib, [()] * len(move.hands)))
        elif isinstance(move, TurnStarter):
            self.deals[-1].starter = move.card
        elif isinstance(move, Claim):
            self.deals[-1].claims.append(move.points)
        elif isinstance(move, Call):
            self.deals[-1].calls.append(move.points)
