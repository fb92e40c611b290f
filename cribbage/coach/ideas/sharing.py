"""Shares a gain among the ideas that it comes from."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cribbage.coach.reason import Reason


def sharing(whole: float, ideas: Iterable[Reason]) -> Iterator[Reason]:
    """The ideas, largest first, cut down so that together they claim no more than the `whole` that they are parts of.

    A hand that keeps a pair and loses a fifteen has gained nothing, so the pair is no reason for keeping it.
    """
    for idea in sorted(ideas, key=lambda idea: -idea.gain):
        if (gain := min(idea.gain, whole)) > 0:
            yield replace(idea, gain=gain)
            whole -= gain
