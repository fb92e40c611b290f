"""Positions that stand alone, outside any game: six cards to throw from, or a hand to count."""

from dataclasses import dataclass, replace

from cribbage.engine import events
from cribbage.engine.cards import Card, Cards, distinct, in_order
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_whole
from cribbage.engine.record import read_rules
from cribbage.engine.rules import Rules
from cribbage.engine.view import View
from cribbage.table.frames import Json

from .advice import Advice, advise


@dataclass(frozen=True)
class ThrowPosition:
    rules: Rules
    hand: Cards
    seat: int
    dealer: int
    scores: tuple[int, ...] | None = None  # by side; without them, advice is by points

    def __post_init__(self) -> None:
        variant = self.rules.variant
        if len(distinct(self.hand)) != variant.dealt:
            message = f"{variant.name} deals {variant.dealt} cards, not {len(self.hand)}"
            raise CribbageError("wrong-deal-size", message, count=variant.dealt, found=len(self.hand))

    @classmethod
    def seen_in(cls, view: View) -> "ThrowPosition":
        assert view.seat is not None
        return cls(view.rules, view.hand, view.seat, view.dealer, view.scores)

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
        return opening.after(events.DealBegan(1, self.dealer)).after(events.Received(self.seat, self.hand))

    def advice(self) -> Advice:
        return advise(self.view, by_points=self.scores is None)

    def as_json(self) -> Json:
        return {
            "kind": "throw",
            "variant": self.rules.variant.name,
            "target": self.rules.target,
            "hand": list(in_order(self.hand)),
            "seat": self.seat,
            "dealer": self.dealer,
            "scores": self.scores and list(self.scores),
        }


@dataclass(frozen=True)
class CountPosition:
    hand: Cards
    starter: Card
    crib: bool

    def __post_init__(self) -> None:
        if len(distinct((*self.hand, self.starter))) not in (4, 5):
            raise CribbageError("wrong-hand-size", f"a hand has 3 or 4 cards, not {len(self.hand)}")

    def as_json(self) -> Json:
        return {"kind": "count", "hand": list(in_order(self.hand)), "starter": self.starter, "crib": self.crib}


Position = ThrowPosition | CountPosition


def read_position(fields: Fields) -> Position:
    if fields.choice("kind", ("throw", "count")) == "count":
        return CountPosition(fields.cards("hand"), fields.card("starter"), fields.flag("crib", False))
    rules = read_rules(fields)
    variant, scores = rules.variant, None
    if "scores" in fields:
        listed = fields.items("scores", length=variant.sides)
        scores = tuple(as_whole(score, "a score", 0, rules.target - 1) for score in listed)
    seat, dealer = (fields.whole(key, 0, variant.seats - 1) for key in ("seat", "dealer"))
    return ThrowPosition(rules, fields.cards("hand"), seat, dealer, scores)
