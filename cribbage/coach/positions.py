"""Positions that stand alone, outside any game: cards to throw from, a card to play, or a hand to count."""

from dataclasses import dataclass, replace
from typing import Any

from cribbage.ai.levels import LEVELS
from cribbage.engine import events
from cribbage.engine import position as engine
from cribbage.engine.cards import Card, Cards, distinct, in_order
from cribbage.engine.earlier_deals import read_earlier, write_earlier
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_whole
from cribbage.engine.record import read_rules
from cribbage.engine.rules import Rules
from cribbage.engine.view import SeenDeal, View

from .advice import Advice, advise

OPPONENT_KEYS = ("against", "earlier")
# Few games have more deals, and the drills' record must stay small.
_DEALS_STORED = 12


def _opponent_json(view: View, against: str | None) -> dict[str, Any]:
    """A level by its name, and a person by the deals from which the coach judged them."""
    if against:
        return {"against": against}
    if view.earlier and view.seat is not None and view.rules.variant.seats == 2:
        return {"earlier": write_earlier(view.earlier[-_DEALS_STORED:], view.seat)}
    return {}


@dataclass(frozen=True)
class ThrowPosition:
    rules: Rules
    hand: Cards
    seat: int
    dealer: int
    scores: tuple[int, ...] | None = None  # by side; without them, advice is by points
    against: str | None = None
    earlier: tuple[SeenDeal, ...] = ()

    def __post_init__(self) -> None:
        variant = self.rules.variant
        if len(distinct(self.hand)) != variant.dealt:
            message = f"{variant.name} deals {variant.dealt} cards, not {len(self.hand)}"
            raise CribbageError("wrong-deal-size", message, count=variant.dealt, found=len(self.hand))

    @classmethod
    def seen_in(cls, view: View, against: str | None = None) -> "ThrowPosition":
        assert view.seat is not None
        return cls(view.rules, view.hand, view.seat, view.dealer, view.scores, against, view.earlier)

    @classmethod
    def typed(cls, rules: Rules, hand: Cards, *, deals: bool, score: tuple[int, int] | None) -> "ThrowPosition":
        """As a person describes one: "I deal" or "I don't", with their own score and the other side's."""
        position = cls(rules, hand, 0, 0 if deals else rules.variant.seats - 1)
        if score is None:
            return position
        if max(score) >= rules.target:
            raise CribbageError("bad-score", f"each score must be from 0 to {rules.target - 1}", most=rules.target - 1)
        return replace(position, scores=(score[0], *(score[1],) * (rules.variant.sides - 1)))

    @property
    def view(self) -> View:
        opening = View.opening(self.rules, self.seat, self.scores or (0,) * self.rules.variant.sides)
        dealt = opening.after(events.DealBegan(1, self.dealer)).after(events.Received(self.seat, self.hand))
        return replace(dealt, earlier=self.earlier)

    def advice(self) -> Advice:
        return advise(self.view, by_points=self.scores is None, against=self.against)

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": "throw",
            "variant": self.rules.variant.name,
            "target": self.rules.target,
            "hand": list(in_order(self.hand)),
            "seat": self.seat,
            "dealer": self.dealer,
            "scores": list(self.scores) if self.scores else None,
            **_opponent_json(self.view, self.against),
        }


@dataclass(frozen=True)
class PlayPosition:
    position: engine.Position  # as the seat that is to play sees it
    against: str | None = None

    def __post_init__(self) -> None:
        turn = self.position.turn
        if (turn.kind, turn.seat) != ("play", self.position.seat) or not self.view.playable:
            raise CribbageError("nothing-to-advise", "the position isn't waiting for this seat's card")

    @property
    def view(self) -> View:
        return self.position.view()

    def advice(self) -> Advice:
        return advise(self.view, against=self.against)

    def as_json(self) -> dict[str, Any]:
        return {"kind": "play", "text": str(self.position), **_opponent_json(self.view, self.against)}


@dataclass(frozen=True)
class CountPosition:
    hand: Cards
    starter: Card
    crib: bool

    def __post_init__(self) -> None:
        if len(distinct((*self.hand, self.starter))) not in (4, 5):
            raise CribbageError("wrong-hand-size", f"a hand has 3 or 4 cards, not {len(self.hand)}")

    @property
    def view(self) -> View:
        """The table as it is when seat 0 is about to count these cards."""
        dealt = View.opening(Rules(), 0, (0, 0)).after(events.DealBegan(1, 0 if self.crib else 1))
        shown = events.Shown(0, "crib" if self.crib else "hand", in_order(self.hand))
        return replace(dealt, held=(0, 0), starter=self.starter, shown=shown)

    def as_json(self) -> dict[str, Any]:
        return {"kind": "count", "hand": list(in_order(self.hand)), "starter": self.starter, "crib": self.crib}


DrillPosition = ThrowPosition | PlayPosition | CountPosition


def analysis_text(position: DrillPosition) -> str | None:
    """The position as the analysis board reads it. That takes throws and plays between two players."""
    if isinstance(position, CountPosition) or (rules := position.view.rules).variant.seats != 2:
        return None
    if isinstance(position, PlayPosition):
        return str(position.position)
    seat, scores = position.seat, position.view.scores
    role = "dealer" if seat == position.dealer else "pone"
    cards = " ".join(position.hand)
    return str(
        engine.Position.parse(
            f"{rules.variant.name} to {rules.target} {role} {scores[seat]}-{scores[1 - seat]} {cards}"
        )
    )


def read_position(fields: Fields) -> DrillPosition:
    kind = fields.choice("kind", ("throw", "play", "count"))
    against = fields.choice("against", LEVELS) if "against" in fields else None
    if kind == "play":
        position = engine.Position.parse(fields.text("text"))
        return PlayPosition(position.remembering(read_earlier(fields, position.rules, position.turn.seat)), against)
    if kind == "count":
        return CountPosition(fields.cards("hand"), fields.card("starter"), fields.flag("crib", False))
    rules = read_rules(fields)
    variant, scores = rules.variant, None
    if "scores" in fields:
        listed = fields.items("scores", length=variant.sides)
        scores = tuple(as_whole(score, "a score", 0, rules.target - 1) for score in listed)
    seat, dealer = (fields.whole(key, 0, variant.seats - 1) for key in ("seat", "dealer"))
    return ThrowPosition(rules, fields.cards("hand"), seat, dealer, scores, against, read_earlier(fields, rules, seat))
