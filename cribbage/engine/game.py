"""The game itself: it takes cards and choices, refuses illegal ones, and writes down what happens."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce

from . import events
from .cards import JACK, RANK, VALUE, Card, Cards, count_of, distinct, in_order, without
from .errors import CribbageError, quote
from .fields import as_whole
from .rules import MAX_CLAIM, MAX_COUNT, Rules
from .scoring import Combination, Combinations, score_count_end, score_play, score_show, total
from .view import View, playable


@dataclass(frozen=True)
class Turn:
    """What the game waits for. A deal and a starter are the dealer's, but come from the deck."""

    kind: str  # "deal", "throw", "starter", "play", "claim", "call" or "over"
    seat: int


@dataclass
class Deal:
    """One deal's cards and choices so far."""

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


class _Won(Exception):
    pass


class Game:
    """Each move is checked, added to the deal, and then read by `_flow`, which runs on to the next turn."""

    def __init__(self, rules: Rules, dealer: int, start: Sequence[int] | None = None) -> None:
        variant = rules.variant
        if start is not None and len(start) != variant.sides:
            raise CribbageError("wrong-start", f"start needs {variant.sides} scores", count=variant.sides)
        self.rules = rules
        self.first_dealer = as_whole(dealer, "dealer", 0, variant.seats - 1)
        self.start = None if start is None else tuple(as_whole(n, "start", 0, rules.target - 1) for n in start)
        self.scores = list(self.start or (0,) * variant.sides)
        self.winner: int | None = None
        self.deals: list[Deal] = []
        self.events: list[events.Event] = []
        self._opening_scores = tuple(self.scores)
        self._pile: Cards = ()
        self._views: dict[int | None, tuple[int, View]] = {}
        self._turns = self._flow()
        self.turn = next(self._turns)

    def view(self, seat: int | None, upto: int | None = None) -> View:
        """What a seat knows now, or knew after the first `upto` events."""
        upto = len(self.events) if upto is None else upto
        done, view = self._views.get(seat, (0, None))
        if view is None or done > upto:
            done, view = 0, View.opening(self.rules, seat, self._opening_scores)
        view = reduce(View.after, self.events[done:upto], view)
        self._views[seat] = upto, view
        return view

    def deal(self, hands: Sequence[Cards], crib: Cards = ()) -> None:
        self._expect("deal", "a new deal")
        variant = self.rules.variant
        if [len(hand) for hand in hands] != [variant.dealt] * variant.seats:
            message = f"{variant.name} needs {variant.seats} hands of {variant.dealt} cards"
            raise CribbageError("wrong-hands", message, seats=variant.seats, count=variant.dealt)
        if len(crib) != variant.crib_from_deck:
            message = f"in {variant.name} the crib takes {variant.crib_from_deck} from the deck, not {len(crib)}"
            raise CribbageError("wrong-crib", message, count=variant.crib_from_deck)
        distinct(card for cards in (*hands, crib) for card in cards)
        self.deals.append(Deal(self.turn.seat, tuple(map(tuple, hands)), tuple(crib), [()] * variant.seats))
        self._go_on()

    def throw(self, cards: Cards) -> None:
        self._expect("throw", " ".join(cards))
        self._check_held(distinct(cards))
        if len(cards) != (wanted := self.rules.variant.thrown):
            message = f"seat {self.turn.seat} must throw {wanted} to the crib, not {len(cards)}"
            raise CribbageError("wrong-throw", message, count=wanted)
        self.deals[-1].discards[self.turn.seat] = tuple(cards)
        self._go_on()

    def turn_starter(self, card: Card) -> None:
        self._expect("starter", card)
        deal = self.deals[-1]
        distinct((*(dealt for hand in deal.hands for dealt in hand), *deal.crib, card))
        deal.starter = card
        self._go_on()

    def play(self, card: Card) -> None:
        self._expect("play", card)
        self._check_held(distinct([card]))
        if (count := count_of(self._pile) + VALUE[card]) > MAX_COUNT:
            raise CribbageError("past-31", f"{card} would take the count to {count}, past 31", card=card, count=count)
        self.deals[-1].plays.append(card)
        self._go_on()

    def claim(self, points: int) -> None:
        self._expect("claim", "a claim")
        self.deals[-1].claims.append(as_whole(points, "a claim", 0, MAX_CLAIM))
        self._go_on()

    def call(self, points: int) -> None:
        """Call muggins on the last claim for this many points, or let it stand with 0."""
        self._expect("call", "a muggins call")
        self.deals[-1].calls.append(as_whole(points, "a muggins call", 0, MAX_CLAIM))
        self._go_on()

    def _expect(self, kind: str, what: str) -> None:
        if self.turn.kind == "over":
            raise CribbageError("game-over", f"{quote(what)} comes after the end of the game")
        if self.turn.kind != kind:
            message = f"{quote(what)} comes while the game waits for seat {self.turn.seat}'s {self.turn.kind}"
            raise CribbageError("out-of-turn", message)

    def _check_held(self, cards: Cards) -> None:
        seat = self.turn.seat
        for card in without(cards, self.deals[-1].unplayed(seat)):
            raise CribbageError("not-held", f"it is seat {seat}'s turn, and it doesn't hold {card}", card=card)

    def _go_on(self) -> None:
        self.turn = next(self._turns)

    def _flow(self) -> Iterator[Turn]:
        dealer = self.first_dealer
        with suppress(_Won):
            while True:
                yield Turn("deal", dealer)
                yield from self._one_deal(self.deals[-1])
                dealer = self.rules.variant.after(dealer)
        assert self.winner is not None
        self.events.append(events.GameEnded(self.winner))
        yield Turn("over", dealer)

    def _one_deal(self, deal: Deal) -> Iterator[Turn]:
        variant = self.rules.variant
        if len(self.deals) == 1 and self.start is None:
            self._award(variant.after(deal.dealer), variant.head_start, "head-start")
        self.events.append(events.DealBegan(len(self.deals), deal.dealer))
        self.events += (events.Received(seat, hand) for seat, hand in enumerate(deal.hands))
        for seat in range(variant.seats):
            yield Turn("throw", seat)
            self.events += (events.Chose(seat, deal.discards[seat]), events.Threw(seat))
        yield Turn("starter", deal.dealer)
        assert deal.starter
        self.events.append(events.StarterTurned(deal.starter))
        if RANK[deal.starter] == JACK:
            self._peg(deal.dealer, "heels", (Combination("heels", (deal.starter,), 2),))
        yield from self._the_play(deal)
        yield from self._the_show(deal, deal.starter)
        self._end_deal()

    def _end_deal(self) -> None:
        deal = self.deals[-1]
        self.events.append(events.DealEnded(len(self.deals), deal.hands, tuple(deal.discards)))

    def _the_play(self, deal: Deal) -> Iterator[Turn]:
        variant, last = self.rules.variant, deal.dealer
        while holders := [seat for seat in variant.clockwise_from(last) if deal.unplayed(seat)]:
            last = yield from self._one_count(deal, holders[0])
            self._pile = ()
            self.events.append(events.CountEnded())
            if variant.single_count:
                return

    def _one_count(self, deal: Deal, seat: int) -> Generator[Turn, None, int]:
        """Play from 0 until nobody can, and return the seat that played last."""
        gone: set[int] = set()
        while True:
            yield Turn("play", seat)
            self._pile += (deal.plays[-1],)
            self.events.append(events.Played(seat, deal.plays[-1]))
            order, count = self.rules.variant.clockwise_from(seat), count_of(self._pile)
            following = next((other for other in order if playable(deal.unplayed(other), count)), None)
            found = score_play(self._pile)
            if following is None:
                yield from self._last_card(deal, seat, found, [other for other in order if other not in gone])
                return seat
            if self.rules.counting == "all":
                yield from self._claim(seat, "play", self._pile, found)
            else:
                self._peg(seat, "play", found)
            passed = [other for other in order[: order.index(following)] if other not in gone]
            self._say_go(deal, passed)
            gone.update(passed)
            seat = following

    def _last_card(self, deal: Deal, seat: int, found: Combinations, still_in: list[int]) -> Iterator[Turn]:
        cards_left = any(deal.unplayed(other) for other in range(self.rules.variant.seats))
        ending = score_count_end(self._pile, cards_left=cards_left)
        if self.rules.counting == "all":
            # The gos come first, so that one claim can cover the card and the point for playing last.
            self._say_go(deal, still_in)
            yield from self._claim(seat, "play", self._pile, found + ending)
        elif cards_left:
            self._peg(seat, "play", found)
            self._say_go(deal, still_in)
            self._peg(seat, "play", ending)
        else:
            self._peg(seat, "play", found + ending)

    def _say_go(self, deal: Deal, seats: list[int]) -> None:
        if count_of(self._pile) < MAX_COUNT:
            self.events += (events.SaidGo(seat) for seat in seats if deal.unplayed(seat))

    def _the_show(self, deal: Deal, starter: Card) -> Iterator[Turn]:
        hands = [(seat, "hand", deal.kept(seat)) for seat in self.rules.variant.clockwise_from(deal.dealer)]
        crib = in_order(card for cards in (deal.crib, *deal.discards) for card in cards)
        for seat, source, cards in (*hands, (deal.dealer, "crib", crib)):
            self.events.append(events.Shown(seat, source, cards))
            found = score_show(cards, starter, crib=source == "crib")
            if self.rules.counting == "auto":
                self.events.append(events.Counted(seat, source, found))
                self._award(seat, total(found), source, (*cards, starter), found)
            else:
                yield from self._claim(seat, source, (*cards, starter), found)

    def _claim(self, seat: int, source: str, cards: Cards, found: Combinations) -> Iterator[Turn]:
        yield Turn("claim", seat)
        variant, claimed, worth = self.rules.variant, self.deals[-1].claims[-1], total(found)
        opponent = variant.after(seat)
        self.events.append(events.Claimed(seat, claimed))
        wins = self.scores[variant.side_of(seat)] + claimed >= self.rules.target
        if claimed > worth or wins or not self.rules.muggins:
            self.events.append(events.Counted(seat, source, found, claimed))
            self._award(seat, min(claimed, worth), source, cards, found if claimed >= worth else ())
            if self.rules.muggins and claimed > worth:
                self._award(opponent, claimed - worth, "overclaim", cards)
            return
        self._award(seat, claimed, source, cards)
        yield Turn("call", opponent)
        called = self.deals[-1].calls[-1]
        self.events += (events.Called(opponent, called), events.Counted(seat, source, found, claimed, called))
        if claimed < worth:
            self._award(opponent, min(called, worth - claimed), "muggins", cards)
        else:
            self._award(seat, called, "false-call", cards)

    def _peg(self, seat: int, reason: str, found: Combinations) -> None:
        # Every combination in the play ends with the latest card, so the longest holds them all.
        cards = max((combination.cards for combination in found), key=len, default=())
        self._award(seat, total(found), reason, cards, found)

    def _award(self, seat: int, points: int, reason: str, cards: Cards = (), found: Combinations = ()) -> None:
        """The only place where a score changes, and so where a game ends."""
        if not points:
            return
        side = self.rules.variant.side_of(seat)
        self.scores[side] = min(self.rules.target, self.scores[side] + points)
        self.events.append(events.Scored(seat, points, reason, cards, found))
        if self.scores[side] == self.rules.target:
            self.winner = side
            self._end_deal()
            raise _Won
