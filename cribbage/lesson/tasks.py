"""What the learner is asked to do at a step, and how the answer is checked."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from cribbage.ai.evaluate import evaluate
from cribbage.engine import events
from cribbage.engine.cards import VALUE, Cards, count_of, in_order, without
from cribbage.engine.errors import CribbageError, quote
from cribbage.engine.scoring import score_held, score_play, total
from cribbage.engine.view import View
from cribbage.protocol.lesson import Mistake

from .scenes import YOU, Deal, Events, count_of_shown

# One option, or the cards picked or played.
Answer = tuple[str, ...]

_NEARLY_BEST = 0.25  # points


@dataclass(frozen=True)
class Verdict:
    mistake: Mistake | None = None
    facts: dict[str, int] = field(default_factory=dict)  # the figures that its sentence quotes
    events: Events = ()  # what a right answer sets off on the table


def _require(is_sound: bool, answer: Answer) -> None:
    if not is_sound:
        found = quote(" ".join(answer))
        raise CribbageError("bad-field", f'"{found}" is no answer to this step', field="answer", found=found)


def _held(view: View, answer: Answer, size: int) -> Cards:
    _require(len(answer) == size == len(set(answer) & set(view.hand)), answer)
    return in_order(answer)


@dataclass(frozen=True)
class Choose:
    """Press one of a few buttons. Each is a number, a card, or the name of a message."""

    options: tuple[str, ...]
    right: str
    then: Events = ()

    def solution(self, view: View) -> Answer:
        return (self.right,)

    def check(self, view: View, answer: Answer) -> Verdict:
        _require(len(answer) == 1 and answer[0] in self.options, answer)
        return Verdict(events=self.then) if answer == (self.right,) else Verdict("hint")


@dataclass(frozen=True)
class CountPoints:
    """Choose what the cards on show are worth."""

    options: tuple[str, ...]
    wrong: Literal["hint", "hand"] = "hint"

    def solution(self, view: View) -> Answer:
        return (str(total(count_of_shown(view).combinations)),)

    def check(self, view: View, answer: Answer) -> Verdict:
        _require(len(answer) == 1 and answer[0] in self.options, answer)
        count = count_of_shown(view)
        if answer == self.solution(view):
            return Verdict(events=(count,))
        kinds = ("fifteen", "pair", "run")
        return Verdict(self.wrong, {kind: total(c for c in count.combinations if c.kind == kind) for kind in kinds})


@dataclass(frozen=True)
class Find:
    """Pick the cards that make a fifteen, a pair or a run."""

    kind: ClassVar[Literal["pick"]] = "pick"
    combination: Literal["fifteen", "pair", "run"]
    size: int

    def _ways(self, view: View) -> list[Cards]:
        found = score_held(view.hand)
        return [each.cards for each in found if each.kind == self.combination and len(each.cards) == self.size]

    def solution(self, view: View) -> Answer:
        return self._ways(view)[0]

    def check(self, view: View, answer: Answer) -> Verdict:
        picked = _held(view, answer, self.size)
        if picked in self._ways(view):
            return Verdict()
        if self.combination == "fifteen":
            return Verdict("sum", {"total": count_of(picked)})
        return Verdict("no-pair" if self.combination == "pair" else "no-run")


@dataclass(frozen=True)
class Throw:
    """Throw two cards to the crib: any two, or two that the evaluator finds about as good as the best."""

    kind: ClassVar[Literal["throw"]] = "throw"
    size: ClassVar[int] = 2
    takes_any: bool = False

    def solution(self, view: View) -> Answer:
        return in_order(max(evaluate(view), key=lambda throw: throw.net).cards)

    def check(self, view: View, answer: Answer) -> Verdict:
        thrown = _held(view, answer, self.size)
        if not self.takes_any:
            worth = {in_order(throw.cards): throw.net for throw in evaluate(view)}
            best = max(worth, key=worth.__getitem__)
            if worth[thrown] < worth[best] - _NEARLY_BEST:
                kept, most = (total(score_held(without(view.hand, cards))) for cards in (thrown, best))
                if kept < most:
                    return Verdict("weak-hand", {"points": kept, "most": most})
                return Verdict("own-crib" if view.dealer == YOU else "their-crib")
        return Verdict(events=(events.Chose(YOU, thrown), events.Threw(YOU)))


@dataclass(frozen=True)
class Play:
    """Play a card that scores or, if none does, any that fits."""

    kind: ClassVar[Literal["play"]] = "play"
    size: ClassVar[int] = 1
    deal: Deal

    def solution(self, view: View) -> Answer:
        return (max(view.playable, key=lambda card: total(score_play((*view.pile, card)))),)

    def check(self, view: View, answer: Answer) -> Verdict:
        _require(len(answer) == 1 and answer[0] in view.playable, answer)
        (card,), (best,) = answer, self.solution(view)
        facts = {"before": view.count, "value": VALUE[card], "total": view.count + VALUE[card]}
        if score_play((*view.pile, best)) and not score_play((*view.pile, card)):
            return Verdict("no-points", facts)
        return Verdict(None, facts, self.deal.after(card))


Task = Choose | CountPoints | Find | Throw | Play
