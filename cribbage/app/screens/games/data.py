"""Your data: export and import, the saves that were set aside, and how to keep the games safe."""

import htpy as h

from cribbage.app.application import Screen
from cribbage.app.exporting import SetAside, saves_set_aside
from cribbage.app.keeping import is_persistent, other_copies
from cribbage.app.presses import on_input, press
from cribbage.app.widgets.controls import button
from cribbage.app.widgets.frame import fold, panel
from cribbage.words import plural, t

from .parts import date_text
from .transfers import Transfers

_MOST_SET_ASIDE = 50


class DataPanel:
    def __init__(self, screen: Screen, start: str | None) -> None:
        """`start` is "export" or "keeping" when a notice led here."""
        self._app, self._transfers, self._start = screen.app, screen.app.part(Transfers), start
        self._is_persistent = True
        self._other_copies: list[str] = []
        # What the last transfer did is old news, unless the player has yet to see it here.
        if self._transfers.progress is None and "transfer" not in self._app.notices:
            self._transfers.outcome = None
        self._app.dismiss("transfer")
        if start == "export":
            self._transfers.export(False)
        screen.start(self._ask_browser())

    async def _ask_browser(self) -> None:
        self._other_copies = await other_copies(self._app)
        self._is_persistent = await is_persistent(self._app)

    def download(self, save: SetAside, _place: int) -> None:
        self._app.ports.tell("files.save", name="cribbage-set-aside", text=save.text)

    def view(self, finished: int | None) -> h.Element:
        transfers, is_busy = self._transfers, self._transfers.progress is not None
        said, controls = (part() for part in transfers.outcome) if transfers.outcome else ("", None)
        stored = finished and plural("{count} finished game is stored.", "{count} finished games are stored.", finished)
        about = t(
            "Your games and settings stay in this browser. Export them to keep a copy, or to move them to another "
            "device."
        )
        chooser = h.input("#import-file.unseen", on_input(transfers.import_chosen), type="file", disabled=is_busy)
        return panel(
            t("Your data"),
            h.p[about, " ", h.span(data_stored_games=finished)[stored or None]],
            h.div(".row")[
                button(
                    t("Export everything"), press(transfers.export, False), disabled=is_busy, data_action="export-all"
                ),
                h.label(".button", data_action="import")[t("Import a file"), chooser],
            ],
            h.p(role="status", data_importing=str(is_busy).lower())[said],
            h.progress(aria_label=str(said), value=f"{transfers.progress:.2f}") if is_busy else h.div(".row")[controls],
            self._set_aside(),
            self._copies(is_busy),
            not self._is_persistent and self._advice(),
            id="data",
        )

    def _set_aside(self) -> h.Node:
        rows = [
            h.li[
                h.p[
                    t("{when}: from a newer release", when=date_text(self._app, save.when))
                    if save.cause == "newer-version"
                    else t("{when}: damaged", when=date_text(self._app, save.when))
                ],
                button(t("Download"), press(self.download, save, place), data_action="download-aside"),
            ]
            for place, save in enumerate(saves_set_aside(self._app)[-_MOST_SET_ASIDE:])
        ]
        return bool(rows) and [h.h3[t("Saves set aside")], h.ul(".game-rows.set-aside")[rows]]

    def _copies(self, is_busy: bool) -> h.Node:
        bring = self._transfers.import_copy
        rows = [
            h.li[h.p[name], button(t("Copy here"), press(bring, name), disabled=is_busy, data_action="bring-copy")]
            for name in self._other_copies
        ]
        about = t(
            "The game has also been played at these addresses on this site. You can copy their games and settings here."
        )
        return bool(rows) and [h.h3[t("Saves at other addresses")], h.p[about], h.ul(".game-rows")[rows]]

    def _advice(self) -> h.Element:
        browser = self._app.browser
        can_install = browser.is_frame or (browser.is_secure and not browser.is_single_file)
        if browser.is_frame:
            advice = t(
                "Inside another site's page, Safari keeps nothing once it closes. Export everything, open the game at "
                "its own address, and import the file there. From there the browser's menu can install it."
            )
        elif not can_install:
            advice = t("This copy can't be installed, so export everything from time to time.")
        elif browser.is_ios:
            advice = t("An installed game keeps them. To install it, tap Share, then “Add to Home Screen”.")
        else:
            advice = t(
                "An installed game is safer. In the browser's menu, choose “Install”, “Add to Home screen” or "
                "“Add to Dock”."
            )
        why = t(
            "This browser hasn't promised to keep them. Safari deletes a site's data after seven days without a visit, "
            "and others may when space is short."
        )
        starts_empty = t(
            "On an iPhone or iPad the installed game starts empty: export everything first, and import the file there."
        )
        return fold(
            t("Keeping your games"),
            h.p[why],
            h.p[advice],
            # Text, since a sandboxed frame may not open a tab.
            browser.is_frame and browser.page.startswith("http") and h.p[h.code[browser.page]],
            can_install and h.p[starts_empty],
            name="keeping",
            is_open=self._start is not None,
        )
