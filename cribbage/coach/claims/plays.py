"""What the reasons for a card in the play assert."""

from collections.abc import Iterator
from functools import partial

from cribbage.coach.reason import Reason

from .claim import Chance, Claim, ClaimsByKind, Count, Line, better, keeps, safer


def _pegs(makes: str, with_count: bool, reason: Reason) -> Iterator[Claim]:
    yield Line(reason.best, makes=makes, points=reason.points, count=reason.total)
    yield from (Count("combinations", 1 + with_count, reason.best), Count("end the pile", 1, reason.best, reason.cards))


def _opens(makes: str, reason: Reason, count: int | None = None) -> Iterator[Claim]:
    """The other card lets these replies score, and the best one is safer."""
    yield from (Line(reason.other, (rank,), makes, at_least=reason.points or 2) for rank in reason.ranks)
    yield from (safer(reason, "chance of a reply making", makes), safer(reason, "reply"))
    yield Line(reason.other, count=count or reason.total)
    yield Count("more often pegged out on", 0, reason.best, reason.other)


def _answers(makes: str, reason: Reason) -> Iterator[Claim]:
    yield from (Line(reason.best, (rank, *reason.cards), makes) for rank in reason.ranks)


def _from_pair(reason: Reason) -> Iterator[Claim]:
    yield Line(reason.best, (reason.best[0][0], *reason.cards), "three", reason.points)


def _saved_for(makes: str, reason: Reason) -> Iterator[Claim]:
    yield from (keeps(reason), better(reason, f"later {makes} by", reason.cards[0][0]))


def _must_peg(line: str, reason: Reason) -> Iterator[Claim]:
    yield from (Count(f"need for {line}", reason.needed), Count("hand with starter", reason.total))
    yield Count(f"need for {line}", (reason.total or 0) + (reason.points or 0))
    yield better(reason, "chance of pegging", reason.points)


def _leads() -> Count:
    return Count("leads", 1)


def _cannot_be_made(reason: Reason, makes: str) -> Count:
    return Count("replies making", 0, reason.best, makes)


def _pair_chances(reason: Reason) -> Iterator[Claim]:
    yield from (Line(reason.other, (reason.other[0][0],), "pair"), safer(reason, "chance of being matched"))


PLAY_CLAIMS: ClaimsByKind = {
    **{f"peg-{makes}": partial(_pegs, makes, False) for makes in ("fifteen", "thirty-one", "pair", "three", "run")},
    **{f"peg-{makes}-and-count": partial(_pegs, makes, True) for makes in ("pair", "three", "run")},
    "lead-low": lambda r: (*_opens("fifteen", r), _leads(), Count("are low", 1, about=r.best)),
    "lead-not-five": lambda r: (*_opens("fifteen", r, 5), _leads()),
    "avoid-five": lambda r: _opens("fifteen", r, 5),
    "pass-fifteen": lambda r: (*_opens("fifteen", r), Count("past fifteen", 1, r.best)),
    "avoid-fifteen": partial(_opens, "fifteen"),
    "avoid-twenty-one": lambda r: _opens("thirty-one", r, 21),
    "avoid-thirty-one": partial(_opens, "thirty-one"),
    "avoid-run": partial(_opens, "run"),
    "avoid-three": lambda r: (*_opens("three", r), Line(r.other, (r.ranks,), points=r.points)),
    "pair-cannot-fit": lambda r: (*_pair_chances(r), Line(r.best, count=r.total), Count("room to match", 0, r.best)),
    "pair-seen": lambda r: (
        *_pair_chances(r),
        Count("unseen", r.times, r.best),
        Count("unseen", r.other_times, r.other),
        safer(r, "unseen"),
        safer(r, "chance that its rank is held"),
    ),
    "pair-unlikely": lambda r: (
        *_pair_chances(r),
        Chance(r.best[0][0], r.chance, r.best),
        Chance(r.other[0][0], r.other_chance, r.other),
    ),
    "lead-from-pair": lambda r: (*_from_pair(r), _leads()),
    "play-from-pair": _from_pair,
    **{f"answer-{makes}": partial(_answers, makes) for makes in ("fifteen", "thirty-one", "pair")},
    "answer-run": lambda r: (*_answers("run", r), Count("run in answer", r.points, r.best, (r.ranks[0], *r.cards))),
    "force-go": lambda r: (
        Line(r.best, count=r.total),
        Chance("go", r.chance, r.best),
        Chance("go", r.other_chance, r.other),
        better(r, "count"),
    ),
    "after-go": lambda r: (Line(r.best, ("go", *r.cards), points=r.points),),
    "after-go-thirty-one": lambda r: (Line(r.best, ("go", *r.cards), "thirty-one", r.points),),
    "stay-in": lambda r: (keeps(r), safer(r, "chance of saying go")),
    "save-low": lambda r: (keeps(r), Count("are five or less", 1, about=r.other), better(r, "points for playing last")),
    "save-for-go": lambda r: (keeps(r), better(r, "points for playing last")),
    "save-pair": lambda r: (*_saved_for("pair", r), Count("are alike", 1, about=r.cards)),
    **{f"save-for-{makes}": partial(_saved_for, makes) for makes in ("pair", "fifteen", "run")},
    "shed-risk": lambda r: (safer(r, "their points on", r.best[0][0]),),
    "play-wins": lambda r: (Line(r.best, wins=True),),
    "stop-peg-out": lambda r: (
        Count("their need", r.needed),
        *(Line(r.other, (rank,), wins=True) for rank in r.ranks),
        Chance(r.ranks, r.other_chance, r.other),
        Chance("out", r.chance, r.best),
        safer(r, "chance that they peg out"),
    ),
    "hold-them": lambda r: (
        Count("hand with starter", r.total),
        Count("hand is enough", 1),
        Count("their need", r.needed),
        better(r, "win"),
    ),
    "must-peg": partial(_must_peg, "out"),
    "must-peg-past-skunk": partial(_must_peg, "past-skunk"),
    "must-peg-first": lambda r: (
        Count("their need", r.points),
        Count("own crib", 1),
        Count("need for out", r.needed),
        better(r, "chance of pegging", r.needed),
    ),
    "forced": lambda r: (Count("ranks that fit", 1),),
    "tip-lead-low": lambda r: (_leads(), Count("are low", 1, about=r.best), _cannot_be_made(r, "fifteen")),
    "tip-from-pair": _from_pair,
    "tip-avoid-fifteen": lambda r: (safer(r, "chance of a reply making", "fifteen"),),
    "tip-avoid-thirty-one": lambda r: (safer(r, "chance of a reply making", "thirty-one"),),
    "tip-avoid-pair": _pair_chances,
    "tip-safer": lambda r: (safer(r, "reply"),),
    "tip-force-go": lambda r: (better(r, "chance of their go"),),
    "tip-save-low": lambda r: (Count("are five or less", 1, about=r.other), better(r, "points for playing last")),
    "tip-stop-peg-out": lambda r: (safer(r, "chance that they peg out"),),
    "tip-only": lambda r: (Count("cards that fit", 1), Line(r.best, count=r.total)),
    "tip-even": lambda r: (Count("hardly worse", 1, r.other),),
}
