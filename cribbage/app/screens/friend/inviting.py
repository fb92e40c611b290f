"""Making an invitation, for a link or for a lasting friend."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.application import App
from cribbage.app.friends.games import game_address
from cribbage.app.friends.words import about_friend
from cribbage.app.presses import press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.app.widgets.fields import choice_field
from cribbage.app.widgets.rules_fields import counting_fields, game_fields
from cribbage.engine.match import FORMATS
from cribbage.friend.messages import clean_name
from cribbage.friend.peer import invite
from cribbage.friend.save import FriendSave
from cribbage.friend.summary import write_terms
from cribbage.words import later, t
from cribbage.words.game import MATCH_NAMES

from .pages import FriendsPage, friend_page, name_field


class InviteScreen(FriendsPage):
    """It gives way to the invitation's own screen, at once unless there is something to ask.

    `person` is a lasting friend to invite, `replace` an invitation to cancel, and `another` asks for a second link.
    """

    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._parameters, self._name = parameters, self.games.own_name
        self._person_key = key if (key := parameters.get("person", "")) in self.games.people.listed() else ""
        self._is_asking = bool(self._person_key or "replace" in parameters)
        if not self._is_asking:
            self.start(self._invite())

    def title(self) -> str:
        person = self.games.people.get(self._person_key)
        return about_friend(later("Invite {name}"), person["name"]) if person else t("Invite a friend")

    def is_waiting(self) -> bool:
        return self._is_asking

    def view(self) -> h.Node:
        app = self.app
        if not self._is_asking:
            return friend_page(app, "loading", self.title(), h.p[t("Loading…")])
        label = t("Send the invitation") if self._person_key else t("Make the link")
        return friend_page(
            app,
            "rules",
            self.title(),
            h.div(data_enter_from_fields=True)[
                name_field(self._name, self._type_name),
                game_fields(app),
                choice_field(app, "match", t("Match"), MATCH_NAMES),
                counting_fields(app),
                button(label, press(self._confirm) | ON_ENTER, "primary", data_action="invite"),
            ],
            "replace" in self._parameters and h.p(".muted")[t("Your earlier link will stop working.")],
        )

    def _type_name(self, name: str) -> None:
        self._name = name

    async def _confirm(self) -> None:
        self._is_asking = False
        self.games.remember(name=clean_name(self._name))
        await self._invite()

    async def _invite(self) -> None:
        app, games, name = self.app, self.games, clean_name(self._name)
        rules, match = app.settings.rules, FORMATS[app.settings.match]
        # A table of three or four belongs to no one friend: each is sent the link that serves all.
        person_key = self._person_key if rules.variant.seats == 2 else ""
        person = games.people.get(person_key)
        # A lasting friend is known to be able to reach the relays that carry the letter.
        relays = tuple(games.relays_for(person["channels"][-1]["relays"])) if person else games.relays

        def make_save(key: str, seed: str) -> FriendSave:
            invitation = invite(rules, match, relays, key, seed, name)
            friend_name = person["name"] if person else ""
            return FriendSave(invitation, key, seed, name, app.timestamp, friend_name=friend_name, person=person_key)

        same = games.unused_invitation(write_terms(rules, match), person_key)
        key = same if same and "another" not in self._parameters else await games.begin(make_save)
        if self._person_key:
            await games.send_invitation(key, self._person_key)
        if key != (replaced := self._parameters.get("replace", "")) and games.is_open_invitation(replaced):
            games.remove(replaced)
        app.go(game_address(key), replace=True)
