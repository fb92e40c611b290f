"""A link or text for the player to pass on."""

from collections.abc import Callable

import htpy as h

from cribbage.app.application import App
from cribbage.app.presses import press_with_text
from cribbage.words import t

from .controls import button


class _Copying:
    """How the latest attempt went."""

    def __init__(self, app: App) -> None:
        self.app, self.text, self.worked = app, "", False

    def outcome(self, text: str) -> str:
        return "" if text != self.text else t("Copied") if self.worked else t("Select it, and copy it yourself.")


def share_box(
    app: App,
    label: str,
    text: str,
    *,
    is_main: bool = False,
    on_taken: Callable[[], object] = tuple,
    **attributes: str | bool,
) -> h.Element:
    """The text in a field, which takes the `attributes`, with buttons that copy and share it."""
    copying = app.part(_Copying)

    def copied(worked: bool) -> None:
        copying.text, copying.worked = text, worked
        on_taken()

    def shared(worked: bool) -> None:
        copying.text = ""
        if worked:
            on_taken()

    field = h.textarea(readonly=True, rows=text.count("\n") + 2, **attributes)[text]
    copy_look = "primary" if is_main and not app.browser.can_share else ""
    return h.div(".share-box")[
        h.label[label, field],
        h.div(".row")[
            app.browser.can_share and button(t("Share"), press_with_text("sharing.share", text, shared), "primary"),
            button(t("Copy"), press_with_text("sharing.copy", text, copied), copy_look, data_action="copy"),
            h.span(role="status")[copying.outcome(text)],
        ],
    ]
