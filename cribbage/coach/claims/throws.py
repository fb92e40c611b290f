"""What the reasons for a throw assert, and the reasons that can be given for any choice."""

from collections.abc import Iterator
from functools import partial

from cribbage.coach.reason import Reason

from .claim import Claim, ClaimsByKind, Count, Exceeds, Line, better, keeps, safer


def _kept(reason: Reason, shape: str | None = None) -> Iterator[Claim]:
    """The best throw keeps the cards, and the other doesn't."""
    yield from (keeps(reason), Count("in hand", 0, reason.other, reason.cards))
    if shape:
        yield Count(f"are {shape}", 1, about=reason.cards)


def _made(scoring: str, reason: Reason) -> Iterator[Claim]:
    yield from _kept(reason)
    yield Count(f"{scoring} among", reason.points, about=reason.cards)
    yield better(reason, f"{scoring} held")
    yield Count("still ours", 0, reason.other, reason.cards if scoring == "pairs" else ())


def _with_starters(scoring: str, reason: Reason) -> Iterator[Claim]:
    yield from _kept(reason)
    yield better(reason, f"mean {scoring}")
    yield from (better(reason, f"{scoring} with starter", rank) for rank in reason.ranks)


def _crib(feature: str, is_own: bool, reason: Reason) -> Iterator[Claim]:
    richer, poorer = (reason.best, reason.other) if is_own else (reason.other, reason.best)
    having, lacking = (poorer, richer) if feature == "king" else (richer, poorer)
    yield from (Count("own crib", is_own), Exceeds("crib", richer, poorer, reason.margin))
    yield from (Count(f"are {feature}", 1, about=reason.cards), Count("thrown", 1, having, reason.cards))
    yield Count("thrown", 0, lacking, reason.cards)


def _reaching(line: str, how: str, reason: Reason) -> Iterator[Claim]:
    yield from (Count(f"need for {line}", reason.needed), Count("starters", reason.out_of, reason.best, 0))
    yield Count("starters", reason.out_of if how == "sure" else reason.times, reason.best, reason.points)
    yield Count("starters", reason.other_times, reason.other, reason.points)
    yield better(reason, "starters", reason.points)
    yield better(reason, "finish" if line == "out" else "escape from a skunk")
    if how != "near":
        yield Count(f"need for {line}", reason.points)


_FEATURES = ("five", "pair", "fifteen", "sum-five", "close", "middle", "jack", "king")

THROW_CLAIMS: ClaimsByKind = {
    "keep-double-run": lambda r: (*_kept(r, "double-run"), Count("runs and pairs among", r.points, about=r.cards)),
    "keep-run": partial(_made, "runs"),
    "keep-flush": partial(_made, "flush"),
    "keep-three": partial(_made, "pairs"),
    "keep-pair": lambda r: (*_made("pairs", r), Count("are pair", 1, about=r.cards)),
    "keep-five": lambda r: (*_kept(r, "five"), better(r, "mean fifteens")),
    "keep-fifteens": lambda r: (
        *_kept(r),
        Count("fifteens held", r.points, r.best),
        Count("fifteens held", r.other_points, r.other),
        better(r, "fifteens held"),
    ),
    "keep-run-chance": lambda r: (
        *_kept(r),
        Count("runs held", 0, r.best),
        Count("are all that make a run", 1, r.best, r.ranks),
        better(r, "mean runs"),
    ),
    "keep-run-growth": partial(_with_starters, "runs"),
    "keep-fifteen-chance": partial(_with_starters, "fifteens"),
    "keep-jack": lambda r: (*_kept(r, "jack"), Count("own crib", 0), better(r, "mean nobs")),
    "keep-low": lambda r: (*_kept(r, "low"), better(r, "pegging")),
    "keep-close": lambda r: (*_kept(r, "close"), better(r, "pegging")),
    "keep-pair-to-peg": lambda r: (
        *_kept(r, "pair"),
        Line(r.best, (r.cards[0], r.cards[0][0], r.cards[1]), "three", at_least=6),
        better(r, "pegging"),
    ),
    "keep-sum-five": lambda r: (
        *_kept(r, "sum-five"),
        Line(r.best, (r.cards[0], "K", r.cards[1]), "fifteen"),
        better(r, "pegging"),
    ),
    **{f"own-crib-{feature}": partial(_crib, feature, True) for feature in _FEATURES if feature != "jack"},
    **{f"their-crib-{feature}": partial(_crib, feature, False) for feature in _FEATURES},
    **{
        f"{how}-{line}": partial(_reaching, line, how)
        for line in ("out", "past-skunk")
        for how in ("sure", "likely", "near")
    },
    "keep-to-peg-out": lambda r: (*_kept(r), Count("need for out", r.needed), better(r, "win")),
    "keep-to-stop-them": lambda r: (*_kept(r), Count("their need", r.needed), Count("own crib", 0), better(r, "win")),
    "more-in-hand": lambda r: (better(r, "hand"),),
    "more-in-crib": lambda r: (Count("own crib", 1), better(r, "crib")),
    "less-in-crib": lambda r: (Count("own crib", 0), safer(r, "crib")),
    "better-pegging": lambda r: (better(r, "pegging"),),
    "better-overall": lambda r: (better(r, "net"),),
    "position": lambda r: (better(r, "finish"),),
    "position-skunk": lambda r: (better(r, "skunks"),),
    "even": lambda r: (Count("hardly worse", 1, r.other),),
    "tip-throw": lambda r: (Count("ranking", 0, r.best),),
    "tip-keep": lambda r: (Count("least in hand", r.points, r.best),),
    "tip-hope": lambda r: (Count("least in hand", 0, r.best), Count("may score", 1, r.best)),
    "tip-own-crib": lambda r: (Count("own crib", 1), Count("richer crib than usual", 1, r.best)),
    "tip-their-crib": lambda r: (
        Count("own crib", 0),
        Count("richer crib than usual", 0, r.best),
        Count("least in hand", r.points, r.best),
    ),
}
