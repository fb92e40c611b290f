"""The state of the whole application, and what every screen is made from."""

import traceback
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, TypeVar

import htpy as h

from cribbage.engine.errors import CribbageError
from cribbage.words import best_language, later, set_language, t
from cribbage.words.cards import wants_russian_indices
from cribbage.words.refusals import explain

from .address import HOME, address, read_address
from .feature_store import FeatureStore
from .links import Link, write_query
from .local_store import LocalStore, versioned
from .ports import Ports
from .settings import LINK_PARAMETERS, settings_in_link, stored_name, valid_settings
from .surroundings import Browser, Site
from .tasks import Future, Scheduler, Task

_Part = TypeVar("_Part")
_Result = TypeVar("_Result")

_TROUBLES = {
    "blocked": later("This browser won't let the game save. You can play on, and export your games before you leave."),
    "full": later(
        "The game can't save, because the browser's storage is full. You can play on, and export your games."
    ),
    "unreadable": later("The browser couldn't read your stored games just now. Nothing has been erased."),
    "set-aside": later("A save couldn't be read, so it has been set aside. You can download it."),
}


@dataclass(frozen=True)
class Dialog:
    name: str
    title: Callable[[], str]
    view: Callable[[], h.Node]
    on_close: Callable[[], object] | None = None


@dataclass(frozen=True)
class Notice:
    text: Callable[[], str]
    controls: Callable[[], h.Node] | None = None
    link: tuple[str, str] | None = None  # the address of what it speaks of, and that link's message
    can_wait: bool = False  # until the player is at Home


class Screen:
    """One for each address. It is made when the player arrives there, and dropped when they leave."""

    def __init__(self, app: "App", parameters: Mapping[str, str]) -> None:
        """`parameters` come from the address, so they may be anything."""
        self.app = app
        self._tasks: list[Task[Any]] = []

    def view(self) -> h.Node:
        raise NotImplementedError

    def title(self) -> str:
        """For the browser's tab and history."""
        return ""

    def phase(self) -> str:
        """For `<body data-phase>`."""
        return "page"

    def prompt(self) -> str:
        """For `<body data-prompt>`."""
        return ""

    def is_waiting(self) -> bool:
        """Whether it is the player's move, and not the game's."""
        return True

    def is_private(self) -> bool:
        """Whether the next person to open the page must not be shown this."""
        return False

    def start(self, work: Coroutine[Any, Any, _Result]) -> Task[_Result]:
        """Work that ends when the player leaves this screen."""
        self._tasks = [*(task for task in self._tasks if not task.is_done), self.app.tasks.start(work)]
        return self._tasks[-1]

    def leave(self) -> None:
        for task in self._tasks:
            task.cancel()


class Redirect(Exception):
    """Raised while a screen is being made, to show another in its place."""

    def __init__(self, address: str = HOME) -> None:
        self.address = address


Routes = Mapping[str, Callable[["App", Mapping[str, str]], Screen]]


