"""Analyse: what is best here? Cards are entered on one page, and a position is looked into on the board."""

from collections.abc import Mapping

from cribbage.app.application import App, Screen

from .entering import EntryScreen
from .position import PositionScreen


def analyse_screen(app: App, parameters: Mapping[str, str]) -> Screen:
    has_position = parameters.get("position") or "of" in parameters
    return (PositionScreen if has_position else EntryScreen)(app, parameters)
