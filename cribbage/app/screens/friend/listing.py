"""Games with friends: the list, a place to paste a link, and the relays for new invitations."""

import re
from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App
from cribbage.app.friends.rows import list_to_edit
from cribbage.app.presses import on_input, press
from cribbage.app.widgets.controls import ON_ENTER, button, link
from cribbage.app.widgets.dialogs import confirm
from cribbage.app.widgets.frame import fold, page, panel
from cribbage.friend.messages import clean_name
from cribbage.friend.person import Person
from cribbage.table.save import LONGEST_NAME
from cribbage.words import t

from .pages import FriendsPage
from .relay_editor import RelayEditor

_LONGEST_PASTE = 10_000


class ListScreen(FriendsPage):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._relays = RelayEditor(app, lambda: self.games.relays, self._choose_relays)
        self._pasted, self._is_refused = "", False
        self._is_missing = "missing" in parameters
        self._typed_names: dict[str, str] = {}

    def title(self) -> str:
        return t("Games with friends")

    def view(self) -> h.Node:
        field = h.input(
            on_input(self._paste),
            type="text",
            name="link",
            value=self._pasted,
            inputmode="url",
            autocomplete="off",
            aria_invalid=str(self._is_refused).lower(),
        )
        refusal = t("That isn't an invitation's link. Copy the whole link from your friend's message.")
        about_relays = t(
            "Relays are servers that hold moves until your friend collects them. New invitations use these. "
            "One that works is enough."
        )
        people = [self._person(key, person) for key, person in self.games.people.listed().items()]
        missing = t("That game isn't in this browser. It is in the browser or app where you began it.")
        reset = button(t("Restore the usual list"), press(self._reset_relays), data_action="reset-relays")
        return page(
            self.app,
            self.title(),
            panel(
                None,
                self._is_missing and h.p(".friend-status", data_missing=True)[missing],
                list_to_edit(self.app),
                link(t("Invite a friend"), address("invite"), "primary", data_action="invite"),
                h.div(".friend-entry", data_enter_from_fields=True)[
                    h.label[t("Paste a link that you were sent"), field],
                    button(t("Open"), press(self._open_link) | ON_ENTER, data_action="open-link"),
                ],
                h.p(".friend-trouble", role="alert")[self._is_refused and refusal],
            ),
            bool(people) and panel(t("Friends"), h.ul(".friend-people")[people]),
            panel(None, fold(t("Relays"), h.p[about_relays], self._relays.view(reset), name="relays")),
            name="friend-page",
        )

    def _person(self, key: str, person: Person) -> h.Element:
        name, (won, lost) = person["name"] or t("Friend"), self.games.tally(key)
        field = h.input(
            on_input(self._rename, key),
            type="text",
            name="friend-name",
            value=self._typed_names.get(key, person["name"]),
            maxlength=LONGEST_NAME,
        )
        return h.li(data_person=key, id=f"person-{key}")[
            h.div[
                h.span[h.strong[h.bdi[name]], " ", h.small[t("Won {won}, lost {lost}", won=won, lost=lost)]],
                link(t("Invite"), address("invite", person=key), aria_label=f"{t('Invite')}: {name}"),
            ],
            fold(
                t("Rename or remove"),
                h.div(".friend-entry")[
                    h.label[t("Name"), field],
                    button(t("Remove"), press(self._remove_person, key), data_action="remove-person"),
                ],
                name=f"person-{key}",
            ),
        ]

    def _rename(self, key: str, typed: str) -> None:
        self._typed_names[key] = typed
        self.games.rename_person(key, clean_name(typed))

    async def _remove_person(self, key: str) -> None:
        text = t("They won't be able to invite you again, except by a new link. Your games with them stay.")
        if await confirm(self.app, t("Remove this friend?"), text, yes=t("Remove"), no=t("Keep it")):
            self.games.people.remove(key)

    def _paste(self, text: str) -> None:
        self._pasted, self._is_refused = text[:_LONGEST_PASTE], False

    def _open_link(self) -> None:
        """What was pasted may be the whole of a message."""
        if found := re.search(r"#join(?:=|%3D)\S*", self._pasted, re.IGNORECASE):
            self.app.go(address("join", link=found[0]))
        self._is_refused = not found

    def _choose_relays(self, relays: tuple[str, ...]) -> None:
        self.app.forget_parameters("relay")
        self.games.remember(relays=list(relays) or None)

    def _reset_relays(self) -> None:
        self._choose_relays(())
