"""The two ways into a friend's game: making an invitation, and accepting one."""

from collections.abc import Mapping
from dataclasses import replace

import htpy as h

from cribbage.app.application import App, Redirect
from cribbage.app.friends.games import game_address
from cribbage.app.friends.words import about_friend, terms_text
from cribbage.app.links import read_link
from cribbage.app.presses import press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.fields import language_field
from cribbage.engine.errors import CribbageError
from cribbage.engine.match import FORMATS
from cribbage.engine.rules import Rules
from cribbage.friend.invitation import Invitation, read_invitation
from cribbage.friend.messages import clean_name
from cribbage.friend.peer import invite, join
from cribbage.friend.save import FriendSave
from cribbage.words import later, t
from cribbage.words.refusals import explain

from .pages import FriendsPage, friend_page, name_field, privacy, stopped_page, update_page


class InviteScreen(FriendsPage):
    """It gives way to the new game's own screen, so that neither Back nor a reload makes a second invitation."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._is_asking = app.settings.rules.variant.seats != 2
        if not self._is_asking:
            self.start(self._invite(app.settings.rules))

    def title(self) -> str:
        return t("Invite a friend")

    def is_waiting(self) -> bool:
        return self._is_asking

    def view(self) -> h.Node:
        question = [
            h.p[t("You have chosen a game for more than two, but a friend's game is for two.")],
            button(t("Invite to a six-card game"), press(self._for_two) | ON_ENTER, "primary", data_action="invite"),
        ]
        return friend_page(self.app, "for-two", self.title(), question if self._is_asking else h.p[t("Loading…")])

    async def _for_two(self) -> None:
        self._is_asking = False
        await self._invite(replace(self.app.settings, game="six-card").rules)

    async def _invite(self, rules: Rules) -> None:
        app, name = self.app, clean_name(self.games.own_name)

        def make_save(key: str, seed: str) -> FriendSave:
            invitation = invite(rules, FORMATS[app.settings.match], self.games.relays, key, seed, name)
            return FriendSave(invitation, key, seed, name, app.timestamp)

        app.go(await self.games.begin(make_save), replace=True)


class JoinScreen(FriendsPage):
    """Nothing is sent, or stored, until the player joins."""

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._name, self._is_joining = self.games.own_name, False
        self._refusal: CribbageError | None = None
        self._invitation: Invitation | CribbageError
        try:
            self._invitation = read_invitation(read_link("", parameters.get("link", "")).invitation or [])
        except CribbageError as error:
            self._invitation = error
        else:
            if self.games.has_seat(self._invitation.id):
                raise Redirect(game_address(self._invitation.id))

    def is_waiting(self) -> bool:
        return not self._is_joining

    def view(self) -> h.Node:
        app, invitation = self.app, self._invitation
        if isinstance(invitation, CribbageError):
            if invitation.kind == "newer-protocol":
                return update_page(app, invitation.kind)
            return stopped_page(app, invitation.kind, t("This link doesn't work"), explain(invitation))
        return friend_page(
            app,
            "join",
            about_friend(later("{name} invites you to play cribbage"), invitation.name),
            h.p(".muted")[terms_text(invitation.rules, invitation.match)],
            h.div(".friend-stack", data_enter_from_fields=True)[
                name_field(self._name, self._type_name),
                h.p(".friend-trouble", role="alert")[explain(self._refusal) if self._refusal else None],
                button(t("Join the game"), press(self._join, invitation) | ON_ENTER, "primary", data_action="join"),
            ],
            h.p[t("Did you make this link yourself? Then don't join here: that would take your friend's seat.")],
            privacy(invitation.relays),
            language_field(app),
        )

    def _type_name(self, name: str) -> None:
        self._name, self._refusal = name, None

    async def _join(self, invitation: Invitation) -> None:
        if self._is_joining:
            return
        self._is_joining, name = True, clean_name(self._name)
        try:
            to = await self.games.begin(lambda key, seed: join(invitation, key, seed, name, self.app.timestamp))
        except CribbageError as error:
            self._refusal = error
        else:
            self.games.remember(name=name)
            self.app.go(to, replace=True)
        finally:
            self._is_joining = False
