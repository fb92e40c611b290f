"""What a deal would have led to with another starter, or with every count right."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from math import fsum

from cribbage.ai.evaluate import chances_before_deal
from cribbage.ai.history import HEELS
from cribbage.ai.multiplayer import net_points
from cribbage.ai.show import points_by_starter
from cribbage.engine import events
from cribbage.engine.cards import DECK, JACK, RANK, Card, Cards, without
from cribbage.engine.rules import Rules
from cribbage.engine.scoring import total

from .advice import unit_of
from .deal_history import DealHistory

Award = tuple[int, int]  # a seat and its points


def prospects(rules: Rules, seat: int, scores: tuple[int, ...], dealer: int) -> float:
    """A seat's chance of winning before a deal; or with three or four seats, its lead over the other sides' mean."""
    if unit_of(rules) == "points":
        return net_points(scores, rules.variant.side_of(seat))
    return chances_before_deal(rules, scores[seat], scores[1 - seat], dealer=dealer == seat).win


@dataclass(frozen=True)
class Miscount:
    """A wrong claim or a wrong muggins call, as the deal's awards without it and with it."""

    kind: str  # "claim" or "call"
    seat: int
    at: int
    count: events.Counted
    without: tuple[Award, ...]
    within: tuple[Award, ...]


class DealWhatIf:
    """Replays one deal's awards, in the order that they are pegged, with the starter or a count changed."""

    def __init__(self, rules: Rules, history: DealHistory) -> None:
        self.rules, self.history, deal = rules, history, history.deal
        self._counts = [
            (at, event) for at, event in enumerate(history.events, history.began) if isinstance(event, events.Counted)
        ]
        if rules.counting == "all":
            self.play = [(count.seat, total(count.combinations)) for _, count in self._counts if count.source == "play"]
        else:
            scored = (event for event in history.events if isinstance(event, events.Scored))
            self.play = [(event.seat, event.points) for event in scored if event.reason == "play"]
        hands = [(seat, deal.kept(seat), False) for seat in rules.variant.clockwise_from(deal.dealer)]
        self.shows: list[tuple[int, Cards, bool]] = [*hands, (deal.dealer, history.crib, True)]

    def _awards_with(self, starters: Cards) -> list[tuple[Award, ...]]:
        heels = [(self.history.deal.dealer, HEELS * (RANK[starter] == JACK)) for starter in starters]
        shows = [[(seat, n) for n in points_by_starter(cards, starters, crib=crib)] for seat, cards, crib in self.shows]
        return [(first, *self.play, *shown) for first, *shown in zip(heels, *shows, strict=True)]

    def awards(self, starter: Card) -> tuple[Award, ...]:
        """The play as it went and the show with this starter, all counted right."""
        return self._awards_with((starter,))[0]

    def outcome(self, seat: int, awards: Iterable[Award]) -> float:
        """The seat's `prospects` after these awards, which stop when a side goes out."""
        rules, scores = self.rules, list(self.history.before)
        for scorer, points in awards:
            side = rules.variant.side_of(scorer)
            scores[side] = min(rules.target, scores[side] + points)
            if scores[side] == rules.target:
                break
        return prospects(rules, seat, tuple(scores), rules.variant.after(self.history.deal.dealer))

    def mean_outcome(self, seat: int) -> float:
        """Over every card that might have been the starter."""
        deal = self.history.deal
        starters = without(DECK, (*chain(*deal.hands), *deal.crib))
        alike = Counter(self._awards_with(starters))
        return fsum(times * self.outcome(seat, awards) for awards, times in alike.items()) / len(starters)

    def _as_counted(self, count: events.Counted) -> Iterator[tuple[str, int, list[Award]]]:
        """Each mistake in one count, with who made it and the count's awards from then on.

        A wrong claim is first paired with the right call, so that a wrong call is charged to the caller alone.
        """
        assert count.claimed is not None
        worth, opponent = total(count.combinations), self.rules.variant.after(count.seat)
        pegged, short = (count.seat, min(count.claimed, worth)), worth - count.claimed
        if short:
            yield "claim", count.seat, [pegged, (opponent, abs(short) * self.rules.muggins)]
        if self.rules.muggins and count.called < short:
            yield "call", opponent, [pegged, (opponent, count.called)]
        elif count.called and not short:
            yield "call", opponent, [pegged, (count.seat, count.called)]

    def miscounts(self) -> Iterator[Miscount]:
        starter = self.history.deal.starter
        if self.rules.counting == "auto" or starter is None:
            return
        # One slot for each count. The mistakes are put in one at a time, so that their effects add up.
        slots = [[award] for award in self.awards(starter)]
        first_claimed = 1 if self.rules.counting == "all" else 1 + len(self.play)
        for slot, (at, count) in enumerate(self._counts, first_claimed):
            for kind, seat, awards in self._as_counted(count):
                # A claim that wins the game leaves nobody a call to make.
                if kind == "call" and not isinstance(self.history.events[at - self.history.began - 1], events.Called):
                    continue
                before = tuple(chain(*slots))
                slots[slot] = awards
                yield Miscount(kind, seat, at, count, before, tuple(chain(*slots)))

    def effect(self, seat: int, miscount: Miscount) -> float:
        return self.outcome(seat, miscount.within) - self.outcome(seat, miscount.without)

    def cost(self, miscount: Miscount) -> float:
        return max(0.0, -self.effect(miscount.seat, miscount))
