"""The review of a game, as the page gives it."""

from dataclasses import dataclass

from cribbage.arena.progress import with_progress
from cribbage.coach import review as coach
from cribbage.coach import study as studies
from cribbage.coach.advice import cards_of
from cribbage.coach.reason import Reason
from cribbage.coach.review import Split, WrongCount
from cribbage.coach.study import Study, player_seat
from cribbage.engine.fields import as_whole
from cribbage.engine.moves import Call, Claim, Move, Play, Throw
from cribbage.table.save import Save, save_from

from .games import Game, Position, record_in


@dataclass(frozen=True, repr=False)
class Decision:
    """A throw, a card that had a rival, or a wrong claim or muggins call."""

    kind: str  # "throw", "play", "claim" or "call"
    deal: int
    seat: int
    position: Position  # what the seat knew
    move: Move
    best: Move
    cost: float  # in the review's unit
    grade: str
    reason: Reason | None  # None for a claim or a call

    def __repr__(self) -> str:
        return f"<Decision deal {self.deal}, seat {self.seat}: {self.move!r}, {self.grade}, cost {self.cost:.3f}>"


@dataclass(frozen=True, repr=False)
class Review:
    seat: int
    result: str  # "won", "lost" or "unfinished"
    unit: str  # "win", the chance of winning; or with three or four seats, "points"
    error_rate: float | None  # the mean cost in points of the seat's unaided throws and cards, if it had any
    rating: int | None
    split: Split  # luck against skill
    deals: list[Split]
    decisions: list[Decision]  # the seat's own, worst first

    def __repr__(self) -> str:
        return f"<Review of seat {self.seat}: {self.result}, rating {self.rating}, {len(self.decisions)} decisions>"

    def _repr_html_(self) -> str:
        from .notebook import review_html  # The page's views are loaded only for a notebook.

        return review_html(vars(self)["_report"])


def explained_review(save: Save, seat: int) -> coach.Review:
    """With the reason for every decision worked out."""
    study = Study(save, seat)
    for decision in with_progress(study.decisions, len(study.decisions), "decisions"):
        decision.explain()
    return coach.review(study, seat)


def _decision(study: Study, made: studies.Decision | WrongCount) -> Decision:
    moves: tuple[Move, Move]
    if not isinstance(made, WrongCount):
        best = cards_of(made.evaluate().best)
        moves = (Throw(made.cards), Throw(best)) if made.kind == "throw" else (Play(*made.cards), Play(*best))
    elif made.kind == "claim":
        moves = Claim(made.claimed), Claim(made.worth)
    else:
        moves = Call(made.called), Call(max(0, made.worth - made.claimed))
    position = study.position_at(made.at, made.seat, made.kind)
    reason = None if isinstance(made, WrongCount) else made.explain()
    return Decision(made.kind, made.deal, made.seat, position, moves[0], moves[1], made.cost, made.grade, reason)


def review(game: Game | str | bytes, seat: int | None = None) -> Review:
    """Review a game or a record, finished or not, from one seat. By default that is the first person's."""
    save = save_from(record_in(game.to_record() if isinstance(game, Game) else game))
    seat = player_seat(save) if seat is None else as_whole(seat, "seat", 0, len(save.players) - 1)
    report = explained_review(save, seat)
    decisions = [_decision(report.study, made) for made in report.decisions if made.seat == seat]
    figures = report.error_rate, report.rating, report.split, report.deal_splits
    made = Review(seat, report.result, report.study.unit, *figures, decisions)
    vars(made)["_report"] = report
    return made
