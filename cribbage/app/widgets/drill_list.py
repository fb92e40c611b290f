"""The list of drills, each with the player's results so far."""

from typing import Any

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.grades import Grades
from cribbage.app.real_throws import RealThrows
from cribbage.coach.drills import take_mistakes
from cribbage.coach.practice_note import DrillRecord, Practice, read_practice
from cribbage.coach.puzzles import LEVELS
from cribbage.words import later, t

from .controls import link

STORED_AS = "practice", "drills"
DRILL_NAMES = {
    "throw": later("Best throw"),
    "play": later("Pegging"),
    "position": later("Play on or off"),
    "endgame": later("Endgame"),
    "count": later("Counting"),
}
_ABOUT = {
    "throw": later("Choose what to give the crib."),
    "play": later("Find the best card to play."),
    "position": later("Take points or play safe, as the score demands."),
    "endgame": later("Win the last deal, where the score changes everything."),
    "count": later("Say what a hand scores."),
}


def with_new_mistakes(app: App, note: Any) -> Practice:
    """The stored record, and the mistakes of the games that have been graded since."""
    practice = read_practice(note)
    take_mistakes(practice, app.part(Grades).mistakes() + app.part(RealThrows).mistakes())
    return practice


def drill_results(drill: DrillRecord) -> str:
    figures = {"level": drill.level, "levels": LEVELS, "right": drill.right, "asked": drill.asked}
    results = [t("Stage {level} of {levels} · {right} of {asked} right", **figures)] * bool(drill.asked)
    waiting = [t("Your mistakes to go over: {waiting}", waiting=len(drill.waiting))] * bool(drill.waiting)
    return " · ".join(results + waiting)


def drill_list(app: App) -> h.Element:
    def entry(name: str, drill: DrillRecord) -> h.Element:
        label: h.Node = [
            h.strong[t(DRILL_NAMES[name])],
            " ",
            h.span[t(_ABOUT[name])],
            " ",
            h.small(".muted")[drill_results(drill)],
        ]
        return h.li[link(label, address("practice", drill=name), data_drill=name)]

    drills = with_new_mistakes(app, app.features.get(*STORED_AS)).drills
    return h.ul(".drill-list")[[entry(name, drill) for name, drill in drills.items()]]
