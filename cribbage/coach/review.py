"""The review of a game from one seat: the graph, luck against skill, every decision, and each deal face up."""

from math import fsum
from typing import Literal

from cribbage.engine import events
from cribbage.engine.cards import VALUE, in_order
from cribbage.engine.record import outcome
from cribbage.engine.rules import skunk_for
from cribbage.engine.scoring import total
from cribbage.protocol import review as wire
from cribbage.table.save import Save
from cribbage.table.snapshot import players_json

from .advice import cards_of, grade_of
from .answers import count_json, question_json, reason_json, unit_json
from .deal_history import DealHistory
from .error_rate import error_rate_in
from .luck import LUCK, Swing, swing
from .positions import CountPosition
from .rating import rating_for
from .reasons import bare_reason
from .study import Decision, Study, player_seat
from .what_if import DealWhatIf, Miscount, prospects

# The split is shown in tenths of a percent, or of a point.
_STEPS_IN_A_UNIT = {"win": 1000, "points": 10}


def heading(save: Save, seat: int | None = None) -> wire.Heading:
    """Who played what, and how it ended."""
    game, variant = save.game, save.game.rules.variant
    seat = player_seat(save) if seat is None else seat
    side, result = variant.side_of(seat), outcome(game)
    return {
        "id": save.id,
        "began": save.began,
        "variant": variant.name,
        "target": game.rules.target,
        "players": players_json(variant, save.players),
        "seat": seat,
        "marks": sorted(save.marks),
        "scores": [*game.scores[side:], *game.scores[:side]],
        "result": "unfinished" if save.winner is None else "won" if save.winner == side else "lost",
        "skunk": skunk_for(side, save.winner == side, result["skunk"]),
    }


def _decision_json(decision: Decision, *, explained: bool) -> wire.Move:
    advice, question = decision.evaluate(), question_json(decision.view)
    return {
        "kind": question["kind"],
        "at": decision.at,
        "deal": decision.view.deal,
        "seat": decision.seat,
        "cost": decision.cost,
        "grade": decision.grade,
        "chosen": decision.cards,
        "best": cards_of(advice.best),
        "reason": reason_json(decision.explain() if explained else bare_reason(advice, advice.find(decision.cards))),
        "question": question,
    }


def miscounted_hand(ledger: DealWhatIf, miscount: Miscount) -> CountPosition | None:
    """The hand or crib that was counted, unless it was points in the play."""
    deal, count = ledger.history.deal, miscount.count
    if count.source == "play" or deal.starter is None:
        return None
    is_crib = count.source == "crib"
    return CountPosition(ledger.history.crib if is_crib else deal.kept(count.seat), deal.starter, is_crib)


def _miscount_json(what_if: DealWhatIf, miscount: Miscount, unit: str) -> wire.Miscount:
    count, hand, cost = miscount.count, miscounted_hand(what_if, miscount), what_if.cost(miscount)
    grade = grade_of(cost, unit)
    return {
        "kind": miscount.kind,
        "at": miscount.at,
        "deal": what_if.history.number,
        "seat": miscount.seat,
        "cost": cost,
        "grade": "close" if grade == "best" else grade,
        "claimed": count.claimed or 0,
        "called": count.called,
        "worth": total(count.combinations),
        "question": hand.as_json() if hand else None,
    }


def _decisions(study: Study, *, explain_all: bool) -> list[wire.Decision]:
    made: list[wire.Decision] = [
        _decision_json(each, explained=explain_all or study.is_explained(each)) for each in study.decisions
    ]
    for history in study.deals:
        what_if = DealWhatIf(study.rules, history)
        made += (_miscount_json(what_if, miscount, study.unit) for miscount in what_if.miscounts())
    return sorted(made, key=lambda decision: (-decision["cost"], decision["at"]))


def _counts_in_play(history: DealHistory) -> list[list[wire.PlayedCard]]:
    counts: list[list[wire.PlayedCard]] = [[]]
    for event in history.events:
        pile = counts[-1]
        if isinstance(event, events.Played):
            count = VALUE[event.card] + (pile[-1]["count"] if pile else 0)
            pile.append({"seat": event.seat, "card": event.card, "count": count, "points": 0})
        elif isinstance(event, events.Scored) and event.reason == "play":
            pile[-1]["points"] += event.points
        elif isinstance(event, events.CountEnded):
            counts.append([])
    return [pile for pile in counts if pile]


