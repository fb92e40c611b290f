"""What someone sees on opening an invitation, or a link to their own seat."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import HOME
from cribbage.app.application import App, Redirect
from cribbage.app.friends.games import game_address
from cribbage.app.friends.words import about_friend, terms_text
from cribbage.app.links import read_link
from cribbage.app.presses import press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.fields import language_field
from cribbage.engine.errors import CribbageError
from cribbage.friend.invitation import Invitation, read_invitation
from cribbage.friend.messages import clean_name
from cribbage.friend.peer import join
from cribbage.friend.save import FriendSave
from cribbage.friend.seat_link import is_seat_link, read_seat
from cribbage.words import later, t
from cribbage.words.refusals import explain

from .moving import way_out_of_app
from .pages import FriendsPage, friend_page, name_field, privacy, stopped_page, table_secrecy, update_page


class JoinScreen(FriendsPage):
    """Nothing is sent, or stored, until the player joins."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._name, self._is_joining = self.games.own_name, False
        self._refusal: CribbageError | None = None
        pairs = read_link("", parameters.get("link", "")).invitation or []
        self._offer: Invitation | tuple[FriendSave, str] | CribbageError
        try:
            self._offer = read_seat(dict(pairs)) if is_seat_link(dict(pairs)) else read_invitation(pairs)
        except CribbageError as error:
            self._offer = error
        if isinstance(self._offer, Invitation) and self.games.has_seat(self._offer.id):
            self.games.people.answer(self._offer.id)
            raise Redirect(game_address(self._offer.id))

    def is_waiting(self) -> bool:
        return not self._is_joining

    def view(self) -> h.Node:
        app, invitation = self.app, self._offer
        if isinstance(invitation, CribbageError):
            if invitation.kind == "newer-protocol":
                return update_page(app, invitation.kind)
            return stopped_page(app, invitation.kind, t("This link doesn't work"), explain(invitation))
        if not isinstance(invitation, Invitation):
            return self._seat(invitation[0])
        sender = self.games.people.invitations().get(invitation.id)
        warning = t("Did you make this link yourself? Then don't join here: that would take your friend's seat.")
        return friend_page(
            app,
            "join",
            about_friend(
                later("{name} invites you to play cribbage"), sender[0]["name"] if sender else invitation.name
            ),
            way_out_of_app(app, invitation.fragment),
            h.p(".muted")[terms_text(invitation.rules, invitation.match)],
            h.div(".friend-stack", data_enter_from_fields=True)[
                name_field(self._name, self._type_name),
                h.p(".friend-trouble", role="alert")[explain(self._refusal) if self._refusal else None],
                button(t("Join the game"), press(self._join, invitation) | ON_ENTER, "primary", data_action="join"),
            ],
            button(t("No, thank you"), press(self._decline, invitation), data_action="decline")
            if sender
            else h.p[warning],
            table_secrecy(invitation),
            privacy(invitation.relays),
            language_field(app),
        )

    def _seat(self, save: FriendSave) -> h.Element:
        name = save.friend_name if save.friend_key or save.is_host else save.invitation.name
        take = press(self._take_seat) | ON_ENTER
        return friend_page(
            self.app,
            "seat",
            about_friend(later("Your game with {name}"), name),
            h.p(".muted")[terms_text(save.invitation.rules, save.invitation.match)],
            button(t("Continue here"), take, "primary", data_action="join"),
            privacy(save.invitation.relays),
        )

    async def _take_seat(self) -> None:
        assert isinstance(self._offer, tuple)
        self.app.go(game_address(await self.games.take_over(*self._offer)), replace=True)

    def _decline(self, invitation: Invitation) -> None:
        self.games.people.answer(invitation.id)
        self.app.go(HOME, replace=True)

    def _type_name(self, name: str) -> None:
        self._name, self._refusal = name, None

    async def _join(self, invitation: Invitation) -> None:
        if self._is_joining:
            return
        self._is_joining, name = True, clean_name(self._name)
        try:
            key = await self.games.begin(lambda key, seed: join(invitation, key, seed, name, self.app.timestamp))
        except CribbageError as error:
            self._refusal = error
        else:
            self.games.remember(name=name)
            self.app.go(game_address(key), replace=True)
        finally:
            self._is_joining = False
