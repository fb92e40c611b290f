"""The list of milestones."""

import htpy as h

from cribbage.app.widgets.frame import fold
from cribbage.daily.milestones import Milestone
from cribbage.words import t

# What a medal shows, where that isn't its goal.
_FACES = {"skunk": "★", "double-skunk": "★★", "beat-hard": "♠\ufe0e"}


def _row(milestone: Milestone) -> h.Element:
    so_far = t("{best} so far", best=milestone.best) if milestone.best else h.span(".unseen")[t("Not yet")]
    return h.li(data_milestone=milestone.name, data_reached=milestone.is_reached)[
        h.span(".medal", aria_hidden="true")[_FACES.get(milestone.name, milestone.goal)],
        h.span[milestone.title],
        h.small(".muted")[t("Reached") if milestone.is_reached else so_far],
    ]


def milestones_fold(found: list[Milestone], *, is_after_reset: bool) -> h.Element:
    reached = sum(milestone.is_reached for milestone in found)
    return fold(
        [t("Milestones"), " ", h.span(".muted")[t("{reached} of {all} reached", reached=reached, all=len(found))]],
        h.ul(".milestones")[map(_row, found)],
        is_after_reset and h.p(".muted")[t("Games count from when you reset the statistics.")],
        name="milestones",
    )
