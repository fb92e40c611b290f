"""Milestones. They are read from the statistics' running totals, so a long history costs no more than a short one."""

from datetime import date

from cribbage.coach.totals import own_results, summary
from cribbage.engine.rules import VARIANTS
from cribbage.protocol import daily as wire
from cribbage.table.frames import Json

from .days import Days, streaks


def milestones(totals: Json, days: Days, today: date) -> list[wire.Milestone]:
    groups = own_results(totals)
    best_hand = max((group["best"]["points"] for group in groups if group["best"]), default=0)
    best_mark = max((day["result"]["mark"] for day in days.values() if day["result"]), default=0)
    goals_and_bests = {
        "win": (1, sum(group["wins"] for group in groups)),
        "skunk": (1, sum(group["skunks"] for group in groups)),
        "double-skunk": (1, sum(group["doubleSkunks"] for group in groups)),
        "winning-run": (5, max((group["mostWins"] for group in groups), default=0)),
        "beat-hard": (1, sum(summary(totals, name, "hard", unmarked=True)["wins"] for name in VARIANTS)),
        "hand-24": (24, best_hand),
        "hand-29": (29, best_hand),
        "games": (100, sum(group["games"] for group in groups)),
        "full-mark": (wire.FULL_MARK, best_mark),
        "streak": (7, streaks(days, today)[1]),
    }
    return [
        {"name": name, "goal": goal, "best": best, "isReached": best >= goal}
        for name, (goal, best) in goals_and_bests.items()
    ]
