"""A game's events, split into its deals."""

from dataclasses import dataclass

from cribbage.engine import events
from cribbage.engine.cards import Cards, in_order
from cribbage.engine.game import Game
from cribbage.engine.record_writer import Deal


@dataclass(frozen=True)
class DealHistory:
    """One deal, with its share of the game's events."""

    number: int
    deal: Deal
    began: int  # the index of its first event
    events: list[events.Event]
    before: tuple[int, ...]  # scores by side
    after: tuple[int, ...]

    @property
    def is_finished(self) -> bool:
        return any(isinstance(event, events.DealEnded) for event in self.events[-2:])

    @property
    def crib(self) -> Cards:
        return in_order(card for cards in (self.deal.crib, *self.deal.discards) for card in cards)


def deal_histories(game: Game) -> list[DealHistory]:
    starts, scores = [], [list(game.start or (0,) * len(game.scores))]
    for index, event in enumerate(game.events):
        if isinstance(event, events.DealBegan):
            starts.append(index)
            scores.append(scores[-1].copy())
        elif isinstance(event, events.Scored):
            side = game.rules.variant.side_of(event.seat)
            scores[-1][side] = min(game.rules.target, scores[-1][side] + event.points)
    ends = [*starts[1:], len(game.events)]
    return [
        DealHistory(n + 1, deal, starts[n], game.events[starts[n] : ends[n]], tuple(scores[n]), tuple(scores[n + 1]))
        for n, deal in enumerate(game.deals)
    ]
