"""A game: its positions and moves in order, and the events that they brought."""

import json
from collections.abc import Mapping, Sequence
from functools import reduce
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from . import events
from .deck import Deck, RecordedDeck, SeededDeck
from .errors import CribbageError, quote
from .fields import as_seed
from .moves import DealCards, Move, Play, Throw, Turn, TurnStarter, to_move
from .position import Position
from .rebuild import moves_leading_to, with_every_card_known
from .record_writer import Deal, add_to_deals, record_of
from .rules import Rules
from .transition import after, after_all
from .view import View

# The latest move, as (the link before it, the position that it was made in, the move). Copies of a game share theirs.
_Link: TypeAlias = "tuple[_Link, Position, Move] | None"

_Events = list[events.Event]


def _unlinked(link: _Link) -> list[tuple[Position, Move]]:
    played = []
    while link:
        played.append(link[1:])
        link = link[0]
    return played[::-1]


class Step(NamedTuple):
    """A move, with the position that it was made in and the number of events before it."""

    before: Position
    move: Move
    events_before: int


class _Lists:
    """A game's moves as lists, and what follows from them. Most games are never asked, so each grows when it is."""

    def __init__(self) -> None:
        self.links: list[tuple[_Link, Position, Move]] = []
        self.moves: list[Move] = []
        self.deals: list[Deal] = []
        self.moves_in_deals = 0
        self.steps: list[Step] = []
        self.events: _Events = []
        self.views: dict[int | None, tuple[int, View]] = {}

    def follow(self, link: _Link, length: int) -> None:
        """Catch up with a game of this many moves, which may have taken some back."""
        new = []
        while link and (length > len(self.links) or self.links[length - 1] is not link):
            new.append(link)
            link, length = link[0], length - 1
        if length < len(self.links):
            if length < len(self.steps):
                del self.events[self.steps[length].events_before :], self.steps[length:]
            del self.links[length:], self.moves[length:]
            self.deals, self.moves_in_deals, self.views = [], 0, {}
        for each in reversed(new):
            self.links.append(each)
            self.moves.append(each[2])


