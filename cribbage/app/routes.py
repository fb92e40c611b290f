"""Which screen each address names, and where a visit begins."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs

from cribbage.words import t

from .address import HOME
from .application import App, Notice, Routes
from .history import History
from .new_game import open_saved_game
from .presses import press
from .screens.game import GameScreen
from .screens.home import HomeScreen
from .screens.settings import SettingsScreen
from .widgets.controls import button

SCREENS: Routes = {
    "": HomeScreen,
    "game": GameScreen,
    "settings": SettingsScreen,
}


def query_in(start: Mapping[str, Any]) -> dict[str, list[str]]:
    return parse_qs(start["query"].removeprefix("?"))


def arrive(app: App, start: Mapping[str, Any]) -> None:
    """The page has just been opened."""
    app.load_settings()
    if not app.features.is_whole:
        app.report_trouble("unreadable")
    app.part(History).put_away_replaced()
    _watch_releases(app)
    if start["fragment"].startswith(HOME):
        app.go(start["fragment"], replace=True)
    else:
        open_saved_game(app)


def follow(app: App, fragment: str, *, is_current: bool) -> None:
    """A link was pressed, or the browser has gone back or forward."""
    app.go(fragment if fragment.startswith(HOME) else HOME, replace=is_current)


def _watch_releases(app: App) -> None:
    def on_ready(_: None) -> None:
        app.is_ready_offline = True

    async def update() -> None:
        if not await app.ports.ask("release.update"):
            busy = Notice(lambda: t("A game is being played in another tab. Finish it or close that tab, then update."))
            app.notify("update-waits", busy)

    offer = Notice(
        lambda: t("A new version is ready."),
        lambda: button(t("Update"), press(update), data_action="update"),
        can_wait=True,
    )
    app.ports.listen("release.readyOffline", on_ready)
    app.ports.listen("release.waiting", lambda _: app.notify("update", offer))
