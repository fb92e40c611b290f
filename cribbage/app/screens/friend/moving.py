"""Getting a seat out of a chat app's browser, or onto another device."""

import re
from typing import Any

import htpy as h

from cribbage.app.application import App, Dialog
from cribbage.app.friends.games import FriendGames
from cribbage.app.presses import press
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.sharing import share_box
from cribbage.friend.save import read_save
from cribbage.friend.seat_link import seat_fragment
from cribbage.words import t

from .pages import qr_picture

# Chat apps name themselves, and Android marks any browser inside an app with "wv".
_INSIDE_AN_APP = re.compile(r"\bLine/|FBA[NV]|FB_IAB|Instagram|Telegram|MicroMessenger|; wv\)")
_LONGEST_QR_CODE = 2000  # characters. A denser one is hard for a camera to read


def shared_link(app: App, fragment: str) -> str:
    """With this parameter, LINE hands a link to the real browser."""
    return app.public_link(fragment, openExternalBrowser=1)


def way_out_of_app(app: App, fragment: str) -> h.Node:
    """In an app's own browser, a link that asks the phone to open this fragment in the real one."""
    link = shared_link(app, fragment)
    if not _INSIDE_AN_APP.search(app.browser.user_agent) or not link.startswith("https://"):
        return None
    if "Line/" not in app.browser.user_agent:
        link = (
            f"x-safari-{link}" if app.browser.is_ios else f"intent{link.removeprefix('https')}#Intent;scheme=https;end"
        )
    return h.div(".friend-status.friend-stack")[
        h.p[t("This is the browser inside another app, where a game is easily lost.")],
        h.a(".button", href=link, data_action="open-in-browser")[t("Open in my usual browser")],
    ]


def move_button(app: App, key: str) -> h.Element:
    return button(t("Continue on another device"), press(_open_seat_link, app, key), data_open="move-seat")


async def _open_seat_link(app: App, key: str) -> None:
    if not (game := app.part(FriendGames).get(key)):
        return
    fragment = seat_fragment(read_save(game["save"]), game["signingKey"])
    link = shared_link(app, fragment)
    code: dict[str, Any] | None = await app.ports.ask("qr.draw", text=link) if len(link) <= _LONGEST_QR_CODE else None

    def view() -> h.Node:
        return h.div(".friend-stack.friend-dialog")[
            h.p(".friend-trouble")[t("This link is private. Whoever has it can see your cards and play for you.")],
            way_out_of_app(app, fragment),
            share_box(app, t("Open it on your other device or browser."), link, data_seat_link=True),
            h.figure[qr_picture(code)],
        ]

    app.open_dialog(Dialog("move-seat", lambda: t("Continue on another device"), view))
