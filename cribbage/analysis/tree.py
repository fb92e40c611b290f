"""One tree of moves, for a game's review and for a position's analysis. It holds only what one seat saw at the time."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from cribbage.engine import events
from cribbage.engine.assumptions import give_suits, what_was_assumed
from cribbage.engine.cards import UNKNOWN, Assumed, Card, Cards, in_order, known
from cribbage.engine.errors import CribbageError
from cribbage.engine.game import Game
from cribbage.engine.moves import Go, Move, Play, Throw, TurnStarter
from cribbage.engine.position import Position
from cribbage.engine.rebuild import moves_leading_to
from cribbage.engine.view import View
from cribbage.table.session import pauses

from .positions import OPEN_TURNS, with_automatic_counting


@dataclass(eq=False)
class Stop:
    """A moment to look at: before a throw or a card, at the end of a count, or at a hand that is shown."""

    at: int  # how many events came before it. On a side line, before that left the main line
    view: View
    news: list[events.Event]  # since the stop before
    position: Position | None  # where a move can be made
    made: Cards | None  # the move that leads to `next`; no cards for a go
    previous: "Stop | None" = field(default=None, repr=False)
    next: "Stop | None" = field(default=None, repr=False)
    side_lines: dict[Cards, "Stop"] = field(default_factory=dict, repr=False)  # by the move that begins each
    left_from: "Stop | None" = field(default=None, repr=False)  # on a side line, the main line's stop where it began

    def earlier(self) -> Iterator["Stop"]:
        stop = self
        while stop.previous:
            yield (stop := stop.previous)

    def later(self) -> Iterator["Stop"]:
        stop = self
        while stop.next:
            yield (stop := stop.next)

    @property
    def latest_position(self) -> Position | None:
        """Its own, or where nothing is to be chosen, the last one before it."""
        return next((stop.position for stop in (self, *self.earlier()) if stop.position), None)


def _cards_of(move: Move, seat: int, before: Position, *, stops_for_starter: bool) -> Cards | None:
    """The cards of a move that the board stops before."""
    match move:
        case Throw(cards, thrower) if seat == (before.turn.seat if thrower is None else thrower):
            return None if UNKNOWN in cards else in_order(cards)
        case TurnStarter(card) if stops_for_starter and UNKNOWN not in before.discards[seat]:
            return (card,)
        case Play(card):
            return (card,)
        case Go():
            return ()
    return None


def _stops(game: Game, seat: int, assumed: Assumed = (), *, stops_for_starter: bool = True) -> list[Stop]:
    choices: dict[int, tuple[Position, Cards | None]] = {}
    for step in game.steps:
        made = _cards_of(step.move, seat, step.before, stops_for_starter=stops_for_starter)
        if made is not None and step.before.turn.kind in OPEN_TURNS:
            choices[step.events_before] = step.before, made
    if game.turn.kind in OPEN_TURNS:
        choices[len(game.events)] = game.whole_position, None
    count_ends = [at for at, event in enumerate(game.events) if isinstance(event, events.CountEnded)]
    places = {*choices, *count_ends, *pauses(game), *[len(game.events)] * game.is_over} or {len(game.events)}
    stops = []
    for since, at in pairwise([0, *sorted(places)]):
        whole, made = choices.get(at, (None, None))
        position = whole and with_automatic_counting(whole.seen_by(seat)).changed(assumed=assumed)
        news = [event for event in game.events[since:at] if events.is_seen_by(event, seat)]
        stops.append(Stop(at, game.view(seat, at), news, position, made))
    for stop, following in pairwise(stops):
        stop.next, following.previous = following, stop
    return stops


def _deal_up_to(position: Position) -> Game:
    """In a game that was counted by hand, the scores may be less than the deal has pegged."""
    start, moves = moves_leading_to(position)
    game = Game(position.rules, position.dealer, [max(score, 0) for score in start or ()])
    game.remember(position)
    for move in moves:
        game.push(move)
    return game


def _let_the_others_throw(game: Game, seat: int) -> None:
    """Once the seat has thrown, their unseen throws leave nothing to choose."""
    while game.turn.kind == "throw" and game.whole_position.discards[seat]:
        game.push(Throw((UNKNOWN,) * game.rules.variant.thrown))


def _with_a_suit(position: Position, typed: str) -> Card:
    """A rank alone gets a suit that is unseen, and if possible makes no flush or nobs."""
    others = [*known(position.crib), *known(position.hand), *(card for _, card in position.history if card)]
    if len(typed) > 1:
        return Card(typed)
    if position.starter is None:
        return give_suits([typed, *others], has_starter=True)[0]
    return give_suits([position.starter, *others, typed], has_starter=True)[-1]


def _move_with(position: Position, cards: Cards) -> Move:
    if position.turn.kind == "throw":
        return Throw(cards, position.seat)
    if not cards:
        return Go()
    return TurnStarter(cards[0]) if position.turn.kind == "starter" else Play(cards[0])


def _next_choice(first: Stop) -> Stop:
    return next((stop for stop in (first, *first.later()) if stop.position), first)


@dataclass
class Line:
    """The tree's main line. A move that it didn't make begins a side line, which is kept."""

    first: Stop
    start: Stop  # the one to show first
    seat: int
    is_record: bool  # it is a game's, so no move can add to it

    @classmethod
    def of_game(cls, game: Game, seat: int) -> "Line":
        first = _stops(game, seat, stops_for_starter=False)[0]
        return cls(first, first, seat, is_record=True)

    @classmethod
    def of_position(cls, position: Position) -> "Line":
        """Its deal so far. If the play has ended, it starts at the last card."""
        assert position.seat is not None
        game = _deal_up_to(position)
        _let_the_others_throw(game, position.seat)
        stops = _stops(game, position.seat, position.assumed)
        last_choice = next((stop for stop in reversed(stops) if stop.position), stops[0])
        return cls(stops[0], last_choice.next or last_choice, position.seat, is_record=False)

    def at_event(self, at: int) -> Stop:
        """The first stop with at least this many events before it, or else the last."""
        stops = [self.first, *self.first.later()]
        return next((stop for stop in stops if stop.at >= at), stops[-1])

    def after(self, stop: Stop, typed: tuple[str, ...]) -> Stop:
        """Where a throw, a starter or a card leads. Another's card may be a rank alone, and no cards are a go."""
        if not (position := stop.position):
            raise CribbageError("nothing-to-advise", "there is nothing to choose here")
        was_made = stop.made is not None and typed in (stop.made, tuple(card[0] for card in stop.made))
        cards = in_order(_with_a_suit(position, card) for card in typed)
        if stop.next and (was_made or cards == stop.made):
            return stop.next
        if cards not in stop.side_lines:
            assumed = position.assumed + what_was_assumed(cards, typed) * (len(cards) == 1)
            first = self._branch(stop, position, cards, assumed)
            if not stop.next and (stop.left_from or not self.is_record):
                stop.made, stop.next = cards, first
                return _next_choice(first)
            stop.side_lines[cards] = first
            for each in (first, *first.later()):
                each.left_from = stop.left_from or stop
        return _next_choice(stop.side_lines[cards])

    def _branch(self, stop: Stop, position: Position, cards: Cards, assumed: Assumed) -> Stop:
        game = _deal_up_to(position)
        since = len(game.events)
        game.push(_move_with(position, cards))
        _let_the_others_throw(game, self.seat)
        stops = [each for each in _stops(game, self.seat, assumed) if each.at > since]
        for each in stops:
            each.at, each.view, each.left_from = stop.at, replace(each.view, deal=stop.view.deal), stop.left_from
        stops[0].previous = stop
        return stops[0]
