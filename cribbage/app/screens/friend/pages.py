"""What the screens without a table share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import htpy as h

from cribbage.app.application import App, Redirect, Screen
from cribbage.app.friends.games import FriendGames
from cribbage.app.friends.words import relay_name
from cribbage.app.presses import on_input
from cribbage.app.widgets.frame import page, panel
from cribbage.friend.invitation import Invitation
from cribbage.table.save import LONGEST_NAME
from cribbage.words import listed, t


class FriendsPage(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        if not app.site.has_friends:
            raise Redirect
        super().__init__(app, parameters)
        self.games = app.part(FriendGames)


def friend_page(app: App, kind: str, title: str, *content: h.Node) -> h.Element:
    return page(app, title, panel(None, content, data_friend=kind), name="friend-page")


def stopped_page(app: App, kind: str, title: str, *texts: str, control: h.Node = None) -> h.Element:
    return friend_page(app, kind, title, h.div(role="alert")[[h.p[text] for text in texts]], control)


def update_page(app: App, kind: str) -> h.Element:
    text = t(
        "Your friend has a newer version. Go Home and take the update when it is offered, or close every tab of the "
        "game and open it again. Nothing is lost."
    )
    return stopped_page(app, kind, t("Please update the game"), text)


def name_field(name: str, on_typed: Callable[[str], object]) -> h.Element:
    field = h.input(
        on_input(on_typed), type="text", name="name", value=name, maxlength=LONGEST_NAME, autocomplete="given-name"
    )
    return h.label(".friend-field")[t("Your name (optional)"), field]


def privacy(relays: Iterable[str]) -> h.Element:
    text = t(
        "Moves travel encrypted through relay servers ({relays}), which can see your internet address and when you "
        "play, but not your name or cards.",
        relays=listed(map(relay_name, relays)),
    )
    return h.p(".friend-small.muted", data_privacy=True)[text]


def qr_picture(code: dict[str, Any] | None) -> h.Node:
    """`code` is what the port drew."""
    if not code:
        return None
    box, label = f"0 0 {code['size']} {code['size']}", t("The link as a QR code")
    return h.svg(".friend-qr", viewBox=box, role="img", aria_label=label)[h.Element("path")(d=code["path"])]


def table_secrecy(invitation: Invitation) -> h.Node:
    text = t(
        "Computers in free seats are played by the inviter's device, which knows their cards. The inviter and the "
        "first to join deal between them, so together they could see other hands."
    )
    return invitation.rules.variant.seats > 2 and h.p(".friend-small", data_secrecy=True)[text]
