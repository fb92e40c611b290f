"""A position: the state of a game as an immutable value, in which any card may be unknown."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations, islice

from . import events
from .assumptions import Assumed
from .cards import DECK, UNKNOWN, VALUE, Card, Cards, in_order, known, without
from .errors import CribbageError
from .fields import as_whole
from .moves import Call, CanPlay, Claim, Go, Move, Play, Throw, Turn, TurnStarter, to_move
from .rules import MAX_CLAIM, MAX_COUNT, Rules
from .transition import Transition
from .view import View, playable


def _face_down(count: int) -> Cards:
    return (UNKNOWN,) * count


@dataclass(frozen=True, repr=False)
class Position:
    """Get one from `Game.position`, `Position.parse` or `Position.opening`; `apply` makes the next."""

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
    deal: int = field(default=0, compare=False)  # its number, from 1
    back_pegs: tuple[int, ...] = field(default=(), compare=False)
    hands_as_dealt: tuple[Cards, ...] = field(default=(), compare=False)  # in the order that they were given
    discards_as_thrown: tuple[Cards, ...] = field(default=(), compare=False)
    assumed: Assumed = field(default=(), compare=False)  # the cards that were typed without a suit, or as X

    @classmethod
    def opening(cls, rules: Rules, dealer: int, scores: Sequence[int] | None = None) -> "Position":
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
        return cls(rules, start, dealer, Turn("deal", dealer), head_start_due=is_due, back_pegs=start)

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read the text form, which `str` writes.

        >>> Position.parse("pone 105-98 hand 5h jh kc threw 7d 8s starter 2c played 5c kd").legal_moves()
        [Play('5H'), Play('JH'), Play('KC')]
        """
        from .position_reader import read_position  # which imports this module

        return read_position(text)

    def __str__(self) -> str:
        from .position_text import write_position

        return write_position(self)

    def __repr__(self) -> str:
        return f"<Position {self}>" if self.seat is None else f"Position.parse({str(self)!r})"

    def apply(self, move: Move) -> tuple["Position", list[events.Event]]:
        """The position after a move and all that follows without a choice, and what happened on the way."""
        return Transition(self).make(to_move(move, self.turn))

    def legal_moves(self) -> list[Move]:
        """Every move that the turn allows. Deals and revealed hands are too many to list, and give none."""
        seat = self.turn.seat
        match self.turn.kind:
            case "throw":
                throws = combinations(self.hands[seat], self.rules.variant.thrown)
                return list(dict.fromkeys(Throw(cards) for cards in throws))
            case "starter":
                return [TurnStarter(card) for card in self.unseen]
            case "play" | "go":
                fitting = playable(in_order(known(self.hands[seat]) + self.might_hold(seat)), self.count)
                moves: list[Move] = [Play(card) for card in fitting]
                if self.turn.kind == "go":
                    moves = [CanPlay()] * bool(fitting)
                return moves if self.is_sure_to_play(seat) else [*moves, Go()]
            case "claim":
                return [Claim(points) for points in range(MAX_CLAIM + 1)]
            case "call":
                return [Call(points) for points in range(MAX_CLAIM + 1)]
        return []

    def seen_by(self, seat: int | None) -> "Position":
        """This position with every card that the seat hasn't seen made unknown. `None` is an onlooker."""
        variant = self.rules.variant
        seat = None if seat is None else as_whole(seat, "seat", 0, variant.seats - 1)
        face_up = [seat, *variant.clockwise_from(self.dealer)[: self.shown]]

        def hide(by_seat: tuple[Cards, ...], but: Sequence[int | None]) -> tuple[Cards, ...]:
            return tuple(cards if owner in but else _face_down(len(cards)) for owner, cards in enumerate(by_seat))

        thrown = self.discards[seat] if seat is not None and self.discards else ()
        return replace(
            self,
            seat=seat,
            assumed=self.assumed if seat == self.seat else (),
            hands=hide(self.hands, but=face_up),
            discards=hide(self.discards, but=[seat]),
            crib=self.crib if self.shown > variant.seats else thrown + _face_down(len(self.crib) - len(thrown)),
            hands_as_dealt=hide(self.hands_as_dealt, but=[seat]),
            discards_as_thrown=hide(self.discards_as_thrown, but=[seat]),
        )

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
        return in_order(card for card in DECK if card not in placed)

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

    def show_item(self, index: int) -> events.Shown:
        """The hand that is shown in this place, counting from 0. The crib comes after the dealer's."""
        seats = self.rules.variant.seats
        if index == seats:
            return events.Shown(self.dealer, "crib", self.crib)
        seat = (self.dealer + 1 + index) % seats
        return events.Shown(seat, "hand", self.kept(seat))
