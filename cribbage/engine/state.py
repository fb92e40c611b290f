"""The state of a game, in which any card may be unknown, and all that can be asked of it without making a move."""

from collections.abc import Sequence
from itertools import combinations, islice
from operator import attrgetter
from typing import Self

from . import events
from .cards import DECK, IN_ORDER, UNKNOWN, VALUE, Assumed, Card, Cards, in_order, known, without
from .errors import CribbageError
from .fields import as_whole
from .moves import CALLS, CLAIMS, PLAYS, CanPlay, Go, Move, Turn, TurnStarter, throw_of
from .rules import MAX_COUNT, Rules
from .view import SeenDeal, View, playable

_FACE_DOWN = [(UNKNOWN,) * count for count in range(7)]
_set_fields = object.__setattr__


class State:
    """Every field is immutable, so a copy shares them all."""

    rules: Rules
    scores: tuple[int, ...]  # by side
    dealer: int
    turn: Turn
    seat: int | None = None  # the seat whose knowledge this is, if it is one seat's
    hands: tuple[Cards, ...] = ()  # by seat, the cards not yet thrown or played; empty between deals
    discards: tuple[Cards, ...] = ()  # by seat
    crib: Cards = ()
    starter: Card | None = None
    history: tuple[tuple[int, Card | None], ...] = ()  # the deal's plays as (seat, card); None is a go
    pile: Cards = ()  # the current count's cards
    count: int = 0  # what the pile adds up to
    last_player: int = 0  # the seat that played the deal's latest card, or the dealer before any is played
    gone: tuple[int, ...] = ()  # seats that have said go in this count
    lowest_go: tuple[int, ...] = ()  # by seat, the lowest count at which it has said go in this deal, or 31
    shown: int = 0  # how many hands have been laid down in the show; the crib is the last
    claimed: int | None = None  # the claim that is open to a muggins call
    head_start_due: bool = False
    winner: int | None = None  # a side
    # The rest only fills in events and views, so two positions that differ in it are still equal.
    deal: int = 0  # its number, from 1
    back_pegs: tuple[int, ...] = ()
    scores_at_deal: tuple[int, ...] = ()
    remembered: tuple[tuple[SeenDeal, ...], ...] = ()  # by seat, the game's earlier deals; empty until there are some
    hands_as_dealt: tuple[Cards, ...] = ()  # in the order that they were given
    discards_as_thrown: tuple[Cards, ...] = ()
    # The latest deal's (seat, source, points): each peg in the "play", and the true worth of a "hand" or "crib".
    earned: tuple[tuple[int, str, int], ...] = ()
    assumed: Assumed = ()  # the cards that were typed without a suit, or as X

    @classmethod
    def opening(cls, rules: Rules, dealer: int, scores: Sequence[int] | None = None) -> Self:
        """Before a deal. Without scores it is the game's first, which brings any head start."""
        if not isinstance(rules, Rules):
            raise CribbageError("bad-rules", 'rules must be a Rules, such as Rules("five-card")')
        variant = rules.variant
        given = list(islice(scores, variant.sides + 1)) if isinstance(scores, Sequence) else []
        if scores is not None and len(given) != variant.sides:
            raise CribbageError("wrong-start", f"start needs {variant.sides} scores", count=variant.sides)
        dealer = as_whole(dealer, "dealer", 0, variant.seats - 1)
        start = tuple(as_whole(score, "start", 0, rules.target - 1) for score in given or (0,) * variant.sides)
        is_due = scores is None and variant.head_start > 0
        first = {"rules": rules, "scores": start, "dealer": dealer, "turn": Turn("deal", dealer)}
        return cls.with_fields(_DEFAULTS | first | {"head_start_due": is_due, "back_pegs": start})

    @classmethod
    def with_fields(cls, fields: dict[str, object]) -> Self:
        made = object.__new__(cls)
        _set_fields(made, "__dict__", fields)
        return made

    def changed(self, **fields: object) -> Self:
        return self.with_fields(self.__dict__ | fields)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and _compared(self) == _compared(other)

    def __hash__(self) -> int:
        return hash(_compared(self))

    def legal_moves(self) -> list[Move]:
        """Every move that the turn allows. Deals and revealed hands are too many to list, and give none."""
        kind, seat = self.turn.kind, self.turn.seat
        if kind == "play" or kind == "go":
            hand, room = self.hands[seat], MAX_COUNT - self.count
            if UNKNOWN in hand:
                hand = in_order(known(hand) + self.might_hold(seat))
            moves: list[Move] = [PLAYS[card] for card in hand if VALUE[card] <= room]
            if kind == "go":
                moves = [CanPlay()] * bool(moves)
            return moves if self.is_sure_to_play(seat) else [*moves, Go()]
        if kind == "throw":
            throws = combinations(self.hands[seat], self.rules.variant.thrown)
            return list(map(throw_of, dict.fromkeys(throws) if UNKNOWN in self.hands[seat] else throws))
        if kind == "starter":
            return [TurnStarter(card) for card in self.unseen]
        return list(CLAIMS if kind == "claim" else CALLS if kind == "call" else ())

    def seen_by(self, seat: int | None) -> Self:
        """This position with every card that the seat hasn't seen made unknown. `None` is an onlooker."""
        seats = self.rules.variant.seats
        if seat is not None and not (type(seat) is int and 0 <= seat < seats):
            seat = as_whole(seat, "seat", 0, seats - 1)
        fields = self.__dict__.copy()
        if self.hands:
            for name in ("hands", "discards", "hands_as_dealt", "discards_as_thrown"):
                by_seat = fields[name]
                hidden = [_FACE_DOWN[len(cards)] for cards in by_seat]
                if seat is not None:
                    hidden[seat] = by_seat[seat]
                if self.shown and name == "hands":
                    for owner in self.rules.variant.clockwise_from(self.dealer)[: self.shown]:
                        hidden[owner] = by_seat[owner]
                fields[name] = tuple(hidden)
            if self.shown <= seats:
                thrown = () if seat is None else self.discards[seat]
                fields["crib"] = thrown + _FACE_DOWN[len(self.crib) - len(thrown)]
        if self.remembered:
            own: list[tuple[SeenDeal, ...]] = [()] * seats
            if seat is not None:
                own[seat] = self.remembered[seat]
            fields["remembered"] = tuple(own)
        if seat != self.seat:
            fields["seat"], fields["assumed"] = seat, ()
        return self.with_fields(fields)

    def remembering(self, earlier: tuple[SeenDeal, ...]) -> Self:
        """This seat's position, in a game in which it has seen these deals."""
        return self.changed(remembered=tuple(earlier * (seat == self.seat) for seat in range(self.rules.variant.seats)))

    def view(self) -> View:
        """This seat's knowledge in the form that the computer and the coach take."""
        claimant = self.last_player if not self.shown else self.show_item(self.shown - 1).seat
        return View(
            self.rules,
            self.seat,
            self.scores,
            self.back_pegs,
            self.deal,
            self.dealer,
            hand=known(self.hand),
            thrown=known(self.thrown),
            held=tuple(map(len, self.hands)) or (0,) * self.rules.variant.seats,
            crib_size=len(self.crib),
            starter=self.starter,
            history=self.history,
            pile=self.pile,
            gone=self.gone,
            shown=self.show_item(self.shown - 1) if self.shown else None,
            claim=None if self.claimed is None else events.Claimed(claimant, self.claimed),
            winner=self.winner,
            earlier=self.remembered[self.seat] if self.remembered and self.seat is not None else (),
            scores_at_deal=self.scores_at_deal,
        )

    @property
    def hand(self) -> Cards:
        """The cards that this position's seat still holds."""
        return self.hands[self.seat] if self.seat is not None and self.hands else ()

    @property
    def thrown(self) -> Cards:
        """The cards that this position's seat gave to the crib."""
        return self.discards[self.seat] if self.seat is not None and self.discards else ()

    @property
    def suits_assumed(self) -> bool:
        """Whether any card was typed without its suit, or as X, and was taken to score nothing by that."""
        return bool(self.assumed)

    @property
    def unseen(self) -> Cards:
        """The cards whose place isn't known."""
        placed = {*self.crib, self.starter, *(card for _, card in self.history)}.union(*self.hands)
        return tuple([card for card in IN_ORDER if card not in placed])

    def kept(self, seat: int) -> Cards:
        """The cards that a seat will show, played or not."""
        return in_order([*self.hands[seat], *[card for player, card in self.history if card and player == seat]])

    def might_hold(self, seat: int) -> Cards:
        """What an unknown card in this hand could be: any unseen card that would not have fitted when it said go."""
        if UNKNOWN not in self.hands[seat]:
            return ()
        return without(self.unseen, playable(DECK, self.lowest_go[seat]))

    def is_sure_to_play(self, seat: int) -> bool:
        """Whether the seat must hold a card that fits. An unknown card may be worth up to 10."""
        hand = self.hands[seat]
        # A hand is sorted, so its first card is its lowest.
        return bool(hand) and self.count + VALUE.get(hand[0], 10) <= MAX_COUNT

    def to_show(self, index: int) -> tuple[int, str, Cards]:
        """The seat, source and cards of what is shown in this place, counting from 0. The crib comes last."""
        if index == len(self.hands):
            return self.dealer, "crib", self.crib
        seat = (self.dealer + 1 + index) % len(self.hands)
        cards = self.hands[seat]
        for player, card in self.history:
            if player == seat and card:
                cards += (card,)
        return seat, "hand", cards

    def show_item(self, index: int) -> events.Shown:
        seat, source, cards = self.to_show(index)
        return events.Shown(seat, source, in_order(cards) if source == "hand" else cards)

    def deal_ended(self) -> events.DealEnded:
        """The cards that were dealt and thrown, as far as they are known."""
        hands, discards = list(self.hands_as_dealt), list(self.discards_as_thrown)
        hidden = [seat for seat, cards in enumerate(discards) if UNKNOWN in cards]
        if len(hidden) == 1 and not self.rules.variant.crib_from_deck:
            # One throw is unknown, so it is what remains of the crib.
            discards[hidden[0]] = without(self.crib, known(sum(discards, ())))
        for seat, hand in enumerate(hands):
            if UNKNOWN in hand:
                hands[seat] = in_order(self.kept(seat) + discards[seat])
        return events.DealEnded(self.deal, tuple(hands), tuple(discards))


_DEFAULTS = {name: getattr(State, name) for name in State.__annotations__ if hasattr(State, name)}
_NAMES = list(State.__annotations__)
_compared = attrgetter(*_NAMES[: _NAMES.index("deal")])