class Game:
    """With a deck, the game deals and turns starters for itself. Without one, those are pushed like any other move."""

    def __init__(self, rules: Rules, dealer: int, start: Sequence[int] | None = None, deck: Deck | None = None) -> None:
        opening = Position.opening(rules, dealer, start)
        self.rules = rules
        self.first_dealer = opening.dealer
        self.start = None if start is None else opening.scores
        self.table: Mapping[str, Any] = {}  # the record's `table`, which `to_record` writes back
        self.whole_position = opening  # with every card that the game has been told
        self._opening = opening
        # Deals from a record, each with the position before it. They precede the links, and become links if need be.
        self._recorded: tuple[tuple[Position, Deal], ...] = ()
        self._link: _Link = None
        self._length = 0
        self._lists: _Lists | None = None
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
        scores = "-".join(map(str, self.scores))
        return f"<Game {self.rules.variant.name} {scores}, deal {self.whole_position.deal}, {state}>"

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
        return self.whole_position.winner is not None

    def remember(self, position: Position) -> None:
        """Give its positions another's memory of earlier deals. Its record, events and views don't have them."""
        self.whole_position = self.whole_position.changed(remembered=position.remembered)

    def add_recorded(self, deal: Deal) -> None:
        """Make all of a deal's moves, before any move is made singly. Most records are read only for their result."""
        assert not self._link
        before = self.whole_position
        self.whole_position = after_all(before, deal.moves)
        self._recorded += ((before, deal),)

    def _link_recorded(self, first: int = 0, told: _Lists | None = None) -> None:
        """Make the moves of the recorded deals again, from this one on, keeping each position. `told` gets events."""
        if not (deals := self._recorded[first:]):
            return
        self._recorded, self._lists = self._recorded[:first], told
        later = [move for _, move in _unlinked(self._link)]
        self.whole_position, self._link, self._length = deals[0][0], None, 0
        for move in chain(*(deal.moves(self) for _, deal in deals), later):
            if told:
                told.steps.append(Step(self.whole_position, move, len(told.events)))
            self.make(move, told.events if told else None)

    def _listed(self) -> _Lists:
        self._link_recorded()
        self._lists = self._lists or _Lists()
        self._lists.follow(self._link, self._length)
        return self._lists

    def _told(self) -> _Lists:
        """With the steps and events too, for which each move is made once more."""
        if self._recorded:
            self._link_recorded(told=_Lists())
        lists = self._listed()
        for _, before, move in lists.links[len(lists.steps) :]:
            lists.steps.append(Step(before, move, len(lists.events)))
            after(before, move, lists.events)
        return lists

    @property
    def moves(self) -> list[Move]:
        return self._listed().moves

    @property
    def deals(self) -> list[Deal]:
        if self._recorded and not self._link:
            return [deal for _, deal in self._recorded]
        lists = self._listed()
        for _, before, move in lists.links[lists.moves_in_deals :]:
            add_to_deals(lists.deals, before, move)
        lists.moves_in_deals = len(lists.links)
        return lists.deals

    @property
    def events(self) -> _Events:
        return self._told().events

    @property
    def steps(self) -> Sequence[Step]:
        return tuple(self._told().steps)

    def played(self) -> list[tuple[Position, Move]]:
        """Each move with the position that it was made in. It costs less than `steps`."""
        self._link_recorded()
        return _unlinked(self._link)

    def after_each_deal(self) -> list[Position]:
        """The position that each deal has led to, the last of which may be unfinished."""
        before = [position for position, _ in self._recorded]
        before += [position for position, move in _unlinked(self._link) if type(move) is DealCards]
        return [*before, self.whole_position][1:]

    def position(self, seat: int | None = None) -> Position:
        """What a seat knows, by default the seat to move. `whole_position` has every seat's cards."""
        return self.whole_position.seen_by(self.whole_position.turn.seat if seat is None else seat)

    def view(self, seat: int | None, upto: int | None = None) -> View:
        """What a seat knows now, or knew after the first `upto` events."""
        lists = self._told()
        upto = len(lists.events) if upto is None else upto
        done, view = lists.views.get(seat, (0, None))
        if view is None or done > upto:
            done, view = 0, View.opening(self.rules, seat, self._opening.scores)
        view = reduce(View.after, lists.events[done:upto], view)
        lists.views[seat] = upto, view
        return view

    def legal_moves(self) -> list[Move]:
        return self.whole_position.legal_moves()

    def push(self, move: Move | str | Sequence[str] | int) -> None:
        """Make a move, which may be given as bare cards or points. A refused move changes nothing."""
        self.make(move if type(move) is Play or type(move) is Throw else to_move(move, self.turn))
        if self.deck and self.whole_position.starter is None:
            self._draw_from_deck()

    def make(self, move: Move, happened: _Events | None = None) -> None:
        """The move alone, with no cards from the deck after it."""
        before = self.whole_position
        self.whole_position = after(before, move, happened)
        self._link = self._link, before, move
        self._length += 1

    def pop(self) -> Move:
        """Take back the last choice, with any cards that the deck gave after it, and return that choice."""
        link, length = self._link, self._length
        while link and self.deck and type(link[2]) in (DealCards, TurnStarter):
            link, length = link[0], length - 1
        if not link and self._recorded:
            self._link_recorded(-1)
            return self.pop()
        if not link:
            raise CribbageError("nothing-to-undo", "no move has been made, so none can be taken back")
        self._link, self.whole_position, move = link
        self._length = length - 1
        return move

    def copy(self) -> "Game":
        other = object.__new__(type(self))
        other.__dict__ = self.__dict__.copy()
        other._lists = None
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __getstate__(self) -> dict[str, Any]:
        """The links would be pickled one inside another, too deep for a long game."""
        return vars(self) | {"_link": _unlinked(self._link), "_lists": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _link=None)
        for before, move in state["_link"]:
            self._link = self._link, before, move

    def use_deck(self, deck: Deck | None) -> None:
        """Take cards from this deck from now on, beginning with any that are due."""
        self.deck = deck
        self._draw_from_deck()

    def recorded_deck(self, then: Deck | None = None) -> RecordedDeck:
        """A deck that gives this game's cards again, and then another deck's."""
        return RecordedDeck(tuple([(DealCards.of(deal.hands, deal.crib), deal.starter) for deal in self.deals]), then)

    def to_record(self) -> str:
        """The game's record, as JSON text."""
        extras = {"seed": self.deck.seed if self.deck else None, "table": self.table or None}
        record = record_of(self.rules, self.start, self.deals)
        return json.dumps(record | {key: value for key, value in extras.items() if value is not None})

    def _draw_from_deck(self) -> None:
        position, kind = self.whole_position, self.whole_position.turn.kind
        if self.deck and kind in ("deal", "starter") and (move := getattr(self.deck, kind)(position)):
            self.make(move)
