"""Which screen each address names, and where a visit begins."""

from collections.abc import Mapping
from typing import Any

from cribbage.words import t

from .address import HOME, address
from .application import App, Notice, Routes
from .friends.games import FriendGames
from .history import History
from .links import read_link
from .new_game import open_saved_game
from .presses import press
from .screens.analyse import analyse_screen
from .screens.analyse.real_throws import RealThrowsScreen
from .screens.analyse.settling import SettlingScreen
from .screens.challenge import challenge_screen
from .screens.club.lobby import ClubScreen
from .screens.club.night import NightScreen
from .screens.club.result import ResultScreen
from .screens.club.season import SeasonScreen
from .screens.daily.day_page import DailyScreen
from .screens.daily.deal_table import DailyTable
from .screens.friend.game import FriendScreen
from .screens.friend.inviting import InviteScreen
from .screens.friend.joining import JoinScreen
from .screens.friend.listing import ListScreen
from .screens.game import GameScreen
from .screens.games.screen import GamesScreen
from .screens.home import HomeScreen
from .screens.learn.chapter import ChapterScreen
from .screens.learn.handbook import RulesScreen
from .screens.learn.overview import LearnScreen
from .screens.learn.throw_table import ThrowTableScreen
from .screens.licences import LicencesScreen
from .screens.practice.choosing import practice_screen
from .screens.real_cards.board import BoardScreen
from .screens.review.screen import ReviewScreen
from .screens.settings import SettingsScreen
from .screens.tallies.entering import RealGameScreen, StartScreen
from .screens.tallies.overview import TalliesScreen
from .screens.tallies.pair import PairScreen
from .widgets.controls import button

SCREENS: Routes = {
    "": HomeScreen,
    "friend": FriendScreen,
    "friends": ListScreen,
    "challenge": challenge_screen,
    "daily": DailyScreen,
    "daily-deal": DailyTable,
    "analyse": analyse_screen,
    "game": GameScreen,
    "invite": InviteScreen,
    "join": JoinScreen,
    "learn": LearnScreen,
    "chapter": ChapterScreen,
    "rules": RulesScreen,
    "throw-table": ThrowTableScreen,
    "real-throws": RealThrowsScreen,
    "licences": LicencesScreen,
    "practice": practice_screen,
    "games": GamesScreen,
    "review": ReviewScreen,
    "settings": SettingsScreen,
    "board": BoardScreen,
    "count": SettlingScreen,
    "tallies": TalliesScreen,
    "tally": PairScreen,
    "tally-game": RealGameScreen,
    "tally-start": StartScreen,
    "club": ClubScreen,
    "night": NightScreen,
    "result": ResultScreen,
    "season": SeasonScreen,
}


def arrive(app: App, start: Mapping[str, Any]) -> None:
    """The page has just been opened."""
    app.load_settings()
    app.query.pop("openExternalBrowser", None)  # it was for the chat app that the link came by
    if not app.features.is_whole:
        app.report_trouble("unreadable")
    app.part(History).put_away_replaced()
    _watch_releases(app)
    friends = app.part(FriendGames)
    if to := _address_in(app, start["fragment"]):
        app.go(to, replace=True)
    elif friends.left_open and "seed" not in app.query:
        app.set_address(HOME)
        app.go(friends.left_open)
    else:
        open_saved_game(app)


def follow(app: App, fragment: str, *, is_current: bool) -> None:
    """A link was pressed, or the browser has gone back or forward."""
    app.go(_address_in(app, fragment) or HOME, replace=is_current)


def _address_in(app: App, fragment: str) -> str | None:
    """The screen that the fragment or the link's query asks for, if any."""
    if fragment.startswith(HOME):
        return fragment
    link = read_link("", fragment)
    if link.challenge is not None:
        return address("challenge", code=link.challenge)
    if link.invitation is not None and app.site.has_friends:
        return address("join", link=fragment)
    if (position := app.query.pop("position", None)) is not None:
        return address("analyse", against=app.query.pop("against", None), position=position)
    if (day := app.query.pop("daily", None)) is not None:
        return address("daily", day=day)
    return None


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
