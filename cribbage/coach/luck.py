"""Luck against skill: how one seat's prospects moved through a game, split into parts that add up."""

from dataclasses import dataclass
from math import fsum

from cribbage.engine import events

from .deal_history import DealHistory
from .study import Decision, Study
from .what_if import DealWhatIf, prospects


@dataclass(frozen=True)
class Moment:
    kind: str  # "dealt", "throw", "play", "scored" or "end"
    value: float
    at: int  # the index of the event


@dataclass(frozen=True)
class Swing:
    """One deal. `before`, the three kinds of luck and all seats' choices add up to `after`."""

    before: float
    after: float
    deals: float  # the luck of the cards dealt
    starters: float
    held: float  # all the rest: what the others held and threw, and how the cards fell in the play
    choices: tuple[float, ...]  # by seat, what its choices did for the seat under review
    moments: tuple[Moment, ...]


def _chances(own: list[Decision]) -> list[Moment]:
    """The chance of winning as the seat could have judged it: on seeing its cards, and after each choice."""
    moments = []
    for decision in own:
        advice, kind = decision.evaluate(), "play" if decision.view.starter else "throw"
        if kind == "throw":
            moments.append(Moment("dealt", advice.worth(advice.best), decision.at))
        moments.append(Moment(kind, advice.worth(advice.find(decision.cards)), decision.at))
    return moments


def _leads(study: Study, history: DealHistory, seat: int) -> list[Moment]:
    return [
        Moment("scored", prospects(study.rules, seat, study.game.view(None, at + 1).scores, history.deal.dealer), at)
        for at, event in enumerate(history.events, history.began)
        if isinstance(event, events.Scored)
    ]


def _effect(study: Study, decision: Decision, seat: int) -> float:
    """What a choice did to the seat's prospects, beside the best one."""
    return _shared(study, decision.seat, decision.cost, seat)


def _shared(study: Study, chooser: int, cost: float, seat: int) -> float:
    """A side's loss is shared among its opponents."""
    variant = study.rules.variant
    return -cost if variant.side_of(chooser) == variant.side_of(seat) else cost / (variant.sides - 1)


def swing(study: Study, history: DealHistory, seat: int) -> Swing:
    rules, deal, decisions = study.rules, history.deal, study.decisions_in(history)
    what_if, by_chance = DealWhatIf(rules, history), study.unit == "win"
    before = prospects(rules, seat, history.before, deal.dealer)
    moments = _chances([made for made in decisions if made.seat == seat]) if by_chance else _leads(study, history, seat)
    choices = [0.0] * rules.variant.seats
    for decision in decisions:
        choices[decision.seat] += _effect(study, decision, seat)
    for miscount in what_if.miscounts():
        choices[miscount.seat] += _shared(study, miscount.seat, what_if.cost(miscount), seat)

    deals, starters = moments[0].value - before if by_chance and moments else 0.0, 0.0
    if history.is_finished:
        assert deal.starter
        end = prospects(rules, seat, history.after, rules.variant.after(deal.dealer))
        moments.append(Moment("end", end, history.began + len(history.events)))
        with_any_starter = what_if.mean_outcome(seat)
        starters = what_if.outcome(seat, what_if.awards(deal.starter)) - with_any_starter
        if not by_chance:
            throws = fsum(_effect(study, made, seat) for made in decisions if not made.view.starter)
            deals = with_any_starter - what_if.outcome(seat, what_if.play) - throws
    after = moments[-1].value if moments else before
    held = after - before - fsum((deals, starters, *choices))
    return Swing(before, after, deals, starters, held, tuple(choices), tuple(moments))