class App:
    def __init__(self, routes: Routes, start: Mapping[str, Any], link: Link) -> None:
        """`start` is the page's first event, and `link` what opened the page."""
        self.now = datetime.fromtimestamp(0, UTC)  # the time of the latest event, in the player's zone
        self.site, self.browser = Site(**start["site"]), Browser(**start["browser"])
        self.ports, self.tasks = Ports(), Scheduler(self.report)
        self.link, self.query, self.address = link, dict(link.parameters), HOME
        self.address_left = HOME  # that of the screen before this one
        self.screen, self.screens_shown = Screen(self, {}), 0
        self.dialog: Dialog | None = None
        self.notices: dict[str, Notice] = {}
        self.is_ready_offline = False
        self.awaited_at: set[str] = set()  # the addresses of friends' games in which it is the player's move
        self._routes, self._is_arriving = routes, False
        self._parts: dict[object, Any] = {}
        self._told: set[str] = set()
        self.local = LocalStore(self.ports, start["local"], self.report_trouble, lambda: self.milliseconds)
        self.features = FeatureStore(self.ports, self.tasks, start["notes"], self.report_trouble)
        self.settings = valid_settings()
        self.ports.listen("local.changed", lambda changes: self.load_settings() if "settings" in changes else None)

    @property
    def milliseconds(self) -> int:
        return round(self.now.timestamp() * 1000)

    @property
    def timestamp(self) -> str:
        """Now, as records hold it."""
        return self.now.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")

    @property
    def title(self) -> str:
        return self.site.title or t("Cribbage")

    def part(self, kind: Callable[["App"], _Part]) -> _Part:
        """The one `kind(app)` of this page, for state that outlasts a screen."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: _Part = self._parts[kind]
        return part

    # Going places

    def go(self, to: str, *, replace: bool = False) -> None:
        """Show the screen at this address. Back returns to the present one, unless that is replaced."""
        is_same = to == self.address
        self.close_dialog()
        self.screen.leave()
        self.screens_shown += 1
        self.address_left, self.address = self.address, to
        name, parameters = read_address(to)
        try:
            self.screen = self._make_screen(name, parameters)
        except Redirect as redirect:
            self.go(redirect.address, replace=replace or is_same)
        else:
            self.set_address(self.address, replace=replace or is_same)

    def _make_screen(self, name: str, parameters: Mapping[str, str]) -> Screen:
        self._is_arriving = True
        try:
            return self._routes.get(name, self._routes[""])(self, parameters)
        finally:
            self._is_arriving = False

    def set_address(self, to: str, *, replace: bool = True) -> None:
        """Give the present screen another address, so that a reload finds it as it now is."""
        self.address = to
        if self._is_arriving:  # `go` will tell the browser. Doing so now would overwrite the last screen's address.
            return
        relays = [("relay", relay) for relay in self.link.relays]
        query = write_query([*((name, value) for name, value in self.query.items() if name != "relay"), *relays])
        self.ports.tell("page.address", address="?" * bool(query) + query + to, replace=replace)

    def forget_parameters(self, *names: str) -> None:
        """Drop a link's parameters that have been used or overruled, so that a reload doesn't bring them back."""
        if self.query.keys() & names:
            self.query = {name: value for name, value in self.query.items() if name not in names}
            self.set_address(self.address)

    def public_link(self, fragment: str = "", **parameters: str | int) -> str:
        """A link to share."""
        query = write_query(parameters.items())
        return (self.site.public_url or self.browser.page) + "?" * bool(query) + query + fragment

    # Settings

    def stored_settings(self) -> dict[str, Any]:
        return self.local.read_versioned("settings", "settings", dict) or {}

    def load_settings(self) -> None:
        self.settings = valid_settings(settings_in_link(self.query), self.stored_settings())
        self.speak_players_language()

    def speak_players_language(self) -> None:
        set_language(best_language([self.settings.lang, *self.browser.languages]))
        wants_russian_indices.set(self.settings.russian_indices)

    def store_settings(self, changes: Mapping[str, object]) -> None:
        """By their stored names. The others stay as they are."""
        self.local.set("settings", versioned(settings={**self.stored_settings(), **changes}))
        self.load_settings()

    def choose(self, name: str, value: str | bool) -> None:
        """The player's own choice, which overrules the link's."""
        self.forget_parameters(*LINK_PARAMETERS.get(name, (name,)))
        self.store_settings({stored_name(name): value})

    # Telling the player

    def open_dialog(self, dialog: Dialog) -> None:
        self.close_dialog()
        self.dialog = dialog

    def close_dialog(self) -> None:
        closed, self.dialog = self.dialog, None
        if closed and closed.on_close:
            closed.on_close()

    def announce(self, text: str) -> None:
        """Say it to a screen reader."""
        if text:
            self.ports.tell("page.announce", text=text)

    def focus(self, selector: str) -> None:
        self.ports.tell("page.focus", selector=selector)

    def notify(self, name: str, notice: Notice) -> None:
        """It stays until it is closed, or `dismiss` is called."""
        if name not in self.notices and not notice.can_wait:
            self.announce(notice.text())
        self.notices[name] = notice

    def dismiss(self, name: str) -> None:
        self.notices.pop(name, None)

    def report_trouble(self, kind: str) -> None:
        """Trouble with storage is told once a visit."""
        if kind not in self._told or kind == "set-aside":
            self._told.add(kind)
            link = (address("games", section="data"), later("Your data"))
            self.notify(kind, Notice(lambda: t(_TROUBLES[kind]), link=link))

    def report(self, error: Exception) -> None:
        """An error that nothing else has dealt with."""
        if not isinstance(error, CribbageError):
            self.ports.tell("page.report", text="".join(traceback.format_exception(error)))
        self.notify("error", Notice(lambda: explain(error)))

    def sleep(self, milliseconds: float) -> Future[None]:
        """To await. `finish` cuts it short."""
        return self.ports.ask("timer.wait", milliseconds=round(milliseconds))
