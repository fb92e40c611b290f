"""A recorded game taken apart into deals and decisions, each decision evaluated at most once."""

from dataclasses import dataclass, field
from functools import lru_cache

from cribbage.engine import events
from cribbage.engine.cards import RANK, Cards, in_order
from cribbage.engine.game import Deal, Game
from cribbage.engine.view import View
from cribbage.table.save import Save, read_save

from .advice import Advice, advise, unit_of


@dataclass(frozen=True)
class Chapter:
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


def chapters_of(game: Game) -> list[Chapter]:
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
        Chapter(n + 1, deal, starts[n], game.events[starts[n] : ends[n]], tuple(scores[n]), tuple(scores[n + 1]))
        for n, deal in enumerate(game.deals)
    ]


def player_seat(save: Save) -> int:
    """Whose game it is: the first person's."""
    return (save.people or [0])[0]


@dataclass
class Decision:
    """A throw, or a play with more than one rank to choose from."""

    at: int  # the index of its event
    seat: int
    cards: Cards
    view: View  # what the seat knew just before
    _advice: Advice | None = field(default=None, repr=False)

    def evaluate(self) -> Advice:
        if self._advice is None:
            self._advice = advise(self.view)
        return self._advice

    @property
    def cost(self) -> float:
        advice = self.evaluate()
        return advice.cost(advice.find(self.cards))


class Study:
    def __init__(self, save: Save, viewpoint: int | None = None) -> None:
        self.save, self.game, self.rules = save, save.game, save.game.rules
        self.unit = unit_of(self.rules)
        self.chapters = chapters_of(self.game)
        self.viewpoints = (save.people or [0]) if viewpoint is None else [viewpoint]
        # Hard's own choices are the yardstick: they cost nothing, so they need no second look.
        self.judged = [
            seat for seat, player in enumerate(save.players) if player.level != "hard" or seat in self.viewpoints
        ]
        self.decisions = [decision for at in range(len(self.game.events)) if (decision := self._decision_at(at))]

    def _decision_at(self, at: int) -> Decision | None:
        event = self.game.events[at]
        if not isinstance(event, events.Chose | events.Played) or event.seat not in self.judged:
            return None
        view = self.game.view(event.seat, at)
        if isinstance(event, events.Chose):
            return Decision(at, event.seat, in_order(event.cards), view)
        has_choice = len({RANK[card] for card in view.playable}) > 1
        return Decision(at, event.seat, (event.card,), view) if has_choice else None

    def decisions_in(self, chapter: Chapter) -> list[Decision]:
        return [decision for decision in self.decisions if decision.view.deal == chapter.number]


@lru_cache(maxsize=2)
def study_of(text: str) -> Study:
    """Kept between requests, so that the page can ask for one evaluation at a time: one game on screen, one behind."""
    return Study(read_save(text))
