"""The practice address: it names a drill, a choice in a game, or neither, for the list of drills."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.grades import Grades
from cribbage.app.widgets.drill_list import DRILL_NAMES, drill_list
from cribbage.app.widgets.frame import page, panel
from cribbage.words import t

from .drill import DrillScreen
from .retry import RetryScreen


def practice_screen(app: App, parameters: Mapping[str, str]) -> Screen:
    if "game" in parameters:
        return RetryScreen(app, parameters)
    return (DrillScreen if parameters.get("drill") in DRILL_NAMES else DrillListScreen)(app, parameters)


class DrillListScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self.start(app.part(Grades).catch_up())

    def title(self) -> str:
        return t("Practice")

    def view(self) -> h.Node:
        drills = panel(None, drill_list(self.app))
        return page(self.app, self.title(), drills, name="drills", up=(t("Learn"), address("learn")))
