"""The licences of the game and of all that it is made with."""

from collections.abc import Mapping

import htpy as h

from cribbage.app.address import address
from cribbage.app.application import App, Screen
from cribbage.app.ports import PortError
from cribbage.app.widgets.frame import page, panel
from cribbage.words import t


class LicencesScreen(Screen):
    def __init__(self, app: App, parameters: Mapping[str, str]) -> None:
        super().__init__(app, parameters)
        self._text: str | None = None  # empty if it couldn't be fetched
        self.start(self._fetch())

    async def _fetch(self) -> None:
        try:
            self._text = await self.app.ports.ask("release.licences")
        except PortError:
            self._text = ""

    def title(self) -> str:
        return t("Licences")

    def is_waiting(self) -> bool:
        return self._text is not None

    def view(self) -> h.Node:
        failed = self._text == "" and h.p[t("The game couldn't be downloaded. Check your connection and try again.")]
        content = panel(None, failed or h.pre(lang="en")[self._text])
        return page(self.app, self.title(), content, name="licences", up=(t("Settings"), address("settings")))
