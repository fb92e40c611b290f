"""The rules of play: how one move turns a position into the next."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from . import events
from .cards import JACK, RANK, UNKNOWN, VALUE, Card, Cards, distinct, in_order, known, without
from .errors import CribbageError, quote
from .fields import as_whole
from .moves import Call, CanPlay, Claim, DealCards, Go, Move, Play, Reveal, Throw, Turn, TurnStarter
from .rules import MAX_COUNT
from .scoring import Combination, Combinations, score_count_end, score_play, score_show, total

if TYPE_CHECKING:
    from .position import Position

_Item = TypeVar("_Item")
# These are needed at nearly every move and have few values, so each is made only once.
_turn, _played, _said_go, _threw = cache(Turn), cache(events.Played), cache(events.SaidGo), cache(events.Threw)


def _replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _impossible(cause: str) -> CribbageError:
    return CribbageError("impossible-move", cause)


class _GameWon(Exception):
    """Stops whatever was being counted: nothing after the winning point is scored."""


class Transition:
    """Makes one move on a private copy of a position. The copy is changed in place, and handed out only when done."""

    def __init__(self, before: "Position") -> None:
        self._now = object.__new__(type(before))
        fields = vars(before).copy()
        object.__setattr__(self._now, "__dict__", fields)  # far quicker than `dataclasses.replace`
        self._change = fields.update
        self._rules, self._variant = before.rules, before.rules.variant
        self._events: list[events.Event] = []

    def make(self, move: Move) -> tuple["Position", list[events.Event]]:
        turn = self._now.turn
        try:
            match turn.kind, move:
                case "play", Play():
                    self._play(turn.seat, move.card)
                case "throw", Throw():
                    self._throw(turn.seat if move.seat is None else move.seat, move.cards)
                case "deal", DealCards():
                    self._deal(move.hands, move.crib)
                case "starter", TurnStarter():
                    self._turn_starter(move.card)
                case "claim", Claim():
                    self._claim(turn.seat, move.points)
                case "call", Call():
                    self._call(turn.seat, move.points)
                case "play" | "go", Go():
                    self._declare_go(turn.seat)
                case "go", CanPlay():
                    self._declare_can_play(turn.seat)
                case "reveal", Reveal():
                    self._reveal(move.cards)
                case "over", _:
                    raise CribbageError("game-over", f"{quote(str(move))} comes after the end of the game")
                case _:
                    message = f"{quote(str(move))} comes while the game waits for seat {turn.seat}'s {turn.kind}"
                    raise CribbageError("out-of-turn", message)
        except _GameWon:
            pass
        return self._now, self._events

    # The deal, the throw and the starter

    def _deal(self, hands: tuple[Cards, ...], crib: Cards) -> None:
        now, variant = self._now, self._variant
        if [len(hand) for hand in hands] != [variant.dealt] * variant.seats:
            message = f"{variant.name} needs {variant.seats} hands of {variant.dealt} cards"
            raise CribbageError("wrong-hands", message, seats=variant.seats, count=variant.dealt)
        if len(crib) != variant.crib_from_deck:
            message = f"in {variant.name} the crib takes {variant.crib_from_deck} from the deck, not {len(crib)}"
            raise CribbageError("wrong-crib", message, count=variant.crib_from_deck)
        distinct(known(sum(hands, ()) + crib))
        if now.head_start_due:
            self._award(variant.after(now.dealer), variant.head_start, "head-start")
        none_yet = ((),) * variant.seats
        self._change(hands=tuple(map(in_order, hands)), hands_as_dealt=hands, crib=crib, assumed=())
        self._change(discards=none_yet, discards_as_thrown=none_yet, lowest_go=(MAX_COUNT,) * variant.seats)
        self._change(deal=now.deal + 1, last_player=now.dealer, head_start_due=False, turn=_turn("throw", 0))
        self._events.append(events.DealBegan(now.deal, now.dealer))
        self._events += (events.Received(seat, hand) for seat, hand in enumerate(hands))

    def _throw(self, seat: int, cards: Cards) -> None:
        now = self._now
        if now.discards[as_whole(seat, "seat", 0, self._variant.seats - 1)]:
            raise CribbageError("out-of-turn", f"seat {seat} has already thrown")
        distinct(known(cards))
        self._take_from_hand(seat, cards)
        if len(cards) != (wanted := self._variant.thrown):
            message = f"seat {seat} must throw {wanted} to the crib, not {len(cards)}"
            raise CribbageError("wrong-throw", message, count=wanted)
        self._change(
            discards=_replaced(now.discards, seat, in_order(cards)),
            discards_as_thrown=_replaced(now.discards_as_thrown, seat, cards),
            crib=in_order(now.crib + cards),
        )
        self._events += (events.Chose(seat, cards), _threw(seat))
        self._change(turn=_turn("starter", now.dealer) if all(now.discards) else _turn("throw", now.discards.index(())))

    def _take_from_hand(self, seat: int, cards: Cards) -> None:
        """A card that the hand isn't known to hold takes the place of an unknown one."""
        hand = list(self._now.hands[seat])
        for card in cards:
            if card in hand:
                hand.remove(card)
            elif UNKNOWN in hand:
                self._check_might_hold(seat, card)
                hand.remove(UNKNOWN)
            else:
                raise CribbageError("not-held", f"it is seat {seat}'s turn, and it doesn't hold {card}", card=card)
        self._change(hands=_replaced(self._now.hands, seat, tuple(hand)))

    def _check_unseen(self, card: Card) -> None:
        if card not in self._now.unseen:
            raise CribbageError("duplicate-card", f"{card} appears twice", card=card)

    def _check_might_hold(self, seat: int, card: Card) -> None:
        self._check_unseen(card)
        if (count := self._now.lowest_go[seat]) + VALUE[card] <= MAX_COUNT:
            message = f"seat {seat} said go at {count}, so it can't hold {card}"
            raise CribbageError("false-go", message, card=card, count=count)

    def _turn_starter(self, card: Card) -> None:
        now = self._now
        if card in sum(now.hands, now.crib):
            self._check_unseen(card)
        self._change(starter=card, turn=_turn("play", self._variant.after(now.dealer)))
        self._events.append(events.StarterTurned(card))
        if RANK[card] == JACK:
            self._peg(now.dealer, "heels", (Combination("heels", (card,), 2),))

    # The play

    def _play(self, seat: int, card: Card) -> None:
        now = self._now
        self._take_from_hand(seat, (card,))
        if (count := now.count + VALUE[card]) > MAX_COUNT:
            raise CribbageError("past-31", f"{card} would take the count to {count}, past 31", card=card, count=count)
        self._change(pile=(*now.pile, card), count=count, history=(*now.history, (seat, card)), last_player=seat)
        self._events.append(_played(seat, card))
        if self._rules.counting == "all":
            self._ask_before_claim(self._still_in())
        elif any(now.hands):
            self._peg(seat, "play", score_play(now.pile))
            self._pass_the_turn()
        else:
            self._peg(seat, "play", score_play(now.pile) + score_count_end(now.pile, cards_left=False))
            self._end_count()

    def _still_in(self) -> list[int]:
        """The seats that must yet play or say go in this count, in turn. At 31 there are none."""
        now = self._now
        if now.count == MAX_COUNT:
            return []
        seats = self._variant.clockwise_from(now.last_player)
        return [seat for seat in seats if now.hands[seat] and seat not in now.gone]

    def _pass_the_turn(self) -> None:
        """Go round the table to the first seat that may be able to play, or end the count if there is none."""
        now = self._now
        for seat in self._still_in():
            if now.is_sure_to_play(seat) or UNKNOWN in now.hands[seat]:
                self._change(turn=_turn("play", seat))
                return
            self._say_go(seat)
        self._peg(now.last_player, "play", score_count_end(now.pile, cards_left=True))
        self._end_count()

    def _ask_before_claim(self, seats: Sequence[int]) -> None:
        """Find out whether any of these seats can follow. If none can, one claim covers the card and the go."""
        now = self._now
        for seat in seats:
            if now.is_sure_to_play(seat):
                break
            if UNKNOWN in now.hands[seat]:
                self._change(turn=_turn("go", seat))
                return
        else:
            for seat in self._still_in():
                self._say_go(seat)
        self._change(turn=_turn("claim", now.last_player))

    def _declare_go(self, seat: int) -> None:
        now = self._now
        if now.is_sure_to_play(seat):
            message = f"seat {seat} can't say go at {now.count}, since it holds a card that fits"
            raise CribbageError("can-play", message, count=now.count)
        if now.turn.kind == "play":
            self._say_go(seat)
            self._pass_the_turn()
        else:
            seats = self._still_in()
            self._ask_before_claim(seats[seats.index(seat) + 1 :])

    def _declare_can_play(self, seat: int) -> None:
        if CanPlay() not in self._now.legal_moves():
            raise _impossible(f"seat {seat} can't hold any card that fits at {self._now.count}")
        self._change(turn=_turn("claim", self._now.last_player))

    def _say_go(self, seat: int) -> None:
        now = self._now
        lowest_go = _replaced(now.lowest_go, seat, min(now.lowest_go[seat], now.count))
        self._change(history=(*now.history, (seat, None)), gone=(*now.gone, seat), lowest_go=lowest_go)
        self._events.append(_said_go(seat))

    def _end_count(self) -> None:
        self._change(pile=(), count=0, gone=())
        self._events.append(events.CountEnded())
        if any(self._now.hands) and not self._variant.single_count:
            self._change(turn=_turn("play", self._still_in()[0]))
        else:
            self._show_next()

    # The show

    def _show_next(self) -> None:
        now = self._now
        while now.shown <= self._variant.seats:
            item = now.show_item(now.shown)
            if UNKNOWN in item.cards:
                self._change(turn=_turn("reveal", item.seat))
                return
            self._change(shown=now.shown + 1)
            self._events.append(item)
            if self._rules.counting != "auto":
                self._change(turn=_turn("claim", item.seat))
                return
            cards, found = self._count_of_shown(item)
            self._events.append(events.Counted(item.seat, item.source, found))
            self._award(item.seat, total(found), item.source, cards, found)
        dealer = self._variant.after(now.dealer)
        self._end_deal()
        self._change(dealer=dealer, turn=_turn("deal", dealer))

    def _count_of_shown(self, item: events.Shown) -> tuple[Cards, Combinations]:
        starter = self._now.starter
        assert starter
        return (*item.cards, starter), score_show(item.cards, starter, crib=item.source == "crib")

    def _reveal(self, cards: Cards) -> None:
        now = self._now
        item = now.show_item(now.shown)
        if len(distinct(cards)) != len(item.cards):
            raise _impossible(f"the {item.source} has {len(item.cards)} cards, not {len(cards)}")
        if missing := without(known(item.cards), cards):
            raise _impossible(f"the {item.source} must include {' '.join(missing)}")
        new_cards = without(cards, item.cards)
        if item.source == "crib":
            for card in new_cards:
                self._check_unseen(card)
            self._change(crib=cards)
        else:
            for card in new_cards:
                self._check_might_hold(item.seat, card)
            self._change(hands=_replaced(now.hands, item.seat, in_order(known(now.hands[item.seat]) + new_cards)))
        self._show_next()

    def _end_deal(self) -> None:
        """Tell the cards that were dealt and thrown, as far as they are known, and clear the table."""
        now = self._now
        hands, discards = list(now.hands_as_dealt), list(now.discards_as_thrown)
        hidden = [seat for seat, cards in enumerate(discards) if UNKNOWN in cards]
        if len(hidden) == 1 and not self._variant.crib_from_deck:
            # One throw is unknown, so it is what remains of the crib.
            discards[hidden[0]] = without(now.crib, known(sum(discards, ())))
        for seat, hand in enumerate(hands):
            if UNKNOWN in hand:
                hands[seat] = in_order(now.kept(seat) + discards[seat])
        self._events.append(events.DealEnded(now.deal, tuple(hands), tuple(discards)))
        self._change(hands=(), hands_as_dealt=(), discards=(), discards_as_thrown=(), crib=(), starter=None)
        self._change(history=(), pile=(), count=0, gone=(), lowest_go=(), last_player=0, shown=0, claimed=None)

    # Counting by hand

    def _being_counted(self) -> tuple[int, str, Cards, Combinations]:
        """The open claim's seat, its source ("play", "hand" or "crib"), its cards and their true count."""
        now = self._now
        if now.shown:
            item = now.show_item(now.shown - 1)
            return item.seat, item.source, *self._count_of_shown(item)
        ending = () if self._still_in() else score_count_end(now.pile, cards_left=any(now.hands))
        return now.last_player, "play", now.pile, score_play(now.pile) + ending

    def _claim(self, seat: int, claimed: int) -> None:
        _, source, cards, found = self._being_counted()
        worth, opponent = total(found), self._variant.after(seat)
        self._events.append(events.Claimed(seat, claimed))
        would_win = self._now.scores[self._variant.side_of(seat)] + claimed >= self._rules.target
        if self._rules.muggins and claimed <= worth and not would_win:
            self._award(seat, claimed, source, cards)
            self._change(claimed=claimed, turn=_turn("call", opponent))
            return
        self._events.append(events.Counted(seat, source, found, claimed))
        self._award(seat, min(claimed, worth), source, cards, found if claimed >= worth else ())
        if self._rules.muggins and claimed > worth:
            self._award(opponent, claimed - worth, "overclaim", cards)
        self._after_claim()

    def _call(self, caller: int, called: int) -> None:
        seat, source, cards, found = self._being_counted()
        claimed, worth = self._now.claimed or 0, total(found)
        self._change(claimed=None)
        self._events += (events.Called(caller, called), events.Counted(seat, source, found, claimed, called))
        if claimed < worth:
            self._award(caller, min(called, worth - claimed), "muggins", cards)
        else:
            self._award(seat, called, "false-call", cards)
        self._after_claim()

    def _after_claim(self) -> None:
        if self._now.shown:
            self._show_next()
        elif self._still_in():
            self._pass_the_turn()
        else:
            self._end_count()

    # Scoring

    def _peg(self, seat: int, reason: str, found: Combinations) -> None:
        if found:
            # Every combination in the play ends with the latest card, so the longest holds them all.
            cards = max((combination.cards for combination in found), key=len)
            self._award(seat, total(found), reason, cards, found)

    def _award(self, seat: int, points: int, reason: str, cards: Cards = (), found: Combinations = ()) -> None:
        """The only place where a score changes, and so where a game ends."""
        if not points:
            return
        now, side, target = self._now, self._variant.side_of(seat), self._rules.target
        self._change(
            back_pegs=_replaced(now.back_pegs, side, now.scores[side]),
            scores=_replaced(now.scores, side, min(target, now.scores[side] + points)),
        )
        self._events.append(events.Scored(seat, points, reason, cards, found))
        if now.scores[side] == target:
            self._end_deal()
            self._change(winner=side, turn=_turn("over", now.dealer))
            self._events.append(events.GameEnded(side))
            raise _GameWon
