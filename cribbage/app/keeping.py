"""Telling the player, on Home, where their games may be lost or found."""

from contextlib import suppress

import htpy as h

from cribbage.words import t

from .address import address
from .application import App, Notice
from .history import History
from .ports import PortError
from .presses import press
from .widgets.controls import button

_TOLD = "told-not-persistent"


async def is_persistent(app: App, port: str = "storage.isPersistent") -> bool:
    """Whether the browser has promised to keep what is stored."""
    try:
        return app.browser.is_installed or bool(await app.ports.ask(port))
    except PortError:
        return False


async def other_copies(app: App) -> list[str]:
    with suppress(PortError):
        return list(await app.ports.ask("storage.otherCopies") or ())
    return []


def _warn(app: App) -> None:
    def text() -> str:
        if app.browser.is_frame:
            return t("Inside another site, your games may be deleted when the browser closes.")
        return t("This browser may delete your games. Install the game, or keep a backup.")

    def controls() -> h.Node:
        return [
            button(t("Back up"), press(_follow, app, "not-persistent", "export"), data_action="back-up"),
            button(t("How to install"), press(_follow, app, "not-persistent", "keeping"), data_action="how-to-keep"),
        ]

    app.local.set(_TOLD, "true")
    app.notify("not-persistent", Notice(text, controls, can_wait=True))


def _follow(app: App, notice: str, start: str) -> None:
    app.dismiss(notice)
    app.go(address("games", section="data", start=start))


async def advise_on_storage(app: App) -> None:
    """For Home, which is a quieter moment than a result."""
    if await app.part(History).count():
        if not app.local.get(_TOLD) and not await is_persistent(app, "storage.persist"):
            _warn(app)
    elif not any(map(app.local.get, ("game", "settings", "owner"))) and await other_copies(app):
        offer = Notice(
            lambda: t("Played here before? This site has saves from another address of the game."),
            lambda: button(t("Show them"), press(_follow, app, "other-copies", ""), data_action="show-other-copies"),
            can_wait=True,
        )
        app.notify("other-copies", offer)
