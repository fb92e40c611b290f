"""A recorded game taken apart into deals and decisions, each decision evaluated at most once."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from cribbage.ai.evaluate import Match
from cribbage.engine import events
from cribbage.engine.cards import RANK, Cards, in_order
from cribbage.engine.position import Position
from cribbage.engine.view import View
from cribbage.table.save import Save, read_save

from .advice import Advice, advise, unit_of
from .deal_history import DealHistory, deal_histories
from .point_cost import point_cost
from .positions import PlayPosition, ThrowPosition
from .reason import Reason
from .reasons import reason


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
    match: Match = None  # in a match that pays for skunks, choices are judged by match points
    against: str | None = None  # the opponent's level
    _reason: Reason | None = field(default=None, repr=False)

    @property
    def kind(self) -> str:
        return "play" if self.view.starter else "throw"

    @property
    def deal(self) -> int:
        return self.view.deal

    @property
    def public_at(self) -> int:
        """The index of its first public event, by which a record notes a move. A throw begins with a private one."""
        return self.at + (self.view.starter is None)

    def evaluate(self) -> Advice:
        if self._advice is None:
            self._advice = advise(self.view, match=self.match, against=self.against)
        return self._advice

    @cached_property
    def cost(self) -> float:
        advice = self.evaluate()
        return advice.cost(advice.find(self.cards))

    @cached_property
    def grade(self) -> str:
        advice = self.evaluate()
        return advice.grade(advice.find(self.cards))

    @property
    def point_cost(self) -> float:
        advice = self.evaluate()
        return point_cost(advice, advice.find(self.cards))

    def explain(self) -> Reason:
        """Quickest straight after `evaluate`, while the evaluator still has this view's figures."""
        if self._reason is None:
            advice = self.evaluate()
            self._reason = reason(advice, advice.find(self.cards))
        return self._reason


class Study:
    """A saved game with its deals, and the decisions of every seat that is to be judged."""

    def __init__(self, save: Save, viewpoint: int | None = None) -> None:
        self.save, self.game, self.rules = save, save.game, save.game.rules
        self.unit = unit_of(self.rules)
        self.deals = deal_histories(self.game)
        self.viewpoints = (save.people or [0]) if viewpoint is None else [viewpoint]
        # Choices are measured against hard's, so hard's own cost nothing and aren't evaluated.
        self.judged = [
            seat for seat, player in enumerate(save.players) if player.level != "hard" or seat in self.viewpoints
        ]
        self.decisions = [decision for at in range(len(self.game.events)) if (decision := self._decision_at(at))]

    def _decision_at(self, at: int) -> Decision | None:
        event = self.game.events[at]
        if not isinstance(event, events.Chose | events.Played) or event.seat not in self.judged:
            return None
        view = self.game.view(event.seat, at)
        if isinstance(event, events.Played) and len({RANK[card] for card in view.playable}) == 1:
            return None
        cards = in_order(event.cards) if isinstance(event, events.Chose) else (event.card,)
        decision = Decision(at, event.seat, cards, view, match=self.save.match_score)
        # Hard makes a move that is handed over, and is never told whom it plays.
        if decision.public_at not in self.save.handed_over:
            decision.against = self.save.against(event.seat)
        return decision

    def own_decisions(self, seat: int) -> list[Decision]:
        """The choices that a player is rated by: none that the computer made for them, or that they had a hint for."""
        return [made for made in self.decisions if made.seat == seat and self.save.is_own_move(seat, made.public_at)]

    def position_of(self, decision: Decision) -> Position:
        """What its seat knew just before a decision."""
        return self.position_at(decision.at, decision.seat, decision.kind)

    def drill_position(self, decision: Decision) -> ThrowPosition | PlayPosition:
        if decision.view.starter:
            return PlayPosition(self.position_of(decision), decision.against)
        return ThrowPosition.seen_in(decision.view, decision.against)

    def position_at(self, at: int, seat: int, kind: str) -> Position:
        """What a seat knew before the latest move of this kind, up to this event."""
        earlier = (step.before for step in reversed(self.game.steps) if step.events_before <= at)
        return next(position for position in earlier if position.turn.kind == kind).seen_by(seat)

    def decisions_in(self, history: DealHistory) -> list[Decision]:
        return [decision for decision in self.decisions if decision.view.deal == history.number]


@lru_cache(maxsize=2)
def study_of(text: str) -> Study:
    """Two games are kept: the one open in the review, and the one being graded."""
    return Study(read_save(text))
