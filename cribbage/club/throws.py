"""A throw that the player made with real cards, as they entered it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cribbage.coach.advice import Advice, Option
from cribbage.coach.positions import ThrowPosition
from cribbage.engine.assumptions import give_suits, what_was_assumed
from cribbage.engine.cards import RANKS, SUITS, Assumed
from cribbage.engine.errors import CribbageError
from cribbage.engine.fields import Fields, as_choice, as_whole
from cribbage.engine.play_reader import impossible
from cribbage.engine.position_text import roles_in
from cribbage.engine.record import read_rules
from cribbage.engine.rules import Rules
from cribbage.engine.shuffle import fingerprint

from .stored import LATEST_TIME, Format, Json

MOST_THROWS = 500
_KEY_LENGTH = 24
_TYPED_CARDS = [rank + suit for rank in RANKS + "X" for suit in ("", *SUITS)]

Typed = tuple[str, ...]  # cards, each perhaps without its suit, or X for any ten-card


def in_typed_order(cards: Sequence[str]) -> Typed:
    return tuple(sorted(cards, key=_TYPED_CARDS.index))


def without_typed(hand: Sequence[str], taken: Sequence[str]) -> list[str] | None:
    """None unless the hand has them all. A card without its suit stands for any of its rank."""
    left = list(hand)
    for card in sorted(taken, key=len, reverse=True):
        alike = [held for held in left if held.startswith(card) or card.startswith(held)]
        if not alike:
            return None
        left.remove(card if card in alike else alike[0])
    return left


@dataclass(frozen=True)
class RealThrow:
    rules: Rules
    role: str
    scores: tuple[int, ...] | None  # the player's own first; without them it is judged by points
    hand: Typed  # all that were dealt, in order
    thrown: Typed
    # When it was entered, in milliseconds, and its line in a list.
    added: tuple[int, int] = field(default=(0, 0), compare=False)

    def __post_init__(self) -> None:
        variant, target = self.rules.variant, self.rules.target
        if len(self.thrown) != variant.thrown:
            raise impossible("throw-size", f"the throw is {variant.thrown} cards", count=variant.thrown)
        if self.scores and max(self.scores) >= target:
            raise CribbageError("bad-score", f"each score must be from 0 to {target - 1}", most=target - 1)
        _ = self.position  # which refuses cards that can't be dealt
        if without_typed(self.hand, self.thrown) is None:
            raise impossible("not-dealt", "the cards thrown aren't among those dealt")

    @cached_property
    def position(self) -> ThrowPosition:
        """Its suits don't depend on the throw, so a drill gives nothing away."""
        dealer = (-1 - roles_in(self.rules).index(self.role)) % self.rules.variant.seats
        return ThrowPosition(self.rules, give_suits(self.hand), 0, dealer, self.scores)

    @property
    def assumed(self) -> Assumed:
        return what_was_assumed(self.position.hand, self.hand)

    @property
    def key(self) -> str:
        """The same on any device, so that a throw is kept once however often it is entered or imported."""
        facts = self.rules.variant.name, self.rules.target, self.role, self.scores, self.hand, self.thrown
        return fingerprint(json.dumps(facts))[:_KEY_LENGTH]

    def chosen_in(self, advice: Advice) -> Option:
        """If it isn't known which of two fives was thrown, the better one is taken."""
        typed = dict(zip(self.position.hand, self.hand, strict=True))
        return next(
            option
            for option in advice.options
            if without_typed([*map(typed.__getitem__, option.cards)], self.thrown) == []
        )


def latest_first(throws: dict[str, RealThrow]) -> dict[str, RealThrow]:
    """Those that were entered together stay in the order written."""
    return dict(sorted(throws.items(), key=lambda each: (-each[1].added[0], each[1].added[1])))


def _read(fields: Fields) -> RealThrow:
    rules, scores = read_rules(fields), None
    if "scores" in fields:
        listed = fields.items("scores", length=rules.variant.sides)
        scores = tuple(as_whole(score, "a score", 0, rules.target) for score in listed)
    hand, thrown = (
        in_typed_order([as_choice(card, "a card", _TYPED_CARDS) for card in fields.items(name, length=length)])
        for name, length in (("hand", rules.variant.dealt), ("thrown", rules.variant.thrown))
    )
    added = fields.whole("added", 0, LATEST_TIME), fields.whole("line", 0, LATEST_TIME)
    return RealThrow(rules, fields.choice("role", roles_in(rules)), scores, hand, thrown, added)


def _write(throw: RealThrow) -> Json:
    return {
        "variant": throw.rules.variant.name,
        "target": throw.rules.target,
        "role": throw.role,
        "scores": throw.scores and list(throw.scores),
        "hand": list(throw.hand),
        "thrown": list(throw.thrown),
        "added": throw.added[0],
        "line": throw.added[1],
    }


REAL_THROW = Format("real-throw", _read, _write)
