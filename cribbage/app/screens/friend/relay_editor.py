"""A list of relays, which the player can change and try."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import htpy as h

from cribbage.app.application import App, Dialog
from cribbage.app.friends.games import FriendGames
from cribbage.app.friends.words import relay_name, relay_state_text
from cribbage.app.presses import on_input, press
from cribbage.app.widgets.controls import ON_ENTER, button
from cribbage.engine.errors import CribbageError
from cribbage.friend.exchange import Exchange
from cribbage.friend.invitation import read_relays
from cribbage.friend.messages import ID_LENGTH
from cribbage.friend.probe import Probe
from cribbage.friend.relay import RelayState
from cribbage.words import t
from cribbage.words.refusals import explain


class RelayEditor:
    def __init__(
        self,
        app: App,
        relays: Callable[[], Sequence[str]],
        change: Callable[[tuple[str, ...]], None],
        states: Callable[[], dict[str, RelayState]] = dict,
    ) -> None:
        """`states` are those of the connections that are open already."""
        self._games, self._relays, self._change, self._states = app.part(FriendGames), relays, change, states
        self._redraw = app.tasks.redraw
        self._probes: dict[str, Probe] = {}
        self._typed = ""
        self._refusal: CribbageError | None = None

    def view(self, *more_buttons: h.Node) -> h.Node:
        field = h.input(
            on_input(self._type),
            type="text",
            name="relay",
            value=self._typed,
            inputmode="url",
            autocapitalize="off",
            autocomplete="off",
            spellcheck="false",
            placeholder="wss://",
            aria_invalid=str(bool(self._refusal)).lower(),
        )
        return [
            h.ul(".friend-relays", aria_live="polite")[map(self._row, self._relays())],
            h.div(".friend-entry", data_enter_from_fields=True)[
                h.label[t("Another relay's address"), field],
                button(t("Add"), press(self._add) | ON_ENTER, data_action="add-relay"),
            ],
            h.p(".friend-trouble", role="alert")[explain(self._refusal) if self._refusal else None],
            h.div(".row")[button(t("Test the connection"), press(self._test), data_action="test-relays"), more_buttons],
            h.p(".friend-small.muted")[t("The test contacts each relay, which then sees your internet address.")],
        ]

    def _row(self, url: str) -> h.Element:
        state = self._probes[url].state if url in self._probes else self._states().get(url)
        label = f"{t('Remove')}: {relay_name(url)}"
        return h.li(data_relay=url, data_state=state.kind if state else None)[
            h.span[h.strong[relay_name(url)], " ", h.span(".muted")[relay_state_text(state) if state else None]],
            button(t("Remove"), press(self._remove, url), aria_label=label, data_action="remove-relay"),
        ]

    def _type(self, text: str) -> None:
        self._typed = text

    def _add(self) -> None:
        if self._typed.strip() and self._try([*self._relays(), self._typed]):
            self._typed = ""

    def _remove(self, url: str) -> None:
        self._try(other for other in self._relays() if other != url)

    def _try(self, relays: Iterable[str]) -> bool:
        try:
            self._change(read_relays(relays))
            self._refusal = None
        except CribbageError as error:
            self._refusal = error
        return not self._refusal

    async def _test(self) -> None:
        device = self._games.device
        for url in self._relays():
            if url not in self._probes or self._probes[url].state.kind != "connecting":
                probe = self._probes[url] = Probe(self._games.pool, url, self._redraw)
                await probe.run(await device.new_secret(), (await device.new_secret())[:ID_LENGTH])


def open_game_relays(app: App, exchange: Exchange) -> None:
    def change(relays: tuple[str, ...]) -> None:
        exchange.peer.save.invitation = replace(exchange.peer.save.invitation, relays=relays)
        exchange.wake()

    def relays() -> list[str]:
        return app.part(FriendGames).relays_for(list(exchange.peer.save.invitation.relays))

    def view() -> h.Node:
        about = t(
            "These servers hold this game's moves until they are collected. One that works is enough. If you add one, "
            "your friend must add it too."
        )
        return [h.p[about], editor.view()]

    editor = RelayEditor(app, relays, change, lambda: exchange.post.states)
    app.open_dialog(Dialog("relays", lambda: t("Relays"), view))
