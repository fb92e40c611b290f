"""What each reason and tip asserts, as data that the engine can check. tests/coach/fact_checker.py does that.

The claims are made from the facts that a sentence quotes, so a sentence that says more needs another claim here.
"""

from collections.abc import Iterator

from cribbage.coach.reason import Reason

from .claim import Claim, Count, Exceeds, Line
from .plays import PLAY_CLAIMS
from .throws import THROW_CLAIMS

CLAIMS = THROW_CLAIMS | PLAY_CLAIMS


def claims_of(reason: Reason) -> Iterator[Claim]:
    yield from CLAIMS[reason.kind](reason)
    if reason.also:
        yield from claims_of(reason.also)
    if reason.pegs:
        yield Line(reason.best, points=reason.pegs)
    if reason.gives_up:
        yield Exceeds("points at once", reason.other, reason.best, by=reason.gives_up)
    if reason.aim:
        yield Count(f"the score says {reason.aim}", 1)
    for choice in reason.as_good:
        yield Count("hardly worse", 1, choice)
