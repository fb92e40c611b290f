"""The rules of play: how one move turns a position into the next."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from . import events
from .cards import JACK, RANK, UNKNOWN, VALUE, Card, Cards, distinct, in_order, known, without
from .errors import CribbageError, quote
from .fields import as_whole
from .moves import Call, CanPlay, Claim, DealCards, Go, Move, Play, Reveal, Throw, Turn, TurnStarter
from .rules import MAX_COUNT, VARIANTS
from .scoring import Combination, Combinations, score_count_end, score_play, score_show, show_points, total
from .state import State
from .view import SeenDeal

_Item = TypeVar("_Item")
_State = TypeVar("_State", bound=State)

_MOST_SEATS = max(variant.seats for variant in VARIANTS.values())
_TURNS = {
    kind: [Turn(kind, seat) for seat in range(_MOST_SEATS)]
    for kind in ("deal", "throw", "starter", "play", "go", "reveal", "claim", "call", "over")
}


def _replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def _impossible(cause: str) -> CribbageError:
    return CribbageError("impossible-move", cause)


class _GameWon(Exception):
    """Stops whatever was being counted: nothing after the winning point is scored."""


def after(before: _State, move: Move, happened: list[events.Event] | None = None) -> _State:
    """The state after a move and all that follows without a choice. Events are made only for `happened`."""
    # The move is made on a copy that can be changed in place, which then becomes the new state.
    now = _Transition()
    now.__dict__ = before.__dict__.copy()
    if happened is not None:
        now.happened = happened
    now.make(move)
    if happened is not None:
        del now.happened
    now.__class__ = before.__class__  # type: ignore[assignment]
    return now  # type: ignore[return-value]


def after_all(before: _State, moves: Callable[[State], Iterable[Move]]) -> _State:
    """The state after many moves, with none kept from between. `moves` may watch its argument for whose turn it is."""
    now = _Transition()
    # Python is quicker with an object whose fields were set one at a time.
    for name, value in before.__dict__.items():
        setattr(now, name, value)
    now.happened = None
    for move in moves(now):
        now.make(move)
    del now.happened
    return before.with_fields(now.__dict__)


class _Transition(State):
    happened: list[events.Event] | None = None

    def make(self, move: Move) -> None:
        kind, seat = self.turn.kind, self.turn.seat
        try:
            if kind == "play" and isinstance(move, Play):
                self._play(seat, move.card)
            elif kind == "throw" and isinstance(move, Throw):
                self._throw(seat if move.seat is None else move.seat, move.cards)
            elif kind == "deal" and isinstance(move, DealCards):
                self._deal(move.hands, move.crib)
            elif kind == "starter" and isinstance(move, TurnStarter):
                self._turn_starter(move.card)
            elif kind == "claim" and isinstance(move, Claim):
                self._claim(seat, move.points)
            elif kind == "call" and isinstance(move, Call):
                self._call(seat, move.points)
            elif kind in ("play", "go") and isinstance(move, Go):
                self._declare_go(seat)
            elif kind == "go" and isinstance(move, CanPlay):
                self._declare_can_play(seat)
            elif kind == "reveal" and isinstance(move, Reveal):
                self._reveal(move.cards)
            elif kind == "over":
                raise CribbageError("game-over", f"{quote(str(move))} comes after the end of the game")
            else:
                raise CribbageError(
                    "out-of-turn", f"{quote(str(move))} comes while the game waits for seat {seat}'s {kind}"
                )
        except _GameWon:
            pass

    def _tell(self, *news: events.Event) -> None:
        """The moves that are made most often test for the list themselves, and so skip making their events."""
        if self.happened is not None:
            self.happened += news

    # The deal, the throw and the starter

    def _deal(self, hands: tuple[Cards, ...], crib: Cards) -> None:
        variant = self.rules.variant
        if [*map(len, hands)] != [variant.dealt] * variant.seats:
            message = f"{variant.name} needs {variant.seats} hands of {variant.dealt} cards"
            raise CribbageError("wrong-hands", message, seats=variant.seats, count=variant.dealt)
        if len(crib) != variant.crib_from_deck:
            message = f"in {variant.name} the crib takes {variant.crib_from_deck} from the deck, not {len(crib)}"
            raise CribbageError("wrong-crib", message, count=variant.crib_from_deck)
        if len(set(dealt := sum(hands, ()) + crib)) < len(dealt):
            distinct(known(dealt))
        self.earned = ()
        if self.head_start_due:
            self.head_start_due = False
            self._award(variant.after(self.dealer), variant.head_start, "head-start")
        self.hands, self.hands_as_dealt, self.crib, self.assumed = tuple(map(in_order, hands)), hands, crib, ()
        self.discards = self.discards_as_thrown = ((),) * variant.seats
        self.lowest_go, self.scores_at_deal = (MAX_COUNT,) * variant.seats, self.scores
        self.deal, self.last_player, self.turn = self.deal + 1, self.dealer, _TURNS["throw"][0]
        if self.happened is not None:
            self._tell(events.DealBegan(self.deal, self.dealer), *map(events.Received, range(variant.seats), hands))

    def _throw(self, seat: int, cards: Cards) -> None:
        variant = self.rules.variant
        if self.discards[seat if seat < variant.seats else as_whole(seat, "seat", 0, variant.seats - 1)]:
            raise CribbageError("out-of-turn", f"seat {seat} has already thrown")
        if len(set(cards)) < len(cards):
            distinct(known(cards))
        hand = [*self.hands[seat]]
        for card in cards:
            hand.remove(card if card in hand else self._unknown_card_for(seat, card, hand))
        if len(cards) != variant.thrown:
            message = f"seat {seat} must throw {variant.thrown} to the crib, not {len(cards)}"
            raise CribbageError("wrong-throw", message, count=variant.thrown)
        self.hands = _replaced(self.hands, seat, tuple(hand))
        self.discards = discards = _replaced(self.discards, seat, in_order(cards))
        self.discards_as_thrown = _replaced(self.discards_as_thrown, seat, cards)
        self.crib = in_order(self.crib + cards)
        self.turn = _TURNS["starter"][self.dealer] if all(discards) else _TURNS["throw"][discards.index(())]
        if self.happened is not None:
            self._tell(events.Chose(seat, cards), events.Threw(seat))

    def _unknown_card_for(self, seat: int, card: Card, hand: Sequence[Card]) -> Card:
        """A card that the hand isn't known to hold takes the place of an unknown one."""
        if UNKNOWN not in hand:
            raise CribbageError("not-held", f"it is seat {seat}'s turn, and it doesn't hold {card}", card=card)
        self._check_might_hold(seat, card)
        return UNKNOWN

    def _check_unseen(self, card: Card) -> None:
        if card not in self.unseen:
            raise CribbageError("duplicate-card", f"{card} appears twice", card=card)

    def _check_might_hold(self, seat: int, card: Card) -> None:
        self._check_unseen(card)
        if (count := self.lowest_go[seat]) + VALUE[card] <= MAX_COUNT:
            message = f"seat {seat} said go at {count}, so it can't hold {card}"
            raise CribbageError("false-go", message, card=card, count=count)

    def _turn_starter(self, card: Card) -> None:
        if card in sum(self.hands, self.crib):
            self._check_unseen(card)
        self.starter, self.turn = card, _TURNS["play"][self.rules.variant.after(self.dealer)]
        if self.happened is not None:
            self._tell(events.StarterTurned(card))
        if RANK[card] == JACK:
            self._peg(self.dealer, "heels", (Combination("heels", (card,), 2),))

    # The play

    def _play(self, seat: int, card: Card) -> None:
        hands = [*self.hands]
        hand = [*hands[seat]]
        hand.remove(card if card in hand else self._unknown_card_for(seat, card, hand))
        if (count := self.count + VALUE[card]) > MAX_COUNT:
            raise CribbageError("past-31", f"{card} would take the count to {count}, past 31", card=card, count=count)
        hands[seat] = tuple(hand)
        self.hands, self.count, self.last_player = tuple(hands), count, seat
        self.pile += (card,)
        self.history += ((seat, card),)
        if self.happened is not None:
            self.happened.append(events.Played(seat, card))
        if self.rules.counting == "all":
            self._ask_before_claim(self._still_in())
        elif hand or any(hands):
            if len(self.pile) > 1 and (found := score_play(self.pile, count)):
                self._peg(seat, "play", found)
            self._pass_the_turn()
        else:
            self._peg(seat, "play", score_play(self.pile, count) + score_count_end(self.pile, count, cards_left=False))
            self._end_count()

    def _still_in(self) -> list[int]:
        """The seats that must yet play or say go in this count, in turn. At 31 there are none."""
        seats = self.rules.variant.rounds[self.last_player] if self.count < MAX_COUNT else ()
        return [seat for seat in seats if self.hands[seat] and seat not in self.gone]

    def _pass_the_turn(self) -> None:
        """Go round the table to the first seat that may be able to play, or end the count if there is none."""
        if room := MAX_COUNT - self.count:
            for seat in self.rules.variant.rounds[self.last_player]:
                if (hand := self.hands[seat]) and seat not in self.gone:
                    # A hand is sorted, so its first card is its lowest and any unknown card is its last.
                    if hand[-1] == UNKNOWN or VALUE[hand[0]] <= room:
                        self.turn = _TURNS["play"][seat]
                        return
                    self._say_go(seat)
        self._peg(self.last_player, "play", score_count_end(self.pile, self.count, cards_left=True))
        self._end_count()

    def _ask_before_claim(self, seats: Sequence[int]) -> None:
        """Find out whether any of these seats can follow. If none can, one claim covers the card and the go."""
        for seat in seats:
            if self.is_sure_to_play(seat):
                break
            if UNKNOWN in self.hands[seat]:
                self.turn = _TURNS["go"][seat]
                return
        else:
            for seat in self._still_in():
                self._say_go(seat)
        self.turn = _TURNS["claim"][self.last_player]

    def _declare_go(self, seat: int) -> None:
        if self.is_sure_to_play(seat):
            message = f"seat {seat} can't say go at {self.count}, since it holds a card that fits"
            raise CribbageError("can-play", message, count=self.count)
        if self.turn.kind == "play":
            self._say_go(seat)
            self._pass_the_turn()
        else:
            seats = self._still_in()
            self._ask_before_claim(seats[seats.index(seat) + 1 :])

    def _declare_can_play(self, seat: int) -> None:
        if CanPlay() not in self.legal_moves():
            raise _impossible(f"seat {seat} can't hold any card that fits at {self.count}")
        self.turn = _TURNS["claim"][self.last_player]

    def _say_go(self, seat: int) -> None:
        if self.count < self.lowest_go[seat]:
            self.lowest_go = _replaced(self.lowest_go, seat, self.count)
        self.history += ((seat, None),)
        self.gone += (seat,)
        if self.happened is not None:
            self.happened.append(events.SaidGo(seat))

    def _end_count(self) -> None:
        self.pile, self.count, self.gone = (), 0, ()
        if self.happened is not None:
            self.happened.append(events.CountEnded())
        if any(self.hands) and not self.rules.variant.single_count:
            self._pass_the_turn()
        else:
            self._show_next()

    # The show

    def _show_next(self) -> None:
        variant, starter = self.rules.variant, self.starter
        assert starter
        while self.shown <= variant.seats:
            seat, source, cards = self.to_show(self.shown)
            if UNKNOWN in cards:
                self.turn = _TURNS["reveal"][seat]
                return
            self.shown += 1
            if self.happened is not None:
                self.happened.append(self.show_item(self.shown - 1))
            if self.rules.counting != "auto":
                self.turn = _TURNS["claim"][seat]
                return
            if self.happened is None:
                points = show_points(cards, starter, source == "crib")
                self.earned += ((seat, source, points),)
                self._award(seat, points, source)
            else:
                _, _, cards, found = self._being_counted()
                self._counted(events.Counted(seat, source, found))
                self._award(seat, total(found), source, cards, found)
        self._remember_deal(starter)
        self._end_deal()
        self.dealer = variant.after(self.dealer)
        self.turn = _TURNS["deal"][self.dealer]

    def _reveal(self, cards: Cards) -> None:
        item = self.show_item(self.shown)
        if len(distinct(cards)) != len(item.cards):
            raise _impossible(f"the {item.source} has {len(item.cards)} cards, not {len(cards)}")
        if missing := without(known(item.cards), cards):
            raise _impossible(f"the {item.source} must include {' '.join(missing)}")
        new_cards = without(cards, item.cards)
        if item.source == "crib":
            for card in new_cards:
                self._check_unseen(card)
            self.crib = cards
        else:
            for card in new_cards:
                self._check_might_hold(item.seat, card)
            self.hands = _replaced(self.hands, item.seat, in_order(known(self.hands[item.seat]) + new_cards))
        self._show_next()

    def _remember_deal(self, starter: Card) -> None:
        hands = [[*hand] for hand in self.hands]
        for seat, card in self.history:
            if card:
                hands[seat].append(card)
        shown = self.dealer, self.scores_at_deal, starter, self.history, (*map(in_order, hands),), in_order(self.crib)
        by_seat = zip(self.remembered or [()] * len(hands), self.discards, strict=True)
        self.remembered = tuple([(*earlier, SeenDeal(*shown, thrown)) for earlier, thrown in by_seat])

    def _end_deal(self) -> None:
        if self.happened is not None:
            self.happened.append(self.deal_ended())
        self.hands = self.hands_as_dealt = self.discards = self.discards_as_thrown = ()
        self.crib = self.history = self.pile = self.gone = self.lowest_go = ()
        self.count = self.last_player = self.shown = 0
        self.starter = self.claimed = None

    # Counting by hand

    def _being_counted(self) -> tuple[int, str, Cards, Combinations]:
        """The open claim's seat, its source ("play", "hand" or "crib"), its cards and their true count."""
        if self.shown and self.starter:
            item = self.show_item(self.shown - 1)
            found = score_show(item.cards, self.starter, crib=item.source == "crib")
            return item.seat, item.source, (*item.cards, self.starter), found
        ending = () if self._still_in() else score_count_end(self.pile, self.count, cards_left=any(self.hands))
        return self.last_player, "play", self.pile, score_play(self.pile, self.count) + ending

    def _claim(self, seat: int, claimed: int) -> None:
        rules = self.rules
        _, source, cards, found = self._being_counted()
        worth, opponent = total(found), rules.variant.after(seat)
        self._tell(events.Claimed(seat, claimed))
        would_win = self.scores[rules.variant.side_of(seat)] + claimed >= rules.target
        if rules.muggins and claimed <= worth and not would_win:
            self._award(seat, claimed, source, cards)
            self.claimed, self.turn = claimed, _TURNS["call"][opponent]
            return
        self._counted(events.Counted(seat, source, found, claimed))
        self._award(seat, min(claimed, worth), source, cards, found if claimed >= worth else ())
        if rules.muggins and claimed > worth:
            self._award(opponent, claimed - worth, "overclaim", cards)
        self._after_claim()

    def _call(self, caller: int, called: int) -> None:
        seat, source, cards, found = self._being_counted()
        claimed, worth, self.claimed = self.claimed or 0, total(found), None
        self._tell(events.Called(caller, called))
        self._counted(events.Counted(seat, source, found, claimed, called))
        if claimed < worth:
            self._award(caller, min(called, worth - claimed), "muggins", cards)
        else:
            self._award(seat, called, "false-call", cards)
        self._after_claim()

    def _after_claim(self) -> None:
        if self.shown:
            self._show_next()
        elif self._still_in():
            self._pass_the_turn()
        else:
            self._end_count()

    # Scoring

    def _counted(self, count: events.Counted) -> None:
        self._tell(count)
        if count.source != "play":
            self.earned += ((count.seat, count.source, total(count.combinations)),)

    def _peg(self, seat: int, reason: str, found: Combinations) -> None:
        points = 0
        cards: Cards = ()
        for combination in found:
            points += combination.points
            # Every combination in the play ends with the latest card, so the longest holds them all.
            if self.happened is not None and len(combination.cards) > len(cards):
                cards = combination.cards
        self._award(seat, points, reason, cards, found)

    def _award(self, seat: int, points: int, reason: str, cards: Cards = (), found: Combinations = ()) -> None:
        """The only place where a score changes, and so where a game ends."""
        if not points:
            return
        scores, back_pegs, target = [*self.scores], [*self.back_pegs], self.rules.target
        side = seat % len(scores)
        back_pegs[side] = score = scores[side]
        scores[side] = score = min(target, score + points)
        if reason == "play":
            self.earned += ((seat, reason, points),)
        self.scores, self.back_pegs = tuple(scores), tuple(back_pegs)
        if self.happened is not None:
            self.happened.append(events.Scored(seat, points, reason, cards, found))
        if score == target:
            self._end_deal()
            self.winner, self.turn = side, _TURNS["over"][self.dealer]
            self._tell(events.GameEnded(side))
            raise _GameWon
