"""What the learner is asked to do at a step, and how the answer is checked."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from typing import ClassVar, Literal

from cribbage.ai.discard import evaluate_throws
from cribbage.engine import events
from cribbage.engine.cards import VALUE, Cards, count_of, in_order, without
from cribbage.engine.moves import to_cards
from cribbage.engine.scoring import score_held, score_play, total
from cribbage.engine.view import View
from cribbage.words import later

from .scenes import YOU, Deal, Events, count_of_shown

# One option, or the cards picked or played, in order.
Answer = tuple[str, ...]

# The options that are neither a number nor a card.
OPTION_WORDS = {
    "peg-4": later("Peg 4 points"),
    "play-anyway": later("Play anyway"),
    "say-go": later("Say “go”"),
    "take-card": later("Take a card"),
    "you": later("I do"),
    "computer": later("The computer"),
    "both": later("We share"),
    "draw": later("It's a draw"),
    "plain-win": later("A plain win"),
    "skunk": later("A skunk"),
    "double-skunk": later("A double skunk"),
}
_NEARLY_BEST = 0.25  # points
_MISTAKES = {
    "sum": later("Those add up to {total}, not 15."),
    "no-pair": later("Both count 10, but a pair needs two cards that are alike."),
    "no-run": later("Those have a gap between them. After 10 come jack, queen and king."),
    "hand": later("There are {fifteen} points in fifteens, {pair} in pairs and {run} in runs."),
    "weak-hand": later("The four cards left would score {points}. A different four would score {most}."),
    "own-crib": later("That keeps a good hand, but two other cards would score for you in the crib."),
    "their-crib": later("That keeps a good hand, but those two would help the computer."),
    "no-points": later("That would make the count {total}, and score nothing."),
    "slow-hand": later(
        "The four cards left would score {points}, but the starter is likelier to help a different four."
    ),
}


@dataclass(frozen=True)
class Verdict:
    mistake: str = ""  # a message that says what is wrong, if anything is
    facts: dict[str, int] = field(default_factory=dict)  # the figures that its sentence quotes
    events: Events = ()  # what a right answer sets off on the table


@dataclass(frozen=True)
class Options:
    """Press one of a few buttons. Each is a number, a card, or a key of OPTION_WORDS."""

    kind: ClassVar[str] = "choose"
    options: tuple[str, ...]

    def answers(self, view: View) -> Iterable[Answer]:
        return combinations(self.options, 1)


@dataclass(frozen=True)
class Choose(Options):
    right: str
    hint: str = ""
    then: Events = ()

    def solution(self, view: View) -> Answer:
        return (self.right,)

    def check(self, view: View, answer: Answer) -> Verdict:
        return Verdict(events=self.then) if answer == (self.right,) else Verdict(self.hint)


@dataclass(frozen=True)
class CountPoints(Options):
    """Choose what the cards on show are worth."""

    hint: str = _MISTAKES["hand"]

    def solution(self, view: View) -> Answer:
        return (str(total(count_of_shown(view).combinations)),)

    def check(self, view: View, answer: Answer) -> Verdict:
        count = count_of_shown(view)
        if answer == self.solution(view):
            return Verdict(events=(count,))
        kinds = ("fifteen", "pair", "run")
        return Verdict(self.hint, {kind: total(c for c in count.combinations if c.kind == kind) for kind in kinds})


class FromHand:
    """Pick or play some of the cards in hand."""

    size: int

    def answers(self, view: View) -> Iterable[Answer]:
        return combinations(view.playable, self.size)


@dataclass(frozen=True)
class Find(FromHand):
    """Pick the cards that make a fifteen, a pair or a run."""

    kind: ClassVar[str] = "pick"
    combination: Literal["fifteen", "pair", "run"]
    size: int

    def _ways(self, view: View) -> list[Cards]:
        found = score_held(view.hand)
        return [each.cards for each in found if each.kind == self.combination and len(each.cards) == self.size]

    def solution(self, view: View) -> Answer:
        return self._ways(view)[0]

    def check(self, view: View, answer: Answer) -> Verdict:
        if answer in self._ways(view):
            return Verdict()
        if self.combination == "fifteen":
            return Verdict(_MISTAKES["sum"], {"total": count_of(to_cards(answer))})
        return Verdict(_MISTAKES[f"no-{self.combination}"])


@dataclass(frozen=True)
class Throw(FromHand):
    """Throw two cards to the crib: any two, or two that the evaluator finds about as good as the best."""

    kind: ClassVar[str] = "throw"
    size = 2
    takes_any: bool = False

    def solution(self, view: View) -> Answer:
        return in_order(max(evaluate_throws(view), key=lambda throw: throw.net).cards)

    def check(self, view: View, answer: Answer) -> Verdict:
        throws = {in_order(throw.cards): throw for throw in evaluate_throws(view)}
        chosen, best = throws[thrown := to_cards(answer)], max(throws.values(), key=lambda throw: throw.net)
        if self.takes_any or chosen.net >= best.net - _NEARLY_BEST:
            return Verdict(events=(events.Chose(YOU, thrown), events.Threw(YOU)))
        kept, most = (total(score_held(without(view.hand, throw.cards))) for throw in (chosen, best))
        lost_in_crib = (best.crib_mean - chosen.crib_mean) * (1 if view.dealer == YOU else -1)
        if kept < most:
            mistake = "weak-hand"
        elif lost_in_crib < best.hand_mean - chosen.hand_mean:
            mistake = "slow-hand"
        else:
            mistake = "own-crib" if view.dealer == YOU else "their-crib"
        return Verdict(_MISTAKES[mistake], {"points": kept, "most": most})


@dataclass(frozen=True)
class Play(FromHand):
    """Play a card that scores or, if none does, any that fits."""

    kind: ClassVar[str] = "play"
    size = 1
    deal: Deal

    def solution(self, view: View) -> Answer:
        return (max(view.playable, key=lambda card: total(score_play((*view.pile, card)))),)

    def check(self, view: View, answer: Answer) -> Verdict:
        card, best = to_cards((*answer, *self.solution(view)))
        facts = {"before": view.count, "value": VALUE[card], "total": view.count + VALUE[card]}
        if score_play((*view.pile, best)) and not score_play((*view.pile, card)):
            return Verdict(_MISTAKES["no-points"], facts)
        return Verdict("", facts, self.deal.after(card))


Task = Choose | CountPoints | Find | Throw | Play
