"""What one seat knows, built up from the events that it was shown."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from . import events
from .cards import VALUE, Card, Cards, count_of, in_order, without
from .rules import MAX_COUNT, Rules
from .scoring import Combinations, score_count_end, score_play, score_show


def playable(hand: Cards, count: int) -> Cards:
    return tuple(card for card in hand if count + VALUE[card] <= MAX_COUNT)


class SeenDeal(NamedTuple):
    """A deal that was played and shown to its end, as one seat remembers it."""

    dealer: int
    scores: tuple[int, ...]  # by side, as the cards were dealt: after any head start, and before his heels
    starter: Card
    history: tuple[tuple[int, Card | None], ...]
    hands: tuple[Cards, ...]  # by seat, as shown
    crib: Cards
    thrown: Cards  # the seat's own part of the crib


@dataclass(frozen=True)
class View:
    rules: Rules
    seat: int | None  # None for an onlooker, who holds no cards
    scores: tuple[int, ...]  # by side
    back_pegs: tuple[int, ...] = ()  # by side, the score before the latest award
    deal: int = 0
    dealer: int = 0
    hand: Cards = ()  # not yet thrown or played
    thrown: Cards = ()
    held: tuple[int, ...] = ()  # by seat, how many cards are in hand
    crib_size: int = 0
    starter: Card | None = None
    history: tuple[tuple[int, Card | None], ...] = ()  # the deal's plays as (seat, card); None is a go
    pile: Cards = ()  # the current count's cards
    gone: tuple[int, ...] = ()  # seats that have said go in this count
    shown: events.Shown | None = None
    claim: events.Claimed | None = None  # on the latest play or show
    counted: events.Counted | None = None  # likewise
    winner: int | None = None
    # These stay out of the repr, from which a friend's game names the points that its player has reached.
    earlier: tuple[SeenDeal, ...] = field(default=(), repr=False)  # oldest first; an onlooker has none
    scores_at_deal: tuple[int, ...] = field(default=(), repr=False, compare=False)

    @classmethod
    def opening(cls, rules: Rules, seat: int | None, scores: tuple[int, ...]) -> "View":
        return cls(rules, seat, scores, back_pegs=scores, held=(0,) * rules.variant.seats)

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def playable(self) -> Cards:
        return playable(self.hand, self.count)

    def played_by(self, seat: int | None) -> Cards:
        return tuple(card for player, card in self.history if player == seat and card)

    @property
    def kept(self) -> Cards:
        """The cards that this seat will show, played or not."""
        return in_order(self.hand + self.played_by(self.seat))

    @property
    def is_count_over(self) -> bool:
        """Whether the table can tell that no card will follow in this count."""
        return self.count == MAX_COUNT or all(seat in self.gone or not held for seat, held in enumerate(self.held))

    def at_stake(self) -> Combinations:
        """What an open claim is really worth, worked out from the cards on the table."""
        if self.shown and self.starter:
            return score_show(self.shown.cards, self.starter, crib=self.shown.source == "crib")
        ending = score_count_end(self.pile, cards_left=any(self.held)) if self.is_count_over else ()
        return score_play(self.pile) + ending

    def after(self, event: events.Event) -> "View":
        """The view once this has happened. Another seat's private event changes nothing."""
        if not events.is_seen_by(event, self.seat):
            return self
        variant = self.rules.variant
        match event:
            case events.DealBegan(number, dealer):
                held, crib_size = (variant.dealt,) * variant.seats, variant.crib_from_deck
                fresh = View(self.rules, self.seat, self.scores, self.back_pegs, number, dealer, earlier=self.earlier)
                return replace(fresh, held=held, crib_size=crib_size, scores_at_deal=self.scores)
            case events.Received(_, cards):
                return replace(self, hand=in_order(cards))
            case events.Chose(_, cards):
                return replace(self, hand=without(self.hand, cards), thrown=in_order(cards))
            case events.Threw(seat):
                held = _with(self.held, seat, variant.kept)
                return replace(self, held=held, crib_size=self.crib_size + variant.thrown)
            case events.StarterTurned(card):
                return replace(self, starter=card)
            case events.Played(seat, card):
                hand, held = without(self.hand, (card,)), _with(self.held, seat, self.held[seat] - 1)
                history, pile = (*self.history, (seat, card)), (*self.pile, card)
                return replace(self, hand=hand, held=held, history=history, pile=pile, claim=None, counted=None)
            case events.SaidGo(seat):
                return replace(self, history=(*self.history, (seat, None)), gone=(*self.gone, seat))
            case events.CountEnded():
                return replace(self, pile=(), gone=(), claim=None, counted=None)
            case events.Shown():
                return replace(self, shown=event, claim=None, counted=None)
            case events.Claimed():
                return replace(self, claim=event)
            case events.Counted():
                return replace(self, counted=event)
            case events.Scored(seat, points):
                side = variant.side_of(seat)
                scores = _with(self.scores, side, min(self.rules.target, self.scores[side] + points))
                return replace(self, scores=scores, back_pegs=_with(self.back_pegs, side, self.scores[side]))
            case events.DealEnded(_, dealt, discards) if self.seat is not None and max(self.scores) < self.rules.target:
                assert self.starter and self.shown
                hands, crib = tuple(map(in_order, map(without, dealt, discards))), in_order(self.shown.cards)
                seen = SeenDeal(self.dealer, self.scores_at_deal, self.starter, self.history, hands, crib, self.thrown)
                return replace(self, earlier=(*self.earlier, seen))
            case events.GameEnded(winner):
                return replace(self, winner=winner)
            case _:
                return self


def _with(numbers: tuple[int, ...], index: int, number: int) -> tuple[int, ...]:
    return (*numbers[:index], number, *numbers[index + 1 :])
