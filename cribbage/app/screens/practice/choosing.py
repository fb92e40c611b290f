"""The practice address names a drill, or a choice in a game. With neither, it leads to the list of drills."""

from collections.abc import Mapping

from cribbage.app.application import App, Redirect, Screen
from cribbage.coach.habits import DRILLS

from .drill import DRILL_LIST, DrillScreen
from .retry import RetryScreen


def practice_screen(app: App, parameters: Mapping[str, str]) -> Screen:
    if "game" in parameters:
        return RetryScreen(app, parameters)
    if parameters.get("drill") in DRILLS:
        return DrillScreen(app, parameters)
    raise Redirect(DRILL_LIST)