def _face_up(study: Study, history: DealHistory, seat: int, split: wire.Split) -> wire.Deal:
    deal, variant = history.deal, study.rules.variant
    side = variant.side_of(seat)
    counted = {(event.seat, event.source) for event in history.events if isinstance(event, events.Counted)}
    return {
        "number": history.number,
        "dealer": deal.dealer,
        "before": [*history.before[side:], *history.before[:side]],
        "after": [*history.after[side:], *history.after[:side]],
        "starter": deal.starter,
        "heels": any(isinstance(event, events.Scored) and event.reason == "heels" for event in history.events),
        "split": split,
        "counts": _counts_in_play(history),
        "hands": [
            {
                "seat": holder,
                "crib": is_crib,
                "cards": cards,
                "thrown": () if is_crib else in_order(deal.discards[holder]),
                "count": count_json(CountPosition(cards, deal.starter, is_crib)) if deal.starter else None,
                "counted": (holder, "crib" if is_crib else "hand") in counted,
            }
            for holder, cards, is_crib in DealWhatIf(study.rules, history).shows
        ],
    }


def _graph(study: Study, swings: list[Swing], start: float) -> list[wire.Moment]:
    """`x` counts deals: the moments of deal 3 are spread evenly from 2 to 3."""
    decisions = {decision.at: decision for decision in study.decisions}
    points: list[wire.Moment] = [{"kind": "start", "deal": 0, "at": 0, "x": 0, "value": start}]
    for done, moved in enumerate(swings):
        for step, moment in enumerate(moved.moments, 1):
            x = done + step / len(moved.moments)
            point: wire.Moment = {"kind": moment.kind, "deal": done + 1, "at": moment.at, "x": x, "value": moment.value}
            if moment.kind in ("throw", "play"):
                decision = decisions[moment.at]
                point |= {"cards": decision.cards, "grade": decision.grade}
            points.append(point)
    return points


def _split(swings: list[Swing], start: float, seats: int, steps: int) -> wire.Split:
    """Rounded here, so that the figures on the page add up to the last digit."""
    luck = [fsum(getattr(moved, name) for moved in swings) for name in LUCK]
    choices = [fsum(moved.choices[seat] for moved in swings) for seat in range(seats)]
    first, last = round(start * steps), round((swings[-1].after if swings else start) * steps)
    # The choices are rounded as they are anywhere else. "What the others held" is the rest, so it takes the error.
    skill = [round(part * steps) for part in choices]
    cards = [round(part * steps) for part in luck[:-1]]
    cards.append(last - first - sum(skill) - sum(cards))
    return {
        "start": first / steps,
        "deals": cards[0] / steps,
        "starters": cards[1] / steps,
        "held": cards[2] / steps,
        "choices": [part / steps for part in skill],
        "luck": sum(cards) / steps,
        "skill": sum(skill) / steps,
        "end": last / steps,
    }


def story_of(split: wire.Split, result: str) -> Literal["cards", "choices", "both"] | None:
    """What decided the game: the "cards" or the "choices" alone, or "both" pulling the same way."""
    toward = 1 if result == "won" else -1
    luck, skill = split["luck"] * toward, split["skill"] * toward
    # Of three players, a loser may finish ahead of the others' mean, and then the split doesn't explain the loss.
    if result == "unfinished" or luck + skill <= 0:
        return None
    return "choices" if luck <= 0 < skill else "both" if skill > luck / 2 > 0 else "cards"


def review(study: Study, seat: int, *, explain_all: bool = False) -> wire.Review:
    game, seats, steps = study.game, study.rules.variant.seats, _STEPS_IN_A_UNIT[study.unit]
    swings = [swing(study, history, seat) for history in study.deals]
    start = swings[0].before if swings else prospects(study.rules, seat, tuple(game.scores), game.first_dealer)
    head, split = heading(study.save, seat), _split(swings, start, seats, steps)
    return {
        **head,
        "unit": unit_json(study.unit),
        "viewpoints": study.viewpoints,
        "judged": study.judged,
        "graph": _graph(study, swings, start),
        "split": split,
        "error_rate": (error_rate := error_rate_in(study, seat)),
        "rating": None if error_rate is None else rating_for(error_rate),
        "story": story_of(split, head["result"]),
        "decisions": _decisions(study, explain_all=explain_all),
        "deals": [
            _face_up(study, history, seat, _split([moved], moved.before, seats, steps))
            for history, moved in zip(study.deals, swings, strict=True)
        ],
    }
